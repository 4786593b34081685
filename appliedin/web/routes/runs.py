"""Starting a run, and watching each job move through the graph."""

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from appliedin.browser.install import ensure_browser
from appliedin.graph.context import RunContext
from appliedin.services import discovery, runs
from appliedin.services.digest import digest
from appliedin.services.mail.news import read_for_run
from appliedin.web.activities import Activity
from appliedin.web.groups import grouped
from appliedin.web.inbox import go, go_back, inbox
from appliedin.web.routes.lists import PAGE

routes = Blueprint("runs", __name__)

STEPS = {
    "screen": "Screen",
    "score": "Score",
    "rehearse": "Read the form",
    "tailor": "Tailor",
    "critic": "Critique",
    "render": "Print",
    "ask": "You",
    "apply": "Send",
}


def begin(job_ids: list[str] | None = None, *, discover: bool = False) -> None:
    store = inbox().store
    # Made once here, so that a missing resume or a faulty profile is said at once.
    RunContext.begin(store)

    def run(activity: Activity) -> str:
        context = RunContext.begin(store)
        context.progress = activity.progress
        activity.on_stop = lambda: context.budget.stop("you stopped the run")
        ensure_browser(activity.tell)
        activity.tell("Reading your mail, searches and boards" if discover else "")
        mail = read_for_run(store).lines if discover else []
        failures = discovery.discover(store).failures if discover else {}
        activity.tell("")
        rows = runs.run(context, job_ids, unattended=discover)
        return " ".join(digest(context, rows, list(failures), mail).lines)

    inbox().activities.start_run(Activity("Run", url_for("runs.watch")), run)


@routes.post("/run")
def start() -> Response:
    if not any(activity.title == "Run" for activity in inbox().activities.busy()):
        begin(discover="discover" in request.form)
    return go(url_for("runs.watch"))


@routes.post("/run/stop")
def stop() -> Response:
    for activity in inbox().activities.busy():
        if activity.title == "Run":
            activity.stop()
    return go_back("The run stops after the jobs that it has begun. The rest stay queued.")


@routes.get("/run")
def watch() -> str:
    if run := inbox().activities.last_run:
        # This page says how it ended.
        inbox().activities.clear(run)
    return render_template("run.html", **_progress())


@routes.get("/run/progress")
def progress() -> str:
    return render_template("parts/progress.html", **_progress())


def _progress() -> dict[str, object]:
    run = inbox().activities.last_run
    paths, working = (run.paths.copy(), run.working.copy()) if run else ({}, set())
    # Those at work, then those that came furthest.
    order = sorted(paths, key=lambda job_id: (job_id not in working, -len(set(paths[job_id])), int(job_id)))
    jobs = inbox().store.jobs.each(order[:PAGE])
    return {
        "run": run,
        "jobs": [(job, paths[job.id], job.id in working) for job in jobs],
        "more": max(len(order) - PAGE, 0),
        "steps": STEPS,
        "totals": {name: len(ids) for name, ids in grouped(inbox()).items()},
    }
