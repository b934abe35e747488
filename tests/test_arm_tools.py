"""The cost tools, on code whose instruction counts are known."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import pqneon
from pqneon.bench._workload import role_of

TOOLS = Path(__file__).resolve().parent.parent / "tools"
NEEDED = ["aarch64-linux-gnu-gcc", "qemu-aarch64", "llvm-mca-19"]

pytestmark = [
    pytest.mark.slow,
    pytest.mark.native,
    pytest.mark.skipif(not all(map(shutil.which, NEEDED)), reason=f"needs {', '.join(NEEDED)}"),
]

# 1,000 additions and a return. Each addition waits for the one before, so takes one cycle.
CHAIN = r"""
void chain(void);
__asm__(".text; .global chain; chain: .rept 1000; add x9, x9, x10; .endr; ret");
"""


def tool(name, *words):
    command = [sys.executable, TOOLS / name, *words]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def report(name, *words):
    done = tool(name, "--json", *words)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("options", [[], ["--no-plugin"]])
def test_armcost_counts_and_models_one_function(options, tmp_path):
    source, program = tmp_path / "chain.c", tmp_path / "chain"
    source.write_text(CHAIN + "int main(void) { chain(), chain(), chain(); }")
    subprocess.run([NEEDED[0], "-static", source, "-o", program], check=True)
    cost = report("armcost", *options, "--cpu=neoverse-n1", "--function=chain", program)
    assert cost["neoverse-n1"]["calls"] == 3
    assert cost["neoverse-n1"]["instructions"] == 1001
    assert cost["neoverse-n1"]["cycles"] == pytest.approx(1000, rel=0.02)


def test_a_case_file_adds_rows_and_writing_merges_them(tmp_path):
    source, data = tmp_path / "chain.c", tmp_path / "model.json"
    source.write_text(
        f"""#include "case.h"
        {CHAIN}
        ARM_CASES(chain) {{
            for (ROW("Chain", "single", 1)) {{ chain(); MEASURE(chain()); }}
            for (ROW("Chain", "shared", 4)) MEASURE(chain(), chain());
        }}"""
    )
    gone = {"subject": "Chain", "operation": "gone", "core": "neoverse-n1", "backend": "neon"}
    data.write_text(json.dumps([gone]))
    for choice in (["-o", "shared"], ["-o", "single"], ["-o", "single", "-n", "3"]):
        report("arm-report", "chain", "-c", "n1", *choice, "--extra", source, "--write", data)
    single, shared = json.loads(data.read_text())
    assert (single["samples"], shared["samples"]) == (3, 32)
    assert single["instructions"] == pytest.approx(1001, abs=6)  # without the call before MEASURE
    assert shared["cycles"] == pytest.approx(500, rel=0.02)


def test_the_report_has_the_benchmarks_rows_for_every_scheme():
    listing = tool("arm-report", "--list", "-c", "n1").stdout.splitlines()
    for scheme in pqneon.schemes(research=True):
        assert f"{scheme.name}: {', '.join(role_of(scheme).operations)}" in listing


def test_each_core_runs_its_own_back_end():
    n1, v2 = report("arm-report", "ML-DSA-44", "-o", "kept verify", "-n", "1")
    for row, prefix in ((n1, "pqn_neon_"), (v2, "pqn_neon_sha3_")):
        assert any(name.startswith(prefix) for name in row["functions"])
        assert not any(name.startswith("pqn_portable_") for name in row["functions"])
    assert not any(name.startswith("pqn_neon_sha3_") for name in n1["functions"])


def test_an_unknown_subject_lists_the_known_ones():
    done = tool("arm-report", "ML-DSA-66", "-c", "n1")
    assert done.returncode == 1
    assert "ML-DSA-65" in done.stderr
