"""What csrc/python defines. It checks every type and length, and releases the GIL."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NewType, TypeAlias, TypedDict, TypeVar

from typing_extensions import Buffer

Row = NewType("Row", object)
_BuiltInRng = NewType("_BuiltInRng", object)
Rng: TypeAlias = _BuiltInRng | Callable[[int], Buffer]
_KeyT = TypeVar("_KeyT", bound=Key)
_PairT = TypeVar("_PairT", bound=tuple[bytes, bytes])

SYSTEM_RNG: Rng
ZERO_RNG: Rng

class Description(TypedDict):
    rows: dict[str, Row]
    role: Literal["signature", "kem", "encryption"]
    name: str
    alias: str | None
    status: str
    standing: str
    oid: str | None
    research: bool
    has_context: bool
    has_external_mu: bool
    seed_size: int
    public_key_size: int
    private_key_size: int
    signature_size: int
    ciphertext_size: int
    secret_size: int

class Key:
    _scheme: Any
    _seed: bytes | None
    _memory: int
    _address: int  # of the pqn_key, for the tests that call a scheme's parts through cffi
    def to_bytes(self) -> bytes: ...

def backends() -> dict[str, int]: ...
def describe_scheme(index: int, /) -> Description | None: ...
def exception_for(kind: int, /) -> type[Exception]: ...
def size_of(data: Buffer, what: str, /) -> int: ...
def sized_bytes(data: Buffer, size: int, what: str, user: str, /) -> bytes: ...

# Keys.
def generate(cls: type[_KeyT], scheme: object, row: Row, rng: Rng, /) -> _KeyT: ...
def from_seed(cls: type[_KeyT], scheme: object, row: Row, data: Buffer, /) -> _KeyT: ...
def from_private_bytes(cls: type[_KeyT], scheme: object, row: Row, data: Buffer, /) -> _KeyT: ...
def from_public_bytes(cls: type[_KeyT], scheme: object, row: Row, data: Buffer, /) -> _KeyT: ...
def public_key(key: Key, cls: type[_KeyT], /) -> _KeyT: ...

# Signatures.
def sign(key: Key, data: Buffer, context: Buffer, rng: Rng, /) -> bytes: ...
def sign_mu(key: Key, mu: Buffer, rng: Rng, /) -> bytes: ...
def sign_stream(
    key: Key, chunks: Iterable[Buffer], context: Buffer, prehashed: bool, rng: Rng, /
) -> bytes: ...
def sign_many(
    key: Key, messages: Iterable[Buffer], context: Buffer, rng: Rng, /
) -> list[bytes]: ...
def verify(key: Key, signature: Buffer, data: Buffer, context: Buffer, /) -> None: ...
def verify_mu(key: Key, signature: Buffer, mu: Buffer, /) -> None: ...
def verify_stream(
    key: Key, signature: Buffer, chunks: Iterable[Buffer], context: Buffer, prehashed: bool, /
) -> None: ...
def verify_many(
    key: Key, signatures: Iterable[Buffer], messages: Iterable[Buffer], context: Buffer, /
) -> None: ...

# Key encapsulation and encryption.
def encapsulate(key: Key, cls: type[_PairT], rng: Rng, /) -> _PairT: ...
def encapsulate_many(key: Key, count: int, cls: type[_PairT], rng: Rng, /) -> list[_PairT]: ...
def decapsulate(key: Key, ciphertext: Buffer, /) -> bytes: ...
def decapsulate_many(key: Key, ciphertexts: Iterable[Buffer], /) -> list[bytes]: ...
def encrypt(key: Key, data: Buffer, rng: Rng, /) -> bytes: ...
def decrypt(key: Key, ciphertext: Buffer, /) -> bytes: ...

# Array kernels. `function` and `plan` are addresses; None means that it declines the arrays.
def map_elements(
    function: int,
    plan: int,
    axis: int,
    empty: Callable[..., Any],
    int64: object,
    a: object,
    b: object,
    /,
) -> Any: ...
