"""What a binding in C can get wrong: references, exports, copies of secrets, and types."""

import contextlib
import gc
import io
import re
import sys
import tracemalloc
import weakref
from pathlib import Path

import numpy as np
import pytest
from helpers import fixed_key
from workloads import in_new_process, linux_only

import pqneon
from pqneon import testing

REFUSALS = TypeError, ValueError, OSError, pqneon.InvalidSignature, pqneon.InvalidCiphertext


def failing_after(*items):
    yield from items
    raise OSError


def signature_calls(key, form):
    public, message, mu = key.public_key(), form(b"message"), form(b"m" * 64)
    good, wrong = form(key.sign(b"message")), form(key.sign(b"other"))
    return [message, mu, good, wrong], [
        lambda: key.sign(message, message),
        lambda: key.sign(message, good),
        lambda: key.sign_many([message, mu], message),
        lambda: key.sign_many(failing_after(message)),
        lambda: key.sign_stream([message, mu], message),
        lambda: key.sign_stream([message, "text", message]),
        lambda: key.sign_stream(io.BytesIO(b"message")),
        lambda: key.sign_mu(mu),
        lambda: key.sign_mu(message),
        lambda: key.sign_prehash(mu, "sha512"),
        lambda: testing.sign(key, message, lambda size: mu[:size]),
        lambda: testing.sign(key, message, lambda size: mu),
        lambda: public.verify(good, message),
        lambda: public.verify(wrong, message),
        lambda: public.verify(mu, message),
        lambda: public.verify(good, np.uint8(1)),
        lambda: public.verify(good, memoryview(mu)[::2]),
        lambda: public.verify_many([good], [message]),
        lambda: public.verify_many([wrong, mu], iter([message, message])),
        lambda: public.verify_many([good, good, good], [message]),
        lambda: public.verify_many([good], [message, message]),
        lambda: public.verify_stream(good, [message]),
        lambda: public.verify_stream(good, failing_after(message)),
        lambda: public.verify_mu(good, mu),
    ]


def kem_calls(key, form):
    scheme, public = key.scheme, key.public_key()
    ciphertext, seed = form(public.encapsulate().ciphertext), form(key.seed)
    encoded, damaged = form(public.to_bytes()), form(b"\xff" * scheme.private_key_size)
    return [ciphertext, seed, encoded, damaged, pqneon.Encapsulation], [
        lambda: scheme.generate().public_key().to_bytes(),
        lambda: scheme.from_seed(seed).seed,
        lambda: scheme.from_seed(encoded),
        lambda: scheme.from_public_bytes(encoded),
        lambda: scheme.from_private_bytes(damaged),
        lambda: testing.generate(scheme, lambda size: None),
        lambda: public.encapsulate(),
        lambda: public.encapsulate_many(2),
        lambda: testing.encapsulate(public, lambda size: seed),
        lambda: key.decapsulate(ciphertext),
        lambda: key.decapsulate(seed),
        lambda: key.decapsulate_many(iter([ciphertext, ciphertext])),
        lambda: key.decapsulate_many([ciphertext, seed]),
    ]


def encryption_calls(key, form):
    public, data = key.public_key(), form(b"d" * key.scheme.plaintext_size)
    good, wrong = form(public.encrypt(data)), form(bytes(key.scheme.ciphertext_size))
    return [data, good, wrong], [
        lambda: public.encrypt(data),
        lambda: public.encrypt(good),
        lambda: key.decrypt(good),
        lambda: key.decrypt(wrong),
    ]


def references(objects):
    gc.collect()
    return list(map(sys.getrefcount, objects))


def growth(call, times):
    """Bytes of Python's heap that the calls leave in use."""
    before = tracemalloc.get_traced_memory()[0]
    for _ in range(times):
        with contextlib.suppress(*REFUSALS):
            call()
    gc.collect()
    return tracemalloc.get_traced_memory()[0] - before


@pytest.mark.parametrize("form", [bytes, bytearray])
@pytest.mark.parametrize(
    ("name", "calls_of"),
    [
        ("ML-DSA-44", signature_calls),
        ("ML-KEM-512", kem_calls),
        ("Lizard-CCA-N536", encryption_calls),
    ],
)
def test_no_reference_is_leaked_or_lost(name, calls_of, form):
    scheme = pqneon.scheme(name, research=True)
    key, times = fixed_key(scheme), 20
    arguments, calls = calls_of(key, form)
    watched = [*arguments, scheme, key, key.public_key(), type(key), type(key.public_key())]
    gc.freeze()  # or each collection would visit all that pytest holds
    tracemalloc.start()
    try:
        for number, call in enumerate(calls):
            growth(call, 1)
            before = references(watched)
            # No object is smaller than 16 bytes. Caches fill once, but a leak never stops.
            assert any(growth(call, times) < 16 * times for _ in range(5)), f"call {number} leaks"
            assert references(watched) == before, f"call {number} keeps or drops a reference"
    finally:
        tracemalloc.stop()
        gc.unfreeze()


def test_a_key_dies_with_its_last_reference():
    key = pqneon.ML_KEM_512.generate()
    private, public = weakref.ref(key), weakref.ref(key.public_key())
    assert key.public_key() is public()
    del key
    assert private() is public() is None


def test_a_buffer_cannot_be_resized_while_c_reads_it():
    key, message = fixed_key(pqneon.ML_DSA_44), bytearray(b"message")
    with pytest.raises(BufferError):
        testing.sign(key, message, lambda size: message.clear())
    message.clear()


def test_a_method_refuses_a_key_of_another_kind():
    signer, receiver = fixed_key(pqneon.ML_DSA_44), fixed_key(pqneon.ML_KEM_512)
    for stranger in signer.public_key(), receiver, None:
        with pytest.raises(TypeError, match=r"no such operation|not a class of keys"):
            pqneon.SigningKey.sign(stranger, b"")


def writable_memory():
    areas = re.findall(r"^(\w+)-(\w+) rw-p \S+ \S+ 0 ", Path("/proc/self/maps").read_text(), re.M)
    with open("/proc/self/mem", "rb", buffering=0) as memory:
        for start, end in ((int(start, 16), int(end, 16)) for start, end in areas):
            memory.seek(start)
            yield memory.read(end - start)


def search_for_joined_secrets():
    """Two secrets lie side by side only where the library wrote them."""

    def require_wiped(name, secrets):
        for area in writable_memory():
            for found in re.finditer(re.escape(secrets[40]), area):
                assert not area.startswith(secrets[41], found.end()), f"{name} left its secrets"

    key = pqneon.ML_KEM_512.generate()
    secrets, ciphertexts = zip(*key.public_key().encapsulate_many(64), strict=True)
    require_wiped("encapsulation", secrets)
    require_wiped("decapsulation", key.decapsulate_many(ciphertexts))


@linux_only
@pytest.mark.native
def test_a_batch_leaves_no_copy_of_its_secrets():
    in_new_process(search_for_joined_secrets)
