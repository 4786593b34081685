"""Messages from `.eml` and `.mbox` files, one at a time."""

import mailbox
import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from appliedin.errors import BadInput
from appliedin.mail.message import MAX_MESSAGE_BYTES
from appliedin.textfile import decode

_A_HEADER = re.compile(rb"(?im)^(from|subject|date|message-id|content-type):")


def read_eml(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_MESSAGE_BYTES)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}. Give an .eml or .mbox file.") from None
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = decode(data).encode()
    data = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    if not _A_HEADER.search(headers_of(data)) or b"\0" in data[:200]:
        raise BadInput(f"{path} is not a mail message. Save it as .eml, or export the folder as .mbox.")
    return data


def files_in(path: Path) -> list[Path]:
    """The file, or the mail in a folder. Apple Mail exports a folder that holds a file named mbox."""
    if not path.is_dir():
        return [path]
    found = (each for each in sorted(path.rglob("*")) if each.name.lower().endswith((".eml", "mbox")))
    if files := [each for each in found if each.is_file()]:
        return files
    raise BadInput(f"{path} holds no .eml or .mbox file. Export your mail in one of those forms.")


def is_mbox(path: Path) -> bool:
    return read_eml(path).startswith(b"From ")


def read_mbox(path: Path) -> Iterator[bytes]:
    with closing(mailbox.mbox(path, create=False)) as box:
        for key in box.iterkeys():
            yield box.get_file(key).read(MAX_MESSAGE_BYTES)


def headers_of(data: bytes) -> bytes:
    return re.split(rb"\r?\n\r?\n", data, maxsplit=1)[0]
