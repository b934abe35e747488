"""The number-theoretic transform in C."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pqneon._arrays import Int64Array, broadcast_shape, polynomials
from pqneon._backend import AVAILABLE, backend
from pqneon._native import ffi, lib
from pqneon.algebra import Ring
from pqneon.kernels._memory import WORDS, operand, spread


def ntt(a: ArrayLike, ring: Ring) -> Int64Array:
    """The transform of each polynomial on the last axis, in bit-reversed order and in [0, q)."""
    return _transform("ntt", a, ring)


def intt(a: ArrayLike, ring: Ring) -> Int64Array:
    """The polynomial whose `ntt` is `a`."""
    return _transform("intt", a, ring)


def pointwise(a: ArrayLike, b: ArrayLike, ring: Ring) -> Int64Array:
    """The product of two transforms."""
    return _multiply("pointwise", a, b, ring)


def polymul(a: ArrayLike, b: ArrayLike, ring: Ring) -> Int64Array:
    """The product of two polynomials, modulo X^n + 1 and q."""
    return _multiply("polymul", a, b, ring)


def _transform(name: str, a: ArrayLike, ring: Ring) -> Int64Array:
    a = polynomials(a, "a", ring)
    return _run(name, ring, a.shape, *operand(a))


def _multiply(name: str, a: ArrayLike, b: ArrayLike, ring: Ring) -> Int64Array:
    a, b = polynomials(a, "a", ring), polynomials(b, "b", ring)
    shape = broadcast_shape(a, b)
    (a, a_step), (b, b_step) = spread(a, shape, ring.n), spread(b, shape, ring.n)
    return _run(name, ring, shape, *operand(a), a_step, *operand(b), b_step)


def _run(name: str, ring: Ring, shape: tuple[int, ...], *operands: Any) -> Int64Array:
    table, plan = _plan(ring, backend())
    out = np.empty(shape, np.int64)
    if getattr(table, name)(plan, ffi.from_buffer(WORDS, out), out.size // ring.n, *operands):
        raise MemoryError
    return out


@lru_cache(maxsize=64)
def _plan(ring: Ring, backend_name: str) -> tuple[Any, Any]:
    table = lib.pqn_ring_kernels(AVAILABLE[backend_name])
    plan = table.create(ring.q, ring.n, ring.factor_degree, ring.root)
    if not plan:
        raise MemoryError
    return table, ffi.gc(plan, table.release)
