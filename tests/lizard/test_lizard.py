"""Rejection, key checks, randomness and resources."""

import hashlib
import os
import subprocess
import sys

import numpy as np
import pytest
from helpers import fixed_key, flipped, seeded_rng

import pqneon
from pqneon import research, testing

KEM, NARROW_KEM, CCA = research.LIZARD_KEM_N536, research.LIZARD_KEM_N663, research.LIZARD_CCA_N536
ALL = [scheme for scheme in pqneon.schemes(research=True) if scheme.name.startswith("Lizard")]
NATIVE = pytest.mark.native


def on(*schemes):
    return pytest.mark.parametrize("scheme", schemes, ids=lambda scheme: scheme.name)


def places(size, every_byte):
    return range(size) if every_byte else [0, 1, 32, 33, size // 2, *range(size - 35, size, 3), -1]


EXTENTS = pytest.mark.parametrize(
    "every_byte", [False, pytest.param(True, marks=[pytest.mark.slow, NATIVE])]
)


@on(KEM, NARROW_KEM)
@EXTENTS
def test_a_changed_ciphertext_gives_the_rejection_secret(backend, scheme, every_byte):
    key = fixed_key(scheme)
    t = key.to_bytes()[: -scheme.public_key_size][-32:]
    _, ciphertext = testing.encapsulate(key.public_key(), seeded_rng("m"))
    for place in places(len(ciphertext), every_byte):
        changed = flipped(ciphertext, place, place % 8)  # padding bits too
        words = np.frombuffer(hashlib.sha512(changed + t).digest()[:32], ">u8")
        assert key.decapsulate(changed) == words.astype("<u8").tobytes()


@EXTENTS
def test_a_changed_ciphertext_is_refused_in_one_way(backend, every_byte):
    key = fixed_key(CCA)
    ciphertext = key.public_key().encrypt(bytearray(range(32)))
    assert key.decrypt(memoryview(ciphertext)) == bytes(range(32))
    for place in places(len(ciphertext), every_byte):
        with pytest.raises(pqneon.InvalidCiphertext, match="not made for this key, or has been"):
            key.decrypt(flipped(ciphertext, place, place % 8))


def test_encryption_is_randomised_and_bound_to_its_key():
    public = fixed_key(CCA).public_key()
    assert public.encrypt(bytes(32)) != public.encrypt(bytes(32))
    with pytest.raises(pqneon.InvalidCiphertext):
        fixed_key(CCA, "other").decrypt(public.encrypt(bytes(32)))


def test_encryption_checks_lengths_and_types():
    key = fixed_key(CCA)
    for call, size in (key.public_key().encrypt, 32), (key.decrypt, CCA.ciphertext_size):
        for wrong in (0, size - 1, size + 1):
            with pytest.raises(ValueError, match=f"{size} bytes for {CCA.name}, not {wrong}$"):
                call(bytes(wrong))
        with pytest.raises(TypeError, match="not str"):
            call("x" * size)


def test_an_imported_key_decapsulates_a_batch(backend):
    key = fixed_key(NARROW_KEM)
    public = NARROW_KEM.from_public_bytes(key.public_key().to_bytes())
    secrets, ciphertexts = zip(*public.encapsulate_many(3), strict=True)
    imported = NARROW_KEM.from_private_bytes(key.to_bytes())
    assert tuple(imported.decapsulate_many(ciphertexts)) == secrets
    assert len(set(secrets)) == 3


@pytest.mark.parametrize(("scheme", "padding_bits"), [(KEM, 5), (NARROW_KEM, 6)])
def test_padding_bits_must_be_zero(backend, scheme, padding_bits):
    key = fixed_key(scheme)
    public = key.public_key().to_bytes()
    for place, bit in (1, 0), (1031, padding_bits - 1), (-1, 2):
        with pytest.raises(ValueError, match="padding bits"):
            scheme.from_public_bytes(flipped(public, place, bit))
    with pytest.raises(ValueError, match="padding bits"):
        scheme.from_private_bytes(flipped(key.to_bytes(), -1))
    assert scheme.from_public_bytes(flipped(public, 1, padding_bits)) != key.public_key()


@pytest.mark.parametrize("place", [0, 536 * 16 - 1])
def test_the_secret_must_be_ternary(backend, place):
    private = bytearray(fixed_key(KEM).to_bytes())
    for private[place] in (2, 3, 0x7F, 0x80, 0x81, 0xFE):
        with pytest.raises(ValueError, match="not -1, 0 or 1"):
            KEM.from_private_bytes(private)


def test_the_halves_of_a_private_key_must_belong_together(backend):
    private = fixed_key(KEM).to_bytes()
    for changed in flipped(private, private.index(0)), flipped(private, -2, 7):
        with pytest.raises(ValueError, match="does not belong to S"):
            KEM.from_private_bytes(changed)


@pytest.mark.parametrize("sign", [1, -1])
def test_noise_is_accepted_up_to_the_end_of_its_table(backend, sign):
    def with_noise(size):  # A and S are zero, so B is E
        return bytes(KEM.private_key_size - 2) + (sign * size * 32).to_bytes(2, signed=True)

    assert KEM.from_private_bytes(with_noise(8)).to_bytes() == with_noise(8)
    with pytest.raises(ValueError, match="does not belong to S"):
        KEM.from_private_bytes(with_noise(9))


def test_a_testers_key_is_drawn_as_in_the_submission_and_has_no_seed():
    sizes = []
    key = testing.generate(KEM, lambda size: sizes.append(size) or bytes(size))
    assert sizes == [2 * 1024 * 536, 536 * 16, 32, 4 * 1024 * 16]
    assert key.seed is None


@pytest.mark.parametrize("good_draws", range(4))
def test_a_failure_of_the_generator_comes_through(good_draws):
    allowed = iter(range(good_draws))

    def rng(size):
        if next(allowed, None) is None:
            raise EOFError
        return bytes(size)

    with pytest.raises(EOFError):
        testing.generate(KEM, rng)
    with pytest.raises(EOFError):
        testing.encrypt(fixed_key(CCA).public_key(), bytes(32), rng)


@on(*ALL)
def test_the_standing_warns(scheme):
    claims = ["round 1", "patents", "third party's copy"] + ["project's own"] * (
        "CCA" in scheme.name
    )
    assert [claim for claim in claims if claim not in scheme.standing.sentence] == []
    assert scheme.research


def python(program, backend):
    environment = os.environ | {"PQNEON_BACKEND": backend}
    return subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)


@NATIVE
def test_the_largest_sets_need_little_stack(backend):
    program = """
import threading
from concurrent.futures import ThreadPoolExecutor
from pqneon.research import LIZARD_CCA_N1300 as CCA, LIZARD_KEM_N1088 as KEM

def use():
    kem, cca = (s.from_private_bytes(s.generate().to_bytes()) for s in (KEM, CCA))
    secret, ciphertext = kem.public_key().encapsulate()
    return kem.decapsulate(ciphertext) == cca.decrypt(cca.public_key().encrypt(secret))

threading.stack_size(128 * 1024)
print(ThreadPoolExecutor().submit(use).result())
"""
    assert python(program, backend) == "True\n"


@NATIVE
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@on(KEM, CCA, research.LIZARD_CCA_N1088)
def test_key_generation_peaks_below_three_times_the_pair(scheme):
    program = f"""
import pqneon

def kibibytes(field):
    return int(open("/proc/self/status").read().split(field)[1].split()[0])

scheme = pqneon.scheme("{scheme.name}", research=True)
before = kibibytes("VmRSS:")
key = scheme.generate()
print(1024 * (kibibytes("VmHWM:") - before))
"""
    short_pair = scheme.private_key_size  # the submission's secret key, and one public key
    assert short_pair < int(python(program, pqneon.backend())) < 3 * short_pair
