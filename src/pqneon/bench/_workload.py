"""What is timed: the operations of each role, in one shape that fits every library."""

import os
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import pqneon
from pqneon import EncryptionScheme, Scheme, SignatureScheme
from pqneon.bench._timer import Job

BATCH = 64

AnyScheme = Scheme[Any, Any]


@dataclass(frozen=True)
class Library:
    """One library's calls for one parameter set.

    Every role has an operation that produces a token, which is a signature or a ciphertext, and
    one that consumes it. Consuming a bad signature must raise. A KEM ignores the message.
    """

    generate: Callable[[], tuple[bytes, bytes]]  # the private key's bytes and the public key's
    load_private: Callable[[bytes], Any]
    load_public: Callable[[bytes], Any]
    produce: Callable[[Any, bytes], bytes]  # key, message
    consume: Callable[[Any, bytes, bytes], object]  # key, token, message
    produce_many: Callable[[Any, list[bytes]], object] | None = None
    consume_many: Callable[[Any, list[bytes], list[bytes]], object] | None = None
    context: Callable[[], AbstractContextManager[object]] = nullcontext


@dataclass(frozen=True)
class Role:
    produce: str
    consume: str
    private_key_produces: bool
    has_batches: bool = True
    message_size: int = 32

    @property
    def operations(self) -> list[str]:
        forms = ["cold", "kept", "batch"] if self.has_batches else ["cold", "kept"]
        verbs = self.produce, self.consume
        return ["keygen", *(f"{form} {verb}" for verb in verbs for form in forms)]


SIGNATURE = Role("sign", "verify", private_key_produces=True)
KEM = Role("encapsulate", "decapsulate", private_key_produces=False)
ENCRYPTION = Role("encrypt", "decrypt", private_key_produces=False, has_batches=False)


def listed(names: Iterable[str] | str | None) -> list[str]:
    return [names] if isinstance(names, str) else list(names or ())


def role_of(scheme: AnyScheme) -> Role:
    if isinstance(scheme, EncryptionScheme):
        return replace(ENCRYPTION, message_size=scheme.plaintext_size)
    return SIGNATURE if isinstance(scheme, SignatureScheme) else KEM


def own_library(scheme: AnyScheme, backend: str) -> Library:
    def generate() -> tuple[bytes, bytes]:
        key = scheme.generate()
        return key.to_bytes(), key.public_key().to_bytes()

    library = partial(
        Library,
        generate,
        scheme.from_private_bytes,
        scheme.from_public_bytes,
        context=partial(pqneon.use_backend, backend),
    )
    if role_of(scheme) is SIGNATURE:
        return library(
            lambda key, message: key.sign(message),
            lambda key, signature, message: key.verify(signature, message),
            lambda key, messages: key.sign_many(messages),
            lambda key, signatures, messages: key.verify_many(signatures, messages),
        )
    if role_of(scheme) is KEM:
        return library(
            lambda key, _: key.encapsulate()[1],
            lambda key, ciphertext, _: key.decapsulate(ciphertext),
            lambda key, messages: key.encapsulate_many(len(messages)),
            lambda key, ciphertexts, _: key.decapsulate_many(ciphertexts),
        )
    return library(
        lambda key, message: key.encrypt(message),
        lambda key, ciphertext, _: key.decrypt(ciphertext),
    )


class Workload:
    """A key pair from one library that has made one round trip, and the jobs that use it."""

    def __init__(self, role: Role, library: Library) -> None:
        self._library, self._role = library, role
        self._messages = [os.urandom(role.message_size) for _ in range(BATCH)]
        with library.context():
            private, public = library.generate()
            loaders = partial(library.load_private, private), partial(library.load_public, public)
            self._load_producer, self._load_consumer = (
                loaders if role.private_key_produces else loaders[::-1]
            )
            self._producer, self._consumer = self._load_producer(), self._load_consumer()
        message = self._messages[0]
        library.consume(self._consumer, library.produce(self._producer, message), message)

    @cached_property
    def _tokens(self) -> list[bytes]:
        return [self._library.produce(self._producer, message) for message in self._messages]

    def job(self, operation: str) -> Job | None:
        """None if the library has no such operation."""
        library, job = self._library, partial(Job, context=self._library.context)
        if operation == "keygen":
            return job(library.generate, [()])
        form, verb = operation.split()
        one: Callable[..., object]
        many: Callable[..., object] | None
        if verb == self._role.produce:
            one, many, inputs = library.produce, library.produce_many, [self._messages]
            key, load = self._producer, self._load_producer
        else:
            one, many, inputs = (
                library.consume,
                library.consume_many,
                [self._tokens, self._messages],
            )
            key, load = self._consumer, self._load_consumer
        if form == "cold":
            return job(lambda *item: one(load(), *item), zip(*inputs, strict=True))
        if form == "kept":
            return job(one, [(key, *item) for item in zip(*inputs, strict=True)])
        return job(many, [(key, *inputs)], BATCH) if many else None
