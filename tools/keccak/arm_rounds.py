"""The round on AArch64, in general registers and in vectors. x30 points at the constants."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from itertools import product
from typing import NamedTuple

from .permutation import RHO, SOURCE, Lowering, Round, row_of
from .program import Value


class Rotations(NamedTuple):
    rows: tuple[int, ...]  # for each column, the word whose rotation its parity takes
    words: list[int]


@cache
def steady_rotations() -> Rotations:
    """Choices with which a round ends on the rotations that it began with.

    An exclusive or leaves its result rotated like whichever operand we put first, and rho only adds
    its count to the books. Once the books repeat, no round needs a rotate instruction.
    """
    for rows in product(range(5), repeat=5):
        leaders = [SOURCE[x + 5 * y] for x, y in enumerate(rows)]
        effects = [0] * 5
        for _ in range(5):
            before = [0, *effects[1:]]  # only differences matter, so one may be pinned
            parities = [before[s % 5] + RHO[s] for s in leaders]
            effects = [(parities[(x + 1) % 5] + 1) % 64 for x in range(5)]
        if effects == before:
            return Rotations(rows, [(effects[s % 5] + RHO[s]) % 64 for s in SOURCE])
    raise ValueError("the rotations never settle")


class Scalar(Lowering):
    """101 operations a round: the second operand's shifter does every rotation."""

    @staticmethod
    def combine(name: str, a: Value, b: Value, turn_b: int = 0, turn_result: int = 0) -> Value:
        """rotate(a <name> rotate(b, turn_b), turn_result). The register stays aligned with a's."""
        shift = (a.rotation - b.rotation - turn_b) % 64
        text = name + " {0}, {1}, {2}" + (f", ror #{shift}" if shift else "")
        return Value("x", text, (a, b), "integer", rotation=(a.rotation + turn_result) % 64)

    def input(self, index: int) -> Value:
        return Value("x", rotation=steady_rotations().words[index])

    def parity(self, column: Sequence[Value], x: int) -> Value:
        total, leader = column[0], column[steady_rotations().rows[x]]
        for word in column[1:]:
            total = self.combine("eor", *((word, total) if word is leader else (total, word)))
        return total

    def effect(self, left: Value, right: Value) -> Value:
        return self.combine("eor", right, left, turn_b=-1, turn_result=1)

    def move(self, word: Value, effect: Value, count: int, index: int) -> Value:
        return self.combine("eor", effect, word, turn_result=count)

    def chi(self, a: Value, b: Value, c: Value, index: int) -> Value:
        return self.combine("eor", a, self.combine("bic", c, b))

    def iota(self, word: Value, number: int) -> Value:
        constant = Value("x", f"ldr {{0}}, [x30, #{8 * number}]", unit="load")
        return self.combine("eor", word, constant)

    def order(self, steps: Round) -> list[Value]:
        """Theta in four spare registers: each effect is spent before all parities exist."""
        p, e = steps.parities, steps.effects
        c = [
            [word for word, s in zip(steps.moved, SOURCE, strict=True) if s % 5 == x]
            for x in range(5)
        ]
        theta = [p[0], p[2], p[1], *c[1], p[3], e[4], *c[2], p[4], *c[4], *c[3], *c[0]]
        return theta + [word for y in range(5) for word in row_of(steps.state, y)]


@dataclass
class Vector(Lowering):
    """Two states. The first fields say how much of a round uses the SHA3 instructions."""

    eor3: int = 0  # of 2 in each column
    rax1: bool = False
    xar: Container[int] = ()  # by word
    bcax: Container[int] = ()
    lead: int = 2  # rows by which rho runs ahead of chi
    constants_at: int = 0

    @staticmethod
    def bitwise(name: str, *sources: Value) -> Value:
        operands = ", ".join(f"v{{{i}}}.16b" for i in range(len(sources) + 1))
        return Value("v", f"{name} {operands}", sources, "sha3" if len(sources) > 2 else "vector")

    def xor(self, a: Value, b: Value) -> Value:
        return self.bitwise("eor", a, b)

    @staticmethod
    def rotate(word: Value, count: int) -> Value:
        if count == 1:  # more pipes add than shift
            high = Value("v", "add v{0}.2d, v{1}.2d, v{1}.2d", (word,), "vector")
        else:
            high = Value("v", f"shl v{{0}}.2d, v{{1}}.2d, #{count}", (word,), "shift")
        text = f"sri v{{0}}.2d, v{{2}}.2d, #{64 - count}"
        return Value("v", text, (high, word), "shift", in_place=True)

    def input(self, index: int) -> Value:
        return Value("v")

    def parity(self, column: Sequence[Value], x: int) -> Value:
        plain = 5 - 2 * self.eor3
        total = reduce(self.xor, column[:plain])
        for y in range(plain, 5, 2):
            total = self.bitwise("eor3", total, column[y], column[y + 1])
        return total

    def effect(self, left: Value, right: Value) -> Value:
        if self.rax1:
            return Value("v", "rax1 v{0}.2d, v{1}.2d, v{2}.2d", (left, right), "sha3")
        return self.xor(left, self.rotate(right, 1))

    def move(self, word: Value, effect: Value, count: int, index: int) -> Value:
        if not count:
            return self.xor(word, effect)
        if index in self.xar:
            text = f"xar v{{0}}.2d, v{{1}}.2d, v{{2}}.2d, #{64 - count}"
            return Value("v", text, (word, effect), "sha3")
        return self.rotate(self.xor(word, effect), count)

    def chi(self, a: Value, b: Value, c: Value, index: int) -> Value:
        if index in self.bcax:
            return self.bitwise("bcax", a, c, b)
        return self.xor(a, self.bitwise("bic", c, b))

    def iota(self, word: Value, number: int) -> Value:
        text = f"ldr q{{0}}, [x30, #{self.constants_at + 16 * number}]"
        return self.xor(word, Value("v", text, unit="load"))

    def order(self, steps: Round) -> list[Value]:
        goals = steps.theta()
        for y in range(5):
            goals += steps.moved[: 5 * (y + 1 + self.lead)] + row_of(steps.state, y)
        return goals
