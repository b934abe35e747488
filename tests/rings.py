"""The rings that the tests run in, and a way to their kernels as the schemes call them."""

import numpy as np
from Crypto.Util.number import isPrime

from pqneon._native import ffi
from pqneon.algebra import Ring
from pqneon.kernels._elements import plan_for
from pqneon.kernels._ring import _plan

ML_DSA, ML_KEM = Ring(8380417, 256), Ring(3329, 256)


def ring_beside_lazy_bound(n, direction):
    """The nearest ring with n q below 2**31 (-1), where sums go unreduced, or above it (+1)."""
    q = 2**31 // n + 1 if direction > 0 else 2**31 // n + 1 - 2 * n
    while not isPrime(q):
        q += direction * 2 * n
    return Ring(q, n)


COMPLETE = [
    *(Ring(q, n) for q, n in [(5, 2), (17, 4), (17, 8), (97, 16), (257, 128), (12289, 2048)]),
    *(Ring(q, n) for q, n in [(64513, 256), (8380417, 32), (8380417, 4096), (40961, 4096)]),
    *(Ring(2147473409, 2**k) for k in range(1, 11)),
    *(ring_beside_lazy_bound(2**k, side) for k in range(2, 12) for side in (-1, 1)),
    Ring(8380417, 256, root=pow(1753, 77, 8380417)),
    ML_DSA,
]
INCOMPLETE = [Ring(5, 4), Ring(41, 8), Ring(17, 16), ML_KEM, Ring(2147473409, 2048)]
RINGS = COMPLETE + INCOMPLETE


def label(ring):
    return f"{ring.q}-{ring.n}-{ring.root}"


def raw(name, ring, backend, *arrays, count=(), in_place=False):
    table, plan, _ = plan_for(_plan, ring, backend)
    word = "int16" if name.endswith("16") else "int32"
    arrays = [array.astype(word) for array in arrays]
    out = arrays[0] if in_place else np.full(ring.n, -1, word)
    getattr(table, name)(plan, *(ffi.from_buffer(f"{word}_t[]", x) for x in [out, *arrays]), *count)
    return out.astype(np.int64)
