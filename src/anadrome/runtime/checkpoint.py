"""A job's finished chunks, in a file that only grows.

The first line is a JSON header with the format's version and the job's inputs. Each later line is
one result, in order: a CRC-32 in hex, a space, and JSON. Each CRC carries on from the one before,
and the first from the inputs', so a line that was moved, repeated or left out is caught like a torn
one. The file is never unpickled, so one from a stranger is safe to open.
"""

import base64
import json
import os
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from anadrome.runtime.errors import IllegalError, InputError, MalformedError, UnavailableError
from anadrome.runtime.files import check_writable

FORMAT = "anadrome-checkpoint"
VERSION = 1
_SYNC_SECONDS = 5
_LONGEST_HEADER = 1 << 16


class Checkpoint:
    def __init__(self, file: BinaryIO, inputs: Mapping[str, object]) -> None:
        self._file = file
        self._crc = zlib.crc32(json.dumps(inputs, sort_keys=True).encode())
        self._synced = time.monotonic()

    def saved(self) -> Iterator[Any]:
        """Yields each sound record, then cuts off the rest so that new records follow on."""
        end = self._file.tell()
        for line in iter(self._file.readline, b""):
            body = line.rstrip()[9:]
            crc = zlib.crc32(body, self._crc)
            if not line.endswith(b"\n") or not line.startswith(b"%08x " % crc):
                break
            try:
                result = json.loads(body, object_hook=_decode_array)
            except (ValueError, TypeError, RecursionError, zlib.error):
                break
            yield result
            self._crc, end = crc, end + len(line)
        self._file.seek(end)
        self._file.truncate()

    def save(self, result: Any) -> None:
        body = json.dumps(result, default=_encode_array, separators=(",", ":")).encode()
        self._crc = zlib.crc32(body, self._crc)
        self._file.write(b"%08x %s\n" % (self._crc, body))
        self._file.flush()  # enough to outlive a kill; a power cut needs the slower sync
        if time.monotonic() > self._synced + _SYNC_SECONDS:
            os.fsync(self._file.fileno())
            self._synced = time.monotonic()


@contextmanager
def open_checkpoint(path: Path, inputs: Mapping[str, object]) -> Iterator[Checkpoint]:
    """Starts a checkpoint or opens one of the same job. Any other file is refused, untouched."""
    from filelock import FileLock, Timeout  # slow to import

    _check_place(path)
    header = json.dumps({"format": FORMAT, "version": VERSION, "inputs": inputs}).encode() + b"\n"
    try:
        lock = FileLock(path.with_name(f".{path.name}.lock")).acquire(blocking=False)
    except Timeout:
        raise UnavailableError(f"Another run is using {path}. Let it end first.") from None
    with lock, path.open("a+b") as file:
        file.seek(0)
        found = file.readline(_LONGEST_HEADER)
        if found != header and header.startswith(found):  # new, or torn in its first line
            file.truncate(0)
            file.write(header)
            file.flush()
        else:
            _check_header(path, found, inputs)
        yield Checkpoint(file, inputs)


def check_checkpoint(path: Path, inputs: Mapping[str, object]) -> None:
    """Refuses now what `open_checkpoint` would. `inputs` may be only some of the job's."""
    _check_place(path)
    if path.exists():
        with path.open("rb") as file:
            found = file.readline(_LONGEST_HEADER)
        if found.endswith(b"\n"):
            _check_header(path, found, inputs)


def _check_place(path: Path) -> None:
    check_writable(path)
    if not path.parent.is_dir() or (path.exists() and not path.is_file()):
        raise InputError(f"Cannot keep a checkpoint at {path}. Name a file in an existing folder.")


def _check_header(path: Path, line: bytes, inputs: Mapping[str, object]) -> None:
    inputs = json.loads(json.dumps(inputs))  # as JSON gives them, to compare with the file's
    try:
        header = json.loads(line)
    except (ValueError, RecursionError):
        header = None
    match header:
        case {"format": name, "version": int(version)} if name == FORMAT and version > VERSION:
            raise IllegalError(f"{path} is from a newer Anadrome. Upgrade to resume it.")
        case {"format": name, "inputs": dict(theirs)} if name == FORMAT:
            if key := next((key for key in inputs if theirs.get(key) != inputs[key]), None):
                raise IllegalError(
                    f"{path} is a checkpoint of another run: its {key} is {theirs.get(key)!r}, "
                    f"not {inputs[key]!r}. Repeat that run's options, or name a new file."
                )
        case _:
            raise MalformedError(f"{path} is not a checkpoint. Name a new file.")


def _encode_array(array: np.ndarray[Any, Any]) -> dict[str, object]:
    data = base64.b64encode(zlib.compress(array.tobytes(), 1)).decode()
    return {"dtype": array.dtype.str, "shape": array.shape, "zlib": data}


def _decode_array(record: dict[str, Any]) -> Any:
    if record.keys() != {"dtype", "shape", "zlib"}:
        return record
    data = zlib.decompress(base64.b64decode(record["zlib"]))
    return np.frombuffer(data, record["dtype"]).reshape(record["shape"])
