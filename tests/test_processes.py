"""Batch verification runs unchanged in other processes, because all that it needs pickles."""

import contextlib
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest

import pqneon

pytestmark = pytest.mark.native


@contextlib.contextmanager
def dask_client():
    distributed = pytest.importorskip("distributed")
    options = {"n_workers": 2, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(**options) as cluster, distributed.Client(cluster) as client:
        yield client


def process_pool():
    return ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))


@pytest.mark.parametrize("make_pool", [process_pool, dask_client])
def test_failures_come_back_with_their_indices(make_pool):
    key, messages = pqneon.ML_DSA_65.generate(), [b"%d" % index for index in range(200)]
    signatures, public = key.sign_many(messages), key.public_key()
    messages[7] = messages[123] = b"forged"
    failures = []
    with make_pool() as pool:
        futures = {
            at: pool.submit(public.verify_many, signatures[at : at + 50], messages[at : at + 50])
            for at in range(0, len(messages), 50)
        }
        for at, future in futures.items():
            try:
                future.result()
            except pqneon.InvalidSignature as failure:
                failures += [at + index for index in failure.indices]
    assert failures == [7, 123]
