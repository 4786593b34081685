"""The applications that the person made before, from their own tracker."""

import datetime
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from appliedin.errors import BadInput
from appliedin.postings.inputs.rows import described
from appliedin.postings.inputs.tables import TableRow
from appliedin.postings.posting import Posting
from appliedin.postings.values import date_readings, day, flag, line

Outcome = Literal["applied", "interview", "offer", "rejected", "withdrawn", "no-reply"]

_NEVER_SENT = re.compile(
    r"^(saved?|wish ?list|bookmark\w*|interested|to ?do|to apply|draft\w*|applying|plan\w*|prospect\w*"
    r"|research\w*"
    r"|considering|preparing|ready to|(will|need to|want to) apply|skip\w*|backlog|idea|watch\w*|lead$|queued"
    r"|needs (answer|approval)|no$|false$)|\b(not|never|didn'?t|haven'?t) (yet )?(appl|sent|submit|start)"
)
# The first that fits wins, so that "rejected after interview" is a rejection.
_OUTCOMES: dict[Outcome, str] = {
    "withdrawn": r"withdr[ae]w|(declined|rejected|turned down) (the )?offer"
    r"|offer (declined|rejected)|i declined|zurückgezogen",
    "rejected": r"reject|declined|denied|unsuccessful|not (selected|successful|hired|moving|proceeding|a fit)"
    r"|no offer|turned down|regret|rescinded|filled|absage|abgelehnt|refus|rechaz",
    "no-reply": r"ghost|no (reply|response|answer|news)|never heard|unanswered|keine antwort",
    "offer": r"offer|hired|accepted|negotiat|zusage|angebot",
    "interview": r"interview|screen|on ?site|assessment|take ?home|round"
    r"|\bcall\b|challenge|gespräch|entretien",
    "applied": r"applied|submitted|sent|pending|waiting|review|in progress|received|follow"
    r"|uncertain|^yes$|^true$|beworben|envoyé|enviad",
}


@dataclass(frozen=True)
class Past:
    posting: Posting
    date: datetime.date | None
    outcome: Outcome


def pasts_in(rows: list[TableRow], day_first: bool | None) -> Iterator[Past]:
    sent = [(row, outcome) for row in rows if (outcome := _outcome(row))]
    if day_first is None:
        day_first = _date_order(rows)
    for row, outcome in sent:
        posting = described(row, strict=False)
        if not (posting.url or posting.company):
            raise BadInput(f"{row.where} has neither a company nor a url. Add one, or remove the row.")
        yield Past(posting, _date(row, day_first), outcome)


def _outcome(row: TableRow) -> Outcome | None:
    """None for a job that was never applied to."""
    fields = row.fields
    # In AppliedIn's own export, `state` is the job's. In other tables it may be a place.
    state = line(fields.get("state")).lower()
    status = line(fields.get("outcome") or fields.get("status"))
    if not status and state in ("declined", "closed", "failed", "blocked"):
        return None
    if not status and re.search(
        "|".join([_NEVER_SENT.pattern, *_OUTCOMES.values()]), state.replace("_", " ")
    ):
        status = state
    words = " ".join(re.findall(r"[^\W_]+(?:'t)?", status.lower().replace("’", "'")))
    has_date = bool(date_readings(fields.get("applied")))
    if flag(fields.get("applied")) is False or (
        _NEVER_SENT.search(words) and not (words == "no" and has_date)
    ):
        return None
    found = next((name for name, pattern in _OUTCOMES.items() if re.search(pattern, words)), None)
    if found or not words or has_date or flag(fields.get("applied")):
        return found or "applied"
    raise BadInput(
        f"{row.where}: the status {status[:60]!r} does not say whether you applied. "
        f"Change it to one of {', '.join(reversed(_OUTCOMES))}, or to saved."
    )


def _written_date(row: TableRow) -> str:
    applied = row.fields.get("applied")
    return line(applied if applied and flag(applied) is None else row.fields.get("date"))


def _date_order(rows: list[TableRow]) -> bool | None:
    """Whether days come first, if dates like 25/03/2026 show it and none contradicts them."""
    readings = (date_readings(_written_date(row)) for row in rows)
    orders = {order for found in readings if len(found) == 1 for order in found} - {None}
    return orders.pop() if len(orders) == 1 else None


def _date(row: TableRow, day_first: bool | None) -> datetime.date | None:
    written = _written_date(row)
    if (found := day(written, day_first)) or not written:
        return found
    if readings := date_readings(written):
        either = " or ".join(str(reading) for reading in readings.values())
        raise BadInput(f"{row.where}: the date {written} could be {either}. Write the dates in that form.")
    raise BadInput(
        f"{row.where}: cannot read the date {written[:40]!r}. Write it like 2026-03-25, or leave it empty."
    )
