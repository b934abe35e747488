"""Conformance without the vector files: digests of many answers, and every input of the parts."""

import hashlib
import io

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import pqneon
from pqneon import testing
from pqneon._backend import AVAILABLE
from pqneon._native import ffi, lib

# The accumulated test of C2SP's Community Cryptography Test Vectors, run on the final standard.
# mlkem-native and the Kyber team's reference code both give these digests.
ACCUMULATED = {
    (512, 100): "449120c6e320ef3e9fbfa2316e5f2d2e1e6dd37d8ff5d086d5d2db7d42aff0a1",
    (768, 100): "8d65b902f28edc683cebee2872962fd165a4d197c9e24ec74caa4470270df0b7",
    (1024, 100): "c3ffe9ebecfa479c142656cbfbc6417efa05b77e994fe538eef4daed166363df",
    (512, 10000): "705dcffc87f4e67e35a09dcaa31772e86f3341bd3ccf1e78a5fef99ae6a35a13",
    (768, 10000): "f959d18d3d1180121433bf0e05f11e7908cf9d03edc150b2b07cb90bef5bc1c1",
    (1024, 10000): "e3bf82b013307b2e9d47dde791ff6dfc82e694e6382404abdb948b908b75bad5",
}
Q = 3329
LONG = [pytest.mark.slow, pytest.mark.native]
every_width = pytest.mark.parametrize("d", [1, 4, 5, 10, 11])


@pytest.fixture
def parts(backend):
    return lib.pqn_mlkem_parts(AVAILABLE[backend])


@pytest.mark.parametrize("level", [512, 768, 1024])
@pytest.mark.parametrize("count", [100, pytest.param(10000, marks=LONG)])
def test_accumulated_keys_and_exchanges(backend, level, count):
    scheme, digest = pqneon.scheme(f"ML-KEM-{level}"), hashlib.shake_128()
    draw = io.BytesIO(hashlib.shake_128().digest((96 + scheme.ciphertext_size) * count)).read
    for _ in range(count):
        key = testing.generate(scheme, draw)
        secret, ciphertext = testing.encapsulate(key.public_key(), draw)
        assert scheme.from_private_bytes(key.to_bytes()).decapsulate(ciphertext) == secret
        digest.update(key.public_key().to_bytes() + key.to_bytes() + ciphertext + secret)
        digest.update(key.decapsulate(draw(scheme.ciphertext_size)))
    assert digest.hexdigest(32) == ACCUMULATED[level, count]


def packed(fields, d):
    return np.packbits((fields[:, None] >> np.arange(d) & 1).astype(np.uint8), bitorder="little")


@every_width
def test_compression_of_every_residue_in_every_form(parts, d):
    for x in np.resize(np.arange(1 - 2 * Q, 2 * Q), (53, 256)):
        out = np.full(32 * d + 32, 0xAA, np.uint8)
        coefficients = ffi.from_buffer("int16_t[]", x.astype(np.int16))
        parts.compress(ffi.from_buffer("uint8_t[]", out), coefficients, d)
        assert_array_equal(out[: 32 * d], packed((2 * (x % Q << d) + Q) // (2 * Q), d))
        assert (out[32 * d :] == 0xAA).all()


@every_width
def test_decompression_of_every_field(parts, d):
    for y in np.random.default_rng(d).permutation(4096).reshape(-1, 256) % 2**d:
        out = ffi.new("int16_t[256]")
        parts.decompress(out, ffi.from_buffer("uint8_t[]", packed(y, d)), d)
        assert_array_equal(list(out), (2 * Q * y + 2**d) >> (d + 1))


@pytest.mark.parametrize("bound", [1, Q, 0x8001, 0xFFFF])
@pytest.mark.parametrize("count", [0, 8, 56, 64, 2048, 2072])
def test_compaction_of_every_pattern_in_place(parts, bound, count):
    rng, index = np.random.default_rng(count), np.arange(count)
    below, beyond = (
        rng.choice([0, bound // 2, bound - 1], count),
        rng.choice([bound, 0xFFFF], count),
    )
    words = np.where(index // 8 * 37 >> index % 8 & 1, below, beyond).astype(np.uint16)
    expected, pointer = words[words < bound], ffi.from_buffer("uint16_t[]", words)
    assert_array_equal(words[: parts.keep_below(pointer, pointer, count, bound)], expected)
