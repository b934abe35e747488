"""Writing and reading PEM and DER."""

import re
from pathlib import Path

import pytest
from Crypto.IO import PEM, PKCS8
from Crypto.PublicKey import ECC, RSA
from Crypto.Util.asn1 import DerBitString, DerNull, DerObjectId, DerOctetString, DerSequence
from helpers import each_scheme, fixed_key, flipped
from hypothesis import given, settings
from hypothesis import strategies as st

import pqneon
from pqneon import UnsupportedScheme, load_private_key, load_public_key, research
from pqneon._keyfiles import der as der_files
from pqneon._keyfiles.identifiers import ARC, OIDS

KEY = pqneon.ML_DSA_44.from_seed(bytes(range(32)))
PUBLIC = KEY.public_key()
OID = "2.16.840.1.101.3.4.3.17"
SEED_CHOICE = b"\x80\x20" + KEY.seed


def wrapped(choice, password=None, **options):
    return PKCS8.wrap(choice, OID, password, **{"key_params": None} | options)


def cheaply_encrypted(password, protection="PBKDF2WithHMAC-SHA256AndAES256-CBC", count=2):
    options = {"protection": protection, "prot_params": {"iteration_count": count}}
    return wrapped(SEED_CHOICE, password, **options)


@each_scheme()
def test_every_scheme_survives_its_files(scheme):
    key = fixed_key(scheme)
    for private in (scheme.generate(), scheme.from_private_bytes(key.to_bytes())):
        for data in (private.to_pem(), private.to_der()):
            loaded = load_private_key(data, research=True)
            assert (loaded.scheme, loaded.seed) == (scheme, private.seed)
            assert loaded.to_bytes() == private.to_bytes()
    for data in (key.public_key().to_pem(), key.public_key().to_der()):
        assert load_public_key(data, research=True) == key.public_key()


@each_scheme()
def test_our_own_files_need_no_parser_and_it_agrees(scheme):
    key = fixed_key(scheme)
    for private in (scheme.generate(), scheme.from_private_bytes(key.to_bytes())):
        der = private.to_der()
        assert der_files._recognized(der, "private", True).to_der() == der
        assert der_files._parse_private(der, None, True).to_der() == der
    der = key.public_key().to_der()
    assert der_files._recognized(der, "public", True) == key.public_key()
    assert der_files._parse_public(der, True) == key.public_key()


def test_every_scheme_has_its_own_documented_identifier():
    names = [scheme.name for scheme in pqneon.schemes(research=True)]
    assert len({OIDS[name] for name in names}) == len(names)
    page = (Path(__file__).parents[2] / "docs/key-files.md").read_text()
    assert ARC in page
    listed = {
        name: f"{ARC}.{family}.{member}"
        for family, sets in re.findall(r"^\| (\d) \| (.*) \|$", page, re.MULTILINE)
        for member, name in enumerate(sets.split(", "), 1)
    }
    assert listed == {name: oid for name, oid in OIDS.items() if oid.startswith(ARC)}


def test_a_file_cannot_select_a_research_scheme():
    key = fixed_key(research.DILITHIUM_2)
    for load, data in ((load_private_key, key), (load_public_key, key.public_key())):
        with pytest.raises(UnsupportedScheme, match="Dilithium2 is for research only"):
            load(data.to_pem())


def test_passwords():
    pem = KEY.to_pem("pässword")
    assert pem.startswith(b"-----BEGIN ENCRYPTED PRIVATE KEY-----\n")
    assert KEY.seed not in PEM.decode(pem.decode())[0]
    assert load_private_key(pem, "pässword".encode()).seed == KEY.seed
    encrypted = cheaply_encrypted(b"right")
    with pytest.raises(ValueError, match="needs its password"):
        load_private_key(encrypted)
    for attempt in range(600):  # one wrong password in 256 leaves valid padding
        with pytest.raises(ValueError, match="password is wrong"):
            load_private_key(encrypted, f"wrong {attempt}")
    with pytest.raises(ValueError, match="not encrypted"):
        load_private_key(KEY.to_pem(), b"unused")
    with pytest.raises(ValueError, match="password is empty"):
        KEY.to_pem("")
    with pytest.raises(TypeError, match="password"):
        KEY.to_der(1234)


@pytest.mark.parametrize(
    ("protection", "absurd"),
    [("PBKDF2WithHMAC-SHA256AndAES256-CBC", 2**31), ("scryptAndAES128-CBC", 2**22)],
)
def test_an_absurd_work_factor_is_refused(protection, absurd):
    der = cheaply_encrypted(b"p", protection)
    assert load_private_key(der, b"p").seed == KEY.seed

    def with_count(encoded, path):
        items = DerSequence().decode(encoded)
        items[path[0]] = with_count(items[path[0]], path[1:]) if path[1:] else absurd
        return items.encode()

    with pytest.raises(ValueError, match="work factor is too high"):
        load_private_key(with_count(der, [0, 1, 0, 1, 1]), b"p")


AS_SAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "BOM": lambda text: "\ufeff" + text,
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n"),
    "indented": lambda text: "key: |\n" + re.sub(r"(?m)^", "  \t", text),
    "text around": lambda text: "0 keys were lost: voilà\n" + text + "-- \nsignature\n",
    "a word processor's breaks": lambda text: text.replace("\n", "\f", 1).replace("\n", "\v"),
    "one line": lambda text: text.replace("\n", " ").strip(),
    "after a certificate": lambda text: PEM.encode(b"x", "CERTIFICATE") + "\n" + text,
}


@pytest.mark.parametrize("habit", AS_SAVED)
@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-16"])
def test_files_as_people_save_them(habit, encoding):
    def saved(key):
        text = AS_SAVED[habit](key.to_pem().decode())
        return text.encode(encoding) if encoding else text

    assert load_private_key(saved(KEY)).seed == KEY.seed
    assert load_public_key(saved(PUBLIC)) == PUBLIC


def test_pem_inside_a_der_key_is_just_key_bytes():
    decoy = b"\n-----BEGIN PUBLIC KEY-----\nAAAA\n-----END PUBLIC KEY-----\n".ljust(1312)
    assert load_public_key(pqneon.ML_DSA_44.from_public_bytes(decoy).to_der()).to_bytes() == decoy


def spki(*algorithm, key=None):
    return DerSequence([DerSequence(algorithm), DerBitString(key or PUBLIC.to_bytes())]).encode()


def both(seed, expanded):
    return DerSequence([DerOctetString(seed), DerOctetString(expanded)]).encode()


# Toy primes: only the shape of these files matters.
RSA_KEY = RSA.construct((3233, 17, 413, 61, 53))
CERTIFICATE = DerSequence([DerSequence([1]), DerSequence([2]), DerBitString(b"x")]).encode()
BAD_PRIVATE = [
    (PUBLIC.to_pem(), "found a public key"),
    (PUBLIC.to_der(), "found a public key"),
    (CERTIFICATE, "found a certificate"),
    (PEM.encode(CERTIFICATE, "CERTIFICATE"), "found a certificate"),
    *((RSA_KEY.export_key(form, pkcs=n), "an RSA key") for form in ("PEM", "DER") for n in (1, 8)),
    (ECC.construct(curve="Ed25519", seed=bytes(32)).export_key(format="PEM"), "an Ed25519 key"),
    (b"", "an empty file"),
    ("key.pem", "neither PEM nor DER"),
    (KEY.to_pem()[:-10], "truncated"),
    (KEY.to_pem().replace(b"MDQC", b"MDQ"), "truncated"),
    (KEY.to_pem().replace(b"MDQC", b"MD*C"), "not base64"),
    (KEY.to_der()[:-1], "truncated"),
    (KEY.to_der() + b"\0", "trailing data"),
    (DerSequence([1] * 17).encode(), "over 16 items"),
    (wrapped(DerSequence([1] * 17).encode()), "over 16 items"),
    (KEY.to_pem() * 2, "more than one"),
    (wrapped(SEED_CHOICE + b"\0"), "trailing data"),
    (wrapped(b"\x80\x1f" + bytes(31)), "32 bytes for ML-DSA-44, not 31"),
    (wrapped(KEY.seed), "neither a seed"),
    (wrapped(SEED_CHOICE, key_params=DerObjectId("1.2")), "algorithm parameters"),
    (wrapped(both(bytes(32), KEY.to_bytes())), "inconsistent"),
    (wrapped(both(KEY.seed, b"")), "inconsistent"),
    (wrapped(DerOctetString(flipped(KEY.to_bytes(), 64)).encode()), "inconsistent"),
    (wrapped(SEED_CHOICE, public_key=bytes(1312)), "inconsistent"),
]
BAD_PUBLIC = [
    (KEY.to_pem(), "found a private key"),
    (KEY.to_der(), "found a private key"),
    (CERTIFICATE, "found a certificate"),
    (RSA_KEY.public_key().export_key(), "an RSA key"),
    (PUBLIC.to_pem().replace(b"MIIF", b"MI*IF"), "not base64"),
    (PUBLIC.to_pem() * 2, "more than one"),
    (PUBLIC.to_der()[:-1], "truncated"),
    (PUBLIC.to_der() + b"\n", "trailing data"),
    (spki(DerObjectId("1.2.3")), r"algorithm, 1\.2\.3, is not"),
    (spki(DerObjectId(OID), DerNull()), "algorithm parameters"),
    (spki(DerObjectId(OID), key=bytes(1311)), "1312 bytes for ML-DSA-44, not 1311"),
    (spki(b"\x06\x83\x01\x00\x01" + b"\xff" * 65536 + b"\x01"), "identifier is over"),
]


@pytest.mark.parametrize(
    ("load", "data", "cause"),
    [(load_private_key, *case) for case in BAD_PRIVATE]
    + [(load_public_key, *case) for case in BAD_PUBLIC],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_errors_name_their_cause(load, data, cause):
    with pytest.raises(ValueError, match=cause):
        load(data)


@pytest.mark.parametrize("load", [load_private_key, load_public_key])
def test_limits_and_types(load):
    with pytest.raises(ValueError, match="at most 32 MiB"):
        load(bytes(32 * 2**20 + 1))
    with pytest.raises(TypeError, match="bytes-like"):
        load(Path("key.pem"))


def test_a_public_key_beside_the_private_one_is_accepted():
    assert load_private_key(wrapped(SEED_CHOICE, public_key=PUBLIC.to_bytes())).seed == KEY.seed


@settings(max_examples=400)
@given(st.data())
def test_a_damaged_header_is_a_value_error_or_changes_nothing(data):
    load, der, header, key = data.draw(
        st.sampled_from(
            [
                (load_private_key, KEY.to_der(), 22, KEY),
                (lambda der: load_private_key(der, b"p"), cheaply_encrypted(b"p"), 70, KEY),
                (load_public_key, PUBLIC.to_der(), 22, PUBLIC),
            ]
        )
    )
    place = data.draw(st.integers(0, header - 1))
    try:
        loaded = load(der[:place] + data.draw(st.binary(max_size=2)) + der[place + 1 :])
    except ValueError:
        return
    assert loaded.scheme is not key.scheme or loaded.to_bytes() == key.to_bytes()


@pytest.mark.parametrize(
    "scheme", [s for s in pqneon.schemes() if s.name.startswith("ML-")], ids=lambda s: s.name
)
def test_the_ietf_examples(vectors, scheme):
    stem = f"{scheme.name[:6].lower()}/lamps/{scheme.name}"
    key = scheme.from_seed(bytes(range(scheme.seed_size)))
    for form in ("seed", "expanded", "both"):
        text = vectors.text(f"{stem}-{form}.priv")
        loaded = load_private_key(text)
        assert (loaded.to_bytes(), loaded.public_key()) == (key.to_bytes(), key.public_key())
        assert loaded.seed == (None if form == "expanded" else key.seed)
        assert form == "both" or loaded.to_pem().decode().split() == text.split()
    assert key.public_key().to_pem().decode().split() == vectors.text(f"{stem}.pub").split()
    assert load_public_key(vectors.text(f"{stem}.pub")) == key.public_key()
    with pytest.raises(ValueError, match="found a certificate"):
        load_public_key(vectors.text(f"{stem}.crt"))


@pytest.mark.parametrize(
    "name", [*(f"ML-DSA-44-{n}" for n in (1, 2, 3)), *(f"ML-KEM-512-{n}" for n in (1, 2, 3, 4))]
)
def test_the_ietf_bad_keys(vectors, name):
    with pytest.raises(ValueError, match=r"inconsistent|hash"):
        load_private_key(vectors.text(f"{name[:6].lower()}/lamps/bad-{name}.priv"))
