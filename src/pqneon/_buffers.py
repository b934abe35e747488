"""Bytes on their way to C and back. Every length is checked here, before C sees a pointer."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Iterator
from itertools import islice
from numbers import Number
from typing import TYPE_CHECKING, Any, Protocol

from pqneon._native import ffi, lib

if TYPE_CHECKING:
    from typing_extensions import Buffer


class Readable(Protocol):
    def read(self, size: int, /) -> Buffer: ...


# Items in one C call of a batch: enough to fill the lanes, few enough to notice Ctrl-C between.
BATCH_STEP = 64
# A call takes fewer once they pass this many bytes, but always a multiple of the lanes.
BATCH_BYTES, LANES = 64 << 20, 4
# Bytes in one C call of a stream: they stay in the cache between the read and the hash.
STREAM_STEP = 1 << 18

CHARS = ffi.typeof("char[]")


def view(data: Buffer, what: str) -> Any:
    """`data` in a form that C can read, without a copy. Its `len` is its size in bytes."""
    if type(data) is bytes:
        return data
    try:
        memory = memoryview(data)
    except TypeError:
        memory = None
    # numpy's text, numbers and object pointers have buffers too.
    if memory is None or isinstance(data, str | Number) or memory.format.endswith(("O", "w")):
        hint = "; encode it first" if isinstance(data, str) else ""
        raise TypeError(f"{what} must be bytes-like, not {type(data).__name__}{hint}")
    if not memory.c_contiguous:
        raise ValueError(f"{what} must be contiguous in memory")
    return ffi.from_buffer(CHARS, memory)


def sized_view(data: Buffer, size: int, what: str, owner: str) -> Any:
    found = view(data, what)
    if len(found) != size:
        raise ValueError(f"{what} must be {size} bytes for {owner}, not {len(found)}")
    return found


def _several(items: Iterable[Buffer], what: str) -> Iterator[Buffer]:
    if isinstance(items, bytes | bytearray | memoryview | str):
        raise TypeError(f"{what} must be an iterable of bytes-like objects, not a single one")
    return iter(items)


def batches(items: Iterable[Buffer], what: str) -> Iterator[list[Any]]:
    """Lists of pointers to at most BATCH_STEP items; the `len` of each is its size."""
    each, pointer = f"each of the {what}", ffi.from_buffer
    may_refill = not isinstance(items, list | tuple)  # an iterator can reuse one buffer
    batch: list[Any] = []
    size = 0
    for item in _several(items, what):
        if type(item) is bytes:
            held = pointer(CHARS, item)
        elif may_refill:
            held = pointer(CHARS, ffi.buffer(view(item, each))[:])
        else:
            held = view(item, each)
        batch.append(held)
        size += len(held)
        if len(batch) == BATCH_STEP or (size > BATCH_BYTES and len(batch) % LANES == 0):
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def joined_batches(items: Iterable[Buffer], size: int, what: str, owner: str) -> Iterator[bytes]:
    """Runs of at most BATCH_STEP items, each a `what` of `size` bytes, one after another."""
    remaining = enumerate(_several(items, f"{what}s"))
    while batch := [
        item
        if type(item) is bytes and len(item) == size
        else ffi.buffer(sized_view(item, size, f"{what} {index}", owner))[:]
        for index, item in islice(remaining, BATCH_STEP)
    ]:
        yield b"".join(batch)


def chunks(source: Readable | Iterable[Buffer]) -> Iterator[Any]:
    """The rest of a binary file, or the chunks of an iterable, in steps of STREAM_STEP or less."""
    if hasattr(source, "read"):
        while len(chunk := view(source.read(STREAM_STEP), "what the file returns")):
            yield chunk
    else:
        for item in _several(source, "a source that is not a binary file"):
            chunk = view(item, "each chunk")
            if len(chunk) <= STREAM_STEP:
                yield chunk
                continue
            whole = memoryview(chunk if type(chunk) is bytes else ffi.buffer(chunk))
            for start in range(0, len(whole), STREAM_STEP):
                yield ffi.from_buffer(CHARS, whole[start : start + STREAM_STEP])


def split(output: Any, size: int) -> tuple[bytes, ...]:
    """The items of `size` bytes that C wrote one after another."""
    return struct.unpack(f"{size}s" * (len(output) // size), ffi.buffer(output))


def wipe(output: Any) -> None:
    lib.pqn_wipe(output, len(output))
