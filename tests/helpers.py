"""Shared by the tests that hold for every scheme."""

import contextlib
import functools
import hashlib
import itertools

import pytest

import pqneon
from pqneon import testing
from pqneon._native import ffi


def each_scheme(kind=pqneon.Scheme, name="scheme"):
    """Runs a test on every scheme of a kind; of a family with many sets, on a few."""
    found = [scheme for scheme in pqneon.schemes(research=True) if isinstance(scheme, kind)]
    families = itertools.groupby(found, lambda scheme: (scheme.name[:4], type(scheme)))
    chosen = [scheme for _, sets in families for scheme in few(list(sets))]
    return pytest.mark.parametrize(name, chosen, ids=lambda scheme: scheme.name)


def few(sets):
    return sets[:2] if sets[0].public_key_size > 100_000 else sets


def seeded_rng(label):
    requests = itertools.count()
    return lambda size: hashlib.shake_128(f"{label} {next(requests)}".encode()).digest(size)


@functools.cache
def _kept_key(scheme, backend, label):
    return testing.generate(scheme, seeded_rng(label))


def fixed_key(scheme, label="key"):
    """The same private key every time, on the active back end."""
    return _kept_key(scheme, pqneon.backend(), label)


def handle(key):
    """The key as a scheme's exports.h takes it. It lasts only as long as the key."""
    return ffi.cast("pqn_key *", key._address)


@contextlib.contextmanager
def rng_for_c(rng):
    @ffi.callback("bool(void *, uint8_t *, size_t)")
    def fill(state, out, size):
        ffi.memmove(out, rng(size), size)
        return True

    yield ffi.new("pqn_rng *", (fill, ffi.NULL))


def flipped(data, place, bit=0):
    changed = bytearray(data)
    changed[place] ^= 1 << bit
    return bytes(changed)
