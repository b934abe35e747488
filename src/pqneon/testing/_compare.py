"""Differential testing: search for an input on which a function leaves its model."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any


class Mismatch(AssertionError):
    """A function and its model disagree.

    `inputs` are the arguments, `expected` is the model's result and `actual` the function's, or the
    exception that it raised. `index` is the first place that differs, or None if the results have
    no common shape.
    """

    inputs: tuple[Any, ...]
    expected: Any
    actual: Any
    index: tuple[int, ...] | None


def compare(
    function: Callable[..., Any],
    model: Callable[..., Any],
    *arguments: Any,
    modulo: int | None = None,
    examples: int = 200,
    seed: int = 0,
    thin: bool = True,
) -> None:
    """Raise `Mismatch`, with the smallest input found, unless `function` agrees with `model`.

    Each argument is a Hypothesis strategy, or a value to pass as it is. Results are integers,
    arrays of them, bytes, or tuples of those. With `modulo` they need only be congruent.

    Arrays are made smaller entry by entry, towards their strategy's simplest value. Turn `thin` off
    for a strategy that ties its entries together, such as one of a fixed weight.
    """
    __tracebackhide__ = True
    # These need hypothesis and numpy, which the rest of the package does without.
    from hypothesis import Phase, errors, find, settings, strategies

    from pqneon.testing._difference import difference
    from pqneon.testing._thinning import thinned

    if examples < 1 or (modulo is not None and modulo < 1):
        raise ValueError("examples and modulo must be positive")
    drawn = strategies.tuples(
        *(a if isinstance(a, strategies.SearchStrategy) else strategies.just(a) for a in arguments)
    )
    smallest: Mismatch | None = None

    def differs(inputs: tuple[Any, ...]) -> bool:
        nonlocal smallest
        found = difference(function, model, inputs, modulo)
        smallest = found or smallest
        return found is not None

    def search(condition: Callable[[tuple[Any, ...]], bool]) -> tuple[Any, ...]:
        phases = Phase.generate, Phase.shrink
        effort = settings(max_examples=examples, phases=phases, database=None, deadline=None)
        return find(drawn, condition, settings=effort, random=Random(seed))

    try:
        with suppress(errors.NoSuchExample):
            inputs = search(differs)
            if thin:
                thinned(inputs, search(lambda _: True), differs)
    except errors.Flaky:
        if smallest is None:
            raise
        smallest.add_note("The same input does not always fail: look for state or stale memory.")
    if smallest is not None:
        raise smallest
