"""Opening a file or standard input as text, without holding a large one in memory."""

import io
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, BinaryIO, cast

from appliedin.errors import BadInput
from appliedin.textfile import MB, encoding_of

MAX_FILE_BYTES = 1024 * MB
MAX_ROW_CHARACTERS = 2_000_000
_SMALL = 8 * MB


@contextmanager
def opened(path: Path | None) -> Iterator[BinaryIO]:
    """A seekable stream of the file, or of standard input for None."""
    try:
        if path is None:
            with _spooled(sys.stdin.buffer, "Standard input") as file:
                yield file
        elif path.is_file():
            _check_size(path.stat().st_size, str(path))
            with path.open("rb") as file:
                yield file
        elif path.is_dir():
            raise BadInput(f"{path} is a folder. Name the files in it, as in {path / '*'}.")
        else:
            with path.open("rb") as pipe, _spooled(pipe, str(path)) as file:
                yield file
    except FileNotFoundError:
        raise BadInput(f"There is no file at {path}. Check the path; a URL starts with https://.") from None
    except OSError as error:
        raise BadInput(
            f"Cannot read {path or 'standard input'}: {error.strerror}. Give a readable file."
        ) from None


def as_text(file: BinaryIO) -> IO[str]:
    file.seek(0)
    encoding = encoding_of(file.read(_SMALL))
    file.seek(0)
    return io.TextIOWrapper(file, encoding, errors="replace")


def lines_of(text: IO[str], name: str) -> Iterator[str]:
    text.seek(0)
    for number, row in enumerate(iter(partial(text.readline, MAX_ROW_CHARACTERS + 1), ""), 1):
        if len(row) > MAX_ROW_CHARACTERS:
            limit = f"{MAX_ROW_CHARACTERS:,} characters"
            raise BadInput(
                f"{name}, line {number} is over the limit of {limit}. Put one posting on each line."
            )
        yield row


@contextmanager
def _spooled(source: BinaryIO, name: str) -> Iterator[BinaryIO]:
    with tempfile.SpooledTemporaryFile(_SMALL) as file:
        while chunk := source.read(MB):
            file.write(chunk)
            _check_size(file.tell(), name)
        file.seek(0)
        yield cast(BinaryIO, file)


def _check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise BadInput(f"{name} is over the limit of {MAX_FILE_BYTES // MB} MB. Split it into smaller files.")
