"""The `pqneon` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

import pqneon

# Each is a module here with `configure(parser)` and `run(arguments) -> int`. Only the one that was
# asked for is imported.
COMMANDS = {
    "bench": "time each operation on each back end, beside other installed libraries",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status: 2 for bad input, 130 if interrupted."""
    words = sys.argv[1:] if argv is None else list(argv)
    parser = argparse.ArgumentParser(prog="pqneon", description="Fast post-quantum cryptography.")
    parser.add_argument("--version", action="version", version=f"pqneon {pqneon.__version__}")
    commands = parser.add_subparsers(title="commands", dest="command", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        if words[:1] == [name]:
            module = import_module(f"{__name__}.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    arguments = parser.parse_args(words)
    try:
        return int(arguments.run(arguments))
    except (ValueError, OSError) as error:
        cause = str(error).replace("research=True", "--research")
        print(f"pqneon {arguments.command}: {cause}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
