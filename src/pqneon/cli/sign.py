"""`pqneon sign`."""

import argparse

import pqneon
from pqneon.cli import _files, _options


def configure(parser: argparse.ArgumentParser) -> None:
    _options.add_message(parser)
    _options.add_key(parser, "private")
    _options.add_output(parser, "default: FILE.sig, or standard output if FILE is -")
    parser.add_argument("--deterministic", action="store_true", help="use no fresh randomness")


def run(arguments: argparse.Namespace) -> None:
    beside = _files.STANDARD if arguments.file == _files.STANDARD else f"{arguments.file}.sig"
    outputs = [_files.Output(beside if arguments.out is None else arguments.out)]
    _files.check([arguments.file, arguments.key, arguments.password_file], outputs, arguments.force)
    key = _options.private_key(arguments, pqneon.SignatureScheme)
    with _files.open_with_progress(arguments.file) as file:
        signature = key.sign_stream(file, arguments.context, deterministic=arguments.deterministic)
    _files.write(outputs, [signature], arguments.force)
