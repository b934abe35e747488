"""What every key has, whatever its scheme and role."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, NoReturn, Self, TypeVar

from pqneon import _binding

if TYPE_CHECKING:
    from typing_extensions import Buffer

    from pqneon._schemes import Scheme

SchemeT = TypeVar("SchemeT", bound="Scheme[Any, Any]")
PublicT = TypeVar("PublicT", bound="PublicKey[Any]")


class Key(_binding.Key, Generic[SchemeT]):
    """An immutable handle on a key in C, safe to share between threads."""

    __slots__ = ("__weakref__",)
    _scheme: SchemeT

    @property
    def scheme(self) -> SchemeT:
        return self._scheme

    def __sizeof__(self) -> int:
        """Includes the memory held in C."""
        return super().__sizeof__() + self._memory

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


class PublicKey(Key[SchemeT]):
    __slots__ = ()

    def to_der(self) -> bytes:
        """A SubjectPublicKeyInfo, which `pqneon.load_public_key` reads."""
        from pqneon._keyfiles import der

        return der.encode_public(self._scheme, self.to_bytes())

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
    _public_type: type[PublicT]

    def public_key(self) -> PublicT:
        return _binding.public_key(self, self._public_type)

    def to_der(self, password: Buffer | str | None = None) -> bytes:
        """PKCS#8, which `pqneon.load_private_key` reads: the seed if known, else `to_bytes`."""
        from pqneon._keyfiles import der, password_bytes

        if (seed := self._seed) is None:
            return der.encode_expanded(self._scheme, self.to_bytes(), password_bytes(password))
        return der.encode_seed(self._scheme, seed, password_bytes(password))

    def to_pem(self, password: Buffer | str | None = None) -> bytes:
        """`to_der`, as text."""
        from pqneon._keyfiles import pem

        label = "PRIVATE KEY" if password is None else "ENCRYPTED PRIVATE KEY"
        return pem.encode(self.to_der(password), label)

    @property
    def seed(self) -> bytes | None:
        """What `from_seed` needs to make this key again, or None if that is not known."""
        return self._seed

    def __reduce__(self) -> NoReturn:
        raise TypeError("a private key cannot be pickled; save it deliberately, with to_pem()")

    def __repr__(self) -> str:
        return f"<{self._scheme.name} private key>"
