"""The cost model behind armcost and arm-report.

QEMU records the executed blocks; llvm-mca replays them on a model of each core.
Instruction counts are exact. Cycles are estimates: docs/benchmarking.md gives their error.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from array import array
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import IO, NoReturn

OBJDUMP, MCA = "llvm-objdump-19", "llvm-mca-19"  # other versions have other models
# Core: (QEMU CPUs with its features, best first; instructions it decodes per cycle).
CORES = {
    "cortex-a72": (("cortex-a72",), 3),
    "neoverse-n1": (("neoverse-n1",), 4),
    "neoverse-v1": (("neoverse-v1", "max,sve256=on"), 5),
    "neoverse-v2": (("neoverse-n2", "max,sve128=on"), 6),
}
# System, atomic and branch-protection instructions, which some of LLVM's models reject.
UNMODELLED = "svc|mrs|msr|dc|cas|swp|ld(add|apr|clr|eor|set)|bti|x?pac|aut|reta|<unknown>"
WINDOW = 2000  # consecutive instructions in each sample of a long trace
BUDGET = 50_000  # least instructions to simulate
Block = int  # address << 16 | number of instructions


@dataclass
class Cost:
    instructions: float
    cycles: float | None


def fail(message: str) -> NoReturn:
    sys.exit(f"{Path(sys.argv[0]).name}: {message}")


def run(*command: str, stdin: str = "") -> str:
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, check=False)
    if done.returncode:
        fail(f"{command[0]} failed:\n{done.stderr[:500]}")
    return done.stdout


def size(block: Block) -> int:
    return block & 0xFFFF


class Program:
    """The symbols of an executable, and its instructions as llvm-mca wants them."""

    def __init__(self, path: str) -> None:
        qemu_abilities()  # names a missing tool
        with open(path, "rb") as file:
            header = file.read(20)
        if header[:4] != b"\x7fELF" or header[16:] != b"\x02\x00\xb7\x00":
            fail(f"{path} is not an AArch64 executable linked with -static")
        dump = run(OBJDUMP, "-ptd", "--no-show-raw-insn", path)
        if re.search(r"^ *INTERP ", dump, re.M):
            fail(f"{path} is not linked with -static")
        # Functions and global labels, but not the local labels of assembly files.
        symbol = r"^([0-9a-f]{16}) (?:.{6}F|g {6}) \.text\S*\t\w+ (?:\.hidden )?(\S+)$"
        self.symbols = sorted((int(a, 16), name) for a, name in re.findall(symbol, dump, re.M))
        self.code = {int(a, 16): text for a, text in re.findall(r"^ +(\w+): +\t(.*)", dump, re.M)}

    def address(self, name: str) -> int:
        return next(address for address, symbol in self.symbols if symbol == name)

    def function(self, block: Block) -> str:
        index = bisect_right(self.symbols, block >> 16, key=lambda symbol: symbol[0])
        return self.symbols[index - 1][1] if index and block >> 16 in self.code else "[unknown]"

    def instructions(self, block: Block) -> list[str]:
        return [self.code.get((block >> 16) + 4 * i, "nop") for i in range(size(block))]

    def assembly(self, block: Block) -> str:
        text = "\n".join(self.instructions(block)) + "\n"
        text = re.sub(r"0x\w+ <.*>", "target", text)
        text = re.sub(r"^bl(r?)\t", r"b\1\t", text, flags=re.M)  # else each call costs 100 cycles
        return re.sub(rf"^({UNMODELLED}).*", "nop", text, flags=re.M)


@cache
def qemu_abilities() -> str:
    for tool in ("qemu-aarch64", OBJDUMP, MCA):
        if not shutil.which(tool):
            fail(f"{tool} not found: install qemu-user and llvm-19")
    return subprocess.getoutput("qemu-aarch64 -version; qemu-aarch64 -h; qemu-aarch64 -cpu help")


def emulator(core: str) -> list[str]:
    """The command that runs a program with the features of this core."""
    cpus, known = CORES[core][0], qemu_abilities().split()
    cpu = next((cpu for cpu in cpus if cpu.split(",")[0] in known), cpus[-1])
    return ["qemu-aarch64", "-cpu", cpu, "-seed", "0"]


def record(
    command: list[str],
    core: str,
    *,
    use_plugin: bool = True,
    between: tuple[int, int] = (0, 0),
    output: IO[str] = sys.stderr,
) -> "array[Block]":
    """Run the command and return the blocks it executed, in order.

    Blocks that do not lie `between` a visit to one address and a visit to the other may be dropped.
    """
    qemu = emulator(core)
    use_plugin &= bool(re.search(r"version [678]\..*\n-plugin ", qemu_abilities(), re.S))
    trace = array("Q")
    with tempfile.TemporaryDirectory() as tmp:
        read, write = os.pipe()
        if use_plugin:
            source = Path(__file__).resolve().with_name("armcost-plugin.c")
            run("cc", "-O2", "-shared", "-fPIC", str(source), "-o", f"{tmp}/plugin.so")
            start, stop = between
            qemu += ["-plugin", f"{tmp}/plugin.so,out={write},start={start},stop={stop}"]
        else:
            qemu += ["-d", "in_asm,exec,nochain", "-D", f"/dev/fd/{write}"]
        child = subprocess.Popen(qemu + command, stdout=output, pass_fds=[write])
        os.close(write)
        with child, open(read, "rb") as pipe:
            if use_plugin:
                while chunk := pipe.read(1 << 20):
                    trace.frombytes(chunk[: len(chunk) & ~7])
            else:
                # A block is listed once, before the first "Trace" line that runs it.
                blocks: dict[bytes, Block] = {}
                listed = 0
                for line in pipe:
                    if line.startswith(b"0x"):
                        listed += 1
                    elif line.startswith(b"Trace 0:"):
                        if listed:
                            blocks[line], listed = int(line.split(b"/")[1], 16) << 16 | listed, 0
                        trace.append(blocks[line])
                    elif line.startswith(b"Trace"):
                        child.kill()
                        fail("threads are not supported")
    if child.returncode:
        fail(f"{command[0]} ended with status {child.returncode} on {core}")
    return trace


def isolate(program: Program, trace: Sequence[Block], name: str) -> tuple[Sequence[Block], int]:
    """Keep what runs between each entry to a function and its return; count the calls."""
    entries = {address for address, symbol in program.symbols if symbol == name}
    nesting = {"bl": 1, "blr": 1, "ret": -1, "retaa": -1, "retab": -1}
    step = {b: nesting.get(program.instructions(b)[-1].split()[0], 0) for b in set(trace)}
    kept, calls, depth = array("Q"), 0, 0
    for block in trace:
        if not depth and block >> 16 in entries:
            calls, depth = calls + 1, 1
        if depth:
            kept.append(block)
            depth += step[block]
    if not calls:
        similar = sorted({symbol for _, symbol in program.symbols if name in symbol} - {name})
        fail(f"{name} was never called (inlined?); similar names: {', '.join(similar[:5]) or '-'}")
    return kept, calls


def sample(trace: Sequence[Block], rate: float) -> list[Block]:
    """Windows of the trace that hold at least this share of the runs of every block."""
    kept: list[Block] = []
    owed: defaultdict[Block, float] = defaultdict(float)
    remaining = 0
    for block in trace:
        owed[block] += rate
        if remaining <= 0 and owed[block] > 0:
            remaining = WINDOW
        if remaining > 0:
            kept.append(block)
            owed[block] -= 1
            remaining -= size(block)
    return kept


def simulate(program: Program, blocks: Sequence[Block], core: str) -> Counter[Block]:
    """Charge each block the cycles by which it advances the retirement of instructions."""
    assembly = {block: program.assembly(block) for block in set(blocks)}
    model = f"-mtriple=aarch64 -mcpu={core} -mattr=+aes,+sha2,+sha3 -dispatch={CORES[core][1]}"
    view = "-iterations=1 -json -all-views=0 -timeline -timeline-max-cycles=0"
    output = run(MCA, *model.split(), *view.split(), stdin="".join(assembly[b] for b in blocks))
    retired = [int(cycle) for cycle in re.findall(r'"CycleRetired": (\d+)', output)]
    if len(retired) != sum(map(size, blocks)):
        fail("llvm-mca did not simulate every instruction")
    cycles: Counter[Block] = Counter()
    done = before = 0
    for block in blocks:
        done += size(block)
        cycles[block] += retired[done - 1] - before
        before = retired[done - 1]
    return cycles


def measure(
    program: Program, trace: Sequence[Block], calls: int, core: str, budget: int = BUDGET
) -> dict[str, Cost]:
    """Each function's own cost per call of the measured code, largest first."""
    runs = Counter(trace)
    total = sum(size(block) * count for block, count in runs.items())
    sampled = sample(trace, budget / total) if budget else []
    seen = Counter(sampled)
    cycles = simulate(program, sampled, core) if sampled else Counter()
    totals: dict[str, tuple[int, float]] = {}
    for block, count in runs.items():
        each = cycles[block] / seen[block] if sampled else 0
        name = program.function(block)
        instructions, spent = totals.get(name, (0, 0.0))
        totals[name] = instructions + count * size(block), spent + count * each
    ranked = sorted(totals.items(), key=lambda item: item[1][::-1], reverse=True)
    return {name: Cost(i / calls, c / calls if sampled else None) for name, (i, c) in ranked}


def total_of(functions: dict[str, Cost]) -> Cost:
    costs = functions.values()
    cycles = sum(cost.cycles or 0 for cost in costs)
    return Cost(sum(cost.instructions for cost in costs), cycles or None)
