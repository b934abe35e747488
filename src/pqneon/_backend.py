"""Which instruction set runs the C code."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from pqneon._native import lib

_ALL = {
    "neon-sha3": lib.PQN_NEON_SHA3,
    "neon": lib.PQN_NEON,
    "avx2": lib.PQN_AVX2,
    "portable": lib.PQN_PORTABLE,
}
# The back ends that this CPU can run, best first, with their numbers in C.
AVAILABLE: dict[str, int] = {
    name: number for name, number in _ALL.items() if lib.pqn_backend_supported(number)
}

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
