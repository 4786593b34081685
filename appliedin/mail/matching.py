"""Which application a message belongs to. Where that is not certain, the person is asked."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

from appliedin.mail.classify import is_about_hiring
from appliedin.mail.cues import cues
from appliedin.mail.message import MailMessage
from appliedin.mail.sentences import fold
from appliedin.postings.identity import employer_words, role_words

# An application may be recorded some weeks after it was made. Mail older than that is about another.
EARLIEST = timedelta(days=45)
LONGEST_NAME = 6  # Words.

_HIRING_SYSTEMS = re.compile(
    r"[@.](greenhouse(-mail)?\.io|lever\.co|ashbyhq\.com|myworkday\.com|icims\.com|smartrecruiters\.com"
    r"|workable(mail)?\.com|personio\.(de|com)|recruitee\.com|teamtailor(-mail)?\.com|bamboohr\.com"
    r"|jobvite\.com|taleo\.net|successfactors\.(com|eu))$"
)


class KnownApplication(NamedTuple):
    job_id: str
    company: str
    title: str
    sent: datetime | None  # None if that is unknown, or has not happened.
    is_sent: bool


class MailMatch(NamedTuple):
    job_ids: list[str]  # One, unless there is a doubt.
    doubt: str = ""


class ApplicationMatcher:
    def __init__(self, applications: list[KnownApplication]) -> None:
        self._by_name: dict[str, list[KnownApplication]] = {}
        for each in applications:
            full, core = employer_words(each.company)
            for name in {"".join(full), "".join(core)} - {""}:
                self._by_name.setdefault(name, []).append(each)

    def is_worth_reading(self, headers: MailMessage) -> bool:
        """From the headers alone, so that the text of other mail is never fetched."""
        heading = f"{_sender(headers)} {headers.subject}"
        return bool(_is_from_system(headers) or self._named_in(heading) or is_about_hiring(heading))

    def match(self, message: MailMessage) -> MailMatch | None:
        """The sender names the employer best, then the subject, then the text; the title picks the job."""
        whole = f"{message.subject}\n{message.text}"
        if not (_is_from_system(message) or is_about_hiring(f"{_sender(message)} {whole}")):
            return None
        by_sender = self._named_in(_sender(message))
        named = by_sender or self._named_in(message.subject, True) or self._named_in(message.text, True)
        named = [
            each for each in named if not (each.sent and message.time) or message.time > each.sent - EARLIEST
        ]
        if not named:
            return None
        titled = _with_title(named, whole)
        found = titled or named
        found = [each for each in found if each.is_sent] or found
        doubt = ""
        if len(found) > 1:
            doubt = "It could be about more than one application."
        elif not titled and _names_another_role(found[0], whole):
            doubt = "It names another role than the one you applied for."
        elif not (by_sender or titled or _is_from_system(message)):
            doubt = "It names the employer, but comes from someone else."
        return MailMatch([each.job_id for each in found], doubt)

    def _named_in(self, text: str, capitalized: bool = False) -> list[KnownApplication]:
        """Runs of words are joined, so "Iron Bark", "IronBark" and "ironbark.com" are one name."""
        written = re.findall(r"[^\W_]+", re.sub(r"['’]s\b|['’]", "", text))
        words, found, at = [fold(word) for word in written], [], 0
        while at < len(words):
            runs = (words[at : at + size] for size in range(LONGEST_NAME, 0, -1))
            run = next((run for run in runs if _joined(run) in self._by_name), [])
            # In running text, "a target of" does not name Target.
            if run and (not capitalized or not written[at].islower() or self._is_lower_case(run)):
                found += self._by_name[_joined(run)]
            at += len(run) or 1
        return list(dict.fromkeys(found))

    def _is_lower_case(self, run: list[str]) -> bool:
        return any(each.company.islower() for each in self._by_name[_joined(run)])


def _joined(words: list[str]) -> str:
    return "".join(word for word in words if word != "and")


def _sender(message: MailMessage) -> str:
    """The parts of the sender that can be an employer's name. A person's mailbox name is not one."""
    parts = [message.sender_name]
    for address in (message.sender, message.reply_to):
        mailbox, _, domain = address.partition("@")
        parts.append(mailbox if _HIRING_SYSTEMS.search(address) else domain.rpartition(".")[0])
    return " ".join(parts)


def _is_from_system(message: MailMessage) -> bool:
    return bool(_HIRING_SYSTEMS.search(message.sender))


def _with_title(applications: list[KnownApplication], text: str) -> list[KnownApplication]:
    """ "Senior Data Analyst" in the text does not also count as "Data Analyst"."""
    said = f" {' '.join(role_words(text, whole=True))} "
    titles = {each: " ".join(role_words(each.title)) for each in applications}
    found = []
    for title in sorted(set(titles.values()) - {""}, key=len, reverse=True):
        alone = rf"(?<! senior)(?<! junior)(?<! staff)(?<! principal) {re.escape(title)} (?!(?:ii|iii|iv) )"
        said, times = re.subn(alone, " | ", said)
        found += [each for each in applications if times and titles[each] == title]
    return found


def _names_another_role(application: KnownApplication, text: str) -> bool:
    found = cues("named_role").finditer(fold(text))
    named = [set(role_words(each[each.lastindex or 0])) for each in found]
    own = set(role_words(application.title))
    return bool(own) and any(len(words) > 1 and not words <= own for words in named)
