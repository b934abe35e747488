"""The keys of signature schemes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Protocol, cast

from pqneon import _binding, _prehash
from pqneon._binding import SYSTEM_RNG, ZERO_RNG
from pqneon._errors import UnsupportedScheme
from pqneon._keys import PrivateKey, PublicKey

if TYPE_CHECKING:
    from typing_extensions import Buffer

    from pqneon._binding import Rng
    from pqneon._schemes import SignatureScheme

# So many bytes stay in the cache between the read and the hash.
_READ_SIZE = 1 << 18


class Readable(Protocol):
    def read(self, size: int, /) -> Buffer: ...


def _rest_of(file: Readable) -> Iterator[Buffer]:
    while _binding.size_of(chunk := file.read(_READ_SIZE), "what the file returns"):
        yield chunk


def _chunks(source: Readable | Iterable[Buffer]) -> Iterable[Buffer]:
    return _rest_of(cast(Readable, source)) if hasattr(source, "read") else source


def _require_fips_204(scheme: SignatureScheme, feature: str) -> None:
    if not scheme._has_external_mu:
        raise UnsupportedScheme(f"{scheme.name} has no {feature}; ML-DSA has")


def _prehashed(scheme: SignatureScheme, digest: Buffer, hash_name: str) -> Iterable[Buffer]:
    _require_fips_204(scheme, "pre-hash mode")
    return _prehash.encode(digest, hash_name)


class VerifyingKey(PublicKey["SignatureScheme"]):
    """Every check returns None or raises InvalidSignature."""

    __slots__ = ()

    def verify(self, signature: Buffer, data: Buffer, context: Buffer = b"") -> None:
        _binding.verify(self, signature, data, context)

    def verify_many(
        self, signatures: Iterable[Buffer], messages: Iterable[Buffer], context: Buffer = b""
    ) -> None:
        """Check each signature on its message. The exception's `indices` lists every failure."""
        _binding.verify_many(self, signatures, messages, context)

    def verify_stream(
        self, signature: Buffer, source: Readable | Iterable[Buffer], context: Buffer = b""
    ) -> None:
        """Like `verify`, on a binary file or an iterable of chunks, in constant memory."""
        _binding.verify_stream(self, signature, _chunks(source), context, False)

    def verify_mu(self, signature: Buffer, mu: Buffer) -> None:
        """ML-DSA only: like `verify`, given the message's 64-byte representative."""
        _require_fips_204(self._scheme, "external mu")
        _binding.verify_mu(self, signature, mu)

    def verify_prehash(
        self, signature: Buffer, digest: Buffer, hash_name: str, context: Buffer = b""
    ) -> None:
        """ML-DSA only: check a HashML-DSA signature. The name is hashlib's, such as "sha512"."""
        message = _prehashed(self._scheme, digest, hash_name)
        _binding.verify_stream(self, signature, message, context, True)


class SigningKey(PrivateKey["SignatureScheme", VerifyingKey]):
    """Signatures are detached, and hedged with fresh randomness unless `deterministic` is set."""

    __slots__ = ()
    _public_type = VerifyingKey

    def sign(self, data: Buffer, context: Buffer = b"", *, deterministic: bool = False) -> bytes:
        return _binding.sign(self, data, context, ZERO_RNG if deterministic else SYSTEM_RNG)

    def sign_many(
        self, messages: Iterable[Buffer], context: Buffer = b"", *, deterministic: bool = False
    ) -> list[bytes]:
        """Sign each message. A long batch beats a loop: its hashes share vector lanes."""
        rng = ZERO_RNG if deterministic else SYSTEM_RNG
        return _binding.sign_many(self, messages, context, rng)

    def sign_stream(
        self,
        source: Readable | Iterable[Buffer],
        context: Buffer = b"",
        *,
        deterministic: bool = False,
    ) -> bytes:
        """Like `sign`, on a binary file or an iterable of chunks, in constant memory."""
        rng = ZERO_RNG if deterministic else SYSTEM_RNG
        return _binding.sign_stream(self, _chunks(source), context, False, rng)

    def sign_mu(self, mu: Buffer, *, deterministic: bool = False) -> bytes:
        """ML-DSA only: like `sign`, given the message's 64-byte representative."""
        return self._sign_mu(mu, ZERO_RNG if deterministic else SYSTEM_RNG)

    def sign_prehash(
        self, digest: Buffer, hash_name: str, context: Buffer = b"", *, deterministic: bool = False
    ) -> bytes:
        """ML-DSA only: make a HashML-DSA signature, which `verify_prehash` alone accepts."""
        rng = ZERO_RNG if deterministic else SYSTEM_RNG
        return self._sign_prehash(digest, hash_name, context, rng)

    def _sign_mu(self, mu: Buffer, rng: Rng) -> bytes:
        _require_fips_204(self._scheme, "external mu")
        return _binding.sign_mu(self, mu, rng)

    def _sign_prehash(self, digest: Buffer, hash_name: str, context: Buffer, rng: Rng) -> bytes:
        message = _prehashed(self._scheme, digest, hash_name)
        return _binding.sign_stream(self, message, context, True, rng)
