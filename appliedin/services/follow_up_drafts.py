"""A follow-up message for the person to send. It says only what the job's record holds."""

from datetime import datetime
from typing import NamedTuple
from urllib.parse import quote, urlencode

from appliedin.errors import AppliedInError
from appliedin.graph.inputs import stored_profile, stored_resume
from appliedin.services.job_records import listed
from appliedin.services.tracking import stage_of
from appliedin.store.connection import now
from appliedin.store.job import Job
from appliedin.store.job_records import InterviewTime, JobContact
from appliedin.store.store import Store


class FollowUpDraft(NamedTuple):
    to: str
    subject: str
    body: str

    @property
    def mailto(self) -> str:
        query = urlencode({"subject": self.subject, "body": self.body.replace("\n", "\r\n")}, quote_via=quote)
        return f"mailto:{quote(self.to, safe='@')}?{query}"


def draft(store: Store, job_id: str) -> FollowUpDraft:
    """To the latest contact that has an address."""
    job = store.jobs.get(job_id)
    if job.state != "applied":
        raise AppliedInError(f"Job {job.id} is not on record as sent, so there is nothing to follow up.")
    contacts = sorted(listed(store, JobContact, job.id), key=lambda contact: bool(contact.email))
    to = contacts[-1] if contacts else JobContact(job_id=job.id, name="")
    person = stored_profile(store.home).person
    name = stored_resume(store.home).basics.name if store.home.resume.exists() else ""
    name = f"{person.first_name} {person.last_name}" if person.first_name and person.last_name else name
    paragraphs = [
        f"Hello {to.name}," if to.name else "Hello,",
        *_message(store, job),
        f"Best regards,\n{name}",
    ]
    about = " ".join(filter(None, (job.posting.title or "application", job.posting.requisition)))
    subject = " ".join(f"Following up: {', '.join(filter(None, (about, name)))}".split())
    return FollowUpDraft(to.email, subject, "\n\n".join(paragraphs).strip())


def _message(store: Store, job: Job) -> list[str]:
    outcomes, posting = store.outcomes.of(job.id), job.posting
    times = {each["outcome"]: each["time"] for each in outcomes}
    held = [each.start for each in listed(store, InterviewTime, job.id) if each.start < now()]
    role = f"the {posting.title} role" if posting.title else "a role"
    role += f" at {posting.company}" if posting.company else ""
    if held:
        opening = f"Thank you for speaking with me{_on(max(held))} about {role}."
    elif stage_of(outcomes) == "interviewing":
        opening = f"Thank you for inviting me to interview for {role}."
    else:
        opening = f"I applied for {role}{_on(times.get('applied', ''))}."
    if times.get("followed-up", "") > max(held, default=""):
        opening += f" I last wrote{_on(times['followed-up'])}, and am checking in once more."
    return [
        f"{opening} I am still interested, and would be glad to hear where things stand.",
        "Could you tell me what the next step is, and whether you need anything more from me?",
    ]


def _on(time: str) -> str:
    if not time:
        return ""
    day = datetime.fromisoformat(time).astimezone()
    return f" on {day.day} {day:%B}"
