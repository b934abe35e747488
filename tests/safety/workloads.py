"""Operations of any role under one name, and a way to run a test's body in a new interpreter."""

import inspect
import os
import subprocess
import sys
from pathlib import Path

import pytest

import pqneon

HERE = Path(__file__).parent
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="relies on Linux")


def seal(key):
    """A new signature or ciphertext: the operation that draws randomness."""
    if isinstance(key.scheme, pqneon.SignatureScheme):
        return key.sign(b"message")
    if isinstance(key.scheme, pqneon.KEMScheme):
        return key.public_key().encapsulate().ciphertext
    return key.public_key().encrypt(bytes(key.scheme.plaintext_size))


def unseal(key, sealed):
    """The other half of `seal`."""
    if isinstance(key.scheme, pqneon.SignatureScheme):
        return key.public_key().verify(sealed, b"message")
    if isinstance(key.scheme, pqneon.KEMScheme):
        return key.decapsulate(sealed)
    return key.decrypt(sealed)


def round_trips(key):
    """Every operation of the key and its public key, with the results checked."""
    public = key.public_key()
    if isinstance(key.scheme, pqneon.SignatureScheme):
        messages = [bytes([i]) for i in range(5)]
        public.verify(key.sign(b"message"), b"message")
        public.verify_many(key.sign_many(messages), messages)
        public.verify_stream(key.sign_stream(messages), messages)
    elif isinstance(key.scheme, pqneon.KEMScheme):
        secret, ciphertext = public.encapsulate()
        assert key.decapsulate(ciphertext) == secret
        secrets, ciphertexts = zip(*public.encapsulate_many(5), strict=True)
        assert key.decapsulate_many(ciphertexts) == list(secrets)
    else:
        assert unseal(key, seal(key)) == bytes(key.scheme.plaintext_size)


def whole_life(scheme):
    generated = scheme.generate()
    public = scheme.from_public_bytes(generated.public_key().to_bytes())
    imported = scheme.from_private_bytes(generated.to_bytes())
    assert imported.public_key() == public
    round_trips(imported)


def in_new_process(function, *arguments, **environment):
    """Call a module's function with plain arguments, where a crash cannot take pytest along."""
    module = Path(inspect.getfile(function)).stem
    code = f"import sys; sys.path += {[str(HERE), str(HERE.parent)]}; import {module}; "
    code += f"{module}.{function.__name__}(*{arguments})"
    done = subprocess.run(
        [sys.executable, "-X", "faulthandler", "-c", code],
        env=os.environ | {"PQNEON_BACKEND": pqneon.backend()} | environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, f"{done.stdout}{done.stderr}ended with status {done.returncode}"


def one_of_each_kind(kind=pqneon.Scheme):
    """The first set of each family and role."""
    firsts = {}
    for scheme in pqneon.schemes(research=True):
        if isinstance(scheme, kind):
            firsts.setdefault((scheme.name[:4], type(scheme)), scheme)
    return list(firsts.values())


def each_kind(kind=pqneon.Scheme):
    return pytest.mark.parametrize("scheme", one_of_each_kind(kind), ids=lambda it: it.name)
