"""Long messages, long batches, long lives and absurd requests."""

import mmap
import time
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from helpers import fixed_key
from workloads import each_kind, in_new_process, linux_only, seal, unseal

import pqneon
from pqneon import algebra, kernels

# Batches and handles are written once for all schemes, so the quickest of each role stands in.
QUICKEST = [it for it in pqneon.schemes() if it.name in ("ML-DSA-44", "ML-KEM-512")]
each_role = pytest.mark.parametrize("scheme", QUICKEST, ids=lambda scheme: scheme.name)


def heavy(test):
    return pytest.mark.slow(pytest.mark.native(test))


@heavy
def test_a_message_of_5_gib():
    key, step = fixed_key(pqneon.ML_DSA_44), 1 << 20
    # Pages that are only read take no memory. The stream never passes C a length above 32 bits.
    message = mmap.mmap(-1, 5 << 30, mmap.MAP_PRIVATE, mmap.PROT_READ)
    signature = key.sign(message)
    key.public_key().verify(signature, message)
    key.public_key().verify_stream(signature, [bytes(step)] * (len(message) // step))


def resident_bytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE


def live_long(name):
    def run(keys):
        for _ in range(keys):
            key = scheme.generate()
            sealed = seal(key)
            for _ in range(9):
                unseal(key, sealed)

    scheme = pqneon.scheme(name)
    run(1000)
    before = resident_bytes()
    run(100_000)
    assert resident_bytes() - before < 1 << 20  # about ten bytes a key


@heavy
@linux_only
@each_role
def test_memory_is_flat_over_100_000_keys_and_a_million_operations(scheme):
    in_new_process(live_long, scheme.name)


def cost_of_each(key, count):
    """Processor time and peak memory for each item of a batch there and back."""
    public, began = key.public_key(), time.process_time()
    tracemalloc.start()
    if isinstance(key.scheme, pqneon.SignatureScheme):
        public.verify_many(key.sign_many([b""] * count), [b""] * count)
    else:
        key.decapsulate_many(it.ciphertext for it in public.encapsulate_many(count))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return (time.process_time() - began) / count, peak / count


@heavy
@each_role
def test_batches_are_linear_up_to_100_000(scheme):
    key = fixed_key(scheme)
    (time_few, memory_few), (time_many, memory_many) = (cost_of_each(key, n) for n in (2000, 10**5))
    assert time_many < 5 * time_few  # quadratic time would make it 50
    assert memory_many < 1.1 * memory_few


@each_kind(pqneon.KEMScheme)
@pytest.mark.parametrize("count", [-1, 10**9, 2**32 + 1, 2**64 + 1])
def test_an_absurd_count_is_refused(scheme, count):
    with pytest.raises(ValueError, match="count must be"):
        fixed_key(scheme).public_key().encapsulate_many(count)


def multiply_absurd_shapes():
    ring = algebra.Ring(8380417, 256)
    rows, columns = (
        np.broadcast_to(np.int32(1), shape) for shape in [(1 << 20, 1, 256), (1, 1 << 20, 256)]
    )
    began = time.process_time()
    for operation in (
        lambda: kernels.ntt(np.broadcast_to(np.int64(1), (1 << 40, 256)), ring),
        lambda: kernels.polymul(rows, columns, ring),
    ):
        with pytest.raises((MemoryError, ValueError)):
            operation()
    assert time.process_time() - began < 1


@pytest.mark.native
def test_an_absurd_shape_is_refused_at_once():
    in_new_process(multiply_absurd_shapes)
