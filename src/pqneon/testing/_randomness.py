"""The randomised operations, with randomness that the caller supplies.

`rng` maps a count to that many bytes. It is asked for the same sizes, in the same order, as the
scheme's official code asks.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pqneon import _binding
from pqneon._backend import active
from pqneon._kem import Encapsulation, EncapsulationKey
from pqneon._pke import EncryptionKey
from pqneon._schemes import PrivateT, Scheme
from pqneon._signing import SigningKey

if TYPE_CHECKING:
    from typing_extensions import Buffer

    Rng = Callable[[int], Buffer]


def _require(subject: object, kind: type, rng: Rng) -> None:
    if not isinstance(subject, kind):
        raise TypeError(f"expected a {kind.__name__}, not {type(subject).__name__}")
    if not callable(rng):
        raise TypeError(f"rng must be callable, not {type(rng).__name__}")


def generate(scheme: Scheme[PrivateT, Any], rng: Rng) -> PrivateT:
    _require(scheme, Scheme, rng)
    return _binding.generate(scheme._private_type, scheme, scheme._rows[active()], rng)


def sign(key: SigningKey, data: Buffer, rng: Rng, context: Buffer = b"") -> bytes:
    _require(key, SigningKey, rng)
    return _binding.sign(key, data, context, rng)


def sign_mu(key: SigningKey, mu: Buffer, rng: Rng) -> bytes:
    _require(key, SigningKey, rng)
    return key._sign_mu(mu, rng)


def sign_prehash(
    key: SigningKey, digest: Buffer, hash_name: str, rng: Rng, context: Buffer = b""
) -> bytes:
    _require(key, SigningKey, rng)
    return key._sign_prehash(digest, hash_name, context, rng)


def encapsulate(public_key: EncapsulationKey, rng: Rng) -> Encapsulation:
    _require(public_key, EncapsulationKey, rng)
    return _binding.encapsulate(public_key, Encapsulation, rng)


def encrypt(public_key: EncryptionKey, data: Buffer, rng: Rng) -> bytes:
    _require(public_key, EncryptionKey, rng)
    return _binding.encrypt(public_key, data, rng)
