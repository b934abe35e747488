"""Every public vector file for ML-DSA and round-3 Dilithium."""

import base64
import hashlib

import pytest

import pqneon
from pqneon import testing

LEVELS = (44, 65, 87)
ACVP_HASHES = {
    **{f"SHA2-{bits}": f"sha{bits}" for bits in (224, 256, 384, 512)},
    **{f"SHA2-512/{bits}": f"sha512_{bits}" for bits in (224, 256)},
    **{f"SHA3-{bits}": f"sha3_{bits}" for bits in (224, 256, 384, 512)},
    **{f"SHAKE-{bits}": f"shake_{bits}" for bits in (128, 256)},
}
pytestmark = pytest.mark.usefixtures("backend")


def field(case, name, default=""):
    return bytes.fromhex(case.get(name, default))


def cases(document):
    """Each test with its group's fields."""
    found = [group | test for group in document["testGroups"] for test in group["tests"]]
    assert found
    return found


def coins(case):
    return lambda size: field(case, "rnd", "00" * size)


def accepts(check, *args):
    try:
        check(*args)
    except pqneon.InvalidSignature:
        return False
    return True


def acvp_prehash(case):
    name = ACVP_HASHES[case["hashAlg"]]
    size = {"shake_128": [32], "shake_256": [64]}.get(name, [])
    return hashlib.new(name, field(case, "message")).digest(*size), name


def acvp_mu(case, public_key):
    if case["externalMu"]:
        return field(case, "mu")
    tr = hashlib.shake_256(public_key.to_bytes()).digest(64)
    return hashlib.shake_256(tr + field(case, "message")).digest(64)


def test_acvp_key_generation(vectors):
    for case in cases(vectors.json("ml-dsa/acvp/ML-DSA-keyGen-FIPS204.internalProjection.json.gz")):
        key = pqneon.scheme(case["parameterSet"]).from_seed(field(case, "seed"))
        assert key.to_bytes() == field(case, "sk"), case["tcId"]
        assert key.public_key().to_bytes() == field(case, "pk"), case["tcId"]


@pytest.mark.parametrize("revision", ["FIPS204", "FIPS204-tr1"])
def test_acvp_signing(vectors, revision):
    stem = f"ml-dsa/acvp/ML-DSA-sigGen-{revision}"
    answers = {c["tcId"]: c for c in cases(vectors.json(f"{stem}.expectedResults.json.gz"))}
    for case in cases(vectors.json(f"{stem}.prompt.json.gz")):
        scheme = pqneon.scheme(case["parameterSet"])
        if "seed" in case:
            key = scheme.from_seed(field(case, "seed"))
        else:
            key = scheme.from_private_bytes(field(case, "sk"))
        context = field(case, "context")
        if case["signatureInterface"] == "internal":
            signature = testing.sign_mu(key, acvp_mu(case, key.public_key()), coins(case))
        elif case["preHash"] == "preHash":
            signature = testing.sign_prehash(key, *acvp_prehash(case), coins(case), context)
        else:
            signature = testing.sign(key, field(case, "message"), coins(case), context)
        assert signature == field(answers[case["tcId"]], "signature"), case["tcId"]


def test_acvp_verification(vectors):
    for case in cases(vectors.json("ml-dsa/acvp/ML-DSA-sigVer-FIPS204.internalProjection.json.gz")):
        key = pqneon.scheme(case["parameterSet"]).from_public_bytes(field(case, "pk"))
        signature, context = field(case, "signature"), field(case, "context")
        if case["signatureInterface"] == "internal":
            verdict = accepts(key.verify_mu, signature, acvp_mu(case, key))
        elif case["preHash"] == "preHash":
            verdict = accepts(key.verify_prehash, signature, *acvp_prehash(case), context)
        else:
            verdict = accepts(key.verify, signature, field(case, "message"), context)
        assert verdict == case["testPassed"], (case["tcId"], case["reason"])


def wycheproof_signatures(scheme, case):
    if "privateSeed" in case:
        key = scheme.from_seed(field(case, "privateSeed"))
    else:
        key = scheme.from_private_bytes(field(case, "privateKey"))
    found = set()
    if "msg" in case:
        found.add(testing.sign(key, field(case, "msg"), coins(case), field(case, "ctx")))
    if "mu" in case:
        found.add(testing.sign_mu(key, field(case, "mu"), coins(case)))
    return key, found


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("form", ["seed", "noseed"])
def test_wycheproof_signing(vectors, level, form):
    scheme = pqneon.scheme(f"ML-DSA-{level}")
    for case in cases(vectors.json(f"ml-dsa/wycheproof/mldsa_{level}_sign_{form}_test.json.gz")):
        if case["result"] == "valid":
            key, signatures = wycheproof_signatures(scheme, case)
            assert key.public_key().to_bytes() == field(case, "publicKey"), case["tcId"]
            assert signatures == {field(case, "sig")}, case["tcId"]
        else:
            with pytest.raises(ValueError, match=r"bytes|out of range"):
                wycheproof_signatures(scheme, case)


@pytest.mark.parametrize("level", LEVELS)
def test_wycheproof_verification(vectors, level):
    scheme = pqneon.scheme(f"ML-DSA-{level}")

    def verdicts(case):
        key = scheme.from_public_bytes(field(case, "publicKey"))
        signature, message, context = (field(case, name) for name in ("sig", "msg", "ctx"))
        return {
            accepts(key.verify, signature, message, context),
            accepts(key.verify_many, [signature] * 2, [message] * 2, context),
        }

    for case in cases(vectors.json(f"ml-dsa/wycheproof/mldsa_{level}_verify_test.json.gz")):
        if len(field(case, "ctx")) > 255 or "IncorrectPublicKeyLength" in case["flags"]:
            assert case["result"] == "invalid"
            with pytest.raises(ValueError, match="bytes"):
                verdicts(case)
        else:
            assert verdicts(case) == {case["result"] == "valid"}, (case["tcId"], case["comment"])


@pytest.mark.parametrize("level", LEVELS)
def test_cctv_benchmark_messages(vectors, level):
    """The file holds no answers, but its messages reach every kind of rejection."""
    from Crypto.PublicKey import MLDSA
    from Crypto.Signature import mldsa

    messages = [
        text.encode() for text in vectors.json(f"ml-dsa/cctv/benchmark-ML-DSA-{level}.json")
    ]
    key = pqneon.scheme(f"ML-DSA-{level}").from_seed(bytes(32))
    theirs = MLDSA.construct(param_set=MLDSA.ParamSet(f"ML-DSA-{level}"), seed=bytes(32))
    signer = mldsa.new(theirs, deterministic=True)
    assert key.sign_many(messages, deterministic=True) == list(map(signer.sign, messages))


@pytest.mark.parametrize(
    ("number", "cause"), [(2, "tr is not the hash"), (3, "t0 does not follow")]
)
def test_ietf_inconsistent_keys(vectors, number, cause):
    lines = vectors.text(f"ml-dsa/lamps/bad-ML-DSA-44-{number}.priv").splitlines()
    expanded = base64.b64decode("".join(lines[1:-1]))[-pqneon.ML_DSA_44.private_key_size :]
    with pytest.raises(ValueError, match=cause):
        pqneon.ML_DSA_44.from_private_bytes(expanded)


@pytest.mark.parametrize("level", [2, 3, 5])
def test_round_3_records(vectors, level):
    scheme = pqneon.scheme(f"Dilithium{level}", research=True)
    records = vectors.records(f"dilithium-r3/PQCsignKAT_Dilithium{level}.first10.rsp.gz")
    seeds = vectors.json("dilithium-r3/keygen-seeds.json")
    assert len(records) == 10
    for record, seed in zip(records, seeds, strict=True):
        key, message = scheme.from_seed(bytes.fromhex(seed)), field(record, "msg")
        assert key.to_bytes() == field(record, "sk")
        assert key.public_key().to_bytes() == field(record, "pk")
        imported = scheme.from_private_bytes(field(record, "sk"))
        assert imported.sign(message, deterministic=True) + message == field(record, "sm")
        signature = field(record, "sm")[: scheme.signature_size]
        scheme.from_public_bytes(field(record, "pk")).verify(signature, message)
