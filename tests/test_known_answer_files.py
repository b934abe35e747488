"""`testing.write_rsp` against published digests. Dilithium and HAETAE have their own tests."""

import hashlib

import pytest

import pqneon
from pqneon import testing

# SHA-256 of the first record without a blank line, from PQClean's META.yml files.
FIRST_RECORDS = {
    "ML-DSA-65": "7cb96242eac9907a55b5c84c202f0ebd552419c50b2e986dc2e28f07ecebf072",
    "ML-KEM-768": "5352539586b6c3df58be6158a6250aeff402bd73060b0a3de68850ac074c17c3",
    "mceliece348864f": "9b17b21becc1d3acf9df0a6d87875790259c075abeb50f97ea254c8d29395a41",
}
# SHA-256 of the official files of HAWK's submission.
WHOLE_FILES = {
    "HAWK-256": "be01e169ac0621bf27c8feee6b19b10ab9c99ec8f3d882101b0a25e048822d45",
    "HAWK-512": "9ce26b957bf9995c8f07b8bf25831a61a8bd415901e713c66e4e2c768c505f83",
    "HAWK-1024": "a9331558b5ac22322c2163293327481d983f3e783f86a86d9a703fb3f6d0c5e8",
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


@pytest.mark.native
@pytest.mark.parametrize(
    ("name", "differing"), [("HAWK-256", 3), ("HAWK-512", 12), ("HAWK-1024", 33)]
)
def test_whole_hawk_file_without_the_seeds_that_its_solver_drops(written, vectors, name, differing):
    dropped = [entry["skipped_usable"] for entry in vectors.json("hawk/kat_draws.json")[name]]
    withheld = {bytes.fromhex(entry["kgseed"]) for entries in dropped for entry in entries}

    def drbg(seed):
        draw = testing.NistDrbg(seed)
        return lambda size: next(x for x in iter(lambda: draw(size), None) if x not in withheld)

    assert sha256(written(name, drbg=drbg)) == WHOLE_FILES[name]
    assert sum(map(bool, dropped)) == differing


@pytest.mark.native
def test_ten_mceliece_records(written):
    """liboqs publishes this digest, of the records without the title and the last blank line."""
    title, _, records = written("mceliece348864f", 10).partition(b"\n\n")
    assert title == b"# kem/mceliece348864f"
    assert (
        sha256(records[:-1]) == "4a3d89647e1f23e463eb7cebe8b663d57026c310070068b3600de9ee7084e580"
    )


@pytest.mark.native
def test_lizard_records():
    """The digests are of the reference code's output, and of its private key's short form."""
    (record,) = testing.known_answers(pqneon.scheme("Lizard-KEM-N536", research=True), 1)
    assert (
        sha256(record["sk"]) == "9dca66980ad5e37e78ea11512ec1832fcbac1a5f3167a31d8aa2c3765a7009e9"
    )
    assert (
        sha256(record["ct"]) == "10ad2f09f97391d908a79a3b8f26f85f5c25b25605f7f5436f2e7c9a64da0169"
    )

    scheme = pqneon.scheme("Lizard-CCA-N536", research=True)
    (record,) = testing.known_answers(scheme, 1)
    assert list(record) == ["count", "seed", "mlen", "msg", "pk", "sk", "clen", "c"]
    assert (
        sha256(record["sk"]) == "522bb66923ce18bc5b728d04083d6ae662bb9a41423f741c92e67d70325788e1"
    )
    key = scheme.from_private_bytes(record["sk"] + record["pk"])
    assert key.decrypt(record["c"]) == record["msg"]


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


def test_a_failure_midway_leaves_no_file(tmp_path):
    generators = [bytes, bytes]
    with pytest.raises(IndexError):
        testing.write_rsp(pqneon.ML_DSA_44, tmp_path / "rsp", drbg=lambda seed: generators.pop())
    assert not list(tmp_path.iterdir())
