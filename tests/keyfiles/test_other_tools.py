"""Keys, signatures and ciphertexts go both ways with other software."""

import os
import subprocess

import pytest
from Crypto.PublicKey import MLDSA, MLKEM
from Crypto.Signature import mldsa

import pqneon
from pqneon import load_private_key, load_public_key

pytestmark = pytest.mark.native
SIGNATURES = ["ML-DSA-44", "ML-DSA-65", "ML-DSA-87"]
KEMS = ["ML-KEM-512", "ML-KEM-768", "ML-KEM-1024"]


@pytest.mark.parametrize("name", SIGNATURES + KEMS)
def test_pycryptodome(name):
    module, ours = MLDSA if name in SIGNATURES else MLKEM, pqneon.scheme(name).generate()
    theirs = module.import_key(ours.to_pem())
    assert module.import_key(ours.public_key().to_der()) == theirs.public_key()
    assert load_private_key(theirs.export_key(format="PEM")).to_bytes() == ours.to_bytes()
    assert load_public_key(theirs.public_key().export_key(format="DER")) == ours.public_key()
    if name in SIGNATURES:
        mldsa.new(theirs).verify(b"m", ours.sign(b"m"))
        ours.public_key().verify(mldsa.new(theirs).sign(b"m"), b"m")
    else:  # it offers ML-KEM publicly only inside HPKE
        secret, ciphertext = ours.public_key().encapsulate()
        assert theirs._decaps(ciphertext) == secret
        secret, ciphertext = sorted(theirs.public_key()._encaps(), key=len)
        assert ours.decapsulate(ciphertext) == secret


@pytest.mark.parametrize("name", SIGNATURES + KEMS[1:])  # it has no ML-KEM-512
def test_cryptography(name):
    files = pytest.importorskip("cryptography.hazmat.primitives.serialization")
    password = "pässword".encode() if name == "ML-DSA-65" else None
    ours = pqneon.scheme(name).generate()
    theirs = files.load_pem_private_key(ours.to_pem(password), password)
    their_public = files.load_der_public_key(ours.public_key().to_der())

    encryption = files.BestAvailableEncryption(password) if password else files.NoEncryption()
    pem = theirs.private_bytes(files.Encoding.PEM, files.PrivateFormat.PKCS8, encryption)
    assert load_private_key(pem, password).seed == ours.seed
    spki = files.Encoding.PEM, files.PublicFormat.SubjectPublicKeyInfo
    assert theirs.public_key().public_bytes(*spki) == ours.public_key().to_pem()
    if name in SIGNATURES:
        their_public.verify(ours.sign(b"m", b"c"), b"m", b"c")
        ours.public_key().verify(theirs.sign(b"m", b"c"), b"m", b"c")
    else:
        secret, ciphertext = ours.public_key().encapsulate()
        assert theirs.decapsulate(ciphertext) == secret
        secret, ciphertext = their_public.encapsulate()
        assert ours.decapsulate(ciphertext) == secret


@pytest.fixture
def openssl(tmp_path):
    """Runs the program with files from keywords, and returns what it prints."""
    if not (program := os.environ.get("OPENSSL")):
        pytest.skip("set OPENSSL to an openssl program, 3.5 or later")

    def run(command, **files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content)
        return subprocess.check_output([program, *command.split()], cwd=tmp_path)

    return run


@pytest.mark.parametrize("name", SIGNATURES + KEMS)
@pytest.mark.parametrize("form", ["seed-priv", "seed-only", "priv-only"])
def test_openssl_keys(openssl, name, form):
    pem = openssl(f"genpkey -algorithm {name} -provparam {name[:6].lower()}.output_formats={form}")
    key = load_private_key(pem)
    assert (key.scheme.name, key.seed is None) == (name, form == "priv-only")
    for saved in (pem, key.to_pem(), key.to_der()):
        assert openssl("pkey -in key -pubout", key=saved) == key.public_key().to_pem()


def test_openssl_passwords(openssl):
    key = pqneon.ML_DSA_65.generate()
    plain = openssl("pkey -in key -passin pass:pässword", key=key.to_pem("pässword"))
    for command in ("pkey -aes256", "pkcs8 -topk8 -scrypt", "pkcs8 -topk8 -outform DER"):
        encrypted = openssl(f"{command} -in key -passout pass:pässword", key=plain)
        assert load_private_key(encrypted, "pässword").seed == key.seed


@pytest.mark.parametrize("name", SIGNATURES)
def test_openssl_signatures(openssl, name):
    key = pqneon.scheme(name).generate()
    common = "pkeyutl -rawin -in message -inkey key -pkeyopt context-string:ctx"
    signature = openssl(f"{common} -sign", key=key.to_pem(), message=b"release")
    key.public_key().verify(signature, b"release", b"ctx")
    files = {"key": key.public_key().to_pem(), "sig": key.sign(b"release", b"ctx")}
    assert b"Successfully" in openssl(f"{common} -verify -pubin -sigfile sig", **files)


@pytest.mark.parametrize("name", KEMS)
def test_openssl_ciphertexts(openssl, name, tmp_path):
    key = pqneon.scheme(name).generate()
    openssl("pkeyutl -encap -pubin -inkey key -out ct -secret ss", key=key.public_key().to_pem())
    assert key.decapsulate((tmp_path / "ct").read_bytes()) == (tmp_path / "ss").read_bytes()
    secret, ciphertext = key.public_key().encapsulate()
    openssl("pkeyutl -decap -inkey key -in ct -secret ss", key=key.to_pem(), ct=ciphertext)
    assert (tmp_path / "ss").read_bytes() == secret
