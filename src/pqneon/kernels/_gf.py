"""Binary fields and their extensions in C, in constant time.

C checks the ranges as it goes. The model's checks run only for input that C cannot see, and to
word the error.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pqneon._arrays import Int64Array, broadcast_shape, integers
from pqneon._backend import AVAILABLE, backend
from pqneon._native import ffi, lib
from pqneon.algebra._gf import Extension, Field, checked_field
from pqneon.kernels._memory import WORDS, operand, spread
from pqneon.reference._gf import coefficients, elements

__all__ = ["gf_ext_mul", "gf_inv", "gf_mul"]

_TABLES = {name: lib.pqn_gf_kernels(number) for name, number in AVAILABLE.items()}


def gf_mul(a: ArrayLike, b: ArrayLike, field: Field) -> Int64Array:
    """The products of elements of the field, which are the integers in [0, 2**m)."""
    field, a, b = checked_field(field), integers(a, "a"), integers(b, "b")
    out = np.empty(broadcast_shape(a, b), np.int64)
    operands = _operand(a, "a", field, out) + _operand(b, "b", field, out)
    kernel = _TABLES[backend()].mul
    if not kernel(field.polynomial, ffi.from_buffer(WORDS, out), out.size, *operands):
        elements(a, "a", field)
        elements(b, "b", field)
    return out


def gf_inv(a: ArrayLike, field: Field) -> Int64Array:
    """a ** (2**m - 2): the inverse of each element, and zero for zero."""
    field, a = checked_field(field), integers(a, "a")
    out = np.empty(a.shape, np.int64)
    operands = _operand(a, "a", field, out)
    kernel = _TABLES[backend()].invert
    if not kernel(field.polynomial, ffi.from_buffer(WORDS, out), out.size, *operands):
        elements(a, "a", field)
    return out


def gf_ext_mul(a: ArrayLike, b: ArrayLike, extension: Extension) -> Int64Array:
    """The products in the extension. The last axis holds the t coefficients, lowest first."""
    a, b = coefficients(a, "a", extension), coefficients(b, "b", extension)
    field, t, modulus = extension.field, extension.t, extension._packed_modulus
    out = np.empty(broadcast_shape(a, b), np.int64)
    operands = _operand(a, "a", field, out, t) + _operand(b, "b", field, out, t)
    kernel, words = _TABLES[backend()].ext_mul, ffi.from_buffer(WORDS, out)
    if not kernel(field.polynomial, modulus, t, words, out.size // t, *operands):
        elements(a, "a", field)
        elements(b, "b", field)
    return out


def _operand(
    array: NDArray[Any], name: str, field: Field, out: Int64Array, element_size: int = 1
) -> tuple[Any, int, int]:
    """The pointer, the size of an integer, and the step."""
    if array.dtype.kind == "O" or not out.size:
        array = elements(array, name, field)
    array, step = spread(array, out.shape, element_size)
    pointer, dtype = operand(array)
    return pointer, 4 if dtype == lib.PQN_INT32 else 8, step
