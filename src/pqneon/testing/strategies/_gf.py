"""Elements of binary fields and of their extensions."""

from hypothesis import strategies as st

from pqneon._arrays import Int64Array
from pqneon.algebra._gf import Extension, Field
from pqneon.testing.strategies._integers import integer_arrays

__all__ = ["extension_elements", "field_elements"]


def field_elements(
    field: Field, shape: int | tuple[int, ...] = ()
) -> st.SearchStrategy[Int64Array]:
    """Arrays of this shape with values in [0, 2**m)."""
    return integer_arrays(shape, 0, field.order - 1)


def extension_elements(
    extension: Extension, batch: tuple[int, ...] = ()
) -> st.SearchStrategy[Int64Array]:
    """Arrays of shape (*batch, t) with coefficients in the extension's field."""
    return field_elements(extension.field, (*batch, extension.t))
