"""Tables that show as text in a terminal and as HTML in Jupyter."""

from collections.abc import Iterable
from html import escape


class Table:
    """Rows of cells under a heading. The first `labels` columns are words, and the rest figures."""

    def __init__(
        self, head: Iterable[object], rows: Iterable[Iterable[object]], *, labels: int = 1
    ) -> None:
        self.head = [str(cell) for cell in head]
        self.rows = [[str(cell) for cell in row] for row in rows]
        self.labels = labels

    def __repr__(self) -> str:
        lines = [self.head, *self.rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]

        def padded(column: int, cell: str) -> str:
            return (cell.ljust if column < self.labels else cell.rjust)(widths[column])

        return "\n".join(
            "   ".join(padded(*cell) for cell in enumerate(line)).rstrip() for line in lines
        )

    def _repr_html_(self) -> str:
        def line(tag: str, cells: list[str]) -> str:
            openings = [f'{tag} style="text-align:left"'] * self.labels + [tag] * len(cells)
            tagged = (f"<{o}>{escape(c)}</{tag}>" for o, c in zip(openings, cells, strict=False))
            return f"<tr>{''.join(tagged)}</tr>"

        body = "".join(line("td", row) for row in self.rows)
        return f"<table><thead>{line('th', self.head)}</thead><tbody>{body}</tbody></table>"
