"""The keys of public-key encryption schemes, which take one block of a fixed size."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pqneon._buffers import CHARS, sized_view, wipe
from pqneon._errors import exception
from pqneon._keys import PrivateKey, PublicKey
from pqneon._native import ffi, lib

if TYPE_CHECKING:
    from typing_extensions import Buffer

    from pqneon._schemes import EncryptionScheme  # noqa: F401 (used in the base classes' arguments)


class EncryptionKey(PublicKey["EncryptionScheme"]):
    __slots__ = ()

    def encrypt(self, data: Buffer) -> bytes:
        """Encrypt exactly `scheme.plaintext_size` bytes."""
        return self._encrypt(data, lib.pqn_system_rng)

    def _encrypt(self, data: Buffer, rng: Any) -> bytes:
        scheme = self._scheme
        plaintext = sized_view(data, scheme.plaintext_size, "the data", scheme.name)
        output = ffi.new(CHARS, scheme.ciphertext_size)
        if error := lib.pqn_encrypt(self._handle, plaintext, rng, output):
            raise exception(error)
        ciphertext: bytes = ffi.buffer(output)[:]
        return ciphertext


class DecryptionKey(PrivateKey["EncryptionScheme", EncryptionKey]):
    __slots__ = ()
    _public_type = EncryptionKey

    def decrypt(self, ciphertext: Buffer) -> bytes:
        """Return the plaintext, or raise InvalidCiphertext."""
        scheme = self._scheme
        checked = sized_view(ciphertext, scheme.ciphertext_size, "the ciphertext", scheme.name)
        output = ffi.new(CHARS, scheme.plaintext_size)
        try:
            if error := lib.pqn_decrypt(self._handle, checked, output):
                raise exception(error)
            plaintext: bytes = ffi.buffer(output)[:]
            return plaintext
        finally:
            wipe(output)
