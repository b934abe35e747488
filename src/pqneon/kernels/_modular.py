"""Montgomery and Barrett arithmetic in C, with the exact signed results of the vector lanes.

C checks the ranges as it goes, which is far quicker than numpy. The shared checks run only for
input that int64 may not hold, and to word the error.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pqneon._arrays import Int64Array, Modulus, broadcast_shape, integers, lanes, modulus, reducible
from pqneon._backend import AVAILABLE, backend
from pqneon._native import ffi, lib
from pqneon.kernels._memory import WORDS, pointer, spread

_INT64 = np.dtype(np.int64)
_TABLES = {name: lib.pqn_modular_kernels(number) for name, number in AVAILABLE.items()}


def montgomery_reduce(a: ArrayLike, q: Modulus) -> Int64Array:
    """(a - m q) / 2**32, where m = a / q mod 2**32 lies in [-2**31, 2**31). Needs |a| < 2**31 q."""
    q, a = modulus(q), integers(a, "a")
    if _may_exceed_int64(a):
        a = reducible(a, q)
    out = np.empty(a.shape, _INT64)
    kernel = _TABLES[backend()].montgomery_reduce
    if not kernel(q, ffi.from_buffer(WORDS, out), out.size, pointer(a, _INT64)):
        reducible(a, q)
    return out


def montgomery_mul(a: ArrayLike, b: ArrayLike, q: Modulus) -> Int64Array:
    """(a b - m q) / 2**32, where m = a b / q mod 2**32 lies in [-2**31, 2**31).

    Needs signed 32-bit a and b.
    """
    return _multiply(_TABLES[backend()].montgomery_mul, a, b, q)


def barrett_mul(a: ArrayLike, b: ArrayLike, q: Modulus) -> Int64Array:
    """a b - round(a round(2**31 b / q) / 2**31) q, where halves round up as in NEON's sqrdmulh.

    Needs signed 32-bit a and b.
    """
    return _multiply(_TABLES[backend()].barrett_mul, a, b, q)


def _multiply(kernel: Any, a: ArrayLike, b: ArrayLike, q: Modulus) -> Int64Array:
    q, a, b = modulus(q), integers(a, "a"), integers(b, "b")
    out = np.empty(broadcast_shape(a, b), _INT64)
    if _may_exceed_int64(a) or _may_exceed_int64(b) or not out.size:
        a, b = lanes(a, b)
    (x, x_step), (y, y_step) = spread(a, out.shape, 1), spread(b, out.shape, 1)
    operands = pointer(x, _INT64), x_step, pointer(y, _INT64), y_step
    if not kernel(q, ffi.from_buffer(WORDS, out), out.size, *operands):
        lanes(a, b)
    return out


def _may_exceed_int64(array: NDArray[Any]) -> bool:
    return array.dtype.kind != "i"
