"""The exceptions. csrc/python raises them by name."""

from collections.abc import Iterable
from typing import Any

from pqneon import _binding


class InvalidSignature(Exception):
    """A signature does not verify. After `verify_many`, `indices` lists every one that fails."""

    __module__ = "pqneon"

    def __init__(self, message: str = "", indices: Iterable[int] = ()) -> None:
        super().__init__(message)
        self.indices = list(indices)


class InvalidCiphertext(Exception):
    """A ciphertext does not decrypt under this key."""

    __module__ = "pqneon"


class UnsupportedScheme(ValueError):
    """A scheme is unknown, is for research only, or lacks the operation."""

    __module__ = "pqneon"


def exception(error: Any) -> Exception:
    """The exception for a `pqn_error` that came through cffi, and is not NULL."""
    from pqneon._native import ffi

    return _binding.exception_for(error.kind)(ffi.string(error.cause).decode())
