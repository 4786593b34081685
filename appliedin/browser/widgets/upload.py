"""File inputs."""

import hashlib
import mimetypes
from pathlib import Path

from playwright.sync_api import FileChooser, FilePayload

from appliedin.browser.snapshot import ControlValue
from appliedin.browser.widgets.handle import Handle
from appliedin.forms import Attachment, Field

CHOOSER_MS = 5000


def fill(handle: Handle, field: Field) -> bool:
    if handle.held.value:
        handle.act("detach")
        handle.refresh()
    # An uploader that takes several files would send the old one beside the new.
    if handle.held.value and (not field.answer or handle.act("takesSeveral")):
        raise handle.error(f"holds {handle.held.value}, which cannot be removed")
    if not field.answer:
        return True
    if field.file is None:
        raise handle.error("has no file to upload")
    name, content = str(field.answer), _content(handle, field.file)
    token = handle.act("expectFile", name)
    if token is None:
        raise handle.error("has no place for a file any more")
    kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
    payload: FilePayload = {"name": name, "mimeType": kind, "buffer": content}
    if handle.act("isButton"):
        _chooser(handle).set_files(payload)
    else:
        handle.element(token).set_input_files(payload)
    # The page may show the name only once the upload is done, so reading back is what proves it.
    handle.question.held = ControlValue(value=name)
    return True


def _chooser(handle: Handle) -> FileChooser:
    with handle.frame.page.expect_file_chooser(timeout=CHOOSER_MS) as opening:
        handle.act("tap")
    return opening.value


def _content(handle: Handle, file: Attachment) -> bytes:
    try:
        content = Path(file.path).read_bytes()
    except OSError as error:
        raise handle.error(f"needs {file.path}, which cannot be read ({error.strerror})") from error
    if hashlib.sha256(content).hexdigest() != file.sha256:
        raise handle.error(f"needs {file.path}, which has changed since it was prepared")
    return content
