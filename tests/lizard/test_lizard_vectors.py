"""The outputs of a third party's copy of the submission, and this project's CCA ciphertexts."""

from hashlib import sha256

import pytest

import pqneon
from pqneon import testing

SIZES = [536, 663, 816, 952, 1088, 1300]


def cases(vectors, kind, n):
    """Each case with its checked key, and the generator that made that key."""
    scheme = pqneon.scheme(f"Lizard-{kind}-N{n}", research=True)
    (found,) = (v for k, v in vectors.json(f"lizard/{kind.lower()}.json").items() if f"N{n}" in k)
    assert scheme.public_key_size == found["pk_bytes"]
    assert scheme.private_key_size == found["sk_bytes"] + found["pk_bytes"]
    assert scheme.ciphertext_size == found["ct_bytes"]
    assert found["cases"]
    for case in found["cases"]:
        rng = testing.NistDrbg(bytes.fromhex(case["seed"]))
        key = testing.generate(scheme, rng)
        private, public = key.to_bytes(), key.public_key().to_bytes()
        assert (public[:16].hex(), public[-16:].hex()) == (case["pk_head"], case["pk_tail"])
        assert sha256(public).hexdigest() == case["pk_sha256"]
        assert sha256(private[: found["sk_bytes"]]).hexdigest() == case["sk_sha256"]
        assert private[found["sk_bytes"] :] == public
        yield case, key, rng


@pytest.mark.parametrize("n", SIZES)
def test_kem(backend, vectors, n):
    for case, key, rng in cases(vectors, "KEM", n):
        secret, ciphertext = testing.encapsulate(key.public_key(), rng)
        assert sha256(ciphertext).hexdigest() == case["ct_sha256"]
        assert "ct" not in case or ciphertext.hex() == case["ct"]
        assert secret.hex() == key.decapsulate(ciphertext).hex() == case["ss"]
        for change in case.get("reject", []):
            changed = bytearray(ciphertext)
            changed[change["offset"]] ^= change["xor"]
            assert key.decapsulate(changed).hex() == change["ss"]


# The larger keys take an emulator many seconds each.
@pytest.mark.parametrize(
    "n", [n if n < 800 else pytest.param(n, marks=pytest.mark.slow) for n in SIZES]
)
def test_cca(backend, vectors, n):
    for case, key, rng in cases(vectors, "CCA", n):
        message = bytes.fromhex(case["project_defined"]["msg"])
        ciphertext = testing.encrypt(key.public_key(), message, rng)
        assert ciphertext.hex() == case["project_defined"]["ct"]
        assert key.decrypt(ciphertext) == message
