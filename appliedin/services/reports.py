"""Looking back: the funnel, follow-ups, search and export."""

import csv
import io
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from appliedin.errors import BadInput
from appliedin.forms import as_text
from appliedin.graph.budget import cost, with_list_prices
from appliedin.graph.inputs import stored_profile
from appliedin.services.tracking import applications
from appliedin.store.home import write_whole
from appliedin.store.job_records import JobContact, JobNote, JobRecords
from appliedin.store.states import SENT
from appliedin.store.store import Store

COLUMNS = (
    *("id", "title", "company", "location", "url", "state", "reason", "score"),
    *("added", "applied", "outcome", "outcome_time", "note"),
)
# Spreadsheets run a cell that starts with one of these, full-width forms included.
_FORMULA_STARTS = tuple("=+-@\t\r\n＝＋－＠")
EXCERPT = 160


def stats(store: Store) -> dict[str, Any]:
    spend, caps = store.reports.spend(), with_list_prices(stored_profile(store.home).budget)
    priced = caps.input_price is not None or caps.output_price is not None
    money = round(cost(caps, spend["input_tokens"], spend["output_tokens"]), 4) if priced else None
    return {
        "states": store.jobs.counts(),
        "funnel": store.reports.funnel(),
        "replies_by_score": store.reports.replies_by_score(),
        "spend": {**spend, "money": money},
    }


def follow_ups(store: Store) -> list[dict[str, Any]]:
    """Applications that have been quiet for too long, the longest first."""
    due = sorted((each for each in applications(store) if each.follow_up_due), key=lambda each: each.time)
    return [{**each.row, "outcome": each.outcome, "since": each.time} for each in due]


def search(store: Store, words: list[str]) -> list[dict[str, Any]]:
    """Sent applications whose posting, answers or notes hold every word, in any letter case or accent."""
    wanted, found = _folded(" ".join(words)).split(), []
    if not wanted:
        raise BadInput("Give a word to search for.")
    for row in store.jobs.rows(*SENT):
        lines = [(line, _folded(line)) for line in _lines(store, row["id"])]
        if all(any(word in folded for _, folded in lines) for word in wanted):
            matches = [line[:EXCERPT] for line, folded in lines if any(word in folded for word in wanted)]
            found.append({**row, "matches": matches[:3]})
    return found


def _lines(store: Store, job_id: str) -> Iterator[str]:
    job = store.jobs.get(job_id)
    yield from (job.name, job.posting.location, job.posting.url)
    yield from (f"{field.label}: {as_text(field.answer)}" for field in job.dossier.fields if field.answer)
    yield from (f"{outcome['outcome']}: {outcome['note']}" for outcome in store.outcomes.of(job_id))
    yield from (note.text for note in JobRecords(store.sql, JobNote).of(job_id))
    yield from (f"{each.name} {each.email}" for each in JobRecords(store.sql, JobContact).of(job_id))
    yield from (change.after for change in job.dossier.changes)
    yield from job.posting.description.splitlines()


def _folded(text: str) -> str:
    return "".join(
        each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each)
    )


def export(store: Store, path: Path) -> int:
    """The number of jobs written. The byte-order mark makes Excel read it as UTF-8."""
    rows, sheet = store.reports.everything(), io.StringIO(newline="")
    writer = csv.writer(sheet)
    writer.writerow(COLUMNS)
    writer.writerows([_inert(row[column]) for column in COLUMNS] for row in rows)
    check_target(store, path)
    write_whole(path, sheet.getvalue().encode("utf-8-sig"))
    return len(rows)


def check_target(store: Store, path: Path) -> None:
    if (path.exists() and not path.is_file()) or not path.absolute().parent.is_dir():
        raise BadInput(f"Cannot write {path}. Give a file name in a folder that exists.")
    home = store.home
    if path.resolve() in [
        own.resolve() for own in (home.database, home.checkpoints, home.profile, home.resume)
    ]:
        raise BadInput(f"{path} is one of AppliedIn's own files. Choose another name.")


def _inert(value: object) -> object:
    risky = isinstance(value, str) and (
        value.startswith(_FORMULA_STARTS) or value.lstrip().startswith(_FORMULA_STARTS)
    )
    return f"'{value}" if risky else value
