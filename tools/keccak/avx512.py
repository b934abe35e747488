"""x86-64 kernels with AVX-512, whose 32 registers hold a whole state, for one, four and eight.

Its three-input logic and its rotation take a round from about 200 operations to 95.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from . import listing
from .allocate import allocate
from .permutation import Lowering, Round, unroll
from .program import Value
from .x86 import ROUNDS, constants, repeated

# Truth tables of vpternlogq, from those of its operands.
A, B, C = 0xF0, 0xCC, 0xAA
XOR, CHI = A ^ B ^ C, A ^ (~B & C)


@dataclass
class Avx512(Lowering):
    lanes: int

    @staticmethod
    def copy(word: Value) -> Value:
        return Value("register", "vmovdqa64 {1}, {0}", (word,))

    @staticmethod
    def xor(a: Value, b: Value) -> Value:
        return Value("register", "vpxorq {2}, {1}, {0}", (a, b))

    @staticmethod
    def logic(table: int, a: Value, b: Value, c: Value) -> Value:
        text = f"vpternlogq ${table:#x}, {{3}}, {{2}}, {{0}}"
        return Value("register", text, (a, b, c), in_place=True)

    @staticmethod
    def rotate(word: Value, count: int) -> Value:
        return Value("register", f"vprolq ${count}, {{1}}, {{0}}", (word,))

    def input(self, index: int) -> Value:
        return Value("register")

    def parity(self, column: Sequence[Value], x: int) -> Value:
        three = self.logic(XOR, self.copy(column[0]), column[1], column[2])
        return self.logic(XOR, three, column[3], column[4])

    def effect(self, left: Value, right: Value) -> Value:
        """Summing this into each word by three-input logic saves it, but measured 7% slower."""
        return self.xor(left, self.rotate(right, 1))

    def move(self, word: Value, effect: Value, count: int, index: int) -> Value:
        total = self.xor(word, effect)
        return self.rotate(total, count) if count else total

    def chi(self, a: Value, b: Value, c: Value, index: int) -> Value:
        """The end of a row reads its first two words again."""
        return self.logic(CHI, self.copy(a) if index % 5 < 2 else a, b, c)

    def iota(self, word: Value, number: int) -> Value:
        text = f"vpxorq {8 * number}(%rsi){{{{1to{self.lanes}}}}}, {{1}}, {{0}}"
        return Value("register", text, (word,))

    def order(self, steps: Round) -> list[Value]:
        return steps.theta() + steps.moved + steps.state


POINTERS = ["%rax", "%rcx", "%rdx", "%r8", "%r9", "%r10", "%r11", "%rdi"]
SPARE = range(25, 32)


def register(lanes: int, number: int) -> str:
    return {2: "%xmm", 4: "%ymm", 8: "%zmm"}[lanes] + str(number)


def rounds(lanes: int) -> list[str]:
    """Word i is in register i."""
    registers = [register(lanes, number) for number in range(32)]
    loop = unroll(Avx512(lanes), ROUNDS)
    return repeated(allocate(loop, registers[:25], {"register": registers}))


def leave() -> Iterator[str]:
    """Little other code uses the upper sixteen registers, so a state would linger there."""
    yield from (f"vpxord %xmm{n}, %xmm{n}, %xmm{n}" for n in range(16, 32))
    yield from ["vzeroupper", "ret"]


def single() -> Iterator[str]:
    yield from (f"vmovq {8 * i}(%rdi), %xmm{i}" for i in range(25))
    yield from rounds(2)
    for i in range(0, 24, 4):
        yield from (f"vpunpcklqdq %xmm{n + 1}, %xmm{n}, %xmm{n}" for n in (i, i + 2))
        yield f"vinserti32x4 $1, %xmm{i + 2}, %ymm{i}, %ymm{i}"
        yield f"vmovdqu64 %ymm{i}, {8 * i}(%rdi)"
    yield "vmovq %xmm24, 192(%rdi)"
    yield from leave()


def transpose(lanes: int, first: int) -> Iterator[str]:
    """Four registers, within each 256 bits. %k1 marks the lower pairs of lanes, %k2 the upper."""
    rows, pairs = ([register(lanes, n + i) for i in range(4)] for n in (first, SPARE[0]))
    for n in (0, 2):
        yield f"vpunpcklqdq {rows[n + 1]}, {rows[n]}, {pairs[n]}"
        yield f"vpunpckhqdq {rows[n + 1]}, {rows[n]}, {pairs[n + 1]}"
    for n, row in enumerate(rows):
        yield f"vmovdqa64 {pairs[n]}, {row}"
        yield f"vpermq $0x4e, {pairs[n ^ 2]}, {row}{{%k{2 if n < 2 else 1}}}"


def many(lanes: int) -> Iterator[str]:
    states, last, spare = POINTERS[:lanes], register(lanes, 24), register(lanes, SPARE[0])
    yield from ["mov $0x33, %eax", "kmovw %eax, %k1", "knotw %k1, %k2"]
    yield from (f"mov {8 * n}(%rdi), {state}" for n, state in enumerate(states))
    for state in states:
        yield from [f"vmovq 192({state}), %xmm{SPARE[0]}", f"valignq $1, {last}, {spare}, {last}"]
    for i in range(0, 24, 4):
        for n, state in enumerate(states[:4], i):
            yield f"vmovdqu64 {8 * i}({state}), %ymm{n}"
        for n, state in enumerate(states[4:], i):
            yield f"vinserti64x4 $1, {8 * i}({state}), %zmm{n}, %zmm{n}"
        yield from transpose(lanes, i)
    yield from rounds(lanes)
    for i in range(0, 24, 4):
        yield from transpose(lanes, i)
        for n, state in enumerate(states[:4], i):
            yield f"vmovdqu64 %ymm{n}, {8 * i}({state})"
        for n, state in enumerate(states[4:], i):
            yield f"vextracti64x4 $1, %zmm{n}, {8 * i}({state})"
    for n, state in enumerate(states):
        yield from [f"valignq ${n}, {last}, {last}, {spare}", f"vmovq %xmm{SPARE[0]}, 192({state})"]
    yield from leave()


def files() -> dict[str, str]:
    text = listing.source(
        listing.function("keccak_x1_avx512", "One state, a word in each register.", single()),
        listing.function("keccak_x4_avx512", "Four states in 256 bits.", many(4)),
        listing.function("keccak_x8_avx512", "Eight states in 512 bits.", many(8)),
        constants(),
    )
    return {"avx512_avx2.S": text}
