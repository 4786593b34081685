"""The model, the schedule and the extension; and importing, exporting, backing up and erasing."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory, TemporaryFile

from flask import Blueprint, render_template, request, send_file, url_for
from werkzeug import Response

from appliedin.errors import AppliedInError, BadInput
from appliedin.llm.settings import DEFAULT_MODEL, ModelSettings
from appliedin.services import backup, doctor, own_browser, reports, suggestion_model
from appliedin.services.schedule import health
from appliedin.services.schedule import install as scheduling
from appliedin.store.environment import save_environment
from appliedin.store.states import SENT
from appliedin.store.store import Store
from appliedin.web.activities import Activity
from appliedin.web.inbox import ask_first, go, go_back, inbox
from appliedin.web.routes.job import JOB
from appliedin.web.routes.profile import table_controls
from appliedin.web.uploads import uploaded_file

routes = Blueprint("settings", __name__)

KEY, SERVER, MODEL = "OPENAI_API_KEY", "OPENAI_BASE_URL", "APPLIEDIN_MODEL"
INTERVALS = {
    "1h": "Every hour",
    "3h": "Every 3 hours",
    "6h": "Every 6 hours",
    "12h": "Twice a day",
    "1d": "Once a day",
}


@routes.get("/settings")
def model() -> str:
    return render_template(
        "settings/model.html",
        has_key=bool(os.environ.get(KEY)),
        server=os.environ.get(SERVER, ""),
        model=os.environ.get(MODEL, ""),
        default_model=DEFAULT_MODEL,
        suggester={
            "installed": suggestion_model.is_installed(inbox().store),
            "offer": suggestion_model.OFFER,
        },
        budget=table_controls("budget"),
    )


@routes.post("/settings/model")
def save_model() -> Response:
    home, before = inbox().store.home, {name: os.environ.get(name, "") for name in (KEY, SERVER, MODEL)}
    given = {
        name: request.form.get(field, "").strip()
        for name, field in ((KEY, "secret_key"), (SERVER, "server"), (MODEL, "model"))
    }
    # A key goes only to the server that it was given for.
    if not given[KEY] and given[SERVER] == before[SERVER]:
        del given[KEY]
    save_environment(home, given)
    try:
        ModelSettings.from_env()
    except BadInput:
        save_environment(home, {name: before[name] for name in given})
        raise
    return go_back("Saved. “Check everything” tries it with one call.")


@routes.post("/settings/model/remove")
def remove_model() -> Response:
    if question := ask_first("Stop using a model?", "Its key is erased from this computer.", "Stop using it"):
        return question
    save_environment(inbox().store.home, dict.fromkeys((KEY, SERVER, MODEL), ""))
    return go_back("AppliedIn works without a model from here on.")


@routes.post("/settings/suggestions")
def set_suggestion_model() -> Response:
    store = inbox().store
    if "remove" in request.form:
        suggestion_model.remove(store)
        return go_back("The suggestion model is removed.")

    def installing(_: Activity) -> str:
        suggestion_model.install(store)
        return "The suggestion model is installed."

    inbox().activities.start(Activity("Download"), installing)
    return go_back()


@routes.post("/settings/check")
def check() -> Response:
    def checking(_: Activity) -> str:
        checks = doctor.check_all()
        if faults := [f"{each.name.capitalize()}: {each.detail}" for each in checks if not each.ok]:
            raise AppliedInError(" ".join(faults))
        return "All is well. Model: " + next(each.detail for each in checks if each.name == "model")

    inbox().activities.start(Activity("Check"), checking)
    return go_back()


@routes.get("/settings/schedule")
def schedule() -> str:
    store = inbox().store
    return render_template(
        "settings/schedule.html",
        status=health.status(store),
        intervals=INTERVALS,
        queue=table_controls("queue"),
    )


@routes.post("/settings/schedule")
def save_schedule() -> Response:
    inbox().refuse_in_demo()
    home = inbox().store.home
    if "remove" in request.form:
        scheduling.remove(home)
        return go_back("The schedule is off.")
    scheduler, every = scheduling.usual_scheduler(), request.form.get("every", "")
    obstacle = scheduling.plan_for(home, scheduler, every).obstacle
    if obstacle and (
        question := ask_first(
            "Has Python been given Full Disk Access?", obstacle, "Yes, turn it on", erases=False
        )
    ):
        return question
    scheduling.install(home, scheduler, every, anyway=True)
    return go_back("The schedule is on. A run sends only what you have approved.")


@routes.get("/settings/extension")
def extension() -> str:
    return render_template(
        "settings/extension.html", installed=own_browser.is_installed(inbox().store.home), steps=[]
    )


@routes.post("/settings/extension")
def install_extension() -> Response | str:
    inbox().refuse_in_demo()
    home = inbox().store.home
    if "remove" in request.form:
        own_browser.uninstall(home)
        return go_back("The link is removed. Remove the extension on your browser's extensions page too.")
    if "check" in request.form:
        return go_back(own_browser.check_link(home))
    path = own_browser.install(home).path
    return render_template(
        "settings/extension.html", installed=True, path=path, steps=own_browser.loading_steps(path)
    )


@routes.get("/settings/data")
def data() -> str:
    return render_template("settings/data.html")


@routes.get("/settings/export.csv")
def export() -> Response:
    return _written_by(reports.export, "appliedin-jobs.csv")


@routes.get("/settings/backup.zip")
def back_up() -> Response:
    return _written_by(backup.backup, time.strftime("appliedin-%Y%m%d-%H%M%S.zip"))


def _written_by(write: Callable[[Store, Path], object], name: str) -> Response:
    """Sent from a file that has no name on disk, and goes when the reply is closed."""
    store = inbox().store
    spool = TemporaryFile(dir=store.home.root)  # noqa: SIM115
    with TemporaryDirectory(dir=store.home.root) as scratch:
        write(store, Path(scratch, name))
        with Path(scratch, name).open("rb") as written:
            copyfileobj(written, spool)
    spool.seek(0)
    reply = send_file(spool, as_attachment=True, download_name=name)
    reply.headers["Cache-Control"] = "no-store"
    return reply


@routes.post("/settings/restore")
def restore() -> Response:
    shared = inbox()
    if "confirmed" not in request.form:
        raise BadInput("Tick the box to say that the backup should take the place of what is here.")
    if shared.under_way():
        raise AppliedInError("Wait for what is under way to finish, then restore.")
    with uploaded_file("a backup") as path:
        shared.store.sql.close()
        aside = backup.restore(shared.store.home, path)
    shared.reopen()
    said = f"Restored. What was approved but not sent needs your approval again. What was here is in {aside}."
    return go(url_for("lists.board"), said)


@routes.post(f"{JOB}/forget")
def forget_job(number: int) -> Response:
    job = inbox().job(number)
    consequence = "Its files, notes and history go for good."
    consequence += (
        " It was sent, and nothing will then stop a second application." if job.state in SENT else ""
    )
    if question := ask_first(f"Erase {job.name}?", consequence, "Erase it"):
        return question
    inbox().outbox.cancel(job.id)
    backup.forget_job(inbox().store, job.id)
    inbox().outbox.clear(job.id)
    return go(url_for("lists.board"), f"Erased {job.name}.")
