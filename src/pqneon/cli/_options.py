"""The options that several commands share, and the keys and passwords that they name."""

import argparse
import codecs
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pqneon
from pqneon._keyfiles import SIZE_LIMIT, PasswordRequired
from pqneon.cli import _files

_PASSWORD_LIMIT = 1024
_ROLES: dict[type, str] = {
    pqneon.SignatureScheme: "signatures",
    pqneon.KEMScheme: "key encapsulation",
    pqneon.EncryptionScheme: "encryption",
}


def add_key(parser: argparse.ArgumentParser, kind: str) -> None:
    parser.add_argument("-k", "--key", required=True, metavar="FILE", help=f"the {kind} key")
    if kind == "private":
        add_password_file(parser)


def add_password_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--password-file", metavar="FILE", help="its first line is the password")


def add_output(parser: argparse.ArgumentParser, meaning: str, **options: Any) -> None:
    parser.add_argument("-o", "--out", metavar="FILE", help=meaning, **options)
    parser.add_argument("--force", action="store_true", help="replace files that exist")


def add_message(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the message, or - for standard input")
    parser.add_argument(
        "--context", type=os.fsencode, default=b"", metavar="TEXT", help="at most 255 bytes"
    )


def role(scheme: pqneon.Scheme[Any, Any]) -> str:
    return _ROLES[type(scheme)]


def read_password(path: str) -> bytes:
    lines = _files.read(path, 2 * _PASSWORD_LIMIT).removeprefix(codecs.BOM_UTF8).splitlines()
    if not lines or not 0 < len(lines[0]) <= _PASSWORD_LIMIT or b"\0" in lines[0]:
        raise ValueError(f"{path}: the first line must be 1 to {_PASSWORD_LIMIT} bytes of UTF-8")
    return lines[0]


def ask_password(prompt: str) -> str:
    import getpass
    import warnings

    with warnings.catch_warnings():
        # Without a terminal getpass would warn and read standard input, which may be the message.
        warnings.simplefilter("error", getpass.GetPassWarning)
        try:
            return getpass.getpass(prompt)
        except (getpass.GetPassWarning, EOFError):
            raise ValueError("a password is needed: use a terminal or --password-file") from None


@contextmanager
def _reading(path: str) -> Iterator[bytes]:
    try:
        yield _files.read(path, SIZE_LIMIT)
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def _check_role(key: Any, kind: type | None) -> Any:
    if kind and not isinstance(key.scheme, kind):
        raise ValueError(f"{key.scheme.name} is for {role(key.scheme)}, not for {_ROLES[kind]}")
    return key


def public_key(arguments: argparse.Namespace, kind: type) -> Any:
    with _reading(arguments.key) as data:
        return _check_role(pqneon.load_public_key(data, research=arguments.research), kind)


def private_key(arguments: argparse.Namespace, kind: type | None = None) -> Any:
    password = read_password(arguments.password_file) if arguments.password_file else None
    with _reading(arguments.key) as data:
        try:
            key = pqneon.load_private_key(data, password, research=arguments.research)
        except PasswordRequired:
            typed = ask_password("Password of the key: ")
            key = pqneon.load_private_key(data, typed, research=arguments.research)
        return _check_role(key, kind)
