"""The keys of public-key encryption schemes, which take one block of a fixed size."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pqneon import _binding
from pqneon._binding import SYSTEM_RNG
from pqneon._keys import PrivateKey, PublicKey

if TYPE_CHECKING:
    from typing_extensions import Buffer

    from pqneon._schemes import EncryptionScheme  # noqa: F401 (used in the base classes' arguments)


class EncryptionKey(PublicKey["EncryptionScheme"]):
    __slots__ = ()

    def encrypt(self, data: Buffer) -> bytes:
        """Encrypt exactly `scheme.plaintext_size` bytes."""
        return _binding.encrypt(self, data, SYSTEM_RNG)


class DecryptionKey(PrivateKey["EncryptionScheme", EncryptionKey]):
    __slots__ = ()
    _public_type = EncryptionKey

    def decrypt(self, ciphertext: Buffer) -> bytes:
        """Return the plaintext, or raise InvalidCiphertext."""
        return _binding.decrypt(self, ciphertext)
