"""Matrices modulo 2**16, and shapes around the edges of the kernels' tiles."""

from hypothesis import strategies as st

from pqneon.reference._matrix import Words
from pqneon.testing.strategies._integers import integer_arrays

__all__ = ["matmul_operands", "matrices"]


def _sizes(largest: int) -> st.SearchStrategy[int]:
    if largest < 0:
        raise ValueError(f"the largest size cannot be negative, but is {largest}")
    marks = [odd << power for power in range(largest.bit_length()) for odd in (1, 3)]
    edges = sorted({min(mark + offset, largest) for mark in [1, *marks] for offset in (-1, 0, 1)})
    return st.sampled_from(edges) | st.integers(0, largest)


def _words(rows: int, columns: int) -> st.SearchStrategy[Words]:
    return integer_arrays((rows, columns), 0, 2**16 - 1, "uint16")


def matrices(largest: int = 70) -> st.SearchStrategy[Words]:
    """Matrices of uint16 with up to `largest` rows and columns, often next to a power of two."""
    size = _sizes(largest)
    return st.tuples(size, size).flatmap(lambda shape: _words(*shape))


def matmul_operands(largest: int = 70) -> st.SearchStrategy[tuple[Words, Words, Words]]:
    """Triples (a, s, e) for `matmul_add`, with sizes as in `matrices`."""

    def operands(shape: tuple[int, int, int]) -> st.SearchStrategy[tuple[Words, Words, Words]]:
        m, n, w = shape
        return st.tuples(_words(m, n), _words(n, w), _words(m, w))

    size = _sizes(largest)
    return st.tuples(size, size, size).flatmap(operands)
