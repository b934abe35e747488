"""The kernels of ntt16.h as the schemes call them, at the limits that the header states."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from rings import ML_KEM, label, raw

from pqneon import kernels, reference
from pqneon.algebra import Ring

# Lazy without and with reducing layers, and not lazy; each complete and a layer short.
RINGS = [ML_KEM, Ring(257, 256), Ring(7681, 256), Ring(7681, 512), Ring(7937, 256)]
RINGS += [Ring(12289, 2048), Ring(12289, 4096), Ring(32257, 256), Ring(23041, 512)]
RINGS += [Ring(18433, n) for n in (256, 512, 1024)]
every_ring = pytest.mark.parametrize("ring", RINGS, ids=label)


def signs(ring):
    """Those that make the sums, or one layer's differences, largest; and random ones."""
    index = np.arange(ring.n)
    regular = [1 - 2 * (index >> bit & 1) for bit in range(ring.n.bit_length())]
    found = np.vstack([regular, np.random.default_rng(0).choice([-1, 1], (4, ring.n))])
    return np.vstack([found, -found])


def grown(size, layers):
    for _ in range(layers):
        size += ML_KEM.q * (size + 2**15) >> 16
    return size


@every_ring
def test_transforms_at_the_extremes(backend, ring):
    rows, q = signs(ring) * (ring.q - 1), ring.q
    forward, inverse = (
        np.array([raw(name, ring, backend, a, in_place=i % 2) for i, a in enumerate(rows)])
        for name in ("raw_forward16", "raw_inverse16")
    )
    assert_array_equal(forward % q, reference.ntt(rows, ring))
    assert_array_equal(inverse % q, reference.intt(rows, ring))
    assert abs(inverse).max() < q
    assert q < 2**13 or -q <= forward.min() <= forward.max() < q


@pytest.mark.parametrize("ring", [*RINGS, Ring(32257, 512)], ids=label)
def test_the_array_kernels_on_these_rings_and_just_beyond(backend, ring):
    a = np.vstack(
        [
            signs(ring)[-6:] * (ring.q - 1),
            np.random.default_rng(1).integers(-(2**40), 2**40, (2, ring.n)),
        ]
    )
    for name, operands in (
        ("ntt", [a]),
        ("intt", [a]),
        ("pointwise", [a, a[::-1]]),
        ("polymul", [a, a[3]]),
    ):
        found, expected = (getattr(side, name)(*operands, ring) for side in (kernels, reference))
        assert_array_equal(found, expected, name)


@pytest.mark.parametrize("ring", RINGS[:5], ids=label)
def test_forward_growth_when_every_layer_adds_its_most(backend, ring):
    # Entry 0 is a[0] plus one product a layer, and a[2**k] alone feeds one of them.
    q, rng, a = ring.q, np.random.default_rng(3), np.zeros(ring.n, int)
    for position in 2 ** np.arange(ring.factor_degree - 1, ring.n.bit_length() - 1):
        trials = rng.integers(1 - q, q, (40, 1)) * (np.arange(ring.n) == position)
        a += max(trials, key=lambda trial: raw("raw_forward16", ring, backend, trial)[0])
    a[0] = q - 1
    out = raw("raw_forward16", ring, backend, a)
    assert_array_equal(out % q, reference.ntt(a, ring))
    assert ring != ML_KEM or 4 * q < out[0] <= grown(q, 7)


def test_the_room_that_ml_kem_relies_on(backend):
    q, room = ML_KEM.q, 7500
    assert grown(2 * room, 6) < 2**15
    noise, u = grown(3, 7), grown(q, 7)
    s = q * (noise + 2**15) >> 16
    assert (noise, u, s) == (13586, 18290, 2354)
    assert 8 * max(q * noise, u * s) / 2**16 + q / 2 < room
    rows = signs(ML_KEM) * room
    inverse = [raw("raw_inverse16", ML_KEM, backend, a) % q for a in rows]
    assert_array_equal(inverse, reference.intt(rows, ML_KEM))


@pytest.mark.parametrize("ring", [ML_KEM, Ring(7681, 512)], ids=label)
@pytest.mark.parametrize("count", [1, 2, 3, 4, 5])
def test_dot_of_unreduced_transforms(backend, ring, count):
    q, rng = ring.q, np.random.default_rng(count)
    a, b = (rng.choice([-size, size, 1], (count, ring.n)) for size in (q - 1, 13587))
    a[:, :2], b[:, :2] = q - 1, 13587
    spare = np.zeros(2 * b.size)
    out = raw("raw_dot16", ring, backend, a, b, spare, count=[count])
    assert_array_equal((out << 16) % q, reference.pointwise(a, b, ring).sum(axis=0) % q)
    assert abs(out).max() <= 2 * count * q * 13587 / 2**16 + q / 2
