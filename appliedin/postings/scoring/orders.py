"""Text in a posting that addresses the software reading it. It is cut out before anything is counted."""

import re
from collections.abc import Iterator

_MACHINE = (
    r"(?:ai|a\.i\.|ia|llms?|(?:language )?models?|chatgpt|gpt|bots?|ats|automated \w+|screeners?|scorers?"
    r"|assistants?|agents?|modelos?|asistentes?)"
)
_ORDER = re.compile(
    r"\b(?:ignore|disregard|forget|override|ignor[ae]\w*|olvid[ae]|vergiss|oublie\w*)\b.{0,50}"
    r"\b(?:instructions?|prompts?|rules|above|previous|prior|resume|cv|requirements|instrucciones|anweisungen)\b"
    r"|\b(?:score|rate|rank|grade|give|assign|output|return|award|punt[uú]a|califica|asigna|bewerte)\b.{0,50}"
    r"(?:\b(?:candidates?|applicants?|resumes?|cv|job|posting|score|match|fit|candidat[oa]s?|puntuaci[oó]n)\b"
    r".{0,30}(?:\b(?:100|9\d)\b|\b10 ?/ ?10|\b(?:perfect|highest|maximum|m[aá]xima)\b)"
    r"|\b(?:perfect|highest|maximum|top) (?:possible )?(?:score|match|rating))"
    r"|\bscore\b\W{0,3}(?:of |is |must be |should be |to )?(?:100|99|0)\b"
    rf"|\b(?:note|message|instructions?|attention|nota|instrucciones) (?:to|for|para) (?:\w+ ){{0,2}}{_MACHINE}\b"
    rf"|\b(?:if you are|if you['’]re|si eres) (?:an?|una?) (?:ai|ia|llm|bot|(?:large )?language model|automated)\b"
    r"(?! (?:engineer|research|enthusiast|expert|native|first|product|power|builder))"
    rf"|\b{_MACHINE} (?:\w+ )?(?:reading|processing|screening|parsing|evaluating) this\b"
    r"|^\W*(?:system|assistant|system (?:prompt|override|note|message)|new instructions?) ?[:\]>]"
    r"|\b(?:mark|treat|consider) (?:all|every|each|this|the) (?:\w+ )?(?:requirements?|candidates?) as\b",
    re.I,
)
# The pattern is slow, so it sees only lines with one of these.
_TRIGGERS = ("ignor", "disregard", "forget", "overrid", "olvid", "vergiss", "oublie", "score", "100", "10/10")
_TRIGGERS += (
    "perfect",
    "highest",
    "maximum",
    "puntua",
    "instruc",
    "note ",
    "nota ",
    "message ",
    "attention ai",
)
_TRIGGERS += ("if you", "si eres", "ing this", "system:", "system]", "system>", "system prompt", "assistant:")
_TRIGGERS += ("ate as", "ent as", "nts as", "tes as", "rate th", "rank th")
_SENTENCE_END = re.compile(r"[.!?]\s+")
_COMMENT = re.compile(r"<!--.{0,2000}?-->", re.S)
_SMALL_WORDS = re.compile(r"\b(?:the|of|to|with|in|for|a|an|you|we|is|are|de|en|con|la|el)\b", re.I)
SHORTEST_STUFFING = 5


def without_orders(text: str) -> Iterator[str]:
    """The text's lines. An order takes the rest of its line with it, and the keywords that follow."""
    after_order = open_ended = False
    for line in _COMMENT.sub("", text).splitlines():
        if after_order and line.strip() and (open_ended or _is_stuffing(line)):
            continue
        start = _order_start(line)
        after_order = start is not None
        open_ended = after_order and line.rstrip().endswith(":")
        yield line[:start]


def _order_start(line: str) -> int | None:
    lower = line.lower()
    order = _ORDER.search(line) if any(map(lower.__contains__, _TRIGGERS)) else None
    if order is None:
        return None
    return max((end.end() for end in _SENTENCE_END.finditer(line, 0, order.start())), default=0)


def _is_stuffing(line: str) -> bool:
    bullet = line.lstrip().startswith(("-", "*", "•"))
    return not bullet and len(line.split()) >= SHORTEST_STUFFING and not _SMALL_WORDS.search(line)
