"""Timings, and their tables as text, HTML and JSON."""

import json
import math
import platform
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from html import escape

from pqneon._tables import Table

LEGEND = (
    "Mean microseconds per item. cold: from key bytes; kept: key used before; batch: 64 a call."
)


@dataclass(frozen=True)
class Timing:
    """The mean time of one item over `samples` items. Only pqneon's own rows name a back end."""

    scheme: str
    operation: str
    library: str
    version: str
    backend: str
    microseconds: float
    samples: int


class Report:
    """Paragraphs and tables, as text or as HTML."""

    def _blocks(self) -> Iterator[str | Table]:
        raise NotImplementedError

    def __repr__(self) -> str:
        return "\n\n".join(map(str, self._blocks()))

    def _repr_html_(self) -> str:
        return "\n".join(
            block._repr_html_()
            if isinstance(block, Table)
            else "".join(f"<p>{escape(line)}</p>" for line in block.splitlines())
            for block in self._blocks()
        )


@dataclass(frozen=True, repr=False)
class Results(Report):
    """The timings of one run. Prints as one table for each scheme, in Jupyter too."""

    timings: tuple[Timing, ...]
    backend: str  # the one that keys use unless told otherwise
    machine: str = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    notes: tuple[str, ...] = ()
    legend: str = LEGEND

    def __iter__(self) -> Iterator[Timing]:
        return iter(self.timings)

    def __len__(self) -> int:
        return len(self.timings)

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=2)

    def _blocks(self) -> Iterator[str | Table]:
        yield f"pqneon on {self.machine}; back end: {self.backend}\n{self.legend}"
        yield from self._tables()
        yield from self.notes

    def _tables(self) -> Iterator[Table]:
        """One for each scheme, with a row for each operation."""
        schemes: dict[str, dict[str, list[Timing]]] = {}
        for timing in self.timings:
            schemes.setdefault(timing.scheme, {}).setdefault(timing.operation, []).append(timing)
        for scheme, operations in schemes.items():
            timings = [timing for row in operations.values() for timing in row]
            columns = dict.fromkeys(map(_column, timings))
            has_peers = not all(timing.backend for timing in timings)
            rows = []
            for operation, row in operations.items():
                cells = {_column(timing): figure(timing.microseconds) for timing in row}
                figures = [cells.get(column, "-") for column in columns]
                rows.append([operation, *figures, *[_speed_up(row)] * has_peers])
            yield Table([scheme, *columns, *["speed-up"] * has_peers], rows)


def _column(timing: Timing) -> str:
    return timing.backend or f"{timing.library} {timing.version}"


def figure(value: float) -> str:
    """At least three significant digits, and never an exponent."""
    return f"{value:,.{max(0, 2 - math.floor(math.log10(value)))}f}"


def _speed_up(row: list[Timing]) -> str:
    """The fastest other library's time over that of our first back end."""
    ours = [timing.microseconds for timing in row if timing.backend]
    theirs = [timing.microseconds for timing in row if not timing.backend]
    return f"{min(theirs) / ours[0]:.1f}x" if ours and theirs else "-"
