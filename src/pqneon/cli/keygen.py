"""`pqneon keygen`."""

import argparse

import pqneon
from pqneon.cli import _files, _options
from pqneon.cli._files import Output


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("scheme", nargs="?", default="ML-DSA-65", metavar="SCHEME", help="default: %(default)s")
    _options.add_output(parser, "where the private key goes", required=True)
    add("--public", metavar="FILE", help="also write the public key")
    add("--der", action="store_true", help="write DER instead of PEM")
    add("--encrypt", action="store_true", help="ask for a password, and encrypt the private key")
    _options.add_password_file(parser)


def new_password(arguments: argparse.Namespace) -> bytes | str | None:
    if arguments.password_file is not None:
        return _options.read_password(arguments.password_file)
    if not arguments.encrypt:
        return None
    password = _options.ask_password("New password: ")
    if _options.ask_password("Again: ") != password:
        raise ValueError("the two passwords differ")
    return password


def run(arguments: argparse.Namespace) -> None:
    scheme = pqneon.scheme(arguments.scheme, research=arguments.research)
    outputs = [Output(arguments.out, secret=True, binary=arguments.der)]
    if arguments.public is not None:
        outputs.append(Output(arguments.public, binary=arguments.der))
    _files.check([arguments.password_file], outputs, arguments.force)

    password, key = new_password(arguments), scheme.generate()
    contents = [key.to_der(password) if arguments.der else key.to_pem(password)]
    if arguments.public is not None:
        contents.append(key.public_key().to_der() if arguments.der else key.public_key().to_pem())
    _files.write(outputs, contents, arguments.force)
