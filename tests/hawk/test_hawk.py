"""HAWK's keys, restarts, sampler and verdicts, against the model."""

import math
import random

import hawk_model as model
import numpy as np
import pytest
from hawk_model import SETS, each_set
from helpers import fixed_key, flipped, handle, rng_for_c, seeded_rng

import pqneon
from pqneon import InvalidSignature, research, testing
from pqneon._native import ffi


@each_set
def test_it_is_called_insecure_and_never_given_unasked(scheme):
    assert "insecure" in str(scheme.standing)
    with pytest.raises(pqneon.UnsupportedScheme):
        pqneon.scheme(scheme.name)


@each_set
def test_fresh_keys_solve_the_ntru_equation(backend, scheme):
    p = SETS[scheme]
    for number in range(2):
        key = testing.generate(scheme, seeded_rng(f"{backend} {number}"))
        f, g, F, G = basis = model.basis_of(key)
        q00, q01 = basis.gram()
        assert np.array_equal(model.times(f, G) - model.times(g, F), model.one(p.n))
        assert basis.key_bytes(scheme, key.seed) == (key.to_bytes(), key.public_key().to_bytes())
        assert abs(model.over(q01, q00)).max() < 0.5
        assert abs(np.r_[F, G]).max() <= 127
        assert q00[0] >= p.least_norm
        assert model.over(model.one(p.n), q00)[0] <= 1 / p.inverse_beta0


def resultants_share_a_factor(f, g):
    while len(f) > 1:
        signs = np.resize(np.array([1, -1], object), len(f))
        wide = (np.r_[np.convolve(a, a * signs), 0].reshape(2, -1) for a in (f, g))
        f, g = ((low - high)[::2] for low, high in wide)
    return math.gcd(f[0], g[0]) != 1


@pytest.mark.native
@each_set
@pytest.mark.parametrize("count", [3000, pytest.param(40_000, marks=pytest.mark.slow)])
def test_the_solver_gives_up_only_where_there_is_no_solution(scheme, count):
    rng, solved = random.Random(count), 0
    for seed in (rng.randbytes(scheme.seed_size) for _ in range(count)):
        try:
            solved += bool(scheme.from_seed(seed))
        except ValueError as error:
            if "no solution" in str(error):
                assert resultants_share_a_factor(*model.expand(SETS[scheme].n, seed).astype(object))
    assert solved > count / 150


@each_set
def test_a_private_key_whose_parts_disagree_is_refused(backend, scheme):
    private, n = fixed_key(scheme).to_bytes(), SETS[scheme].n
    seed_size, other = scheme.seed_size, fixed_key(scheme, "another")
    for damaged, cause in [
        (flipped(private, 0), "kgseed"),
        (other.seed + private[seed_size:], "do not follow"),
        (flipped(private, seed_size), "do not follow"),
        (flipped(private, seed_size + n // 4 - 1, 7), "do not follow"),
        (flipped(private, len(private) - 1), "hpub"),
    ]:
        with pytest.raises(ValueError, match=cause):
            scheme.from_private_bytes(damaged)


@each_set
def test_a_key_that_rounded_the_other_way_is_imported(backend, scheme):
    key = fixed_key(scheme)
    basis = model.basis_of(key)
    rest = model.over(*reversed(basis.gram()))
    step = -np.sign(rest).astype(np.int64) * (abs(rest) == abs(rest).max())
    private, public = basis.shifted(step).key_bytes(scheme, key.seed)
    imported = scheme.from_private_bytes(private)
    assert imported.public_key().to_bytes() == public != key.public_key().to_bytes()
    imported.public_key().verify(imported.sign(b"m"), b"m")


@each_set
def test_malformed_public_keys(backend, scheme):
    key, n = fixed_key(scheme), SETS[scheme].n
    public, (q00, q01) = key.public_key().to_bytes(), model.basis_of(key).gram()
    zero, past_range = 0 * q01, model.one(n) << SETS[scheme].q01[1]
    for damaged, cause in [
        (bytes(len(public)), "out of range"),
        (model.encode_public(scheme, q00, past_range), "out of range"),
        (flipped(model.encode_public(scheme, q00, zero), len(public) - 1, 7), "padding"),
        (model.encode_public(scheme, -q00, zero), "negative"),
        (model.encode_public(scheme, zero, zero), "no inverse"),
    ]:
        with pytest.raises(ValueError, match=cause):
            scheme.from_public_bytes(damaged)
    for cut in range(0, len(public), len(public) // 16):  # the code runs off the end, or nearly
        with pytest.raises(ValueError, match="malformed"):
            scheme.from_public_bytes(public[:cut].ljust(len(public), b"\x80"))


@each_set
@pytest.mark.parametrize("prime", [2147473409, 2147389441])
def test_one_zero_slot_leaves_q00_without_an_inverse(backend, scheme, prime):
    n, rng = SETS[scheme].n, np.random.default_rng(prime)
    roots = (pow(x, (prime - 1) // (2 * n), prime) for x in range(2, 100))
    root = next(root for root in roots if pow(root, n, prime) == prime - 1)
    for slot in (pow(root, power, prime) for power in (1, 3, 5, n // 2 + 1, n - 3, n - 1)):
        pairs = [pow(slot, i, prime) + pow(slot, -i, prime) for i in range(1, 9)]
        left, right = rng.integers(-8, 8, (2, 1024, 4))
        constants = -np.add.outer(left @ pairs[:4], right @ pairs[4:]) % prime
        i, j = np.unravel_index(constants.argmin(), constants.shape)  # small enough to encode
        q00 = np.zeros(n, np.int64)
        q00[:9] = constants[i, j], *left[i], *right[j]
        q00[-8:] = -q00[8:0:-1]
        with pytest.raises(ValueError, match="no inverse"):
            scheme.from_public_bytes(model.encode_public(scheme, q00, 0 * q00))
        scheme.from_public_bytes(model.encode_public(scheme, q00 + model.one(n), 0 * q00))


@each_set
def test_the_sampler_at_every_threshold(backend, scheme):
    p = SETS[scheme]
    edges = [
        (c, entry + sign * 2**bit)
        for c, table in enumerate(model.thresholds(p.sigma))
        for entry in table
        for sign, bit in [(0, 0), *((sign, bit) for sign in (1, -1) for bit in range(0, 78, 7))]
    ]
    edges += [(c, 2**bit - less) for c in (0, 1) for bit in range(79) for less in (0, 1)]
    edges = [(c, u) for c, u in edges if 0 <= u < 2**78]
    for start in range(0, len(edges), 2 * p.n):
        rng = random.Random(start)
        noise, t = bytearray(rng.randbytes(20 * p.n)), model.bits_of(rng.randbytes(p.n // 4))
        for i, (c, u) in enumerate(edges[start : start + 2 * p.n]):
            (long_at, short_at), t[i] = model.place_in_noise(p.n, i), c
            noise[long_at : long_at + 8] = (u % 2**63 | rng.getrandbits(1) << 63).to_bytes(
                8, "little"
            )
            noise[short_at : short_at + 2] = (u >> 63 | rng.getrandbits(1) << 15).to_bytes(
                2, "little"
            )
        x, expected = np.empty(2 * p.n, np.int16), model.sample(p, t, noise)
        norm = model.internals(backend).sample(
            handle(fixed_key(scheme)),
            ffi.from_buffer("int16_t[]", x),
            model.bytes_of(t, 0),
            bytes(noise),
        )
        assert (x.tolist(), norm) == (expected.tolist(), expected @ expected)


@each_set
@pytest.mark.parametrize("reason", ["norm", "size"])
def test_restarts(backend, scheme, reason):
    """The larger sets hardly ever restart, so the limits are lowered to about the medians."""
    key, p = fixed_key(scheme), SETS[scheme]
    basis = model.basis_of(key)
    bound, size = p.bound, scheme.signature_size
    if reason == "norm":
        bound = int(8 * p.n * float(p.sigma) ** 2)
    else:
        size = sorted(len(key.sign(bytes(i), deterministic=True).rstrip(b"\0")) for i in range(9))[
            3
        ]
    for message in (bytes([i]) for i in range(20)):
        mu, out = (
            model.digest(key.to_bytes(), p.n, message),
            ffi.new("char[]", scheme.signature_size),
        )
        with rng_for_c(seeded_rng(message)) as rng:
            assert not model.internals(backend).sign_within(handle(key), mu, rng, bound, size, out)
        expected, restarts = model.sign(
            scheme, basis, key.seed, mu, seeded_rng(message), bound, size
        )
        assert bytes(ffi.buffer(out)) == expected
        key.public_key().verify(expected, message)
        if reason in restarts:
            break
    assert reason in restarts


def verdicts(backend, public, mu, signature):
    """By the shortcut, and by the specification."""
    accepts = model.internals(backend).accepts
    return tuple(accepts(handle(public), mu, signature, shortcut) for shortcut in (True, False))


@each_set
def test_honest_signatures_take_the_shortcut_and_pass_without_it(backend, scheme):
    key, messages = fixed_key(scheme), [bytes([i]) for i in range(10)]
    for message, signature in zip(
        messages, key.sign_many(messages, deterministic=True), strict=True
    ):
        mu = model.digest(key.to_bytes(), SETS[scheme].n, message)
        assert verdicts(backend, key.public_key(), mu, signature) == (True, True)
        assert verdicts(backend, key.public_key(), mu[::-1], signature) == (False, False)


@each_set
def test_w0_is_rounded_as_the_specification_has_it(backend, scheme):
    """A random w1 puts many coefficients at a boundary, where every unit counts."""
    key, p, rng = fixed_key(scheme), SETS[scheme], np.random.default_rng(0)
    gram, w0 = model.basis_of(key).gram(), ffi.new("int32_t[]", p.n)
    for _ in range(8):
        h0, w1 = rng.integers(0, 2, p.n), rng.integers(-200, 200, p.n)
        z, unit = model.fixed_quotient(p, *gram, w1)
        rebuild = model.internals(backend).rebuild_w0
        assert rebuild(handle(key.public_key()), w0, model.bytes_of(h0, 0), w1.tolist())
        assert list(w0) == (h0 - 2 * ((unit * h0 + z + unit) // (2 * unit))).tolist()


def leaning_signatures(key, steps):
    """Short vectors that lean ever further along (f, g), until w0 rounds the other way."""
    p, basis, rng = SETS[key.scheme], model.basis_of(key), np.random.default_rng(steps)
    mu, salt = model.digest(key.to_bytes(), p.n, b"m"), bytes(p.salt_size)
    h1, t = model.target(p, basis, mu, salt)
    for lean in np.linspace(0.3, 1.1, steps):
        center = lean * np.r_[basis.f, basis.g] + rng.uniform(-0.5, 0.5, 2 * p.n)
        x = t + 2 * np.rint((center - t) / 2).astype(np.int64)
        yield mu, model.signature_of(key.scheme, basis, salt, h1, x, key.scheme.signature_size)


@each_set
def test_the_shortcut_stops_before_the_specification_does(backend, scheme):
    key = fixed_key(scheme)
    found = {verdicts(backend, key.public_key(), *pair) for pair in leaning_signatures(key, 100)}
    assert found - {(False, False)} == {(True, True), (False, True)}


def with_norm(t, norm):
    """A vector of the parities t, whose squared norm is this if that is possible modulo 4."""
    x, signs = t.copy(), np.random.default_rng(norm).choice([-1, 1], len(t))
    for size in (3, 4, 2):
        for i in np.flatnonzero(x == size % 2):
            if x @ x + size**2 - x[i] <= norm:
                x[i] = size
    return x * signs


@pytest.mark.parametrize("scheme", list(SETS)[:2], ids=str)  # HAWK-1024 has no room for such an s1
@pytest.mark.parametrize("excess", [-40, 0, 1])
def test_the_bound_is_exact(backend, scheme, excess):
    key, p = fixed_key(scheme), SETS[scheme]
    basis, mu = model.basis_of(key), model.digest(key.to_bytes(), p.n, b"m")
    for salt in (bytes([i]) * p.salt_size for i in range(256)):
        h1, t = model.target(p, basis, mu, salt)
        if (p.bound + excess - t.sum()) % 4 == 0:
            x = with_norm(t, p.bound + excess)
            signature = model.signature_of(scheme, basis, salt, h1, x, scheme.signature_size)
            if len(signature) == scheme.signature_size:
                break
    assert x @ x == p.bound + excess
    assert verdicts(backend, key.public_key(), mu, signature) == (excess < 0, excess <= 0)
    if excess <= 0:
        key.public_key().verify(signature, b"m")


@each_set
def test_a_key_whose_q11_is_not_integral_accepts_nothing(backend, scheme):
    """Over the reals these norms are within the bound; only the two primes can tell."""
    key, p = fixed_key(scheme), SETS[scheme]
    basis = model.basis_of(key)
    q00, q01 = basis.gram()
    altered = model.encode_public(scheme, q00, q01 + model.one(p.n))
    mu, salt = model.shake(b"m" + model.shake(altered, p.n // 16), 64), bytes(p.salt_size)
    h1, t = model.target(p, basis, mu, salt)
    signature = model.signature_of(scheme, basis, salt, h1, with_norm(t, 0), scheme.signature_size)
    assert verdicts(backend, key.public_key(), mu, signature) == (True, True)
    with pytest.raises(InvalidSignature):
        scheme.from_public_bytes(altered).verify(signature, b"m")


def test_the_negated_vector_is_refused(backend):
    scheme, p = research.HAWK_512, SETS[research.HAWK_512]
    key = fixed_key(scheme)
    signature, mu = key.sign(b"m", deterministic=True), model.digest(key.to_bytes(), p.n, b"m")
    salt = signature[: p.salt_size]
    s1, _ = model.unrice(model.bits_of(signature[p.salt_size :]), p.n, p.s1[0])
    h1 = model.bits_of(model.shake(mu + salt, p.n // 4))[p.n :]
    mirrored = salt + model.bytes_of(model.rice(h1 - s1, p.s1[0]), len(signature) - len(salt))
    assert len(mirrored) == len(signature)
    with pytest.raises(InvalidSignature):
        key.public_key().verify(mirrored, b"m")


@pytest.mark.parametrize("code", [(5, 9), (6, 10), (8, 11), (9, 12), (10, 14)], ids=str)
def test_the_rice_code_over_its_whole_range(backend, code):
    hawk, limit = model.internals(backend), 1 << code[1]
    values = np.random.default_rng(limit).integers(-limit, limit, 128).tolist()
    values[:12] = [limit - 1] * 4 + [-limit] * 4 + [0, -1, 0, -1]
    bits, found = model.rice(values, code[0]), ffi.new("int32_t[]", 128)
    expected = model.bytes_of(bits, 0)
    out = ffi.new("char[]", b"\xff" * (len(expected) + 3))
    hawk.encode(out, len(expected) + 2, values, 128, *code)
    assert ffi.unpack(out, len(expected) + 3) == expected + b"\0\0\xff"
    assert hawk.decode(found, 128, expected, len(expected), *code) == len(bits)
    assert list(found) == values
    assert not hawk.decode(found, 128, expected, len(expected) - 1, *code)
    for beyond in (limit, -limit - 1, 16 * limit):
        longer = model.bytes_of(model.rice([*values[1:], beyond], code[0]), 0)
        assert not hawk.decode(found, 128, longer, len(longer), *code)
