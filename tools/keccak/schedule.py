"""A list scheduler that interleaves independent loops, once they have their registers."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf

from .program import Loop, Value


@dataclass(frozen=True)
class Core:
    width: int  # instructions a cycle
    units: Mapping[str, tuple[int, str]]  # latency, and a letter for each pipe, best first
    window: int  # how far ahead of its turn an instruction may go


def overwritten_readers(loop: Loop) -> dict[Value, list[Value]]:
    """For each instruction, those that must first have read what it overwrites."""
    readers: defaultdict[str, list[Value]] = defaultdict(list)
    blockers = {}
    for value in loop.code:
        for source in value.sources:
            readers[source.place].append(value)
        blockers[value] = [other for other in readers.pop(value.place, []) if other is not value]
    return blockers


def schedule(loops: Sequence[Loop], core: Core) -> list[str]:
    """Issues cycle by cycle, serving first the loop that is furthest behind."""
    progress = {value: i / len(loop.code) for loop in loops for i, value in enumerate(loop.code)}
    waiting = sorted(progress, key=progress.__getitem__)
    blockers = {k: v for loop in loops for k, v in overwritten_readers(loop).items()}
    ready = {value: 0 for loop in loops for value in loop.inputs}
    lines, cycle = [], 0
    while waiting:
        busy: list[str] = []
        for value in waiting[: core.window]:
            latency, pipes = core.units[value.unit]
            free = [pipe for pipe in pipes if pipe not in busy]
            if (
                free
                and len(busy) < core.width
                and all(ready.get(source, inf) <= cycle for source in value.sources)
                and all(reader in ready for reader in blockers[value])
            ):
                busy.append(free[0])
                ready[value] = cycle + latency
                waiting.remove(value)
                lines.append(value.assembly())
        cycle += 1
    return lines
