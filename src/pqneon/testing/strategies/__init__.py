"""Hypothesis strategies that favour the edges of each range, where arithmetic goes wrong.

They need hypothesis, which `pqneon[test]` installs.
"""

from pqneon.testing.strategies._integers import integer_arrays, integers
from pqneon.testing.strategies._matrix import matmul_operands, matrices
from pqneon.testing.strategies._ring import polynomials, residues

__all__ = ["integer_arrays", "integers", "matmul_operands", "matrices", "polynomials", "residues"]
