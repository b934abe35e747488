"""Multi-word integers in C. The last axis holds the limbs of one number, lowest first.

C checks the ranges as it goes. The shared check runs only for input that C cannot see, and to word
the error.
"""

from math import prod
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pqneon._arrays import Int64Array, Modulus, integers, modulus
from pqneon._backend import AVAILABLE, backend
from pqneon._native import ffi, lib
from pqneon.kernels._memory import contiguous
from pqneon.reference._bigint import batch_shape, in_range, limb_width, numbers

_TABLES = {name: lib.pqn_bigint_kernels(number) for name, number in AVAILABLE.items()}
_WORDS = ffi.typeof("int64_t[]")


def bigint_mod(a: ArrayLike, q: Modulus, *, limb_bits: SupportsIndex = 31) -> Int64Array:
    """Each number modulo an odd q < 2**31, in [0, q). The result lacks the last axis."""
    bits, q = limb_width(limb_bits), modulus(q)
    a = numbers(a, "a")
    out = np.empty(a.shape[:-1], np.int64)
    limbs = _words(a, "a", bits, a.shape)
    if not _TABLES[backend()].mod(
        ffi.from_buffer(_WORDS, out), limbs, out.size, a.shape[-1], q, bits
    ):
        in_range(a, "a", bits)
    return out


def bigint_addmul(
    a: ArrayLike, b: ArrayLike, s: ArrayLike, *, limb_bits: SupportsIndex = 31
) -> Int64Array:
    """a + b s, with one limb more than a and b. `s` has a single limb for each number."""
    bits = limb_width(limb_bits)
    a, b, s = numbers(a, "a"), numbers(b, "b"), integers(s, "s")
    batch, count = batch_shape(a, b, s), a.shape[-1]
    out = np.empty((*batch, count + 1), np.int64)
    shape = (*batch, count)
    words = _words(a, "a", bits, shape), _words(b, "b", bits, shape), _words(s, "s", bits, batch)
    kernel = _TABLES[backend()].addmul
    if not kernel(ffi.from_buffer(_WORDS, out), *words, prod(batch), count, bits) or not out.size:
        for array, name in ((a, "a"), (b, "b"), (s, "s")):
            in_range(array, name, bits)
    return out


def _words(array: NDArray[Any], name: str, bits: int, shape: tuple[int, ...]) -> Any:
    """The array as C takes it. A uint64 of 2**63 or more turns negative, and is refused."""
    if array.dtype.kind == "O":
        array = in_range(array, name, bits)
    if array.shape != shape:
        array = np.broadcast_to(array, shape)
    return ffi.from_buffer(_WORDS, contiguous(array, np.int64))
