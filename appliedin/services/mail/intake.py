"""Reading mail: each message is tied to an application, given a kind, and then recorded or asked about."""

import logging
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from appliedin.errors import AppliedInError, BadInput
from appliedin.mail import files
from appliedin.mail.classify import classify
from appliedin.mail.codes import code_in, link_in
from appliedin.mail.kinds import KIND_WORDS, NEEDS_ANSWER, Classification
from appliedin.mail.matching import EARLIEST, ApplicationMatcher, KnownApplication, MailMatch
from appliedin.mail.message import MailMessage, parse_message
from appliedin.postings.addresses import address_of
from appliedin.services.dates import stored_time
from appliedin.services.mail import account, review
from appliedin.services.mail.second_opinion import SecondOpinion
from appliedin.store.connection import now
from appliedin.store.home import Busy
from appliedin.store.mail import Messages, StoredMessage
from appliedin.store.states import SENT
from appliedin.store.store import Store

BATCH = 500  # Headers fetched at once. The place in the folder is saved after each batch.
UNDATED = timedelta(days=730)  # How far back to read for an application with no date.
CLOCK_SKEW = timedelta(minutes=10)


@dataclass
class MailReport:
    read: int = 0
    fetched: int = 0  # How many of them had their text read, and not only their headers.
    kept: list[StoredMessage] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def summary(self) -> str:
        kinds = Counter(
            "unclear" if each.status == "unclear" else KIND_WORDS[each.kind].lower() for each in self.kept
        )
        tally = ", ".join(f"{n:,} {kind}{'s' * (n > 1 and kind != 'unclear')}" for kind, n in kinds.items())
        read = f"{self.read:,} message{'s' * (self.read != 1)} read"
        return f"{read}: {tally or 'nothing new about an application'}." if self.read else "No new mail."


def check(store: Store, again: bool = False) -> MailReport:
    """What is new in the connected mailbox, or with `again` all of it."""
    if not (connected := account.connected(store.home)):
        raise BadInput("No mailbox is connected. Use `appliedin mail connect ADDRESS` first.")
    with store.home.lock("your mail"):
        reader = _MailReader(store, connected.address)
        if again:
            reader.messages.rewind()
        try:
            _read_mailbox(reader, connected)
        except AppliedInError as error:
            store.see(account.LAST_ERROR, str(error))
            raise
    store.see(account.LAST_ERROR, "")
    store.see(account.LAST_CHECK, now())
    return reader.report


def import_files(store: Store, paths: list[Path]) -> MailReport:
    """One file that is not mail stops it before anything is read."""
    found = {file: files.is_mbox(file) for path in paths for file in files.files_in(path)}
    with store.home.lock("your mail"):
        reader = _MailReader(store)
        for path, is_mbox in found.items():
            for data in files.read_mbox(path) if is_mbox else [files.read_eml(path)]:
                reader.report.read += 1
                if not is_mbox or reader.wants(files.headers_of(data)):
                    reader.take(data)
    return reader.report


def _read_mailbox(reader: "_MailReader", connected: account.MailAccount) -> None:
    from appliedin.mail.imap import signed_in

    with signed_in(connected.host, connected.port, connected.address, account.password_of(connected)) as box:
        for folder in box.folders():
            validity = box.open(folder)
            uids = box.uids_after(reader.messages.last_uid(folder, validity), reader.since)
            for batch in (uids[at : at + BATCH] for at in range(0, len(uids), BATCH)):
                for uid, headers in box.headers(batch).items():
                    reader.report.read += 1
                    if reader.wants(headers) and (data := box.message(uid)):
                        reader.take(data)
                reader.messages.set_last_uid(folder, validity, batch[-1])


class _MailReader:
    def __init__(self, store: Store, own_address: str = "") -> None:
        self.report, self.messages = MailReport(), Messages(store.sql)
        self._store, self._own_address = store, own_address.lower()
        self._applications = {row["id"]: _application(row) for row in self.messages.applications()}
        self._matcher = ApplicationMatcher(list(self._applications.values()))
        self._second_opinion = SecondOpinion(store, self.report.warnings)

    @property
    def since(self) -> date:
        today = datetime.now(UTC)
        starts = (each.sent or today - UNDATED for each in self._applications.values())
        return (min(starts, default=today) - EARLIEST).date()

    def wants(self, data: bytes) -> bool:
        headers = parse_message(data)
        if self.messages.is_known(headers.id) or (
            headers.sender == self._own_address != "" and not headers.is_forward
        ):
            return False
        return bool(self.messages.job_of_thread(headers.references)) or self._matcher.is_worth_reading(
            headers
        )

    def take(self, data: bytes) -> None:
        self.report.fetched += 1
        try:
            message = parse_message(data)
        except (ValueError, LookupError, RecursionError):
            # One broken message must not stand for ever in the way of those behind it.
            logging.getLogger(__name__).warning("A message was too malformed to read.")
            self.report.warnings.append("A message was too malformed to read, and was passed over.")
            return
        if self.messages.is_known(message.id) or not (match := self._match(message)):
            return
        reading = classify(message)
        if not match.doubt:
            reading = self._second_opinion.on(message, reading)
        # Mail that only mentions an employer, and says nothing, belongs to no application.
        is_idle = reading.kind == "other" and not reading.doubt
        if is_idle and (match.doubt or not self._applications[match.job_ids[0]].is_sent):
            return
        stored = _stored(message, reading, match)
        stored.question = match.doubt or reading.doubt or self._objection(stored, message)
        if not stored.question:
            try:
                review.file_under(self._store, stored, match.job_ids[0])
            except Busy:
                stored.question = "It came while that job was being worked on."
        if stored.question:
            self.messages.save(stored)
        self.report.kept.append(stored)

    def _match(self, message: MailMessage) -> MailMatch | None:
        match, thread = self._matcher.match(message), self.messages.job_of_thread(message.references)
        if thread and thread in self._applications and (not match or thread in match.job_ids):
            return MailMatch([thread])
        return match

    def _objection(self, stored: StoredMessage, message: MailMessage) -> str:
        """Why its outcome should not be recorded on the message's word alone."""
        (job_id,) = stored.candidates
        if not review.records_outcome(stored.kind):
            return ""
        state, sent = self._store.jobs.row(job_id)["state"], self._applications[job_id].sent
        if state not in SENT:
            return "That job is not recorded as sent. Did you apply yourself?"
        if state == "applied" and stored.kind == "confirmation":
            return ""
        imported = {each["outcome"] for each in self._store.outcomes.of(job_id) if each["note"] == "imported"}
        if stored.kind != "rejection" and not imported.isdisjoint({"rejected", "withdrawn"}):
            return "Your tracker says that this application has ended."
        # An imported or marked application has only a day.
        slack = CLOCK_SKEW if state == "uncertain" else timedelta(days=1)
        if sent and message.time and message.time < sent - slack:
            return "It is older than the application, so it may be about an earlier one."
        return "It has no date." if state == "uncertain" and not message.time else ""


def _application(row: dict[str, str]) -> KnownApplication:
    company = row["company"] or (address.account if (address := address_of(row["url"])) else "")
    time = datetime.fromisoformat(row["time"]) if row["time"] else None
    sent = time and time.replace(tzinfo=time.tzinfo or UTC)
    return KnownApplication(row["id"], company, row["title"], sent, row["state"] in SENT)


def _stored(message: MailMessage, reading: Classification, match: MailMatch) -> StoredMessage:
    today = datetime.now(UTC)
    return StoredMessage(
        message_id=message.id,
        candidates=match.job_ids,
        kind=reading.kind,
        status="unclear",
        sender=f"{message.sender_name} <{message.sender}>" if message.sender_name else message.sender,
        subject=message.subject,
        time=stored_time(min(message.time or today, today)),
        text=message.text,
        evidence=reading.evidence,
        code=code_in(message) if reading.kind == "code" else "",
        link=link_in(message) if reading.kind in NEEDS_ANSWER else "",
    )
