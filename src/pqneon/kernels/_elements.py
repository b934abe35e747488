"""What the kernels that work an element at a time share: plans, broadcasting and conversions.

C takes the usual arrays as they lie, and checks their ranges as it goes. The model's checks run
only for input that C declines, and to word the error.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pqneon._arrays import Int64Array, broadcast_shape
from pqneon._backend import AVAILABLE, active
from pqneon._binding import map_elements
from pqneon._native import ffi
from pqneon.kernels._memory import readable, spread

S = TypeVar("S")
_ADDRESS, _INT64 = ffi.typeof("uintptr_t"), np.dtype(np.int64)


class Plan(NamedTuple):
    """A ring, a field or a modulus as one back end holds it."""

    table: Any
    pointer: Any
    axis: int = 0  # the length of the last axis, where that holds one element


class Family(NamedTuple, Generic[S]):
    """The kernels of one kind of structure. The checks are the model's own."""

    structure: Callable[[Any], S]
    plan: Callable[[S, int], Plan]  # for the back end of this number
    array: Callable[[ArrayLike, str, S], NDArray[Any]]  # checks all but the range
    in_range: Callable[[NDArray[Any], str, S], NDArray[Any]]


def owned(pointer: Any, release: Any) -> Any:
    if not pointer:
        raise MemoryError
    return ffi.gc(pointer, release)


@dataclass(slots=True)
class _Bound:
    structure: Any
    backend: str
    call: Callable[[object, object], Int64Array | None]
    plan: Plan  # `call` has only its address


class Kernel(Generic[S]):
    """The function of this name in the family's table."""

    __slots__ = ("_family", "_name", "_recent")

    def __init__(self, family: Family[S], name: str):
        self._family, self._name = family, name
        # Hashing a structure takes longer than a small kernel, so the last one is kept at hand.
        self._recent: _Bound | None = None

    def run(self, structure: object, a: ArrayLike, b: ArrayLike) -> Int64Array:
        """A function of one operand passes it twice."""
        bound = self._recent
        if bound is None or structure is not bound.structure or active() is not bound.backend:
            structure = self._family.structure(structure)
            bound = self._recent = _bind(self._family, self._name, structure, active())
        out = bound.call(a, b)
        return self._convert_and_run(bound, a, b) if out is None else out

    def _convert_and_run(self, bound: _Bound, a: ArrayLike, b: ArrayLike) -> Int64Array:
        family, structure = self._family, bound.structure
        x = readable(family.array(a, "a", structure))
        y = x if b is a else readable(family.array(b, "b", structure))
        if (out := bound.call(x, y)) is not None:
            return out

        shape, element = broadcast_shape(x, y), bound.plan.axis or 1
        if 0 in shape or "O" in (x.dtype.kind, y.dtype.kind):
            x, y = family.in_range(x, "a", structure), family.in_range(y, "b", structure)
        if 0 in shape:
            return np.empty(shape, np.int64)
        out = bound.call(*(readable(spread(array, shape, element)[0]) for array in (x, y)))
        if out is None:
            family.in_range(x, "a", structure)
            family.in_range(y, "b", structure)
            raise ValueError("an array changed while it was being read")
        return out


@lru_cache(maxsize=64)
def plan_for(make: Callable[[Any, int], Plan], structure: object, backend: str) -> Plan:
    return make(structure, AVAILABLE[backend])


def _bind(family: Family[S], name: str, structure: S, backend: str) -> _Bound:
    plan = plan_for(family.plan, structure, backend)
    function = getattr(plan.table, name)
    addresses = int(ffi.cast(_ADDRESS, function)), int(ffi.cast(_ADDRESS, plan.pointer))
    call = partial(map_elements, *addresses, plan.axis, np.empty, _INT64)
    return _Bound(structure, backend, call, plan)
