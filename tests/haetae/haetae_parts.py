"""The inner parts of HAETAE, on the active back end."""

import itertools

import numpy as np
import pytest

import pqneon
from pqneon._backend import AVAILABLE
from pqneon._native import ffi, lib

K_AND_L = {2: (2, 4), 3: (3, 6), 5: (4, 7)}
each_level = pytest.mark.parametrize("level", K_AND_L)


def haetae(level):
    return pqneon.scheme(f"HAETAE-{level}")


def _parts():
    return lib.pqn_haetae_parts(AVAILABLE[pqneon.backend()])


def _row(level):
    rows = (lib.pqn_scheme_at(AVAILABLE["portable"], i) for i in itertools.count())
    return next(row for row in rows if ffi.string(row.name) == b"HAETAE-%d" % level)


def judge(candidates):
    """For each, the whole part, and then the value and its square or else None."""
    out = np.empty((len(candidates), 4), np.uint64)
    assert _parts().judge(ffi.from_buffer("uint64_t[]", out), b"".join(candidates), len(out))
    return [
        (whole, None if value == 2**64 - 1 and high == low == 0 else (value, (high << 28) + low))
        for whole, value, high, low in out.tolist()
    ]


def draw_mask(level, seed, nonce):
    y = np.empty((sum(K_AND_L[level]), 256), np.int32)
    b, nonce = ffi.new("uint8_t *"), ffi.new("uint32_t *", nonce)
    assert _parts().draw_mask(_row(level), ffi.from_buffer("int32_t[]", y), b, seed, nonce)
    return y, b[0], nonce[0]


def scores(level, secret):
    """The bound from half of the spectrum, and the score."""
    s = ffi.from_buffer("int32_t[]", np.ascontiguousarray(secret, np.int32))
    return _parts().score(_row(level), s, -(2**63)), _parts().score(_row(level), s, 2**63 - 1)


def recoded(level, z1, hints):
    """The values after encoding and decoding, or None if either fails."""
    values = np.r_[z1, hints].astype(np.int32)
    return values if _parts().recode(_row(level), ffi.from_buffer("int32_t[]", values)) else None
