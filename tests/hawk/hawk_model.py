"""HAWK from its definition, slowly, for what the known answers do not reach."""

import functools
import hashlib
import itertools
import operator
from decimal import Decimal, localcontext
from typing import NamedTuple

import numpy as np
import pytest

from pqneon import research
from pqneon._backend import AVAILABLE
from pqneon._native import lib


class Set(NamedTuple):
    n: int
    salt_size: int
    sigma: str
    least_norm: int
    inverse_beta0: int
    bound: int
    q00: tuple  # low and high
    q01: tuple
    s1: tuple


SETS = {
    research.HAWK_256: Set(256, 14, "1.010", 556, 250, 2223, (5, 9), (8, 11), (5, 9)),
    research.HAWK_512: Set(512, 24, "1.278", 2080, 1000, 8317, (5, 9), (9, 12), (5, 9)),
    research.HAWK_1024: Set(1024, 40, "1.299", 7981, 3000, 20218, (6, 10), (10, 14), (6, 10)),
}
each_set = pytest.mark.parametrize("scheme", SETS, ids=lambda scheme: scheme.name)


def internals(backend):
    return lib.pqn_hawk_internals(AVAILABLE[backend])


def shake(data, size):
    return hashlib.shake_256(data).digest(size)


def bits_of(data):
    return np.unpackbits(np.frombuffer(data, np.uint8), bitorder="little").astype(np.int64)


def bytes_of(bits, size):
    return np.packbits(np.array(bits, np.uint8), bitorder="little").tobytes().ljust(size, b"\0")


def times(a, b):
    """The product modulo X^n + 1, as one product of Python's integers."""

    def packed(p):
        biased = (p + 2**40).astype("<u8"), np.full(len(p), 2**40, "<u8")
        return operator.sub(*(int.from_bytes(part.tobytes(), "little") for part in biased))

    n = len(a)
    product = packed(a) * packed(b) + packed(np.full(2 * n, 2**39))
    low, high = np.frombuffer(product.to_bytes(16 * n, "little"), "<i8").reshape(2, n)
    return low - high


def adjoint(a):
    return np.r_[a[0], -a[:0:-1]]


def over(a, b):
    """a / b, in floating point."""
    twist = np.exp(1j * np.pi * np.arange(len(a)) / len(a))
    return (np.fft.ifft(np.fft.fft(a * twist) / np.fft.fft(b * twist)) / twist).real


def one(n):
    return np.eye(1, n, dtype=np.int64)[0]


def expand(n, seed):
    streams = [np.frombuffer(shake(seed + bytes([j]), n * n // 1024), "<u8") for j in range(4)]
    return bits_of(np.column_stack(streams).tobytes()).reshape(2, n, -1).sum(axis=-1) - n // 128


def rice(values, low):
    sizes = [int(max(v, ~v)) for v in values]
    lows = [size >> i & 1 for size in sizes for i in range(low)]
    unary = [bit for size in sizes for bit in [0] * (size >> low) + [1]]
    return [int(v < 0) for v in values] + lows + unary


def unrice(bits, count, low):
    """The values, and the length of their code."""
    start = count * (1 + low)
    stops = np.flatnonzero(bits[start:])[:count]
    lows = bits[count:start].reshape(count, low) @ 2 ** np.arange(low)
    return ((np.diff(stops, prepend=-1) - 1 << low) + lows) ^ -bits[:count], start + stops[-1] + 1


def encode_public(scheme, q00, q01):
    p = SETS[scheme]
    spare = 16 - p.q00[1]
    code = rice([q00[0] >> spare, *q00[1 : p.n // 2]], p.q00[0])
    first = bytes_of(code + [q00[0] >> i & 1 for i in range(spare)], 0)
    return first + bytes_of(rice(q01, p.q01[0]), scheme.public_key_size - len(first))


class Basis(NamedTuple):
    f: np.ndarray
    g: np.ndarray
    F: np.ndarray
    G: np.ndarray

    def gram(self):
        """q00 and q01."""
        f, g = adjoint(self.f), adjoint(self.g)
        return times(self.f, f) + times(self.g, g), times(self.F, f) + times(self.G, g)

    def shifted(self, k):
        return self._replace(F=self.F + times(k, self.f), G=self.G + times(k, self.g))

    def key_bytes(self, scheme, seed):
        """The private key and the public one."""
        public = encode_public(scheme, *self.gram())
        private = seed + bytes_of(np.r_[self.F, self.G] % 2, 0)
        return private + shake(public, scheme.private_key_size - len(private)), public


def basis_of(key):
    """F and G follow from q01, because F q00 = f q01 - g* and G q00 = g q01 + f*."""
    p, bits = SETS[key.scheme], bits_of(key.public_key().to_bytes())
    f, g = expand(p.n, key.to_bytes()[: key.scheme.seed_size])
    _, length = unrice(bits, p.n // 2, p.q00[0])
    q01, _ = unrice(bits[(length + 16 - p.q00[1] + 7) // 8 * 8 :], p.n, p.q01[0])
    q00 = times(f, adjoint(f)) + times(g, adjoint(g))
    second = over(times(f, q01) - adjoint(g), q00), over(times(g, q01) + adjoint(f), q00)
    return Basis(f, g, *np.rint(second).astype(np.int64))


@functools.cache
def thresholds(sigma):
    """For each parity c, floor(2^78 Pr[|X| >= 2z + 2 + c]) while that is not zero."""
    with localcontext(prec=60):
        weights = [(-(x**2) / (8 * Decimal(sigma) ** 2)).exp() * (1 + (x > 0)) for x in range(60)]
        tails = [int(2**78 * sum(weights[x::2]) / sum(weights[x % 2 :: 2])) for x in range(2, 40)]
    return [[tail for tail in tails[c::2] if tail] for c in (0, 1)]


def place_in_noise(n, i):
    """Where sample i has its long and its short word."""
    record = i // 4 % 4 * 5 * n + i // 16 * 40
    return record + i % 4 * 8, record + 32 + i % 4 * 2


def sample(p, t, noise):
    x = []
    for i, c in enumerate(t):
        long_at, short_at = place_in_noise(p.n, i)
        word = int.from_bytes(noise[long_at : long_at + 8], "little")
        u = int.from_bytes(noise[short_at : short_at + 2], "little") % 2**15 << 63 | word % 2**63
        size = 2 * sum(entry > u for entry in thresholds(p.sigma)[c]) + c
        x.append(-size if word >> 63 else size)
    return np.array(x)


def digest(private, n, message):
    return shake(message + private[-n // 16 :], 64)


def target(p, basis, mu, salt):
    """h1, and t = B h modulo 2."""
    h0, h1 = bits_of(shake(mu + salt, p.n // 4)).reshape(2, -1)
    t = np.r_[times(basis.f, h0) + times(basis.F, h1), times(basis.g, h0) + times(basis.G, h1)]
    return h1, t % 2


def signature_of(scheme, basis, salt, h1, x, size=0):
    p = SETS[scheme]
    w1 = times(basis.f, x[p.n :]) - times(basis.g, x[: p.n])
    w1 *= np.sign(w1[np.flatnonzero(w1)[0]])
    return salt + bytes_of(rice((h1 - w1) // 2, p.s1[0]), size - len(salt))


def sign(scheme, basis, seed, mu, rng, bound, size):
    """A signature within these limits, and the reason for each restart."""
    p, restarts = SETS[scheme], []
    for a in itertools.count(0, 2):
        salt = shake(mu + seed + a.to_bytes(4, "little") + rng(p.salt_size), p.salt_size)
        h1, t = target(p, basis, mu, salt)
        start = mu + seed + (a + 1).to_bytes(4, "little") + rng(40)
        x = sample(p, t, b"".join(shake(start + bytes([j]), 5 * p.n) for j in range(4)))
        signature = signature_of(scheme, basis, salt, h1, x)
        if x @ x <= bound and len(signature) <= size:
            return signature.ljust(scheme.signature_size, b"\0"), restarts
        restarts.append("norm" if x @ x > bound else "size")


def fixed_layers(n):
    """Each layer's number of blocks, and the parts of its twiddles."""
    for blocks in 2 ** np.arange(n.bit_length() - 2):
        turns = np.array([[int(f"{k:010b}"[::-1], 2)] for k in range(2 * blocks, 3 * blocks)])
        angles = turns * np.pi / 1024
        yield blocks, *np.rint(2**31 * np.array([np.cos(angles), np.sin(angles)])).astype(np.int64)


def fixed_fft(a):
    for blocks, c, s in fixed_layers(len(a)):
        x, (re, im) = np.moveaxis(a.reshape(2, blocks, 2, -1), 2, 0)
        y = np.array([re * c - im * s, re * s + im * c])
        a = np.stack([(x << 31) + y >> 32, (x << 31) - y >> 32], axis=2).ravel()
    return a.reshape(2, -1)


def fixed_quotient(p, q00, q01, w1):
    """q01 w1 / q00 as the specification rounds it, if nothing overflows, and its unit."""
    scales = 28 - p.s1[1], 29 - p.q00[1], 29 - p.q01[1]
    divisor = fixed_fft(np.r_[0, q00[1:]] << scales[1])[0] + (2 * q00[0] << scales[1]) // p.n
    (a, b), (c, d) = fixed_fft(q01 << scales[2]), fixed_fft(w1 << scales[0])
    z = np.array([a * c - b * d, a * d + b * c])
    z = np.sign(z) * (abs(z) // divisor)
    for blocks, c, s in reversed(list(fixed_layers(p.n))):
        x, y = np.moveaxis(z.reshape(2, blocks, 2, -1), 2, 0)
        re, im = x - y
        z = np.stack([x + y >> 1, np.array([re * c + im * s, im * c - re * s]) >> 32], axis=2)
    return z.ravel(), (2 << scales[0] + scales[2] - scales[1]) // p.n
