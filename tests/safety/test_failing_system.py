"""Whichever allocation or request for randomness fails, the caller gets an exception."""

import ctypes
import itertools
import subprocess

import pytest
from workloads import HERE, in_new_process, linux_only, one_of_each_kind, whole_life

pytestmark = [pytest.mark.native, pytest.mark.slow, linux_only]
EXCEPTIONS = {"malloc": MemoryError, "getrandom": OSError}


@pytest.fixture(scope="module")
def failing_system(tmp_path_factory):
    library = tmp_path_factory.mktemp("preload") / "failing_system.so"
    subprocess.run(["cc", "-shared", "-fPIC", HERE / "failing_system.c", "-o", library], check=True)
    return str(library)


def fail_each_call(function):
    countdown = ctypes.c_int.in_dll(ctypes.CDLL(None), f"{function}_countdown")
    for scheme in one_of_each_kind():
        countdown.value = -1
        whole_life(scheme)  # the first large key makes a hint to malloc, which may fail unseen
        for calls in itertools.count():
            countdown.value = calls
            try:
                whole_life(scheme)
            except EXCEPTIONS[function]:
                assert countdown.value < 0
            else:
                assert countdown.value >= 0, f"{scheme.name} ignored the failure of call {calls}"
                break
        assert calls > 1


@pytest.mark.parametrize("function", EXCEPTIONS)
def test_every_failure_is_raised(failing_system, function):
    in_new_process(fail_each_call, function, LD_PRELOAD=failing_system)
