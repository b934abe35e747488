"""The exceptions, and the translation of C's errors into them."""

from collections.abc import Iterable
from typing import Any

from pqneon._native import ffi, lib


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


_EXCEPTIONS: dict[int, type[Exception]] = {
    lib.PQN_BAD_VALUE: ValueError,
    lib.PQN_BAD_SIGNATURE: InvalidSignature,
    lib.PQN_BAD_CIPHERTEXT: InvalidCiphertext,
    lib.PQN_NO_MEMORY: MemoryError,
    lib.PQN_NO_RANDOMNESS: OSError,
}


def exception(error: Any) -> Exception:
    """The exception for a `pqn_error` that is not NULL."""
    return _EXCEPTIONS[error.kind](ffi.string(error.cause).decode())
