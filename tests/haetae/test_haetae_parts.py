"""The sampler, the key score and the entropy code, where no seed would take them."""

import random

import numpy as np
import pytest
from haetae_parts import K_AND_L, draw_mask, each_level, judge, recoded, scores

from pqneon.reference import _hyperball as model


def candidate(u, coin, fraction):
    return (u | coin << 88 | fraction << 136).to_bytes(26, "little")


def assert_judged_as_modelled(candidates):
    draws = map(model.gaussian_candidate, candidates)
    expected = [(d.whole, (d.value, d.square) if d.accepted else None) for d in draws]
    assert judge(candidates) == expected


def test_every_digit_of_every_tail_counts(backend):
    steps = [0, *(sign << bits for bits in range(0, 83, 8) for sign in (1, -1))]
    rests = [tail + step for tail in model._TAILS for step in steps]
    rests += [2**bits - less for bits in range(84) for less in (0, 1)]
    assert_judged_as_modelled([candidate(~rest % 2**88, 1, 0) for rest in rests])


def test_the_chance_is_exact_to_the_last_bit_that_a_coin_sees(backend):
    rng, candidates = random.Random(1), []
    for tail in [2**83, *model._TAILS]:
        u = 2**83 - tail
        # Short fractions make products that are whole, where a ceiling and a floor agree.
        edges = [0, 2**15 - 1, 2**15, 2**71, 2**72 - 2**15, 2**72 - 1]
        for fraction in [*edges, rng.getrandbits(8) << 64, *map(rng.getrandbits, [72] * 4)]:
            chance = model.gaussian_candidate(candidate(u, 0, fraction)).chance
            coins = (min(chance + step, 2**48 - 1) for step in (-2, -1, 1))
            candidates += [candidate(u, coin, fraction) for coin in coins]
    assert_judged_as_modelled(candidates)


@each_level
@pytest.mark.parametrize("nonce", [0, 250, 65000])
def test_masks_follow_the_model(backend, level, nonce):
    seed = random.Random(nonce).randbytes(64)
    expected, (y, b, next_nonce) = (
        model.hyperball(level, seed, nonce),
        draw_mask(level, seed, nonce),
    )
    assert np.array_equal(y, expected.y)
    assert (b, next_nonce) == (expected.b, expected.next_nonce)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [((4, bytes(64)), "level"), ((2, bytes(32)), "64 bytes"), ((2, bytes(64), -1), "nonce")],
)
def test_the_model_names_a_bad_argument(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        model.hyperball(*arguments)


def score_by_definition(secrets, tau):
    """Of each secret along the first axis."""

    def product(a, b):
        return (a * b + 2**15) >> 16

    roots = 2**16 * np.exp(-1j * np.pi * np.arange(256) / 256)
    root_re, root_im = (np.rint(part).astype(np.int64) for part in (roots.real, roots.imag))
    order = [int(f"{i:08b}"[::-1], 2) for i in range(256)]
    x = np.stack([secrets * root_re, secrets * root_im])[..., order]
    for half in 2 ** np.arange(8):
        u, v = np.moveaxis(x.reshape(2, -1, 2, half), 2, 0)
        re, im = root_re[:: 256 // half], root_im[:: 256 // half]
        t = np.stack([product(re, v[0]) - product(im, v[1]), product(re, v[1]) + product(im, v[0])])
        x = np.stack([u + t, u - t], axis=2).reshape(x.shape)
    kept = np.sort(product(x, x).sum(axis=(0, 2)))[:, -(256 // tau + 1) :]
    weights = np.where(kept == kept[:, :1], 256 % tau, tau)
    return ((weights * ((kept + 0x10200) >> 10)).sum(axis=1) + 32) >> 6


@pytest.mark.parametrize(("level", "tau"), [(2, 58), (3, 80), (5, 128)])
def test_scores_follow_the_definition_and_their_bounds_hold(backend, level, tau):
    rng, (rows, columns) = np.random.default_rng(level), K_AND_L[level]
    secrets = rng.integers(-1, 2, (60, columns - 1 + rows, 256))
    if level != 5:
        secrets[:, -rows:] += rng.integers(-1, 2, (60, rows, 256))
    secrets[:10, :, 1::2] = 0  # in X^2 every energy has a tie, and in X^4 three
    secrets[:5, :, 2::4] = 0
    secrets[0] = 0
    bounds, exact = np.array([scores(level, secret) for secret in secrets]).T
    assert np.array_equal(exact, score_by_definition(secrets, tau))
    assert np.all(bounds <= exact)


@pytest.mark.parametrize(("level", "most_z", "most_hint"), [(2, 6, 6), (3, 8, 8), (5, 9, 16)])
def test_the_code_over_its_whole_range(backend, level, most_z, most_hint):
    """Honest signatures hardly ever have the rarest symbols, which move two bytes at once."""
    rng, (rows, columns) = np.random.default_rng(level), K_AND_L[level]

    def scattered(most, count):
        values = np.arange(-most, most + 1).repeat(5)
        return rng.permutation(np.pad(values, (0, 256 * count - len(values))))

    for _ in range(20):
        z1 = 256 * scattered(most_z, columns) + rng.integers(-128, 128, 256 * columns)
        hints = scattered(most_hint, rows)
        assert np.array_equal(recoded(level, z1, hints), np.r_[z1, hints])
    for inside, outside in (256 * most_z + 127, 1), (-256 * most_z - 128, -1):
        assert recoded(level, np.r_[z1[1:], inside], hints) is not None
        assert recoded(level, np.r_[z1[1:], inside + outside], hints) is None
        assert recoded(level, z1, np.r_[hints[1:], outside * (most_hint + 1)]) is None
