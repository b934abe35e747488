"""The randomised operations, with randomness that the caller supplies.

`rng` maps a count to that many bytes. It is asked for the same sizes, in the same order, as the
scheme's official code asks.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from pqneon import _signing
from pqneon._buffers import sized_view
from pqneon._kem import Encapsulation, EncapsulationKey
from pqneon._native import ffi, lib
from pqneon._pke import EncryptionKey
from pqneon._schemes import PrivateT, Scheme
from pqneon._signing import SigningKey

if TYPE_CHECKING:
    from typing_extensions import Buffer

    Rng = Callable[[int], Buffer]


def python_rng_fill(state: Any, out: Any, size: int) -> bool:
    rng, failures = ffi.from_handle(state)
    try:
        ffi.memmove(out, sized_view(rng(size), size, "what rng returns", "this request"), size)
    except BaseException as failure:  # it cannot pass through C, and is raised again after
        failures.append(failure)
    return not failures


ffi.def_extern()(python_rng_fill)


@contextmanager
def _supplied(rng: Rng, subject: object, kind: type) -> Iterator[Any]:
    """`rng` as a `pqn_rng`, for an operation on a `subject` that must be of this `kind`."""
    if not isinstance(subject, kind):
        raise TypeError(f"expected a {kind.__name__}, not {type(subject).__name__}")
    if not callable(rng):
        raise TypeError(f"rng must be callable, not {type(rng).__name__}")
    failures: list[BaseException] = []
    state = ffi.new_handle((rng, failures))
    try:
        yield ffi.new("pqn_rng *", (lib.python_rng_fill, state))
    except OSError:
        if not failures:  # cffi caught an interrupt on the way into the callback
            raise
        raise failures[0] from None


def generate(scheme: Scheme[PrivateT, Any], rng: Rng) -> PrivateT:
    with _supplied(rng, scheme, Scheme) as source:
        return scheme._generate(source)


def sign(key: SigningKey, data: Buffer, rng: Rng, context: Buffer = b"") -> bytes:
    with _supplied(rng, key, SigningKey) as source:
        return key._sign(data, context, source)


def sign_mu(key: SigningKey, mu: Buffer, rng: Rng) -> bytes:
    with _supplied(rng, key, SigningKey) as source:
        return key._sign_digest(_signing._external_mu(key, mu), source)


def sign_prehash(
    key: SigningKey, digest: Buffer, hash_name: str, rng: Rng, context: Buffer = b""
) -> bytes:
    with _supplied(rng, key, SigningKey) as source:
        return key._sign_digest(_signing._prehash_mu(key, digest, hash_name, context), source)


def encapsulate(public_key: EncapsulationKey, rng: Rng) -> Encapsulation:
    with _supplied(rng, public_key, EncapsulationKey) as source:
        return public_key._encapsulate(source)


def encrypt(public_key: EncryptionKey, data: Buffer, rng: Rng) -> bytes:
    with _supplied(rng, public_key, EncryptionKey) as source:
        return public_key._encrypt(data, source)
