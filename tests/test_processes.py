"""Batch verification runs unchanged in other processes, because all that it needs pickles."""

import contextlib
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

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
def test_the_documented_recipe(make_pool):
    page = (Path(__file__).parents[1] / "docs/recipes.md").read_text()
    recipe = {}
    exec(page.partition("```python")[2].partition("```")[0], recipe)
    key, signatures, messages = recipe["key"], recipe["signatures"], recipe["messages"]
    signatures[7] = b"short"
    with make_pool() as pool:
        assert recipe["failures"](pool, key.public_key(), signatures, messages) == [7, 2500]
