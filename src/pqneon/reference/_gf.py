"""Arithmetic in binary fields and their extensions, by shifts and long division."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pqneon._arrays import Int64Array, broadcast_shape, integers, within
from pqneon.algebra._gf import Extension, Field, checked_extension, checked_field

__all__ = ["gf_ext_mul", "gf_inv", "gf_mul"]


def gf_mul(a: ArrayLike, b: ArrayLike, field: Field) -> Int64Array:
    """The products of elements of the field, which are the integers in [0, 2**m)."""
    field, a, b = checked_field(field), integers(a, "a"), integers(b, "b")
    broadcast_shape(a, b)
    return _product(elements(a, "a", field), elements(b, "b", field), field)


def gf_inv(a: ArrayLike, field: Field) -> Int64Array:
    """a ** (2**m - 2): the inverse of each element, and zero for zero."""
    field = checked_field(field)
    square = elements(integers(a, "a"), "a", field)
    power = np.ones_like(square)
    for _ in range(field.m - 1):
        square = _product(square, square, field)
        power = _product(power, square, field)
    return power


def gf_ext_mul(a: ArrayLike, b: ArrayLike, extension: Extension) -> Int64Array:
    """The products in the extension. The last axis holds the t coefficients, lowest first."""
    a, b = coefficients(a, "a", extension), coefficients(b, "b", extension)
    field, t, shape = extension.field, extension.t, broadcast_shape(a, b)
    a, b = elements(a, "a", field), elements(b, "b", field)
    product = np.zeros((*shape[:-1], 2 * t), np.int64)
    for i in range(t):
        product[..., i : i + t] ^= _product(a[..., i, None], b, field)
    modulus = np.array(extension.modulus)
    for i in reversed(range(t)):
        product[..., i : i + t + 1] ^= _product(product[..., i + t, None], modulus, field)
    return product[..., :t].copy()


def elements(array: NDArray[Any], name: str, field: Field) -> Int64Array:
    return within(array, name, 0, field.order - 1)


def coefficients(values: ArrayLike, name: str, extension: Extension) -> NDArray[Any]:
    """An array of integers whose last axis has the extension's degree."""
    extension, array = checked_extension(extension), integers(values, name)
    if array.shape[-1:] != (extension.t,):
        raise ValueError(
            f"{name} must have {extension.t} coefficients on its last axis, "
            f"but has shape {array.shape}"
        )
    return array


def _product(a: Int64Array, b: Int64Array, field: Field) -> Int64Array:
    product = np.zeros(np.broadcast(a, b).shape, np.int64)
    for bit in reversed(range(field.m)):
        product <<= 1
        product ^= (product >> field.m) * field.polynomial ^ (a >> bit & 1) * b
    return product
