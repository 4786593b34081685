"""Errors meant for the person. Each message names the cause and the fix; anything else is a bug."""

import errno

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

DAMAGED = (
    "AppliedIn's database is damaged, and was left as it is. "
    "Bring back a backup with `appliedin restore FILE`, or set APPLIEDIN_HOME to a new folder."
)


class AppliedInError(Exception):
    """Something failed for a reason that the person can act on."""

    exit_code = 1


class BadInput(AppliedInError):
    """A file, an argument or an answer cannot be used as given."""

    exit_code = 2


class Damaged(AppliedInError):
    def __init__(self) -> None:
        super().__init__(DAMAGED)


def explain(error: BaseException) -> str:
    """Any error as one message for the person."""
    if isinstance(error, AppliedInError):
        return str(error)
    code = getattr(error, "sqlite_errorname", "")
    if code.startswith(("SQLITE_FULL", "SQLITE_IOERR")) or getattr(error, "errno", None) in _NO_ROOM:
        return (
            "The disk is full or cannot be written to. Free some space and run this again; nothing is lost."
        )
    if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return DAMAGED
    if code.startswith("SQLITE_BUSY"):
        return "Another program keeps AppliedIn's database locked. Close it and run this again."
    if code.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
        return "AppliedIn's database cannot be written to. Check the free space and your rights to it."
    if isinstance(error, BrokenPipeError):
        return "The output was closed before it was all written."
    if isinstance(error, OSError) and error.filename:
        return f"Cannot use {error.filename}: {error.strerror}. Check the path and its permissions."
    first_line = next(iter(str(error).splitlines()), "")
    return f"Unexpected {type(error).__name__}: {first_line}. Please report it, with logs/appliedin.log."
