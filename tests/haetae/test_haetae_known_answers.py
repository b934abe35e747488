"""Conformance without the vector files: digests of the reference implementation's answers."""

import hashlib

import pytest

import pqneon
from pqneon import testing

# SHA-256 of Team HAETAE's three 100-record files, PQCsignKAT_haetae_mode*.rsp of version 1.2.0.
RESPONSE_FILES = {
    2: "508e9664a36eb992d011702cfdbb4816d17b3ea5755c0728ffa84219b8244348",
    3: "bb388a12deeb953205429ad1281b38467678f9ebc21aa9d8c8486f20bd02d31a",
    5: "3923b6a811942205accb75fff688bbe6cbc4bf3ee031ff1b190ca1e80f7a79d1",
}

# Seeds with a score at the limit or with tied energies; messages that meet a mask outside the ball,
# an overlong encoding or a long run of rejections; and a digest of the reference's answers.
RARE_PATHS = {
    2: ([412], [14, 106, 610, 655, 971, 299], "b1a1d968edc894d8ffdc8df93682a879"),
    3: ([1972, 1144, 2360], [406, 624, 640, 255], "328c65d4fac901de23436c438c395e40"),
    5: ([102], [176, 364, 384, 475, 800, 1047], "20790b4e179e61caf98795710e7312d4"),
}


@pytest.mark.parametrize("level", RESPONSE_FILES)
def test_whole_response_file(backend, level, tmp_path):
    testing.write_rsp(pqneon.scheme(f"HAETAE-{level}"), tmp_path / "rsp")
    assert hashlib.sha256((tmp_path / "rsp").read_bytes()).hexdigest() == RESPONSE_FILES[level]


@pytest.mark.parametrize("level", RARE_PATHS)
def test_rare_paths(backend, level):
    scheme, (seeds, messages, expected) = pqneon.scheme(f"HAETAE-{level}"), RARE_PATHS[level]
    signer = scheme.from_seed(bytes(32))
    answers = [scheme.from_seed(seed.to_bytes(32, "little")).to_bytes() for seed in seeds]
    answers += [signer.sign(m.to_bytes(4, "little"), deterministic=True) for m in messages]
    digests = b"".join(hashlib.sha256(answer).digest() for answer in answers)
    assert hashlib.sha256(digests).hexdigest()[:32] == expected
