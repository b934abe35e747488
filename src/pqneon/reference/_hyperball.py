"""HAETAE's hyperball sampler, in Python's own integers. It is not constant-time.

A Gaussian vector, scaled to a fixed length, is uniform on a sphere; without two of its coordinates
it is uniform in the ball. The constants are those of Team HAETAE's reference implementation 1.2.0.
"""

import hashlib
import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pqneon._arrays import Int64Array

__all__ = ["gaussian_candidate", "hyperball"]

_N = 256
_CANDIDATE_SIZE = 26
_SIGN_BYTES = _N // 8

# The half Gaussian of deviation 16: entry i is how many of the 2**83 inputs give more than i.
_TAIL_DIGITS = """
    79c5af55a8d437724e1d7 738e7b0c7df196f9b4d11 6d60929723bb22ebe78fb 674209a785fb264684e22
    6138c647bc31f59a2ffaf 5b4a6fd49d34796ffc182 557c5f2bb0e6b0740bc39 4fd39055f38534dee4b24
    4a5495eec78080adb417f 45038e7ad93590d314880 3fe41bd5fe56f948252e8 3af95cd1acc85e6994658
    3645e90ff085368ca0a75 31cbcf193b70bf9bd459f 2d8c949e6d05e504a1b13 298938cc62457003d030a
    25c2388b9341e536f3614 2237947cffbcbe287b990 1ee8d87e2335a8d44c275 1bd52477fc89337d5ac7b
    18fb363975a3b88201346 1659741ba314fd5da010c 13edf82e57332df72455e 11b69bad3ffd46f7a1824
    fb102810c9e3aaaec872 ddaa694b00b6261a5744 c30e2cc836b1218cd27c ab0fd738a472c017c3c7
    95831fa2842ecf01df1f 823b9e8f19f48927aef7 710d4f1a676dbeb6fe00 61cd00fa308f46ee0c21
    5450bafeb9f0202af736 48700df4ecfc5d5ab6f9 3e04582c452414fb4df3 34e8fa3199948be49992
    2cfb7d919760212dfbcf 261baeaa2ecab0309009 202baab96dd95e2ce709 1b0fe372c7df30563543
    16af19727c4408ff03bf 12f24eead276bbfbd7fc fc4b3e18be5541ac8ff d138d46b3a91f065698
    ace181a57f5861bac63 8e569be3a2ee014b2ed 74c4e748ea6748c221f 5f726eed04a586fb281
    4dbc5b0a834105437df 3f14cebfda02afdd689 3300d5d4dd7554e67e4 29166931e19fc873267
    20fa8f139b4c71c356f 1a5f9a8d969ea232839 15038c9ffc74237aced 10ae9805fd5a85751e5
    d31c7f054d1564d410 a65c9195429af64a5d 829d4030e29457e3c8 662b6b91740693556c
    4f9fc19d9d157325d2 3dd2e7374ccc516dfc 2fd332124a588e729e 24dbccc13547b683f5
    1c4d1f914cc40d4826 15a65a093aaf20181d 107ffab70c6d806f91 c87353eb94a8c43bf 97a1925213b49500e
    7245e8205e8210713 55cc07b2f931df56c 402d016983ae798b9 2fd2c81328164e7f0 23810505742cc0f44
    1a4257d9cbe186e33 13593e3931fbaa660 e33fd3f05565ad91 a62ffd6fe5b5b1ad 791342ec631f8abf
    57e060ea004b80b3 3f8a4e8b7e97850f 2dc52ec197cfe39a 20d86aa051e37b34 177b324f8c973d99
    10b92b0768037c09 bdd81b999c13fb6 862f6e3e4a500f8 5e7c3acc3c76f59 424759fdf994f0d
    2e50f920c247948 203e57e7a781d55 165c85cb753d56c f72f86868f2401 aa208c0285ff43 74a55a8c435a31
    4fac3ef60ae97e 363642c65fc913 24bf42b11e07b9 18d057a64df5b5 10b12256c2d992 b2f85604f2b1f
    7779710ce4e33 4f73e95c0a0f3 34a2cf41a3540 22bcb9a26a019 16d65ac752d05 ef4e3dee68cd
    9c20786a5d36 65785f560d50 41b2090f0b56 2a5ef0dfb6ef 1b390e9974cd 116c697f4050 b1bde9d6f24
    70e3fbb9ec1 476d23d4e8b 2d04be779f7 1c43f5a9145 11adc4de739 b03cef681c 6d62892414 43a183fcaf
    29a793997b 198e979a08 f9ec3891d 9829d549b 5c4999b3f 37c1ec299 218ec108e 141e76c90 c0403668
    72605d65 43c8da6f 28048202 1788b806 dc97476 80bb277 4ad5b64 2b56004 18ffa86 e5d780 8390f9
    4b0566 2a9cff 181c9b d9728 7a171 44490 260b6 151d3 bac2 66d7 3868 1ed0 10c3 914 4e4 29f 165
    bc 61 31 18 b 4 1
"""
_TAILS = [int(tail, 16) for tail in _TAIL_DIGITS.split()]

# A polynomial for exp(-e), constant term first, with 48 fraction bits.
_EXP = [
    281474976710657,
    -281474976710650,
    140737488354861,
    -46912496106200,
    11728123872951,
    -2345623661771,
    390932311155,
    -55833338892,
    6953427278,
    -743564434,
    55868746,
]


class _Ball(NamedTuple):
    polynomials: int
    squared_bound: int
    radius: int  # with 13 fraction bits
    tangent_start: int  # of 1 / sqrt(S), at the mean of S
    tangent_slope: int


_BALLS = {
    2: _Ball(6, 96944109, 80658615, 0x9CAA56693861AD937B, 0x1162770077E2E41A),
    3: _Ball(9, 335438492, 150036340, 0x7FF1C97AD215218533, 0x9781A2935CFAE68),
    5: _Ball(11, 499239142, 183039289, 0x73BD405768588EED31, 0x702700FF3E8890D),
}


class Candidate(NamedTuple):
    """A draw Y >= 0 from the wide Gaussian. Each number is in fixed point."""

    whole: int  # the whole part x of Y
    value: int  # Y, with 56 fraction bits
    square: int  # Y**2, with 68
    chance: int  # exp(-(Y**2 - x**2) / 512), with 48
    accepted: bool


class Mask(NamedTuple):
    y: Int64Array  # l + k rows of 256, with 13 fraction bits
    b: int  # a random byte, of which signing uses two bits
    next_nonce: int


def gaussian_candidate(data: bytes) -> Candidate:
    """Judge one candidate: 11 bytes choose its whole part, 6 are a coin, and 9 its fraction."""
    if len(data) != _CANDIDATE_SIZE:
        raise ValueError(f"a candidate has {_CANDIDATE_SIZE} bytes, not {len(data)}")
    u, coin, fraction = (
        int.from_bytes(part, "little") for part in (data[:11], data[11:17], data[17:])
    )
    rest = ~u % 2**83
    whole = sum(rest < tail for tail in _TAILS)
    y = whole << 72 | fraction

    exponent = _rounded(y**2 - (whole << 72) ** 2, 105)
    chance = 0
    for coefficient in reversed(_EXP):
        chance = coefficient - (-chance * exponent >> 48)  # each product is rounded up

    # Zero has only one sign, so the coin's lowest bit refuses half of the zeros.
    value = _rounded(y, 16)
    accepted = coin & ~1 < chance and (value != 0 or coin & 1 == 1)
    return Candidate(whole, value, y**2 >> 76, chance, accepted)


def hyperball(level: int, seed: bytes, nonce: int = 0) -> Mask:
    """The mask that HAETAE-2, -3 or -5 draws from a 64-byte seed, starting at `nonce`."""
    if level not in _BALLS:
        raise ValueError(f"level must be 2, 3 or 5, not {level!r}")
    if len(seed) != 64:
        raise ValueError(f"the seed must have 64 bytes, not {len(seed)}")
    if not 0 <= nonce < 2**16:
        raise ValueError(f"the nonce must lie in [0, 65535], not {nonce}")
    ball = _BALLS[level]
    while True:
        streams = [_stream(seed, nonce + i) for i in range(ball.polynomials)]
        nonce += ball.polynomials
        signs = [int.from_bytes(_take(stream, _SIGN_BYTES), "little") for stream in streams]
        # The first two rows each draw one more coordinate, which only counts towards the length.
        rows = [_accepted(stream, _N + (i < 2)) for i, stream in enumerate(streams)]
        scale = _scale(ball, sum(draw.square for row in rows for draw in row))
        y = [
            [
                (-1 if negative >> j & 1 else 1) * _rounded(_product(draw.value << 16, scale), 63)
                for j, draw in enumerate(row[:_N])
            ]
            for negative, row in zip(signs, rows, strict=True)
        ]
        if sum(x**2 for row in y for x in row) <= ball.squared_bound << 26:
            return Mask(np.array(y, np.int64), next(_stream(seed, nonce)), nonce)


def _stream(seed: bytes, nonce: int) -> Iterator[int]:
    shake = hashlib.shake_256(seed + (nonce % 2**16).to_bytes(2, "little"))
    for start in itertools.count(0, 8192):
        yield from shake.digest(start + 8192)[start:]


def _take(stream: Iterator[int], size: int) -> bytes:
    return bytes(itertools.islice(stream, size))


def _accepted(stream: Iterator[int], count: int) -> list[Candidate]:
    draws = (gaussian_candidate(_take(stream, _CANDIDATE_SIZE)) for _ in itertools.count())
    return list(itertools.islice((draw for draw in draws if draw.accepted), count))


def _scale(ball: _Ball, squares: int) -> int:
    """radius / sqrt(squares), by six steps of Newton's rule."""
    half = _rounded(squares, 1)
    g = ball.tangent_start - _product(half, ball.tangent_slope)
    for _ in range(6):
        g = _product(3 * 2**75 - _product(half, g**2 >> 76), g)
    return _rounded(g * ball.radius, 13)


def _product(a: int, b: int) -> int:
    """With 76 fraction bits, which are rounded away in two steps."""
    return _rounded(_rounded(a * b, 48), 28)


def _rounded(a: int, bits: int) -> int:
    return (a + (1 << bits - 1)) >> bits
