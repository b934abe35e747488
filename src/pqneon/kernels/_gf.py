"""Binary fields and their extensions in C, in constant time."""

from numpy.typing import ArrayLike

from pqneon._arrays import Int64Array
from pqneon._native import lib
from pqneon.algebra._gf import Extension, Field, checked_extension, checked_field
from pqneon.kernels._elements import Family, Plan, any_shape, kernel, owned
from pqneon.reference._gf import coefficients, elements


def gf_mul(a: ArrayLike, b: ArrayLike, field: Field) -> Int64Array:
    """The products of elements of the field, which are the integers in [0, 2**m)."""
    return _mul(field, a, b)


def gf_inv(a: ArrayLike, field: Field) -> Int64Array:
    """a ** (2**m - 2): the inverse of each element, and zero for zero."""
    return _invert(field, a, a)


def gf_ext_mul(a: ArrayLike, b: ArrayLike, extension: Extension) -> Int64Array:
    """The products in the extension. The last axis holds the t coefficients, lowest first."""
    return _extension_mul(extension, a, b)


def _plan(field: Field, backend: int, lower_terms: tuple[int, ...] = ()) -> Plan:
    table, t = lib.pqn_gf_kernels(backend), len(lower_terms)
    return Plan(table, owned(table.create(field.polynomial, lower_terms, t), table.release), t)


def _extension_plan(extension: Extension, backend: int) -> Plan:
    return _plan(extension.field, backend, extension.modulus[:-1])


_FIELDS = Family(checked_field, _plan, any_shape, elements)
_EXTENSIONS = Family(
    checked_extension,
    _extension_plan,
    coefficients,
    lambda array, name, extension: elements(array, name, extension.field),
)
_mul, _invert = kernel(_FIELDS, "mul"), kernel(_FIELDS, "invert")
_extension_mul = kernel(_EXTENSIONS, "ext_mul")
