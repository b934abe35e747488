"""Montgomery and Barrett arithmetic in C, with the exact signed results of the vector lanes."""

from typing import Any

from numpy.typing import ArrayLike

from pqneon._arrays import Int64Array, Modulus, lane, modulus, reducible
from pqneon._native import ffi, lib
from pqneon.algebra import Ring
from pqneon.kernels._elements import Family, Plan, any_shape, kernel


def montgomery_reduce(a: ArrayLike, q: Modulus) -> Int64Array:
    """(a - m q) / 2**32, where m = a / q mod 2**32 lies in [-2**31, 2**31). Needs |a| < 2**31 q."""
    return _reduce(q, a, a)


def montgomery_mul(a: ArrayLike, b: ArrayLike, q: Modulus) -> Int64Array:
    """(a b - m q) / 2**32, where m = a b / q mod 2**32 lies in [-2**31, 2**31).

    Needs signed 32-bit a and b.
    """
    return _montgomery(q, a, b)


def barrett_mul(a: ArrayLike, b: ArrayLike, q: Modulus) -> Int64Array:
    """a b - round(a round(2**31 b / q) / 2**31) q, where halves round up as in NEON's sqrdmulh.

    Needs signed 32-bit a and b.
    """
    return _barrett(q, a, b)


def _checked(q: Any) -> Ring | int:
    """A ring stays one, so that the kernel knows it again."""
    return q if isinstance(q, Ring) else modulus(q)


def _plan(q: Ring | int, backend: int) -> Plan:
    return Plan(lib.pqn_modular_kernels(backend), ffi.new("int32_t *", modulus(q)))


_FACTORS = Family(
    _checked,
    _plan,
    array=any_shape,
    in_range=lambda array, name, _: lane(array, name),
)
_PRODUCTS = _FACTORS._replace(in_range=lambda array, name, q: reducible(array, name, modulus(q)))
_reduce = kernel(_PRODUCTS, "montgomery_reduce")
_montgomery, _barrett = kernel(_FACTORS, "montgomery_mul"), kernel(_FACTORS, "barrett_mul")
