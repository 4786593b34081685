"""A whole message as its clauses and their claims, to be asked what it says."""

from appliedin.mail.claims import MailClaim, clauses_of
from appliedin.mail.cues import cues
from appliedin.mail.message import MailMessage
from appliedin.mail.sentences import MailSentence, read_sentences


class Letter:
    def __init__(self, message: MailMessage) -> None:
        self.subject, self.sentences = message.subject, read_sentences(message)
        self.clauses = [clause for sentence in self.sentences for clause in clauses_of(sentence)]
        self.claims: dict[MailClaim, MailSentence] = {}
        for clause in self.clauses:
            for claim in clause.claims():
                self.claims.setdefault(claim, clause.sentence)

    @property
    def asks_the_reader(self) -> bool:
        return any(each.text.endswith("?") and each.has("reader") for each in self.clauses)

    def saying(self, name: str, unless: tuple[str, ...] = ()) -> MailSentence | None:
        """The first sentence with words of that list, and with none of the lists in `unless`."""
        return next((each for each in self.sentences if _has(each, name) and not _has(each, *unless)), None)

    def asserting(self, name: str, unless: tuple[str, ...] = ()) -> MailSentence | None:
        """As `saying`, but the words must stand as a fact."""
        stated = (clause.sentence for clause in self.clauses if clause.asserts(name))
        return next((each for each in stated if not _has(each, *unless)), None)

    def claiming_in_body(self, *claims: MailClaim) -> MailSentence | None:
        """A subject often outlives its meaning: a rejection can be headed "Interview invitation"."""
        found = (self.claims.get(claim) for claim in claims)
        return next((each for each in found if each and each.written != self.subject), None)


def _has(sentence: MailSentence, *names: str) -> bool:
    return any(cues(name, sentence.language).search(sentence.text) for name in names)
