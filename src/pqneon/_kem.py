"""The keys of key-encapsulation mechanisms."""

from __future__ import annotations

import operator
from collections import defaultdict
from collections.abc import Iterable
from itertools import repeat
from struct import Struct
from typing import TYPE_CHECKING, Any, NamedTuple

from pqneon._buffers import BATCH_STEP, CHARS, joined_batches, sized_view, split, wipe
from pqneon._errors import exception
from pqneon._keys import PrivateKey, PublicKey
from pqneon._native import ffi, lib

if TYPE_CHECKING:
    from typing_extensions import Buffer

    from pqneon._schemes import KEMScheme

_COUNT_LIMIT = 1_000_000

# An exchange can take little more than a microsecond in C, so every look-up here shows.
_encapsulate, _decapsulate = lib.pqn_encapsulate, lib.pqn_decapsulate
_SYSTEM_RNG = lib.pqn_system_rng
_as_named_tuple = tuple.__new__


class Encapsulation(NamedTuple):
    """Keep the secret, and send the ciphertext."""

    shared_secret: bytes
    ciphertext: bytes

    def __repr__(self) -> str:
        return f"Encapsulation(shared_secret=<hidden>, ciphertext=<{len(self.ciphertext)} bytes>)"


class _Scratch:
    """Room for one secret and its ciphertext. Making it costs more than all the rest of a call."""

    __slots__ = ("blank", "ciphertext", "memory", "secret", "secret_memory", "unpack")

    def __init__(self, scheme: KEMScheme) -> None:
        size = scheme.shared_secret_size
        self.memory = memoryview(bytearray(size + scheme.ciphertext_size))
        self.secret_memory, self.blank = self.memory[:size], bytes(size)
        self.secret = ffi.from_buffer(CHARS, self.secret_memory)
        self.ciphertext = ffi.from_buffer(CHARS, self.memory[size:])
        self.unpack = Struct(f"{size}s{scheme.ciphertext_size}s").unpack


# A call pops one, which is atomic, so that it is the call's own; and returns it wiped.
_spare: defaultdict[KEMScheme, list[_Scratch]] = defaultdict(list)


class EncapsulationKey(PublicKey["KEMScheme"]):
    __slots__ = ()

    def encapsulate(self) -> Encapsulation:
        """A fresh secret, and the ciphertext from which the private key recovers it."""
        return self._encapsulate(_SYSTEM_RNG)

    def encapsulate_many(self, count: int) -> list[Encapsulation]:
        """`count` independent encapsulations, at most a million. Long batches beat a loop."""
        if not 0 <= (count := operator.index(count)) <= _COUNT_LIMIT:
            raise ValueError(f"the count must be from 0 to {_COUNT_LIMIT:,}, not {count:,}")
        secret_size, ciphertext_size = self._scheme.shared_secret_size, self._scheme.ciphertext_size
        results: list[Encapsulation] = []
        while step := min(count - len(results), BATCH_STEP):
            secrets = ffi.new(CHARS, step * secret_size)
            ciphertexts = ffi.new(CHARS, step * ciphertext_size)
            try:
                if error := _encapsulate(self._handle, step, _SYSTEM_RNG, secrets, ciphertexts):
                    raise exception(error)
                pairs = zip(
                    split(secrets, secret_size), split(ciphertexts, ciphertext_size), strict=True
                )
                results += map(_as_named_tuple, repeat(Encapsulation), pairs)
            finally:
                wipe(secrets)
        return results

    def _encapsulate(self, rng: Any) -> Encapsulation:
        spare = _spare[self._scheme]
        try:
            out = spare.pop()
        except IndexError:
            out = _Scratch(self._scheme)
        try:
            if error := _encapsulate(self._handle, 1, rng, out.secret, out.ciphertext):
                raise exception(error)
            return _as_named_tuple(Encapsulation, out.unpack(out.memory))
        finally:
            out.secret_memory[:] = out.blank
            spare.append(out)


class DecapsulationKey(PrivateKey["KEMScheme", EncapsulationKey]):
    """A damaged ciphertext raises nothing: it gives a secret that the sender does not have."""

    __slots__ = ()
    _public_type = EncapsulationKey

    def decapsulate(self, ciphertext: Buffer) -> bytes:
        scheme = self._scheme
        if type(ciphertext) is not bytes or len(ciphertext) != scheme.ciphertext_size:
            ciphertext = sized_view(
                ciphertext, scheme.ciphertext_size, "the ciphertext", scheme.name
            )
        spare = _spare[scheme]
        try:
            out = spare.pop()
        except IndexError:
            out = _Scratch(scheme)
        try:
            if error := _decapsulate(self._handle, 1, ciphertext, out.secret):
                raise exception(error)
            return out.secret_memory.tobytes()
        finally:
            out.secret_memory[:] = out.blank
            spare.append(out)

    def decapsulate_many(self, ciphertexts: Iterable[Buffer]) -> list[bytes]:
        """The secret of each ciphertext. Long batches beat a loop."""
        secret_size, ciphertext_size = self._scheme.shared_secret_size, self._scheme.ciphertext_size
        results: list[bytes] = []
        for batch in joined_batches(ciphertexts, ciphertext_size, "ciphertext", self._scheme.name):
            count = len(batch) // ciphertext_size
            secrets = ffi.new(CHARS, count * secret_size)
            try:
                if error := _decapsulate(self._handle, count, batch, secrets):
                    raise exception(error)
                results += split(secrets, secret_size)
            finally:
                wipe(secrets)
        return results
