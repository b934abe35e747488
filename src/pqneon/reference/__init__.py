"""Models of `pqneon.kernels` in plain numpy, with the same names, signatures and errors."""

from pqneon.reference._bigint import bigint_addmul, bigint_mod
from pqneon.reference._gf import gf_ext_mul, gf_inv, gf_mul
from pqneon.reference._hyperball import gaussian_candidate, hyperball
from pqneon.reference._matrix import matmul_add, transpose
from pqneon.reference._modular import barrett_mul, montgomery_mul, montgomery_reduce
from pqneon.reference._ring import intt, ntt, pointwise, polymul

__all__ = [
    "barrett_mul",
    "bigint_addmul",
    "bigint_mod",
    "gaussian_candidate",
    "gf_ext_mul",
    "gf_inv",
    "gf_mul",
    "hyperball",
    "intt",
    "matmul_add",
    "montgomery_mul",
    "montgomery_reduce",
    "ntt",
    "pointwise",
    "polymul",
    "transpose",
]
