"""What every page shares during one launch."""

from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import quote

from flask import current_app, redirect, request, url_for
from werkzeug import Response

from appliedin.errors import BadInput
from appliedin.llm.settings import ModelSettings
from appliedin.services.staleness import freshen
from appliedin.store.job import Job
from appliedin.store.store import Store
from appliedin.web.access import Access
from appliedin.web.outbox import Outbox

# An approval that comes sooner after its page is the second half of a double press.
# The stylesheet keeps the buttons out of reach for a little longer than this.
GLANCE_SECONDS = 0.8


@dataclass
class Notice:
    text: str
    tone: Literal["good", "warn", "bad"] = "good"
    editor: str = ""  # The editor to open again, with what was typed in it.
    typed: list[str] = field(default_factory=list)
    scope: str = ""
    may_vouch: bool = False


@dataclass
class Inbox:
    store: Store
    access: Access
    outbox: Outbox
    glance: float = GLANCE_SECONDS
    notices: list[Notice] = field(default_factory=list)

    @property
    def has_model(self) -> bool:
        try:
            return ModelSettings.from_env() is not None
        except BadInput:
            return False

    def take_notices(self) -> list[Notice]:
        taken, self.notices = self.notices, []
        return taken

    def follow_changes(self, job_id: str | None = None) -> None:
        if job_id is not None:
            self.store.jobs.row(job_id)
        try:
            news = freshen(self.store, job_id)
        except BadInput as error:
            news = [f"Waiting jobs are out of date until this is fixed: {error}"]
        self.notices += [Notice(line, "warn") for line in news]

    def job(self, number: int) -> Job:
        return self.store.jobs.get(str(number))


def inbox() -> Inbox:
    found: Inbox = current_app.extensions["inbox"]
    return found


def go(address: str, notice: Notice | str | None = None) -> Response:
    if notice:
        inbox().notices.append(Notice(notice) if isinstance(notice, str) else notice)
    return redirect(address, 303)


def go_back(notice: Notice | str | None = None, anchor: str = "") -> Response:
    """To the page that the form was on."""
    given = request.form.get("back", "")
    ours = given.startswith(f"{inbox().access.prefix}/") and given.isprintable()
    return go((given if ours else url_for("lists.board")) + (f"#{quote(anchor)}" if anchor else ""), notice)


def job_address(job_id: str) -> str:
    return url_for("job.application", number=int(job_id))
