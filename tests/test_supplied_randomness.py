import hashlib

import pytest
from helpers import fixed_key

import pqneon
from pqneon import testing


def test_nist_drbg_gives_the_first_seed_and_message_of_every_response_file():
    rng = testing.NistDrbg(bytes(range(48)))
    assert rng(48).hex().startswith("061550234d158c5ec95595fe04ef7a25")
    assert rng(33).hex().endswith("55b22e75bf57bb556ac8")
    with pytest.raises(ValueError, match=r"48 bytes.*not 32"):
        testing.NistDrbg(bytes(32))


def test_ml_dsa_asks_for_one_seed_and_one_rnd():
    sizes = []

    def rng(size):
        sizes.append(size)
        return hashlib.shake_128().digest(size)

    key = testing.generate(pqneon.ML_DSA_44, rng)
    testing.sign(key, b"m", rng)
    assert sizes == [32, 32]
    assert key.seed == rng(32)


def test_a_failing_generator_fails_the_operation():
    key = fixed_key(pqneon.ML_DSA_44)
    with pytest.raises(ZeroDivisionError):
        testing.sign(key, b"m", lambda size: 1 / 0)
    with pytest.raises(ValueError, match=r"32 bytes.*not 31"):
        testing.generate(pqneon.ML_DSA_44, lambda size: bytes(size - 1))
    with pytest.raises(TypeError, match="callable"):
        testing.sign(key, b"m", bytes(32))
    with pytest.raises(TypeError, match="SigningKey"):
        testing.sign(key.public_key(), b"m", bytes)
