"""The public vector files."""

import hawk_model as model
import numpy as np
import pytest
from hawk_model import SETS, each_set

import pqneon
from pqneon import testing


def replay(requests):
    pending = [bytes.fromhex(request) for request in requests]
    return lambda size: pending.pop(0)


@each_set
def test_known_answers(backend, vectors, scheme):
    records = vectors.records(f"hawk/PQCsignKAT_{scheme.private_key_size}.rsp.gz")
    draws = vectors.json("hawk/kat_draws.json")[scheme.name]
    assert len(records) == 100
    for record, drawn in zip(records, draws, strict=True):
        pk, sk, message, signed = (
            bytes.fromhex(record[name]) for name in ("pk", "sk", "msg", "sm")
        )
        key = scheme.from_seed(bytes.fromhex(drawn["accepted_kgseed"]))
        assert (key.to_bytes(), key.public_key().to_bytes()) == (sk, pk)
        signature = testing.sign(
            scheme.from_private_bytes(sk), message, replay(drawn["sign_random"])
        )
        assert message + signature == signed
        scheme.from_public_bytes(pk).verify(signature, message)


def verdict(case):
    pk, message, signature = (bytes.fromhex(case[name]) for name in ("pk", "msg", "sig"))
    try:
        pqneon.scheme(case["set"], research=True).from_public_bytes(pk).verify(signature, message)
    except (ValueError, pqneon.InvalidSignature):
        return False
    return True


def test_official_verdicts(backend, vectors):
    cases = vectors.json("hawk/verify_cases.json")
    assert len(cases) == 126
    assert [(case["set"], case["case"]) for case in cases if verdict(case) != case["valid"]] == []


def test_near_ties_round_exactly_and_import_either_way(backend, vectors):
    cases = vectors.json("hawk/keygen_near_ties.json")
    assert len(cases) == 4
    for case in cases:
        scheme = pqneon.scheme(case["set"], research=True)
        assert (
            scheme.from_seed(bytes.fromhex(case["kgseed"])).to_bytes().hex()
            == case["exact_rounding_sk"]
        )
        for way in ("official", "exact_rounding"):
            key = scheme.from_private_bytes(bytes.fromhex(case[f"{way}_sk"]))
            assert key.public_key().to_bytes().hex() == case[f"{way}_pk"]
            key.public_key().verify(key.sign(b"m"), b"m")


@each_set
def test_intermediate_values(backend, vectors, scheme):
    stages = vectors.json("hawk/intermediate.json")[scheme.name]
    made, signed = stages["keygen"], stages["sign"]
    causes = {"parity": "even", "norm": "too short", "beta0": "1/q00", "pk_too_long": "not fit"}
    for draw in made["draws"]:
        if draw["outcome"] in causes:
            with pytest.raises(ValueError, match=causes[draw["outcome"]]):
                scheme.from_seed(bytes.fromhex(draw["kgseed"]))
    key = scheme.from_seed(bytes.fromhex(made["kgseed"]))
    basis = model.basis_of(key)
    assert [row.tolist() for row in (*basis, *basis.gram())] == [
        made[name] for name in ("f", "g", "F", "G", "q00", "q01")
    ]
    mu, limits = bytes.fromhex(signed["M"]), (SETS[scheme].bound, scheme.signature_size)
    modelled, _ = model.sign(scheme, basis, key.seed, mu, replay(signed["random"]), *limits)
    found = testing.sign(key, bytes.fromhex(signed["msg"]), replay(signed["random"]))
    assert modelled.hex() == found.hex() == signed["sig"]
    z, _ = model.fixed_quotient(SETS[scheme], *basis.gram(), np.array(stages["verify"]["w1"]))
    assert z.tolist() == stages["verify"]["z_after_inverse_fft"]


@each_set
def test_the_model_has_the_official_sampler_tables(vectors, scheme):
    tables = vectors.json("hawk/sampler_tables.json")[scheme.name]
    official = [[int(x, 16) for x in tables[name] if int(x, 16)] for name in ("even", "odd")]
    assert model.thresholds(SETS[scheme].sigma) == official
