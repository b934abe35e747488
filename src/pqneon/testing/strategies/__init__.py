"""Hypothesis strategies that favour the edges of each range, where arithmetic goes wrong.

They need hypothesis, which `pqneon[test]` installs.
"""

from pqneon.testing.strategies._gf import extension_elements, field_elements
from pqneon.testing.strategies._integers import integer_arrays, integers
from pqneon.testing.strategies._matrix import matmul_operands, matrices
from pqneon.testing.strategies._ring import polynomials, residues

__all__ = [
    "extension_elements",
    "field_elements",
    "integer_arrays",
    "integers",
    "matmul_operands",
    "matrices",
    "polynomials",
    "residues",
]
