"""The keys of key-encapsulation mechanisms."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from pqneon import _binding
from pqneon._binding import SYSTEM_RNG
from pqneon._keys import PrivateKey, PublicKey

if TYPE_CHECKING:
    from typing_extensions import Buffer

    from pqneon._schemes import KEMScheme  # noqa: F401 (used in the base classes' arguments)

_COUNT_LIMIT = 1_000_000


class Encapsulation(NamedTuple):
    """Keep the secret, and send the ciphertext."""

    shared_secret: bytes
    ciphertext: bytes

    def __repr__(self) -> str:
        return f"Encapsulation(shared_secret=<hidden>, ciphertext=<{len(self.ciphertext)} bytes>)"


class EncapsulationKey(PublicKey["KEMScheme"]):
    __slots__ = ()

    def encapsulate(self) -> Encapsulation:
        """A fresh secret, and the ciphertext from which the private key recovers it."""
        return _binding.encapsulate(self, Encapsulation, SYSTEM_RNG)

    def encapsulate_many(self, count: int) -> list[Encapsulation]:
        """`count` independent encapsulations, at most a million. Long batches beat a loop."""
        if not 0 <= (count := operator.index(count)) <= _COUNT_LIMIT:
            raise ValueError(f"the count must be from 0 to {_COUNT_LIMIT:,}, not {count:,}")
        return _binding.encapsulate_many(self, count, Encapsulation, SYSTEM_RNG)


class DecapsulationKey(PrivateKey["KEMScheme", EncapsulationKey]):
    """A damaged ciphertext raises nothing: it gives a secret that the sender does not have."""

    __slots__ = ()
    _public_type = EncapsulationKey

    def decapsulate(self, ciphertext: Buffer) -> bytes:
        return _binding.decapsulate(self, ciphertext)

    def decapsulate_many(self, ciphertexts: Iterable[Buffer]) -> list[bytes]:
        """The secret of each ciphertext. Long batches beat a loop."""
        return _binding.decapsulate_many(self, ciphertexts)
