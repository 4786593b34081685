"""A ready message for a posting that says to apply by email. AppliedIn never sends it: the person does."""

import mimetypes
import re
from email.message import EmailMessage
from email.policy import SMTP
from pathlib import Path
from urllib.parse import parse_qs, unquote

from appliedin.answers.resolve import answer_fields
from appliedin.forms import Field, as_text
from appliedin.graph.context import RunContext
from appliedin.phrases import matcher
from appliedin.store.home import write_whole
from appliedin.store.job import Job

NAME = "application.eml"
_ADDRESS = re.compile(
    r"(?<![\w.+'-])[A-Za-z0-9][\w.+'-]{0,63}@(?:[A-Za-z0-9-]{1,63}\.){1,8}[A-Za-z]{2,24}\b", re.ASCII
)


def address_in(description: str) -> str:
    """The address in "Send your CV to jobs@example.com", and not the one for questions or adjustments."""
    for sentence in re.split(r"(?<=[.!?])\s+|\n", description):
        found = _ADDRESS.search(sentence)
        words = _ADDRESS.sub(" ", sentence) if found else ""
        if (
            found
            and matcher("by_email.asks").search(words)
            and not matcher("by_email.other_purpose").search(words)
        ):
            return found[0]
    return ""


def recipient(target: str) -> str:
    """The one address in `target`, which may be a mailto: link. Its cc and bcc are not followed."""
    found = _ADDRESS.search(unquote(target.partition("?")[0]).removeprefix("mailto:"))
    return found[0] if found else ""


def write_email_draft(job: Job, context: RunContext) -> Path | None:
    """Writes the draft with the files as they stand. None if the job is not applied to by email."""
    dossier = job.dossier
    if not (dossier.form and recipient(dossier.form.email) and dossier.upload):
        return None
    asked = [Field(id=label, label=label) for label in ("Full name", "Email", "Phone")]
    name, email, phone = (
        _one_line(as_text(one.answer)) for one in answer_fields(asked, context.inputs.context(job))
    )
    title = _one_line(job.posting.title)
    wanted = parse_qs(dossier.form.email.partition("?")[2]).get("subject", [""])[0]
    message = EmailMessage(SMTP)
    message["To"] = recipient(dossier.form.email)
    message["Subject"] = _one_line(wanted) or ", ".join(
        filter(None, (f"Application: {title or 'your opening'}", name))
    )
    message["X-Unsent"] = "1"  # Outlook then opens it for sending.
    position = f"the position of {title}" if title else "the position that you advertise"
    signature = "\n".join(filter(None, (name, email, phone)))
    body = f"I would like to apply for {position}. My resume is attached."
    message.set_content(f"Hello,\n\n{body}\n\nKind regards,\n{signature}\n")
    for file in map(Path, (dossier.upload.path, *dossier.letters.values())):
        main, _, sub = (mimetypes.guess_type(file.name)[0] or "application/octet-stream").partition("/")
        message.add_attachment(file.read_bytes(), maintype=main, subtype=sub, filename=file.name)
    path = context.store.home.job(job.id) / NAME
    write_whole(path, message.as_bytes())
    return path


def _one_line(text: str) -> str:
    """A posting's words must not start a header of their own, nor be read as an encoded one."""
    return " ".join(text.replace("=?", "= ?").split())[:200]
