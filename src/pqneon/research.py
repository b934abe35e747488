"""Schemes that are superseded, withdrawn or weakened. Each one's `standing` says which.

They are here for study and for compatibility. Protect nothing new with them.
"""

from pqneon import _schemes
from pqneon._schemes import EncryptionScheme, KEMScheme, SignatureScheme

DILITHIUM_2: SignatureScheme
DILITHIUM_3: SignatureScheme
DILITHIUM_5: SignatureScheme
HAWK_256: SignatureScheme
HAWK_512: SignatureScheme
HAWK_1024: SignatureScheme
MCELIECE_348864: KEMScheme
MCELIECE_348864F: KEMScheme
MCELIECE_460896: KEMScheme
MCELIECE_460896F: KEMScheme
MCELIECE_460896PC: KEMScheme
MCELIECE_460896PCF: KEMScheme
MCELIECE_6688128: KEMScheme
MCELIECE_6688128F: KEMScheme
MCELIECE_6688128PC: KEMScheme
MCELIECE_6688128PCF: KEMScheme
MCELIECE_6960119: KEMScheme
MCELIECE_6960119F: KEMScheme
MCELIECE_6960119PC: KEMScheme
MCELIECE_6960119PCF: KEMScheme
MCELIECE_8192128: KEMScheme
MCELIECE_8192128F: KEMScheme
MCELIECE_8192128PC: KEMScheme
MCELIECE_8192128PCF: KEMScheme
LIZARD_KEM_N536: KEMScheme
LIZARD_KEM_N663: KEMScheme
LIZARD_KEM_N816: KEMScheme
LIZARD_KEM_N952: KEMScheme
LIZARD_KEM_N1088: KEMScheme
LIZARD_KEM_N1300: KEMScheme
LIZARD_CCA_N536: EncryptionScheme
LIZARD_CCA_N663: EncryptionScheme
LIZARD_CCA_N816: EncryptionScheme
LIZARD_CCA_N952: EncryptionScheme
LIZARD_CCA_N1088: EncryptionScheme
LIZARD_CCA_N1300: EncryptionScheme
globals().update(_schemes.constants(research=True))

__all__ = list(_schemes.constants(research=True))
