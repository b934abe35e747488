"""The plots and tables that the papers' notebooks share."""

import re

import matplotlib.pyplot as plt
import numpy as np

from pqneon.bench import Table, model, papers

BLUE, ORANGE, GREEN, GREY = "#0072b2", "#d55e00", "#009e73", "#a0a0a0"
BASELINES = "scalar C", "plain C"

plt.rcParams.update(
    {
        "figure.dpi": 90,
        "figure.constrained_layout.use": True,
        "font.size": 9,
        "axes.titlesize": 10,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.prop_cycle": plt.cycler(color=[BLUE, ORANGE, GREEN, "#cc79a7", "#e69f00", "#333333"]),
        "legend.frameon": False,
    }
)


def check_against_model(paper: str) -> Table:
    """Runs each method that this machine has on random operands, and fails if one is wrong."""
    rng, checked = np.random.default_rng(0), {}
    for routine in papers.routines(paper):
        operands = [rng.integers(routine.low, routine.high, shape) for shape in routine.shapes]
        expected = routine.model(*operands)
        for method in routine.methods:
            gap = routine.apply(method, *operands) - expected
            assert not (gap % routine.modulus if routine.low < 0 else gap).any(), (routine, method)
        checked.setdefault(", ".join(routine.methods), []).append(routine.name)
    rows = ((", ".join(names), methods) for methods, names in checked.items())
    return Table(["Routines", "Methods that agree with the model here"], rows, labels=2)


def plot_profile(scheme: str, operations: list[str], marked: str, core: str = "neoverse-v2"):
    """Each function's own share of the modelled cycles. Names that match `marked` stand out."""
    fig, axes = plt.subplots(1, len(operations), figsize=(10, 3), sharex=True)
    for ax, operation in zip(axes, operations, strict=True):
        cost = model.cost(scheme, operation, core)
        largest = list(cost.functions.items())[:8]
        names = [re.sub(r"^pqn_neon_(sha3_)?|\..*", "", name) for name, _ in largest]
        shares = [100 * cycles / cost.cycles for _, cycles in largest]
        colours = [ORANGE if re.search(marked, name) else BLUE for name in names]
        places = np.arange(len(names) + 1)
        bars = ax.barh(places, [*shares, 100 - sum(shares)], color=[*colours, GREY])
        ax.bar_label(bars, fmt="%.0f", padding=2)
        ax.set_yticks(places, [*names, "all others"])
        ax.set(title=f"{operation}\n{cost.cycles:,} cycles", xlabel="% of the cycles")
        ax.margins(x=0.15)
        ax.invert_yaxis()
    fig.suptitle(f"{scheme} in pqneon, on {core} (modelled)")
    plt.show()


def costs(results: papers.Comparison, routine: str) -> dict[str, dict[str, float]]:
    """For each machine, the cost of each method."""
    found = {}
    for entry in results:
        if entry.routine == routine:
            found.setdefault(entry.column, {})[entry.method] = entry.cost
    return found


def on_arm(results: papers.Comparison, routine: str) -> dict[str, dict[str, float]]:
    return {name: c for name, c in costs(results, routine).items() if name.startswith("neo")}


def plot_ideas(results: papers.Comparison, routines: list[str]):
    """The speed of each method on Arm, as a multiple of plain C's."""
    fig, axes = plt.subplots(1, len(routines), figsize=(10, 3.2))
    for ax, routine in zip(axes, routines, strict=True):
        machines = on_arm(results, routine)
        height = 0.8 / len(machines)
        for i, (machine, cost) in enumerate(machines.items()):
            places = np.arange(len(cost)) + (i + 0.5) * height - 0.4
            speeds = [cost["plain C"] / each for each in cost.values()]
            ax.bar_label(ax.barh(places, speeds, height, label=machine), fmt="%.2f", padding=2)
        ax.set_yticks(range(len(cost)), cost)
        ax.set(title=routine, xlabel="speed, plain C = 1")
        ax.margins(x=0.2)
        ax.invert_yaxis()
    fig.legend(*ax.get_legend_handles_labels(), loc="outside lower center", ncols=2)
    plt.show()


def beside_the_paper(
    results: papers.Comparison, source: str, published: dict[str, tuple[float, float] | None]
) -> Table:
    """`published` has, for each routine, the paper's cost of its reference C and of its method."""

    def number(cost):
        return f"{cost:,.{2 if cost < 10 else 0}f}" if cost else ""

    def row(machine, scalar, plain, method, ours):
        pairs = (scalar, method), (plain, method), (plain, ours)
        gains = (f"{slow / fast:.2f}x" if slow and fast else "" for slow, fast in pairs)
        return ["", machine, *map(number, (scalar, plain, method, ours)), *gains]

    rows = []
    for routine, theirs in published.items():
        first = len(rows)
        if theirs:
            rows.append(row(source, None, *theirs, None))
        for machine, cost in costs(results, routine).items():
            ideas = [name for name in cost if name not in (*BASELINES, "pqneon")]
            whole_method = cost[ideas[-1]] if ideas else None
            unit = "cycles" if machine.endswith("modelled") else "ns"
            figures = cost.get("scalar C"), cost["plain C"], whole_method, cost["pqneon"]
            rows.append(row(f"{machine} ({unit})", *figures))
        rows[first][0] = routine
    head = ["", "", *BASELINES, "paper's method", "pqneon"]
    head += ["method over scalar C", "method over plain C", "pqneon over plain C"]
    filled = [i for i in range(len(head)) if any(cells[i] for cells in rows)]
    return Table([head[i] for i in filled], ([r[i] for i in filled] for r in rows), labels=2)
