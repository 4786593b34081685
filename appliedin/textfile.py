"""Reading the files that people save, whatever their editor did to the encoding."""

import codecs
from pathlib import Path

from appliedin.errors import BadInput

MB = 1024 * 1024

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def typed_path(path: str | Path) -> Path:
    """With ~ expanded, as the shell of Windows does not. An unknown ~name stays as it is."""
    try:
        return Path(path).expanduser()
    except RuntimeError:
        return Path(path)


def read_bytes(path: Path, limit: int, what: str) -> bytes:
    """The file's bytes. `what` names it in errors, as in "resume"."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise BadInput(f"There is no {what} at {path}. Check the path.") from None
    except OSError as error:
        raise BadInput(f"Cannot read the {what} {path}: {error.strerror}. Give a readable file.") from None
    if len(data) > limit:
        raise BadInput(f"{path} is over the limit of {limit / MB:g} MB for a {what}. Use a smaller file.")
    return data


def read_text(path: Path, limit: int, what: str) -> str:
    return decode(read_bytes(path, limit, what))


def decode(data: bytes) -> str:
    """Text with "\\n" line ends and no byte-order mark."""
    return _decode(data).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    head = data[:400]
    if head and max(head[0::2].count(0), head[1::2].count(0)) > len(head) / 3:
        little = head[1::2].count(0) > head[0::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return _legacy(data)


def _legacy(data: bytes) -> str:
    # Detectors guess badly from a few accents, and a few accents nearly always mean Windows-1252.
    if sum(byte > 127 for byte in data) > len(data) / 5:
        from charset_normalizer import from_bytes

        if best := from_bytes(data).best():
            return str(best)
    return data.decode("cp1252", errors="replace")
