"""What is particular to HAETAE: its import checks, its one encoding, and its peer."""

import random

import numpy as np
import pytest
from haetae_parts import K_AND_L, each_level, haetae
from helpers import fixed_key, flipped, handle

import pqneon
from pqneon import InvalidSignature, reference
from pqneon._native import ffi, lib
from pqneon.algebra import Ring

Q = 64513


def test_the_papers_names():
    names = [pqneon.scheme(f"HAETAE{bits}").name for bits in (120, 180, 260)]
    assert names == ["HAETAE-2", "HAETAE-3", "HAETAE-5"]


@pytest.mark.native
@each_level
def test_signatures_cross_verify_with_kpqc(backend, level):
    peer = getattr(pytest.importorskip("kpqc.haetae"), f"haetae{level}")
    scheme, rng = haetae(level), random.Random(level)
    for size in (0, 1, 100, 255):
        message, context = rng.randbytes(3 * size), rng.randbytes(size)
        for secret in scheme.generate().to_bytes(), peer.generate_key_pair().secret_key:
            key, public = scheme.from_private_bytes(secret), secret[: scheme.public_key_size]
            assert peer.verify(message, key.sign(message, context), public, context=context)
            key.public_key().verify(peer.sign(message, secret, context=context), message, context)


@each_level
def test_a_private_key_must_match_its_public_half(backend, level):
    scheme = haetae(level)
    good, size = fixed_key(scheme).to_bytes(), scheme.public_key_size
    other = fixed_key(scheme, "other").to_bytes()
    bad_keys = [other[:size] + good[size:], good[:-40] + other[-40:]]
    for bad in bad_keys + [flipped(good, place) for place in (0, 32, size - 1)]:
        with pytest.raises(ValueError, match="its public key does not follow from s1 and s2"):
            scheme.from_private_bytes(bad)


@each_level
def test_secret_coefficients_must_be_in_range(backend, level):
    scheme = haetae(level)
    for place, byte in (scheme.public_key_size, 3), (-33, 0xC0 if level == 5 else 0xA0):
        bad = bytearray(fixed_key(scheme).to_bytes())
        bad[place] = byte
        with pytest.raises(ValueError, match="out of range"):
            scheme.from_private_bytes(bad)


def block():
    return np.tile(np.arange(256) < 64, (4, 1)).astype(np.int64)


def wave():
    """Its one peak of energy is near 53,000, which 32 bits would take for a negative number."""
    dither = np.random.default_rng(0).random((4, 256))
    return np.floor(0.9 * np.cos(np.pi * np.arange(256) / 256) + dither).astype(np.int64)


@pytest.mark.parametrize("s2", [block(), wave()], ids=["block", "wave"])
def test_a_consistent_key_must_still_pass_the_score(backend, s2):
    b = reference.ntt(-2 * s2, Ring(Q, 256, root=426)).astype("<u2").tobytes()
    fields = (1 - np.r_[np.zeros((6, 256), np.int64), s2]).reshape(-1, 4)
    secret = (fields @ [1, 4, 16, 64]).astype(np.uint8).tobytes()
    with pytest.raises(ValueError, match="unsafe"):
        pqneon.HAETAE_5.from_private_bytes(bytes(32) + b + secret + bytes(32))


@pytest.mark.native
def test_signing_stops_when_the_nonces_run_out():
    """Import refuses the secrets that are long enough, so this damages a key in memory."""
    key = pqneon.HAETAE_2.from_seed(bytes(32))
    key.sign(b"")
    constant = np.full(256, 1000, np.int32)  # transformed; the last of s2 is just before the bytes
    stored = lib.pqn_key_seed(handle(key)) - key.scheme.private_key_size
    ffi.memmove(stored - constant.nbytes, constant, constant.nbytes)
    with pytest.raises(ValueError, match="cannot sign"):
        key.sign(b"")


def test_a_public_key_with_words_above_q_is_exact_and_hashed_as_it_came(backend):
    scheme = pqneon.HAETAE_5
    key = fixed_key(scheme)
    data = bytearray(key.to_bytes())
    words = np.frombuffer(data, "<u2", 1024, 32)
    words[words < 2**16 - Q] += Q
    assert words.max() >= Q
    signature = scheme.from_private_bytes(data).sign(b"")
    scheme.from_public_bytes(data[: scheme.public_key_size]).verify(signature, b"")
    with pytest.raises(InvalidSignature):
        key.public_key().verify(signature, b"")


@each_level
@pytest.mark.parametrize("byte", [b"\0", b"\xff"])
def test_extreme_public_keys_only_refuse(backend, level, byte):
    scheme = haetae(level)
    public = scheme.from_public_bytes(byte * scheme.public_key_size)
    with pytest.raises(InvalidSignature):
        public.verify(fixed_key(scheme).sign(b"", deterministic=True), b"")


@each_level
def test_no_byte_of_the_streams_can_change(backend, level):
    key, lengths_at = fixed_key(haetae(level)), 32 + 256 * K_AND_L[level][1]
    good = key.sign(b"", deterministic=True)
    bad = [flipped(good, place, place % 8) for place in range(lengths_at, len(good))]
    # Streams of one byte repeated ask for the most input, or the least.
    bad += [good[: lengths_at + 6].ljust(len(good), bytes([byte])) for byte in (0, 1, 0xFF)]
    with pytest.raises(InvalidSignature) as failure:
        key.public_key().verify_many([good, *bad], [b""] * (1 + len(bad)))
    assert list(failure.value.indices) == list(range(1, 1 + len(bad)))
