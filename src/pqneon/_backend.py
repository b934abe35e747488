"""Which instruction set runs the C code."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from pqneon import _binding

# The back ends that this CPU can run, best first, with their numbers in C.
AVAILABLE = _binding.backends()

_DEFAULT = os.environ.get("PQNEON_BACKEND") or next(iter(AVAILABLE))
_active = ContextVar("pqneon.backend", default=_DEFAULT)


def _unavailable(request: str) -> ValueError:
    return ValueError(f"{request} is not a back end of this CPU, which has: {', '.join(AVAILABLE)}")


def backends() -> list[str]:
    """The back ends that this CPU can run, best first."""
    return list(AVAILABLE)


def backend() -> str:
    """The back end that new keys and kernel calls use."""
    name = _active.get()
    if name not in AVAILABLE:
        raise _unavailable(f"PQNEON_BACKEND={name}")
    return name


# `backend`, for the shortest calls. Its check can fail only if the default is wrong.
active: Callable[[], str] = _active.get if _DEFAULT in AVAILABLE else backend


@contextmanager
def use_backend(name: str) -> Iterator[None]:
    """Use another back end in this thread or task. A key stays on the one that it was made on."""
    if name not in AVAILABLE:
        raise _unavailable(repr(name))
    token = _active.set(name)
    try:
        yield
    finally:
        _active.reset(token)
