"""Files from the browser, as paths that the services can read. The browser never names a path itself."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import request

from appliedin.errors import AppliedInError, BadInput
from appliedin.services.attachments import MAX_ATTACHMENT
from appliedin.textfile import MB
from appliedin.web.inbox import inbox
from appliedin.web.unsaved import entries

MAX_NAME = 200  # Bytes.
MAX_ARCHIVE = 4000 * MB
_TAKE_ARCHIVES = ("setup.import_resume", "settings.restore", "mail.import_messages")


def upload_limit() -> int:
    return MAX_ARCHIVE if request.endpoint in _TAKE_ARCHIVES else MAX_ATTACHMENT


@contextmanager
def uploaded_files() -> Iterator[list[Path]]:
    """The form's files, or the one that was chosen in it earlier. An error names a file as the person did."""
    with TemporaryDirectory(dir=inbox().store.home.root) as scratch:
        paths = []
        for number, upload in enumerate(filter(None, request.files.getlist("file"))):
            paths.append(_path(Path(scratch, str(number)), upload.filename or ""))
            upload.save(paths[-1])
        if not paths and (earlier := entries().file(request.form.get("editor", ""))):
            paths.append(_path(Path(scratch, "0"), earlier[0]))
            paths[0].write_bytes(earlier[1])
        try:
            yield paths
        except AppliedInError as error:
            error.args = (re.sub(rf"{re.escape(scratch)}[/\\]\d+[/\\]", "", str(error)),)
            raise


@contextmanager
def uploaded_file(what: str) -> Iterator[Path]:
    with uploaded_files() as paths:
        if not paths:
            raise BadInput(f"Choose {what} first.")
        yield paths[0]


def _path(folder: Path, given: str) -> Path:
    name = re.sub(r"[\x00-\x1f<>:\"|?*]", "_", re.split(r"[/\\]", given)[-1]).strip(". '")
    if not name or len(name.encode(errors="replace")) > MAX_NAME:
        raise BadInput("That file's name is empty or too long. Rename it and choose it again.")
    folder.mkdir()
    return folder / name
