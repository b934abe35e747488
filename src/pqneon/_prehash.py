"""The hash functions of HashML-DSA (FIPS 204, section 5.4)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pqneon._binding import sized_bytes

if TYPE_CHECKING:
    from typing_extensions import Buffer

# The DER encoding of 2.16.840.1.101.3.4.2.x, without x.
_NIST_HASH_ARC = bytes.fromhex("06096086480165030402")

# hashlib's name: x, and the size of the digest.
_HASHES = {
    "sha256": (1, 32),
    "sha384": (2, 48),
    "sha512": (3, 64),
    "sha224": (4, 28),
    "sha512_224": (5, 28),
    "sha512_256": (6, 32),
    "sha3_224": (7, 28),
    "sha3_256": (8, 32),
    "sha3_384": (9, 48),
    "sha3_512": (10, 64),
    "shake_128": (11, 32),
    "shake_256": (12, 64),
}


def encode(digest: Buffer, hash_name: str) -> tuple[bytes, bytes]:
    """What stands in the message's place: the hash's identifier, then the digest."""
    if not isinstance(hash_name, str):
        raise TypeError(f"the hash name must be a str, not {type(hash_name).__name__}")
    if hash_name.lower() not in _HASHES:
        raise ValueError(f"{hash_name!r} is not a hash of HashML-DSA: use {', '.join(_HASHES)}")
    number, size = _HASHES[hash_name.lower()]
    return _NIST_HASH_ARC + bytes([number]), sized_bytes(digest, size, "the digest", hash_name)
