"""Keeping a job's contacts, notes and interview times, and the calendar file of the interviews."""

from dataclasses import asdict, replace
from datetime import UTC, datetime, timedelta
from typing import Any

from appliedin.errors import BadInput
from appliedin.graph.fingerprints import fingerprint
from appliedin.services import decisions
from appliedin.services.dates import clock_time
from appliedin.store.connection import now
from appliedin.store.job_records import InterviewTime, JobContact, JobNote, JobRecord, JobRecords, Record
from appliedin.store.store import Store

KINDS: dict[str, type[JobRecord]] = {kind.noun: kind for kind in (JobContact, JobNote, InterviewTime)}
MAX_NOTE = 50_000  # Characters.
MAX_DETAIL = 2000
MAX_MINUTES = 24 * 60
REMINDER = timedelta(minutes=30)


def listed(store: Store, kind: type[Record], job_id: str) -> list[Record]:
    return JobRecords(store.sql, kind).of(job_id)


def save_contact(store: Store, contact: JobContact) -> JobContact:
    contact = _tidied(contact)
    if not contact.name and not contact.email:
        raise BadInput("A contact needs a name or an email address.")
    if contact.email and (contact.email.count("@") != 1 or " " in contact.email):
        raise BadInput(f'"{contact.email}" is not an email address. Write it like sam@example.com.')
    return _save(store, contact)


def save_note(store: Store, note: JobNote) -> JobNote:
    text = note.text.replace("\r\n", "\n").strip()
    if not 0 < len(text) <= MAX_NOTE:
        raise BadInput(f"A note needs 1 to {MAX_NOTE:,} characters.")
    written = JobRecords(store.sql, JobNote).get(note.id).time if note.id else now()
    return _save(store, replace(note, text=text, time=written))


def save_interview(store: Store, interview: InterviewTime) -> InterviewTime:
    """Its start is as the person typed it. A job's first interview moves it to Interviewing."""
    interview = replace(_tidied(interview), start=clock_time(interview.start))
    if not 0 < interview.minutes <= MAX_MINUTES:
        raise BadInput(f"An interview lasts 1 to {MAX_MINUTES:,} minutes.")
    saved = _save(store, interview)
    known = {each["outcome"] for each in store.outcomes.of(saved.job_id)}
    if not interview.id and known and known.isdisjoint({"interview", "offer", "rejected", "withdrawn"}):
        decisions.mark(store, saved.job_id, "interview")
    return saved


def set_removed(store: Store, noun: str, record_id: int, removed: bool = True) -> JobRecord:
    return JobRecords(store.sql, KINDS[noun]).set_removed(record_id, removed)


def calendar(store: Store, interviews: list[InterviewTime]) -> bytes:
    """An .ics file. An event keeps its UID, so importing it again moves it rather than doubling it."""
    from icalendar import Alarm, Calendar, Event

    made = Calendar()
    made.add("prodid", "-//AppliedIn//Interviews//EN")
    made.add("version", "2.0")
    for interview in interviews:
        job, start = store.jobs.get(interview.job_id), datetime.fromisoformat(interview.start)
        people = [describe(contact) for contact in listed(store, JobContact, job.id)]
        summary = f"{interview.title or 'Interview'}: {job.name}"
        event, alarm = Event(), Alarm()
        event.add("uid", f"{fingerprint(job.id, job.posting.url, interview.id)}@appliedin")
        event.add("dtstamp", datetime.now(UTC))
        event.add("dtstart", start)
        event.add("dtend", start + timedelta(minutes=interview.minutes))
        event.add("summary", summary)
        event.add("location", interview.place)
        event.add("description", "\n".join(filter(None, [*people, job.posting.url])))
        alarm.add("action", "DISPLAY")
        alarm.add("description", summary)
        alarm.add("trigger", -REMINDER)
        event.add_component(alarm)
        made.add_component(event)
    return bytes(made.to_ical())


def describe(contact: JobContact) -> str:
    return ", ".join(filter(None, (contact.name, contact.role, contact.email, contact.phone, contact.link)))


def _tidied(record: Record) -> Record:
    texts: dict[str, Any] = {
        name: " ".join(text.split()) for name, text in asdict(record).items() if isinstance(text, str)
    }
    if too_long := [name for name, text in texts.items() if len(text) > MAX_DETAIL]:
        raise BadInput(
            f"The {too_long[0]} may have {MAX_DETAIL:,} characters at most. Put the rest in a note."
        )
    return replace(record, **texts)


def _save(store: Store, record: Record) -> Record:
    records = JobRecords(store.sql, type(record))
    job_id = records.get(record.id).job_id if record.id else store.jobs.row(record.job_id)["id"]
    return records.save(replace(record, job_id=job_id))
