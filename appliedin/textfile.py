"""Reading the files that people save, whatever their editor did to the encoding."""

from pathlib import Path

from appliedin.errors import BadInput

MB = 1024 * 1024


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
    text = data.decode(encoding_of(data), errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")


def encoding_of(data: bytes) -> str:
    from chardet import EncodingEra, detect

    found = detect(data, encoding_era=EncodingEra.MODERN_WEB, max_bytes=len(data) + 1)["encoding"]
    # `data` may be only the start of a file, whose first accent comes later.
    return found if found and found != "ascii" else "utf-8"
