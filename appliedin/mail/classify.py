"""A message's kind, from what its sentences assert. No model is used."""

from appliedin.mail.claims import MailClaim, claims_of
from appliedin.mail.codes import code_in
from appliedin.mail.cues import cues
from appliedin.mail.kinds import Classification, MailKind
from appliedin.mail.message import MailMessage
from appliedin.mail.sentences import MailSentence, fold, read_sentences

_GOOD_NEWS: tuple[tuple[MailClaim, MailKind], ...] = (
    ("offer", "offer"),
    ("assessment", "assessment"),
    ("interview", "interview"),
)
_PARTS_OF_A_GOODBYE = ("regret", "reviewed", "rival", "farewell", "consolation")


class _Letter:
    def __init__(self, message: MailMessage) -> None:
        self.subject, self.sentences = message.subject, read_sentences(message)
        self.claims: dict[MailClaim, MailSentence] = {}
        for sentence in self.sentences:
            for claim in claims_of(sentence):
                self.claims.setdefault(claim, sentence)

    def saying(self, name: str) -> MailSentence | None:
        says = (each for each in self.sentences if cues(name, each.language).search(each.text))
        return next(says, None)

    def plainly_saying(self, name: str) -> MailSentence | None:
        found = self.saying(name)
        supposed = found and cues("condition", found.language).search(found.text)
        return None if supposed else found


def classify(message: MailMessage) -> Classification:
    letter = _Letter(message)
    if code_in(message):
        return Classification("code", said.written if (said := letter.saying("code")) else message.subject)
    if _is_about_something_else(letter, message):
        return Classification("other")
    good = next(
        (
            Classification(kind, letter.claims[claim].written)
            for claim, kind in _GOOD_NEWS
            if claim in letter.claims
        ),
        None,
    )
    if refusal := _refusal(letter, good):
        return Classification(
            "rejection", refusal.written, "It says no, and also invites you." if good else ""
        )
    if good:
        return good
    if message.has_invitation and (said := letter.saying("meeting")):
        return Classification("interview", said.written)
    if said := letter.claims.get("action"):
        return Classification("action", said.written)
    if said := _goodbye(letter):
        return Classification("rejection", said.written, "It reads like a rejection, but does not say so.")
    unread = letter.plainly_saying("farewell") or letter.plainly_saying("regret")
    doubt = "It may be a rejection." if unread and not letter.saying("pending") else ""
    if (said := letter.claims.get("receipt")) and not letter.saying("status_update"):
        return Classification("confirmation", said.written, doubt)
    return Classification("other", unread.written if unread and doubt else "", doubt)


def is_about_hiring(text: str) -> bool:
    return bool(cues("hiring").search(fold(text)))


def _is_about_something_else(letter: _Letter, message: MailMessage) -> bool:
    """A loan or a flat is applied for too, a newsletter talks of interviews, and the person writes too."""
    if letter.saying("other_application") and not letter.saying("employment"):
        return True
    if letter.saying("circular") and not letter.saying("your_application"):
        return True
    if letter.saying("own_words") or letter.saying("withdrawal"):
        return True
    hints = (letter.saying("meeting"), letter.saying("test"), "action" in letter.claims)
    return not (is_about_hiring(f"{message.sender_name} {message.subject} {message.text}") or any(hints))


def _refusal(letter: _Letter, good: Classification | None) -> MailSentence | None:
    """The sentence that ends the application, if one does."""
    parting = letter.plainly_saying("farewell")
    if letter.plainly_saying("still_open") and not parting:
        return None
    if said := letter.claims.get("refusal"):
        # "We cannot go ahead on Tuesday" and "we cannot proceed, so please send" end nothing.
        invites = good and good.evidence != letter.subject
        goes_on = invites or letter.saying("rearrange") or "action" in letter.claims
        is_decided = cues("decision", said.language).search(said.text) or letter.saying("rival")
        is_offer = invites and "offer" in letter.claims
        return said if not goes_on or parting or (is_decided and not is_offer) else None
    if good or letter.saying("pending") or letter.saying("rearrange"):
        return None
    return letter.claims.get("closure") or letter.plainly_saying("bad_news")


def _goodbye(letter: _Letter) -> MailSentence | None:
    """A refusal in unknown words still has a rejection's other parts: two, and nothing to wait for."""
    if any(letter.saying(name) for name in ("pending", "rearrange", "still_open", "status_update")):
        return None
    regret, reviewed, rival, *rest = map(letter.plainly_saying, _PARTS_OF_A_GOODBYE)
    if regret and cues("no_reply", regret.language).search(regret.text):
        return None
    main = regret or rival or reviewed
    is_receipt = "receipt" in letter.claims and letter.saying("received") and not reviewed
    return main if sum(map(bool, (regret, reviewed, rival, *rest))) >= 2 and not is_receipt else None
