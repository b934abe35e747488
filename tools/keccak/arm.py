"""AArch64 kernels: one state in general registers, two in vectors, or both at once."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from . import listing
from .allocate import allocate
from .arm_rounds import Scalar, Vector, steady_rotations
from .permutation import IOTA, unroll
from .program import Loop
from .schedule import Core, schedule

# Word i lives in the bank's i-th register. x18 is the platform's; x30 walks the constants.
X = [f"x{n}" for n in range(30) if n != 18]
V = [str(n) for n in range(32)]
ROUNDS = 2  # in a loop body; with one, a word would need its register before it was vacated

NEOVERSE_N1 = Core(
    width=4,
    units={"integer": (1, "abc"), "load": (4, "lm"), "vector": (2, "01"), "shift": (2, "1")},
    window=16,
)
NEOVERSE_V2 = Core(
    width=6,
    units={
        "integer": (1, "abcdef"),
        "load": (4, "lmn"),
        "vector": (2, "2310"),
        "shift": (2, "31"),
        "sha3": (2, "0"),
    },
    window=32,
)
APPLE = replace(NEOVERSE_V2, width=8, units={**NEOVERSE_V2.units, "sha3": (2, "0123")})


def scalar_words(access: str) -> list[str]:
    """Loads or stores the state at x26."""
    pairs = [f"{access}p {X[i]}, {X[i + 1]}, [x26, #{8 * i}]" for i in range(0, 24, 2)]
    return [*pairs, f"{access}r {X[24]}, [x26, #192]"]


def scalar_rotations(sign: int) -> list[str]:
    """Into the loop's rotations, or with a negative sign back out."""
    rotations = zip(X, steady_rotations().words, strict=False)
    return [f"ror {x}, {x}, #{sign * count % 64}" for x, count in rotations if count]


def load_vectors() -> Iterator[str]:
    """Interleaves the states at x26 and x27."""
    for i in range(0, 24, 4):
        yield f"ldp q25, q26, [x26, #{8 * i}]"
        yield f"ldp q27, q28, [x27, #{8 * i}]"
        for j in range(4):
            yield f"zip{1 + j % 2} v{i + j}.2d, v{25 + j // 2}.2d, v{27 + j // 2}.2d"
    yield from ["ldr d25, [x26, #192]", "ldr d26, [x27, #192]", "zip1 v24.2d, v25.2d, v26.2d"]


def store_vectors() -> Iterator[str]:
    for i in range(0, 24, 4):
        for half in (1, 2):
            yield f"zip{half} v25.2d, v{i}.2d, v{i + 1}.2d"
            yield f"zip{half} v26.2d, v{i + 2}.2d, v{i + 3}.2d"
            yield f"stp q25, q26, [x{25 + half}, #{8 * i}]"
    yield from ["zip2 v25.2d, v24.2d, v24.2d", "str d24, [x26, #192]", "str d25, [x27, #192]"]


def framed(body: list[str], vectors: bool) -> Iterator[str]:
    """Saves what the ABI asks for. The frame's first two words are the body's, for pointers."""
    saved = [f"x{n}" for n in range(19, 31)] + [f"d{n}" for n in range(8, 16) if vectors]
    size = 16 + 8 * len(saved)
    pairs = [f"{saved[i]}, {saved[i + 1]}, [sp, #{16 + 8 * i}]" for i in range(0, len(saved), 2)]
    yield from [f"sub sp, sp, #{size}", f".cfi_def_cfa_offset {size}"]
    yield from (f"stp {pair}" for pair in pairs)
    yield from (f".cfi_offset {name}, {16 + 8 * i - size}" for i, name in enumerate(saved))
    yield from body
    yield from (f"ldp {pair}" for pair in pairs)
    yield from [f"add sp, sp, #{size}", ".cfi_def_cfa_offset 0", "ret"]


def constants(scalars: int, vectors: bool) -> Iterator[list[int]]:
    """A row for each turn of the loop: the scalar rounds' constants, then the vector rounds'.

    No constant is zero, so a zero row can end each scalar state's pass, and another the table.
    """
    step = ROUNDS * scalars
    for turn in range(24 // ROUNDS):
        first = turn * step % 24
        doubled = [word for word in IOTA[turn * ROUNDS :][:ROUNDS] for _ in range(2)]
        yield IOTA[first : first + step] + (doubled if vectors else [])
        if first + step == 24:
            yield [0, 0]
    yield [0, 0]


@cache
def scalar_loop(repeats: int) -> Loop:
    """A longer body repeats the allocation of the shortest, which is much easier to find."""
    loop = unroll(Scalar(), ROUNDS * repeats)
    if repeats == 1:
        return allocate(loop, X[:25], {"x": X})
    once = scalar_loop(1)
    for value, model in zip(
        loop.inputs + loop.code, once.inputs + once.code * repeats, strict=True
    ):
        value.place = model.place
    return loop


def loop_body(core: Core, scalars: int, vector: Vector | None) -> list[str]:
    loops = [scalar_loop(scalars)] if scalars else []
    if vector:
        loop = unroll(replace(vector, constants_at=8 * ROUNDS * scalars), ROUNDS)
        loops.append(allocate(loop, V[:25], {"v": V}))
    return schedule(loops, core)


def kernel(name: str, summary: str, core: Core, scalars: int, vector: Vector | None) -> str:
    """With `vector`, the argument is an array of states, and the first two go in the vectors.

    Two scalar states take turns: each has all its rounds while the vectors have half of theirs.
    """
    rows = list(constants(scalars, bool(vector)))
    table = f"{name}_constants"
    code = [f"adrp x30, PAGE({table})", f"add x30, x30, PAGE_OFFSET({table})"]
    if vector:
        code += ["str x0, [sp]", "ldp x26, x27, [x0]", *load_vectors()]
    if scalars:
        code += ["ldr x26, [x0, #16]" if vector else "mov x26, x0", "1:", "str x26, [sp, #8]"]
        code += scalar_words("ld") + scalar_rotations(+1)
    code += [".p2align 4", "2:", *loop_body(core, scalars, vector)]
    code += [f"ldr x26, [x30, #{8 * len(rows[0])}]!", "cbnz x26, 2b"]
    if scalars:
        code += ["ldr x26, [sp, #8]", *scalar_rotations(-1), *scalar_words("st")]
    if vector:
        code += ["ldr x0, [sp]"]
        if scalars == 2:
            code += ["ldr x26, [x0, #24]", "ldr x27, [x30, #16]!", "cbnz x27, 1b"]
        code += ["ldp x26, x27, [x0]", *store_vectors()]
    text = listing.function(name, summary, framed(code, bool(vector)))
    return text + listing.table(table, rows)


def files() -> dict[str, str]:
    x1 = kernel("keccak_x1", "One state in general registers.", NEOVERSE_V2, 1, None)
    plain = [
        kernel("keccak_x3", "Two states in vectors beside one scalar.", NEOVERSE_N1, 1, Vector()),
        kernel("keccak_x4", "Two states in vectors beside two scalar.", NEOVERSE_N1, 2, Vector()),
    ]
    sha3 = [
        kernel(
            "keccak_x2",
            "Two states. One pipe has the SHA3 instructions; the others run plain NEON.",
            NEOVERSE_V2,
            0,
            Vector(rax1=True, xar=range(20), bcax=range(20, 25), lead=4),
        ),
        kernel(
            "keccak_x3",
            "The same beside one scalar state.",
            NEOVERSE_V2,
            1,
            Vector(eor3=1, rax1=True, xar=range(20), bcax=range(20, 25), lead=4),
        ),
        kernel(
            "keccak_x2_apple",
            "Two states, in SHA3 instructions alone.",
            APPLE,
            0,
            Vector(eor3=2, rax1=True, xar=range(25), bcax=range(25), lead=4),
        ),
    ]
    return {
        "single_neon.S": listing.source(x1),
        "many_neon.S": listing.source("\n#if defined(BACKEND_NEON)\n", *plain, "\n#endif\n"),
        "many_sha3.S": listing.source(*sha3),
    }
