"""A whole message as its clauses and their claims, to be asked what it says."""

from functools import cached_property

from appliedin.mail.claims import MailClaim, clauses_of
from appliedin.mail.codes import code_in
from appliedin.mail.cues import cues
from appliedin.mail.message import MailMessage
from appliedin.mail.sentences import MailSentence, read_sentences

_SIGNS_OF_AN_END = (
    "regret",
    "bad_news",
    "rival",
    "farewell",
    "reviewed",
    "other_jobs",
    "consolation",
    "negation",
)
# What a regret or a negation can be about, other than the outcome.
_NOT_THE_OUTCOME = ("no_reply", "mishap", "undecided", "rearrange", "side_matter", "optional", "pending")


class Letter:
    def __init__(self, message: MailMessage) -> None:
        self.subject, self.sentences = message.subject, read_sentences(message)
        self.code = code_in(message)
        self.clauses = [clause for sentence in self.sentences for clause in clauses_of(sentence)]
        self.claims: dict[MailClaim, MailSentence] = {}
        for clause in self.clauses:
            for claim in clause.claims():
                self.claims.setdefault(claim, clause.sentence)

    @property
    def is_about_something_else(self) -> bool:
        """Loans are applied for too, a newsletter talks of interviews, and the person writes back."""
        if self.code:
            return False
        if self.saying("other_application") and not self.saying("employment"):
            return True
        if self._is_a_circular and not self.saying("your_application"):
            return True
        return bool(self.saying("own_words") or self.asserting("withdrawal"))

    @property
    def _is_a_circular(self) -> bool:
        """An invitation that ends with "Read more on our blog" is still an invitation."""
        if not (advert := self.saying("circular")):
            return False
        before = self.sentences[: self.sentences.index(advert)] if advert.written != self.subject else []
        return not any(
            self.claims.get(step) in before for step in ("offer", "interview", "assessment", "action")
        )

    @cached_property
    def signs_of_an_end(self) -> int:
        """A no has endless wordings, but the letter around it varies little: it regrets, and says goodbye."""
        return sum(bool(self.asserting(sign, _NOT_THE_OUTCOME)) for sign in _SIGNS_OF_AN_END)

    @property
    def is_final(self) -> bool:
        return not (self.goes_on or self.promises_more)

    @property
    def promises_more(self) -> bool:
        """There is something to wait for. "We will be in touch about other roles" is not."""
        return any(self.saying(name, ("other_jobs",)) for name in ("pending", "status_update", "undecided"))

    @property
    def goes_on(self) -> bool:
        """Its body has a next step. A subject can outlive its meaning, and head a rejection "Interview"."""
        steps = (self.claims.get(claim) for claim in ("offer", "interview", "assessment"))
        if any(each and each.written != self.subject for each in steps):
            return True
        return bool(self.asserting("still_open", ("other_jobs",)) or self.asserting("rearrange"))

    def saying(self, name: str, unless: tuple[str, ...] = ()) -> MailSentence | None:
        """The first sentence with words of that list, and with none of the lists in `unless`."""
        return next((each for each in self.sentences if _has(each, name) and not _has(each, *unless)), None)

    def asserting(self, name: str, unless: tuple[str, ...] = ()) -> MailSentence | None:
        """As `saying`, but the words must stand as a fact."""
        stated = (clause.sentence for clause in self.clauses if clause.asserts(name))
        return next((each for each in stated if not _has(each, *unless)), None)


def _has(sentence: MailSentence, *names: str) -> bool:
    return any(cues(name, sentence.language).search(sentence.text) for name in names)
