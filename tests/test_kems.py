"""What holds for every key-encapsulation mechanism."""

import array
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import each_scheme, fixed_key, flipped, seeded_rng

import pqneon
from pqneon import testing

each_kem = each_scheme(pqneon.KEMScheme)
SAMPLE = pqneon.ML_KEM_512  # for the Python layer, which all schemes share


@each_kem
def test_both_sides_get_the_same_fresh_secret(backend, scheme):
    key = fixed_key(scheme)
    secret, ciphertext = key.public_key().encapsulate()
    assert (len(secret), len(ciphertext)) == (scheme.shared_secret_size, scheme.ciphertext_size)
    assert key.decapsulate(ciphertext) == secret
    assert key.public_key().encapsulate().shared_secret != secret


@each_kem
def test_imported_keys_and_other_back_ends_agree(backend, scheme):
    key = fixed_key(scheme)
    public = scheme.from_public_bytes(key.public_key().to_bytes())
    sent = testing.encapsulate(public, seeded_rng("coins"))
    assert scheme.from_private_bytes(key.to_bytes()).decapsulate(sent.ciphertext) == sent[0]
    with pqneon.use_backend("portable"):
        assert testing.encapsulate(fixed_key(scheme).public_key(), seeded_rng("coins")) == sent


@each_kem
def test_a_damaged_ciphertext_gives_another_secret_alone_and_in_a_batch(backend, scheme):
    key = fixed_key(scheme)
    secrets, ciphertexts = map(list, zip(*key.public_key().encapsulate_many(5), strict=True))
    for index, place in (1, 0), (4, -1):
        ciphertexts[index] = flipped(ciphertexts[index], place)
        secrets.append(secrets[index])
        secrets[index] = key.decapsulate(ciphertexts[index])
    assert len(set(secrets)) == 7
    assert key.decapsulate_many(ciphertexts) == secrets[:5]


@each_kem
def test_a_wrong_length_is_named(scheme):
    key, size = fixed_key(scheme), scheme.ciphertext_size
    for wrong in 0, size - 1, size + 1:
        complaint = f"must be {size} bytes for {scheme.name}, not {wrong}$"
        with pytest.raises(ValueError, match=f"the ciphertext {complaint}"):
            key.decapsulate(bytes(wrong))
        with pytest.raises(ValueError, match=f"ciphertext 1 {complaint}"):
            key.decapsulate_many([bytes(size), bytes(wrong)])


@pytest.mark.parametrize("count", [0, 1, 2, 3, 7, 64, 65, 130])
def test_batches_of_any_size(backend, count):
    key = fixed_key(SAMPLE)
    sent = key.public_key().encapsulate_many(count)
    secrets = [item.shared_secret for item in sent]
    assert len(set(secrets)) == len(sent) == count
    assert key.decapsulate_many(item.ciphertext for item in sent) == secrets
    assert [key.decapsulate(item.ciphertext) for item in sent] == secrets


def test_any_contiguous_buffer_is_a_ciphertext():
    key = fixed_key(SAMPLE)
    secret, ciphertext = key.public_key().encapsulate()
    forms = [bytearray(ciphertext), memoryview(b"x" + ciphertext)[1:], array.array("I", ciphertext)]
    assert key.decapsulate_many(forms) == list(map(key.decapsulate, forms)) == [secret] * 3


def test_an_iterator_may_reuse_its_buffer():
    key, buffer = fixed_key(SAMPLE), bytearray(SAMPLE.ciphertext_size)
    secrets, ciphertexts = zip(*key.public_key().encapsulate_many(3), strict=True)

    def received():
        for buffer[:] in ciphertexts:
            yield buffer

    assert key.decapsulate_many(received()) == list(secrets)


def test_bad_arguments():
    key, ciphertext = fixed_key(SAMPLE), bytes(SAMPLE.ciphertext_size)
    with pytest.raises(TypeError, match="not str"):
        key.decapsulate("x" * SAMPLE.ciphertext_size)
    with pytest.raises(TypeError, match="not a single one"):
        key.decapsulate_many(ciphertext)
    with pytest.raises(TypeError, match="ciphertext 70 must be bytes-like, not NoneType"):
        key.decapsulate_many([ciphertext] * 70 + [None])
    for count in -1, 1_000_001:
        with pytest.raises(ValueError, match="from 0 to 1,000,000"):
            key.public_key().encapsulate_many(count)
    with pytest.raises(TypeError, match="integer"):
        key.public_key().encapsulate_many(2.0)


def test_the_secret_is_not_shown():
    sent = fixed_key(SAMPLE).public_key().encapsulate()
    assert repr(sent) == "Encapsulation(shared_secret=<hidden>, ciphertext=<768 bytes>)"
    assert type(sent) is pqneon.Encapsulation
    assert hash(sent) == hash(tuple(sent))


def test_threads_share_a_key():
    key = fixed_key(SAMPLE)

    def exchange(_):
        sent = [key.public_key().encapsulate() for _ in range(100)]
        return {secret for secret, ciphertext in sent if key.decapsulate(ciphertext) == secret}

    with ThreadPoolExecutor(4) as pool:
        assert len(set().union(*pool.map(exchange, range(4)))) == 400
