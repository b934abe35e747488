"""Which instruction set runs the C code."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NoReturn, TypeVar

from pqneon import _binding

T = TypeVar("T")


class ByBackend(dict[str, T]):
    """Something for each back end that this CPU can run. `[active()]` picks the one in use."""

    def __missing__(self, name: str) -> NoReturn:
        raise _unavailable(f"PQNEON_BACKEND={name}")  # use_backend lets no other through


# Best first, with their numbers in C.
AVAILABLE = ByBackend(_binding.backends())

_DEFAULT = os.environ.get("PQNEON_BACKEND") or next(iter(AVAILABLE))
_active = ContextVar("pqneon.backend", default=_DEFAULT)
active = _active.get


def _unavailable(request: str) -> ValueError:
    return ValueError(f"{request} is not a back end of this CPU, which has: {', '.join(AVAILABLE)}")


def backends() -> list[str]:
    """The back ends that this CPU can run, best first."""
    return list(AVAILABLE)


def backend() -> str:
    """The back end that new keys and kernel calls use."""
    name = active()
    return name if name in AVAILABLE else AVAILABLE.__missing__(name)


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
