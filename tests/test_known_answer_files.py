"""`testing.write_rsp` against published digests. Dilithium's are with the ML-DSA tests."""

import hashlib

import pytest

import pqneon
from pqneon import testing

# SHA-256 of the first record without a blank line, from PQClean's META.yml files.
FIRST_RECORDS = {
    "ML-DSA-65": "7cb96242eac9907a55b5c84c202f0ebd552419c50b2e986dc2e28f07ecebf072",
}


@pytest.fixture
def written(tmp_path):
    def write(name, *arguments, **options):
        path = tmp_path / "answers.rsp"
        testing.write_rsp(pqneon.scheme(name, research=True), path, *arguments, **options)
        return path.read_bytes()

    return write


def sha256(data):
    return hashlib.sha256(data).hexdigest()


@pytest.mark.parametrize("name", FIRST_RECORDS)
def test_first_record(written, name):
    title, record, rest = written(name, 1).split(b"\n\n")
    assert (title.endswith(name.encode()), rest) == (True, b"")
    assert sha256(record + b"\n") == FIRST_RECORDS[name]


def test_an_existing_file_is_kept(written, tmp_path):
    empty = written("ML-DSA-44", 0)
    with pytest.raises(FileExistsError):
        written("ML-DSA-65", 1)
    assert (tmp_path / "answers.rsp").read_bytes() == empty == b"# ML-DSA-44\n\n"


@pytest.mark.parametrize(
    ("scheme", "count", "error"),
    [
        ("ML-DSA-44", 1, TypeError),
        (pqneon.ML_DSA_44, -1, ValueError),
        (pqneon.ML_DSA_44, 1.0, TypeError),
    ],
)
def test_a_refusal_leaves_no_file(scheme, count, error, tmp_path):
    with pytest.raises(error):
        testing.write_rsp(scheme, tmp_path / "answers.rsp", count)
    assert not list(tmp_path.iterdir())
