"""Finds divisions and square roots in a program. Their time depends on their operands."""

import json
import re
import subprocess
import tomllib
from pathlib import Path

from checks.programs import CSRC, HERE

INSTRUCTION = r"(?:[isu]?div[bwlq]?|v?(?:div|sqrt)[sp][sd]|fi?div\w*|fsqrt|fprem1?)(?:\s|$)"
LIBRARY_CALL = r"\w+\s.*<(?:__u?(?:div|mod|divmod)[dt]i[34]|(?:fmod|remainder|sqrt)f?)(?:@plt)?>"
DIVISION = re.compile(rf"^ *([0-9a-f]+):\s+({INSTRUCTION}|{LIBRARY_CALL})", re.MULTILINE)


def unexplained(program: Path) -> str:
    """One line for each place in csrc that divides and is not in public_divisions.toml."""
    public = tomllib.loads((HERE / "public_divisions.toml").read_text())
    listing = subprocess.check_output(
        ["llvm-objdump-19", "-d", "--no-show-raw-insn", program], text=True
    )
    found = DIVISION.findall(listing)
    answers = subprocess.check_output(
        ["llvm-symbolizer-19", "--output-style=JSON", "--functions=short", f"--obj={program}"],
        input="".join(f"0x{address}\n" for address, _ in found),
        text=True,
    )
    faults = set()
    for (_, instruction), answer in zip(found, answers.splitlines(), strict=True):
        frames = [(Path(it["FileName"]).resolve(), it) for it in json.loads(answer)["Symbol"]]
        for path, frame in [pair for pair in frames if pair[0].is_relative_to(CSRC)][:1]:
            file, function = str(path.relative_to(CSRC)), frame["FunctionName"]
            if function not in public.get(file, {}):
                faults.add(f"{file}:{frame['Line']}: {function} divides ({instruction.split()[0]})")
    return "\n".join(sorted(faults))
