"""Files that a release wrote. They are frozen: add new ones, and never rewrite these."""

import hashlib
import json
from pathlib import Path

import pytest

import pqneon

STORED = Path(__file__).with_name("stored")
MESSAGE, PASSWORD = b"stored by 0.1.0", b"stored password"
# For each file of a private key: its scheme, and the SHA-256 of its private and public bytes.
KEYS = json.loads((STORED / "keys.json").read_text())


@pytest.mark.parametrize("name", KEYS)
def test_a_stored_key_opens_whole(name):
    path = STORED / name
    password = PASSWORD if "encrypted" in name else None
    key = pqneon.load_private_key(path.read_bytes(), password, research=True)
    public = key.public_key()
    digest = hashlib.sha256(key.to_bytes() + public.to_bytes()).hexdigest()
    assert [key.scheme.name, digest] == KEYS[name]


@pytest.mark.parametrize("path", sorted(STORED.glob("*.sig")), ids=lambda path: path.stem)
def test_a_stored_signature_verifies(path):
    key = pqneon.load_public_key(path.with_suffix(".pub").read_bytes(), research=True)
    assert key.verify(path.read_bytes(), MESSAGE) is None


@pytest.mark.parametrize("path", sorted(STORED.glob("*.ciphertext")), ids=lambda path: path.stem)
def test_a_stored_ciphertext_opens(path):
    key = pqneon.load_private_key(path.with_suffix(".pem").read_bytes(), research=True)
    opened = (key.decrypt if hasattr(key, "decrypt") else key.decapsulate)(path.read_bytes())
    assert opened == path.with_suffix(".secret").read_bytes()
