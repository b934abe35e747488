"""The schemes, as the table in C describes them, and their look-up by name."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, NoReturn, TypeVar

from pqneon import _binding
from pqneon._backend import active
from pqneon._binding import SYSTEM_RNG
from pqneon._errors import UnsupportedScheme
from pqneon._kem import DecapsulationKey, EncapsulationKey
from pqneon._keys import PrivateKey, PublicT
from pqneon._pke import DecryptionKey, EncryptionKey
from pqneon._signing import SigningKey, VerifyingKey

if TYPE_CHECKING:
    from typing_extensions import Buffer

    from pqneon._binding import Description, Row

PrivateT = TypeVar("PrivateT", bound=PrivateKey[Any, Any])


class Standing(NamedTuple):
    """How far a scheme can be trusted today."""

    status: str
    sentence: str

    def __str__(self) -> str:
        return f"{self.status}: {self.sentence}"


class Scheme(Generic[PrivateT, PublicT]):
    """One parameter set. It makes keys on the active back end; sizes are in bytes."""

    name: str
    standing: Standing
    research: bool
    seed_size: int
    public_key_size: int
    private_key_size: int

    _alias: str | None
    _oid: str | None
    _rows: dict[str, Row]
    _private_type: type[PrivateT]
    _public_type: type[PublicT]

    def __init__(self, row: Description) -> None:
        vars(self).update(
            name=row["name"],
            standing=Standing(row["status"], row["standing"]),
            research=row["research"],
            seed_size=row["seed_size"],
            public_key_size=row["public_key_size"],
            private_key_size=row["private_key_size"],
            _alias=row["alias"],
            _oid=row["oid"],
            _rows=row["rows"],
            **self._role_attributes(row),
        )

    @staticmethod
    def _role_attributes(row: Description) -> dict[str, Any]:
        raise NotImplementedError

    def generate(self) -> PrivateT:
        """A new private key, from the operating system's randomness."""
        return _binding.generate(self._private_type, self, self._rows[active()], SYSTEM_RNG)

    def from_seed(self, seed: Buffer) -> PrivateT:
        """The private key that this secret seed stands for."""
        return _binding.from_seed(self._private_type, self, self._rows[active()], seed)

    def from_private_bytes(self, data: Buffer) -> PrivateT:
        """Read what a private key's `to_bytes` wrote. An inconsistent key is a ValueError."""
        return _binding.from_private_bytes(self._private_type, self, self._rows[active()], data)

    def from_public_bytes(self, data: Buffer) -> PublicT:
        """Read what a public key's `to_bytes` wrote."""
        return _binding.from_public_bytes(self._public_type, self, self._rows[active()], data)

    def _main_sizes(self) -> list[str]:
        """Of the public key, the private key, and the signature or ciphertext, for a table."""
        sent = vars(self).get("signature_size") or vars(self)["ciphertext_size"]
        return [f"{size:,}" for size in (self.public_key_size, self.private_key_size, sent)]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a scheme cannot be changed")

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.name,)

    def __repr__(self) -> str:
        return f"<scheme {self.name} ({self.standing.status})>"

    def _repr_html_(self) -> str:
        from pqneon._tables import Table

        sizes = {name: size for name, size in vars(self).items() if name.endswith("_size")}
        rows = [(name[:-5].replace("_", " "), f"{size:,} bytes") for name, size in sizes.items()]
        return Table([self.name, self.standing], rows, labels=2)._repr_html_()


class SignatureScheme(Scheme[SigningKey, VerifyingKey]):
    signature_size: int
    has_context: bool
    _has_external_mu: bool
    _private_type = SigningKey
    _public_type = VerifyingKey

    @staticmethod
    def _role_attributes(row: Description) -> dict[str, Any]:
        return {
            "signature_size": row["signature_size"],
            "has_context": row["has_context"],
            "_has_external_mu": row["has_external_mu"],
        }


class KEMScheme(Scheme[DecapsulationKey, EncapsulationKey]):
    ciphertext_size: int
    shared_secret_size: int
    _private_type = DecapsulationKey
    _public_type = EncapsulationKey

    @staticmethod
    def _role_attributes(row: Description) -> dict[str, Any]:
        return {"ciphertext_size": row["ciphertext_size"], "shared_secret_size": row["secret_size"]}


class EncryptionScheme(Scheme[DecryptionKey, EncryptionKey]):
    ciphertext_size: int
    plaintext_size: int
    _private_type = DecryptionKey
    _public_type = EncryptionKey

    @staticmethod
    def _role_attributes(row: Description) -> dict[str, Any]:
        return {"ciphertext_size": row["ciphertext_size"], "plaintext_size": row["secret_size"]}


def _read_table() -> Iterator[Scheme[Any, Any]]:
    roles: dict[str, type[Scheme[Any, Any]]] = {
        "signature": SignatureScheme,
        "kem": KEMScheme,
        "encryption": EncryptionScheme,
    }
    index = 0
    while row := _binding.describe_scheme(index):
        yield roles[row["role"]](row)
        index += 1


def _folded(name: str) -> str:
    return name.lower().replace("-", "").replace("_", "")


# Standards first and research last; a stable sort keeps each family's own order.
_TABLE = sorted(_read_table(), key=lambda found: (found.research, not found._oid))
_BY_NAME = {_folded(name): found for found in _TABLE for name in (found.name, found._alias) if name}


class _Schemes(list[Scheme[Any, Any]]):
    """A list that Jupyter shows as a table."""

    def _repr_html_(self) -> str:
        from pqneon._tables import Table

        def row(found: Scheme[Any, Any]) -> list[str]:
            kind = type(found).__name__.removesuffix("Scheme")
            return [found.name, kind, found.standing.status, *found._main_sizes()]

        head = "Scheme", "Kind", "Status", "Public key", "Private key", "Signature or ciphertext"
        return Table(head, map(row, self), labels=3)._repr_html_()


def schemes(*, research: bool = False) -> list[Scheme[Any, Any]]:
    """Every scheme that is fit for use, and with `research` the others too."""
    return _Schemes(found for found in _TABLE if research or not found.research)


def scheme(name: str, *, research: bool = False) -> Scheme[Any, Any]:
    """The scheme of this name, whatever its case, "-" and "_"."""
    if not isinstance(name, str):
        raise TypeError(f"a scheme's name must be a str, not {type(name).__name__}")
    found = _BY_NAME.get(_folded(name))
    if found is None:
        from difflib import get_close_matches

        wanted = _folded(name)[:100]
        family = [key for key in _BY_NAME if wanted and key.startswith(wanted)]
        nearest = family[len(family) // 2 :] or get_close_matches(wanted, _BY_NAME, n=1)
        hint = f"did you mean {_BY_NAME[nearest[0]].name}?" if nearest else "see pqneon.schemes()"
        raise UnsupportedScheme(f"no scheme is called {name[:100]!r}; {hint}")
    if found.research and not research:
        raise UnsupportedScheme(
            f"{found.name} is for research only, and needs research=True. {found.standing.sentence}"
        )
    return found


def _unpickle(name: str) -> Scheme[Any, Any]:
    return scheme(name, research=True)


def _constant_name(name: str) -> str:
    """ML-DSA-65 is ML_DSA_65, Dilithium3 is DILITHIUM_3, mceliece348864f is MCELIECE_348864F."""
    if "-" in name:
        return name.upper().replace("-", "_")
    first_digit = next(i for i, character in enumerate(name) if character.isdigit())
    return f"{name[:first_digit]}_{name[first_digit:]}".upper()


def constants(*, research: bool) -> dict[str, Scheme[Any, Any]]:
    """The names that `pqneon`, or else `pqneon.research`, gives to its schemes."""
    return {_constant_name(found.name): found for found in _TABLE if found.research == research}
