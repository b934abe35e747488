"""`pqneon pubkey`."""

import argparse

from pqneon.cli import _files, _options


def configure(parser: argparse.ArgumentParser) -> None:
    _options.add_key(parser, "private")
    _options.add_output(parser, "default: standard output", default=_files.STANDARD)
    parser.add_argument("--der", action="store_true", help="write DER instead of PEM")


def run(arguments: argparse.Namespace) -> None:
    outputs = [_files.Output(arguments.out, binary=arguments.der)]
    _files.check([arguments.key, arguments.password_file], outputs, arguments.force)
    key = _options.private_key(arguments).public_key()
    _files.write(outputs, [key.to_der() if arguments.der else key.to_pem()], arguments.force)
