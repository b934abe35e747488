"""Residues and polynomials."""

from hypothesis import strategies as st

from pqneon._arrays import Int64Array, Modulus, modulus
from pqneon.algebra import Ring
from pqneon.testing.strategies._integers import integer_arrays, integers


def residues(q: Modulus, *, signed: bool = False) -> st.SearchStrategy[int]:
    """Integers in [0, q), or in (-q, q) if `signed`."""
    return integers(*_range(modulus(q), signed))


def polynomials(
    ring: Ring, batch: tuple[int, ...] = (), *, signed: bool = False
) -> st.SearchStrategy[Int64Array]:
    """Arrays of shape (*batch, n) with coefficients in [0, q), or in (-q, q) if `signed`."""
    return integer_arrays((*batch, ring.n), *_range(ring.q, signed))


def _range(q: int, signed: bool) -> tuple[int, int]:
    return 1 - q if signed else 0, q - 1
