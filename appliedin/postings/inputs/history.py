"""The rows of the person's own tracker: which were sent, when, and what became of them."""

import datetime
from dataclasses import dataclass, field

from appliedin.errors import BadInput
from appliedin.postings.inputs.columns import columns_of
from appliedin.postings.inputs.rows import described
from appliedin.postings.inputs.statuses import PastOutcome, TrackerStatus, read_status
from appliedin.postings.inputs.tables import TableRow
from appliedin.postings.posting import Posting
from appliedin.postings.values import date_readings, day, flag, line, printable

# Columns of ticks or dates, the furthest first.
_TICKED: tuple[PastOutcome, ...] = ("rejected", "offer", "interview")
# In AppliedIn's own export, `state` is the job's. In other tables it may be a place.
_OWN_UNSENT_STATES = ("declined", "closed", "failed", "blocked")


class AmbiguousDates(BadInput):
    pass


@dataclass
class TrackerEntry:
    where: str
    posting: Posting = field(default_factory=Posting)
    status: str = ""  # As it was written.
    outcome: PastOutcome | None = None  # None for a row that is left out.
    remark: str = ""  # Why it is left out, or what could not be read.
    date: datetime.date | None = None
    outcome_date: datetime.date | None = None
    notes: str = ""
    contact: str = ""
    contact_email: str = ""


def entries_in(sheets: dict[str, list[TableRow]], day_first: bool | None) -> list[TrackerEntry]:
    """An entry for every row. A sheet's title, such as "Wishlist", is the status of rows that have none."""
    if day_first is None:
        day_first = _date_order([row for rows in sheets.values() for row in rows])
    entries: list[TrackerEntry] = []
    for title, rows in sheets.items():
        columns = {name for row in rows for name, _ in columns_of(row.names)}
        if "status" not in columns and _find_statuses(rows):
            columns.add("status")
        sheet_status = title if read_status(title) else ""
        # After the first, a sheet with nothing about applying is one of contacts or of companies.
        is_other = any(each.outcome for each in entries) and not columns & {"status", "applied", "outcome"}
        if not rows or (is_other and not sheet_status):
            entries.append(TrackerEntry(f"Sheet {title}", remark="It is not a list of applications."))
        else:
            entries += [_entry(row, columns, sheet_status, day_first) for row in rows]
    return entries


def _entry(row: TableRow, columns: set[str], sheet_status: str, day_first: bool | None) -> TrackerEntry:
    fields = row.fields
    # A long description must not keep an application off the record.
    brief = row._replace(fields=fields | {"description": str(fields.get("description", ""))[:50_000]})
    entry = TrackerEntry(row.where, described(brief, strict=False))
    entry.status, status = _status(row, sheet_status)
    entry.outcome, entry.remark = _outcome(row, entry.status, status, columns)
    if not entry.outcome:
        return entry
    if not (entry.posting.url or entry.posting.company):
        raise BadInput(f"{row.where} has neither a company nor a url. Add one, or remove the row.")
    written = _written_date(row)
    # An interview's column holds when it takes place, which is not when the news came.
    heard = fields.get(entry.outcome) if entry.outcome in ("rejected", "offer") else None
    entry.date = day(written, day_first)
    entry.outcome_date = day(heard, day_first) or day(fields.get("status_date"), day_first)
    if written and not entry.date:
        if readings := date_readings(written):
            either = " or ".join(str(reading) for reading in readings.values())
            raise AmbiguousDates(
                f"{row.where}: the date {written} could be {either}. Say whether the day or the month comes "
                "first (--day-first or --month-first), or write the dates in that form."
            )
        entry.remark = f'The date "{written[:40]}" cannot be read, so it has none. {entry.remark}'.strip()
    entry.notes = printable(str(fields.get("notes", ""))).strip()
    entry.contact, entry.contact_email = line(fields.get("contact")), line(fields.get("contact_email"))
    return entry


def _status(row: TableRow, sheet_status: str) -> tuple[str, TrackerStatus | None]:
    """The words that say most, and their meaning."""
    fields = row.fields
    result, written, state = (line(fields.get(name)) for name in ("outcome", "status", "state"))
    # "Response: no" says only that there is none yet.
    if flag(result) is None and (found := read_status(result)) and (found != "applied" or not written):
        return result, found
    status = read_status(written)
    for name in _TICKED if status in (None, "applied") else ():
        if flag(fields.get(name)) or date_readings(fields.get(name)):
            return f"{name}: {fields[name]}", name
    if flag(result) and status in (None, "applied"):
        return result, "replied"
    if written:
        return written, status
    if state.lower() in _OWN_UNSENT_STATES:
        return state, "unsent"
    return next(((each, found) for each in (state, sheet_status) if (found := read_status(each))), ("", None))


def _outcome(
    row: TableRow, written: str, status: TrackerStatus | None, columns: set[str]
) -> tuple[PastOutcome | None, str]:
    applied = row.fields.get("applied")
    is_dated = bool(flag(applied)) or (flag(applied) is None and any(map(str.isdigit, line(applied))))
    if flag(applied) is False and status in (None, "applied", "unsent", "shelved"):
        return None, "It is marked as not applied."
    if status == "unsent":
        return None, "Its status says that it was not sent" + (", though it has a date." if is_dated else ".")
    if status and status != "shelved":
        return status, ""
    if is_dated or read_status(line(applied)) == "applied":
        return "applied", "Its status gives no outcome, but it has a date applied." if written else ""
    if status == "shelved":
        return None, "Nothing says that it was sent. If it was, give it a date applied."
    if written:
        raise BadInput(
            f"{row.where}: the status {written[:60]!r} does not say whether you applied. "
            "Change it to one of applied, interview, offer, rejected, withdrawn or no-reply, or to saved."
        )
    if "applied" in columns or ("status" in columns and "date" not in row.fields):
        return None, "It has no status and no date applied."
    return "applied", ""


def _find_statuses(rows: list[TableRow]) -> bool:
    """Takes a column with a name of the person's own for the status, if most of it reads as statuses."""
    names = rows[0].names if rows else ()
    for at in sorted(set(range(len(names))) - {at for _, at in columns_of(names)}):
        cells = [line(row.cells[at]) if row.names == names and at < len(row.cells) else "" for row in rows]
        filled = [cell for cell in cells[:200] if cell]
        statuses = [
            cell for cell in filled if len(cell.split()) <= 4 and flag(cell) is None and read_status(cell)
        ]
        if len(statuses) > len(filled) * 2 / 3:
            for row, cell in zip(rows, cells, strict=True):
                row.fields["status"] = cell
            return True
    return False


def _written_date(row: TableRow) -> str:
    applied = row.fields.get("applied")
    is_date = applied and flag(applied) is None and not read_status(line(applied))
    return line(applied if is_date or date_readings(applied) else row.fields.get("date"))


def _date_order(rows: list[TableRow]) -> bool | None:
    """Whether days come first, if dates like 25/03/2026 show it and none contradicts them."""
    readings = (date_readings(_written_date(row)) for row in rows)
    orders = {order for found in readings if len(found) == 1 for order in found} - {None}
    return orders.pop() if len(orders) == 1 else None
