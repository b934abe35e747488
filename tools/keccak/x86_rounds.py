"""The round on x86-64, in general registers and in AVX2. %rsi points at the constants.

Sixteen registers cannot hold a state, so most words wait for the next round in memory.
"""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from .permutation import Lowering, Round, row_of
from .program import Value


@dataclass
class Spilling(Lowering):
    held: frozenset[int]  # the words that wait in registers

    @abstractmethod
    def copy(self, word: Value, bank: str = "register") -> Value: ...

    @abstractmethod
    def xor(self, a: Value, b: Value) -> Value:
        """May overwrite `a`, which is in a register."""

    @abstractmethod
    def rotate(self, word: Value, count: int) -> Value: ...

    @abstractmethod
    def and_not(self, b: Value, c: Value) -> Value: ...

    def input(self, index: int) -> Value:
        return Value("register" if index in self.held else "memory")

    def keep(self, word: Value, index: int) -> Value:
        return word if index in self.held else self.copy(word, "memory")

    def parity(self, column: Sequence[Value], x: int) -> Value:
        return reduce(self.xor, column[1:], self.copy(column[0]))

    def effect(self, left: Value, right: Value) -> Value:
        return self.xor(self.rotate(right, 1), left)

    def chi(self, a: Value, b: Value, c: Value, index: int) -> Value:
        return self.xor(self.and_not(b, c), a)

    def order(self, steps: Round) -> list[Value]:
        rows = (row_of(words, y) for y in range(5) for words in (steps.moved, steps.state))
        return steps.theta() + [word for row in rows for word in row]


class Scalar(Spilling):
    def copy(self, word: Value, bank: str = "register") -> Value:
        return Value(bank, "mov {1}, {0}", (word,))

    def xor(self, a: Value, b: Value) -> Value:
        return Value("register", "xor {2}, {0}", (a, b), in_place=True)

    def rotate(self, word: Value, count: int) -> Value:
        return Value("register", f"rorx ${64 - count}, {{1}}, {{0}}", (word,))

    def and_not(self, b: Value, c: Value) -> Value:
        return Value("register", "andn {2}, {1}, {0}", (b, c))

    def move(self, word: Value, effect: Value, count: int, index: int) -> Value:
        if word.bank == "register":
            total = self.xor(word, effect)
        elif index >= 20:  # the last row may use up the effects
            total = self.xor(effect, word)
        else:
            total = self.xor(self.copy(word), effect)
        return self.rotate(total, count) if count else total

    def iota(self, word: Value, number: int) -> Value:
        return Value("register", f"xor {8 * number}(%rsi), {{0}}", (word,), in_place=True)


class Avx2(Spilling):
    @staticmethod
    def binary(name: str, a: Value, b: Value) -> Value:
        return Value("register", name + " {2}, {1}, {0}", (a, b))

    def copy(self, word: Value, bank: str = "register") -> Value:
        return Value(bank, "vmovdqa {1}, {0}", (word,))

    def xor(self, a: Value, b: Value) -> Value:
        return self.binary("vpxor", a, b)

    def rotate(self, word: Value, count: int) -> Value:
        def shift(operation: str) -> Value:
            return Value("register", operation + ", {1}, {0}", (word,))

        if count % 8 == 0:
            return shift(f"vpshufb LOCAL(rotate_{count})(%rip)")
        high = self.binary("vpaddq", word, word) if count == 1 else shift(f"vpsllq ${count}")
        return self.binary("vpor", shift(f"vpsrlq ${64 - count}"), high)

    def and_not(self, b: Value, c: Value) -> Value:
        return self.binary("vpandn", b, c)

    def move(self, word: Value, effect: Value, count: int, index: int) -> Value:
        total = self.xor(effect, word)
        return self.rotate(total, count) if count else total

    def iota(self, word: Value, number: int) -> Value:
        text = f"vpbroadcastq {8 * number}(%rsi), {{0}}"
        return self.xor(word, Value("register", text))
