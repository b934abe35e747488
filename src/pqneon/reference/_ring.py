"""The number-theoretic transform.

A polynomial modulo X^2m - z^2 is known by its remainders modulo X^m - z and X^m + z. With `low`
and `high` for its halves they are low + z high and low - z high: one layer of butterflies. The
transform starts from X^n + 1 and splits every factor in this way until no square root is left.

All values lie in [0, q) and q < 2**31, so the sum of two products fits int64.
"""

import numpy as np
from numpy.typing import ArrayLike

from pqneon._arrays import Int64Array, broadcast_shape, polynomials
from pqneon.algebra import Ring


def ntt(a: ArrayLike, ring: Ring) -> Int64Array:
    """The remainders of `a` modulo each X^d - root^(2 bitreverse(i) + 1), for d = factor_degree.

    Where d is 1 these are the values of `a` at those points.
    """
    a = _canonical(a, "a", ring)
    for z in _twiddles(ring, ring.root):
        low, high = _halves(a, blocks=len(z))
        a = _join(low + z * high, low - z * high) % ring.q
    return a


def intt(a: ArrayLike, ring: Ring) -> Int64Array:
    """The polynomial whose `ntt` is `a`."""
    a, q = _canonical(a, "a", ring), ring.q
    for z_inverse in reversed(_twiddles(ring, pow(ring.root, -1, q))):
        plus, minus = _halves(a, blocks=len(z_inverse))
        a = _join(plus + minus, (plus - minus) * z_inverse) % q  # twice low, and twice high
    return a * pow(ring.factors, -1, q) % q


def pointwise(a: ArrayLike, b: ArrayLike, ring: Ring) -> Int64Array:
    """The product of two transforms: that of each pair of remainders, modulo their factor."""
    a, b, q = _canonical(a, "a", ring), _canonical(b, "b", ring), ring.q
    broadcast_shape(a, b)
    if ring.factor_degree == 1:
        return a * b % q
    z = _twiddles(ring, ring.root)[-1]
    x_squared = np.hstack([z, q - z]).reshape(-1, 1)  # the last layer left X^2 - z and X^2 + z
    (a0, a1), (b0, b1) = _halves(a, ring.factors), _halves(b, ring.factors)
    return _join(a0 * b0 + a1 * b1 % q * x_squared, a0 * b1 + a1 * b0) % q


def polymul(a: ArrayLike, b: ArrayLike, ring: Ring) -> Int64Array:
    """The product of two polynomials, modulo X^n + 1 and q."""
    a, b = _canonical(a, "a", ring), _canonical(b, "b", ring)
    return intt(pointwise(ntt(a, ring), ntt(b, ring), ring), ring)


def _twiddles(ring: Ring, root: int) -> list[Int64Array]:
    """For each layer, a column with the z of each block.

    Laid end to end they are root^bitreverse(k) for k = 1, 2, 3 and so on.
    """
    powers, layers = np.array([[1]]), []
    while len(powers) < ring.factors:
        layers.append(powers * pow(root, ring.factors // (2 * len(powers)), ring.q) % ring.q)
        powers = np.vstack([powers, layers[-1]])
    return layers


def _halves(a: Int64Array, blocks: int) -> tuple[Int64Array, Int64Array]:
    """Cut each polynomial into blocks, one to a row, and each block in two."""
    cut = a.reshape(*a.shape[:-1], blocks, 2, a.shape[-1] // (2 * blocks))
    return cut[..., 0, :], cut[..., 1, :]


def _join(first: Int64Array, second: Int64Array) -> Int64Array:
    """The inverse of `_halves`."""
    *batch, blocks, half = first.shape
    return np.concatenate([first, second], axis=-1).reshape(*batch, blocks * 2 * half)


def _canonical(values: ArrayLike, name: str, ring: Ring) -> Int64Array:
    array = polynomials(values, name, ring)
    widest = np.uint64 if array.dtype.kind == "u" else np.int64
    return (array.astype(widest) % ring.q).astype(np.int64)
