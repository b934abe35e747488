"""x86-64 kernels for the System V ABI: one state with BMI, four with AVX2.

They are bound by the count of operations: reordering them measured no gain.
"""

from collections.abc import Iterator

from . import listing
from .allocate import allocate
from .permutation import IOTA, SOURCE, unroll
from .program import Banks, Loop, peak_pressure
from .x86_rounds import Avx2, Scalar, Spilling

ROUNDS = 2  # in a loop body; the fewest after which every word can be back in its slot


def hold_most(isa: type[Spilling], banks: Banks) -> Spilling:
    """Keeps in registers what fits. The last words come first: the next round waits for them."""
    held: frozenset[int] = frozenset()
    for word in sorted(range(25), key=lambda i: (-(i // 5), SOURCE.index(i))):
        loop = unroll(isa(held | {word}), ROUNDS)
        if peak_pressure(loop, "register") <= len(banks["register"]):
            held |= {word}
    return isa(held)


def constants() -> str:
    """A zero ends the loop."""
    return listing.table("constants", [*(IOTA[i : i + ROUNDS] for i in range(0, 24, ROUNDS)), [0]])


def repeated(loop: Loop) -> list[str]:
    return [
        "lea LOCAL(constants)(%rip), %rsi",
        ".p2align 5",
        "1:",
        *(value.assembly() for value in loop.code),
        f"add ${8 * ROUNDS}, %rsi",
        "cmpq $0, (%rsi)",
        "jne 1b",
    ]


def rounds(isa: type[Spilling], banks: Banks, move: str) -> list[str]:
    """All 24 rounds, on the words in the memory bank."""
    lowering = hold_most(isa, banks)
    slots, registers = (
        banks["memory"],
        dict(zip(sorted(lowering.held), banks["register"], strict=False)),
    )
    homes = [registers.get(i, slot) for i, slot in enumerate(slots)]
    loop = allocate(unroll(lowering, ROUNDS), homes, banks)
    return [
        *(f"{move} {slots[i]}, {register}" for i, register in registers.items()),
        *repeated(loop),
        *(f"{move} {register}, {slots[i]}" for i, register in registers.items()),
    ]


def single() -> Iterator[str]:
    """Works in the caller's state. Offsets from its middle fit in a byte."""
    saved = ["%rbx", "%rbp", "%r12", "%r13", "%r14", "%r15"]
    banks = {
        "register": ["%rax", "%rcx", "%rdx", "%r8", "%r9", "%r10", "%r11", *saved],
        "memory": [f"{8 * i - 96}(%rdi)" for i in range(25)],
    }
    for register in saved:
        yield from [
            f"push {register}",
            ".cfi_adjust_cfa_offset 8",
            f".cfi_rel_offset {register}, 0",
        ]
    yield "add $96, %rdi"
    yield from rounds(Scalar, banks, "mov")
    for register in reversed(saved):
        yield from [f"pop {register}", ".cfi_adjust_cfa_offset -8"]
    yield "ret"


STATES = ["%r8", "%r9", "%r10", "%r11"]
SLOTS = [f"{32 * i}(%rsp)" for i in range(25)]


def gather() -> Iterator[str]:
    """Transposes the states into the slots. Loading by halves saves the shuffles across lanes."""
    for i in range(0, 24, 2):
        for n in range(2):
            yield f"vmovdqu {8 * i}({STATES[n]}), %xmm{n}"
            yield f"vinserti128 $1, {8 * i}({STATES[n + 2]}), %ymm{n}, %ymm{n}"
        for n, half in enumerate("lh"):
            yield from [f"vpunpck{half}qdq %ymm1, %ymm0, %ymm2", f"vmovdqa %ymm2, {SLOTS[i + n]}"]
    yield from (f"vpbroadcastq 192({state}), %ymm{n}" for n, state in enumerate(STATES))
    yield from (f"vpblendd ${3 << 2 * n}, %ymm{n}, %ymm0, %ymm0" for n in range(1, 4))
    yield f"vmovdqa %ymm0, {SLOTS[24]}"


def scatter() -> Iterator[str]:
    """Transposes back, with whole stores, from which the caller's loads can be forwarded."""
    for i in range(0, 24, 4):
        for n in (0, 2):
            yield f"vmovdqa {SLOTS[i + n]}, %ymm4"
            yield f"vpunpcklqdq {SLOTS[i + n + 1]}, %ymm4, %ymm{n}"
            yield f"vpunpckhqdq {SLOTS[i + n + 1]}, %ymm4, %ymm{n + 1}"
        for n, state in enumerate(STATES):
            yield f"vperm2i128 ${0x20 if n < 2 else 0x31:#x}, %ymm{n % 2 + 2}, %ymm{n % 2}, %ymm4"
            yield f"vmovdqu %ymm4, {8 * i}({state})"
    for n, state in enumerate(STATES):
        yield from [f"vmovq {32 * 24 + 8 * n}(%rsp), %xmm0", f"vmovq %xmm0, 192({state})"]


def four() -> Iterator[str]:
    banks = {"register": [f"%ymm{n}" for n in range(16)], "memory": SLOTS}
    yield from ["mov %rsp, %rdx", ".cfi_def_cfa_register %rdx", "sub $800, %rsp", "and $-32, %rsp"]
    yield from (f"mov {8 * n}(%rdi), {state}" for n, state in enumerate(STATES))
    yield from gather()
    yield from rounds(Avx2, banks, "vmovdqa")
    yield from scatter()
    yield "vpxor %xmm0, %xmm0, %xmm0"
    yield from (f"vmovdqa %ymm0, {slot}" for slot in SLOTS)
    yield from ["mov %rdx, %rsp", ".cfi_def_cfa_register %rsp", "vzeroupper", "ret"]


def byte_rotation(count: int) -> str:
    order = [bytes(base + (i - count // 8) % 8 for i in range(8)) for base in (0, 8, 0, 8)]
    return listing.table(f"rotate_{count}", [[int.from_bytes(word, "little") for word in order]])


def files() -> dict[str, str]:
    text = listing.source(
        listing.function("keccak_x1", "One state in general registers.", single()),
        listing.function("keccak_x4", "Four states, transposed on the stack.", four()),
        constants(),
        byte_rotation(8),
        byte_rotation(56),
    )
    return {"kernels_avx2.S": text}
