"""Whether a field's help makes it another question than its label asks."""

from appliedin.answers.known import Interpretation
from appliedin.answers.question import MAX_READ, SOMEONE_ELSE, Question
from appliedin.answers.words import ASKING, Words, has, listed_in, plain, rx

# How a phrase opens when it carries on from the label, as "Where you studied" does under "Country".
_CARRIES_ON = r"(?:of|where|which|to|in|at|per|for|from|about|name of|your|a|an|the)\b"
_OWN_SENTENCE = listed_in("questions.help_text_own_sentence")
_PURPOSE = listed_in("questions.help_text_purpose")
_WHY = (
    r" (?:so (?:that )?we|we (?:would )?love|(?:in order )?to (?:be (?:eligible|considered)|work here))\b.*"
)
_DIRECTS = listed_in("questions.help_text_directs")
_QUIET = (
    f"{ASKING} where about name we us our should live currently current based located reside residence home "
    "own personal primary preferred best main valid full legal first last given family middle and or as on "
    "it appears shown id passport government issued official documents email address phone mobile cell "
    "number reach contact with including country area code city state region zip postal link url profile "
    "public page one that check use most often regularly recent employer job title highest completed rough "
    "estimate ballpark range figure amount annual yearly gross base salary expected expectation year per "
    "fine ok this role position e g all apply be must format if have any applicable details just only "
    "so exactly make sure ensure correct accurate not forget option options from start starting https www "
    "com answer honestly accurately question optional required will call let know how much need "
    "recruiter recruiters team hiring during day visible date up an appear offer letter desired specific "
    "typing dropdown click box field working active easily complete directly identification"
)
_QUIET_FOR = {
    "pay": (
        "currency local usd eur gbp cad aud inr chf dollars euros usa month monthly hour hourly numbers "
        "digits numeric whole value before tax taxes annum lakhs lpa minimum compensation pay expectations "
        "negotiable no commas symbols"
    ),
    "notice": "notice period days weeks months calendar date earliest available",
    "start": "notice period days weeks months date earliest available approximate mm dd yyyy offer after",
}
_WIDENS = listed_in("questions.help_text_widens")
_OTHER_PAY = listed_in("questions.help_text_other_pay")
_DEFINES = listed_in("questions.help_text_defines")
_OF_WORK_RIGHTS = listed_in("questions.help_text_of_work_rights")


def redirects(question: Question, reading: Interpretation) -> bool:
    """For a question that a reader has understood."""
    meaning, known = reading.meaning, reading.known
    # Nothing in the help can make these untrue, and the reader of years allows next to no help at all.
    if not question.help or meaning.startswith(("heard", "years", "has years")):
        return False
    if known and known.basis == "decline":
        return False
    sentences = _sentences(question)
    if meaning.startswith(("rights", "proof", "status")):
        return any(has(_DEFINES, one) and not has(_OF_WORK_RIGHTS, one) for one in sentences)
    if meaning.startswith("identity"):
        return any(has(f"(?:your|the) (?:{SOMEONE_ELSE}|person who)", one) for one in sentences)
    if meaning.startswith("pay") and has(_OTHER_PAY, question.help):
        return True
    return _adds_a_condition(question, _QUIET_FOR.get(meaning.partition(" ")[0], ""))


def qualifies(question: Question) -> bool:
    """For a question known only by its words, where any condition in the help may matter."""
    return bool(question.help) and (
        has(_WIDENS, question.help) or has("^(?:in|per)", question.help) or _adds_a_condition(question, "")
    )


def _sentences(question: Question) -> list[str]:
    sentences = rx(r"[.?!](?:\s+(?![a-z])|$)|\n").split(question.field.help[:MAX_READ])
    return [rx(_WHY).sub("", plain(sentence)) for sentence in sentences]


def _adds_a_condition(question: Question, also_quiet: str) -> bool:
    """Some sentence tells the person how to answer, in words that the label does not have."""
    asked = question.ask.split()
    return any(
        any(word not in asked for word in Words(sentence).left(f"{_QUIET} {also_quiet}"))
        for at, sentence in enumerate(_sentences(question))
        if not rx(_PURPOSE).match(sentence) and (has(_DIRECTS, sentence) or (not at and _is_phrase(sentence)))
    )


def _is_phrase(text: str) -> bool:
    said = rx(r" (?:that|which|when|who) .*").sub("", text)
    return bool(rx(_CARRIES_ON).match(text)) and not has(_OWN_SENTENCE, said)


def wants_another(question: Question) -> bool:
    """The help names another thing or unit, as "Your maiden name" does, so the usual value would mislead."""
    return has(listed_in("whose.another_value"), question.help) or has(
        listed_in("subjects.other_units"), question.help
    )
