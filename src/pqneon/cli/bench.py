"""`pqneon bench`."""

import argparse

import pqneon
from pqneon import bench
from pqneon.bench import kernels, papers


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="schemes (default: each family's middle set)")
    choose = parser.add_mutually_exclusive_group().add_argument
    choose("--all", action="store_true", help="time every parameter set")
    choose("--kernels", action="store_true", help="time the array kernels, all or those named")
    choose("--papers", action="store_true", help="time the papers' methods, all or those named")
    add("-b", "--backend", action="append", help="repeatable (default: all that this CPU runs)")
    add("-o", "--operation", action="append", help="such as sign, kept or 'kept sign'; repeatable")
    add("--no-peers", action="store_true", help="leave out other libraries")
    add("--seconds", type=float, default=bench.SECONDS, help="per figure (default: %(default)s)")
    add("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> None:
    if arguments.all and arguments.names:
        raise ValueError("name some schemes or pass --all, not both")
    if arguments.operation and (arguments.kernels or arguments.papers):
        raise ValueError("--operation is for schemes; kernels and papers are chosen by name")
    results = _papers(arguments) if arguments.papers else _from_python(arguments)
    print(results.to_json() if arguments.json else results)


def _from_python(arguments: argparse.Namespace) -> bench.Results:
    options = {
        "backends": arguments.backend,
        "peers": not arguments.no_peers,
        "seconds": arguments.seconds,
    }
    if arguments.kernels:
        return kernels.run(*arguments.names, **options)
    return bench.run(
        pqneon.schemes(research=arguments.research) if arguments.all else arguments.names or None,
        operations=arguments.operation,
        research=arguments.research,
        **options,
    )


def _papers(arguments: argparse.Namespace) -> papers.Comparison:
    backend, *others = arguments.backend or [pqneon.backend()]
    if others:
        raise ValueError("--papers takes one back end")
    with pqneon.use_backend(backend):
        return papers.run(*arguments.names, seconds=arguments.seconds)
