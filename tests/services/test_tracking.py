import json
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from icalendar import Calendar

from appliedin.errors import AppliedInError, BadInput
from appliedin.services import (
    backup,
    decisions,
    follow_up_drafts,
    job_records,
    manual_receipts,
    outcomes,
    reports,
    tracking,
)
from appliedin.store.job_records import InterviewTime, JobContact, JobNote, JobRecords
from tests.jobs import approve, change, queue, view, waiting


def ago(days):
    return (date.today() - timedelta(days=days)).isoformat()


def applied(store, days_ago=0, **posting):
    return decisions.mark(store, queue(store, **posting), "applied", on=ago(days_ago)).id


def stages(store):
    return [(each.row["id"], each.stage) for each in tracking.applications(store)]


def kinds(store, job_id):
    return [each["outcome"] for each in store.outcomes.of(job_id)]


def uncertain(store):
    job_id = waiting(store)
    store.approvals.claim(job_id, approve(store, job_id, send=False).dossier.digest)
    return job_id


def test_the_board_goes_by_the_days_on_which_things_happened(store):
    recent, old, undated = applied(store, 1), applied(store, 40), applied(store, 50)
    decisions.mark(store, old, "rejected", on=ago(5))
    decisions.mark(store, old, "interview", on=ago(20))
    store.outcomes.add(undated, "offer", time="")
    assert stages(store) == [(recent, "applied"), (old, "rejected"), (undated, "offer")]
    assert view(store, old)["reason"] == "Applied; then: rejected."


@pytest.mark.parametrize(
    ("history", "stage"),
    [
        ("applied followed-up replied", "applied"),
        ("applied interview followed-up replied", "interviewing"),
        ("applied no-reply", "ended"),
        ("applied no-reply replied", "applied"),
        ("applied offer withdrawn", "ended"),
        ("applied rejected interview", "interviewing"),
    ],
)
def test_the_stage_of_a_history(history, stage):
    assert tracking.stage_of([{"outcome": each} for each in history.split()]) == stage


def test_an_outcome_is_corrected_dated_removed_and_put_back(store):
    job_id = applied(store, 9)
    mistake = outcomes.record(store, job_id, "offer")
    fixed = outcomes.correct(store, mistake, outcome="interview", on=ago(3), note="With Sam")
    assert datetime.fromisoformat(fixed["time"]).astimezone().date().isoformat() == ago(3)
    assert stages(store) == [(job_id, "interviewing")]
    outcomes.remove(store, mistake)
    assert stages(store) == [(job_id, "applied")] and reports.stats(store)["funnel"]["interviewed"] == 0
    outcomes.restore(store, mistake)
    assert store.outcomes.of(job_id)[-1]["note"] == "With Sam"
    with pytest.raises(BadInput, match="made once"):
        outcomes.correct(store, mistake, outcome="applied")


@pytest.mark.parametrize("day", ["03/04/2026", "2026-02-30", "9999-01-01", "0026-01-01"])
def test_a_day_that_cannot_be_right_is_refused(store, day):
    with pytest.raises(BadInput):
        decisions.mark(store, queue(store), "applied", on=day)
    assert stages(store) == []


def test_a_source_gives_one_outcome_even_after_it_is_undone(store):
    job_id, said = applied(store), {"evidence": "We will not go on.", "source": "mail:<1@example.com>"}
    first = outcomes.record(store, job_id, "rejected", time=datetime.now(UTC), **said)
    assert view(store, job_id)["outcomes"][-1]["evidence"] == "We will not go on."
    outcomes.remove(store, first)
    assert outcomes.record(store, job_id, "rejected", **said) == first
    assert kinds(store, job_id) == ["applied"]


def test_an_undone_confirmation_leaves_the_job_uncertain(store):
    job_id = uncertain(store)
    confirmation = outcomes.record(store, job_id, "applied", evidence="We have it.", source="mail:<2@x>")
    with pytest.raises(AppliedInError, match="has answered"):
        decisions.mark(store, job_id, "not-sent")
    outcomes.remove(store, confirmation)
    assert (view(store, job_id)["state"], store.approvals.status(job_id)) == ("uncertain", "open")
    assert decisions.mark(store, job_id, "applied").state == "applied" and kinds(store, job_id) == ["applied"]


def test_not_sent_is_refused_after_an_answer_and_keeps_the_history(store):
    job_id = applied(store)
    interview = outcomes.record(store, job_id, "interview")
    with pytest.raises(AppliedInError, match="has answered"):
        decisions.mark(store, job_id, "not-sent")
    outcomes.remove(store, interview)
    assert decisions.mark(store, job_id, "not-sent").state == "queued"
    assert [each["outcome"] for each in store.outcomes.history(job_id)] == ["applied", "interview"]
    assert (kinds(store, job_id), view(store, job_id)["receipt"]) == ([], None)


def test_a_follow_up_comes_due_again_but_not_before_an_interview(store):
    job_id = applied(store, 40)
    decisions.mark(store, job_id, "followed-up", on=ago(20))
    assert [row["outcome"] for row in reports.follow_ups(store)] == ["followed-up"]
    job_records.save_contact(store, JobContact(job_id=job_id, name="Sam Ortiz", email="sam@example.com"))
    draft = follow_up_drafts.draft(store, job_id)
    assert draft.body.startswith("Hello Sam Ortiz,\n\nI applied for the Backend Engineer role at Juniper")
    assert "I last wrote on" in draft.body and draft.mailto.startswith("mailto:sam@example.com?subject=")

    job_records.save_interview(store, InterviewTime(job_id=job_id, start=f"{ago(-3)} 10:00"))
    assert reports.follow_ups(store) == [] and stages(store) == [(job_id, "interviewing")]
    assert tracking.due(tracking.applications(store))[0].next_interview.minutes == 60
    assert "speaking with me" not in follow_up_drafts.draft(store, job_id).body


def test_the_calendar_file_keeps_the_time_and_text_stays_text(store):
    job_id = applied(store, company="Łódź; Café,\r\nEND:VEVENT")
    typed = InterviewTime(job_id=job_id, start="2027-01-05 14:30-05:00", minutes=45, place="Room 1, Floor 2")
    saved = job_records.save_interview(store, typed)
    (event,) = Calendar.from_ical(job_records.calendar(store, [saved])).events
    assert (event.start, event.duration) == (datetime(2027, 1, 5, 19, 30, tzinfo=UTC), timedelta(minutes=45))
    assert "Łódź; Café," in event["summary"] and event["location"] == "Room 1, Floor 2"
    with pytest.raises(BadInput, match="a day and a time"):
        job_records.save_interview(store, InterviewTime(job_id=job_id, start="2027-01-05"))


def test_notes_are_searched_put_back_and_erased_with_their_job(store):
    job_id = applied(store)
    note = job_records.save_note(store, JobNote(job_id=job_id, text="Ask about the sabbatical"))
    job_records.set_removed(store, "note", note.id)
    assert reports.search(store, ["sabbatical"]) == []
    job_records.set_removed(store, "note", note.id, removed=False)
    assert [row["id"] for row in reports.search(store, ["sabbatical"])] == [job_id]
    backup.forget_job(store, job_id)
    assert JobRecords(store.sql, JobNote).all() == []


def test_the_receipt_of_a_job_finished_by_hand_is_of_what_was_handed_over(store):
    job = store.jobs.get(waiting(store))
    handed = Path(job.dossier.upload.path).read_bytes()
    manual_receipts.note_handed_over(store, job, job.dossier.fields)
    change(store.home.resume, "priya.ro@example.com", "later@example.com")
    folder = Path(decisions.mark(store, job.id, "applied").dossier.receipt)
    receipt = json.loads((folder / "receipt.json").read_bytes())
    assert receipt["fields"][1]["answer"] == "priya.ro@example.com" and receipt["proof"] == {}
    assert (folder / receipt["files"][0]["path"]).read_bytes() == handed


def test_a_message_wrongly_taken_for_a_confirmation_goes_and_the_application_stays(store):
    job_id = applied(store)
    outcomes.remove(store, outcomes.record(store, job_id, "applied", evidence="Thanks.", source="mail:<3@x>"))
    assert [each["evidence"] for each in store.outcomes.of(job_id)] == [""]
    assert decisions.mark(store, job_id, "not-sent").state == "queued"
