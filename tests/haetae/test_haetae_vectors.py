"""HAETAE against the vector files."""

import hashlib

import pytest
from haetae_parts import draw_mask, each_level, haetae, judge

from pqneon import InvalidSignature, testing
from pqneon.reference import _hyperball as model

unhex = bytes.fromhex


def records(vectors, level):
    """The response file, with the context and the randomness that it leaves out."""
    answers = vectors.records(f"haetae/PQCsignKAT_haetae_mode{level}.rsp.gz")
    inputs = vectors.json("haetae/kat_inputs.json")
    fields = "keygen_seed", "rnd", "ctx", "msg", "pk", "sk", "sig"
    return [{f: unhex((a | b)[f]) for f in fields} for a, b in zip(answers, inputs, strict=True)]


def signed(key, message, rnd, context):
    return testing.sign(key, message, lambda size: rnd, context)


@each_level
def test_known_answers_from_imported_keys(backend, vectors, level):
    scheme, known = haetae(level), records(vectors, level)
    assert len(known) == 100
    for r in known:
        assert scheme.from_seed(r["keygen_seed"]).to_bytes() == r["sk"]
        assert signed(scheme.from_private_bytes(r["sk"]), r["msg"], r["rnd"], r["ctx"]) == r["sig"]
        scheme.from_public_bytes(r["pk"]).verify(r["sig"], r["msg"], r["ctx"])


@each_level
def test_signatures_of_version_1_1_2_verify(backend, vectors, level):
    known, cases = records(vectors, level), vectors.json("haetae/v112_signatures.json")
    assert len(cases[f"haetae{level}"]) == 5
    for case in cases[f"haetae{level}"]:
        r = known[case["count"]]
        haetae(level).from_public_bytes(r["pk"]).verify(unhex(case["sig"]), r["msg"], r["ctx"])


@each_level
def test_malformed_signatures(backend, vectors, level):
    group, verdicts = vectors.json("haetae/malformed.json")[f"haetae{level}"], {}
    for case in group["cases"]:
        pk, *arguments = (unhex((group | case)[field]) for field in ("pk", "sig", "msg", "ctx"))
        try:
            verdicts[case["name"]] = haetae(level).from_public_bytes(pk).verify(*arguments) is None
        except InvalidSignature:
            verdicts[case["name"]] = False
    assert verdicts == {case["name"]: case["valid"] for case in group["cases"]}
    assert len(verdicts) == 41


def test_rare_paths(backend, vectors):
    cases = vectors.json("haetae/rare_paths.json")
    assert len(cases) == 21
    for case in cases:
        key = haetae(case["set"][-1]).from_seed(unhex(case["seed"]))
        if case["op"] == "keygen":
            answers = {"pk": key.public_key().to_bytes(), "sk": key.to_bytes()}
            key.scheme.from_private_bytes(answers["sk"])
        else:
            answers = {"sig": signed(key, *(unhex(case[f]) for f in ("msg", "rnd", "ctx")))}
        for name, answer in answers.items():
            assert hashlib.sha256(answer).hexdigest() == case[f"{name}_sha256"], case["why"]


def test_single_candidates(backend, vectors):
    rows = vectors.json("haetae/gauss_candidates.json")["rows"]
    assert len(rows) == 564
    for row, judged in zip(rows, judge([unhex(row[0]) for row in rows]), strict=True):
        data, whole, value, square, _, chance, accepted = row
        value, square, chance = (int(number, 16) for number in (value, square, chance))
        assert model.gaussian_candidate(unhex(data)) == (whole, value, square, chance, accepted)
        assert judged == (whole, (value, square) if accepted else None)


@each_level
def test_masks_of_the_first_known_answer(backend, vectors, level):
    trace = vectors.json("haetae/intermediates.json")[f"haetae{level}"]["sign"]
    seed, first = unhex(trace["y_seed"]), trace["attempts"][0]
    assert model.hyperball(level, seed).y[0].tolist() == first["y_0"]
    for attempt in trace["attempts"]:
        y, b, nonce = draw_mask(level, seed, attempt["first_nonce"])
        assert (y.astype(object) ** 2).sum() == int(attempt["y_sqnorm"], 16)
        assert (b, nonce) == (attempt["b_byte"], attempt["next_nonce"])


@pytest.mark.parametrize(
    ("name", "ours"),
    [
        ("cdt83", [hex(2**83 - 1 - t) for t in model._TAILS]),
        ("exp_coefficients_c0_to_c10", model._EXP),
    ],
    ids=["tails", "exp"],
)
def test_the_model_has_the_published_tables(vectors, name, ours):
    assert vectors.json("haetae/constants.json")[name] == ours
