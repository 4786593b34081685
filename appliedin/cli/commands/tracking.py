"""board, track, outcome, contact, note, interview-time and follow-up."""

from __future__ import annotations

from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from appliedin.cli.options import AFTER, JobId, Json, examples, open_store
from appliedin.cli.output import emit, say
from appliedin.errors import BadInput
from appliedin.textfile import typed_path

if TYPE_CHECKING:
    from appliedin.store.job_records import JobRecord, Record
    from appliedin.store.store import Store

app = typer.Typer()

Edit = Annotated[int | None, typer.Option(metavar="NUMBER", help="Change this one, from `track ID`.")]
Remove = Annotated[int | None, typer.Option(metavar="NUMBER", help="Remove this one.")]
Restore = Annotated[int | None, typer.Option(metavar="NUMBER", help="Put back one that you removed.")]


@app.command(rich_help_panel=AFTER, epilog=examples("board"))
def board(as_json: Json = False) -> None:
    """Show what is due, then your applications by outcome, newest first."""
    from appliedin.cli.screens.tracking import application_json, print_board
    from appliedin.services import tracking

    tracked = tracking.applications(open_store())
    emit([application_json(each) for each in tracked]) if as_json else print_board(tracked)


@app.command(rich_help_panel=AFTER, epilog=examples("track 3", "track 3 --ics interviews.ics"))
def track(
    job_id: JobId,
    ics: Annotated[Path | None, typer.Option(help="Write its interviews to this calendar file.")] = None,
    as_json: Json = False,
) -> None:
    """Show a job's outcomes, interviews, contacts and notes, each with its number."""
    from appliedin.services import job_records, reports
    from appliedin.store.job_records import InterviewTime

    store = open_store()
    if ics:
        interviews = job_records.listed(store, InterviewTime, store.jobs.row(job_id)["id"])
        if not interviews:
            raise BadInput(f"Job {job_id} has no interview. Add one with `appliedin interview-time`.")
        reports.check_target(store, typed_path(ics))
        typed_path(ics).write_bytes(job_records.calendar(store, interviews))
    _show(store, job_id, as_json)


@app.command(rich_help_panel=AFTER, epilog=examples("outcome 7 --on 2026-12-21", "outcome 7 --remove"))
def outcome(
    number: Annotated[int, typer.Argument(help="The outcome's number, from `appliedin track ID`.")],
    to: Annotated[str | None, typer.Option(help="What it really was, as in interview.")] = None,
    on: Annotated[str | None, typer.Option(help="Its day, as in 2026-12-21.")] = None,
    note: Annotated[str | None, typer.Option(help="Its note.")] = None,
    remove: Annotated[bool, typer.Option("--remove", help="It did not happen.")] = False,
    restore: Annotated[bool, typer.Option("--restore", help="Put back one that you removed.")] = False,
    as_json: Json = False,
) -> None:
    """Correct, date or remove an outcome that is on record. `mark` adds one."""
    from appliedin.services import outcomes

    store = open_store()
    if remove or restore:
        changed = (outcomes.remove if remove else outcomes.restore)(store, number)
    elif to or on or note is not None:
        changed = outcomes.correct(store, number, outcome=to, on=on, note=note)
    else:
        raise BadInput("Say what to change: --to, --on, --note, --remove or --restore.")
    _show(store, changed["job_id"], as_json)


@app.command(rich_help_panel=AFTER, epilog=examples('contact 3 "Sam Ortiz" --email sam@example.com'))
def contact(
    job_id: JobId,
    name: Annotated[str | None, typer.Argument()] = None,
    role: Annotated[str | None, typer.Option(help="As in Recruiter.")] = None,
    email: Annotated[str | None, typer.Option(help="Follow-up drafts are addressed to it.")] = None,
    phone: Annotated[str | None, typer.Option(help="Their number.")] = None,
    link: Annotated[str | None, typer.Option(help="A page about them.")] = None,
    edit: Edit = None,
    remove: Remove = None,
    restore: Restore = None,
    as_json: Json = False,
) -> None:
    """Add, change or remove a person at a job's employer."""
    from appliedin.services.job_records import save_contact
    from appliedin.store.job_records import JobContact

    store, new = open_store(), JobContact(job_id=job_id, name="")
    if not _set_removed(store, new, remove, restore):
        save_contact(
            store, _with(store, new, edit, name=name, role=role, email=email, phone=phone, link=link)
        )
    _show(store, job_id, as_json)


@app.command(rich_help_panel=AFTER, epilog=examples('note 3 "Ask about on-call"', "note 3 --remove 2"))
def note(
    job_id: JobId,
    text: Annotated[str | None, typer.Argument()] = None,
    edit: Edit = None,
    remove: Remove = None,
    restore: Restore = None,
    as_json: Json = False,
) -> None:
    """Add, change or remove a note on a job. No employer or model sees it."""
    from appliedin.services.job_records import save_note
    from appliedin.store.job_records import JobNote

    store, new = open_store(), JobNote(job_id=job_id, text="")
    if not _set_removed(store, new, remove, restore):
        save_note(store, _with(store, new, edit, text=text))
    _show(store, job_id, as_json)


@app.command(rich_help_panel=AFTER, epilog=examples('interview-time 3 "2027-01-05 14:30" --minutes 45'))
def interview_time(
    job_id: JobId,
    when: Annotated[str | None, typer.Argument(help="In this computer's time, or with an offset.")] = None,
    minutes: Annotated[int | None, typer.Option(help="How long; 60 unless given.")] = None,
    title: Annotated[str | None, typer.Option(help="As in Phone screen.")] = None,
    place: Annotated[str | None, typer.Option(help="An address, or the link of the call.")] = None,
    edit: Edit = None,
    remove: Remove = None,
    restore: Restore = None,
    as_json: Json = False,
) -> None:
    """Add, move or remove an interview. `track ID --ics FILE` writes it for your calendar."""
    from appliedin.services.job_records import save_interview
    from appliedin.store.job_records import InterviewTime

    store, new = open_store(), InterviewTime(job_id=job_id, start="")
    if not _set_removed(store, new, remove, restore):
        save_interview(store, _with(store, new, edit, start=when, minutes=minutes, title=title, place=place))
    _show(store, job_id, as_json)


@app.command(rich_help_panel=AFTER, epilog=examples("follow-up 3", "mark 3 followed-up"))
def follow_up(job_id: JobId, as_json: Json = False) -> None:
    """Draft a follow-up message for you to send."""
    from appliedin.services.follow_up_drafts import draft

    made = draft(open_store(), job_id)
    if as_json:
        emit(made._asdict())
        return
    say(f"To: {made.to or '(no contact has an address)'}\nSubject: {made.subject}\n\n{made.body}\n")
    say(f"Once you have sent it: `appliedin mark {job_id} followed-up`.", "bold")


def _with(store: Store, new: Record, number: int | None, **given: Any) -> Record:
    """The new record, or the job's record of that number, with the values that were given."""
    base = new if number is None else _own(store, new, number)
    return replace(base, **{name: value for name, value in given.items() if value is not None})


def _own(store: Store, like: Record, number: int) -> Record:
    from appliedin.store.job_records import JobRecords

    found = JobRecords(store.sql, type(like)).get(number)
    if found.job_id != store.jobs.row(like.job_id)["id"]:
        raise BadInput(
            f"That {like.noun} belongs to job {found.job_id}. Check the number in `appliedin track`."
        )
    return found


def _set_removed(store: Store, like: JobRecord, remove: int | None, restore: int | None) -> bool:
    from appliedin.services.job_records import set_removed

    if (number := remove or restore) is not None:
        set_removed(store, like.noun, _own(store, like, number).id, removed=bool(remove))
    return number is not None


def _show(store: Store, job_id: str, as_json: bool) -> None:
    from appliedin.cli.screens.tracking import print_tracking
    from appliedin.services.job_records import KINDS, listed

    job_id = store.jobs.row(job_id)["id"]
    if as_json:
        records = {f"{noun}s": list(map(asdict, listed(store, kind, job_id))) for noun, kind in KINDS.items()}
        emit({"id": job_id, "outcomes": store.outcomes.history(job_id), **records})
    else:
        print_tracking(store, job_id)
