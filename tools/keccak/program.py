"""Straight-line code in single-assignment form."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

# The names of the places that can hold a value, by bank: registers, or slots in memory.
Banks = Mapping[str, Sequence[str]]


@dataclass(eq=False)
class Value:
    """An instruction and its result. Without `text`, it is an input."""

    bank: str
    text: str = ""  # {0} stands for the result's place, {1} and up for those of the sources
    sources: tuple["Value", ...] = ()
    unit: str = ""
    in_place: bool = False  # overwrites its first source
    rotation: int = 0  # the word meant is this value rotated left so far
    place: str = ""

    def assembly(self) -> str:
        return self.text.format(self.place, *(source.place for source in self.sources))


@dataclass
class Loop:
    """A loop body. Each output has to end in the place where the matching input began."""

    inputs: list[Value]
    code: list[Value]
    outputs: list[Value]


def linearize(goals: Iterable[Value]) -> list[Value]:
    """The instructions that reach the goals in turn, each as late as it can be."""
    code: dict[Value, None] = {}

    def visit(value: Value) -> None:
        if value.text and value not in code:
            for source in value.sources:
                visit(source)
            code[value] = None

    for goal in goals:
        visit(goal)
    return list(code)


def peak_pressure(loop: Loop, bank: str) -> int:
    """The most values that the bank has to hold at once."""
    live, peak = set(loop.outputs), 0
    for value in reversed(loop.code):
        peak = max(peak, sum(other.bank == bank for other in live))
        live = live - {value} | set(value.sources)
    return peak
