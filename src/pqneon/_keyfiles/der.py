"""Keys to and from DER, in the forms of RFC 9881, for every scheme."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from Crypto import IncorrectPassphraseError, KdfLimitError, PassphraseRequiredError
from Crypto.Util.asn1 import DerBitString, DerObjectId, DerOctetString, DerSequence

from pqneon._keyfiles import PasswordRequired
from pqneon._keyfiles.identifiers import OIDS, scheme_of
from pqneon._keys import PrivateKey, PublicKey
from pqneon._schemes import Scheme, schemes

# What we write, as OWASP advises for PBKDF2, and the most that a file may ask of us: a few seconds.
_PROTECTION = "PBKDF2WithHMAC-SHA256AndAES256-CBC"
_ITERATIONS = 600_000
_ITERATION_LIMIT = 10_000_000
_MEMORY_LIMIT = 256 << 20

# An algorithm with its parameters takes a few dozen bytes. Decoding a huge OID is quadratic.
_ALGORITHM_LIMIT = 2048
_ITEM_LIMIT = 16
# All that stands before the key in a file of ours that is not encrypted.
_HEADER_LIMIT = 64

_SEED, _EXPANDED, _BOTH = b"\x80", b"\x04", b"\x30"


def encode_public(scheme: Scheme[Any, Any], key: bytes) -> bytes:
    algorithm = DerSequence([DerObjectId(OIDS[scheme.name])])
    return DerSequence([algorithm, DerBitString(key)]).encode()


def encode_seed(scheme: Scheme[Any, Any], seed: bytes, password: bytes | None = None) -> bytes:
    return _wrapped(scheme, DerOctetString(seed, implicit=0), password)


def encode_expanded(scheme: Scheme[Any, Any], key: bytes, password: bytes | None = None) -> bytes:
    return _wrapped(scheme, DerOctetString(key), password)


def _wrapped(scheme: Scheme[Any, Any], choice: DerOctetString, password: bytes | None) -> bytes:
    from Crypto.IO import PKCS8

    return PKCS8.wrap(
        choice.encode(),
        OIDS[scheme.name],
        password,
        _PROTECTION,
        {"iteration_count": _ITERATIONS, "salt_size": 16},
        key_params=None,  # the default writes a NULL, which the RFC forbids
    )


@lru_cache
def _headers(kind: str, size: int, research: bool) -> dict[bytes, Callable[[bytes], Any]]:
    """How each file of this size that we could write begins, and what reads the rest of it."""
    forms: list[tuple[Any, ...]] = []
    for scheme in schemes(research=research):
        if kind == "public":
            forms += [(scheme, encode_public, scheme.public_key_size, scheme.from_public_bytes)]
        else:
            forms += [(scheme, encode_seed, scheme.seed_size, scheme.from_seed)]
            forms += [(scheme, encode_expanded, scheme.private_key_size, scheme.from_private_bytes)]
    return {
        blank[:-key_size]: read
        for scheme, encode, key_size, read in forms
        if 0 < size - key_size <= _HEADER_LIMIT
        and len(blank := encode(scheme, bytes(key_size))) == size
    }


def _recognized(der: bytes, kind: str, research: bool) -> Any:
    """DER writes a value in one way only, so a header that we would write needs no parsing."""
    for header, read in _headers(kind, len(der), bool(research)).items():
        if der.startswith(header):
            return read(der[len(header) :])
    return None


def decode_public(der: bytes, research: bool) -> Any:
    return _recognized(der, "public", research) or _parse_public(der, research)


def decode_private(der: bytes, password: bytes | None, research: bool) -> Any:
    key = _recognized(der, "private", research) if password is None else None
    return key or _parse_private(der, password, research)


def _parse_public(der: bytes, research: bool) -> PublicKey[Any]:
    info = _structure(der, "public")
    with _parsing():
        algorithm = info.decode_item(0, DerSequence, nr_elements=(1, 2))
        oid, bits = algorithm.decode_item(0, DerObjectId), info.decode_item(1, DerBitString)
    scheme = scheme_of(oid, research)
    if len(algorithm) > 1:
        raise ValueError(f"the key has algorithm parameters, and {scheme.name} takes none")
    key: PublicKey[Any] = scheme.from_public_bytes(bits)
    return key


def _parse_private(der: bytes, password: bytes | None, research: bool) -> PrivateKey[Any, Any]:
    from hmac import compare_digest

    from Crypto.IO import PKCS8

    if len(_structure(der, "private")) > 2 and password is not None:
        raise ValueError("a password was given, but the key is not encrypted")
    with _parsing():
        info = PKCS8.unwrap(der, password, _ITERATION_LIMIT, max_memory=_MEMORY_LIMIT)
    scheme: Scheme[PrivateKey[Any, Any], Any] = scheme_of(info.oid, research)
    if info.params is not None:
        raise ValueError(f"the key has algorithm parameters, and {scheme.name} takes none")

    with _parsing():
        seed, expanded = _seed_and_expanded(info.private_key)
    key = scheme.from_private_bytes(expanded or b"") if seed is None else scheme.from_seed(seed)
    if expanded is not None and not compare_digest(key.to_bytes(), expanded):
        raise ValueError("the private key is inconsistent: its seed gives another expanded key")
    if info.public_key is not None and info.public_key != key.public_key().to_bytes():
        raise ValueError("the private key is inconsistent: the public key beside it is another's")
    return key


def _seed_and_expanded(choice: bytes) -> tuple[bytes | None, bytes | None]:
    if choice.startswith(_SEED):
        return DerOctetString(implicit=0).decode(choice).payload, None
    if choice.startswith(_EXPANDED):
        return None, DerOctetString().decode(choice).payload
    if choice.startswith(_BOTH):
        both = _short_sequence(choice, nr_elements=2)
        return both.decode_item(0, DerOctetString), both.decode_item(1, DerOctetString)
    raise ValueError("it holds neither a seed, an expanded key nor both")


def _short_sequence(der: bytes, nr_elements: int | None = None) -> DerSequence:
    """Counts the items first: pycryptodome would take many seconds over millions of them."""

    def content(at: int) -> tuple[int, int]:
        """Where the content of the item at `at` starts and ends."""
        first = int.from_bytes(der[at + 1 : at + 2])
        start = at + 2 + (first & 0x7F if first & 0x80 else 0)
        return start, start + (int.from_bytes(der[at + 2 : start]) if first & 0x80 else first)

    at, end = content(0)
    for _ in range(_ITEM_LIMIT):
        at = content(at)[1]
    if at < min(end, len(der)):
        raise ValueError(f"it is a SEQUENCE of over {_ITEM_LIMIT} items")
    return DerSequence().decode(der, nr_elements=nr_elements)


def _structure(der: bytes, kind: str) -> DerSequence:
    """The outer SEQUENCE, if it has the shape of a "private" or a "public" key."""
    with _parsing():
        outer = _short_sequence(der)
        shape = outer.item_types()
    if shape == [DerSequence, DerBitString]:
        found = "a public key"
    elif shape == [DerSequence, DerOctetString] or shape[1:3] == [DerSequence, DerOctetString]:
        found = "a private key"
    elif shape == [DerSequence, DerSequence, DerBitString]:
        found = "a certificate"
    elif len(shape) in (2, 9) and outer.hasOnlyInts():
        found = "an RSA key"
    else:
        found = "some other DER structure"
    if found != f"a {kind} key":
        raise ValueError(f"expected a {kind} key, but found {found}")
    if len(outer[shape.index(DerSequence)]) > _ALGORITHM_LIMIT:
        raise ValueError(f"the key's algorithm identifier is over {_ALGORITHM_LIMIT} bytes")
    return outer


@contextmanager
def _parsing() -> Iterator[None]:
    """Puts pycryptodome's errors in terms of the key."""
    try:
        yield
    except PassphraseRequiredError:
        raise PasswordRequired("the key is encrypted, and needs its password") from None
    except IncorrectPassphraseError:
        raise ValueError("the password is wrong, or the encrypted key is damaged") from None
    except KdfLimitError:
        raise ValueError(
            f"the key's password work factor is too high: the limits are {_ITERATION_LIMIT:,}"
            f" iterations and {_MEMORY_LIMIT >> 20} MiB"
        ) from None
    except ValueError as error:
        causes = {
            "Not enough data": "is truncated",
            "extra data": "has trailing data",
            "PBES": "is damaged, or encrypted in an unsupported way; use PBES2 with AES",
        }
        cause = next((ours for theirs, ours in causes.items() if theirs in str(error)), None)
        raise ValueError(f"the key {cause or 'is malformed'}: {error}") from None
