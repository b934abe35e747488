"""Reading and writing the files that a command names. "-" is standard input or output."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import BinaryIO, NamedTuple, cast

STANDARD = "-"
_INPUT_NAMES = {STANDARD, "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"}
_OUTPUT_NAMES = {STANDARD, "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"}
_DESCRIPTORS = ("/dev/std", "/dev/fd/", "/proc/self/fd/")
_LONG_FILE = 64 << 20  # anything shorter is hashed before a progress bar could be read


class Output(NamedTuple):
    path: str
    secret: bool = False
    binary: bool = True


def open_input(path: str) -> BinaryIO:
    return open(0, "rb", closefd=False) if path in _INPUT_NAMES else open(path, "rb")


def read(path: str, limit: int) -> bytes:
    """The file, or enough of it to show that it is over the limit."""
    with open_input(path) as file:
        return file.read(limit + 1)


@contextmanager
def open_with_progress(path: str) -> Iterator[BinaryIO]:
    with open_input(path) as file:
        size = os.fstat(file.fileno()).st_size  # zero for a pipe
        if not os.isatty(2) or (file.seekable() and size < _LONG_FILE):
            yield file
            return
        from tqdm import tqdm

        with tqdm.wrapattr(file, "read", total=size or None, delay=0.1, leave=False) as watched:
            yield cast(BinaryIO, watched)


def _is_stream(path: str) -> bool:
    """Pipes, devices and the shell's redirections are written to as they are, never replaced."""
    if path == STANDARD or path.startswith(_DESCRIPTORS):
        return True
    return os.path.exists(path) and not os.path.isfile(path)


def check(inputs: Sequence[str | None], outputs: Sequence[Output], force: bool = False) -> None:
    """Refuse, before any work or prompt, whatever would lose data."""
    if sum(path in _INPUT_NAMES for path in inputs) > 1:
        raise ValueError("only one input can be standard input")
    if sum(output.path in _OUTPUT_NAMES for output in outputs) > 1:
        raise ValueError("only one output can be standard output")
    taken = {
        os.path.realpath("/dev/stdin" if path == STANDARD else path) for path in inputs if path
    }
    for path, _, binary in outputs:
        if path in _OUTPUT_NAMES and binary and os.isatty(1):
            raise ValueError("the output is binary, and not for a terminal: name a file")
        if os.path.isdir(path) or not os.path.basename(path):
            raise ValueError(f"{path or '.'} is a directory")
        if _is_stream(path):
            continue
        if os.path.realpath(path) in taken:
            raise ValueError(f"{path} is also an input or another output of this command")
        if os.path.lexists(path) and not force:
            raise ValueError(f"{path} exists; pass --force to replace it")
        taken.add(os.path.realpath(path))


def _create(path: str, secret: bool) -> BinaryIO:
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
    return open(os.open(path, flags, 0o600 if secret else 0o666), "wb")


def _remove(path: str) -> None:
    with suppress(FileNotFoundError):
        os.unlink(path)


@contextmanager
def _blame(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None


def write(outputs: Sequence[Output], contents: Sequence[bytes], force: bool) -> None:
    """Write every output whole. Files appear under their names only when all are on disk."""
    with ExitStack() as undo:
        drafts, streams = {}, []
        for (path, secret, _), content in zip(outputs, contents, strict=True):
            if _is_stream(path):
                streams.append((path, content))
                continue
            target = os.path.realpath(path)
            draft = os.path.join(os.path.dirname(target), f".pqneon-{os.urandom(8).hex()}")
            with _blame(path), _create(draft, secret) as file:
                undo.callback(_remove, draft)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            drafts[target] = draft
        for path, content in streams:
            is_standard = path in _OUTPUT_NAMES
            with open(1 if is_standard else path, "ab", closefd=not is_standard) as file:
                file.write(content)
        for target in () if force else drafts:
            _create(target, secret=True).close()  # fails if the name was taken since the check
            undo.callback(_remove, target)
        for target, draft in drafts.items():
            os.replace(draft, target)
        undo.pop_all()
