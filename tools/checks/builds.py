"""The builds that the checks use. Compiling is most of their cost, so they share what they can."""

from collections.abc import Sequence

from checks.programs import BACKENDS, HERE, Build

# With the coverage counters that libFuzzer needs; they are harmless elsewhere.
SANITIZED = Build(
    "sanitized",
    "clang",
    "x86_64",
    [
        "-O1",
        "-Wno-pass-failed",
        "-fsanitize=address,undefined",
        "-fno-sanitize-recover=all",
        "-fsanitize-coverage=inline-8bit-counters,pc-table",
    ],
    BACKENDS["x86_64"],
)
EXACT_HEAP = "-Wl,--wrap=heap_alloc"
WATCHED_HEAP = "-Wl,--wrap=malloc,--wrap=free"

# ThreadSanitizer is blind to 32-byte accesses, and every back end shares the same things.
THREAD_SANITIZED = Build(
    "threads", "clang", "x86_64", ["-O1", "-Wno-pass-failed", "-fsanitize=thread"], ["portable"]
)


def declassifying(cc: str, opt: str, arch: str, backends: Sequence[str] = ()) -> Build:
    """The shipped flags, but declassify() tells valgrind on x86-64, and tape.c on AArch64."""
    flags = [f"-{opt}", "-DPQN_CHECK_CONSTANT_TIME"]
    flags += [f"-I{HERE / 'tape'}"] * (arch == "aarch64")
    return Build(opt, cc, arch, flags, backends or BACKENDS[arch])
