"""For people who test other implementations against this one. Not for keys that matter."""

from pqneon.testing._compare import Mismatch, compare
from pqneon.testing._drbg import NistDrbg
from pqneon.testing._known_answers import known_answers, write_rsp
from pqneon.testing._randomness import encapsulate, encrypt, generate, sign, sign_mu, sign_prehash

__all__ = [
    "Mismatch",
    "NistDrbg",
    "compare",
    "encapsulate",
    "encrypt",
    "generate",
    "known_answers",
    "sign",
    "sign_mu",
    "sign_prehash",
    "write_rsp",
]
