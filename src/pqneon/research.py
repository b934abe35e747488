"""Schemes that are superseded, withdrawn or weakened. Each one's `standing` says which.

They are here for study and for compatibility. Protect nothing new with them.
"""

from pqneon import _schemes
from pqneon._schemes import SignatureScheme

DILITHIUM_2: SignatureScheme
DILITHIUM_3: SignatureScheme
DILITHIUM_5: SignatureScheme
globals().update(_schemes.constants(research=True))

__all__ = list(_schemes.constants(research=True))
