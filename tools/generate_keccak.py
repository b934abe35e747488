"""Writes the Keccak assembly and constants. With --check, fails if a file is out of date."""

import argparse
import sys
from pathlib import Path

from keccak import arm, avx512, listing, x86
from keccak.permutation import IOTA, RHO

FOLDER = Path(__file__).resolve().parent.parent / "csrc/kernels/keccak"


def c_array(declaration: str, items: list[str], columns: int) -> str:
    rows = (", ".join(items[i : i + columns]) + "," for i in range(0, len(items), columns))
    return f"\nstatic const {declaration}[{len(items)}] = {{\n{listing.indent(rows)}}};\n"


def constants_header() -> str:
    return (
        f"{listing.BANNER}#pragma once\n\n#include <stdint.h>\n\n// clang-format off"
        + c_array("uint8_t KECCAK_RHO", [f"{count:2}" for count in RHO], 5)
        + c_array("uint64_t KECCAK_IOTA", [f"{word:#018x}" for word in IOTA], 4)
        + "// clang-format on\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    files = {"constants.h": constants_header()} | arm.files() | x86.files() | avx512.files()
    for name, text in files.items():
        path = FOLDER / name
        if not path.exists() or path.read_text() != text:
            if check:
                sys.exit(f"{path} is out of date: run tools/generate_keccak.py")
            path.write_text(text)


if __name__ == "__main__":
    main()
