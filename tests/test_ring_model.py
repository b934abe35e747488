"""`Ring` and the numpy models, against plain Python integers."""

import copy
import dataclasses
import pickle
from fractions import Fraction
from math import floor

import numpy as np
import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st
from rings import ML_DSA, ML_KEM, RINGS, label

from pqneon import reference
from pqneon.algebra import Ring
from pqneon.testing import strategies

SMALL = [ring for ring in RINGS if ring.n <= 32] + [ML_DSA, ML_KEM]
MODULI = st.sampled_from([3, 15, 3329, 8380417, 2**31 - 1])
LANES = strategies.integers(-(2**31), 2**31 - 1)


def test_default_roots_are_those_of_the_standards():
    assert (ML_DSA.root, ML_KEM.root) == (1753, 17)


def test_transform_of_x_lists_the_powers_in_the_standards():
    x = np.eye(256, dtype=int)
    # FIPS 204 appendix B, zetas[128:130]; FIPS 203 appendix A, the first gammas.
    assert reference.ntt(x[1], ML_DSA)[:4:2].tolist() == [1753, 6444997]
    assert reference.ntt(x[2], ML_KEM)[:8:2].tolist() == [17, 3329 - 17, 2761, 3329 - 2761]


@pytest.mark.parametrize("ring", [ring for ring in RINGS if ring.q < 70000], ids=label)
def test_default_root_is_the_smallest(ring):
    q = ring.q
    assert ring.root == next(x for x in range(q) if pow(x, ring.factors, q) == q - 1)


def test_ring_is_a_value():
    assert Ring(np.int32(3329), np.uint16(256), 17 - 3329) == ML_KEM != Ring(3329, 256, 17**3)
    assert len({ML_KEM, pickle.loads(pickle.dumps(ML_KEM)), copy.copy(ML_KEM)}) == 1
    assert repr(ML_KEM) == "Ring(q=3329, n=256, root=17)"
    with pytest.raises(dataclasses.FrozenInstanceError):
        ML_KEM.q = 17


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ((3329.0, 256), TypeError, "q must be an integer"),
        ((3329, "256"), TypeError, "n must be an integer"),
        ((3329, 256, 17.0), TypeError, "root must be an integer"),
        ((-17, 4), ValueError, "at least 3"),
        ((8192, 256), ValueError, "odd"),
        ((2**32 - 2**20 + 1, 256), ValueError, r"below 2\*\*31"),
        ((513, 256), ValueError, "prime"),
        ((3329, 1), ValueError, "power of two"),
        ((3329, 26), ValueError, "power of two"),
        ((2013265921, 2**18), ValueError, "to 131072"),
        ((3329, 512), ValueError, "512 does not divide"),
        ((7, 2), ValueError, "4 does not divide"),
        ((3329, 256, 289), ValueError, "order 256"),
    ],
)
def test_impossible_ring(arguments, error, cause):
    with pytest.raises(error, match=cause):
        Ring(*arguments)


@pytest.mark.parametrize("ring", SMALL, ids=label)
@settings(max_examples=3)
@given(data=st.data())
def test_transform_evaluates_at_the_roots(ring, data):
    a = data.draw(strategies.polynomials(ring, signed=True))
    d, bits, expected = ring.factor_degree, ring.factors.bit_length() - 1, []
    for i in range(ring.factors):
        point = pow(ring.root, 2 * int(f"{i:0{bits}b}"[::-1], 2) + 1, ring.q)
        for part in range(d):
            value = 0
            for coefficient in reversed(a[part::d].tolist()):
                value = (value * point + coefficient) % ring.q
            expected.append(value)
    assert reference.ntt(a, ring).tolist() == expected
    assert reference.intt(expected, ring).tolist() == (a % ring.q).tolist()


@pytest.mark.parametrize("ring", SMALL, ids=label)
def test_product_is_the_schoolbook_one(ring):
    a, b = np.random.default_rng(ring.q).integers(ring.q, size=(2, ring.n)).tolist()
    full = [0] * (2 * ring.n)
    for i, x in enumerate(a):
        for j, y in enumerate(b):
            full[i + j] += x * y
    expected = [(full[i] - full[ring.n + i]) % ring.q for i in range(ring.n)]
    assert reference.polymul(a, b, ring).tolist() == expected


def montgomery(x, q):
    m = (x * pow(q, -1, 2**32) + 2**31) % 2**32 - 2**31
    return Fraction(x - m * q, 2**32)


@settings(max_examples=100)
@given(MODULI, LANES, LANES, st.data())
def test_modular_models_follow_their_formulas(q, a, b, data):
    x = data.draw(strategies.integers(1 - 2**31 * q, 2**31 * q - 1))
    assert -q < reference.montgomery_reduce(x, q).item() == montgomery(x, q) < q
    assert reference.montgomery_mul(a, b, q).item() == montgomery(a * b, q)

    quotient = round(Fraction(2**31 * b, q))
    barrett = a * b - floor(Fraction(a * quotient, 2**31) + Fraction(1, 2)) * q
    assert reference.barrett_mul(a, b, q).item() == barrett
    assert abs(barrett) * 2**32 <= q * (2**31 + abs(a))


def test_strategies_reach_the_ends_of_their_ranges():
    ring, q = Ring(8380417, 16), 8380417
    assert find(strategies.residues(ring), lambda x: x >= q - 1) == q - 1
    assert find(strategies.residues(q, signed=True), lambda x: x <= 1 - q) == 1 - q
    extreme = find(strategies.polynomials(ring, (2,), signed=True), lambda a: abs(a).min() >= q - 1)
    assert abs(extreme).tolist() == [[q - 1] * 16] * 2
