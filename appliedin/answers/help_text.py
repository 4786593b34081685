"""Whether a field's help makes it another question than its label asks."""

from appliedin.answers.question import MAX_READ, Question
from appliedin.answers.words import Words, has, plain, rx

# How a phrase opens when it carries on from the label, as "Where you studied" does under "Country".
_CARRIES_ON = r"(?:of|where|which|to|in which|about|name of|your|a|an|the)\b"
_OWN_SENTENCE = r"is|are(?<!you are)|will|may|can|helps?|uses?|needs?|requires?|has|does|would"
_PURPOSE = r"to (?:help|be used|contact|reach|send|ensure|comply|keep|schedule|verify|confirm)\b"
_QUIET = (
    "of where which to in about name your a an the you are we us our can should do live currently current "
    "based located reside residence home own personal primary preferred best main valid full legal first "
    "last "
    "given family middle and or as on it appears shown id passport government issued official documents "
    "email "
    "address phone mobile cell number reach contact with including include country area code city state "
    "region zip postal link url profile public page one that check use most often regularly recent employer "
    "company job title highest completed rough estimate ballpark range figure amount annual yearly gross "
    "base "
    "salary expected expectation year per fine ok for this role position is please e g"
)
_WIDENS = (
    r"includ\w+|exclud\w+|counts?|means|defined|applies to|as well as|also|only|at least|up to|\d+ percent"
)
# Their readers weigh the help themselves, or no help could change the answer.
_SEEN_TO = ("rights", "proof", "status", "pay", "years", "has years", "identity", "heard", "notice", "start")


def redirects(question: Question, meaning: str) -> bool:
    """For a question that a reader has understood."""
    return bool(question.help) and not meaning.startswith(_SEEN_TO) and _carries_on(question)


def qualifies(question: Question) -> bool:
    """For a question known only by its words, where any condition in the help may matter."""
    return bool(question.help) and (has(_WIDENS, question.help) or _carries_on(question))


def _carries_on(question: Question) -> bool:
    first = plain(rx(r"[.?!](?:\s|$)|\n").split(question.field.help[:MAX_READ].strip())[0])
    if not rx(_CARRIES_ON).match(first) or rx(_PURPOSE).match(first) or has(_OWN_SENTENCE, first):
        return False
    asked = question.ask.split()
    return any(word not in asked for word in Words(first).left(_QUIET))
