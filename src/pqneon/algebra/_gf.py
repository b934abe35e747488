"""Binary fields and their extensions."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import SupportsIndex

from pqneon.algebra._ring import whole_number

__all__ = ["Extension", "Field"]

MAX_M = 16
MAX_T = 256

# Classic McEliece's F(y), by the field's polynomial and the degree. 2 is the element z.
_MCELIECE_MODULI = {
    (0x1009, 64): {64: 1, 3: 1, 1: 1, 0: 2},
    (0x201B, 96): {96: 1, 10: 1, 9: 1, 6: 1, 0: 1},
    (0x201B, 119): {119: 1, 8: 1, 0: 1},
    (0x201B, 128): {128: 1, 7: 1, 2: 1, 1: 1, 0: 1},
}


@dataclass(frozen=True, init=False)
class Field:
    """GF(2^m) = GF(2)[z] / polynomial, for m from 2 to 16.

    Bit i of an element, or of the polynomial, is its coefficient of z^i. The default is the
    smallest irreducible polynomial, which for m = 12 and 13 is Classic McEliece's, and for m = 8
    that of AES.
    """

    m: int
    polynomial: int

    def __init__(self, m: SupportsIndex, polynomial: SupportsIndex | None = None):
        m = whole_number(m, "m")
        if not 2 <= m <= MAX_M:
            raise ValueError(f"m must be from 2 to {MAX_M}, but is {m}")
        of_degree_m = range(2**m, 2 ** (m + 1))
        if polynomial is None:
            polynomial = next(filter(_is_irreducible, of_degree_m))
        polynomial = whole_number(polynomial, "polynomial")
        if polynomial not in of_degree_m:
            raise ValueError(f"polynomial must have degree {m}, unlike {polynomial:#x}")
        if not _is_irreducible(polynomial):
            raise ValueError(f"polynomial must be irreducible, but {polynomial:#x} is not")
        object.__setattr__(self, "m", m)
        object.__setattr__(self, "polynomial", polynomial)

    @property
    def order(self) -> int:
        """The number of elements."""
        return 1 << self.m

    def __repr__(self) -> str:
        return f"Field(m={self.m}, polynomial={self.polynomial:#x})"


@dataclass(frozen=True, init=False)
class Extension:
    """field[y] / modulus, for a monic modulus of degree t from 2 to 256.

    The modulus is t + 1 coefficients, lowest first, or a mapping from exponents to coefficients.
    Classic McEliece's four extensions have theirs as the default. The result is GF((2^m)^t) if the
    modulus is irreducible; products do not depend on that, and it is not checked.
    """

    field: Field
    t: int
    modulus: tuple[int, ...]

    def __init__(
        self,
        field: Field,
        t: SupportsIndex,
        modulus: Mapping[int, int] | Iterable[SupportsIndex] | None = None,
    ):
        field, t = checked_field(field), whole_number(t, "t")
        if not 2 <= t <= MAX_T:
            raise ValueError(f"t must be from 2 to {MAX_T}, but is {t}")
        if modulus is None and (modulus := _MCELIECE_MODULI.get((field.polynomial, t))) is None:
            raise ValueError(
                f"degree {t} over {field} needs a modulus: there is a default only for degree 64 "
                "over Field(12), and for 96, 119 and 128 over Field(13)"
            )
        if isinstance(modulus, Mapping):
            if any(exponent not in range(t + 1) for exponent in modulus):
                raise ValueError(f"the exponents of modulus must be from 0 to {t}")
            modulus = [modulus.get(exponent, 0) for exponent in range(t + 1)]
        coefficients = tuple(whole_number(c, "each coefficient of modulus") for c in modulus)
        if coefficients[t:] != (1,):
            raise ValueError(f"modulus must have {t + 1} coefficients, of which the last is 1")
        if not all(0 <= c < field.order for c in coefficients):
            raise ValueError(f"the coefficients of modulus must lie in [0, {field.order - 1}]")
        object.__setattr__(self, "field", field)
        object.__setattr__(self, "t", t)
        object.__setattr__(self, "modulus", coefficients)

    def __repr__(self) -> str:
        terms = {exponent: c for exponent, c in reversed(list(enumerate(self.modulus))) if c}
        return f"Extension(field={self.field}, t={self.t}, modulus={terms})"


def checked_field(field: object) -> Field:
    if not isinstance(field, Field):
        raise TypeError(f"field must be a Field, not {type(field).__name__}")
    return field


def checked_extension(extension: object) -> Extension:
    if not isinstance(extension, Extension):
        raise TypeError(f"extension must be an Extension, not {type(extension).__name__}")
    return extension


def _is_irreducible(polynomial: int) -> bool:
    divisors = range(2, 1 << (polynomial.bit_length() + 1) // 2)
    return all(_remainder(polynomial, divisor) for divisor in divisors)


def _remainder(a: int, divisor: int) -> int:
    while (shift := a.bit_length() - divisor.bit_length()) >= 0:
        a ^= divisor << shift
    return a
