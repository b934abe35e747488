"""Keccak-f[1600] (FIPS 202) as a dataflow. Word x + 5y is the lane at column x, row y."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .program import Loop, Value, linearize


def round_constants() -> Iterator[int]:
    register = 1
    for _ in range(24):
        constant = 0
        for j in range(7):
            constant |= (register & 1) << (2**j - 1)
            register = (register << 1) ^ (0x171 if register & 0x80 else 0)
        yield constant


def rotation_counts() -> list[int]:
    counts, x, y = [0] * 25, 1, 0
    for t in range(24):
        counts[x + 5 * y] = (t + 1) * (t + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    return counts


IOTA = list(round_constants())
RHO = rotation_counts()
SOURCE = [(x + 3 * y) % 5 + 5 * x for y in range(5) for x in range(5)]  # pi, inverted


@dataclass
class Round:
    parities: list[Value]  # by column
    effects: list[Value]  # what theta adds to each column
    moved: list[Value]  # the state after theta, rho and pi
    state: list[Value]

    def theta(self) -> list[Value]:
        """Parities, then effects. Each effect after the first frees a parity's register."""
        return self.parities + [self.effects[x] for x in (0, 2, 4, 1, 3)]


class Lowering(ABC):
    """The steps of a round in one instruction set. `index` is the word being computed."""

    @abstractmethod
    def input(self, index: int) -> Value: ...

    @abstractmethod
    def parity(self, column: Sequence[Value], x: int) -> Value:
        """The sum of five words."""

    @abstractmethod
    def effect(self, left: Value, right: Value) -> Value:
        """left ^ rotate(right, 1)"""

    @abstractmethod
    def move(self, word: Value, effect: Value, count: int, index: int) -> Value:
        """rotate(word ^ effect, count)"""

    @abstractmethod
    def chi(self, a: Value, b: Value, c: Value, index: int) -> Value:
        """a ^ (~b & c)"""

    @abstractmethod
    def iota(self, word: Value, number: int) -> Value:
        """word ^ the constant of this round, numbered within the loop body"""

    @abstractmethod
    def order(self, steps: Round) -> list[Value]:
        """Goals, in an order that the registers can hold. The scheduler starts from it."""

    def keep(self, word: Value, index: int) -> Value:
        """Puts a finished word where it waits for the next round."""
        return word


def keccak_round(isa: Lowering, state: Sequence[Value], number: int) -> Round:
    parities = [isa.parity(state[x::5], x) for x in range(5)]
    effects = [isa.effect(parities[x - 1], parities[(x + 1) % 5]) for x in range(5)]
    moved = [isa.move(state[s], effects[s % 5], RHO[s], i) for i, s in enumerate(SOURCE)]
    words = [
        isa.chi(moved[row + x], moved[row + (x + 1) % 5], moved[row + (x + 2) % 5], row + x)
        for row in range(0, 25, 5)
        for x in range(5)
    ]
    words[0] = isa.iota(words[0], number)
    return Round(parities, effects, moved, [isa.keep(word, i) for i, word in enumerate(words)])


def row_of(words: Sequence[Value], y: int) -> list[Value]:
    """Last word first: in that order chi needs two spare registers, in the other three."""
    return list(reversed(words[5 * y : 5 * y + 5]))


def unroll(isa: Lowering, rounds: int) -> Loop:
    state = inputs = [isa.input(index) for index in range(25)]
    goals: list[Value] = []
    for number in range(rounds):
        steps = keccak_round(isa, state, number)
        goals += isa.order(steps)
        state = steps.state
    return Loop(inputs, linearize(goals), state)
