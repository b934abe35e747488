"""`testing.compare`, on functions whose faults are known."""

import itertools
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import strategies as st

from pqneon import kernels, reference
from pqneon.algebra import Ring
from pqneon.testing import Mismatch, _thinning, compare
from pqneon.testing.strategies import integer_arrays, integers, polynomials

RING = Ring(17, 8)
SMALL = integer_arrays(4, 0, 9)


def same(a):
    return a


def caught(*arguments, **options):
    with pytest.raises(Mismatch) as failure:
        compare(*arguments, **options)
    return failure.value


def test_agreement_takes_the_examples_asked_for():
    seen = []
    ntt = lambda a, ring: seen.append(a) or kernels.ntt(a, ring)  # noqa: E731
    assert compare(ntt, reference.ntt, polynomials(RING), RING, examples=12) is None
    assert len(seen) == 12


def test_the_smallest_input_and_the_first_index():
    mismatch = caught(lambda a: np.minimum(a, 700), same, integer_arrays((2, 9), 0, 1000))
    (a,) = mismatch.inputs
    assert (a.sum(), a[mismatch.index]) == (701, 701)
    assert (mismatch.expected[mismatch.index], mismatch.actual[mismatch.index]) == (701, 700)
    assert str(mismatch).splitlines() == [
        f"<lambda> differs from its model: at {list(mismatch.index)} it gave 700, not 701"
        " (1 of 18 differ)",
        f"  argument 1: shape (2, 9), all zero but {list(mismatch.index)} = 701",
    ]


def test_a_dense_array_is_thinned_within_its_range():
    def faulty(a):  # only a dense array has this many values
        assert a.min() >= 5
        return a + (len(set(a.tolist())) > 3)

    dense = st.integers(0, 99).map(lambda seed: np.arange(5, 69) if seed else np.full(64, 5))
    assert sum(caught(faulty, same, dense).inputs[0] != 5) == 3
    assert caught(faulty, same, dense, thin=False).inputs[0].tolist() == list(range(5, 69))


def test_thinning_has_a_budget(monkeypatch):
    monkeypatch.setattr(_thinning, "MOST_CALLS", 50)
    calls = []
    _thinning.thinned((np.arange(10_000),), (np.zeros(10_000, int),), calls.append)
    assert len(calls) == 50


def test_congruent_results_need_a_modulus():
    compare(lambda a: a - 17, same, SMALL, modulo=17, examples=5)
    assert caught(lambda a: a - 17, same, SMALL).index == (0,)
    assert "gave 1, not 0 modulo 17" in str(caught(lambda a: a + 1, same, SMALL, modulo=17))


def test_a_function_may_work_in_place():
    compare(lambda a: np.negative(a, out=a), np.negative, SMALL, examples=5)
    assert caught(lambda a: a.fill(1) or a, same, SMALL).inputs[0].tolist() == [0] * 4


def test_wide_integers_compare_exactly():
    mismatch = caught(lambda x: np.uint64(x + 1), np.int64, st.just(2**62))
    assert (mismatch.index, mismatch.actual) == ((), 2**62 + 1)


def test_bytes_and_tuples():
    mismatch = caught(lambda x: (x, b"abd"), lambda x: (x, b"abc"), integers(0, 9))
    assert mismatch.index == (1, 2)
    assert "not 2 results" in str(caught(same, lambda x: (x, x), integers(0, 9)))


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda a: a[:3], "shape (3,), not (4,)"),
        (lambda a: a[None], "shape (1, 4), not (4,)"),
        (lambda a: a / 1, "must hold integers, not float64"),
        (lambda a: [[0], [0, 0]], "ragged"),
        (lambda a: None, "returned None"),
        (lambda a: a[4], "it raised IndexError"),
    ],
)
def test_results_that_cannot_be_compared(function, cause):
    mismatch = caught(function, same, SMALL)
    assert cause in str(mismatch)
    assert mismatch.index is None
    assert isinstance(mismatch.__cause__, IndexError) == ("raised" in cause)


def test_a_failure_that_does_not_repeat_is_still_reported():
    calls = itertools.count()
    mismatch = caught(lambda a: a + (next(calls) == 3), same, SMALL)
    assert "does not always fail" in mismatch.__notes__[0]


def test_the_models_own_error_is_not_a_mismatch():
    with pytest.raises(ValueError, match="8 coefficients"):
        compare(kernels.ntt, reference.ntt, SMALL, RING)


@pytest.mark.parametrize("options", [{"examples": 0}, {"modulo": 0}])
def test_impossible_options(options):
    with pytest.raises(ValueError, match="positive"):
        compare(same, same, SMALL, **options)


@pytest.mark.native
def test_importing_loads_neither_numpy_nor_hypothesis():
    code = "import sys, pqneon.testing; print({'numpy', 'hypothesis'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
