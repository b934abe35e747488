"""Binary fields: the models against the definitions, and the kernels against the models."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pqneon import kernels, reference
from pqneon._backend import AVAILABLE
from pqneon._native import ffi
from pqneon.algebra import Extension, Field
from pqneon.kernels._gf import _extension_plan
from pqneon.testing.strategies import extension_elements, field_elements

SMALL, LARGE = Field(12), Field(13)
# Those with dense polynomials take Barrett's reduction, even at the sizes that have their own.
FIELDS = [SMALL, LARGE, Field(12, 0x1FFF), Field(13, 0x3FFD), Field(2), Field(16, 0x1FFED)]
MCELIECE = [Extension(SMALL, 64), *(Extension(LARGE, t) for t in (96, 119, 128))]
OTHERS = [
    Extension(Field(2), 2, [2, 1, 1]),
    Extension(Field(8), 5, {5: 1}),
    Extension(SMALL, 34, {34: 1, 17: 9, 0: 4095}),
    Extension(LARGE, 35, {35: 1, 34: 1, 0: 1}),
    Extension(Field(11), 31, [*range(2017, 2048), 1]),
    Extension(Field(16), 256, {256: 1, 128: 65535, 0: 3}),
]
NATIVE = pytest.mark.native
both = pytest.mark.parametrize("module", [kernels, reference], ids=["kernels", "reference"])


def by_degree(extension):
    return f"{extension.field.m}x{extension.t}"


def assert_same(result, expected):
    assert (result.dtype, result.shape) == (np.int64, np.shape(expected))
    assert np.array_equal(result, expected)


def test_default_polynomials():
    assert SMALL.polynomial == 2**12 + 2**3 + 1
    assert LARGE.polynomial == 2**13 + 2**4 + 2**3 + 2 + 1
    assert Field(8).polynomial == 0x11B
    assert eval(repr(MCELIECE[0])) == MCELIECE[0]


def test_the_irreducible_polynomials_of_degree_8_number_30():
    def accepted(polynomial):
        try:
            return bool(Field(8, polynomial))
        except ValueError:
            return False

    assert sum(map(accepted, range(256, 512))) == 30


def test_the_model_on_examples_of_fips_197():
    assert reference.gf_mul(0x57, [0x83, 0x13], Field(8)).tolist() == [0xC1, 0xFE]
    mix_columns = Extension(Field(8), 4, {4: 1, 0: 1})
    assert reference.gf_ext_mul([2, 1, 1, 3], [14, 9, 13, 11], mix_columns).tolist() == [1, 0, 0, 0]


@NATIVE
@pytest.mark.parametrize("extension", MCELIECE, ids=by_degree)
def test_default_extensions_obey_fermat(extension):
    element = y = np.eye(extension.t, dtype=int)[1]
    for _ in range(extension.field.m * extension.t):
        element = kernels.gf_ext_mul(element, element, extension)
    assert_same(element, y)


@pytest.mark.parametrize("field", FIELDS, ids=repr)
@settings(max_examples=10)
@given(data=st.data(), size=st.sampled_from([1, 7, 16, 33, 255, 257, 600]))
def test_products_and_inverses_match_the_model(backend, field, data, size):
    a, b = (data.draw(field_elements(field, size)) for _ in "ab")
    assert_same(kernels.gf_mul(a, b, field), reference.gf_mul(a, b, field))
    assert_same(kernels.gf_inv(a, field), reference.gf_inv(a, field))


@pytest.mark.parametrize("m", [*range(2, 15), *(pytest.param(m, marks=NATIVE) for m in (15, 16))])
def test_every_element_meets_its_inverse(backend, m):
    field = Field(m)
    a = np.arange(field.order)
    inverses = kernels.gf_inv(a, field)
    assert inverses[0] == 0
    assert_same(reference.gf_mul(a, inverses, field), a != 0)


@pytest.mark.parametrize("extension", MCELIECE + OTHERS, ids=by_degree)
@settings(max_examples=4)
@given(data=st.data())
def test_extension_products_match_the_model(backend, extension, data):
    dense = np.random.default_rng(1).integers(0, extension.field.order, (2, 1, extension.t))
    a, b = (np.vstack([data.draw(extension_elements(extension, (2,))), row]) for row in dense)
    assert_same(kernels.gf_ext_mul(a, b, extension), reference.gf_ext_mul(a, b, extension))


@pytest.mark.parametrize("extension", MCELIECE + OTHERS, ids=by_degree)
def test_the_path_for_cores_without_the_crypto_extension(backend, extension):
    field, t = extension.field, extension.t
    out, a, b = arrays = np.random.default_rng(3).integers(0, field.order, (3, t), np.uint16)
    pointers = [ffi.from_buffer("uint16_t[]", array) for array in arrays]
    table, plan, _ = _extension_plan(extension, AVAILABLE[backend])
    table.ext_mul_by_tables(plan, *pointers)
    assert np.array_equal(out, reference.gf_ext_mul(a, b, extension))


def test_every_small_degree(backend):
    rng = np.random.default_rng(2)
    for t in range(2, 36):
        extension = Extension(LARGE, t, {t: 1, t // 2: 5, 0: 1})
        a, b = rng.integers(0, LARGE.order, (2, t))
        assert_same(kernels.gf_ext_mul(a, b, extension), reference.gf_ext_mul(a, b, extension))


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2", ">u2", "i4", "u4", "i8", "u8", object])
def test_any_integer_type_and_layout(backend, dtype):
    a = np.arange(120).reshape(3, 40)
    for b in (a[::-1], a[0], a[:, :1], a[1, 2, ...], np.empty((0, 1, 1), int)):
        expected = reference.gf_mul(a, b, SMALL)
        assert_same(kernels.gf_mul(a.astype(dtype), b.astype(dtype), SMALL), expected)
        assert_same(kernels.gf_mul(b, np.asfortranarray(a, dtype), SMALL), expected)


def test_extension_operands_broadcast(backend):
    extension, a = OTHERS[1], np.arange(30).reshape(3, 2, 5)
    for b in (a[0, 0], a[0], a[:, :1], a[:0, :, None, None]):
        assert_same(kernels.gf_ext_mul(b, a, extension), reference.gf_ext_mul(a, b, extension))


@both
@pytest.mark.parametrize("value", [-1, 4096, 2**16, 2**32, -(2**63), 2**64 - 1, 2**70])
def test_values_outside_the_field(backend, module, value):
    good, bad = [1] * 64, [1] * 63 + [value]
    for name, call in (
        ("a", lambda: module.gf_mul(bad, 1, SMALL)),
        ("b", lambda: module.gf_mul(good, value, SMALL)),
        ("b", lambda: module.gf_mul([], value, SMALL)),
        ("a", lambda: module.gf_inv(good * 9 + bad, SMALL)),
        ("b", lambda: module.gf_ext_mul(good, [good, bad], MCELIECE[0])),
    ):
        with pytest.raises(ValueError, match=rf"{name} is out of range.*\[0, 4095\]"):
            call()


@both
def test_bad_arguments(module):
    with pytest.raises(TypeError, match="field must be a Field, not int"):
        module.gf_mul(1, 1, 12)
    with pytest.raises(TypeError, match="extension must be an Extension, not Field"):
        module.gf_ext_mul([1], [1], SMALL)
    with pytest.raises(TypeError, match="must hold integers"):
        module.gf_inv([1.0], SMALL)
    with pytest.raises(ValueError, match="do not broadcast"):
        module.gf_mul([1, 2], [1, 2, 3], SMALL)
    with pytest.raises(ValueError, match="b must have 64 coefficients"):
        module.gf_ext_mul([1] * 64, [1] * 63, MCELIECE[0])


@pytest.mark.parametrize(
    ("kind", "arguments", "complaint"),
    [
        (Field, (1,), "from 2 to 16"),
        (Field, (17,), "from 2 to 16"),
        (Field, (12, 0x009), "degree 12"),
        (Field, (4, 0b10101), "irreducible"),
        (Extension, (SMALL, 257, {257: 1}), "from 2 to 256"),
        (Extension, (SMALL, 128), "needs a modulus"),
        (Extension, (Field(12, 0x1FFF), 64), "needs a modulus"),
        (Extension, (SMALL, 2, [1, 1]), "3 coefficients"),
        (Extension, (SMALL, 2, [1, 1, 2]), "the last is 1"),
        (Extension, (SMALL, 2, {3: 1, 2: 1}), "exponents"),
        (Extension, (SMALL, 2, [4096, 1, 1]), r"\[0, 4095\]"),
    ],
)
def test_bad_structures(kind, arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        kind(*arguments)
