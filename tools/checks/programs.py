"""Choosing schemes, building a check's program from the recipe, and running it."""

import argparse
import os
import re
import runpy
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CSRC = ROOT / "csrc"
recipe = runpy.run_path(str(CSRC / "recipe.py"))

FAMILIES = [path.parent.name for path in sorted(CSRC.glob("schemes/*/sets.c"))]
# Where a family's sets are many or slow: the smallest one on each distinct path through its code.
# Only the padding bits of mceliece6960119 are left out, for its keys take too long to make.
SAMPLES = {
    "mldsa": ["ML-DSA-44", "ML-DSA-65", "Dilithium2"],
    "mceliece": ["mceliece348864", "mceliece460896pcf"],
    "lizard": ["Lizard-*-N536", "Lizard-*-N663"],
}
# Names that do not begin with their family's.
OTHER_NAMES = {"dilithium": "mldsa"}

COMPILERS = {
    ("gcc", "x86_64"): "gcc",
    ("gcc", "aarch64"): "aarch64-linux-gnu-gcc",
    ("clang", "x86_64"): "clang-19",
    ("clang", "aarch64"): "clang-19 --target=aarch64-linux-gnu",
}
BACKENDS = {"x86_64": ("portable", "avx2"), "aarch64": ("neon", "neon_sha3")}
EMULATED_CPUS = {"neon": "cortex-a72", "neon_sha3": "max"}
# Enough to name inlined functions, in a format that valgrind 3.19 can read.
DEBUG = ["-gdwarf-4", "-g1"]


# The programs leave their own buffers to the exit, and failures.c counts the library's blocks.
os.environ["ASAN_OPTIONS"] = "detect_leaks=0:allocator_may_return_null=1"
os.environ["UBSAN_OPTIONS"] = "print_stacktrace=1"


def folded(name: str) -> str:
    return re.sub("[-_]", "", name.lower())


@dataclass(frozen=True)
class Selection:
    families: tuple[str, ...]
    patterns: tuple[str, ...]

    def among(self, names: Sequence[str]) -> list[str]:
        chosen: list[str] = []
        for pattern in self.patterns:
            found = [name for name in names if fnmatchcase(folded(name), folded(pattern))]
            chosen += found or sys.exit(f"{pattern!r} matches none of: {', '.join(names)}")
        return list(dict.fromkeys(chosen))


def select(words: Sequence[str]) -> Selection:
    """Each word is a family, which stands for its samples, or a set's name or pattern."""
    prefixes = {family: family for family in FAMILIES} | OTHER_NAMES
    families, patterns = set(), []
    for word in words or FAMILIES:
        if word == "all":
            return Selection(tuple(FAMILIES), ("*",))
        found = [family for start, family in prefixes.items() if folded(word).startswith(start)]
        families.update(found or sys.exit(f"{word!r} belongs to none of: {', '.join(FAMILIES)}"))
        patterns += SAMPLES.get(word, [f"{word}*"]) if word in FAMILIES else [word]
    return Selection(tuple(sorted(families)), tuple(patterns))


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "schemes", nargs="*", help="families, sets, patterns or 'all' (default: every family)"
    )
    return parser


def serves_only_python(source: Path) -> bool:
    """Array kernels and baselines are slow to compile, and no scheme calls them."""
    if source.name == "registry.c":
        return False
    return (
        source.is_relative_to(CSRC / "papers")
        or source.stem.endswith("arrays")
        or "BACKEND_TABLE(" in source.read_text()
    )


@dataclass(frozen=True)
class Build:
    """One set of flags, and a folder of objects that is kept up to date."""

    name: str
    cc: str
    arch: str
    flags: Sequence[str]
    backends: Sequence[str]

    @property
    def compiler(self) -> list[str]:
        return shlex.split(COMPILERS[self.cc, self.arch])

    @property
    def folder(self) -> Path:
        return ROOT / "build/checks" / f"{self.name}-{self.cc}-{self.arch}"

    def units(self, families: Sequence[str]) -> Iterator[tuple[Path, str, list[str]]]:
        """The recipe's, less what these families and back ends do not need."""
        for source, backend, flags in recipe["units"](self.arch):
            wanted = backend in ("common", *self.backends)
            family = source.parent.name if source.parent.parent.name == "schemes" else None
            if source.name == "registry.c":
                listing = " ".join(f"X({name})" for name in families if wanted)
                flags = [flag for flag in flags if not flag.startswith("-DFAMILIES")]
                yield source, backend, [*flags, f"-DFAMILIES(X)={listing}"]
            elif wanted and family in (None, *families) and not serves_only_python(source):
                yield source, backend, flags

    def compile(self, units: Iterable[tuple[Path, str, list[str]]]) -> list[Path]:
        def update(unit: tuple[Path, str, list[str]]) -> Path:
            source, backend, flags = unit
            target = (self.folder / backend / source.relative_to(ROOT)).with_suffix(".o")
            command = [*self.compiler, *recipe["FLAGS"], *recipe["WARNINGS"], *flags, *DEBUG]
            command += [*self.flags, f"-I{CSRC}", "-MMD", "-c", str(source), "-o", str(target)]
            if not recipe["is_current"](target, shlex.join(command)):
                target.parent.mkdir(parents=True, exist_ok=True)
                if subprocess.run(command).returncode:
                    sys.exit(f"{source.relative_to(ROOT)} does not compile for {self.folder.name}")
                target.with_suffix(".cmd").write_text(shlex.join(command))
            return target

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(update, units))

    def program(self, families: Sequence[str], sources: Sequence[str], *link: str) -> Path:
        """Link `sources`, which lie in this folder, with trial.c and the library."""
        own = self.compile((HERE / name, "common", []) for name in (*sources, "trial.c"))
        program = self.folder / Path(sources[0]).stem
        library = program.with_suffix(".a")
        library.unlink(missing_ok=True)
        objects = self.compile(self.units(families))
        subprocess.run(["llvm-ar-19", "qcs", "--thin", library, *objects], check=True)
        command = [*self.compiler, *self.flags, *own, library, *link, "-pthread", "-lm"]
        command += ["-Wl,--wrap=getrandom"]
        command += ["-static"] * (self.arch == "aarch64")
        subprocess.run([*command, "-o", program], check=True)
        return program

    def launcher(self, backend: str) -> list[str]:
        return ["qemu-aarch64", "-cpu", EMULATED_CPUS[backend]] if self.arch == "aarch64" else []

    def cases(self, program: Path, selection: Selection) -> list[tuple[str, str]]:
        """Each back end with each chosen set."""
        first = self.backends[0]
        names = subprocess.check_output([*self.launcher(first), program, first], text=True).split()
        return [(backend, name) for name in selection.among(names) for backend in self.backends]

    def run(self, selection: Selection, sources: Sequence[str], *link: str) -> bool:
        """Build a program, and run it on each back end and set."""
        program = self.program(selection.families, sources, *link)

        def check(backend: str, scheme: str) -> str:
            return complaint([*self.launcher(backend), program, backend, scheme])

        return report(f"{program.name}, {self.arch}", check, self.cases(program, selection))


def complaint(command: Sequence[str | Path], **options: object) -> str:
    """Nothing if the command succeeds, or else what it printed."""
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace", **options
    )
    return f"{done.stdout}exit status {done.returncode}" if done.returncode else ""


def report(title: str, check: Callable[..., str], cases: Sequence[tuple[str, ...]]) -> bool:
    """Run the check on each case in parallel, print its complaints, and tell if there were none."""
    failures = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for case, text in zip(cases, pool.map(lambda case: check(*case), cases), strict=True):
            if text:
                failures += 1
                print(f"FAILED {title}: {' '.join(case)}\n{text}\n", flush=True)
    print(f"{title}: {len(cases) - failures} of {len(cases)} pass", flush=True)
    return bool(cases) and not failures
