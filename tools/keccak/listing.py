"""The text of an assembly file. Its macros are those of csrc/kernels/keccak/assembly.h."""

from collections.abc import Iterable, Sequence

BANNER = "// Written by tools/generate_keccak.py. Do not edit.\n"


def indent(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" if line.endswith(":") else f"    {line}\n" for line in lines)


def function(name: str, summary: str, code: Iterable[str]) -> str:
    return f"\n// {summary}\nBEGIN({name})\n{indent(code)}END({name})\n"


def table(label: str, rows: Iterable[Sequence[int]]) -> str:
    lines = (".quad " + ", ".join(f"{word:#x}" for word in row) for row in rows)
    return "\nread_only\n" + indent([f"LOCAL({label}):", *lines])


def source(*parts: str) -> str:
    return BANNER + '#include "kernels/keccak/assembly.h"\n' + "".join(parts)
