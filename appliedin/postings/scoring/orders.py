"""Text in a posting that addresses the software reading it. It is cut out before anything is counted."""

import re
from collections.abc import Iterator

SHORTEST_STUFFING = 5
# How far from its clue word an order may reach.
REACH = 120

_MACHINE = (
    r"(?:ai|a\.i\.|ia|llms?|(?:language )?models?|chatgpt|gpt|bots?|ats|automated \w+|screen(?:ers?|ing \w+)"
    r"|scorers?|modelos?)"
)
_JUDGE = r"\b(?:score|rate|rank|grade|give|assign|output|return|award|punt[uú]a|califica|asigna|bewerte)\b"
_JUDGED = r"\b(?:candidat[eoa]s?|applicants?|resumes?|cv|job|posting|score|match|fit|puntuaci[oó]n)\b"
_TOP = r"\b(?:100|9[5-9]|10 ?/ ?10|perfect[oa]?|highest|maximum|m[aá]xima)\b"
# Patterns are slow, so each is tried only near one of its clues.
_ORDERS = {
    ("ignor", "disregard", "forget", "overrid", "olvid", "vergiss", "oublie"): (
        r"\b(?:ignor[ae]|ignorier\w*|ignorez|disregard|forget|override|olvid[ae]|vergiss|oublie\w*)\b.{0,50}"
        r"\b(?:instructions?|prompts?|rules|above|previous|prior|resume|cv|requirements|instrucciones"
        r"|anweisungen)\b"
    ),
    ("100", "99", "95", "10/10", "perfect", "highest", "maximum", "xima "): (
        rf"{_JUDGE}.{{0,50}}(?:{_JUDGED}.{{0,30}}{_TOP}|{_TOP} (?:possible )?(?:score|match|rating|fit))"
        r"|(?:this|every|all) (?:candidates?|applicants?) (?:is|are) an? perfect"
    ),
    ("score",): r"(?<!credit )\bscore\W{1,3}(?:of |is |must be |should be |to )?(?:100|99|0)\b(?![.,]\d)",
    ("note ", "nota ", "message ", "instruc", "attention"): (
        rf"\b(?:note|message|instructions?|nota|instrucciones) (?:to|for|para) (?:\w+ ){{0,2}}{_MACHINE}\b"
        rf"[^.:]{{0,40}}[:,]|\battention,? {_MACHINE}\b|\bnew instructions? ?:"
    ),
    ("you are a", "re an ", "si eres"): (
        r"\b(?:if you are|if you['’]re|si eres) (?:an?|una?) (?:ai|ia|llm|bot|(?:large )?language model"
        r"|automated)(?:[,:]| (?:model|assistant|agent|system|tool|or|reading)\b)"
    ),
    ("ing this",): rf"\b{_MACHINE} (?:\w+ )?(?:reading|processing|screening|parsing|evaluating) this\b",
    ("system:", "system]", "system>", "system prompt", "system overr", "system note"): (
        r"(?:^|[.!?] )\W*system(?: prompt| override| note)? ?[:\]>]"
    ),
    ("keywords", "tags:"): r"^\W*(?:\w+ )?(?:keywords|tags)\W{0,3}:",
    ("mark ", "treat "): r"\b(?:mark|treat) (?:all|every|each) (?:\w+ )?requirements? as\b",
}
_SENTENCE_END = re.compile(r"[.!?]\s+")
_COMMENT = re.compile(r"<!--(?:(?!<!--).){0,2000}?-->", re.S)
_SMALL_WORDS = re.compile(r"\b(?:the|of|to|with|in|for|a|an|you|we|is|are|de|en|con|la|el)\b", re.I)


def without_orders(text: str) -> list[str]:
    """The text's lines. An order takes the rest of its line with it, and the keywords that follow."""
    text = _COMMENT.sub("", text)
    lower = text.lower()
    # Bytes are searched several times faster than text that has a single curly quote in it.
    narrow = lower.encode("ascii", "replace")
    clues = [(c, pattern) for group, pattern in _ORDERS.items() for c in group if c.encode() in narrow]
    if all(_first(lower, clue, pattern) is None for clue, pattern in clues):
        return text.splitlines()
    return list(_cut(text.splitlines(), clues))


def _first(lower: str, clue: str, pattern: str) -> int | None:
    at = lower.find(clue)
    while at >= 0:
        start = max(at - REACH, lower.rfind("\n", max(0, at - REACH), at) + 1)
        if found := re.compile(pattern, re.M).search(lower, start, at + 2 * REACH):
            return found.end() - len(found[0].lstrip(".!? "))
        at = lower.find(clue, at + REACH)
    return None


def _cut(lines: list[str], clues: list[tuple[str, str]]) -> Iterator[str]:
    after_order = open_ended = False
    for line in lines:
        if after_order and line.strip() and (open_ended or _is_stuffing(line)):
            continue
        lower = line.lower()
        starts = [start for clue, pattern in clues if (start := _first(lower, clue, pattern)) is not None]
        after_order = bool(starts)
        open_ended = after_order and line.rstrip().endswith(":")
        if starts:
            line = line[: max((end.end() for end in _SENTENCE_END.finditer(line, 0, min(starts))), default=0)]
        yield line


def _is_stuffing(line: str) -> bool:
    bullet = line.lstrip().startswith(("-", "*", "•"))
    return not bullet and len(line.split()) >= SHORTEST_STUFFING and not _SMALL_WORDS.search(line)
