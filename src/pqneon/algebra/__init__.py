"""The structures that `pqneon.kernels` and `pqneon.reference` compute in."""

from pqneon.algebra._gf import Extension, Field
from pqneon.algebra._ring import Ring

__all__ = ["Extension", "Field", "Ring"]
