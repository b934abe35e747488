"""Multi-word integers. The last axis holds the limbs of one number, lowest first.

The default of 31 bits a limb is that of the official HAWK code.
"""

from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pqneon._arrays import Int64Array, Modulus, integers, modulus, within
from pqneon.algebra._ring import whole_number

__all__ = ["bigint_addmul", "bigint_mod"]


def bigint_mod(a: ArrayLike, q: Modulus, *, limb_bits: SupportsIndex = 31) -> Int64Array:
    """Each number modulo an odd q < 2**31, in [0, q). The result lacks the last axis."""
    bits, q = limb_width(limb_bits), modulus(q)
    a = in_range(numbers(a, "a"), "a", bits)
    rest = np.zeros(a.shape[:-1], np.int64)
    for i in reversed(range(a.shape[-1])):
        rest = (rest * pow(2, bits, q) + a[..., i]) % q
    return np.asarray(rest)


def bigint_addmul(
    a: ArrayLike, b: ArrayLike, s: ArrayLike, *, limb_bits: SupportsIndex = 31
) -> Int64Array:
    """a + b s, with one limb more than a and b. `s` has a single limb for each number."""
    bits = limb_width(limb_bits)
    a, b, s = numbers(a, "a"), numbers(b, "b"), integers(s, "s")
    out = np.empty((*batch_shape(a, b, s), a.shape[-1] + 1), np.int64)
    a, b, s = in_range(a, "a", bits), in_range(b, "b", bits), in_range(s, "s", bits)
    sums = a + b.astype(np.int64 if bits <= 31 else object) * s[..., None]
    carry: Any = 0
    for i in range(a.shape[-1]):
        carry = carry + sums[..., i]
        out[..., i], carry = carry & (2**bits - 1), carry >> bits
    out[..., -1] = carry
    return out


def limb_width(limb_bits: SupportsIndex) -> int:
    """The C kernels share this check and those below."""
    bits = whole_number(limb_bits, "limb_bits")
    if not 1 <= bits <= 62:
        raise ValueError(f"limb_bits must lie in [1, 62], but is {bits}")
    return bits


def numbers(values: ArrayLike, name: str) -> NDArray[Any]:
    array = integers(values, name)
    if not array.ndim:
        raise ValueError(f"{name} must have its limbs on its last axis, but is a single integer")
    return array


def in_range(array: NDArray[Any], name: str, bits: int) -> Int64Array:
    return within(array, name, 0, 2**bits - 1)


def batch_shape(a: NDArray[Any], b: NDArray[Any], s: NDArray[Any]) -> tuple[int, ...]:
    """The leading axes of a + b s."""
    if a.shape[-1] != b.shape[-1]:
        raise ValueError(f"a has {a.shape[-1]} limbs, but b has {b.shape[-1]}")
    if a.shape[:-1] == b.shape[:-1] and s.shape in (a.shape[:-1], ()):
        return a.shape[:-1]
    try:
        return np.broadcast_shapes(a.shape[:-1], b.shape[:-1], s.shape)
    except ValueError:
        shapes = f"{a.shape} of a, {b.shape} of b and {s.shape} of s"
        raise ValueError(f"the batch axes of the shapes {shapes} do not broadcast") from None
