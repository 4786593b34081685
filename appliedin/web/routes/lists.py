"""The pages about many jobs: the board, questions, receipts, follow-ups and the funnel."""

from collections.abc import Sequence
from typing import NamedTuple

from flask import Blueprint, abort, render_template, request, url_for
from werkzeug import Response

from appliedin.services import answers, reports
from appliedin.store.states import SENT
from appliedin.web.groups import COLUMNS, SHELVES, grouped, review_order
from appliedin.web.inbox import go, inbox, job_address

routes = Blueprint("lists", __name__)

CARDS = 6  # In a column of the board.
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
def board() -> str:
    inbox().follow_changes()
    store, groups = inbox().store, grouped(inbox())
    return render_template(
        "board.html",
        totals={name: len(ids) for name, ids in groups.items()},
        columns={name: [store.jobs.row(job_id) for job_id in groups[name][:CARDS]] for name in COLUMNS},
        shelves=SHELVES,
        set_up=store.home.resume.exists(),
    )


@routes.get("/board/<name>")
def group(name: str) -> str:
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


@routes.get("/questions")
def questions() -> str:
    inbox().follow_changes()
    merged = answers.open_questions(inbox().store)
    page, ready = ListPage.of(merged), len(grouped(inbox())["needs_approval"])
    return render_template("questions.html", questions=merged[page.part], page=page, ready=ready)


@routes.get("/receipts")
def receipts() -> str:
    store, words = inbox().store, request.args.get("q", "")[:MAX_SEARCH].strip()
    found: Sequence[object] = (reports.search(store, [words]) if words else store.jobs.rows(*SENT))[::-1]
    page = ListPage.of(found)
    return render_template("receipts.html", rows=found[page.part], page=page, words=words)


@routes.get("/follow-ups")
def follow_ups() -> str:
    due = reports.follow_ups(inbox().store)
    page = ListPage.of(due)
    return render_template("follow_ups.html", rows=due[page.part], page=page)


@routes.get("/funnel")
def funnel() -> str:
    return render_template("funnel.html", **reports.stats(inbox().store))


@routes.get("/outbox")
def outbox() -> str:
    return render_template("parts/outbox.html", back=request.args.get("back", ""))
