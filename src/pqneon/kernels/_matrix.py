"""Matrices modulo 2**16 in C."""

from math import prod
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pqneon._backend import AVAILABLE, backend
from pqneon._errors import exception
from pqneon._native import ffi, lib
from pqneon.kernels._memory import contiguous, spread
from pqneon.reference._matrix import Words, batch_shape, matrices

_TABLES = {name: lib.pqn_matrix_kernels(number) for name, number in AVAILABLE.items()}
_WORDS = ffi.typeof("uint16_t[]")


def transpose(a: ArrayLike) -> Words:
    """A new array of `a` modulo 2**16, with the last two axes exchanged."""
    a = matrices(a, "a")
    if a.mT.flags.c_contiguous:
        return a.mT.copy()
    *batch, rows, columns = a.shape
    out = np.empty((*batch, columns, rows), np.uint16)
    _TABLES[backend()].transpose(_pointer(out), prod(batch), _pointer(a), rows, columns)
    return out


def matmul_add(a: ArrayLike, s: ArrayLike, e: ArrayLike) -> Words:
    """a @ s + e modulo 2**16, for shapes (..., m, n), (..., n, w) and (..., m, w)."""
    a, s, e = matrices(a, "a"), matrices(s, "s"), matrices(e, "e")
    batch, m, (n, w) = batch_shape(a, s, e), a.shape[-2], s.shape[-2:]
    out = np.empty((*batch, m, w), np.uint16)
    if not out.size:
        return out
    operands: list[Any] = []
    for array in (a, s, e):
        shape = array.shape[-2:]
        whole, step = spread(array, batch + shape, prod(shape))
        operands += _pointer(whole), step
    if error := _TABLES[backend()].multiply_add(_pointer(out), prod(batch), *operands, m, n, w):
        raise exception(error)
    return out


def _pointer(array: Words) -> Any:
    """The array as C takes it. Fortran's order is undone in C, which is far quicker than numpy."""
    if not array.flags.c_contiguous and array.mT.flags.c_contiguous:
        array = transpose(array.mT)
    return ffi.from_buffer(_WORDS, contiguous(array, np.uint16))
