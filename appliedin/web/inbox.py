"""What every page shares during one launch, and the ways in which a form's route ends."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from urllib.parse import quote

from flask import current_app, redirect, render_template, request, url_for
from werkzeug import Response

from appliedin.errors import AppliedInError, BadInput
from appliedin.graph.inputs import stored_profile
from appliedin.llm.settings import ModelSettings
from appliedin.services.search import SearchReport
from appliedin.services.staleness import freshen
from appliedin.store.job import Job
from appliedin.store.store import Store
from appliedin.web.access import Access
from appliedin.web.activities import Activities
from appliedin.web.outbox import Outbox

# An approval that comes sooner after its page is the second half of a double press.
# The stylesheet keeps the buttons out of reach for a little longer than this.
GLANCE_SECONDS = 0.8
MOST_NAMED = 5


class NoticeButton(NamedTuple):
    address: str  # To post to.
    words: str = "Undo"


@dataclass
class Notice:
    text: str
    tone: Literal["good", "warn", "bad"] = "good"
    editor: str = ""  # The key of the form that it is about.
    may_vouch: bool = False
    button: NoticeButton | None = None


@dataclass
class Inbox:
    store: Store
    access: Access
    glance: float = GLANCE_SECONDS
    notices: list[Notice] = field(default_factory=list)
    is_demo: bool = False
    last_search: SearchReport | None = None

    def __post_init__(self) -> None:
        self.outbox, self.activities = Outbox(self.store), Activities(self.store)

    @property
    def has_model(self) -> bool:
        try:
            return ModelSettings.from_env() is not None
        except BadInput:
            return False

    @property
    def profile_mistake(self) -> str:
        try:
            stored_profile(self.store.home)
        except BadInput as error:
            return str(error)
        return ""

    def under_way(self) -> list[str]:
        """Jobs by id, and other work by title."""
        return [*self.outbox.busy(), *(activity.title for activity in self.activities.busy())]

    def refuse_in_demo(self) -> None:
        """For whatever would outlast the demo's throwaway home."""
        if self.is_demo:
            raise AppliedInError("The demo leaves nothing on this computer. Set this up in `appliedin web`.")

    def close(self) -> None:
        self.outbox.close()
        self.activities.close()

    def reopen(self) -> None:
        """After a restore, which puts another database in the place of the one that is open."""
        self.close()
        self.store = Store(self.store.home)
        self.last_search = None
        self.__post_init__()

    def take_notices(self) -> list[Notice]:
        taken, self.notices = self.notices, []
        return taken

    def warn(self, lines: list[str]) -> None:
        self.notices += [Notice(line, "warn") for line in dict.fromkeys(lines)]

    def follow_changes(self, job_id: str | None = None) -> None:
        if job_id is not None:
            self.store.jobs.row(job_id)
        try:
            self.warn(freshen(self.store, job_id))
        except BadInput as error:
            self.warn([f"Waiting jobs are out of date until this is fixed: {error}"])

    def tell_withdrawn(self, approved_before: list[str]) -> None:
        gone = set(approved_before) - {*self.store.approvals.approved_jobs()}
        jobs = self.store.jobs.each(sorted(gone, key=int))
        names = [job.name for job in jobs if job.state in ("needs_approval", "needs_answer", "queued")]
        # A service may have said so itself.
        told = " ".join(notice.text for notice in self.notices if notice.tone == "warn")
        if names := [name for name in names if name not in told]:
            more = f", and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
            listed = "; ".join(names[:MOST_NAMED]) + more
            self.warn([f"What would be sent has changed, so your approval is withdrawn for: {listed}."])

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
    return go(back_address() + (f"#{quote(anchor)}" if anchor else ""), notice)


def back_address() -> str:
    return _own_address("back") or url_for("lists.board")


def onward_address() -> str:
    """Where the form says to go once it is saved; otherwise back."""
    return _own_address("onward") or back_address()


def _own_address(name: str) -> str:
    given = request.form.get(name, "")
    return given if given.startswith(f"{inbox().access.prefix}/") and given.isprintable() else ""


def ask_first(question: str, consequence: str, button: str, erases: bool = True) -> Response | None:
    """A page that asks, and then posts the same form again. None once the person has said yes."""
    if request.form.get("confirmed"):
        return None
    asking = {"question": question, "consequence": consequence, "button": button, "cancel": back_address()}
    return Response(render_template("confirm.html", erases=erases, **asking), mimetype="text/html")


def job_address(job_id: str) -> str:
    return url_for("job.application", number=int(job_id))
