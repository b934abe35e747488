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
        for scheme in family:
            output = vars(scheme).get("signature_size") or vars(scheme)["ciphertext_size"]
            sizes = (
                f"{size:,}" for size in (scheme.public_key_size, scheme.private_key_size, output)
            )
            lines.append(row(scheme.name, _options.role(scheme), *sizes))
        lines.append(f"  {standing}\n")
    print(*lines, f"Sizes are in bytes. Back end: {pqneon.backend()}.", sep="\n", flush=True)
