"""What holds for the keys of every scheme."""

import copy
import gc
import pickle
import sys

import pytest
from helpers import each_scheme, fixed_key

import pqneon


@each_scheme()
def test_keys_survive_their_encodings(backend, scheme):
    key = fixed_key(scheme)
    private, public = key.to_bytes(), key.public_key().to_bytes()
    assert (len(private), len(public)) == (scheme.private_key_size, scheme.public_key_size)
    imported = scheme.from_private_bytes(bytearray(private))
    assert imported.scheme is scheme
    assert imported.to_bytes() == private
    assert imported.public_key() == key.public_key() == scheme.from_public_bytes(public)
    with pqneon.use_backend("portable"):
        assert fixed_key(scheme).to_bytes() == private


@each_scheme()
def test_a_fresh_key_follows_from_its_seed(scheme):
    key = scheme.generate()
    assert key.public_key() != fixed_key(scheme).public_key()
    assert len(key.seed) == scheme.seed_size
    assert scheme.from_seed(key.seed).to_bytes() == key.to_bytes()


def test_an_expanded_key_does_not_know_its_seed():
    scheme = pqneon.ML_DSA_44
    assert scheme.from_private_bytes(fixed_key(scheme).to_bytes()).seed is None
    assert scheme.generate().seed != scheme.generate().seed


@each_scheme()
def test_wrong_lengths_and_types(scheme):
    for make, size in (
        (scheme.from_seed, scheme.seed_size),
        (scheme.from_private_bytes, scheme.private_key_size),
        (scheme.from_public_bytes, scheme.public_key_size),
    ):
        for wrong in (0, size - 1, size + 1):
            with pytest.raises(ValueError, match=f"{size} bytes for {scheme.name}, not {wrong}$"):
                make(bytes(wrong))
        with pytest.raises(TypeError, match="not str"):
            make("x" * size)


@each_scheme()
def test_public_keys_are_values_and_private_keys_are_not(scheme):
    key = fixed_key(scheme)
    public = key.public_key()
    assert {pickle.loads(pickle.dumps(public)), copy.deepcopy(public)} == {public}
    assert public != public.to_bytes()
    assert repr(key) == f"<{scheme.name} private key>"
    with pytest.raises(TypeError, match="to_pem"):
        pickle.dumps(key)
    with pytest.raises(AttributeError):
        key.scheme = None
    with pytest.raises(TypeError, match="come from a scheme"):
        type(key)()


def test_a_public_key_outlives_its_private_key():
    key = pqneon.ML_DSA_44.generate()
    public, signature = key.public_key(), key.sign(b"m")
    del key
    gc.collect()
    others = [pqneon.ML_DSA_44.generate() for _ in range(3)]  # would reuse freed memory
    public.verify(signature, b"m")
    assert public not in [other.public_key() for other in others]


@each_scheme(pqneon.SignatureScheme)
def test_a_kept_signing_key_holds_at_most_128_kib(scheme):
    key = fixed_key(scheme)
    key.public_key().verify(key.sign(b""), b"")
    assert scheme.private_key_size + scheme.public_key_size < sys.getsizeof(key) <= 128 * 1024
