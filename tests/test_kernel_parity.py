"""Whatever is put in place of one argument, every kernel and its model end the same way."""

import inspect

import numpy as np
import pytest

from pqneon import kernels, reference
from pqneon.algebra import Extension, Field, Ring

RING, FIELD = Ring(97, 16), Field(4)
EXTENSION = Extension(FIELD, 16, {16: 1, 3: 1, 0: 2})
A = np.arange(256).reshape(16, 16) % 13

CALLS = {
    **dict.fromkeys(["ntt", "intt", "montgomery_reduce"], (A, RING)),
    **dict.fromkeys(["pointwise", "polymul", "montgomery_mul", "barrett_mul"], (A, A, RING)),
    "gf_mul": (A, A, FIELD),
    "gf_inv": (A, FIELD),
    "gf_ext_mul": (A, A, EXTENSION),
    "transpose": (A,),
    "matmul_add": (A, A, A),
    "bigint_mod": (A, 97),
    "bigint_addmul": (A, A, A[0]),
}
NOT_INTEGERS = [A / 2, A > 3, 1.5, "text", None, [[1.0] * 16] * 16]
RAGGED = [[1] * 16, [1] * 15]
UNALIGNED = np.frombuffer(b"\0" + A.tobytes(), A.dtype, offset=1).reshape(A.shape)
OTHERS = [
    *([], A[:0], A[:, :0], A[None][:0], A[0], A[:3, :5], A.T, 3, 98),
    *(-A, A << 31, A << 59, A.astype(object) << 70, ~A.astype(np.uint64), A.astype(">i2")),
    *(A[:1], A[None, None, 0], A[:1, :1], A.astype("i4"), A.astype("q"), A.astype("M8[s]")),
    *(np.int64(3), np.array(3), memoryview(A), UNALIGNED),
    *(RING, FIELD, EXTENSION),
]


def outcome(function, arguments):
    try:
        result = function(*arguments)
    except (TypeError, ValueError) as error:
        return type(error), str(error)
    return type(result), result.dtype, result.shape, result.tolist()


def test_every_kernel_is_here_with_its_models_signature():
    assert sorted(CALLS) == kernels.__all__
    for name in CALLS:
        ours, models = (inspect.signature(getattr(side, name)) for side in (kernels, reference))
        assert ours.parameters == models.parameters


@pytest.mark.parametrize("name", CALLS)
def test_the_same_result_or_the_same_error(backend, name):
    usual = CALLS[name]
    for place, original in enumerate(usual):
        for value in [*NOT_INTEGERS, RAGGED, *OTHERS]:
            arguments = *usual[:place], value, *usual[place + 1 :]
            ours = outcome(getattr(kernels, name), arguments)
            assert ours == outcome(getattr(reference, name), arguments), (place, value)
            if any(value is bad for bad in NOT_INTEGERS):
                assert ours[0] is TypeError
            if value is RAGGED and isinstance(original, np.ndarray):
                assert ours[0] is ValueError
                assert "ragged" in ours[1]


@pytest.mark.parametrize("name", CALLS)
def test_an_empty_batch_gives_an_empty_result(backend, name):
    arguments = [x[None][:0] if isinstance(x, np.ndarray) else x for x in CALLS[name]]
    assert [len(getattr(side, name)(*arguments)) for side in (kernels, reference)] == [0, 0]


def test_a_modulus_that_changes_in_place_is_read_again():
    q = np.array(97)
    kernels.montgomery_reduce(A, q)
    q += 2
    assert np.array_equal(kernels.montgomery_reduce(A, q), reference.montgomery_reduce(A, 99))


def test_a_plan_in_use_outlives_the_cache():
    expected = kernels.ntt(A, RING)
    for q in range(3, 303, 2):
        kernels.montgomery_reduce(A, q)
    assert np.array_equal(kernels.ntt(A, RING), expected)
