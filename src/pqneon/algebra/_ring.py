"""Polynomial rings with a number-theoretic transform."""

from dataclasses import dataclass
from itertools import count
from operator import index
from typing import SupportsIndex

from Crypto.Util.number import isPrime

MAX_N = 2**17


def whole_number(value: SupportsIndex, name: str) -> int:
    try:
        return index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None


def odd_modulus(value: SupportsIndex) -> int:
    q = whole_number(value, "q")
    if not 3 <= q < 2**31 or q % 2 == 0:
        raise ValueError(f"q must be odd, at least 3 and below 2**31, but is {q}")
    return q


@dataclass(frozen=True, init=False)
class Ring:
    """Z_q[X] / (X^n + 1), for a prime q < 2**31 and a power of two n from 2 to 2**17.

    Where 2n divides q - 1, X^n + 1 splits into linear factors and `root` has order 2n. Where only
    n does, as in ML-KEM's `Ring(3329, 256)`, the transform stops a layer early at quadratic
    factors, and `root` has order n. The default is the smallest root of that order.
    """

    q: int
    n: int
    root: int

    def __init__(self, q: SupportsIndex, n: SupportsIndex, root: SupportsIndex | None = None):
        q, n = odd_modulus(q), whole_number(n, "n")
        if not isPrime(q):
            raise ValueError(f"q must be prime, but {q} is not")
        if not 2 <= n <= MAX_N or n.bit_count() != 1:
            raise ValueError(f"n must be a power of two from 2 to {MAX_N}, but is {n}")
        if (q - 1) % max(n, 4):
            raise ValueError(
                f"there is no transform of length {n} modulo {q}: "
                f"{max(n, 4)} does not divide q - 1 = {q - 1}"
            )
        object.__setattr__(self, "q", q)
        object.__setattr__(self, "n", n)
        root = self._smallest_root() if root is None else whole_number(root, "root")
        if not self._is_root(root):
            raise ValueError(f"root must have order {2 * self.factors} modulo {q}, unlike {root}")
        object.__setattr__(self, "root", root % q)

    @property
    def factor_degree(self) -> int:
        """The degree of the factors of X^n + 1 at which the transform stops: 1 or 2."""
        return 2 if (self.q - 1) % (2 * self.n) else 1

    @property
    def factors(self) -> int:
        """How many of them there are."""
        return self.n // self.factor_degree

    def _is_root(self, x: int) -> bool:
        return pow(x, self.factors, self.q) == self.q - 1

    def _smallest_root(self) -> int:
        # Any non-residue has a power that is a root, and the other roots are that one's odd powers.
        cofactor = (self.q - 1) // (2 * self.factors)
        root = next(filter(self._is_root, (pow(x, cofactor, self.q) for x in count(2))))
        smallest, square = root, root * root % self.q
        for _ in range(self.factors):
            root = root * square % self.q
            smallest = min(smallest, root)
        return smallest
