"""`pqneon.kernels` on each back end, against the models."""

import inspect

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_array_equal
from rings import ML_DSA, ML_KEM, RINGS, label

from pqneon import kernels, reference
from pqneon.algebra import Ring
from pqneon.testing import strategies

TINY = Ring(17, 4)
DTYPES = [np.dtype(f"{kind}{size}") for kind in "iu" for size in (1, 2, 4, 8)]
MODULI = [3, 15, 3329, 8380417, 2147473409, 2**31 - 1]
LANE = -(2**31), 2**31 - 1


def agree(name, *arguments):
    result = getattr(kernels, name)(*arguments)
    assert_array_equal(result, getattr(reference, name)(*arguments), strict=True)
    assert result.dtype == np.int64
    return result


def agree_in_ring(a, b, ring):
    agree("ntt", a, ring)
    agree("intt", a, ring)
    agree("pointwise", a, b, ring)
    agree("polymul", a, b, ring)


def test_both_modules_offer_the_same():
    samplers = {"gaussian_candidate", "hyperball"}  # models of a scheme's insides, not of kernels
    assert set(kernels.__all__) == set(reference.__all__) - samplers
    for name in kernels.__all__:
        assert inspect.signature(getattr(kernels, name)) == inspect.signature(
            getattr(reference, name)
        )


@pytest.mark.parametrize("ring", RINGS, ids=label)
def test_every_ring(backend, ring):
    rng, q = np.random.default_rng(ring.q), ring.q
    reduced = rng.integers(1 - q, q, ring.n)
    rows = [reduced, np.full(ring.n, q - 1), rng.choice([1 - q, q - 1], ring.n)]
    a = np.array([*rows, rng.integers(-(2**63), 2**63, ring.n)])
    agree_in_ring(a, a[[3, 1, 0, 2]], ring)


def test_longest_ring(backend):
    ring = Ring(2013265921, 2**17)
    a = np.arange(ring.n)
    times_x = kernels.polymul(a, (a == 1).astype(int), ring)
    assert_array_equal(times_x, np.r_[ring.q - a[-1], a[:-1]])


@pytest.mark.parametrize("ring", [ML_DSA, ML_KEM], ids=label)
@settings(max_examples=10)
@given(data=st.data())
def test_edges(backend, ring, data):
    a, b = data.draw(strategies.polynomials(ring, (2,), signed=True))
    agree_in_ring(a, b, ring)


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
@settings(max_examples=8)
@given(st.sampled_from([Ring(5, 2), Ring(17, 16), Ring(2147473409, 16)]), st.data())
def test_every_dtype(backend, dtype, ring, data):
    limits = np.iinfo(dtype)
    a = data.draw(strategies.integer_arrays(ring.n, limits.min, limits.max, dtype))
    plain = [x % ring.q for x in a.tolist()]
    assert (
        agree("pointwise", a, reference.ntt(np.eye(ring.n, dtype=int)[0], ring), ring).tolist()
        == plain
    )


@pytest.mark.parametrize("stray", [-(2**31), 2**31 - 1, 2**31, 2**32, -(2**32), 2**63, 2**64 - 1])
def test_one_unreduced_coefficient_is_noticed(backend, stray):
    ring = Ring(8380417, 32)
    for dtype in DTYPES:
        if np.iinfo(dtype).min <= stray <= np.iinfo(dtype).max:
            a = np.eye(ring.n, dtype=dtype) * dtype.type(stray)
            agree("intt", a + (a == 0).astype(dtype), ring)


def test_any_layout(backend):
    a = np.random.default_rng(1).integers(-9999, 9999, (3, 256))
    unaligned = np.frombuffer(b"." + a.tobytes(), np.int64, offset=1).reshape(a.shape)
    huge = [[x + ML_DSA.q * 2**70 for x in row] for row in a.tolist()]
    strided = np.repeat(a, 2, axis=1)[:, ::2]
    forms = [a.astype(">i8"), a.astype(">i2"), np.asfortranarray(a), strided, unaligned, a.tolist()]
    expected = reference.ntt(a, ML_DSA)
    for form in [*forms, huge, a]:
        assert_array_equal(agree("ntt", form, ML_DSA), expected)
    for form in forms:
        agree("barrett_mul", form, a, ML_DSA)
    assert agree("pointwise", [-1, 2**63, 0, 0], [1] * 4, TINY).tolist() == [16, 2**63 % 17, 0, 0]


@pytest.mark.parametrize(
    ("left", "right"),
    [((), (3,)), ((3,), ()), ((2, 1), (3,)), ((1, 1), (3,)), ((0,), ()), ((2, 0), (1,)), ((), ())],
)
def test_batches_broadcast(backend, left, right):
    rng, ring = np.random.default_rng(2), Ring(17, 16)
    a, b = rng.integers(99, size=(*left, 16)), rng.integers(99, size=(*right, 16))
    agree_in_ring(a, b, ring)
    assert kernels.polymul(a, b, ring).shape == (*np.broadcast_shapes(left, right), 16)
    agree("montgomery_reduce", a[..., 0], 17)
    agree("montgomery_mul", a[..., 0], b[..., 0], 17)
    agree("barrett_mul", a[..., 0], b[..., 0], 17)


@pytest.mark.parametrize("q", MODULI)
@settings(max_examples=10)
@given(st.sampled_from([1, 3, 8, 13, 203]), st.data())
def test_modular_arithmetic(backend, q, size, data):
    a, b = (data.draw(strategies.integer_arrays(size, *LANE)) for _ in "ab")
    agree("montgomery_mul", a, b, q)
    agree("barrett_mul", a, b, q)
    wide = data.draw(strategies.integer_arrays(size, 1 - 2**31 * q, 2**31 * q - 1))
    agree("montgomery_reduce", wide, q)


@pytest.mark.parametrize("q", MODULI)
def test_modular_corners(backend, q):
    corners = np.array([*LANE, 0, 1, -1, q // 2, q // 2 + 1, q - 1, -q, 2**30, -(2**30)])
    agree("montgomery_mul", corners[:, None], corners, q)
    agree("barrett_mul", corners[:, None], corners, q)
    agree("montgomery_reduce", [1 - 2**31 * q, 2**31 * q - 1, 2**31, -(2**31)], q)


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_modular_dtypes(backend, dtype):
    limits = np.iinfo(dtype)
    a = np.array([max(limits.min, LANE[0]), min(limits.max, LANE[1]), 7] * 3, dtype)
    agree("montgomery_reduce", a, 3)
    agree("montgomery_mul", a, a[0], 3329)
    agree("barrett_mul", a[1], a, 3329)


def test_empty_list_gives_the_empty_result(backend):
    assert agree("montgomery_reduce", [], 17).shape == agree("barrett_mul", [], 3, 17).shape == (0,)


@pytest.mark.parametrize(
    ("name", "arguments", "error", "cause"),
    [
        ("ntt", (np.zeros(4), TINY), TypeError, "integers, not float64"),
        ("ntt", ([1, 2, 3, 4.0], TINY), TypeError, "integers, not float"),
        ("ntt", (np.ones(4, bool), TINY), TypeError, "integers, not bool"),
        ("ntt", ("1234", TINY), TypeError, "integers, not str"),
        ("ntt", (None, TINY), TypeError, "integers, not NoneType"),
        ("ntt", ([1, 2, 3, 4], 17), TypeError, "must be a Ring"),
        ("intt", ([[1, 2, 3, 4], [1]], TINY), ValueError, "ragged"),
        ("intt", ([], TINY), ValueError, r"4 coefficients.*\(0,\)"),
        ("intt", (5, TINY), ValueError, "4 coefficients"),
        ("polymul", ([0] * 4, [0] * 5, TINY), ValueError, "b must have 4"),
        ("polymul", ([[0] * 4] * 2, [[0] * 4] * 3, TINY), ValueError, "do not broadcast"),
        ("montgomery_reduce", (1, 16), ValueError, "odd"),
        ("montgomery_reduce", (1, 17.0), TypeError, "q must be an integer"),
        *(
            ("montgomery_reduce", ([0] * 8 + [x], 17), ValueError, "a is out of range")
            for x in (17 * 2**31, -17 * 2**31, 2**63 - 1, -(2**63), 2**64 - 1, 2**64)
        ),
        ("montgomery_reduce", (np.uint64(2**64 - 1), 17), ValueError, "a is out of range"),
        ("montgomery_reduce", (2**63 - 2**32, 17), ValueError, "range"),
        ("montgomery_mul", ([2**31] + [0] * 8, 1, 17), ValueError, "a is out of range"),
        ("montgomery_mul", (1, np.uint64(2**64 - 1), 17), ValueError, "b is out of range"),
        ("barrett_mul", ([1, 2], -(2**31) - 1, 17), ValueError, "b is out of range"),
        ("barrett_mul", (np.zeros(0, int), 2**31, 17), ValueError, "b is out of range"),
        ("barrett_mul", ([1, 2], [1, 2, 3], 17), ValueError, "do not broadcast"),
    ],
)
def test_bad_input_gets_the_same_error(backend, name, arguments, error, cause):
    messages = set()
    for module in kernels, reference:
        with pytest.raises(error, match=cause) as caught:
            getattr(module, name)(*arguments)
        messages.add(str(caught.value))
    assert len(messages) == 1
