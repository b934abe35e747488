"""The keys of key-encapsulation mechanisms."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from pqneon._buffers import BATCH_STEP, CHARS, batches, sized_view, split, wipe
from pqneon._errors import exception
from pqneon._keys import PrivateKey, PublicKey
from pqneon._native import ffi, lib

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
        return self._encapsulate(lib.pqn_system_rng)

    def encapsulate_many(self, count: int) -> list[Encapsulation]:
        """`count` independent encapsulations, at most a million. This beats a loop."""
        if not 0 <= (count := operator.index(count)) <= _COUNT_LIMIT:
            raise ValueError(f"the count must be from 0 to {_COUNT_LIMIT:,}, not {count:,}")
        secret_size, ciphertext_size = self._scheme.shared_secret_size, self._scheme.ciphertext_size
        results: list[Encapsulation] = []
        while step := min(count - len(results), BATCH_STEP):
            secrets = ffi.new(CHARS, step * secret_size)
            ciphertexts = ffi.new(CHARS, step * ciphertext_size)
            try:
                if error := lib.pqn_encapsulate(
                    self._handle, step, lib.pqn_system_rng, secrets, ciphertexts
                ):
                    raise exception(error)
                results += map(
                    Encapsulation, split(secrets, secret_size), split(ciphertexts, ciphertext_size)
                )
            finally:
                wipe(secrets)
        return results

    def _encapsulate(self, rng: Any) -> Encapsulation:
        secret = ffi.new(CHARS, self._scheme.shared_secret_size)
        ciphertext = ffi.new(CHARS, self._scheme.ciphertext_size)
        try:
            if error := lib.pqn_encapsulate(self._handle, 1, rng, secret, ciphertext):
                raise exception(error)
            return Encapsulation(ffi.buffer(secret)[:], ffi.buffer(ciphertext)[:])
        finally:
            wipe(secret)


class DecapsulationKey(PrivateKey["KEMScheme", EncapsulationKey]):
    """A damaged ciphertext raises nothing: it gives a secret that the sender does not have."""

    __slots__ = ()
    _public_type = EncapsulationKey

    def decapsulate(self, ciphertext: Buffer) -> bytes:
        scheme = self._scheme
        checked = sized_view(ciphertext, scheme.ciphertext_size, "the ciphertext", scheme.name)
        return self._decapsulate(1, checked)[0]

    def decapsulate_many(self, ciphertexts: Iterable[Buffer]) -> list[bytes]:
        """The secret of each ciphertext. This beats a loop."""
        scheme = self._scheme
        secrets: list[bytes] = []
        for batch in batches(ciphertexts, "ciphertexts"):
            buffers = list(map(ffi.buffer, batch))
            for index, buffer in enumerate(buffers, len(secrets)):
                if len(buffer) != scheme.ciphertext_size:
                    sized_view(buffer, scheme.ciphertext_size, f"ciphertext {index}", scheme.name)
            secrets += self._decapsulate(len(batch), b"".join(buffers))
        return secrets

    def _decapsulate(self, count: int, ciphertexts: Any) -> list[bytes]:
        size = self._scheme.shared_secret_size
        secrets = ffi.new(CHARS, count * size)
        try:
            if error := lib.pqn_decapsulate(self._handle, count, ciphertexts, secrets):
                raise exception(error)
            return split(secrets, size)
        finally:
            wipe(secrets)
