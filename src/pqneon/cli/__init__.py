"""The `pqneon` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import pqneon

# Each is a module here with `configure(parser)` and `run(arguments)`. Only the one that was asked
# for is imported.
COMMANDS = {
    "list": "list the schemes, with their sizes and standing",
    "keygen": "make a private key",
    "pubkey": "write the public key of a private key",
    "sign": "sign a file",
    "verify": "check a file's signature",
    "encapsulate": "make a shared secret and its ciphertext, for a public key",
    "decapsulate": "recover the shared secret from a ciphertext",
    "bench": "time each operation on each back end, beside other installed libraries",
}
BAD_SIGNATURE, BAD_INPUT, INTERRUPTED = 1, 2, 130


def complain(program: str, cause: str) -> None:
    """One line, whatever the file names in it hold."""
    line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in cause)
    print(f"{program}: {line}", file=sys.stderr)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(self.prog, f"{message} (see {self.prog} --help)")
        self.exit(BAD_INPUT)


def parse(words: Sequence[str]) -> argparse.Namespace:
    parser = Parser(prog="pqneon", description="Fast post-quantum cryptography.")
    parser.add_argument("--version", action="version", version=f"pqneon {pqneon.__version__}")
    commands = parser.add_subparsers(title="commands", dest="command", required=True)
    for name, summary in COMMANDS.items():
        # Without abbreviations, "--password SECRET" cannot pass for "--password-file SECRET".
        command = commands.add_parser(
            name, help=summary, description=f"{summary.capitalize()}.", allow_abbrev=False
        )
        if name in words[:1]:
            module = import_module(f"{__name__}.{name}")
            module.configure(command)
            command.add_argument("--research", action="store_true", help="allow research schemes")
            command.set_defaults(run=module.run)
    arguments, unknown = parser.parse_known_args(words)
    if unknown:  # a stray value may be a password, so only options are repeated
        shown = (word.partition("=")[0] if word.startswith("--") else "..." for word in unknown)
        parser.error(f"unrecognized arguments: {' '.join(shown)}")
    return arguments


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    arguments = parse(sys.argv[1:] if argv is None else argv)
    program = f"pqneon {arguments.command}"
    try:
        arguments.run(arguments)
    except pqneon.InvalidSignature as error:
        complain(program, f"bad signature: {error}")
        return BAD_SIGNATURE
    except OSError as error:
        cause = error.strerror or str(error)
        name = str(error.filename or "")
        if "-----BEGIN" in name:
            name, cause = "", "give the name of a key file, not its content"
        complain(program, f"{name}: {cause}" if name else cause)
        return BAD_INPUT
    except (ValueError, MemoryError) as error:
        cause = str(error).replace("research=True", "--research")
        complain(program, cause.replace("pqneon.schemes()", "pqneon list") or "out of memory")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
