"""Conformance without the vector files: published digests of many answers each."""

import hashlib

import numpy as np
import pytest

import pqneon
from pqneon import testing
from pqneon._backend import AVAILABLE
from pqneon._native import ffi, lib

# From C2SP's Community Cryptography Test Vectors (CCTV), ML-DSA/accumulated.
ACCUMULATED = {
    (44, 100): "d51148e1f9f4fa1a723a6cf42e25f2a99eb5c1b378b3d2dbbd561b1203beeae4",
    (65, 100): "8358a1843220194417cadbc2651295cd8fc65125b5a5c1a239a16dc8b57ca199",
    (87, 100): "8c3ad714777622b8f21ce31bb35f71394f23bc0fcf3c78ace5d608990f3b061b",
    (44, 10000): "e7fd21f6a59bcba60d65adc44404bb29a7c00e5d8d3ec06a732c00a306a7d143",
    (65, 10000): "5ff5e196f0b830c3b10a9eb5358e7c98a3a20136cb677f3ae3b90175c3ace329",
    (87, 10000): "80a8cf39317f7d0be0e24972c51ac152bd2a3e09bc0c32ce29dd82c4e7385e60",
}
FIELD_OPERATIONS = "f930663417278156ab05d940294a77210a809c924d8ab63ec72f4526247602c7"

# SHA-256 of the 100-record files that Dilithium 3.1's own generator writes.
ROUND_3_FILES = {
    "Dilithium2": "38ed991c5ca11e39ab23945ca37af89e059d16c5474bf8ba96b15cb4e948af2a",
    "Dilithium3": "8196b32212753f525346201ffec1c7a0a852596fa0b57bd4e2746231dab44d55",
    "Dilithium5": "7ded97a6e6c809b43b54c248171d7504fa6a0cab651bf288bb00034782667481",
}
Q = 8380417
LONG = [pytest.mark.slow, pytest.mark.native]


@pytest.mark.parametrize("level", [44, 65, 87])
@pytest.mark.parametrize("count", [100, pytest.param(10000, marks=LONG)])
def test_accumulated_keys_and_signatures(backend, level, count):
    scheme = pqneon.scheme(f"ML-DSA-{level}")
    seeds, digest = hashlib.shake_128().digest(32 * count), hashlib.shake_128()
    for start in range(0, len(seeds), 32):
        key = scheme.from_seed(seeds[start : start + 32])
        signature = key.sign(b"", deterministic=True)
        key.public_key().verify(signature, b"")
        digest.update(key.public_key().to_bytes() + signature)
    assert digest.hexdigest(32) == ACCUMULATED[level, count]


@pytest.mark.parametrize("name", ROUND_3_FILES)
def test_whole_round_3_response_file(backend, name, tmp_path):
    path = tmp_path / "answers.rsp"
    testing.write_rsp(pqneon.scheme(name, research=True), path)
    assert hashlib.sha256(path.read_bytes()).hexdigest() == ROUND_3_FILES[name]


def rounded_in_c(backend, r, steps):
    """Rows: Power2Round's high part, HighBits, |LowBits|, and UseHint with a hint of 1."""
    out = np.empty((4, len(r)), np.int32)
    lib.pqn_mldsa_rounding(AVAILABLE[backend]).apply(
        ffi.from_buffer("int32_t[]", out), ffi.from_buffer("int32_t[]", r), len(r), steps
    )
    return out


def rounded_by_definition(r, steps):
    def centered(x, modulus):
        return modulus // 2 - (modulus // 2 - x) % modulus

    alpha = (Q - 1) // steps
    low = centered(r, alpha)
    wraps = r - low == Q - 1
    high, low = np.where(wraps, 0, (r - low) // alpha), low - wraps
    hinted = (high + np.where(low > 0, 1, -1)) % steps
    return np.array([(r - centered(r, 1 << 13)) >> 13, high, low, hinted])


def check_rounding(backend, r, steps):
    found, expected = rounded_in_c(backend, r, steps), rounded_by_definition(r, steps)
    exact = (Q - 1) // steps // 2 - 10  # C's low bits, up to here; signing's bounds are all lower
    found[2], expected[2] = np.minimum(found[2], exact), np.minimum(abs(expected[2]), exact)
    assert np.array_equal(found, expected)


@pytest.mark.parametrize("steps", [16, 44])
def test_rounding_at_every_boundary(backend, steps):
    boundaries = np.r_[0 : Q : (Q - 1) // steps // 2, 0 : Q : 1 << 12]
    r = ((boundaries[:, None] + np.arange(-16, 16)) % Q).astype(np.int32).ravel()
    check_rounding(backend, r, steps)


@pytest.mark.slow
@pytest.mark.parametrize("steps", [16, 44])
def test_rounding_of_every_residue(backend, steps):
    r = np.arange(Q + 31, dtype=np.int32) % Q
    check_rounding(backend, r, steps)


@pytest.mark.slow
@pytest.mark.native
def test_the_definition_of_rounding_has_the_published_digest():
    """With the test above, this ties every back end to CCTV's digest."""
    digest = hashlib.shake_128()
    for r in np.array_split(np.arange(Q), 100):
        signed = np.where(r > Q // 2, r - Q, r)
        t1 = rounded_by_definition(r, 16)[0]
        columns = [signed, abs(signed), t1, (r - (t1 << 13)) % Q]
        for steps in (44, 16):
            _, high, low, hinted = rounded_by_definition(r, steps)
            columns += [high, hinted, low, abs(low)]
        numbers = tuple(np.column_stack(columns).ravel().tolist())
        digest.update(b"%d\n" * len(numbers) % numbers)
    assert digest.hexdigest(32) == FIELD_OPERATIONS
