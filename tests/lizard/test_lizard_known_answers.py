"""Conformance without the vector files: digests of known answers, and a model in numpy."""

import functools
import hashlib

import numpy as np
import pytest
from Crypto.Hash import TupleHash256
from helpers import fixed_key, seeded_rng

import pqneon
from pqneon import testing

# SHA-256 of SHA-256(pk) | SHA-256(short sk) | SHA-256(ciphertext) | secret or plaintext, for
# count 0 of NIST's generator. Keys and KEM outputs are those of the submission as copied in
# mjosaarinen/pqcbench and pth5804/MatTrans_Mul_NEON_PQC. CCA ciphertexts are this project's own.
FIRST_ANSWERS = {
    "KEM-N536": "a1db746bdf1c805c7782c582f38ad86deef90f1d583de7bd88ef566837744018",
    "KEM-N663": "8da0dbf10eadc0aa2d7d4a77e1c89eb487d73c94003a3e8b3b3ca6bc72f5ece7",
    "KEM-N816": "e6acb2776f7445732642cc0846d3506b0dfd799412840023e52d9aa0e8720db2",
    "KEM-N952": "16aa185b8e2a5fdc9370a11666322e00e0db157b3c6561d09b29460afed59f47",
    "KEM-N1088": "2a85d5842f890726d5f8e9ebae27d2bc3b9c36e1cbd07c1509704ae9cda912ad",
    "KEM-N1300": "217ee39042e710d7186c594f991efd77d3213e54434dfb5156b2a1afe9082fad",
    "CCA-N536": "012c825a4266fe57301a12f31eaee97af166b5c022744b3c34ed267523489715",
    "CCA-N663": "a386f1b81baf43192e71b6bda92a97d8f44909babcaaa2547fae45af80d6cab2",
    "CCA-N816": "5497f41d2debbec78666a755738f579edeb6eb2ea13beb13872b96e239df70f6",
    "CCA-N952": "e1f3478e4f7b0b23be972857a6baf275719fad324092607f688ab79ae0892cbb",
    "CCA-N1088": "e69c543b5a203a419c6e69a8507ddddc2ff0e4667292f7342d2ccc6fc33d5739",
    "CCA-N1300": "c9cd6692de5002a4fbbce6d5f4c8035b5f3cbb62d7287b24898fe76035c5fea4",
}
# n: m, log q, weight of a row of R, mask of S
SETS = {
    536: (1024, 11, 140, 3),
    663: (1024, 10, 128, 7),
    816: (1024, 11, 200, 3),
    952: (1024, 11, 200, 7),
    1088: (2048, 12, 200, 3),
    1300: (1024, 11, 200, 7),
}
NOISE_TABLES = {
    536: [78, 226, 334, 425, 473, 495, 506, 510, 511],
    663: [458, 946, 1020, 1023],
    816: [151, 382, 482, 507, 511],
    952: [121, 325, 445, 494, 508, 511],
    1088: [262, 761, 1188, 1518, 1748, 1892, 1974, 2016, 2035, 2043, 2046, 2047],
    1300: [380, 874, 1008, 1023],
}


def lizard(name):
    return pqneon.scheme(f"Lizard-{name}", research=True)


def names(*light):
    """Every set; all but these are too heavy for an emulator."""
    return [
        name if name.startswith(light) else pytest.param(name, marks=pytest.mark.native)
        for name in FIRST_ANSWERS
    ]


def dimensions(scheme):
    n = int(scheme.name.rpartition("N")[2])
    m = SETS[n][0]
    return m, n, scheme.public_key_size // (2 * m) - n


def sha256(data):
    return hashlib.sha256(data).digest()


@pytest.mark.parametrize("name", names("KEM", "CCA-N536", "CCA-N663"))
def test_first_known_answer(backend, name):
    scheme = lizard(name)
    rng = testing.NistDrbg(testing.NistDrbg(bytes(range(48)))(48))
    key = testing.generate(scheme, rng)
    if name.startswith("KEM"):
        secret, ciphertext = testing.encapsulate(key.public_key(), rng)
        assert key.decapsulate(ciphertext) == secret
    else:
        secret = bytes(scheme.plaintext_size)
        ciphertext = testing.encrypt(key.public_key(), secret, rng)
        assert key.decrypt(ciphertext) == secret
    parts = key.public_key().to_bytes(), key.to_bytes()[: -scheme.public_key_size], ciphertext
    assert sha256(b"".join(map(sha256, parts)) + secret).hex() == FIRST_ANSWERS[name]


@functools.cache
def model_key_digest(scheme, seed):
    """The expansion of a seed, as docs/schemes/lizard.md defines it."""
    m, n, w = dimensions(scheme)
    (_, log_q, _, mask), table = SETS[n], NOISE_TABLES[n]
    unit, t_size = 2 ** (16 - log_q), getattr(scheme, "shared_secret_size", 0)
    head = hashlib.shake_256(seed + scheme.name.encode()).digest(64 + t_size)
    rho, sigma, t = head[:32], head[32:64], head[64:]

    def streams(shake, key, numbers, size):
        return b"".join(shake(key + i.to_bytes(2, "little")).digest(size) for i in numbers)

    def twelve_bit_matrix(shake, key, columns):
        raw = np.frombuffer(streams(shake, key, range(m // 4), 6 * columns), "<u2")
        x, y, z = raw.reshape(-1, 3, columns).swapaxes(0, 1)
        rows = [x >> 4, y >> 4, z >> 4, (x & 15) << 8 | (y & 15) << 4 | z & 15]
        return np.stack(rows, 1).reshape(m, columns)

    a = (twelve_bit_matrix(hashlib.shake_128, rho, n) >> (12 - log_q)) * unit

    raw = np.frombuffer(streams(hashlib.shake_256, sigma, range(32768, 32772), n * w // 8), "u1")
    nibbles = np.concatenate([raw & 15, raw >> 4]).reshape(n, w)
    s = np.array([-1, 1, 0, 0, 0, 0, 0, 0], np.int8)[nibbles & mask]

    raw = twelve_bit_matrix(hashlib.shake_256, sigma, w)
    e = np.searchsorted(table, raw & table[-1]) * np.where(raw >> 11, unit, -unit)
    b = e - (a.astype(float) @ s.astype(float)).astype(np.int64)
    return sha256(s.tobytes() + t + a.astype(">u2").tobytes() + b.astype(">u2").tobytes())


@pytest.mark.parametrize("name", names("KEM-N536", "KEM-N663"))
def test_a_seed_expands_as_documented(backend, name):
    scheme, seed = lizard(name), bytes(range(32))
    assert sha256(scheme.from_seed(seed).to_bytes()) == model_key_digest(scheme, seed)


def model_sparse(elements, rows, m, weight):
    """The variable-time sampler."""

    def words(elements):
        while True:
            block = TupleHash256.new(digest_bytes=rows * m // 8).update(*elements).digest()
            yield from np.frombuffer(block, "<u8").tolist()
            elements = [block]

    width, stream, r = m.bit_length() + 1, words(elements), np.zeros((rows, m), np.int16)
    for row in r:
        entries = {}
        for field in (word >> at for word in stream for at in range(0, 65 - width, width)):
            entries.setdefault(field % m, 1 if field >> (width - 1) & 1 else -1)
            if len(entries) == weight:
                break
        row[list(entries)] = list(entries.values())
    return r


def model_hash(data, size):
    return np.frombuffer(hashlib.sha512(data).digest(), ">u8").astype("<u8").tobytes()[:size]


@pytest.mark.parametrize("name", names("KEM-N663", "CCA-N536"))
def test_the_constant_time_sampler_agrees_with_the_plain_one(backend, name):
    scheme, is_kem = lizard(name), name.startswith("KEM")
    m, n, w = dimensions(scheme)
    _, log_q, weight, _ = SETS[n]
    rows, step = 16 if is_kem else 1, 2 ** (18 - log_q)
    public = fixed_key(scheme).public_key()
    a, b = np.split(np.frombuffer(public.to_bytes(), ">u2").astype(np.int16), [m * n])
    a, b = a.reshape(m, n), b.reshape(m, w)

    def times(r, matrix):
        return np.concatenate([row[row != 0] @ matrix[row != 0] for row in r]).astype(np.int64)

    for trial in range(6):
        bits = seeded_rng(trial)(rows * w // 8)
        if is_kem:
            secret, ciphertext = testing.encapsulate(public, seeded_rng(trial))
            assert secret == model_hash(ciphertext + bits, len(bits))
            masked = []
        else:
            ciphertext = testing.encrypt(public, bytes(len(bits)), seeded_rng(trial))
            masked = [TupleHash256.new(digest_bytes=len(bits), custom=b"G").update(bits).digest()]
        r = model_sparse([bits, *masked], rows, m, weight)
        message = np.unpackbits(np.frombuffer(bits, "u1"), bitorder="little").astype(int) * 32768
        exact = np.concatenate([times(r, a), times(r, b) + message])
        rounded = (exact + step // 2) // step * step
        packed = (rounded >> 8).astype("u1") if step == 256 else rounded.astype(">u2")
        assert ciphertext == b"".join([*masked, packed.tobytes(), model_hash(bits, len(bits))])
