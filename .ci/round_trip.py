"""One round trip of every scheme, between the default back end and the portable one."""

import argparse
import os
import platform

import pqneon

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--backend", help="fail unless this is the default")
expected = parser.parse_args().backend
assert expected in (None, pqneon.backend()), f"the back end is {pqneon.backend()}, not {expected}"

schemes = pqneon.schemes(research=True)
assert schemes
for scheme in schemes:
    private = scheme.generate()
    with pqneon.use_backend("portable"):
        public = scheme.from_public_bytes(private.public_key().to_bytes())
    if hasattr(private, "sign"):
        public.verify(private.sign(b"round trip"), b"round trip")
    elif hasattr(private, "decapsulate"):
        secret, ciphertext = public.encapsulate()
        assert private.decapsulate(ciphertext) == secret, scheme.name
    else:
        plaintext = os.urandom(scheme.plaintext_size)
        assert private.decrypt(public.encrypt(plaintext)) == plaintext, scheme.name
print(f"{len(schemes)} round trips on {platform.machine()}, {pqneon.backend()}: {pqneon.__file__}")
