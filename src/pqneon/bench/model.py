"""The modelled Arm costs that ship with the package. None of them was measured on hardware."""

import json
from dataclasses import dataclass
from functools import cache
from importlib import resources

__all__ = ["Cost", "cost", "costs"]


@dataclass(frozen=True)
class Cost:
    """The mean for one item. `functions` has the own cycles of the costliest, largest first."""

    subject: str
    operation: str
    core: str
    backend: str
    samples: int
    instructions: int
    cycles: int
    functions: dict[str, int]


@cache
def costs() -> tuple[Cost, ...]:
    """Every row of the data file."""
    text = resources.files("pqneon.bench").joinpath("arm_model.json").read_text()
    return tuple(Cost(**row) for row in json.loads(text))


def cost(subject: str, operation: str, core: str = "neoverse-n1") -> Cost:
    """One row, such as `cost("ML-DSA-65", "kept sign", "neoverse-v2")`."""
    for row in costs():
        if (row.subject, row.operation, row.core) == (subject, operation, core):
            return row
    raise LookupError(f"the model has no row for {operation!r} of {subject!r} on {core!r}")
