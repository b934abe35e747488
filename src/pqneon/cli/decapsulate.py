"""`pqneon decapsulate`."""

import argparse

import pqneon
from pqneon.cli import _files, _options


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the ciphertext, or - for standard input")
    _options.add_key(parser, "private")
    _options.add_output(parser, "where the secret goes", required=True)


def run(arguments: argparse.Namespace) -> None:
    outputs = [_files.Output(arguments.out, secret=True)]
    _files.check([arguments.file, arguments.key, arguments.password_file], outputs, arguments.force)
    key = _options.private_key(arguments, pqneon.KEMScheme)
    size = key.scheme.ciphertext_size
    ciphertext = _files.read(arguments.file, size)
    if len(ciphertext) > size:
        raise ValueError(f"{arguments.file} is over the {size} bytes of {key.scheme.name}")
    _files.write(outputs, [key.decapsulate(ciphertext)], arguments.force)
