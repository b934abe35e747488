"""Finding the one PEM block of a key in whatever text surrounds it."""

import binascii
import re

_OPENINGS = {
    "private": re.compile(rb"-----BEGIN ((?:ENCRYPTED )?PRIVATE KEY)-----"),
    "public": re.compile(rb"-----BEGIN (PUBLIC KEY)-----"),
}
_OTHER_LABELS = {
    "PUBLIC KEY": "a public key",
    "PRIVATE KEY": "a private key",
    "ENCRYPTED PRIVATE KEY": "an encrypted private key",
    "CERTIFICATE": "a certificate",
    "RSA PRIVATE KEY": "an RSA key",
    "RSA PUBLIC KEY": "an RSA key",
}


def encode(der: bytes, label: str) -> bytes:
    from Crypto.IO import PEM

    return f"{PEM.encode(der, label)}\n".encode()


def decode(text: bytes, kind: str) -> bytes:
    """The DER in the text's one block for a "private" or a "public" key."""
    text = text.replace(b"\0", b"")  # all that sets PEM in UTF-16 apart, as PowerShell saves it
    opening = _OPENINGS[kind].search(text)
    if opening is None:
        raise ValueError(f"expected a {kind} key, but found {_describe(text)}")
    if _OPENINGS[kind].search(text, opening.end()):
        raise ValueError(f"the file holds more than one {kind} key")
    closing = b"-----END %s-----" % opening[1]
    body, found, _ = text[opening.end() :].partition(closing)
    if not found:
        raise ValueError(f"the key is truncated: its line {closing.decode()} is missing")
    body = body.translate(None, b" \t\r\n\v\f")
    try:
        if kind == "public":
            return binascii.a2b_base64(body, strict_mode=True)
        from Crypto.IO import PEM  # slower, but its base64 looks up no table by a secret

        return PEM.decode(b"\n".join([opening[0], body, closing]).decode("latin-1"))[0]
    except ValueError:
        raise ValueError("the key is damaged or truncated: its PEM block is not base64") from None


def _describe(text: bytes) -> str:
    if other := re.search(rb"-----BEGIN ([A-Z0-9 ]{1,60})-----", text):
        label = other[1].decode()
        return _OTHER_LABELS.get(label, f"a PEM block of type {label}")
    if not text.strip():
        return "an empty file"
    return "neither PEM nor DER (pass a file's content, not its name)"
