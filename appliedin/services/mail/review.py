"""What a message does to its application, and the person's say in that. Nothing here frees a send."""

from datetime import UTC, datetime, timedelta

from appliedin.errors import BadInput
from appliedin.mail.kinds import KINDS, NEEDS_ANSWER, MailKind
from appliedin.services import outcomes
from appliedin.store.mail import Messages, StoredMessage
from appliedin.store.store import Store

_OUTCOME_OF: dict[MailKind, str] = {
    "confirmation": "applied",
    "rejection": "rejected",
    "interview": "interview",
    "assessment": "replied",
    "offer": "offer",
}
# After this long a message no longer waits for an answer.
_LAPSES, _CODE_LAPSES = timedelta(days=21), timedelta(days=1)


def records_outcome(kind: MailKind) -> bool:
    return kind in _OUTCOME_OF


def file_under(store: Store, message: StoredMessage, job_id: str, source: str = "") -> None:
    """The outcome comes first: a source gives only one, so a crash between the two does no harm."""
    if outcome := _OUTCOME_OF.get(message.kind):
        message.outcome_id = outcomes.record(
            store,
            job_id,
            outcome,
            time=datetime.fromisoformat(message.time),
            evidence=message.evidence or message.subject,
            source=source or _source(message),
        )
    message.job_id, message.question = job_id, ""
    message.status = "open" if message.kind in NEEDS_ANSWER else "done"
    Messages(store.sql).save(message)


def waiting(store: Store) -> list[StoredMessage]:
    """What needs an answer, the most pressing first, and then what is unclear."""
    messages = Messages(store.sql)
    current = [each for each in messages.with_status("open") if not _has_lapsed(store, each)]
    return sorted(current, key=lambda each: NEEDS_ANSWER.index(each.kind)) + messages.with_status("unclear")


def kept(store: Store) -> list[StoredMessage]:
    return Messages(store.sql).with_status("unclear", "open", "done")


def of_job(store: Store, job_id: str) -> list[StoredMessage]:
    return Messages(store.sql).of(store.jobs.row(job_id)["id"])


def get(store: Store, number: int) -> StoredMessage:
    return Messages(store.sql).get(number)


def settle(store: Store, number: int, job_id: str | None = None, kind: str | None = None) -> StoredMessage:
    """The person says what it is about, and what it is. What they leave out stays as it was read."""
    message = get(store, number)
    chosen = next((each for each in KINDS if each == (kind or message.kind).strip().lower()), None)
    if not chosen:
        raise BadInput(f'"{kind}" is not a kind of message. Use one of: {", ".join(KINDS)}.')
    job_id = job_id or message.job_id or (message.candidates[0] if len(message.candidates) == 1 else None)
    if not job_id:
        raise BadInput(f"Say which job message {number} is about: {' or '.join(message.candidates)}.")
    job_id = store.jobs.row(job_id)["id"]
    message = undo(store, number)
    message.evidence = message.evidence if chosen == message.kind else ""
    message.kind = chosen
    # A source gives one outcome for ever, so each decision of the person's is a source of its own.
    file_under(store, message, job_id, f"{_source(message)}#{len(store.outcomes.history(job_id))}")
    return message


def undo(store: Store, number: int) -> StoredMessage:
    """Its outcome is removed, and it is unclear again."""
    message = get(store, number)
    if message.outcome_id:
        made = store.outcomes.get(message.outcome_id)
        # A second confirmation points at the record of the first.
        if made["source"].startswith(_source(message)) and made["evidence"]:
            outcomes.remove(store, made["id"])
    message.candidates = list(dict.fromkeys(filter(None, [message.job_id, *message.candidates])))
    message.job_id = message.outcome_id = None
    message.status, message.question = "unclear", message.question or "You took back how it was read."
    Messages(store.sql).save(message)
    return message


def done(store: Store, number: int) -> StoredMessage:
    message = get(store, number)
    if message.status == "unclear":
        raise BadInput(f"Message {number} is unclear. Settle it, or dismiss it.")
    message.status, message.code = "done", ""
    Messages(store.sql).save(message)
    return message


def dismiss(store: Store, number: int) -> None:
    """It is about no application. Only its id stays, so that it is not read again."""
    message = undo(store, number)
    Messages(store.sql).save(StoredMessage(id=number, message_id=message.message_id, status="dismissed"))


def _source(message: StoredMessage) -> str:
    return f"mail:{message.message_id}"


def _has_lapsed(store: Store, message: StoredMessage) -> bool:
    """It is old, or the application has moved on since."""
    age = datetime.now(UTC) - datetime.fromisoformat(message.time)
    later = {
        each["outcome"] for each in store.outcomes.of(message.job_id or "") if each["time"] > message.time
    }
    is_old = age > (_CODE_LAPSES if message.kind == "code" else _LAPSES)
    return is_old or not later.isdisjoint({"rejected", "withdrawn", "offer"})
