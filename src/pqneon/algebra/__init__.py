"""The structures that `pqneon.kernels` and `pqneon.reference` compute in."""

from pqneon.algebra._ring import Ring

__all__ = ["Ring"]
