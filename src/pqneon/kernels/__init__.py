"""The C kernels on numpy arrays. `pqneon.reference` models each, and defines its result."""

from pqneon.kernels._bigint import bigint_addmul, bigint_mod
from pqneon.kernels._gf import gf_ext_mul, gf_inv, gf_mul
from pqneon.kernels._matrix import matmul_add, transpose
from pqneon.kernels._modular import barrett_mul, montgomery_mul, montgomery_reduce
from pqneon.kernels._ring import intt, ntt, pointwise, polymul

__all__ = [
    "barrett_mul",
    "bigint_addmul",
    "bigint_mod",
    "gf_ext_mul",
    "gf_inv",
    "gf_mul",
    "intt",
    "matmul_add",
    "montgomery_mul",
    "montgomery_reduce",
    "ntt",
    "pointwise",
    "polymul",
    "transpose",
]
