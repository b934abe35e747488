"""The keys of signature schemes."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from pqneon import _prehash
from pqneon._buffers import CHARS, Readable, batches, chunks, sized_view, split, view
from pqneon._errors import InvalidSignature, UnsupportedScheme, exception
from pqneon._keys import Key, PrivateKey, PublicKey
from pqneon._native import ffi, lib

if TYPE_CHECKING:
    from typing_extensions import Buffer

    from pqneon._schemes import SignatureScheme

_MU_SIZE = 64
_CONTEXT_LIMIT = 255


def _rng(deterministic: bool) -> Any:
    return lib.pqn_zero_rng if deterministic else lib.pqn_system_rng


def _context(scheme: SignatureScheme, context: Buffer) -> Any:
    found = view(context, "the context")
    if size := len(found):
        if not scheme.has_context:
            raise ValueError(f"{scheme.name} has no context")
        if size > _CONTEXT_LIMIT:
            raise ValueError(f"the context must be at most {_CONTEXT_LIMIT} bytes, not {size}")
    return found


def _mu(
    key: Key[SignatureScheme], pieces: Iterable[Any], context: Buffer, prehashed: bool = False
) -> Any:
    """The digest that the scheme signs, of a message that comes in pieces."""
    checked = _context(key._scheme, context)
    state, mu = ffi.new("pqn_digest *"), ffi.new(CHARS, _MU_SIZE)
    lib.pqn_digest_begin(state, key._handle, prehashed, checked, len(checked))
    for piece in pieces:
        lib.pqn_digest_update(state, key._handle, piece, len(piece))
    lib.pqn_digest_end(state, key._handle, mu)
    return mu


def _require_fips_204(scheme: SignatureScheme, feature: str) -> None:
    if not scheme._has_external_mu:
        raise UnsupportedScheme(f"{scheme.name} has no {feature}; ML-DSA has")


def _external_mu(key: Key[SignatureScheme], mu: Buffer) -> Any:
    _require_fips_204(key._scheme, "external mu")
    return sized_view(mu, _MU_SIZE, "mu", key._scheme.name)


def _prehash_mu(key: Key[SignatureScheme], digest: Buffer, hash_name: str, context: Buffer) -> Any:
    _require_fips_204(key._scheme, "pre-hash mode")
    return _mu(key, _prehash.encode(digest, hash_name), context, prehashed=True)


def _unmatched(short: str, count: int) -> ValueError:
    return ValueError(f"each message needs one signature: the {short} end after {count}")


class VerifyingKey(PublicKey["SignatureScheme"]):
    """Every check returns None or raises InvalidSignature."""

    __slots__ = ()

    def verify(self, signature: Buffer, data: Buffer, context: Buffer = b"") -> None:
        message, checked = view(data, "the data"), _context(self._scheme, context)
        if error := lib.pqn_verify(
            self._handle, self._signature(signature), message, len(message), checked, len(checked)
        ):
            raise exception(error)

    def verify_many(
        self, signatures: Iterable[Buffer], messages: Iterable[Buffer], context: Buffer = b""
    ) -> None:
        """Check each signature on its message. The exception's `indices` lists every failure."""
        checked = _context(self._scheme, context)
        failures: list[int] = []
        done = 0
        remaining = chain.from_iterable(batches(signatures, "signatures"))
        for batch in batches(messages, "messages"):
            these = list(islice(remaining, len(batch)))
            if len(these) < len(batch):
                raise _unmatched("signatures", done + len(these))
            failures += [done + index for index in self._failures(these, batch, checked)]
            done += len(batch)
        if next(remaining, None) is not None:
            raise _unmatched("messages", done)
        if failures:
            message = f"{len(failures)} of {done} signatures fail, the first at index {failures[0]}"
            raise InvalidSignature(message, failures)

    def verify_stream(
        self, signature: Buffer, source: Readable | Iterable[Buffer], context: Buffer = b""
    ) -> None:
        """Like `verify`, on a binary file or an iterable of chunks, in constant memory."""
        self._verify_digest(self._signature(signature), _mu(self, chunks(source), context))

    def verify_mu(self, signature: Buffer, mu: Buffer) -> None:
        """ML-DSA only: like `verify`, given the message's 64-byte representative."""
        checked = _external_mu(self, mu)
        self._verify_digest(self._signature(signature), checked)

    def verify_prehash(
        self, signature: Buffer, digest: Buffer, hash_name: str, context: Buffer = b""
    ) -> None:
        """ML-DSA only: check a HashML-DSA signature. The name is hashlib's, such as "sha512"."""
        mu = _prehash_mu(self, digest, hash_name, context)
        self._verify_digest(self._signature(signature), mu)

    def _signature(self, signature: Buffer) -> Any:
        found, scheme = view(signature, "the signature"), self._scheme
        if len(found) != scheme.signature_size:
            raise InvalidSignature(
                f"a signature is {scheme.signature_size} bytes for {scheme.name}, not {len(found)}"
            )
        return found

    def _verify_digest(self, signature: Any, mu: Any) -> None:
        if error := lib.pqn_verify_digest(self._handle, signature, mu):
            raise exception(error)

    def _failures(self, signatures: list[Any], messages: list[Any], context: Any) -> list[int]:
        size, count = self._scheme.signature_size, len(signatures)
        sized = [index for index, found in enumerate(map(len, signatures)) if found == size]
        if len(sized) < count:
            signatures, messages = [signatures[i] for i in sized], [messages[i] for i in sized]
        valid = ffi.new("bool[]", len(sized))
        sizes = list(map(len, messages))
        if error := lib.pqn_verify_many(
            self._handle, len(sized), signatures, messages, sizes, context, len(context), valid
        ):
            raise exception(error)
        verdicts = ffi.unpack(valid, len(sized))
        if sum(verdicts) == count:
            return []
        passed = {index for index, verdict in zip(sized, verdicts, strict=True) if verdict}
        return [index for index in range(count) if index not in passed]


class SigningKey(PrivateKey["SignatureScheme", VerifyingKey]):
    """Signatures are detached, and hedged with fresh randomness unless `deterministic` is set."""

    __slots__ = ()
    _public_type = VerifyingKey

    def sign(self, data: Buffer, context: Buffer = b"", *, deterministic: bool = False) -> bytes:
        return self._sign(data, context, _rng(deterministic))

    def sign_many(
        self, messages: Iterable[Buffer], context: Buffer = b"", *, deterministic: bool = False
    ) -> list[bytes]:
        """Sign each message. A long batch beats a loop: its hashes share vector lanes."""
        checked, size = _context(self._scheme, context), self._scheme.signature_size
        rng = _rng(deterministic)
        signatures: list[bytes] = []
        for batch in batches(messages, "messages"):
            output, sizes = ffi.new(CHARS, len(batch) * size), list(map(len, batch))
            if error := lib.pqn_sign_many(
                self._handle, len(batch), batch, sizes, checked, len(checked), rng, output
            ):
                raise exception(error)
            signatures += split(output, size)
        return signatures

    def sign_stream(
        self,
        source: Readable | Iterable[Buffer],
        context: Buffer = b"",
        *,
        deterministic: bool = False,
    ) -> bytes:
        """Like `sign`, on a binary file or an iterable of chunks, in constant memory."""
        return self._sign_digest(_mu(self, chunks(source), context), _rng(deterministic))

    def sign_mu(self, mu: Buffer, *, deterministic: bool = False) -> bytes:
        """ML-DSA only: like `sign`, given the message's 64-byte representative."""
        return self._sign_digest(_external_mu(self, mu), _rng(deterministic))

    def sign_prehash(
        self, digest: Buffer, hash_name: str, context: Buffer = b"", *, deterministic: bool = False
    ) -> bytes:
        """ML-DSA only: make a HashML-DSA signature, which `verify_prehash` alone accepts."""
        return self._sign_digest(_prehash_mu(self, digest, hash_name, context), _rng(deterministic))

    def _sign(self, data: Buffer, context: Buffer, rng: Any) -> bytes:
        message, checked = view(data, "the data"), _context(self._scheme, context)
        output = ffi.new(CHARS, self._scheme.signature_size)
        if error := lib.pqn_sign(
            self._handle, message, len(message), checked, len(checked), rng, output
        ):
            raise exception(error)
        signature: bytes = ffi.buffer(output)[:]
        return signature

    def _sign_digest(self, mu: Any, rng: Any) -> bytes:
        output = ffi.new(CHARS, self._scheme.signature_size)
        if error := lib.pqn_sign_digest(self._handle, mu, rng, output):
            raise exception(error)
        signature: bytes = ffi.buffer(output)[:]
        return signature
