"""Every public vector file for ML-KEM."""

import pytest

import pqneon
from pqneon import testing

each_level = pytest.mark.parametrize("level", [512, 768, 1024])
pytestmark = pytest.mark.usefixtures("backend")


def field(case, name):
    return bytes.fromhex(case[name])


def cases(document):
    """Each test with its group's fields."""
    found = [group | test for group in document["testGroups"] for test in group["tests"]]
    assert found
    return found


def encapsulate(scheme, case):
    public = scheme.from_public_bytes(field(case, "ek"))
    return testing.encapsulate(public, lambda size: field(case, "m"))


def test_acvp_key_generation(vectors):
    for case in cases(vectors.json("ml-kem/acvp/ML-KEM-keyGen-FIPS203.internalProjection.json.gz")):
        key = pqneon.scheme(case["parameterSet"]).from_seed(field(case, "d") + field(case, "z"))
        assert key.to_bytes() == field(case, "dk"), case["tcId"]
        assert key.public_key().to_bytes() == field(case, "ek"), case["tcId"]


@pytest.mark.parametrize("revision", ["FIPS203", "FIPS203-tr1"])
def test_acvp_exchanges_and_key_checks(vectors, revision):
    name = f"ml-kem/acvp/ML-KEM-encapDecap-{revision}.internalProjection.json.gz"
    for case in cases(vectors.json(name)):
        scheme = pqneon.scheme(case["parameterSet"])
        if case["function"] == "encapsulation":
            assert encapsulate(scheme, case) == (field(case, "k"), field(case, "c")), case["tcId"]
        elif case["function"] == "decapsulation":
            if case.get("keyFormat") == "seed":
                key = scheme.from_seed(field(case, "d") + field(case, "z"))
            else:
                key = scheme.from_private_bytes(field(case, "dk"))
            assert key.decapsulate(field(case, "c")) == field(case, "k"), case["tcId"]
        else:
            read, data, cause = {
                "encapsulationKeyCheck": (scheme.from_public_bytes, "ek", "out of range"),
                "decapsulationKeyCheck": (scheme.from_private_bytes, "dk", "stored hash"),
            }[case["function"]]
            if case["testPassed"]:
                assert read(field(case, data)).to_bytes() == field(case, data)
            else:
                with pytest.raises(ValueError, match=cause):
                    read(field(case, data))


def wycheproof_keygen_seed(scheme, case):
    key = scheme.from_seed(field(case, "seed"))
    return {"dk": key.to_bytes(), "ek": key.public_key().to_bytes()}


def wycheproof_encaps(scheme, case):
    return dict(zip("Kc", encapsulate(scheme, case), strict=True))


def wycheproof_decaps(scheme, case):
    if "seed" in case:
        key = scheme.from_seed(field(case, "seed"))
    else:
        key = scheme.from_private_bytes(field(case, "dk"))
    return {"K": key.decapsulate(field(case, "c")), "ek": key.public_key().to_bytes()}


WYCHEPROOF = {
    "keygen_seed_test": wycheproof_keygen_seed,
    "encaps_test": wycheproof_encaps,
    "test": wycheproof_decaps,
    "semi_expanded_decaps_test": wycheproof_decaps,
}


@each_level
@pytest.mark.parametrize("kind", WYCHEPROOF)
def test_wycheproof(vectors, level, kind):
    scheme = pqneon.scheme(f"ML-KEM-{level}")
    for case in cases(vectors.json(f"ml-kem/wycheproof/mlkem_{level}_{kind}.json.gz")):
        if case["result"] == "valid":
            found = WYCHEPROOF[kind](scheme, case)
            assert found == {name: field(case, name) for name in found}, case["tcId"]
        else:
            with pytest.raises(ValueError, match=r"bytes for|out of range|stored hash"):
                WYCHEPROOF[kind](scheme, case)


@each_level
@pytest.mark.parametrize("kind", ["strcmp", "unluckysample", "intermediate"])
def test_cctv_exchanges(vectors, level, kind):
    """The seeds in these files are for the 2023 draft, so the keys come from their bytes."""
    scheme = pqneon.scheme(f"ML-KEM-{level}")
    (case,) = vectors.records(f"ml-kem/cctv/{kind}-ML-KEM-{level}.txt.gz")
    key = scheme.from_private_bytes(field(case, "dk"))
    assert key.decapsulate(field(case, "c")) == field(case, "K")
    if kind != "strcmp":
        assert encapsulate(scheme, case) == (field(case, "K"), field(case, "c"))


@each_level
def test_cctv_keys_out_of_range(vectors, level):
    lines = vectors.text(f"ml-kem/cctv/modulus-ML-KEM-{level}.txt.gz").split()
    assert lines
    for line in lines:
        with pytest.raises(ValueError, match="out of range"):
            pqneon.scheme(f"ML-KEM-{level}").from_public_bytes(bytes.fromhex(line))


@each_level
@pytest.mark.parametrize("form", ["seed", "expanded", "both"])
def test_ietf_keys(vectors, level, form):
    key = pqneon.load_private_key(vectors.text(f"ml-kem/lamps/ML-KEM-{level}-{form}.priv").encode())
    public = pqneon.load_public_key(vectors.text(f"ml-kem/lamps/ML-KEM-{level}.pub").encode())
    assert key.to_bytes() == key.scheme.from_seed(bytes(range(64))).to_bytes()
    assert key.public_key() == public


@pytest.mark.parametrize(
    ("number", "cause"), [(1, "seed"), (2, "not follow from s"), (3, "stored hash"), (4, "seed")]
)
def test_ietf_inconsistent_keys(vectors, number, cause):
    with pytest.raises(ValueError, match=cause):
        pqneon.load_private_key(vectors.text(f"ml-kem/lamps/bad-ML-KEM-512-{number}.priv").encode())
