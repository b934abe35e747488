"""`pqneon verify`."""

import argparse

import pqneon
from pqneon.cli import _files, _options


def configure(parser: argparse.ArgumentParser) -> None:
    _options.add_message(parser)
    _options.add_key(parser, "public")
    parser.add_argument("-s", "--signature", metavar="FILE", help="default: FILE.sig")


def run(arguments: argparse.Namespace) -> None:
    if arguments.signature is None and arguments.file == _files.STANDARD:
        raise ValueError("a message from standard input needs --signature")
    path = f"{arguments.file}.sig" if arguments.signature is None else arguments.signature
    _files.check([arguments.file, arguments.key, path], [])
    key = _options.public_key(arguments, pqneon.SignatureScheme)
    size = key.scheme.signature_size
    with _files.open_with_progress(arguments.file) as file:
        signature = _files.read(path, size)
        if len(signature) > size:
            raise pqneon.InvalidSignature(f"{path} is over the {size} bytes of {key.scheme.name}")
        key.verify_stream(signature, file, arguments.context)
    print(f"Good {key.scheme.name} signature", flush=True)
