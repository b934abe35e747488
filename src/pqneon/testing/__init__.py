"""For people who test other implementations against this one. Not for keys that matter."""

from pqneon.testing._drbg import NistDrbg
from pqneon.testing._randomness import encapsulate, encrypt, generate, sign, sign_mu, sign_prehash

__all__ = ["NistDrbg", "encapsulate", "encrypt", "generate", "sign", "sign_mu", "sign_prehash"]
