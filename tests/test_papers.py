"""The papers' methods against the numpy models, and the benchmark that lists them."""

import json
from functools import partial

import numpy as np
import pytest

import pqneon
from pqneon import cli, kernels, testing
from pqneon.bench import model, papers
from pqneon.testing.strategies import integer_arrays

ONCE = 1e-9  # seconds: one call of each job


def cases():
    for routine in papers.routines():
        heavy = routine.paper == "Lizard" and "N663" not in routine.name  # N663 has a remainder
        marks = [pytest.mark.slow] * heavy
        yield pytest.param(
            routine.paper, routine.name, marks=marks, id=f"{routine.paper} {routine.name}"
        )


def routine_called(paper, name):
    return next(routine for routine in papers.routines(paper) if routine.name == name)


def operands_at_the_edges(routine):
    rng, ends = np.random.default_rng(0), [routine.low, routine.high]
    yield [rng.integers(*ends, shape, endpoint=True) for shape in routine.shapes]
    yield [rng.choice(ends, shape) for shape in routine.shapes]  # for Lizard, a ternary S
    if routine.paper != "Lizard":
        yield from ([np.full(shape, end) for shape in routine.shapes] for end in ends)


@pytest.mark.parametrize(("paper", "name"), list(cases()))
def test_every_method_agrees_with_the_model(backend, paper, name):
    routine = routine_called(paper, name)
    for operands in operands_at_the_edges(routine):
        expected = routine.model(*operands)
        for method in routine.methods:
            gap = routine.apply(method, *operands) - expected
            assert not (gap % routine.modulus if routine.low < 0 else gap).any(), method


@pytest.mark.parametrize("paper", ["Dilithium", "HAETAE"])
def test_the_products_give_the_very_same_lanes(backend, paper):
    routine = routine_called(paper, "pointwise")
    lanes = integer_arrays((1, 256), routine.low, routine.high)
    for method in routine.methods:
        testing.compare(partial(routine.apply, method), routine.model, lanes, lanes, examples=4)


@pytest.mark.parametrize(
    ("method", "operand", "cause"),
    [
        ("plain", np.zeros((1, 256), int), "plain C"),
        ("plain C", np.zeros(256, int), r"shapes \[\(1, 256\)\]"),
        ("plain C", np.full((1, 256), 64513), "out of range"),
    ],
)
def test_bad_operands(method, operand, cause):
    with pytest.raises(ValueError, match=cause):
        routine_called("haetae", "NTT").apply(method, operand)


def test_arm_figures_are_measured_on_arm_and_marked_elsewhere(backend):
    results = papers.run("Dilithium", seconds=ONCE)
    columns = {entry.column for entry in results if entry.method == "merged and held"}
    elsewhere = {"neoverse-n1, modelled", "neoverse-v2, modelled"}
    assert columns == ({f"{backend}, measured"} if backend.startswith("neon") else elsewhere)
    assert all(column in str(results) for column in columns)
    assert list(dict.fromkeys(e.method for e in results if e.routine == "pointwise")) == [
        "scalar C",
        "plain C",
        "smull product",
        "scalar interleaved",
        "pqneon",
    ]


def test_the_data_file_has_every_method(backend):
    for routine in papers.routines():
        for method in routine.methods:
            assert model.cost(f"{routine.paper} paper", f"{routine.name}: {method}").cycles > 0
    with pytest.raises(LookupError, match="no row"):
        model.cost("HAWK paper", "NTT 3: plain C")


def test_the_command_lists_papers(capsys):
    assert (
        cli.main(["bench", "--papers", "haetae", "-b", "portable", "--json", f"--seconds={ONCE}"])
        == 0
    )
    figures = json.loads(capsys.readouterr().out)["figures"]
    assert {entry["machine"] for entry in figures if not entry["modelled"]} == {"portable"}
    assert {entry["paper"] for entry in figures} == {"HAETAE"}


@pytest.mark.native
def test_the_command_times_every_kernel(capsys):
    words = ["--kernels", "-b", pqneon.backend(), "--json", f"--seconds={ONCE}"]
    assert cli.main(["bench", *words]) == 0
    timings = json.loads(capsys.readouterr().out)["timings"]
    assert {timing["operation"].partition(",")[0] for timing in timings} == set(kernels.__all__)
    assert {timing["library"] for timing in timings} == {"pqneon", "numpy"}
