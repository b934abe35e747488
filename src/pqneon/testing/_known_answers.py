"""Known-answer files, as the generators of NIST's competition write them.

One generator, started from the bytes 0 to 47, draws each record's seed and message. A second one,
started from that seed, serves the record's key generation and then its operation.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from operator import index
from typing import TYPE_CHECKING, Any

from pqneon._keys import PrivateKey
from pqneon._schemes import EncryptionScheme, Scheme, SignatureScheme
from pqneon.testing._drbg import NistDrbg
from pqneon.testing._randomness import encapsulate, encrypt, generate, sign

if TYPE_CHECKING:
    from pqneon.testing._randomness import Rng

Record = dict[str, int | bytes]

_SEED_SIZE = 48
_TITLES = {"HAETAE-": "haetae_mode", "HAWK-": "Hawk-", "mceliece": "kem/mceliece"}


def known_answers(
    scheme: Scheme[Any, Any], count: int = 100, *, drbg: Callable[[bytes], Rng] = NistDrbg
) -> Iterator[Record]:
    """The first `count` records of the scheme's file, each with its fields in the file's order.

    `drbg` turns a record's seed into its source of randomness.
    """
    if not isinstance(scheme, Scheme):
        raise TypeError(f"expected a Scheme, not {type(scheme).__name__}")
    if index(count) < 0:
        raise ValueError(f"the count cannot be negative, but is {count}")
    master = NistDrbg(bytes(range(_SEED_SIZE)))
    return (_record(scheme, number, master, drbg) for number in range(count))


def write_rsp(
    scheme: Scheme[Any, Any],
    path: str | os.PathLike[str],
    count: int = 100,
    *,
    drbg: Callable[[bytes], Rng] = NistDrbg,
) -> None:
    """Write those records to a new file. One that exists is a FileExistsError, and is kept."""
    records = known_answers(scheme, count, drbg=drbg)
    title = scheme.name
    for ours, official in _TITLES.items():
        title = title.replace(ours, official)
    with open(path, "x", encoding="ascii", newline="\n") as file:
        try:
            file.write(f"# {title}\n\n")
            for record in records:
                for label, value in record.items():
                    text = value.hex().upper() if isinstance(value, bytes) else value
                    file.write(f"{label} = {text}\n")
                file.write("\n")
            file.flush()
        except BaseException:
            os.unlink(path)  # a part of the file would pass for the whole
            raise


def _record(
    scheme: Scheme[Any, Any], number: int, master: NistDrbg, drbg: Callable[[bytes], Rng]
) -> Record:
    seed = master(_SEED_SIZE)
    head: Record = {"count": number, "seed": seed}
    rng = drbg(seed)
    key = generate(scheme, rng)
    if isinstance(scheme, SignatureScheme):
        message = master(33 * (number + 1))
        return head | _sized("mlen", "msg", message) | _keys(key) | _signed(key, message, rng)
    if isinstance(scheme, EncryptionScheme):
        message = master(scheme.plaintext_size)
        ciphertext = encrypt(key.public_key(), message, rng)
        return head | _sized("mlen", "msg", message) | _keys(key) | _sized("clen", "c", ciphertext)
    secret, ciphertext = encapsulate(key.public_key(), rng)
    return head | _keys(key) | {"ct": ciphertext, "ss": secret}


def _keys(key: PrivateKey[Any, Any]) -> Record:
    public, private = key.public_key().to_bytes(), key.to_bytes()
    if key.scheme.name.startswith("Lizard"):  # its own sk leaves out the public key
        private = private.removesuffix(public)
    return {"pk": public, "sk": private}


def _signed(key: Any, message: bytes, rng: Rng) -> Record:
    name = key.scheme.name
    if name.startswith("HAETAE"):  # a detached signature, whose context is drawn after its coins
        coins = rng(32)
        context = rng(bytes(rng(1))[0])
        return _sized("siglen", "sig", sign(key, message, lambda _: coins, context))
    if name.startswith("HAWK"):
        return _sized("smlen", "sm", message + sign(key, message, rng))
    if name.startswith("Dilithium"):
        return _sized("smlen", "sm", key.sign(message, deterministic=True) + message)
    return _sized("smlen", "sm", sign(key, message, rng) + message)


def _sized(size_label: str, label: str, value: bytes) -> Record:
    return {size_label: len(value), label: value}
