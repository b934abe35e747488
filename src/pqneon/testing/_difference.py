"""One call of a function and of its model, and the wording of how they differ."""

import reprlib
from collections.abc import Callable
from copy import deepcopy
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pqneon._arrays import integers
from pqneon.testing._compare import Mismatch

Finding = tuple[str, tuple[int, ...] | None]  # what is wrong, and where
_MOST_SHOWN, _MOST_ENTRIES = 16, 4  # of a whole array; of the nonzero ones in a larger array


def difference(
    function: Callable[..., Any],
    model: Callable[..., Any],
    inputs: tuple[Any, ...],
    modulo: int | None,
) -> Mismatch | None:
    """Each side gets its own copy of the arrays, so that it may work in place."""
    expected = model(*map(_private_copy, inputs))
    finding: Finding | None
    cause = None
    try:
        actual = function(*map(_private_copy, inputs))
    except Exception as error:
        actual = cause = error
        finding = f"it raised {error!r}", None
    else:
        finding = _first_difference(actual, expected, modulo)
    if finding is None:
        return None

    name = getattr(function, "__name__", "the function")
    lines = [f"{name} differs from its model: {finding[0]}"]
    lines += (f"  argument {i}: {_shown(value)}" for i, value in enumerate(inputs, start=1))
    mismatch = Mismatch("\n".join(lines))
    mismatch.inputs, mismatch.expected, mismatch.actual = inputs, expected, actual
    mismatch.index, mismatch.__cause__ = finding[1], cause
    return mismatch


def _private_copy(value: Any) -> Any:
    if type(value) is tuple:
        return tuple(map(_private_copy, value))
    return deepcopy(value) if isinstance(value, np.ndarray | list | bytearray) else value


def _first_difference(actual: Any, expected: Any, modulo: int | None) -> Finding | None:
    if actual is None:
        return "it returned None; a function that works in place must return its array", None
    if not isinstance(expected, tuple):
        return _first_in_arrays(actual, _numbers(expected, "the model's result"), modulo)
    if not isinstance(actual, tuple | list) or len(actual) != len(expected):
        return f"it returned {_shown(actual)}, not {len(expected)} results", None
    for part, pair in enumerate(zip(actual, expected, strict=True)):
        if finding := _first_difference(pair[0], pair[1], modulo):
            text, index = finding
            return f"in result {part}, {text}", None if index is None else (part, *index)
    return None


def _first_in_arrays(result: Any, expected: NDArray[Any], modulo: int | None) -> Finding | None:
    try:
        actual = _numbers(result, "its result")
    except (TypeError, ValueError) as error:
        return str(error), None
    if actual.shape != expected.shape:
        return f"its result has shape {actual.shape}, not {expected.shape}", None
    # Python's integers compare exactly whatever the two dtypes are.
    gap = actual.astype(object) - expected.astype(object)
    wrong = np.argwhere((gap % modulo if modulo else gap) != 0)
    if not len(wrong):
        return None
    index = tuple(map(int, wrong[0]))
    values = f"{actual[index]}, not {expected[index]}" + (f" modulo {modulo}" if modulo else "")
    if not index:
        return f"it gave {values}", index
    return f"at {list(index)} it gave {values} ({len(wrong)} of {actual.size} differ)", index


def _numbers(value: Any, name: str) -> NDArray[Any]:
    return integers(np.frombuffer(value, np.uint8) if isinstance(value, bytes) else value, name)


def _shown(value: Any) -> str:
    if not isinstance(value, np.ndarray):
        printer = reprlib.Repr()
        printer.maxother = printer.maxstring = printer.maxlong = 80
        return printer.repr(value)
    if value.size <= _MOST_SHOWN:
        return str(value.tolist())
    places = np.argwhere(value)
    entries = [f"{place.tolist()} = {value[tuple(place)]}" for place in places[:_MOST_ENTRIES]]
    if len(places) > _MOST_ENTRIES:
        entries.append(f"and {len(places) - _MOST_ENTRIES} more")
    return f"shape {value.shape}, all zero" + (f" but {', '.join(entries)}" if entries else "")
