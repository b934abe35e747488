"""Conformance without the vector files: whole response files, by their digests."""

import hashlib
import itertools

import pytest
from hawk_model import each_set

from pqneon import research, testing

# SHA-256 of the submission's files of 100 records, and of their first ten records.
FILES = {
    ("HAWK-256", 100): "be01e169ac0621bf27c8feee6b19b10ab9c99ec8f3d882101b0a25e048822d45",
    ("HAWK-512", 100): "9ce26b957bf9995c8f07b8bf25831a61a8bd415901e713c66e4e2c768c505f83",
    ("HAWK-1024", 100): "a9331558b5ac22322c2163293327481d983f3e783f86a86d9a703fb3f6d0c5e8",
    ("HAWK-256", 10): "7c52751a21b8d6b3f1870cc67814b816b6778cf511a05383defbd2bdff458788",
    ("HAWK-512", 10): "e687df6fc9bfb6800c9d097e32a9d6df301e605e7c5dbb6889d6166982499592",
    ("HAWK-1024", 10): "749b8420d5b800fa1820c43b3c4b136f3011efc39cf7c17d1262e0455a10b56b",
}

# For each record, the draws that give a key although the official solver gave up on them.
GIVEN_UP = {
    "HAWK-256": {19: [125], 41: [68], 42: [150]},
    "HAWK-512": {
        0: [15], 2: [2], 11: [26], 15: [2], 21: [39], 38: [4], 40: [20], 52: [14, 19], 58: [15],
        84: [7], 94: [14], 98: [7],
    },
    "HAWK-1024": {
        3: [4, 6, 8, 19, 26, 27], 9: [3], 11: [3], 12: [16, 23, 26], 13: [8], 16: [2],
        20: [5, 7, 9], 21: [2, 11], 23: [0, 4], 24: [2], 25: [8], 27: [1, 10, 21, 26], 28: [3],
        29: [22, 38], 31: [7, 13], 32: [1], 36: [1], 39: [3], 45: [1], 53: [2], 55: [1],
        58: [2, 5, 15], 59: [0], 64: [0, 8, 14], 66: [4], 67: [6], 68: [9, 10, 21],
        69: [0, 5, 7, 13, 14, 16, 23, 27, 30, 37, 44], 71: [2], 79: [2], 92: [3], 96: [1], 98: [1],
    },
}  # fmt: skip


def official_streams(scheme):
    """Each record's generator, without the draws above. Those must give keys here."""
    records = itertools.count()

    def start(seed):
        drbg, draws = testing.NistDrbg(seed), itertools.count()
        given_up = GIVEN_UP[scheme.name].get(next(records), [])

        def rng(size):
            while next(draws) in given_up:
                scheme.from_seed(drbg(size))
            return drbg(size)

        return rng

    return start


@each_set
@pytest.mark.parametrize("count", [10, pytest.param(100, marks=pytest.mark.native)])
def test_response_file(backend, scheme, count, tmp_path):
    testing.write_rsp(scheme, tmp_path / "kat.rsp", count, drbg=official_streams(scheme))
    found = hashlib.sha256((tmp_path / "kat.rsp").read_bytes()).hexdigest()
    assert found == FILES[scheme.name, count]


@pytest.mark.parametrize(
    ("seed", "cause"),
    [
        ("8626ed79d451140800e03b59b956f8210e556067407d13dc", "sum of f or of g is even"),
        ("f5b165224a58b791df6af1d8303e61cdc4bb86c3d1c42710", "too short"),
        ("bf28f166c9308dad0d6df7940b93cba6d0265f0bc6c344bd", "1/q00 is too large"),
        ("b1e6404103d64c9e3a5ae90e0019540d66341cd4e43500c8", "has no solution"),
        ("7c9935a0b07694aa0c6d10e4db6b1add2fd81a25ccb14803", "does not fit"),
    ],
)
def test_a_seed_without_a_key_says_why(backend, seed, cause):
    with pytest.raises(ValueError, match=f"gives no key: .*{cause}"):
        research.HAWK_512.from_seed(bytes.fromhex(seed))
