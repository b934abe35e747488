"""The matrix kernels against their model, and the model against Python's integers."""

import itertools

import numpy as np
import pytest
from hypothesis import given

from pqneon import kernels, reference
from pqneon.testing.strategies import matmul_operands, matrices

both = pytest.mark.parametrize("module", [kernels, reference], ids=["kernels", "reference"])


def words(*shape):
    return np.random.default_rng(shape).integers(2**16, size=shape, dtype=np.uint16)


def assert_same(found, expected):
    np.testing.assert_array_equal(found, expected, strict=True)


def check_product(a, s, e):
    assert_same(kernels.matmul_add(a, s, e), reference.matmul_add(a, s, e))


@given(matmul_operands(9))
def test_the_model_is_the_product_of_integers(operands):
    a, s, e = (matrix.astype(object) for matrix in operands)
    assert_same(reference.matmul_add(*operands), ((a @ s + e) % 2**16).astype(np.uint16))


@given(matmul_operands())
def test_products(backend, operands):
    check_product(*operands)


@given(matrices(130))
def test_transposes(backend, a):
    assert_same(kernels.transpose(a), a.T)
    assert_same(reference.transpose(a), a.T)


def test_every_edge_of_a_tile(backend):
    lengths = (1, 4, 5, 8, 9, 16, 17, 31, 32, 33, 65)
    widths = (1, 3, 4, 5, 7, 8, 9, 16, 17, 33, 65)
    for m, n, w in itertools.product((1, 2, 3, 4, 5, 16, 17), lengths, widths):
        check_product(words(m, n), words(n, w), words(m, w))


def test_every_edge_of_a_transposed_block(backend):
    for shape in itertools.product((1, 7, 8, 9, 15, 16, 17, 31, 32, 33, 47, 65), repeat=2):
        assert_same(kernels.transpose(words(*shape)), words(*shape).T)


@pytest.mark.parametrize(
    "shape",
    [
        *((17, n, 5) for n in (1023, 1024, 1025, 2049)),
        *((3, 1024, w) for w in (255, 256, 257)),
        *((3, 33, w) for w in (1023, 1024, 1025)),
        (18, 1100, 521),
    ],
    ids=str,
)
def test_every_edge_of_a_cache_block(backend, shape):
    m, n, w = shape
    check_product(words(m, n), words(n, w), words(m, w))


def ternary(*shape):
    return (words(*shape) % 3).astype(np.int8) - 1


def test_every_edge_of_the_ternary_kernel(backend):
    shapes = itertools.product((16, 17, 21), (31, 32, 33, 40, 41, 49), (63, 64, 65, 79, 80, 97))
    long = [(17, n, 64) for n in (639, 640, 641, 1024, 1025)]
    for m, n, w in (*shapes, *long, (16, 33, 1025), (16, 1000, 300)):
        check_product(words(m, n), ternary(n, w), words(m, w))


@pytest.mark.parametrize("place", [(0, 0), (16, 33), (-1, -1)], ids=str)
def test_one_entry_keeps_a_matrix_from_being_ternary(backend, place):
    s = ternary(33, 65).astype(np.int16)
    for s[place] in (2, -2, 255, 256, -32768):
        check_product(words(16, 33), s, words(16, 65))


@pytest.mark.native
@pytest.mark.parametrize("secret", [words, ternary])
@pytest.mark.parametrize("n", [536, 663])
def test_lizards_shapes(backend, n, secret):
    a, s, e = words(1024, n), secret(n, 256), words(1024, 256)
    exact = (a.astype(float) @ s.astype(float)).astype(np.int64)  # below 2**53
    assert_same(kernels.matmul_add(a, s, e), exact.astype(np.uint16) + e)


def unaligned(array):
    return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


LAYOUTS = {
    "fortran": np.asfortranarray,
    "strided": lambda array: array.repeat(2, 0).repeat(3, 1)[::2, ::3],
    "reversed": lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    "unaligned": unaligned,
    "big-endian": lambda array: array.astype(">u2"),
    "signed": lambda array: array.astype(np.int16),
    "wide": lambda array: array.astype(np.int64) - 2**40,
    "huge": lambda array: array.astype(object) - 2**80,
    "lists": np.ndarray.tolist,
}


@both
@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_and_integer_type(module, layout):
    a, s, e = words(19, 35), words(35, 18), words(19, 18)
    assert_same(module.matmul_add(*map(LAYOUTS[layout], (a, s, e))), a @ s + e)
    assert_same(module.transpose(LAYOUTS[layout](a)), a.T)


@both
def test_a_signed_byte_keeps_its_sign(module):
    assert module.matmul_add([[3, 5]], np.array([[1], [-1]], np.int8), [[0]]).tolist() == [[65534]]


@both
def test_results_are_new_arrays(module):
    e = np.asfortranarray(words(3, 4))
    for result in module.transpose(e), module.matmul_add(words(3, 0), words(0, 4), e):
        assert not np.shares_memory(result, e)


def test_batches_broadcast(backend):
    for x, y, z in itertools.product([(), (1,), (3,), (2, 1), (2, 3), (0, 1, 1)], repeat=3):
        check_product(words(*x, 5, 9), words(*y, 9, 6), words(*z, 5, 6))
    assert_same(kernels.transpose(words(2, 3, 17, 9)), words(2, 3, 17, 9).mT)


@both
@pytest.mark.parametrize(
    ("shapes", "complaint"),
    [
        ([(2, 3), (4, 5), (2, 5)], "a has 3 columns, but s has 4 rows"),
        ([(2, 3), (3, 5), (1, 5)], r"shape \(2, 5\), but e has shape \(1, 5\)"),
        ([(2, 3), (3,), (2, 1)], r"s must be a matrix .* shape \(3,\)"),
        ([(2, 1, 1), (3, 1, 1), (1, 1)], "do not broadcast"),
    ],
)
def test_mismatched_shapes(module, shapes, complaint):
    with pytest.raises(ValueError, match=complaint):
        module.matmul_add(*(words(*shape) for shape in shapes))


@both
def test_only_integer_matrices(module):
    with pytest.raises(TypeError, match="e must hold integers"):
        module.matmul_add([[1]], [[1]], np.ones((1, 1)))
    with pytest.raises(ValueError, match="a must be a matrix"):
        module.transpose([1, 2])
