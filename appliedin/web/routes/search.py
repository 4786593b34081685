"""Searching for jobs, and the searches, boards and keys that each look for new jobs uses."""

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from appliedin.errors import BadInput
from appliedin.services import discovery, employers, job_index, search
from appliedin.store.environment import save_environment
from appliedin.web.activities import Activity
from appliedin.web.display import count
from appliedin.web.inbox import Notice, NoticeButton, ask_first, go, go_back, inbox
from appliedin.web.routes import runs

routes = Blueprint("search", __name__)

TITLE = "Search"
TICKED = 5  # The best matches are offered for preparing.


def ask_for_index() -> Response | None:
    """The page that asks before the first download, or None if nothing needs asking any more."""
    if notice := job_index.index_notice(inbox().store):
        inbox().refuse_in_demo()
        if question := ask_first("Download the open job index?", notice, "Agree and go on", erases=False):
            return question
        job_index.allow_index(inbox().store)
    return None


@routes.post("/search")
def start() -> Response:
    shared, words, place = inbox(), request.form.get("words", ""), request.form.get("location", "")
    query = search.query_for(shared.store, words, place)
    if any(activity.title == TITLE for activity in shared.activities.busy()):
        raise BadInput("A search is under way. Start this one when it has ended.")
    if question := ask_for_index():
        return question
    if "save" in request.form:
        search.save_search(shared.store, words, place)

    def searching(activity: Activity) -> str:
        shared.last_search = report = search.find(shared.store, words, place, tell=activity.tell)
        return f"{count(len(report.rows), 'job')} for {query}, {len(report.new):,} of them new."

    shared.last_search = None
    shared.activities.start(
        Activity(TITLE, note=f"Looking for {query}", results=url_for("search.results")), searching
    )
    return go(url_for("search.results"))


@routes.get("/search")
def results() -> str:
    shared = inbox()
    searching = any(activity.title == TITLE for activity in shared.activities.busy())
    report = shared.last_search
    rows = (
        [
            dict(shared.store.jobs.row(job.id), location=job.posting.location)
            for job in shared.store.jobs.each(row["id"] for row in report.rows)
        ]
        if report
        else []
    )
    return render_template(
        "search.html",
        report=report,
        rows=rows,
        searching=searching,
        ticked=[row["id"] for row in rows if row["state"] == "queued"][:TICKED],
        offered=employers.offered_employers(shared.store, report.rows) if report else [],
    )


@routes.post("/search/prepare")
def prepare() -> Response:
    if not (job_ids := request.form.getlist("job")):
        raise BadInput("Tick the jobs that you want prepared.")
    runs.begin(job_ids)
    return go(url_for("runs.watch"))


@routes.get("/sources")
def sources() -> str:
    store = inbox().store
    return render_template(
        "sources.html",
        boards=discovery.watched(store),
        searches=search.saved_searches(store),
        offered=employers.offered_employers(store),
        keyed=search.keyed_sources(),
        has_index=job_index.index_notice(store) is None,
    )


@routes.post("/sources/searches")
def save() -> Response:
    if question := ask_for_index():
        return question
    search.save_search(inbox().store, request.values.get("words", ""), request.values.get("location", ""))
    return go_back("Saved. It runs whenever AppliedIn looks for new jobs.")


@routes.post("/sources/searches/remove")
def remove() -> Response:
    gone = search.remove_search(inbox().store, request.form.get("id", ""))
    undo = NoticeButton(url_for("search.save", words=gone["words"], location=gone["location"]))
    return go_back(Notice("The search is removed. Its jobs stay.", button=undo))


@routes.post("/sources/watch")
def watch() -> Response | str:
    wanted = request.values.get("board", "").strip()
    if not discovery.is_address(wanted) and (question := ask_for_index()):
        return question
    try:
        board = discovery.watch(inbox().store, wanted, request.values.get("name", ""))
    except employers.SeveralEmployers as error:
        return render_template("employers.html", wanted=wanted, choices=error.choices)
    return go_back(f"Watching {board['name']} for new jobs.")


@routes.post("/sources/unwatch")
def unwatch() -> Response:
    board = discovery.unwatch(inbox().store, request.form.get("id", ""))
    undo = NoticeButton(url_for("search.watch", board=board["url"], name=board["name"]))
    return go_back(Notice(f"No longer watching {board['name']}. Its jobs stay.", button=undo))


@routes.post("/sources/keys")
def save_keys() -> Response:
    source = next((each for each in search.KEYED_SOURCES if each.name == request.form.get("id")), None)
    if source is None:
        raise BadInput("There is no such source.")
    given = {name: request.form.get(f"secret_{name}", "").strip() for name in source.variables}
    if "remove" in request.form:
        if question := ask_first(f"Stop using {source.name}?", "Its key is erased.", "Stop using it"):
            return question
    elif not all(given.values()):
        raise BadInput(f"{source.name} needs all of its boxes filled in.")
    save_environment(inbox().store.home, given)
    return go_back("Saved.")


@routes.post("/sources/index/forget")
def forget_index() -> Response:
    if question := ask_first(
        "Delete the copy of the job index?", "The next search asks, and downloads it again.", "Delete it"
    ):
        return question
    job_index.forget_index(inbox().store)
    return go_back("Deleted.")
