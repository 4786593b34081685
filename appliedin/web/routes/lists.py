"""The pages about many jobs: the board, receipts, follow-ups and the funnel."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from flask import Blueprint, abort, render_template, request, url_for
from werkzeug import Response

from appliedin.errors import BadInput
from appliedin.graph.inputs import stored_profile
from appliedin.mail.kinds import KIND_WORDS
from appliedin.services import filter_offers, reports, tracking
from appliedin.services.mail import review as mail_review
from appliedin.services.schedule.health import overdue
from appliedin.store.states import SENT
from appliedin.web.groups import COLUMNS, SHELVES, grouped, review_order
from appliedin.web.inbox import go, inbox, job_address

routes = Blueprint("lists", __name__)

CARDS = 5  # In a column of the board.
PAGE = 50
MAX_SEARCH = 200


class ListPage(NamedTuple):
    number: int
    last: int
    total: int

    @classmethod
    def of(cls, items: Sequence[object]) -> "ListPage":
        last = max(-(-len(items) // PAGE), 1)
        return cls(min(max(request.args.get("page", 1, type=int), 1), last), last, len(items))

    @property
    def part(self) -> slice:
        return slice((self.number - 1) * PAGE, self.number * PAGE)


@routes.get("/")
def board() -> Response | str:
    store = inbox().store
    if not store.home.resume.exists() and not store.jobs.last_id():
        return go(url_for("setup.welcome"))
    inbox().follow_changes()
    groups, tracked = grouped(inbox()), _tracked()
    return render_template(
        "board.html",
        totals={name: len(ids) for name, ids in groups.items()},
        columns={name: [store.jobs.row(job_id) for job_id in groups[name][:CARDS]] for name in COLUMNS},
        shelves=SHELVES,
        stages=tracking.by_stage(tracked),
        due=tracking.due(tracked),
        messages=mail_review.waiting(store),
        kinds=KIND_WORDS,
        offers=_offers(),
        overdue=overdue(store),
        cards=CARDS,
    )


def _offers() -> list[filter_offers.FilterOffer]:
    try:
        return filter_offers.offers(inbox().store)[:1]
    except BadInput:
        # The notice about the faulty profile is on the page already.
        return []


def _tracked() -> list[tracking.TrackedApplication]:
    try:
        return tracking.applications(inbox().store)
    except BadInput as error:
        inbox().warn([f"Your applications cannot be shown until this is fixed: {error}"])
        return []


@routes.get("/board/<name>")
def group(name: str) -> str:
    if name in tracking.STAGES:
        staged = [each for each in _tracked() if each.stage == name]
        page = ListPage.of(staged)
        return render_template("stage.html", name=name, page=page, applications=staged[page.part])
    inbox().follow_changes()
    ids = grouped(inbox()).get(name)
    if ids is None:
        abort(404, "The board has no such column.")
    page = ListPage.of(ids)
    rows = [inbox().store.jobs.row(job_id) for job_id in ids[page.part]]
    return render_template("group.html", name=name, page=page, rows=rows)


@routes.get("/review")
def review() -> Response:
    inbox().follow_changes()
    if order := review_order(inbox()):
        return go(job_address(order[0]))
    return go(url_for("lists.board"), "Nothing waits for your review.")


@routes.get("/receipts")
def receipts() -> str:
    store, words = inbox().store, request.args.get("q", "")[:MAX_SEARCH].strip()
    tracked = {each.row["id"]: each for each in _tracked()}
    place = {job_id: number for number, job_id in enumerate(tracked)}
    found: list[Any] = list(reports.search(store, [words]) if words else store.jobs.rows(*SENT))
    found.sort(key=lambda row: place.get(row["id"], -1))
    page = ListPage.of(found)
    return render_template("receipts.html", rows=found[page.part], tracked=tracked, page=page, words=words)


@routes.get("/follow-ups")
def follow_ups() -> str:
    due = tracking.due(_tracked())
    page, days = ListPage.of(due), stored_profile(inbox().store.home).queue.follow_up_days
    total = sum(each.follow_up_due for each in due)
    return render_template(
        "follow_ups.html", applications=due[page.part], follow_ups=total, page=page, days=days
    )


@routes.get("/funnel")
def funnel() -> str:
    return render_template("funnel.html", **reports.stats(inbox().store))


@routes.get("/outbox")
def outbox() -> str:
    return render_template("parts/outbox.html", back=request.args.get("back", ""))
