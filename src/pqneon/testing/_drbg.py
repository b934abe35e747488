"""The generator behind NIST's known-answer files."""

from __future__ import annotations

from typing import TYPE_CHECKING

from Crypto.Cipher import AES
from Crypto.Util.strxor import strxor

from pqneon._binding import sized_bytes

if TYPE_CHECKING:
    from typing_extensions import Buffer

_KEY_SIZE = 32
_STATE_SIZE = _KEY_SIZE + AES.block_size


class NistDrbg:
    """AES-256 CTR_DRBG without a derivation function (SP 800-90A), from a 48-byte seed.

    Call it with a count to get that many bytes. It rekeys after every call, so two calls for 32
    bytes do not give the same as one for 64.
    """

    def __init__(self, seed: Buffer) -> None:
        seed = sized_bytes(seed, _STATE_SIZE, "the seed", "NistDrbg")
        self._state = bytes(_STATE_SIZE)
        self._state = strxor(self._key_stream(_STATE_SIZE), seed)

    def __call__(self, count: int) -> bytes:
        if count < 0:
            raise ValueError(f"the count cannot be negative, but is {count}")
        whole_blocks = count + -count % AES.block_size
        stream = self._key_stream(whole_blocks + _STATE_SIZE)
        self._state = stream[whole_blocks:]
        return stream[:count]

    def _key_stream(self, size: int) -> bytes:
        key, counter = self._state[:_KEY_SIZE], int.from_bytes(self._state[_KEY_SIZE:])
        cipher = AES.new(key, AES.MODE_CTR, nonce=b"", initial_value=(counter + 1) % 2**128)
        return cipher.encrypt(bytes(size))
