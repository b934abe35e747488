"""The routines of csrc/papers, on numpy arrays."""

from collections.abc import Iterator
from contextlib import nullcontext
from functools import cached_property
from itertools import count, takewhile
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pqneon import reference
from pqneon._arrays import Int64Array, integers, within
from pqneon._backend import AVAILABLE, backend
from pqneon._native import ffi, lib
from pqneon.algebra import Extension, Field, Ring
from pqneon.bench._timer import Job

_LIMB_BITS = 31
_WORDS = {2: np.uint16, 4: np.int32, 8: np.int64}


def _text(pointer: Any) -> str:
    return str(ffi.string(pointer), "utf-8") if pointer else ""


class Routine:
    """One computation of fixed size, and the methods for it that this back end can run.

    Every operand is a matrix of the shape in `shapes`, with entries from `low` to `high`. Results
    equal the model's, but where `low` is negative they may be only congruent modulo `modulus`.
    """

    def __init__(self, table: Any, row: Any) -> None:
        self._table, self._row = table, row
        found = takewhile(lambda method: method.name, (row.methods + i for i in count()))
        self._methods = {_text(method.name): method for method in found}
        self.paper, self.name, self._model = _text(row.paper), _text(row.name), _text(row.model)
        self.methods = tuple(self._methods)
        self.shapes: list[tuple[int, int]] = [(m, n) for m, n in row.operands if m]
        self.modulus: int | None = row.modulus or None
        if row.root:  # the lazy transforms take signed input
            self.low, self.high = (1 - row.modulus) * (row.modulus < 2**23), row.modulus - 1
        else:
            bits = row.field_bits or min(8 * row.word_size, _LIMB_BITS)
            self.low, self.high = 0, 2**bits - 1

    def __repr__(self) -> str:
        return f"<{self.paper}: {self.name}, by {', '.join(self.methods)}>"

    def apply(self, method: str, *operands: ArrayLike) -> Int64Array:
        """Run one method in C."""
        checked, trial = self._checked(operands), self._open()
        for i, operand in enumerate(checked):
            self._view(self._table.operand(trial, i), operand.shape)[:] = operand
        self._repeat(trial, self._method(method), 1)
        return self._view(self._table.result(trial), tuple(self._row.result)).astype(np.int64)

    def model(self, *operands: ArrayLike) -> Int64Array:
        """The same computation in numpy."""
        arrays = self._checked(operands)
        if self._model == "bigint_addmul":  # its multipliers are a column here
            arrays[2] = arrays[2].ravel()
        result = getattr(reference, self._model)(*arrays, *self._structure)
        return np.asarray(result, np.int64).reshape(*self._row.result)

    def job(self, method: str) -> Job:
        """Calls that are long enough for Python's share not to count."""
        runs = max(1, 2**15 // sum(rows * columns for rows, columns in self.shapes))
        arguments = self._open(), self._method(method), runs
        return Job(self._repeat, [arguments], runs, context=nullcontext)

    @cached_property
    def _structure(self) -> list[Ring | Extension | int]:
        """The model's last argument, if it takes one."""
        row, degree = self._row, self.shapes[0][1]
        if row.field_bits:
            return [Extension(Field(row.field_bits), degree)]
        if row.root:
            return [Ring(row.modulus, degree, row.root)]
        return [row.modulus] if row.modulus else []

    def _method(self, name: str) -> Any:
        if name not in self._methods:
            raise ValueError(f"{name!r} is not a method of this back end: {self!r}")
        return self._methods[name]

    def _checked(self, operands: tuple[ArrayLike, ...]) -> list[Int64Array]:
        arrays = [integers(operand, "an operand") for operand in operands]
        if (shapes := [array.shape for array in arrays]) != self.shapes:
            raise ValueError(f"{self.name} takes operands of shapes {self.shapes}, not {shapes}")
        return [within(array, "an operand", self.low, self.high) for array in arrays]

    def _open(self) -> Any:
        if not (trial := self._table.open(self._row)):
            raise MemoryError
        return ffi.gc(trial, self._table.close)

    def _repeat(self, trial: Any, method: Any, runs: int) -> None:
        if self._table.repeat(trial, method, runs):
            raise MemoryError

    def _view(self, pointer: Any, shape: tuple[int, ...]) -> NDArray[Any]:
        size = self._row.word_size
        memory = ffi.buffer(pointer, shape[0] * shape[1] * size)
        return np.frombuffer(memory, _WORDS[size]).reshape(shape)


def all_routines() -> Iterator[Routine]:
    table = lib.pqn_paper_methods(AVAILABLE[backend()])
    return (Routine(table, row) for row in takewhile(bool, map(table.routine_at, count())))
