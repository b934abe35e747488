"""Key files: SubjectPublicKeyInfo and PKCS#8, as DER or PEM.

The modules below are slow to import, so each waits until it is needed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pqneon._binding import size_of

if TYPE_CHECKING:
    from typing_extensions import Buffer

SIZE_LIMIT = 32 << 20


class PasswordRequired(ValueError):
    """Lets the command line ask for a password only when it needs one."""


def password_bytes(password: Buffer | str | None) -> bytes | None:
    if password is None:
        return None
    encoded = password.encode() if isinstance(password, str) else password
    if not size_of(encoded, "the password"):
        raise ValueError("the password is empty")
    return bytes(encoded)


def _der(data: Buffer | str, kind: str) -> bytes:
    size = len(data) if isinstance(data, str) else size_of(data, "a key file's content")
    if size > SIZE_LIMIT:
        raise ValueError(f"a key file must be at most {SIZE_LIMIT >> 20} MiB")
    content = data.encode(errors="replace") if isinstance(data, str) else bytes(data)
    # A key in DER is a SEQUENCE that reaches an INTEGER or an OID at once. Text has neither byte.
    if content.startswith(b"\x30") and not {2, 6}.isdisjoint(content[:16]):
        return content
    from pqneon._keyfiles import pem

    return pem.decode(content, kind)


def load_private_key(
    data: Buffer | str, password: Buffer | str | None = None, *, research: bool = False
) -> Any:
    """Read a PKCS#8 private key, from PEM or DER. The file decides the scheme and the class."""
    from pqneon._keyfiles import der

    return der.decode_private(_der(data, "private"), password_bytes(password), research)


def load_public_key(data: Buffer | str, *, research: bool = False) -> Any:
    """Read a SubjectPublicKeyInfo, from PEM or DER. The file decides the scheme and the class."""
    from pqneon._keyfiles import der

    return der.decode_public(_der(data, "public"), research)
