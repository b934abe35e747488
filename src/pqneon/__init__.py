"""Fast post-quantum cryptography, NEON first."""

from pqneon import _schemes
from pqneon._backend import backend, backends, use_backend
from pqneon._errors import InvalidCiphertext, InvalidSignature, UnsupportedScheme
from pqneon._kem import DecapsulationKey, Encapsulation, EncapsulationKey
from pqneon._keyfiles import load_private_key, load_public_key
from pqneon._keys import PrivateKey, PublicKey
from pqneon._pke import DecryptionKey, EncryptionKey
from pqneon._schemes import (
    EncryptionScheme,
    KEMScheme,
    Scheme,
    SignatureScheme,
    Standing,
    scheme,
    schemes,
)
from pqneon._signing import SigningKey, VerifyingKey

__version__ = "0.2.0"

ML_DSA_44: SignatureScheme
ML_DSA_65: SignatureScheme
ML_DSA_87: SignatureScheme
ML_KEM_512: KEMScheme
ML_KEM_768: KEMScheme
ML_KEM_1024: KEMScheme
HAETAE_2: SignatureScheme
HAETAE_3: SignatureScheme
HAETAE_5: SignatureScheme
globals().update(_schemes.constants(research=False))

__all__ = [
    "DecapsulationKey",
    "DecryptionKey",
    "Encapsulation",
    "EncapsulationKey",
    "EncryptionKey",
    "EncryptionScheme",
    "InvalidCiphertext",
    "InvalidSignature",
    "KEMScheme",
    "PrivateKey",
    "PublicKey",
    "Scheme",
    "SignatureScheme",
    "SigningKey",
    "Standing",
    "UnsupportedScheme",
    "VerifyingKey",
    "backend",
    "backends",
    "load_private_key",
    "load_public_key",
    "scheme",
    "schemes",
    "use_backend",
]
__all__ += _schemes.constants(research=False)
