"""Which C files are compiled, for which back end, and with which flags.

setup.py builds the extension from this, and the tools build their programs from it.
"""

import os
import shlex
import subprocess
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

CSRC = Path(__file__).resolve().parent

# A source file, with the back end and the flags of one of its builds.
Unit = tuple[Path, str, list[str]]

# -O3 is explicit because setting CFLAGS drops Python's defaults.
FLAGS = ["-std=gnu11", "-O3", "-fwrapv", "-ffp-contract=off", "-fvisibility=hidden", "-fPIC"]
WARNINGS = ["-Wall", "-Wextra", "-Wshadow", "-Wvla", "-Wmissing-prototypes"]

BACKENDS = {
    "x86_64": {
        "portable": [],
        "avx2": ["-mavx2", "-mfma", "-mbmi", "-mbmi2", "-mpopcnt", "-mpclmul"],
    },
    "aarch64": {
        "portable": [],
        "neon": [],
        "neon_sha3": ["-march=armv8.2-a+crypto+sha3"],
    },
}
# A file whose name ends like this is for the back ends listed; any other is for them all.
SUFFIXES = {
    "_portable": {"portable"},
    "_avx2": {"avx2"},
    "_neon": {"neon", "neon_sha3"},
    "_sha3": {"neon_sha3"},
}


def headers() -> list[Path]:
    """The interface that cffi sees."""
    return [CSRC / "pqneon.h", *sorted(CSRC.glob("**/exports.h"))]


def architecture(compiler: Sequence[str]) -> str:
    target = subprocess.check_output([*compiler, "-dumpmachine"], text=True)
    name = target.partition("-")[0].replace("arm64", "aarch64")
    if name not in BACKENDS:
        raise RuntimeError(f"pqneon builds for AArch64 and x86-64, not for {target.strip()}")
    return name


def units(arch: str) -> Iterator[Unit]:
    """The library, which needs no Python."""
    families = " ".join(f"X({path.parent.name})" for path in sorted(CSRC.glob("schemes/*/sets.c")))
    for source in sorted(CSRC.glob("*/**/*.[cS]")):
        if source.parent.name == "python":
            continue
        if source.parent.name in ("core", "api"):
            yield source, "common", []
            continue
        only = [names for suffix, names in SUFFIXES.items() if source.stem.endswith(suffix)]
        for backend, flags in BACKENDS[arch].items():
            if all(backend in names for names in only):
                listing = [f"-DFAMILIES(X)={families}"] if source.name == "registry.c" else []
                yield source, backend, [f"-DBACKEND_{backend.upper()}", *flags, *listing]


def binding_units(python_headers: Iterable[str]) -> list[Unit]:
    flags = [f"-isystem{folder}" for folder in python_headers]
    return [(source, "common", flags) for source in sorted(CSRC.glob("python/*.c"))]


def is_current(target: Path, command: str) -> bool:
    """Whether the same command made the object, from files that have not changed since."""
    try:
        inputs = shlex.split(target.with_suffix(".d").read_text().replace("\\\n", " "))[1:]
        newest = max(os.stat(name).st_mtime for name in inputs)
        return target.with_suffix(".cmd").read_text() == command and newest < target.stat().st_mtime
    except FileNotFoundError:
        return False


def compile_objects(
    compiler: Sequence[str], folder: Path, extra: Sequence[str] = (), more: Iterable[Unit] = ()
) -> list[str]:
    """Bring the objects under `folder` up to date, in parallel. `extra` flags come last.

    There are no threads: under QEMU, a child that is forked beside a busy thread can deadlock.
    """
    objects: list[str] = []
    running: dict[Path, subprocess.Popen[bytes]] = {}

    def wait_until_at_most(count: int) -> None:
        while len(running) > count:
            time.sleep(0.002)
            for target, process in list(running.items()):
                if process.poll():
                    raise subprocess.CalledProcessError(process.returncode, process.args)
                if process.returncode == 0:
                    target.with_suffix(".cmd").write_text(shlex.join(running.pop(target).args))

    for source, backend, flags in [*units(architecture(compiler)), *more]:
        target = (folder / backend / source.relative_to(CSRC)).with_suffix(".o")
        command = [*compiler, *FLAGS, *WARNINGS, *flags, *extra, f"-I{CSRC}", "-MMD"]
        command += ["-c", str(source), "-o", str(target)]
        if not is_current(target, shlex.join(command)):
            wait_until_at_most((os.cpu_count() or 1) - 1)
            target.parent.mkdir(parents=True, exist_ok=True)
            running[target] = subprocess.Popen(command)
        objects.append(str(target))
    wait_until_at_most(0)
    return objects
