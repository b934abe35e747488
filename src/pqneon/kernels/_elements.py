"""What the kernels that work an element at a time share: plans, broadcasting and conversions.

C takes the usual arrays as they lie, and checks their ranges as it goes. The model's checks run
only for input that C declines, and to word the error.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pqneon._arrays import Int64Array, broadcast_shape, integers
from pqneon._backend import AVAILABLE, active
from pqneon._binding import map_elements
from pqneon._native import ffi
from pqneon.kernels._memory import readable, spread

S = TypeVar("S")
Call: TypeAlias = Callable[[object, object], Int64Array | None]  # None if C declines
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


def any_shape(values: ArrayLike, name: str, _: object) -> NDArray[Any]:
    """The check of a family whose elements are single numbers."""
    return integers(values, name)


def owned(pointer: Any, release: Any) -> Any:
    """What a table's `create` gave, to be released with its last reference."""
    if not pointer:
        raise MemoryError
    return ffi.gc(pointer, release)


def kernel(family: Family[S], name: str) -> Callable[[object, ArrayLike, ArrayLike], Int64Array]:
    """The function of this name in the family's table. One of a single operand gets it twice."""
    # Hashing a structure takes longer than a small kernel, so the last one is kept at hand.
    recent: tuple[Any, ...] = (None,) * 4

    def run(argument: object, a: ArrayLike, b: ArrayLike) -> Int64Array:
        nonlocal recent
        structure, backend, plan, call = recent  # `call` has only the address of `plan`
        if argument is not structure or active() is not backend:
            structure, backend = family.structure(argument), active()
            plan = plan_for(family.plan, structure, backend)
            call = _call(name, plan)
            recent = structure, backend, plan, call
        out: Int64Array | None = call(a, b)
        return _convert_and_run(family, structure, plan, call, a, b) if out is None else out

    return run


def _convert_and_run(
    family: Family[S], structure: S, plan: Plan, call: Call, a: ArrayLike, b: ArrayLike
) -> Int64Array:
    x = family.array(a, "a", structure)
    y = x if b is a else family.array(b, "b", structure)
    shape = broadcast_shape(x, y)
    np.empty(shape, np.int64)  # refuses an absurd result before the operands are copied
    x, y = (readable(x),) * 2 if b is a else (readable(x), readable(y))
    if (out := call(x, y)) is not None:
        return out

    if 0 in shape or "O" in (x.dtype.kind, y.dtype.kind):
        x, y = family.in_range(x, "a", structure), family.in_range(y, "b", structure)
    if 0 in shape:
        return np.empty(shape, np.int64)
    out = call(*(readable(spread(array, shape, plan.axis or 1)[0]) for array in (x, y)))
    if out is None:
        family.in_range(x, "a", structure)
        family.in_range(y, "b", structure)
        raise ValueError("an array changed while it was being read")
    return out


@lru_cache(maxsize=64)
def plan_for(make: Callable[[Any, int], Plan], structure: object, backend: str) -> Plan:
    return make(structure, AVAILABLE[backend])


def _call(name: str, plan: Plan) -> Call:
    function, address = (
        ffi.cast(_ADDRESS, getattr(plan.table, name)),
        ffi.cast(_ADDRESS, plan.pointer),
    )
    return partial(map_elements, int(function), int(address), plan.axis, np.empty, _INT64)
