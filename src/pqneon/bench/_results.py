"""Timings, and their tables as text, HTML and JSON."""

import json
import math
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from html import escape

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


@dataclass(frozen=True, repr=False)
class Results:
    """The timings of one run. Prints as one table for each scheme, in Jupyter too."""

    timings: tuple[Timing, ...]
    backend: str  # the one that keys use unless told otherwise
    machine: str
    notes: tuple[str, ...] = ()

    def __iter__(self) -> Iterator[Timing]:
        return iter(self.timings)

    def __len__(self) -> int:
        return len(self.timings)

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=2)

    def __repr__(self) -> str:
        blocks = [f"{self._title()}\n{LEGEND}"]
        for table in self._tables():
            first, *widths = (max(map(len, column)) for column in zip(*table, strict=True))
            lines = (
                "   ".join([label.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
                for label, *cells in table
            )
            blocks.append("\n".join(lines))
        return "\n\n".join([*blocks, *self.notes])

    def _repr_html_(self) -> str:
        def tagged(tag: str, *texts: str) -> str:
            return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)

        blocks = [tagged("p", self._title(), LEGEND)]
        for head, *rows in self._tables():
            body = "".join(
                f"<tr>{tagged('th', row[0])}{tagged('td', *row[1:])}</tr>" for row in rows
            )
            blocks.append(
                f"<table><thead><tr>{tagged('th', *head)}</tr></thead><tbody>{body}</tbody></table>"
            )
        return "\n".join([*blocks, tagged("p", *self.notes)])

    def _title(self) -> str:
        return f"pqneon on {self.machine}; back end: {self.backend}"

    def _tables(self) -> Iterator[list[list[str]]]:
        """For each scheme, a heading and a row of cells for each operation."""
        schemes: dict[str, dict[str, list[Timing]]] = {}
        for timing in self.timings:
            schemes.setdefault(timing.scheme, {}).setdefault(timing.operation, []).append(timing)
        for scheme, operations in schemes.items():
            timings = [timing for row in operations.values() for timing in row]
            columns = dict.fromkeys(map(_column, timings))
            has_peers = not all(timing.backend for timing in timings)
            table = [[scheme, *columns, *["speed-up"] * has_peers]]
            for operation, row in operations.items():
                cells = {_column(timing): _figure(timing.microseconds) for timing in row}
                figures = [cells.get(column, "-") for column in columns]
                table.append([operation, *figures, *[_speed_up(row)] * has_peers])
            yield table


def _column(timing: Timing) -> str:
    return timing.backend or f"{timing.library} {timing.version}"


def _figure(value: float) -> str:
    """At least three significant digits, and never an exponent."""
    return f"{value:,.{max(0, 2 - math.floor(math.log10(value)))}f}"


def _speed_up(row: list[Timing]) -> str:
    """The fastest other library's time over that of our first back end."""
    ours = [timing.microseconds for timing in row if timing.backend]
    theirs = [timing.microseconds for timing in row if not timing.backend]
    return f"{min(theirs) / ours[0]:.1f}x" if ours and theirs else "-"
