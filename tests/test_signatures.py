"""What holds for every signature scheme."""

import array
import io
import itertools
import pickle
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from helpers import each_scheme, fixed_key, flipped

import pqneon
from pqneon import InvalidSignature

each_signature_scheme = each_scheme(pqneon.SignatureScheme)


@pytest.fixture
def key():
    return fixed_key(pqneon.ML_DSA_44)


@each_signature_scheme
def test_a_signature_holds_for_its_key_and_message_alone(backend, scheme):
    key = fixed_key(scheme)
    public = scheme.from_public_bytes(key.public_key().to_bytes())
    for message in (b"", b"m", bytes(1000)):
        signature = key.sign(message)
        assert len(signature) == scheme.signature_size
        assert public.verify(signature, message) is None
        with pytest.raises(InvalidSignature):
            public.verify(signature, message + b"\0")
    with pytest.raises(InvalidSignature):
        fixed_key(scheme, "another").public_key().verify(signature, message)


@each_signature_scheme
def test_signatures_are_hedged_unless_asked(scheme):
    key = fixed_key(scheme)
    assert len({key.sign(b"m"), key.sign(b"m"), *key.sign_many([b"m"] * 3)}) == 5
    assert key.sign(b"m", deterministic=True) == key.sign(b"m", deterministic=True)


@each_signature_scheme
def test_malformed_signatures(backend, scheme):
    key = fixed_key(scheme)
    signature, size = key.sign(b"m", deterministic=True), scheme.signature_size
    damaged = [flipped(signature, place, place % 8) for place in [*range(0, size, 97), size - 1]]
    for bad in (b"", signature[:-1], signature + b"\0", bytes(size), b"\xff" * size, *damaged):
        with pytest.raises(InvalidSignature):
            key.public_key().verify(bad, b"m")


@each_signature_scheme
def test_contexts(scheme):
    key = fixed_key(scheme)
    public, plain = key.public_key(), key.sign(b"m")
    for context in (b"c", bytes(255)) if scheme.has_context else ():
        signature = key.sign(b"m", context)
        public.verify(signature, b"m", context)
        for other in (b"", b"d"):
            with pytest.raises(InvalidSignature):
                public.verify(signature, b"m", other)
    bad, cause = (bytes(256), "255 bytes, not 256") if scheme.has_context else (b"c", "no context")
    for call in (
        lambda: key.sign(b"m", bad),
        lambda: key.sign_many([], bad),
        lambda: key.sign_stream([b"m"], bad),
        lambda: public.verify(plain, b"m", bad),
        lambda: public.verify_many([plain], [b"m"], bad),
        lambda: public.verify_stream(plain, [b"m"], bad),
    ):
        with pytest.raises(ValueError, match=cause):
            call()


@each_signature_scheme
def test_batches_and_streams_give_the_same_bytes(backend, scheme):
    key, context = fixed_key(scheme), b"c" * 200 if scheme.has_context else b""
    messages = [bytes([size % 251]) * size for size in range(0, 500, 47)]
    expected = [key.sign(message, context, deterministic=True) for message in messages]
    for count in (0, 1, 2, 3, len(messages)):
        assert key.sign_many(messages[:count], context, deterministic=True) == expected[:count]
        assert key.public_key().verify_many(expected[:count], messages[:count], context) is None
    message, signature = messages[-1], expected[-1]
    pieces = [message[:1], b"", message[1:300], message[300:]]
    assert key.sign_stream(pieces, context, deterministic=True) == signature
    key.public_key().verify_stream(signature, io.BytesIO(message), context)
    with pytest.raises(InvalidSignature):
        key.public_key().verify_stream(signature, pieces[:-1], context)


@each_signature_scheme
def test_a_batch_lists_every_failure(backend, scheme):
    key = fixed_key(scheme)
    messages = [b"%d" % (index % 5) for index in range(70)]
    signatures = key.sign_many(messages[:5]) * 14
    signatures[0], signatures[3] = flipped(signatures[0], 0), b"short"
    signatures[64], messages[69] = b"\xff" * scheme.signature_size, b"other"
    with pytest.raises(InvalidSignature, match="4 of 70") as caught:
        key.public_key().verify_many(iter(signatures), iter(messages))
    assert caught.value.indices == [0, 3, 64, 69]
    assert pickle.loads(pickle.dumps(caught.value)).indices == [0, 3, 64, 69]


def test_a_long_batch(key):
    messages = [b"%d" % index for index in range(130)]
    key.public_key().verify_many(key.sign_many(iter(messages)), messages)
    for signatures, count in (([b""] * 64, 65), ([b""] * 3, 2), ([], 1)):
        with pytest.raises(ValueError, match="each message needs one signature"):
            key.public_key().verify_many(signatures, messages[:count])


@pytest.mark.native
def test_large_messages_and_chunks_are_cut_into_steps(key):
    data = np.arange(2**21 + 1, dtype=np.uint32)
    messages = [data[start:] for start in range(9)]
    signatures = key.sign_many(messages, deterministic=True)
    assert key.sign_stream([data], deterministic=True) == signatures[0]
    key.public_key().verify_stream(signatures[8], [messages[8].tobytes()])
    with pytest.raises(InvalidSignature) as caught:
        key.public_key().verify_many([*signatures[:8], signatures[0]], messages)
    assert caught.value.indices == [8]


def test_an_iterator_may_refill_one_buffer(key):
    def refilled(*records):
        buffer = bytearray(len(records[0]))
        for record in records:
            buffer[:] = record
            yield buffer

    messages = [b"evil", b"good"]
    signatures = key.sign_many(refilled(*messages))
    key.public_key().verify_many(refilled(*signatures), messages)
    with pytest.raises(InvalidSignature) as caught:
        key.public_key().verify_many([signatures[1]] * 2, refilled(*messages))
    assert caught.value.indices == [0]


def test_a_file_may_return_any_buffer(key):
    class Mutable(io.BytesIO):
        def read(self, size):
            return bytearray(super().read(size))

    key.public_key().verify(key.sign_stream(Mutable(b"message")), b"message")


def test_any_contiguous_buffer_is_its_bytes(key):
    data = bytes(range(16))
    expected = key.sign(data, data, deterministic=True)
    words = np.frombuffer(data, np.uint32).reshape(2, 2)
    for buffer in (bytearray(data), memoryview(data), array.array("H", data), words):
        assert key.sign(buffer, buffer, deterministic=True) == expected
        assert key.sign_many([buffer], buffer, deterministic=True) == [expected]
        assert key.sign_stream([buffer], buffer, deterministic=True) == expected
        key.public_key().verify(bytearray(expected), buffer, buffer)
    with pytest.raises(ValueError, match="contiguous"):
        key.sign(memoryview(data)[::2])


NOT_BYTES = ["text", None, 5, [1, 2]]
NOT_BYTES += [np.str_("a"), np.array(["a"]), np.uint8(5), np.timedelta64(5, "s"), np.array([None])]


@pytest.mark.parametrize("bad", NOT_BYTES)
def test_other_types_are_refused(key, bad):
    public, signature = key.public_key(), key.sign(b"")
    for call in (
        lambda: key.sign(bad),
        lambda: key.sign(b"", bad),
        lambda: key.sign_many([b"", bad]),
        lambda: key.sign_stream([bad]),
        lambda: public.verify(bad, b""),
        lambda: public.verify(signature, bad),
        lambda: public.verify_many([bad], [b""]),
    ):
        with pytest.raises(TypeError, match="bytes-like"):
            call()


@pytest.mark.parametrize("single", [b"", b"message", "", "file.txt"])
def test_one_string_is_neither_a_batch_nor_a_stream(key, single):
    for call in (key.sign_many, key.sign_stream):
        with pytest.raises(TypeError, match="iterable"):
            call(single)


def test_a_file_that_gives_no_bytes_is_not_signed_as_empty(key):
    class NotReady(io.RawIOBase):
        def read(self, size):
            return None

    for source in (io.StringIO(""), io.StringIO("text"), NotReady()):
        with pytest.raises(TypeError, match="bytes-like"):
            key.sign_stream(source)


def test_a_file_is_signed_in_constant_memory(key, tmp_path):
    path, block = tmp_path / "release", bytes(range(256)) * 4099
    path.write_bytes(block * 4)
    tracemalloc.start()
    with path.open("rb") as file:
        signature = key.sign_stream(file)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(block)
    key.public_key().verify(signature, path.read_bytes())
    key.public_key().verify_stream(signature, itertools.repeat(block, 4))


@each_signature_scheme
def test_threads_share_a_fresh_key(scheme):
    kept = fixed_key(scheme)
    key, messages = scheme.from_private_bytes(kept.to_bytes()), [b"%d" % i for i in range(8)]
    with ThreadPoolExecutor(8) as pool:
        signatures = list(pool.map(lambda m: key.sign(m, deterministic=True), messages))
    assert signatures == kept.sign_many(messages, deterministic=True)
