"""Matrices modulo 2**16, as LWE schemes with a power-of-two modulus use them."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pqneon._arrays import integers

__all__ = ["matmul_add", "transpose"]

Words: TypeAlias = NDArray[np.uint16]


def transpose(a: ArrayLike) -> Words:
    """A new array of `a` modulo 2**16, with the last two axes exchanged."""
    return matrices(a, "a").mT.copy()


def matmul_add(a: ArrayLike, s: ArrayLike, e: ArrayLike) -> Words:
    """a @ s + e modulo 2**16, for shapes (..., m, n), (..., n, w) and (..., m, w)."""
    a, s, e = matrices(a, "a"), matrices(s, "s"), matrices(e, "e")
    batch_shape(a, s, e)
    result: Words = a @ s + e  # uint16 wraps
    return result


def matrices(values: ArrayLike, name: str) -> Words:
    """The values modulo 2**16, in any memory order. The C kernels share this check and the next."""
    array = integers(values, name)
    if array.ndim < 2:
        raise ValueError(f"{name} must be a matrix or a batch of them, but has shape {array.shape}")
    if array.dtype == np.int16:
        return array.view(np.uint16)
    return (array % 2**16 if array.dtype.kind == "O" else array).astype(np.uint16, copy=False)


def batch_shape(a: NDArray[Any], s: NDArray[Any], e: NDArray[Any]) -> tuple[int, ...]:
    """The leading axes of a @ s + e."""
    if a.shape[-1] != s.shape[-2]:
        raise ValueError(f"a has {a.shape[-1]} columns, but s has {s.shape[-2]} rows")
    if e.shape[-2:] != (product := (a.shape[-2], s.shape[-1])):
        raise ValueError(f"a @ s has shape {product}, but e has shape {e.shape[-2:]}")
    if a.shape[:-2] == s.shape[:-2] == e.shape[:-2]:
        return a.shape[:-2]
    try:
        return np.broadcast_shapes(a.shape[:-2], s.shape[:-2], e.shape[:-2])
    except ValueError:
        shapes = f"{a.shape} of a, {s.shape} of s and {e.shape} of e"
        raise ValueError(f"the leading axes of the shapes {shapes} do not broadcast") from None
