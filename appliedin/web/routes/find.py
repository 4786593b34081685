"""Getting postings: by link, text or file; and the filters that they must pass."""

from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from appliedin.errors import BadInput
from appliedin.postings.posting import Posting
from appliedin.postings.sources import read_source
from appliedin.postings.urls import typed_url
from appliedin.services import filter_offers, intake
from appliedin.store.states import Row
from appliedin.web.display import count, job_name
from appliedin.web.inbox import Notice, go, go_back, inbox, job_address
from appliedin.web.routes import runs
from appliedin.web.routes.profile import table_controls
from appliedin.web.uploads import uploaded_files

routes = Blueprint("find", __name__)


@routes.get("/add")
def postings() -> str:
    return render_template("add.html", setting_up=False)


@routes.post("/add/links")
def add_links() -> Response:
    words = request.form.get("links", "").split()
    if not words:
        raise BadInput("Paste the link of a posting.")
    return _added(*intake.add(inbox().store, list(map(_link, words))))


@routes.post("/add/text")
def add_text() -> Response:
    store = inbox().store
    given = {name: request.form.get(name, "").strip() for name in ("title", "company", "location", "url")}
    text = request.form.get("text", "").replace("\r\n", "\n").strip()
    if not text:
        raise BadInput("Paste the text of the posting.")
    with TemporaryDirectory(dir=store.home.root) as scratch:
        pasted = Path(scratch, "posting.txt")
        pasted.write_text(text, "utf-8")
        read = list(read_source(str(pasted)))
    told = {name: _link(value) if name == "url" else value for name, value in given.items() if value}
    if len(read) == 1:
        read = [Posting(**read[0].model_dump() | told)]
    before = store.jobs.last_id()
    ids = list(intake.queue_all(store, read))
    return _added(
        [store.jobs.row(job_id) for job_id in ids], sum(int(job_id) > before for job_id in set(ids))
    )


@routes.post("/add/files")
def add_files() -> Response:
    with uploaded_files() as paths:
        if not paths:
            raise BadInput("Choose a file first.")
        return _added(*intake.add(inbox().store, list(map(str, paths))))


def _link(text: str) -> str:
    """Only ever an address, since `add` would read any other text as a path on this machine."""
    if url := typed_url(text):
        return url
    raise BadInput(f"“{text[:80]}” is not a link. Paste the whole address, starting with https://.")


def _added(rows: list[Row], new: int) -> Response:
    if not new and len(rows) == 1:
        return go(job_address(rows[0]["id"]), Notice(f"You have {job_name(dict(rows[0]))} already.", "warn"))
    known = f" {len(rows) - new:,} known already." if len(rows) > new else ""
    said = f"Added {count(new, 'job')}.{known}"
    queued = [row["id"] for row in rows if row["state"] == "queued"]
    if "prepare" not in request.form or not queued or not inbox().store.home.resume.exists():
        return go_back(said)
    runs.begin(queued)
    return go(url_for("runs.watch"), said)


@routes.get("/preferences")
def preferences() -> str:
    return render_template(
        "preferences.html", search=table_controls("search"), offers=filter_offers.offers(inbox().store)
    )


@routes.post("/preferences/offer")
def answer_offer() -> Response:
    store, offer_id = inbox().store, request.form.get("id", "")
    if "accept" in request.form:
        return go_back(filter_offers.accept(store, offer_id))
    filter_offers.dismiss(store, offer_id)
    return go_back()
