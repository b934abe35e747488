"""Multiplication modulo an odd q < 2**31 without division, as a signed 32-bit lane does it.

The results are not canonical: they are the very numbers that the lanes hold.
"""

import numpy as np
from numpy.typing import ArrayLike

from pqneon._arrays import Int64Array, Modulus, broadcast_shape, integers, lane, modulus, reducible


def montgomery_reduce(a: ArrayLike, q: Modulus) -> Int64Array:
    """(a - m q) / 2**32, where m = a / q mod 2**32 lies in [-2**31, 2**31).

    Needs |a| < 2**31 q. The result is a / 2**32 modulo q, and lies in (-q, q).
    """
    q = modulus(q)
    return _montgomery(reducible(integers(a, "a"), "a", q), q)


def montgomery_mul(a: ArrayLike, b: ArrayLike, q: Modulus) -> Int64Array:
    """(a b - m q) / 2**32, where m = a b / q mod 2**32 lies in [-2**31, 2**31).

    Needs signed 32-bit a and b. The result is a b / 2**32 modulo q, and at most
    |a b| / 2**32 + q / 2 in size.
    """
    q = modulus(q)
    a, b = _factors(a, b)
    return _montgomery(a * b, q)


def barrett_mul(a: ArrayLike, b: ArrayLike, q: Modulus) -> Int64Array:
    """a b - round(a round(2**31 b / q) / 2**31) q, where halves round up as in NEON's sqrdmulh.

    Needs signed 32-bit a and b. The result is a b modulo q, and at most
    q (1/2 + |a| / 2**32) in size.
    """
    q = modulus(q)
    a, b = _factors(a, b)
    b = b % q  # this leaves the result as it is, and keeps the products within int64
    quotient = ((b << 31) + q // 2) // q
    return np.asarray(a * b - ((a * quotient + 2**30) >> 31) * q)


def _factors(a: ArrayLike, b: ArrayLike) -> tuple[Int64Array, Int64Array]:
    a, b = integers(a, "a"), integers(b, "b")
    broadcast_shape(a, b)
    return lane(a, "a"), lane(b, "b")


def _montgomery(a: Int64Array, q: int) -> Int64Array:
    m = _low_half(_low_half(a) * pow(q, -1, 2**32))
    return np.asarray((a - m * q) >> 32)


def _low_half(a: Int64Array) -> Int64Array:
    return a.astype(np.int32).astype(np.int64)
