"""A message's kind, from what its sentences assert. No model is used."""

from appliedin.mail.codes import code_in
from appliedin.mail.cues import cues
from appliedin.mail.ending import REJECTION, WORTH_ASKING, Ending, weigh_ending
from appliedin.mail.kinds import Classification
from appliedin.mail.letter import Letter
from appliedin.mail.message import MailMessage
from appliedin.mail.sentences import fold

_MAY_BE_A_REJECTION = "It may be a rejection."


def classify(message: MailMessage) -> Classification:
    letter = Letter(message)
    ending = weigh_ending(letter)
    if ending.weight < REJECTION and code_in(message):
        return Classification("code", said.written if (said := letter.saying("code")) else message.subject)
    if _is_about_something_else(letter, message, ending):
        return Classification("other")
    if ending.weight >= REJECTION:
        return Classification("rejection", ending.evidence, _doubt_about(ending))
    if step := _next_step(letter, message):
        return step._replace(doubt="It also says no to something." if "refusal" in letter.claims else "")
    doubt = _MAY_BE_A_REJECTION if ending.weight >= WORTH_ASKING or "refusal" in letter.claims else ""
    if (said := letter.claims.get("receipt")) and not letter.saying("status_update"):
        return Classification("confirmation", said.written, doubt)
    return Classification("other", ending.evidence if doubt else "", doubt)


def is_about_hiring(text: str) -> bool:
    return bool(cues("hiring").search(fold(text)))


def _doubt_about(ending: Ending) -> str:
    if ending.is_disputed:
        return "It says no, and also that something goes on."
    return "" if ending.is_stated else "It reads like a rejection, but does not say so."


def _is_about_something_else(letter: Letter, message: MailMessage, ending: Ending) -> bool:
    """A loan or a flat is applied for too, a newsletter talks of interviews, and the person writes too."""
    if letter.saying("other_application") and not letter.saying("employment"):
        return True
    if letter.saying("circular") and not letter.saying("your_application"):
        return True
    if letter.saying("own_words") or letter.asserting("withdrawal"):
        return True
    hints = ("meeting", "test", "farewell", "rival")
    if (
        ending.weight > REJECTION + 1
        or {"action", "offer"} & set(letter.claims)
        or any(map(letter.saying, hints))
    ):
        return False
    return not is_about_hiring(f"{message.sender_name} {message.subject} {message.text}")


def _next_step(letter: Letter, message: MailMessage) -> Classification | None:
    for kind in ("offer", "assessment", "interview"):
        if said := letter.claims.get(kind):
            return Classification(kind, said.written)
    if message.has_invitation and (said := letter.saying("meeting")):
        return Classification("interview", said.written)
    # The two parts of an invitation may stand in different sentences. A receipt only describes the steps.
    if "receipt" not in letter.claims:
        not_now = ("later", "looking_back")
        if (said := letter.asserting("test", not_now)) and letter.saying("assign", not_now):
            return Classification("assessment", said.written)
        if (said := letter.asserting("meeting", not_now)) and letter.asserting("appointment", not_now):
            return Classification("interview", said.written)
    return Classification("action", said.written) if (said := letter.claims.get("action")) else None
