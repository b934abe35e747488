"""How long the array kernels take from Python, beside their numpy models."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from functools import partial
from typing import Any

import numpy as np

import pqneon
from pqneon import kernels, reference
from pqneon.algebra import Extension, Field, Ring
from pqneon.bench._results import Results, Timing
from pqneon.bench._timer import SECONDS, Job, check_seconds, time_together
from pqneon.bench._workload import listed

__all__ = ["run"]

_LEGEND = "Mean microseconds per call, on int64 arrays; the matrices are uint16."
_BATCH = 1000

Case = tuple[str, str, tuple[Any, ...]]  # the function's name, the size in words, the arguments


def run(
    *names: str,
    backends: Iterable[str] | str | None = None,
    peers: bool = True,
    seconds: float = SECONDS,
) -> Results:
    """Time these functions of `pqneon.kernels`, or all, spending about `seconds` on each figure."""
    check_seconds(seconds)
    if unknown := set(names) - set(kernels.__all__):
        known = ", ".join(kernels.__all__)
        raise ValueError(f"no kernel is called {min(unknown)!r}; there are: {known}")
    timings: list[Timing] = []
    for name, size, arguments in _cases():
        if names and name not in names:
            continue
        jobs: dict[tuple[str, str, str], Job] = {}
        for backend in listed(backends) or pqneon.backends():
            context = partial(pqneon.use_backend, backend)
            with context():
                getattr(kernels, name)(*arguments)  # the first call makes the tables
            job = Job(getattr(kernels, name), [arguments], context=context)
            jobs["pqneon", pqneon.__version__, backend] = job
        if peers:
            job = Job(getattr(reference, name), [arguments], context=nullcontext)
            jobs["numpy", np.__version__, ""] = job
        time_together(jobs.values(), seconds)
        timings += (
            Timing("Kernels", f"{name}, {size}", *who, job.seconds / job.items * 1e6, job.items)
            for who, job in jobs.items()
        )
    return Results(tuple(timings), pqneon.backend(), legend=_LEGEND)


def _cases() -> Iterator[Case]:
    draw: Callable[..., Any] = partial(np.random.default_rng(0).integers, 0)
    ring = Ring(8380417, 256)
    for size, shape in (("256", ring.n), (f"{_BATCH} x 256", (_BATCH, ring.n))):
        a, b = draw(ring.q, shape), draw(ring.q, shape)
        for name in ("ntt", "intt", "montgomery_reduce"):
            yield name, size, (a, ring)
        for name in ("pointwise", "polymul", "montgomery_mul", "barrett_mul"):
            yield name, size, (a, b, ring)

    field = Field(13)
    a, b = draw(field.order, (2, 8192))
    yield "gf_mul", "8192", (a, b, field)
    yield "gf_inv", "8192", (a, field)
    yield "gf_ext_mul", "128", (a[:128], b[:128], Extension(field, 128))

    a, b = draw(2**31, (2, 64, 64))
    yield "bigint_mod", "64 x 64", (a, 2147473409)
    yield "bigint_addmul", "64 x 64", (a, b, draw(2**31, 64))

    a, s, e = (draw(2**16, shape, np.uint16) for shape in ((128, 536), (536, 256), (128, 256)))
    yield "transpose", "536 x 256", (s,)
    yield "matmul_add", "128 x 536 x 256", (a, s, e)
