"""The number-theoretic transform in C."""

from numpy.typing import ArrayLike

from pqneon._arrays import Int64Array, checked_ring, polynomials
from pqneon._native import lib
from pqneon.algebra import Ring
from pqneon.kernels._elements import Family, Plan, kernel, owned


def ntt(a: ArrayLike, ring: Ring) -> Int64Array:
    """The transform of each polynomial on the last axis, in bit-reversed order and in [0, q)."""
    return _ntt(ring, a, a)


def intt(a: ArrayLike, ring: Ring) -> Int64Array:
    """The polynomial whose `ntt` is `a`."""
    return _intt(ring, a, a)


def pointwise(a: ArrayLike, b: ArrayLike, ring: Ring) -> Int64Array:
    """The product of two transforms."""
    return _pointwise(ring, a, b)


def polymul(a: ArrayLike, b: ArrayLike, ring: Ring) -> Int64Array:
    """The product of two polynomials, modulo X^n + 1 and q."""
    return _polymul(ring, a, b)


def _plan(ring: Ring, backend: int) -> Plan:
    table = lib.pqn_ring_kernels(backend)
    pointer = table.create(ring.q, ring.n, ring.factor_degree, ring.root)
    return Plan(table, owned(pointer, table.release), ring.n)


_RINGS = Family(checked_ring, _plan, polynomials, in_range=lambda array, *_: array)
_ntt, _intt = kernel(_RINGS, "ntt"), kernel(_RINGS, "intt")
_pointwise, _polymul = kernel(_RINGS, "pointwise"), kernel(_RINGS, "polymul")
