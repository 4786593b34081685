"""The mailbox's connection, and the messages that need the person."""

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from appliedin.errors import BadInput
from appliedin.mail.kinds import KIND_WORDS
from appliedin.services.mail import account, intake, review
from appliedin.store.states import SENT
from appliedin.web.activities import Activity
from appliedin.web.inbox import ask_first, go, go_back, inbox
from appliedin.web.routes.lists import ListPage
from appliedin.web.uploads import uploaded_files

routes = Blueprint("mail", __name__)

MESSAGE = "/mail/<int(max=999999999):message_id>"


@routes.get("/mail")
def messages() -> str:
    store = inbox().store
    waiting = review.waiting(store)
    page = ListPage.of(waiting)
    # A message may be about a job that the person applied to without saying so.
    named = {job_id for each in waiting for job_id in each.candidates}
    return render_template(
        "mail.html",
        messages=waiting[page.part],
        page=page,
        status=account.status(store),
        kinds=KIND_WORDS,
        jobs=[row for row in reversed(store.jobs.rows()) if row["state"] in SENT or row["id"] in named],
    )


@routes.post("/mail/check")
def check() -> Response:
    store = inbox().store
    inbox().activities.start(Activity("Mail check"), lambda _: _said(intake.check(store)))
    return go(url_for("mail.messages"))


@routes.post("/mail/import")
def import_messages() -> Response:
    with uploaded_files() as paths:
        if not paths:
            raise BadInput("Choose an .eml or .mbox file first.")
        return go(url_for("mail.messages"), _said(intake.import_files(inbox().store, paths)))


@routes.post(f"{MESSAGE}/settle")
def settle(message_id: int) -> Response:
    review.settle(inbox().store, message_id, request.form.get("job", ""), request.form.get("kind", ""))
    return go_back("Recorded.")


@routes.post(f"{MESSAGE}/done")
def done(message_id: int) -> Response:
    review.done(inbox().store, message_id)
    return go_back("Done. The message stays with its application.")


@routes.post(f"{MESSAGE}/undo")
def undo(message_id: int) -> Response:
    review.undo(inbox().store, message_id)
    return go(url_for("mail.messages"), "What it recorded is undone. Say what the message is.")


@routes.post(f"{MESSAGE}/dismiss")
def dismiss(message_id: int) -> Response:
    consequence = "AppliedIn erases its copy. Your mailbox is not touched."
    if question := ask_first("Is this message not about an application?", consequence, "Erase the copy"):
        return question
    review.dismiss(inbox().store, message_id)
    return go_back("Erased.")


@routes.get("/settings/mail")
def settings() -> str:
    return render_template("settings/mail.html", status=account.status(inbox().store))


@routes.post("/settings/mail")
def connect() -> Response:
    inbox().refuse_in_demo()
    address, host = (request.form.get(name, "").strip() for name in ("address", "host"))
    password, in_file = request.form.get("secret_password", ""), "in_file" in request.form
    try:
        account.connect(inbox().store, address, password, host=host, in_file=in_file)
    except account.NoKeyring as error:
        raise BadInput(
            "This computer has no keyring. Tick the box to keep the password in a private file, "
            "and type it again."
        ) from error
    return check()


@routes.post("/settings/mail/disconnect")
def disconnect() -> Response:
    if question := ask_first(
        "Disconnect your mailbox?", "Its password is erased from this computer.", "Disconnect"
    ):
        return question
    account.disconnect(inbox().store.home)
    return go_back("Disconnected. What was recorded stays.")


def _said(report: intake.MailReport) -> str:
    return " ".join([report.summary, *report.warnings])
