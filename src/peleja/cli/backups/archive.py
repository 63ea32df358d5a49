"""A backup's file, `peleja-backup/1`: gzip of a line that names the format, then batches of keys.

A batch is its length in 4 bytes and its MessagePack. A length of 0 ends the file. It holds plain values,
not Redis's own encodings, so a backup from any version of Redis or Valkey restores on any other.
"""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

FORMAT = b"peleja-backup/1\n"
END = bytes(4)
_MAX_BATCH_BYTES = 2**29


class SavedKey(Struct, frozen=True, array_like=True):
    key: bytes
    type: Literal["string", "hash", "set", "zset", "list"]
    expires_at_ms: int
    """0 for never."""
    items: list[bytes]
    """A hash's fields and a sorted set's members are each followed by their value."""


class Unreadable(Exception):
    pass


def encode_batch(batch: list[SavedKey]) -> bytes:
    data = msgspec.msgpack.encode(batch)
    return len(data).to_bytes(len(END)) + data


def read_batches(path: Path) -> Iterator[list[SavedKey]]:
    """Only a file that was read to its end is known to be whole."""
    try:
        with gzip.open(path) as file:
            if file.read(len(FORMAT)) != FORMAT:
                raise Unreadable(f"it isn't in the format {FORMAT.decode().strip()}")
            while (length := file.read(len(END))) != END:
                size = min(int.from_bytes(length), _MAX_BATCH_BYTES)
                yield msgspec.msgpack.decode(file.read(size), type=list[SavedKey])
            if file.read(1):
                raise Unreadable("something follows its end")
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError):
        raise Unreadable("it is damaged, or is not a Peleja backup") from None


def expiries(path: Path) -> dict[bytes, int]:
    """The expiry of every key in the file. Reading them checks the whole file."""
    return {entry.key: entry.expires_at_ms for batch in read_batches(path) for entry in batch}
