"""`pqneon encapsulate`."""

import argparse

import pqneon
from pqneon.cli import _files, _options


def configure(parser: argparse.ArgumentParser) -> None:
    _options.add_key(parser, "public")
    _options.add_output(parser, "where the ciphertext goes", required=True)
    parser.add_argument("--secret", required=True, metavar="FILE", help="where the secret goes")


def run(arguments: argparse.Namespace) -> None:
    outputs = [_files.Output(arguments.secret, secret=True), _files.Output(arguments.out)]
    _files.check([arguments.key], outputs, arguments.force)
    key = _options.public_key(arguments, pqneon.KEMScheme)
    _files.write(outputs, key.encapsulate(), arguments.force)
