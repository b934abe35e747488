"""Decoding, rejection, key checks, exchange with another library, and resources."""

import hashlib
import os
import subprocess
import sys

import numpy as np
import pytest
from helpers import fixed_key, flipped, seeded_rng

import pqneon
from pqneon import research, testing
from pqneon.algebra import Field
from pqneon.reference import gf_mul

SMALL, PADDED = research.MCELIECE_348864F, research.MCELIECE_6960119PCF
ALL = [scheme for scheme in pqneon.schemes(research=True) if scheme.name.startswith("mceliece")]
NATIVE = pytest.mark.native
M, N, T = 12, 3488, 64  # of SMALL


def on(*schemes):
    return pytest.mark.parametrize("scheme", schemes, ids=lambda scheme: scheme.name)


def bits_of(data):
    return np.unpackbits(np.frombuffer(data, np.uint8), bitorder="little")


def bytes_of(bits):
    return np.packbits(bits, bitorder="little").tobytes()


def hashed(domain, *parts):
    return hashlib.shake_256(bytes([domain]) + b"".join(parts)).digest(32)


def ordering_of(key):
    """Runs the Benes network on the list 0, 1, 2 and so on."""
    ordering = np.arange(2**M)
    layers = bits_of(key.to_bytes()[40 + 2 * T : -N // 8]).reshape(2 * M - 1, -1)
    for number, layer in enumerate(layers):
        pairs = ordering.reshape(-1, 2, 2 ** min(number, 2 * M - 2 - number))
        ordering = np.where(layer.reshape(len(pairs), 1, -1), pairs[:, ::-1], pairs).ravel()
    return ordering


def support_of(key):
    return np.array([int(f"{i:0{M}b}"[::-1], 2) for i in ordering_of(key)[:N]])


def network_of(ordering):
    """Layers of control bits, but not the specification's: each cycle starts on the other side."""
    if len(ordering) == 2:
        return ordering[None, :1]
    place, side = np.argsort(ordering), np.full(len(ordering), -1)
    for x in range(len(ordering)):
        while side[x] < 0:
            side[x], side[x ^ 1] = 1, 0
            x = ordering[place[x ^ 1] ^ 1]
    last, pairs = side[ordering[::2]], ordering.reshape(-1, 2) // 2
    halves = [network_of(pairs[np.arange(len(pairs)), last ^ half]) for half in (0, 1)]
    return np.vstack([side[::2], np.stack(halves, axis=-1).reshape(-1, len(last)), last])


def rerouted(key, pivot_mask, ordering):
    data, control = key.to_bytes(), bytes_of(network_of(ordering).ravel())
    return (
        data[:32]
        + pivot_mask.to_bytes(8, "little")
        + data[40 : 40 + 2 * T]
        + control
        + data[-N // 8 :]
    )


def check_errors(key, position_sets):
    """Encodes each error by the definition: only those of weight t may be accepted."""
    matrix = bits_of(key.public_key().to_bytes()).reshape(M * T, -1)
    ciphertexts, expected = [], []
    for positions in position_sets:
        e = np.zeros(N, np.uint8)
        e[positions] = 1
        c = bytes_of(e[: M * T] ^ np.bitwise_xor.reduce(matrix[:, e[M * T :] == 1], axis=1))
        accepted, s = e.sum() == T, key.to_bytes()[-N // 8 :]
        ciphertexts.append(c)
        expected.append(hashed(1, bytes_of(e), c) if accepted else hashed(0, s, c))
    assert key.decapsulate_many(ciphertexts) == expected


def test_only_weight_t_is_accepted_with_or_without_the_zero_element(backend):
    key, rng = fixed_key(SMALL), np.random.default_rng(1)
    (zero,) = np.flatnonzero(support_of(key) == 0)
    others = [rng.permutation(np.delete(np.arange(N), zero))[:weight] for weight in range(T + 4)]
    check_errors(key, others + [[zero, *positions] for positions in others])


def test_errors_whose_first_syndrome_is_zero(backend):
    """Berlekamp-Massey starts differently on these, which one ciphertext in 4,096 has."""
    key, field = fixed_key(SMALL), Field(M)
    support, values = support_of(key), np.ones(N, int)
    for coefficient in np.frombuffer(key.to_bytes(), "<u2", T, 40)[::-1]:
        values = gf_mul(values, support, field) ^ coefficient
    weights = np.ones(N, int)  # 1 / g(a)^2
    for _ in range(M - 1):
        weights = gf_mul(weights, values := gf_mul(values, values, field), field)
    weights = gf_mul(weights, weights, field)

    position_sets = []
    for start in range(0, N - T, T):
        positions = np.arange(start, start + T - 1)
        last = np.flatnonzero(weights == np.bitwise_xor.reduce(weights[positions]))
        position_sets += [[*positions, position] for position in last]
    assert len(position_sets) > 20
    check_errors(key, position_sets)


@on(SMALL, PADDED)
def test_a_changed_ciphertext_gives_the_rejection_secret(backend, scheme):
    key = fixed_key(scheme)
    s = key.to_bytes()[-int(scheme.name[8:12]) // 8 :]
    _, ciphertext = testing.encapsulate(key.public_key(), seeded_rng("e"))
    changed = [flipped(ciphertext, place, place % 3) for place in range(len(ciphertext))]
    assert key.decapsulate_many(changed) == [hashed(0, s, c) for c in changed]


@on(SMALL, PADDED)
@pytest.mark.parametrize("count", [1, 2, 9, 13, 32, 33, 67])
def test_batches_of_any_size(backend, scheme, count):
    key = fixed_key(scheme)
    secrets, ciphertexts = zip(*key.public_key().encapsulate_many(count), strict=True)
    assert len(set(secrets)) == count
    assert key.decapsulate_many(ciphertexts) == list(secrets)


@NATIVE
def test_errors_from_the_system_are_spread_evenly():
    """With a shifted identity for a key, a ciphertext is the sum of two stretches of e."""
    rows, count = M * T, 4000
    for shift in (0, N - 2 * rows):
        matrix = np.eye(rows, N - rows, shift, dtype=np.uint8)
        capsules = SMALL.from_public_bytes(bytes_of(matrix)).encapsulate_many(count)
        hits = bits_of(b"".join(c for _, c in capsules)).reshape(count, rows).sum(axis=0)
        odds = 2 * T * (N - T) / (N * (N - 1))  # that exactly one of two positions is an error
        deviations = (hits - count * odds) / np.sqrt(count * odds * (1 - odds))
        assert abs(deviations).max() < 7.5  # a false alarm in under one run of 10^8
        assert abs(deviations.mean()) < 0.3


def test_padding_bits_are_refused(backend):
    key = fixed_key(PADDED)
    _, ciphertext = key.public_key().encapsulate()
    for bit in range(3, 8):
        with pytest.raises(ValueError, match="ciphertext has a padding bit"):
            key.decapsulate_many([ciphertext, flipped(ciphertext, 193, bit)])
    for place, bit in ((676, 5), (700 * 677 - 1, 6), (-1, 7)):
        with pytest.raises(ValueError, match="public key has a padding bit"):
            PADDED.from_public_bytes(flipped(key.public_key().to_bytes(), place, bit))


@pytest.mark.parametrize(
    "place", [0, 32, 40, 1000, -1], ids=["seed", "pivots", "g", "control bits", "s"]
)
def test_a_private_key_whose_parts_disagree_is_refused(place):
    with pytest.raises(ValueError, match="inconsistent"):
        SMALL.from_private_bytes(flipped(fixed_key(SMALL).to_bytes(), place))


@NATIVE
@on(SMALL, research.MCELIECE_348864, PADDED)
def test_every_stretch_of_a_private_key_is_checked(backend, scheme):
    data = fixed_key(scheme).to_bytes()
    pivot_bits = range(8 * 32, 8 * 40)
    for bit in [*pivot_bits, *range(0, 8 * len(data), len(data) // 100 | 1)]:
        with pytest.raises(ValueError, match="inconsistent"):
            scheme.from_private_bytes(flipped(data, bit // 8, bit % 8))


def test_a_pivot_mask_of_the_right_weight_must_match_the_network(backend):
    data = bytearray(fixed_key(SMALL).to_bytes())
    data[32] ^= 1
    data[39] ^= 0x80
    assert bits_of(data[32:40]).sum() == 32
    with pytest.raises(ValueError, match="inconsistent"):
        SMALL.from_private_bytes(data)


def test_a_key_with_moved_pivots_is_no_key_of_the_plain_set(backend):
    keys = (SMALL.from_seed(bytes([i]) * 32).to_bytes() for i in range(20))
    data = next(key for key in keys if any(key[36:40]))
    with pytest.raises(ValueError, match="inconsistent"):
        research.MCELIECE_348864.from_private_bytes(data)


def test_other_control_bits_for_the_same_ordering_make_the_same_key(backend):
    key = fixed_key(SMALL)
    data = rerouted(key, 2**32 - 1, ordering_of(key))
    assert data != key.to_bytes()
    twin = SMALL.from_private_bytes(data)
    secret, ciphertext = key.public_key().encapsulate()
    assert twin.decapsulate(ciphertext) == secret
    assert twin.public_key().to_bytes() == key.public_key().to_bytes()


def test_pivots_that_elimination_would_not_choose_give_no_public_key(backend):
    key, rows = fixed_key(SMALL), M * T
    ordering = ordering_of(key)
    ordering[[rows - 1, rows]] = ordering[[rows, rows - 1]]
    with pytest.raises(ValueError, match="inconsistent"):
        SMALL.from_private_bytes(rerouted(key, 2**32 + 2**31 - 1, ordering)).public_key()


def test_a_coefficient_outside_the_field_is_refused():
    with pytest.raises(ValueError, match="inconsistent"):
        SMALL.from_private_bytes(flipped(fixed_key(SMALL).to_bytes(), 40 + 2 * T - 1, 4))


def test_the_standing_reports_claims_and_no_category():
    assert len(ALL) == 18
    for scheme in ALL:
        assert scheme.research
        assert "claim key recovery" in scheme.standing.sentence
        assert "categor" not in scheme.standing.sentence


@NATIVE
@on(*(scheme for scheme in ALL if scheme.name.endswith("f") and "pc" not in scheme.name))
def test_exchange_with_pqcrypto(scheme):
    pytest.importorskip("pqcrypto")
    peer = getattr(sys.modules["pqcrypto"], scheme.name.replace("mceliece", "mceliece_"))
    public, private = peer.keygen()
    theirs, ours = scheme.from_private_bytes(private), scheme.generate()
    assert theirs.public_key().to_bytes() == public
    for key in (theirs, ours):
        ciphertext, secret = peer.encaps(key.public_key().to_bytes())
        assert key.decapsulate(ciphertext) == secret
        secret, ciphertext = key.public_key().encapsulate()
        assert peer.decaps(key.to_bytes(), ciphertext) == secret


def python(program, backend):
    environment = os.environ | {"PQNEON_BACKEND": backend}
    return subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)


@NATIVE
def test_every_set_works_on_a_small_stack(backend):
    sets = ALL[-1:] if backend == "portable" else ALL  # the frames do not depend on the set
    program = f"""
import threading
from concurrent.futures import ThreadPoolExecutor
import pqneon

def use(name):
    scheme = pqneon.scheme(name, research=True)
    key = scheme.from_seed(bytes(32))
    secrets, ciphertexts = zip(*key.public_key().encapsulate_many(64))
    return scheme.from_private_bytes(key.to_bytes()).decapsulate_many(ciphertexts) == list(secrets)

threading.stack_size(128 * 1024)
print(sum(ThreadPoolExecutor(1).map(use, {[scheme.name for scheme in sets]})))
"""
    assert python(program, backend) == f"{len(sets)}\n"


@NATIVE
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@on(research.MCELIECE_348864, research.MCELIECE_460896F, research.MCELIECE_8192128F)
def test_key_generation_peaks_below_four_public_keys(scheme):
    program = f"""
import pqneon

def kibibytes(field):
    return int(open("/proc/self/status").read().split(field)[1].split()[0])

scheme = pqneon.scheme("{scheme.name}", research=True)
before, code = kibibytes("VmRSS:"), kibibytes("RssFile:")
key = scheme.generate()
print(1024 * (kibibytes("VmHWM:") - before - (kibibytes("RssFile:") - code)))
"""
    size = scheme.public_key_size
    assert size < int(python(program, pqneon.backend())) < 4 * size
