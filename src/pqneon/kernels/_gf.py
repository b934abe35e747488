"""Binary fields and their extensions in C, in constant time.

C checks the ranges as it goes. The model's checks run only for input that C cannot see, and to
word the error.
"""

from collections.abc import Callable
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
    return _run(_TABLES[backend()].mul, field, (), broadcast_shape(a, b), 1, a, b)


def gf_inv(a: ArrayLike, field: Field) -> Int64Array:
    """a ** (2**m - 2): the inverse of each element, and zero for zero."""
    field, a = checked_field(field), integers(a, "a")
    return _run(_TABLES[backend()].invert, field, (), a.shape, 1, a)


def gf_ext_mul(a: ArrayLike, b: ArrayLike, extension: Extension) -> Int64Array:
    """The products in the extension. The last axis holds the t coefficients, lowest first."""
    a, b = coefficients(a, "a", extension), coefficients(b, "b", extension)
    kernel, t = _TABLES[backend()].ext_mul, extension.t
    return _run(kernel, extension.field, (extension.modulus, t), broadcast_shape(a, b), t, a, b)


def _run(
    kernel: Callable[..., bool],
    field: Field,
    settings: tuple[object, ...],
    shape: tuple[int, ...],
    element_size: int,
    *arrays: NDArray[Any],
) -> Int64Array:
    out = np.empty(shape, np.int64)
    operands = []
    for name, array in zip("ab", arrays, strict=False):
        if array.dtype.kind == "O" or not out.size:
            array = elements(array, name, field)
        array, step = spread(array, shape, element_size)
        items, dtype = operand(array)
        operands.append((items, 4 if dtype == lib.PQN_INT32 else 8, step))
    count = out.size // element_size
    if not kernel(field.polynomial, *settings, ffi.from_buffer(WORDS, out), count, *operands):
        for name, array in zip("ab", arrays, strict=False):
            elements(array, name, field)
    return out
