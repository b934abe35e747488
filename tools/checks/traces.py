"""Compares what an AArch64 program does with two different secrets.

The second run is handed the first one's declassified values (see tape.c). Whatever else differs is
secret, so both runs must execute the same blocks in the same order, on the same addresses.
"""

import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from checks.programs import HERE, ROOT, complaint

PLUGIN = ROOT / "build/checks/trace_plugin.so"
PLACES_SHOWN = 12


def build_plugin() -> None:
    command = ["gcc", "-O2", "-Wall", "-Wextra", "-shared", "-fPIC", HERE / "trace_plugin.c"]
    subprocess.run([*command, "-o", PLUGIN], check=True)


def differences(launcher: Sequence[str], program: Path, backend: str, scheme: str) -> str:
    traces = []
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "trace")
        for replay in "01":
            command = [*launcher, "-plugin", f"{PLUGIN},out={output}", "-E", f"REPLAY={replay}"]
            if text := complaint([*command, program, backend, scheme], cwd=folder):
                return f"with REPLAY={replay}: {text}"
            traces.append(output.read_text().splitlines())
    first, second = traces
    if not first:
        return "the trace is empty"
    unequal = set(first) ^ set(second)
    blocks = [line.split()[0] for line in first + second if line in unequal]
    if not blocks:
        return ""
    command = ["llvm-symbolizer-19", "--pretty-print", "--no-inlines", f"--obj={program}"]
    lines = subprocess.check_output(command, input="\n".join(blocks), text=True).splitlines()
    places = list(dict.fromkeys(filter(None, lines)))[:PLACES_SHOWN]
    return "\n  ".join(["the path or an address depends on a secret, in:", *places])
