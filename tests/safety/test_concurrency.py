"""Threads, small stacks, fork and Ctrl-C."""

import contextlib
import io
import itertools
import os
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import fixed_key
from workloads import each_kind, in_new_process, one_of_each_kind, round_trips, seal, whole_life

import pqneon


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


@contextlib.contextmanager
def meanwhile(action, switch_interval):
    """Another thread repeats the action whenever it can get the GIL."""
    before, stop = sys.getswitchinterval(), threading.Event()

    def repeat():
        while not stop.is_set():
            action()

    thread = threading.Thread(target=repeat)
    sys.setswitchinterval(switch_interval)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
        sys.setswitchinterval(before)


def test_other_threads_run_during_an_operation():
    ticks = []
    # With so long an interval, the GIL changes hands only where it is released.
    with meanwhile(lambda: (time.sleep(1e-4), ticks.append(1)), switch_interval=1000):
        ticks.clear()
        for _ in range(100_000):
            pqneon.ML_DSA_87.from_seed(bytes(32))
            if ticks:
                break
        assert ticks


def signatures_of_a_changing_buffer(sign):
    """A mask that served two messages would show as a signature of neither."""
    buffer = bytearray(64)
    expected = {sign(bytes(64)), sign(b"\1" + bytes(63))}

    def flip():
        buffer[0] ^= 1

    with meanwhile(flip, switch_interval=1e-5):
        return {sign(buffer) for _ in range(100)}, expected


@each_kind(pqneon.SignatureScheme)
def test_a_message_that_changes_is_signed_as_one_of_its_states(scheme):
    key = fixed_key(scheme)
    found, expected = signatures_of_a_changing_buffer(lambda it: key.sign(it, deterministic=True))
    assert found <= expected


def test_a_mu_that_changes_is_signed_as_one_of_its_states():
    key = fixed_key(pqneon.ML_DSA_44)
    found, expected = signatures_of_a_changing_buffer(
        lambda mu: key.sign_mu(mu, deterministic=True)
    )
    assert found <= expected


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
    signal.setitimer(signal.ITIMER_PROF, 0.01)
    try:
        with pytest.raises(KeyboardInterrupt):
            operation()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
    return time.process_time() - began


def many(item):
    return itertools.repeat(item, 10**6)


@pytest.mark.native
@each_kind(pqneon.SignatureScheme)
def test_ctrl_c_stops_signing_and_verifying(scheme):
    key = fixed_key(scheme)
    public, signature = key.public_key(), key.sign(b"")
    with io.FileIO("/dev/zero") as endless:
        for operation in (
            lambda: key.sign_many(many(b"")),
            lambda: public.verify_many(many(signature), many(b"")),
            lambda: key.sign_stream(endless),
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
