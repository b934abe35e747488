"""The multi-word kernels against Python's integers, and the FFT against its definition."""

import math
import random
from fractions import Fraction

import numpy as np
import pytest

from pqneon._backend import AVAILABLE
from pqneon._native import ffi, lib
from pqneon.kernels import _bigint as kernels
from pqneon.reference import _bigint as reference

WIDTHS = [1, 16, 31, 32, 33, 60, 62]
both = pytest.mark.parametrize("module", [kernels, reference], ids=["kernels", "reference"])


def value(limbs, bits):
    return sum(int(limb) << bits * i for i, limb in enumerate(limbs))


def sample(seed, bits, shape):
    """Random limbs, after a row of the largest and a row of zeros."""
    limbs = np.random.default_rng(seed).integers(0, 2**bits, shape)
    limbs[0], limbs[1] = 2**bits - 1, 0
    return limbs


@both
@pytest.mark.parametrize("bits", WIDTHS)
def test_mod(backend, module, bits):
    for count, q in [(0, 7), (1, 3), (9, 12289), (40, 2147473409), (33, 2**31 - 1)]:
        a = sample(count, bits, (7, count))
        found = module.bigint_mod(a, q, limb_bits=bits)
        assert found.dtype == np.int64
        assert found.tolist() == [value(row, bits) % q for row in a]


@both
@pytest.mark.parametrize("bits", WIDTHS)
def test_addmul(backend, module, bits):
    for count in (0, 1, 2, 37):
        a, b, s = sample(1, bits, (5, count)), sample(2, bits, (5, count)), sample(3, bits, 5)
        found = module.bigint_addmul(a, b, s, limb_bits=bits)
        assert found.shape == (5, count + 1)
        assert 0 <= found.min() <= found.max() < 2**bits
        for out, x, y, factor in zip(found, a, b, s, strict=True):
            assert value(out, bits) == value(x, bits) + value(y, bits) * int(factor)


@both
def test_shapes_and_types(module):
    assert module.bigint_mod([5, 1], 7)[()] == (5 + 2**31) % 7
    assert module.bigint_addmul([1, 0], [2**30, 3], 4).tolist() == [1, 14, 0]
    a = np.arange(24, dtype=">u2").reshape(2, 4, 3)[:, ::2]
    assert module.bigint_mod(a, 255, limb_bits=8).tolist() == a.sum(axis=-1).tolist()
    found = module.bigint_addmul(a, [1, 1, 1], [[1], [2]])
    assert np.array_equal(found[..., :3], a + np.array([1, 2])[:, None, None])
    assert module.bigint_addmul(np.zeros((0, 3), int), [1, 2, 3], 4).shape == (0, 4)


@both
@pytest.mark.parametrize("bad", [-1, 2**31, np.uint64(2**64 - 1), 2**70])
def test_a_limb_out_of_range_is_named(module, bad):
    with pytest.raises(ValueError, match="a is out of range"):
        module.bigint_mod([bad], 7)
    for name in "abs":
        with pytest.raises(ValueError, match=f"{name} is out of range"):
            module.bigint_addmul(**{"a": [1], "b": [1], "s": 1, name: [bad]})


@both
def test_other_bad_input(module):
    for error, message, call in [
        (ValueError, "limb_bits must lie", lambda: module.bigint_mod([1], 7, limb_bits=63)),
        (ValueError, "q must be odd", lambda: module.bigint_mod([1], 0)),
        (ValueError, "single integer", lambda: module.bigint_mod(5, 7)),
        (TypeError, "must hold integers", lambda: module.bigint_mod([1.0], 7)),
        (ValueError, "2 limbs, but b has 1", lambda: module.bigint_addmul([1, 2], [1], 1)),
        (ValueError, "do not broadcast", lambda: module.bigint_addmul([[1]] * 2, [1], [1] * 3)),
    ]:
        with pytest.raises(error, match=message):
            call()


def balanced_limbs(x, count):
    limbs = []
    for _ in range(count):
        limbs.append((x + 2**59) % 2**60 - 2**59)
        x = (x - limbs[-1]) >> 60
    return ffi.new("int64_t[]", limbs)


@pytest.mark.parametrize("bits", [200, 1000, 6000])
def test_inverse_fraction(backend, bits):
    rng, room = random.Random(bits), bits // 10 + 20
    pairs = [(rng.getrandbits(bits) | 1, rng.getrandbits(bits - 7 * i)) for i in range(12)]
    coprime = [pair for pair in pairs if math.gcd(*pair) == 1]
    assert len(coprime) > 5
    for f, g in coprime:
        out, work, count = (
            ffi.new("int64_t[]", room),
            ffi.new("int64_t[]", room),
            ffi.new("size_t *"),
        )
        excess = lib.pqn_bigint_kernels(AVAILABLE[backend]).inverse_fraction(
            out, balanced_limbs(f, room), balanced_limbs(g, room), bits, work, count
        )
        found = Fraction(value(out[0 : count[0]], 60), 2 ** (60 * count[0]))
        error = found - Fraction(pow(-g, -1, f), f)
        assert float((error - round(error)) * f * g) == pytest.approx(excess, abs=1e-9)


def transformed(backend, z, inverse):
    re, im = z.real.copy(), z.imag.copy()
    lib.pqn_bigint_kernels(AVAILABLE[backend]).fft(
        ffi.from_buffer("double[]", re), ffi.from_buffer("double[]", im), len(z), inverse
    )
    return re + 1j * im


@pytest.mark.parametrize("layers", range(10))
def test_fft(backend, layers):
    slots = 2**layers
    z = np.random.default_rng(layers).normal(size=2 * slots).view(complex)
    order = [int(f"{j:0{layers}b}"[::-1], 2) for j in range(slots)]
    twist = np.exp(0.5j * np.pi * np.arange(slots) / slots)
    expected = (np.fft.ifft(z * twist) * slots)[order]
    found = transformed(backend, z, inverse=False)
    back = transformed(backend, found, inverse=True)
    assert np.linalg.norm(found - expected) < 2**-50 * np.linalg.norm(expected)
    assert np.linalg.norm(back - z) < 2**-50 * np.linalg.norm(z)
    if slots >= 16:
        assert np.array_equal(found, transformed("portable", z, inverse=False))
        assert np.array_equal(back, transformed("portable", found, inverse=True))
