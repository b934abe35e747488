import os
import platform
import random
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from Crypto.Hash import SHA3_256, SHA3_512, SHAKE128, SHAKE256, cSHAKE256
from hypothesis import example, given
from hypothesis import strategies as st

from pqneon._backend import AVAILABLE
from pqneon._native import ffi, lib

ROOT = Path(__file__).resolve().parent.parent

# The values of sponge_kind.
KINDS = {
    "SHAKE128": 0x1FA8,
    "SHAKE256": 0x1F88,
    "cSHAKE256": 0x0488,
    "SHA3-256": 0x0688,
    "SHA3-512": 0x0648,
}
DIGEST_SIZES = {"SHA3-256": 32, "SHA3-512": 64}
# SP 800-185's first block for the customisation "x": the rate, an empty name, and 8 bits.
CSHAKE_PREFIX = b"\x01\x88\x01\x00\x01\x08x".ljust(136, b"\0")


def expected(kind, message, size):
    if kind in DIGEST_SIZES:
        return {"SHA3-256": SHA3_256, "SHA3-512": SHA3_512}[kind].new(message).digest()[:size]
    if kind == "cSHAKE256":
        return cSHAKE256.new(message.removeprefix(CSHAKE_PREFIX), custom=b"x").read(size)
    return {"SHAKE128": SHAKE128, "SHAKE256": SHAKE256}[kind].new(message).read(size)


def message_for(kind, size, seed=0):
    return (CSHAKE_PREFIX if kind == "cSHAKE256" else b"") + random.Random(seed).randbytes(size)


def kernels_of(backend):
    return lib.pqn_keccak_kernels(AVAILABLE[backend])


@pytest.fixture
def keccak(backend):
    return kernels_of(backend)


def permuted(keccak, states):
    buffers = [ffi.new("char[200]", state) for state in states]
    assert keccak.permute_many(buffers, len(buffers))
    return [bytes(ffi.buffer(buffer)) for buffer in buffers]


def random_states(count):
    return [random.Random(i).randbytes(200) for i in range(count)]


class Stream:
    """A sponge, and its input and output cut into calls of (bytes to absorb, size to squeeze)."""

    def __init__(self, keccak, kind, pieces, sizes, seed):
        prefix = len(message_for(kind, 0))
        message = message_for(kind, sum(pieces), seed)
        cuts = [0] + [prefix + sum(pieces[: i + 1]) for i in range(len(pieces))]
        *early, last = (message[start:end] for start, end in pairwise(cuts))
        self.calls = [(piece, 0) for piece in early] + [(last, sizes[0])]
        self.calls += [(b"", size) for size in sizes[1:]]
        self.expected = expected(kind, message, sum(sizes))
        self.output = b""
        self.sponge = ffi.new("pqn_sponge *")
        keccak.init(self.sponge, KINDS[kind])

    def collect(self, buffer):
        """The buffer has one byte to spare, which nothing may write."""
        *data, spare = bytes(ffi.buffer(buffer))
        assert spare == 0
        self.output += bytes(data)

    def check(self):
        assert self.output[: len(self.expected)] == self.expected


@st.composite
def streams(draw):
    kind = draw(st.sampled_from(list(KINDS)))
    rate = KINDS[kind] & 0xFF
    rest = st.sampled_from([0, 1, rate - 1]) | st.integers(0, rate - 1)
    size = st.builds(lambda n, r: n * rate + r, st.sampled_from([0, 0, 1, 2, 5, 15]), rest)
    sizes = st.lists(size, min_size=1, max_size=3)
    return kind, draw(sizes), draw(sizes)


def test_permutation_gives_shake128s_first_block(keccak):
    message = random.Random(0).randbytes(167)
    state = ffi.new("char[200]", message + b"\x9f")
    keccak.permute(state)
    assert ffi.buffer(state)[:168] == expected("SHAKE128", message, 168)


@pytest.mark.parametrize("count", range(13))
def test_every_count_of_states(keccak, count):
    states, portable = random_states(count), kernels_of("portable")
    assert permuted(keccak, states) == [permuted(portable, [state])[0] for state in states]


@pytest.mark.parametrize("kind", KINDS)
def test_hash_of_every_length_to_two_blocks(keccak, kind):
    for length in range(2 * (KINDS[kind] & 0xFF) + 2):
        message, size = message_for(kind, length), DIGEST_SIZES.get(kind, length + 1)
        out = ffi.new("char[]", size)
        keccak.hash(KINDS[kind], out, size, message, len(message))
        assert ffi.buffer(out)[:] == expected(kind, message, size), length


@given(streams())
def test_input_and_output_in_pieces(keccak, shape):
    stream = Stream(keccak, *shape, seed=0)
    for piece, size in stream.calls:
        out = ffi.new("char[]", size + 1)
        keccak.absorb(stream.sponge, piece, len(piece))
        keccak.squeeze(stream.sponge, out, size)
        stream.collect(out)
    stream.check()


@given(st.lists(streams(), max_size=12))
@example([("SHAKE256", [1952], [64])] + [("SHAKE128", [34], [840, 168])] * 69)
@example([("SHAKE256", [136, 0, 136], [0, 136, 1])] * 5)
def test_jobs_side_by_side(keccak, shapes):
    running = everything = [Stream(keccak, *shape, seed=i) for i, shape in enumerate(shapes)]
    while running:
        jobs = []
        for stream in running:
            piece, size = stream.calls.pop(0)
            out = ffi.new("char[]", size + 1)
            jobs.append((stream.sponge, ffi.from_buffer(piece), len(piece), out, size))
        assert keccak.run(jobs, len(jobs))
        for stream, job in zip(running, jobs, strict=True):
            stream.collect(job[3])
        running = [stream for stream in running if stream.calls]
    for stream in everything:
        stream.check()


@pytest.fixture(scope="module")
def step_counter(tmp_path_factory):
    program = tmp_path_factory.mktemp("keccak") / "steps"
    sources = ["tests/keccak_steps.c", "csrc/kernels/keccak/sponge.c"]
    subprocess.run(
        ["cc", "-Icsrc", "-DBACKEND_PORTABLE", *sources, "-o", program], cwd=ROOT, check=True
    )
    return program


@pytest.mark.native
@pytest.mark.parametrize("lanes", [2, 3, 4, 8])
@given(blocks=st.lists(st.integers(0, 20), min_size=1, max_size=40))
@example(blocks=[5] * 5)
@example(blocks=[5] * 30 + [15])
def test_jobs_take_the_fewest_steps(step_counter, lanes, blocks):
    output = subprocess.check_output([step_counter, str(lanes), *map(str, blocks)])
    steps, *permutations = map(int, output.split())
    assert permutations == blocks
    assert steps == max(*blocks, -(-sum(blocks) // lanes))


def check_kernel_of_other_cpu(backend, lanes, **variables):
    script = f"""if True:
        from test_keccak import kernels_of, permuted, random_states
        other, portable = kernels_of({backend!r}), kernels_of("portable")
        assert other.lanes() == {lanes}
        for states in map(random_states, range(10)):
            assert permuted(other, states) == permuted(portable, states)
    """
    environment = {**os.environ, **variables, "PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)


@pytest.mark.skipif(
    platform.machine() != "aarch64" or os.environ.get("QEMU_CPU") != "max",
    reason="needs QEMU_CPU=max, which can pose as an Apple core",
)
def test_apple_cores_use_their_own_kernel():
    cpu = "max,sme=off,sve=off,pauth=off,midr=0x610f0000"
    check_kernel_of_other_cpu("neon-sha3", 2, QEMU_CPU=cpu)


@pytest.mark.skipif("avx2" not in AVAILABLE, reason="needs AVX2")
def test_avx512_can_be_turned_off():
    check_kernel_of_other_cpu("avx2", 4, PQNEON_NO_AVX512="1")


@pytest.mark.native
@pytest.mark.skipif(not shutil.which("clang-19"), reason="needs clang-19")
@pytest.mark.parametrize(
    ("name", "backend_macro"),
    [("single_neon", "NEON"), ("many_neon", "NEON"), ("many_sha3", "NEON_SHA3")],
)
def test_assembly_builds_for_macos(name, backend_macro, tmp_path):
    source, target = ROOT / f"csrc/kernels/keccak/{name}.S", tmp_path / "object.o"
    flags = [
        "--target=arm64-apple-macos",
        "-Werror",
        f"-DBACKEND_{backend_macro}",
        f"-I{ROOT}/csrc",
    ]
    subprocess.run(["clang-19", *flags, "-c", source, "-o", target], check=True)
    assert f"\0_pqn_{backend_macro.lower()}_keccak_x".encode() in target.read_bytes()
    assert "x18" not in source.read_text()


@pytest.mark.native
def test_generated_files_are_current():
    subprocess.run([sys.executable, ROOT / "tools/generate_keccak.py", "--check"], check=True)
