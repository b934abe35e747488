"""`pqneon bench`."""

import argparse

import pqneon
from pqneon import bench


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("schemes", nargs="*", metavar="SCHEME", help="default: the middle set of each family")
    add("--all", action="store_true", help="time every parameter set")
    add("-b", "--backend", action="append", help="repeatable (default: all that this CPU runs)")
    add("-o", "--operation", action="append", help="such as sign, kept or 'kept sign'; repeatable")
    add("--no-peers", action="store_true", help="leave out other libraries")
    add("--seconds", type=float, default=bench.SECONDS, help="per figure (default: %(default)s)")
    add("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> None:
    if arguments.all and arguments.schemes:
        raise ValueError("name some schemes or pass --all, not both")
    results = bench.run(
        pqneon.schemes(research=arguments.research) if arguments.all else arguments.schemes or None,
        backends=arguments.backend,
        operations=arguments.operation,
        peers=not arguments.no_peers,
        research=arguments.research,
        seconds=arguments.seconds,
    )
    print(results.to_json() if arguments.json else results)
