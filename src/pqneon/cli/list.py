"""`pqneon list`."""

import argparse
from itertools import groupby

import pqneon
from pqneon.cli import _options


def configure(parser: argparse.ArgumentParser) -> None:
    pass


def run(arguments: argparse.Namespace) -> None:
    row = "{:<20}{:<19}{:>11}{:>13}{:>25}".format
    lines = [row("Scheme", "For", "Public key", "Private key", "Signature or ciphertext")]
    schemes = pqneon.schemes(research=arguments.research)
    for standing, family in groupby(schemes, lambda scheme: scheme.standing):
        lines += (row(it.name, _options.role(it), *it._main_sizes()) for it in family)
        lines.append(f"  {standing}\n")
    print(*lines, f"Sizes are in bytes. Back end: {pqneon.backend()}.", sep="\n", flush=True)
