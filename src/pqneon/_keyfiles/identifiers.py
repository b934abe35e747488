"""The object identifier of each scheme. Stored keys depend on these, so they never change."""

from typing import Any

from pqneon._errors import UnsupportedScheme
from pqneon._schemes import Scheme, scheme, schemes

# This project's arc, a random UUID (ITU-T X.667). Below it come the family and the set, from 1.
ARC = "2.25.171667219935619765851083089291654216592"

_LIZARD_SIZES = (536, 663, 816, 952, 1088, 1300)
_MCELIECE_SIZES = (348864, 460896, 6688128, 6960119, 8192128)
_FAMILIES = (
    [f"Dilithium{level}" for level in (2, 3, 5)],
    [f"HAETAE-{level}" for level in (2, 3, 5)],
    [f"HAWK-{degree}" for degree in (256, 512, 1024)],
    [f"mceliece{size}{form}" for size in _MCELIECE_SIZES for form in ("", "f")],
    [f"mceliece{size}{form}" for size in _MCELIECE_SIZES[1:] for form in ("pc", "pcf")],
    [f"Lizard-KEM-N{size}" for size in _LIZARD_SIZES],
    [f"Lizard-CCA-N{size}" for size in _LIZARD_SIZES],
)

OIDS = {found.name: found._oid for found in schemes(research=True) if found._oid} | {
    name: f"{ARC}.{family}.{member}"
    for family, names in enumerate(_FAMILIES, 1)
    for member, name in enumerate(names, 1)
}
_NAMES = {oid: name for name, oid in OIDS.items()}

_CLASSICAL = {
    "1.2.840.113549.1.1.1": "an RSA",
    "1.2.840.113549.1.1.10": "an RSA",
    "1.2.840.10040.4.1": "a DSA",
    "1.2.840.10045.2.1": "an elliptic-curve",
    "1.3.101.110": "an X25519",
    "1.3.101.111": "an X448",
    "1.3.101.112": "an Ed25519",
    "1.3.101.113": "an Ed448",
}


def scheme_of(oid: str, research: bool) -> Scheme[Any, Any]:
    if oid in _CLASSICAL:
        raise UnsupportedScheme(f"this is {_CLASSICAL[oid]} key, not a post-quantum one")
    if oid not in _NAMES:
        raise UnsupportedScheme(f"the key's algorithm, {oid}, is not a scheme of pqneon")
    return scheme(_NAMES[oid], research=research)
