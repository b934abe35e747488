"""A register allocator that closes a loop without a single move.

With both ends of the loop pinned and hardly a register to spare, a linear scan fails. So the
registers negotiate. Each in turn takes the most valuable spans that fit between its input and its
output. A span that nobody took is worth more in the next sweep. One that another register holds is
worth a random part of its length, which keeps the gaps moving.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from .program import Banks, Loop

SWEEPS = 3000


@dataclass(eq=False)
class Span:
    """A stay in one place: a value, and those that overwrite it in turn."""

    start: int
    end: int  # the last reader may already write its result there
    place: str = ""
    urgency: int = 1

    def gain(self, random: Callable[[], float]) -> float:
        length = self.end - self.start
        return length * 0.9 * random() if self.place else length + self.urgency


def best_fit(spans: Sequence[Span], after: Sequence[int], gains: Sequence[float]) -> Iterator[Span]:
    """Weighted interval scheduling. `after[i]` is the first span that can follow span i."""
    best = [0.0] * (len(spans) + 1)
    for i in reversed(range(len(spans))):
        best[i] = max(best[i + 1], gains[i] + best[after[i]])
    i = 0
    while i < len(spans):
        if best[i] > best[i + 1]:
            yield spans[i]
            i = after[i]
        else:
            i += 1


def negotiate(spans: Sequence[Span], gaps: Mapping[str, tuple[int, int]]) -> None:
    """Places every span. Each place is to be had during its gap."""
    bids = {}
    for place, (start, end) in gaps.items():
        fitting = [span for span in spans if start <= span.start and span.end <= end]
        starts = [span.start for span in fitting]
        bids[place] = fitting, [bisect_left(starts, span.end) for span in fitting]

    random = Random(0).random
    for _ in range(SWEEPS):
        for place, (fitting, after) in bids.items():
            for span in fitting:
                if span.place == place:
                    span.place = ""
            gains = [span.gain(random) for span in fitting]
            for span in best_fit(fitting, after, gains):
                span.place = place
        homeless = [span for span in spans if not span.place]
        if not homeless:
            return
        for span in homeless:
            span.urgency += 1
    raise ValueError("found no allocation that closes the loop")


def allocate(loop: Loop, homes: Sequence[str], banks: Banks) -> Loop:
    """Gives every value its place: input i and output i get `homes[i]`."""
    spans = {value: Span(-1, -1, home) for value, home in zip(loop.inputs, homes, strict=True)}
    for time, value in enumerate(loop.code):
        for source in value.sources:
            spans[source].end = time
        spans[value] = spans[value.sources[0]] if value.in_place else Span(time, time)

    gaps = {place: (0, len(loop.code)) for places in banks.values() for place in places}
    for first, last, home in zip(loop.inputs, loop.outputs, homes, strict=True):
        spans[last].place = home
        gaps[home] = spans[first].end, spans[last].start

    for bank, places in banks.items():
        inner = [spans[value] for value in loop.code if value.bank == bank and not value.in_place]
        negotiate([span for span in inner if not span.place], {p: gaps[p] for p in places})
    for value, span in spans.items():
        value.place = span.place
    return loop
