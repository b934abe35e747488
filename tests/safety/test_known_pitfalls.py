"""Faults that other libraries have shipped, looked for in every scheme."""

import pytest
from helpers import each_scheme, fixed_key, flipped, seeded_rng
from workloads import each_kind, in_new_process, seal, unseal

import pqneon
from pqneon import testing


def single_bit_changes(data):
    """One in each byte; beyond 5,000 bytes, in each of the last 64 and in a sample of the rest."""
    tail = len(data) - 64
    places = [*range(0, tail, 1 if len(data) <= 5000 else 61), *range(tail, len(data))]
    return [flipped(data, place, place // 3 % 8) for place in places]


@pytest.mark.native
@each_kind(pqneon.SignatureScheme)
def test_every_byte_of_a_signature_counts(backend, scheme):
    key = fixed_key(scheme)
    changed = single_bit_changes(key.sign(b"", deterministic=True))
    with pytest.raises(pqneon.InvalidSignature) as caught:
        key.public_key().verify_many(changed, [b""] * len(changed))
    assert caught.value.indices == list(range(len(changed)))


@each_kind(pqneon.KEMScheme)
def test_every_byte_of_a_ciphertext_counts(backend, scheme):
    """A comparison that skips a part, or a rejection that is skipped, repeats a secret."""
    key = fixed_key(scheme)
    secret, ciphertext = testing.encapsulate(key.public_key(), seeded_rng("coins"))
    changed = single_bit_changes(ciphertext)
    rejections = key.decapsulate_many(changed)
    assert len({secret, *rejections}) == 1 + len(changed)
    assert key.decapsulate(changed[0]) == rejections[0]


@each_kind()
def test_trailing_and_missing_bytes_are_refused(scheme):
    key = fixed_key(scheme)
    sealed = seal(key)
    for wrong in (sealed + b"\0", sealed[:-1], b""):
        with pytest.raises((pqneon.InvalidSignature, ValueError), match=f"not {len(wrong)}$"):
            unseal(key, wrong)


@each_scheme(pqneon.SignatureScheme)
def test_signatures_are_detached(scheme):
    signatures = fixed_key(scheme).sign_many([b"", bytes(10_000)])
    assert list(map(len, signatures)) == [scheme.signature_size] * 2


def sign_once():
    key = pqneon.ML_DSA_44.generate()
    unseal(key, seal(key))


@pytest.mark.native
def test_import_needs_no_compiler_or_git():
    in_new_process(sign_once, PATH="")
