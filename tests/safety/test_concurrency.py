"""Threads, small stacks, fork and Ctrl-C."""

import gc
import io
import itertools
import mmap
import os
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import fixed_key, seeded_rng
from workloads import each_kind, in_new_process, one_of_each_kind, round_trips, seal, whole_life

import pqneon
from pqneon import testing


@each_kind()
def test_eight_threads_race_on_a_fresh_key(scheme):
    key, start = scheme.from_private_bytes(fixed_key(scheme).to_bytes()), threading.Barrier(8)

    def race(_):
        start.wait()
        round_trips(key)
        return key.public_key()

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(race, range(8))) == {fixed_key(scheme).public_key()}


def live_on_small_stacks(names):
    threading.stack_size(128 * 1024)
    with ThreadPoolExecutor(1) as pool:
        for name in names:
            print(name, flush=True)
            pool.submit(whole_life, pqneon.scheme(name, research=True)).result()


def test_each_family_works_on_a_128_kib_stack():
    in_new_process(live_on_small_stacks, [scheme.name for scheme in one_of_each_kind()])


@pytest.mark.slow
@pytest.mark.native
def test_every_set_works_on_a_128_kib_stack(backend):
    in_new_process(live_on_small_stacks, [it.name for it in pqneon.schemes(research=True)])


def test_other_threads_run_during_an_operation():
    ticked, before = threading.Event(), sys.getswitchinterval()
    timer = threading.Timer(0.01, ticked.set)
    sys.setswitchinterval(1000)  # so the GIL changes hands only where it is released
    try:
        timer.start()
        for _ in itertools.takewhile(lambda _: not ticked.is_set(), range(100_000)):
            pqneon.ML_DSA_87.from_seed(bytes(32))
        assert ticked.is_set()
    finally:
        sys.setswitchinterval(before)


def meddler(*buffers):
    """A generator that changes the buffers, which puts it where another thread would be: mid-call.

    Signing must be done with them by then. If it read them again, one mask could meet two messages.
    """

    def rng(size):
        for buffer in buffers:
            buffer[:] = b"\1" * len(buffer)
        return honest(size)

    honest = seeded_rng("coins")
    return rng


@each_kind(pqneon.SignatureScheme)
def test_a_message_that_changes_is_signed_as_it_was(scheme):
    key, context = fixed_key(scheme), bytes(8 * scheme.has_context)
    buffers = bytearray(300), bytearray(context)
    signature = testing.sign(key, buffers[0], meddler(*buffers), buffers[1])
    assert any(buffers[0])
    assert signature == testing.sign(key, bytes(300), meddler(), context)


def test_a_mu_that_changes_is_signed_as_it_was():
    key, mu = fixed_key(pqneon.ML_DSA_44), bytearray(64)
    key.public_key().verify_mu(testing.sign_mu(key, mu, meddler(mu)), bytes(64))
    assert any(mu)


def compare_children_of_fork():
    def draw(key):
        return key.scheme.generate().seed, seal(key)

    def draw_in_child(key):
        reader, writer = os.pipe()
        if (child := os.fork()) == 0:
            os.write(writer, b" ".join(part.hex().encode() for part in draw(key)))
            os._exit(0)
        os.close(writer)
        with open(reader) as pipe:
            parts = pipe.read().split()
        assert os.waitpid(child, 0)[1] == 0
        return map(bytes.fromhex, parts)

    for scheme in one_of_each_kind():
        key = scheme.generate()
        results = {seal(key), *draw_in_child(key), *draw_in_child(key), *draw(key)}
        assert len(results) == 7, f"{scheme.name} repeats itself after fork"


def test_children_of_fork_repeat_nothing():
    in_new_process(compare_children_of_fork)


def seconds_to_interrupt(operation):
    """In processor time, which a busy machine does not stretch."""
    before, began = signal.signal(signal.SIGPROF, signal.default_int_handler), time.process_time()
    gc.disable()  # hypothesis has a callback there, which would swallow the interrupt
    signal.setitimer(signal.ITIMER_PROF, 0.01)
    try:
        with pytest.raises(KeyboardInterrupt):
            operation()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
        gc.enable()
    return time.process_time() - began


def many(item):
    return itertools.repeat(item, 10**6)


@pytest.mark.native
@each_kind(pqneon.SignatureScheme)
def test_ctrl_c_stops_signing_and_verifying(scheme):
    key = fixed_key(scheme)
    public, signature = key.public_key(), key.sign(b"")
    huge = mmap.mmap(-1, 2 << 30, mmap.MAP_PRIVATE, mmap.PROT_READ)  # takes no memory
    with huge, io.FileIO("/dev/zero") as endless:
        for operation in (
            lambda: key.sign_many(many(b"")),
            lambda: public.verify_many(many(signature), many(b"")),
            lambda: key.sign_stream(endless),
            lambda: key.sign_stream([huge]),
            lambda: public.verify_stream(signature, many(bytes(1 << 20))),
        ):
            assert seconds_to_interrupt(operation) < 1


@pytest.mark.native
@each_kind(pqneon.KEMScheme)
def test_ctrl_c_stops_encapsulating_and_decapsulating(scheme):
    key = fixed_key(scheme)
    public, ciphertext = key.public_key(), seal(key)
    assert seconds_to_interrupt(lambda: public.encapsulate_many(10**6)) < 1
    assert seconds_to_interrupt(lambda: key.decapsulate_many(many(ciphertext))) < 1
