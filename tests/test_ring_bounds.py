"""The kernels of ntt32.h as the schemes call them, at the limits that the header states."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from rings import COMPLETE, ML_DSA, label, raw

from pqneon import reference

every_ring = pytest.mark.parametrize("ring", COMPLETE, ids=label)


def extremes(ring):
    """All at the limit, with the signs that make the sums, or one layer's differences, largest."""
    index = np.arange(ring.n)
    signs = [1 - 2 * (index >> bit & 1) for bit in range(ring.n.bit_length())]
    signs.append(np.random.default_rng(0).choice([-1, 1], ring.n))
    return np.vstack([signs, np.negative(signs)]) * (ring.q - 1)


def forward_bound(ring):
    bound = ring.q
    for _ in range(ring.n.bit_length() - 1):
        bound += ring.q + ring.q * bound / 2**32
    return bound


@every_ring
def test_transforms_at_the_extremes(backend, ring):
    rows, q = extremes(ring), ring.q
    forward, inverse = (
        np.array([raw(name, ring, backend, a, in_place=i % 2) for i, a in enumerate(rows)])
        for name in ("raw_forward", "raw_inverse")
    )
    assert_array_equal(inverse, reference.intt(rows, ring))
    assert_array_equal(forward % q if ring.n * q < 2**31 else forward, reference.ntt(rows, ring))
    assert abs(forward).max() <= forward_bound(ring)


def test_small_coefficients_come_out_centred_from_the_largest_input(backend):
    q, signs = ML_DSA.q, np.tile(np.sign(extremes(ML_DSA)), (10, 1))
    rows = signs * (3 * q // 4 - np.random.default_rng(2).integers(q // 64, size=signs.shape))
    out = np.array([raw("raw_inverse_small", ML_DSA, backend, a) for a in rows])
    centred = (reference.intt(rows, ML_DSA) + q // 2) % q - q // 2
    small = abs(centred) < q / 8
    assert small[:, 0].any()
    assert_array_equal(out[small], centred[small])
    assert_array_equal(out % q, centred % q)


@pytest.mark.parametrize(("entry", "sign"), [(0, 1), (255, -1)])
def test_forward_growth_when_every_layer_adds_its_most(backend, entry, sign):
    # An entry is a[0] plus or minus one product a layer, and a[2**k] alone feeds one of them.
    q, rng = ML_DSA.q, np.random.default_rng(3)
    a = np.zeros(256, int)
    for position in 2 ** np.arange(8):
        trials = rng.integers(1 - q, q, (40, 1)) * (np.arange(256) == position)
        a += max(trials, key=lambda trial: sign * raw("raw_forward", ML_DSA, backend, trial)[entry])
    a[0] = sign * (q - 1)
    out = raw("raw_forward", ML_DSA, backend, a)
    assert_array_equal(out % q, reference.ntt(a, ML_DSA))
    assert 4 * q < abs(out).max() <= forward_bound(ML_DSA) < 10 * q


@every_ring
def test_dot_at_the_limit_of_its_sums(backend, ring):
    q, rng = ring.q, np.random.default_rng(4)
    for count in 1, 2, 3, 4, 5, 7, 8:
        a = rng.choice([1 - q, q - 1], (count, ring.n))
        b = np.sign(a) * rng.choice([-1, 1], ring.n) * ((2**31 - 1) // count)
        b[:, ::3] = rng.integers(-(2**31 // count), 2**31 // count, b[:, ::3].shape)
        out = raw("raw_dot", ring, backend, a, b, count=[count])
        assert_array_equal(out, reference.montgomery_reduce((a * b).sum(axis=0), q))
        assert abs(out).max() < q
