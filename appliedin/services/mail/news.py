"""Mail in a run and in its digest. These lines may leave the machine, so they hold no word of a message."""

from dataclasses import dataclass, field
from datetime import datetime

from appliedin.errors import AppliedInError
from appliedin.mail.kinds import KIND_WORDS, NEEDS_ANSWER
from appliedin.services import tracking
from appliedin.services.mail import account, review
from appliedin.store.store import Store

MOST_LINES = 10


@dataclass
class MailNews:
    lines: list[str] = field(default_factory=list)
    is_news: bool = False  # Worth a notification by itself.


def read_for_run(store: Store) -> MailNews:
    """A mailbox that cannot be read does not stop the run."""
    if not account.connected(store.home):
        return MailNews()
    from appliedin.services.mail import intake

    known_error = store.last_seen(account.LAST_ERROR)
    try:
        report = intake.check(store)
    except AppliedInError as error:
        # The reason names the person's address, so it stays here.
        return MailNews(["Mail could not be read. See `appliedin mail status`."], str(error) != known_error)
    return MailNews([f"Mail: {report.summary}", *report.warnings], bool(report.kept))


def what_waits(store: Store) -> list[str]:
    """Interviews to come, then the messages that need an answer."""
    tracked = tracking.applications(store) if "applied" in store.jobs.counts() else []
    meetings = [
        f"Interview on {datetime.fromisoformat(each.next_interview.start).astimezone():%a %d %b, %H:%M}: "
        + _job(store, each.row["id"])
        for each in tracking.due(tracked)
        if each.next_interview
    ]
    waiting = review.waiting(store)
    asks = [
        f"{KIND_WORDS[each.kind]}: {_job(store, each.job_id)}. See `appliedin mail show {each.id}`."
        for each in waiting
        if each.job_id
    ]
    asks += [
        f"{KIND_WORDS[each.kind]}? {_job(store, each.candidates[0])}. See `appliedin mail show {each.id}`."
        for each in waiting
        if not each.job_id and each.kind in NEEDS_ANSWER and len(each.candidates) == 1
    ]
    lines = [*meetings, *asks][:MOST_LINES]
    if more := len(waiting) - max(0, len(lines) - len(meetings)):
        lines.append(f"Messages for you to settle or answer: {more}. See `appliedin mail list`.")
    return lines


def _job(store: Store, job_id: str) -> str:
    row = store.jobs.row(job_id)
    return f"{row['title']} at {row['company']} (job {job_id})"
