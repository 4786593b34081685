"""The fictional candidate's earlier applications, so that the demo's board has something to track."""

from datetime import date, timedelta

from appliedin.postings.posting import Posting
from appliedin.services import decisions, intake, job_records
from appliedin.store.job_records import InterviewTime, JobContact, JobNote
from appliedin.store.store import Store

# A title, an employer, and each outcome with how many days ago it was.
_EARLIER = (
    ("Backend Engineer, Ledger", "Saltmarsh Bank", {"applied": 16, "interview": 2}),
    ("Senior Python Engineer", "Quillon Health", {"applied": 13}),
    ("Data Platform Engineer", "Fernhill Maps", {"applied": 3}),
    ("Software Engineer, Billing", "Copperline Telecom", {"applied": 34, "interview": 20, "offer": 1}),
    ("Staff Engineer", "Driftwood Games", {"applied": 27, "rejected": 8}),
)


def add_earlier_applications(store: Store) -> None:
    today = date.today()
    postings = [Posting(title=title, company=company) for title, company, _ in _EARLIER]
    job_ids = list(intake.queue_all(store, postings))
    for job_id, (_, _, outcomes) in zip(job_ids, _EARLIER, strict=True):
        for outcome, days in outcomes.items():
            decisions.mark(store, job_id, outcome, on=str(today - timedelta(days=days)))
    interviewing, start = job_ids[0], f"{today + timedelta(days=2)} 14:30"
    job_records.save_interview(store, InterviewTime(job_id=interviewing, start=start, title="System design"))
    recruiter = JobContact(job_id=interviewing, name="Sam Ortiz", role="Recruiter", email="sam@example.com")
    job_records.save_contact(store, recruiter)
    job_records.save_note(
        store, JobNote(job_id=interviewing, text="Ask how on-call is shared across the team.")
    )
