"""Montgomery and Barrett arithmetic in C, with the exact signed results of the vector lanes.

C checks the ranges as it goes, which is far quicker than numpy. The shared checks run only for
input that C cannot see, and to word the error.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pqneon._arrays import Int64Array, Modulus, broadcast_shape, integers, lanes, modulus, reducible
from pqneon._backend import AVAILABLE, backend
from pqneon._native import ffi, lib
from pqneon.kernels._memory import WORDS, operand, spread

_TABLES = {name: lib.pqn_modular_kernels(number) for name, number in AVAILABLE.items()}


def montgomery_reduce(a: ArrayLike, q: Modulus) -> Int64Array:
    """(a - m q) / 2**32, where m = a / q mod 2**32 lies in [-2**31, 2**31). Needs |a| < 2**31 q."""
    q, a = modulus(q), integers(a, "a")
    if a.dtype.kind == "O":
        a = reducible(a, q)
    out = np.empty(a.shape, np.int64)
    kernel = _TABLES[backend()].montgomery_reduce
    if not kernel(q, ffi.from_buffer(WORDS, out), out.size, *operand(a)):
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
    out = np.empty(broadcast_shape(a, b), np.int64)
    if "O" in (a.dtype.kind, b.dtype.kind) or not out.size:
        a, b = lanes(a, b)
    (x, x_step), (y, y_step) = spread(a, out.shape, 1), spread(b, out.shape, 1)
    if not kernel(
        q, ffi.from_buffer(WORDS, out), out.size, *operand(x), x_step, *operand(y), y_step
    ):
        lanes(a, b)
    return out
