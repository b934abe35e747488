"""What is particular to ML-DSA: its modes, its import checks and its encoding of hints."""

import hashlib

import pytest
from Crypto.Hash import SHA512
from Crypto.PublicKey import MLDSA
from Crypto.Signature import mldsa
from hypothesis import given, settings
from hypothesis import strategies as st

import pqneon
from pqneon import InvalidSignature, research, testing

SETS = [pqneon.ML_DSA_44, pqneon.ML_DSA_65, pqneon.ML_DSA_87]
K_AND_OMEGA = {"ML-DSA-44": (4, 80), "ML-DSA-65": (6, 55), "ML-DSA-87": (8, 75)}
SEED = bytes(range(32))
each_set = pytest.mark.parametrize("scheme", SETS, ids=lambda scheme: scheme.name)
seeds = st.binary(min_size=32, max_size=32)


def their_key(scheme, seed):
    return MLDSA.construct(param_set=MLDSA.ParamSet(scheme.name), seed=seed)


@each_set
@settings(max_examples=15)
@given(seed=seeds, rnd=seeds, message=st.binary(max_size=400), context=st.binary(max_size=255))
def test_same_bytes_as_pycryptodome(backend, scheme, seed, rnd, message, context):
    ours, theirs = scheme.from_seed(seed), their_key(scheme, seed)
    assert (ours.to_bytes(), ours.public_key().to_bytes()) == (theirs.sk, theirs.pk)
    hedged = mldsa.new(theirs, context=context, randfunc=lambda size: rnd).sign(message)
    assert testing.sign(ours, message, lambda size: rnd, context) == hedged
    ours.public_key().verify(hedged, message, context)
    deterministic = mldsa.new(theirs, context=context, deterministic=True).sign(message)
    assert ours.sign(message, context, deterministic=True) == deterministic


def test_prehash_is_a_mode_of_its_own(backend):
    key, digest = pqneon.ML_DSA_65.from_seed(SEED), hashlib.sha512(b"firmware").digest()
    signature = key.sign_prehash(digest, "sha512", b"boot")
    mldsa.new(their_key(key.scheme, SEED), context=b"boot").verify(
        SHA512.new(b"firmware"), signature
    )
    public = key.public_key()
    public.verify_prehash(signature, digest, "sha512", b"boot")
    with pytest.raises(InvalidSignature):
        public.verify_prehash(signature, digest, "sha3_512", b"boot")
    for message in (digest, b"firmware"):
        with pytest.raises(InvalidSignature):
            public.verify(signature, message, b"boot")


def test_external_mu_gives_an_ordinary_signature(backend):
    key = pqneon.ML_DSA_65.from_seed(SEED)
    tr = hashlib.shake_256(key.public_key().to_bytes()).digest(64)
    mu = hashlib.shake_256(tr + b"\0\3ctx" + b"message").digest(64)
    signature = key.sign_mu(mu, deterministic=True)
    assert signature == key.sign(b"message", b"ctx", deterministic=True)
    key.public_key().verify_mu(signature, mu)
    with pytest.raises(InvalidSignature):
        key.public_key().verify_mu(signature, bytes(64))


def test_modes_check_their_input():
    key = pqneon.ML_DSA_44.from_seed(SEED)
    with pytest.raises(ValueError, match="64 bytes for sha512, not 63"):
        key.sign_prehash(bytes(63), "sha512")
    with pytest.raises(ValueError, match="'md5' is not a hash"):
        key.sign_prehash(bytes(16), "md5")
    with pytest.raises(TypeError, match="hash name"):
        key.sign_prehash(bytes(64), hashlib.sha512)
    with pytest.raises(ValueError, match="64 bytes for ML-DSA-44, not 32"):
        key.public_key().verify_mu(b"", bytes(32))
    old = research.DILITHIUM_2.from_seed(SEED)
    with pytest.raises(pqneon.UnsupportedScheme, match="no external mu"):
        old.sign_mu(bytes(64))
    with pytest.raises(pqneon.UnsupportedScheme, match="no pre-hash"):
        old.sign_prehash(bytes(64), "sha512")


def test_round_3_and_the_standard_reject_each_other():
    pair = pqneon.ML_DSA_44, research.DILITHIUM_2
    for one, other in (pair, pair[::-1]):
        key = one.from_seed(SEED)
        lookalike = other.from_public_bytes(key.public_key().to_bytes())
        assert lookalike != key.public_key()
        with pytest.raises(InvalidSignature):
            lookalike.verify(key.sign(b"message"), b"message")


def test_randomised_round_3_takes_its_64_bytes_as_the_mask_seed(backend):
    key = research.DILITHIUM_3.from_seed(SEED)
    signing_seed, tr = key.to_bytes()[32:64], key.to_bytes()[64:96]
    mu = hashlib.shake_256(tr + b"message").digest(64)
    rng = hashlib.shake_256(signing_seed + mu).digest
    assert testing.sign(key, b"message", rng) == key.sign(b"message", deterministic=True)


@each_set
@pytest.mark.parametrize(
    ("place", "change", "cause"),
    [
        (0, lambda byte: byte ^ 1, "t0 does not follow"),  # rho
        (64, lambda byte: byte ^ 1, "tr is not the hash"),
        (127, lambda byte: byte ^ 128, "tr is not the hash"),
        (128, lambda byte: 255, "out of range"),
        (-1, lambda byte: byte ^ 128, "t0 does not follow"),
    ],
)
def test_inconsistent_private_keys(backend, scheme, place, change, cause):
    data = bytearray(scheme.from_seed(SEED).to_bytes())
    data[place] = change(data[place])
    with pytest.raises(ValueError, match=cause):
        scheme.from_private_bytes(data)


@each_set
def test_hints_have_one_encoding(backend, scheme):
    key, (k, omega) = scheme.from_seed(SEED), K_AND_OMEGA[scheme.name]
    signature = key.sign(b"hints", deterministic=True)
    start = len(signature) - omega - k
    places, counts = list(signature[start:-k]), list(signature[-k:])
    assert counts[0] >= 2
    assert counts[-1] < omega
    for bad in (
        [places[1], places[0], *places[2:], *counts],  # swapped
        [places[0], *places[:-1], *(count + 1 for count in counts)],  # repeated
        [*places[:-1], 1, *counts],  # padding
        [*places, *counts[:-1], omega + 1],
        [*places, *counts[:-1], 255],
        [*places, *counts[:-1], 0],  # a count that falls
    ):
        with pytest.raises(InvalidSignature):
            key.public_key().verify(signature[:start] + bytes(bad), b"hints")
