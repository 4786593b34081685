"""The boards that the person watches, and what is new on them and in their saved searches."""

from contextlib import suppress
from dataclasses import dataclass, field

from appliedin.errors import BadInput
from appliedin.postings.boards.watch import Board, BoardResult, fetch_boards, recognise
from appliedin.postings.identity import identity_keys
from appliedin.postings.posting import Posting
from appliedin.postings.urls import typed_url
from appliedin.services.employers import board_named
from appliedin.services.intake import queue_all
from appliedin.services.job_index import IndexNotAllowed, Tell, untold
from appliedin.store.home import Busy
from appliedin.store.searches import SavedSearch, Searches
from appliedin.store.states import WAITING, Row
from appliedin.store.store import Store

UNLISTED = "The employer's board no longer lists it."


@dataclass
class Discovery:
    new: list[Row] = field(default_factory=list)
    closed: list[str] = field(default_factory=list)
    failures: dict[str, str] = field(default_factory=dict)  # By the board's address or the source's name.
    boards: int = 0
    searches: int = 0
    answered: int = 0  # How many of those boards and searches could be read.
    credits: list[str] = field(default_factory=list)  # To be shown with the new jobs.


def watched(store: Store) -> list[dict[str, object]]:
    return [
        {"id": str(row["id"]), "url": row["url"], "checked": row["checked"], "error": row["error"]}
        | Board.model_validate_json(row["board"]).model_dump(include={"system", "name"})
        for row in store.boards.all()
    ]


def is_address(text: str) -> bool:
    """As "acme.com/careers" is. Anything else that is given to `watch` is an employer's name."""
    return "://" in text or bool(typed_url(text) or typed_url(f"{text.strip()}/"))


def watch(store: Store, which: str, name: str = "", tell: Tell = untold) -> dict[str, object]:
    """By a board's address, or by its employer's name. `name` is what to call the employer."""
    board = recognise(which) if is_address(which) else board_named(store, which, tell)
    board.name = name or board.name
    store.boards.add(board.url, board.model_dump_json())
    return next(row for row in watched(store) if row["url"] == board.url)


def unwatch(store: Store, which: str) -> dict[str, object]:
    """By id, by name, or by any of the board's addresses."""
    boards = watched(store)
    found = [row for row in boards if which in (row["id"], row["url"], row["name"])]
    if not found and "://" in which:
        url = recognise(which).url
        found = [row for row in boards if row["url"] == url]
    if len(found) != 1:
        raise BadInput(f"{which} is not one watched board. `appliedin watch list` shows their ids.")
    store.boards.remove(str(found[0]["url"]))
    return found[0]


def discover(store: Store) -> Discovery:
    def known(posting: Posting) -> bool:
        return bool(store.identities.owners(identity_keys(posting)))

    boards = [Board.model_validate_json(row["board"]) for row in store.boards.all()]
    searches = Searches(store.sql).all()
    found = Discovery(boards=len(boards), searches=len(searches))
    for result in fetch_boards(boards, known):
        before, url = store.jobs.last_id(), result.board.url
        listed = set(queue_all(store, result.postings, board=url))
        found.new += [store.jobs.row(job_id) for job_id in sorted(listed, key=int) if int(job_id) > before]
        _reopen_relisted(store, listed)
        store.boards.checked(url, result.error or None)
        if result.error:
            found.failures[url] = result.error
        else:
            found.answered += 1
            found.closed += _close_missing(store, result, listed)
    for saved in searches:
        _run_saved(store, saved, found)
    return found


def _run_saved(store: Store, saved: SavedSearch, found: Discovery) -> None:
    """A search shows only some of what is open, so it never closes a job."""
    from appliedin.services import search

    try:
        report = search.queue_matches(store, search.query_for(store, saved["words"], saved["location"]))
    except IndexNotAllowed:
        failures = {f"Search {saved['id']}": "It needs the job index. `appliedin find` asks to download it."}
    except BadInput as error:
        failures = {f"Search {saved['id']}": str(error)}
    else:
        failures = report.failures
        found.new += [row for row in report.rows if row["id"] in report.new]
        found.credits += [credit for credit in report.credits if credit not in found.credits]
        found.answered += bool(report.searched)
    found.failures |= failures
    Searches(store.sql).checked(
        saved["id"], " ".join(f"{name}: {why}" for name, why in failures.items()) or None
    )


def _reopen_relisted(store: Store, listed: set[str]) -> None:
    for row in store.jobs.with_reason("unlisted"):
        if row["id"] in listed:
            with suppress(Busy), store.job_lock(row["id"]), store.transaction():
                job = store.jobs.get(row["id"])
                if job.state == "closed":
                    job.transition("relisted", "The board lists it again.")
                    store.jobs.save(job)
                    store.events.add(job.id, "screen", "retry", job.reason)


def _close_missing(store: Store, result: BoardResult, listed: set[str]) -> list[str]:
    """Only a whole list can show that a posting has gone, and an empty one is more likely a fault."""
    closed = []
    missing = set(store.jobs.listed_by(result.board.url)) - listed if result.complete and listed else set()
    for job_id in sorted(missing, key=int):
        with suppress(Busy), store.job_lock(job_id), store.transaction():
            job = store.jobs.get(job_id)
            if job.state in ("queued", "failed", *WAITING):
                job.transition("unlisted", UNLISTED)
                store.approvals.withdraw(job.id)
                store.jobs.save(job)
                store.events.add(job.id, "screen", "stop", f"closed: {job.reason}")
                closed.append(job.id)
    return closed
