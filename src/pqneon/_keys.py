"""What every key has, whatever its scheme and role."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Generic, NoReturn, Self, TypeVar

from pqneon._errors import exception
from pqneon._native import ffi, lib

if TYPE_CHECKING:
    from typing_extensions import Buffer

    from pqneon._schemes import Scheme

SchemeT = TypeVar("SchemeT", bound="Scheme[Any, Any]")
PublicT = TypeVar("PublicT", bound="PublicKey[Any]")

# Making an ML-KEM key takes a few microseconds in C, so these look-ups would show.
_managed, _unpack, _release, _key_bytes = ffi.gc, ffi.unpack, lib.pqn_key_release, lib.pqn_key_bytes


class Key(Generic[SchemeT]):
    """An immutable handle on a key in C, safe to share between threads."""

    __slots__ = ("__weakref__", "_handle", "_public", "_scheme")
    _handle: Any
    _public: Any  # of a private key, once it has been asked for
    _scheme: SchemeT

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise TypeError("keys come from a scheme, as in pqneon.ML_DSA_65.generate()")

    @classmethod
    def _adopt(cls, scheme: SchemeT, result: Any) -> Self:
        """Take over a `pqn_new_key`, or raise its error."""
        handle = result.key
        if not handle:
            raise exception(result.error)
        key = object.__new__(cls)
        key._handle, key._scheme, key._public = _managed(handle, _release), scheme, None
        return key

    @property
    def scheme(self) -> SchemeT:
        return self._scheme

    def __sizeof__(self) -> int:
        """Includes the memory held in C."""
        return super().__sizeof__() + int(lib.pqn_key_memory(self._handle))

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


class PublicKey(Key[SchemeT]):
    __slots__ = ()

    def to_bytes(self) -> bytes:
        """The scheme's official encoding."""
        data: bytes = _unpack(_key_bytes(self._handle), self._scheme.public_key_size)
        return data

    def to_der(self) -> bytes:
        """A SubjectPublicKeyInfo, which `pqneon.load_public_key` reads."""
        from pqneon._keyfiles import der

        return der.encode_public(self)

    def to_pem(self) -> bytes:
        """`to_der`, as text."""
        from pqneon._keyfiles import pem

        return pem.encode(self.to_der(), "PUBLIC KEY")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, PublicKey):
            return NotImplemented
        return self._scheme is other._scheme and self.to_bytes() == other.to_bytes()

    def __hash__(self) -> int:
        return hash((self._scheme.name, self.to_bytes()))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._scheme.from_public_bytes, (self.to_bytes(),)

    def __repr__(self) -> str:
        return f"<{self._scheme.name} public key {self.to_bytes()[:8].hex()}...>"


class PrivateKey(Key[SchemeT], Generic[SchemeT, PublicT]):
    """C wipes the secret when the last reference to this object goes."""

    __slots__ = ()
    _public: PublicT | None
    _public_type: ClassVar[Any]

    def public_key(self) -> PublicT:
        if self._public is None:
            self._public = self._public_type._adopt(self._scheme, lib.pqn_public_key(self._handle))
        return self._public

    def to_bytes(self) -> bytes:
        """The scheme's official encoding: the expanded key, not the seed."""
        data: bytes = _unpack(_key_bytes(self._handle), self._scheme.private_key_size)
        return data

    def to_der(self, password: Buffer | str | None = None) -> bytes:
        """PKCS#8, which `pqneon.load_private_key` reads: the seed if known, else `to_bytes`."""
        from pqneon._keyfiles import der, password_bytes

        return der.encode_private(self, password_bytes(password))

    def to_pem(self, password: Buffer | str | None = None) -> bytes:
        """`to_der`, as text."""
        from pqneon._keyfiles import pem

        label = "PRIVATE KEY" if password is None else "ENCRYPTED PRIVATE KEY"
        return pem.encode(self.to_der(password), label)

    @property
    def seed(self) -> bytes | None:
        """What `from_seed` needs to make this key again, or None if that is not known."""
        seed = lib.pqn_key_seed(self._handle)
        return ffi.unpack(seed, self._scheme.seed_size) if seed else None

    def __reduce__(self) -> NoReturn:
        raise TypeError("a private key cannot be pickled; save it deliberately, with to_pem()")

    def __repr__(self) -> str:
        return f"<{self._scheme.name} private key>"
