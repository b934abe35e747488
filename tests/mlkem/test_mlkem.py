"""ML-KEM's implicit rejection and key checks, and exchanges with another library."""

import hashlib
import sys

import numpy as np
import pytest
from helpers import fixed_key, flipped, seeded_rng

import pqneon
from pqneon import reference, testing
from pqneon.algebra import Ring

Q, RING = 3329, Ring(3329, 256)
SETS = [pqneon.ML_KEM_512, pqneon.ML_KEM_768, pqneon.ML_KEM_1024]
each_set = pytest.mark.parametrize("scheme", SETS, ids=lambda scheme: scheme.name)
pytestmark = pytest.mark.usefixtures("backend")


def rejection_secret(key, ciphertext):
    return hashlib.shake_256(key.to_bytes()[-32:] + ciphertext).digest(32)


def decoded(data):
    bits = np.unpackbits(np.frombuffer(data, np.uint8), bitorder="little")
    return bits.reshape(-1, 256, 12) @ (1 << np.arange(12))


def encoded(polynomials):
    bits = (polynomials[..., None] >> np.arange(12) & 1).astype(np.uint8)
    return np.packbits(bits, bitorder="little").tobytes()


def parts_of(key):
    """s, t and rho."""
    public = key.public_key().to_bytes()
    return decoded(key.to_bytes()[: len(public) - 32]), decoded(public[:-32]), public[-32:]


def private_bytes(s, t, rho):
    public = encoded(t) + rho
    return encoded(s) + public + hashlib.sha3_256(public).digest() + bytes(32)


def least_bit(scheme, place):
    """The bit of this ciphertext byte that is worth least in its coefficient."""
    du, dv = (11, 5) if scheme is pqneon.ML_KEM_1024 else (10, 4)
    into_v = place - (scheme.ciphertext_size - 32 * dv)
    start, d = (8 * place, du) if into_v < 0 else (8 * into_v, dv)
    return min(range(8), key=lambda bit: (start + bit) % d)


@each_set
def test_every_changed_byte_gives_the_rejection_secret(scheme):
    # So small a change leaves the message as it was: only comparing that very byte can find it.
    key = fixed_key(scheme)
    ciphertext = testing.encapsulate(key.public_key(), seeded_rng("m")).ciphertext
    changed = [flipped(ciphertext, i, least_bit(scheme, i)) for i in range(len(ciphertext))]
    expected = [rejection_secret(key, each) for each in changed]
    assert list(map(key.decapsulate, changed)) == expected
    assert key.decapsulate_many(changed[::13]) == expected[::13]


@each_set
def test_extreme_ciphertexts_are_rejected(scheme):
    key = fixed_key(scheme)
    for byte in b"\x00", b"\xff":
        ciphertext = byte * scheme.ciphertext_size
        assert key.decapsulate(ciphertext) == rejection_secret(key, ciphertext)


@each_set
def test_a_coefficient_out_of_range_is_refused_in_every_place(scheme):
    s, t, rho = parts_of(fixed_key(scheme))
    public = encoded(t) + rho
    for place in range(t.size):
        bits = int.from_bytes(public, "little") & ~(0xFFF << 12 * place)
        damaged = (bits | (Q, 0xFFF)[place % 3 == 0] << 12 * place).to_bytes(len(public), "little")
        with pytest.raises(ValueError, match="public key has a coefficient out of range"):
            scheme.from_public_bytes(damaged)
    for row in range(len(t)):
        out_of_range = np.where(np.arange(t.size).reshape(t.shape) == 256 * row + 255, Q, 0)
        with pytest.raises(ValueError, match="public key has a coefficient out of range"):
            scheme.from_private_bytes(private_bytes(s, np.maximum(t, out_of_range), rho))
        with pytest.raises(ValueError, match="coefficient of s out of range"):
            scheme.from_private_bytes(private_bytes(np.maximum(s, out_of_range), t, rho))
    largest = encoded(np.full_like(t, Q - 1)) + rho
    assert scheme.from_public_bytes(largest).to_bytes() == largest


@each_set
def test_a_wrong_stored_hash_is_refused(scheme):
    for place in -33, -64, -65:  # the ends of the hash, and rho
        with pytest.raises(ValueError, match="stored hash"):
            scheme.from_private_bytes(flipped(fixed_key(scheme).to_bytes(), place))


@each_set
def test_a_damaged_s_is_refused_although_the_hash_is_right(scheme):
    s, t, rho = parts_of(fixed_key(scheme))
    assert scheme.from_private_bytes(private_bytes(s, t, rho)).seed is None
    for row in range(len(s)):
        # In the transform, as a storage fault would; and in a coefficient, so that s stays small.
        small = reference.intt(s, RING)
        small[row, np.flatnonzero(small[row])[-1]] = 0
        entry = s.copy()
        entry[row, 100] = (entry[row, 100] + 1) % Q
        for damaged in entry, reference.ntt(small, RING):
            with pytest.raises(ValueError, match="does not follow from s"):
                scheme.from_private_bytes(private_bytes(damaged, t, rho))


@each_set
def test_the_noise_of_a_key_may_reach_eta_but_not_pass_it(scheme):
    s, _, rho = parts_of(fixed_key(scheme))
    eta = 3 if scheme is pqneon.ML_KEM_512 else 2
    for sign in 1, -1:
        e = np.full_like(s, sign * eta)  # with s = 0, t is e
        key = scheme.from_private_bytes(private_bytes(0 * s, reference.ntt(e, RING), rho))
        secret, ciphertext = key.public_key().encapsulate()
        assert key.decapsulate(ciphertext) == secret
        e[-1, -1] += sign
        with pytest.raises(ValueError, match="does not follow from s"):
            scheme.from_private_bytes(private_bytes(0 * s, reference.ntt(e, RING), rho))


@each_set
def test_a_kept_key_holds_at_most_32_kib(scheme):
    key = fixed_key(scheme)
    key.decapsulate(key.public_key().encapsulate().ciphertext)
    assert scheme.private_key_size + scheme.public_key_size < sys.getsizeof(key) <= 32 * 1024


@pytest.mark.parametrize("level", [768, 1024])
def test_exchange_with_cryptography_both_ways(level):
    mlkem = pytest.importorskip("cryptography.hazmat.primitives.asymmetric.mlkem")
    scheme = pqneon.scheme(f"ML-KEM-{level}")
    ours, theirs = scheme.generate(), getattr(mlkem, f"MLKEM{level}PrivateKey").generate()

    public = scheme.from_public_bytes(theirs.public_key().public_bytes_raw())
    for secret, ciphertext in [public.encapsulate(), *public.encapsulate_many(5)]:
        assert theirs.decapsulate(ciphertext) == secret

    their_type = getattr(mlkem, f"MLKEM{level}PublicKey")
    secret, ciphertext = their_type.from_public_bytes(ours.public_key().to_bytes()).encapsulate()
    assert ours.decapsulate(ciphertext) == secret
    assert scheme.from_seed(theirs.private_bytes_raw()).public_key() == public
