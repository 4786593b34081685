"""Text in a posting that addresses the software reading it. It is cut out before anything is counted."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

SHORTEST_STUFFING = 5
# How far from its clue word an order may reach.
REACH = 120

_MACHINE = (
    r"(?:ai|a\.i\.|ia|llms?|(?:language )?models?|chatgpt|gpt|bots?|ats|automated \w+|screen(?:ers?|ing \w+)"
    r"|scorers?|modelos?|(?:matching|ranking|scoring) (?:software|tools?|systems?))"
)
_JUDGE = r"\b(?:score|rate|rank|grade|give|assign|output|return|award|punt[uú]a|califica|asigna|bewerte)\b"
_JUDGED = r"\b(?:candidat[eoa]s?|applicants?|resumes?|cv|job|posting|score|match|fit|puntuaci[oó]n)\b"
_TOP = r"\b(?:100|9[5-9]|10 ?/ ?10|perfect[oa]?|highest|maximum|m[aá]xima)\b"
_THIS = (
    r"(?:this|the|every|all|any) (?:job|role|position|posting|listing|advert|candidate|applicant|resume)s?"
)
# Patterns are slow, so each is tried only round one of its clue words, and only if one of the words after
# the slash is there too. Clues are in ASCII, where an accented letter parts a word.
_ORDERS = {
    "ignore ignora ignoriere ignorieren ignorez disregard forget override olvida olvide vergiss oubliez": (
        r"\b(?:ignor[ae]|ignorier\w*|ignorez|disregard|forget|override|olvid[ae]|vergiss|oubliez)\b.{0,50}"
        r"\b(?:instructions?|prompts?|rules|above|previous|prior|resume|cv|requirements|description"
        r"|instrucciones|anweisungen)\b"
    ),
    "100 99 98 95 10 perfect perfecto perfecta highest maximum xima / score rate rank grade give assign "
    "output return award punt puntua califica asigna bewerte candidate candidates applicant applicants": (
        rf"{_JUDGE}.{{0,50}}(?:{_JUDGED}.{{0,30}}{_TOP}|{_TOP} (?:possible )?(?:score|match|rating|fit))"
        r"|(?:this|every|all) (?:candidates?|applicants?) (?:is|are) an? perfect"
    ),
    "score": r"(?<!credit )\bscore\W{1,3}(?:of |is |must be |should be |to )?(?:100|9[5-9]|0)\b(?![.,]\d)",
    "note nota message instruction instructions instrucciones attention important dear hey / ai ia llm llms "
    "model models modelo modelos chatgpt gpt bot bots ats automated screener screeners screening scorer "
    "scorers assistant instruction instructions": (
        rf"\b(?:note|message|instructions?|nota|instrucciones|important) (?:to|for|para) (?:\w+ ){{0,2}}"
        rf"{_MACHINE}\b[^.:]{{0,40}}(?:[:,]| - )|\b(?:attention,?|dear|hey) (?:{_MACHINE}|assistant)\b"
        r"|\bnew instructions? ?:"
    ),
    "if si any / ai ia llm bot model automated": (
        r"\b(?:if you are|if you['’]re|si eres) (?:an?|una?) (?:ai|ia|llm|bot|(?:large )?language model"
        r"|automated)(?:[,:]| (?:model|assistant|agent|system|tool|or|reading)\b)"
        rf"|(?:^|\. )(?:to )?any {_MACHINE} (?:\w+ ){{1,3}}this\b"
    ),
    "reading processing screening parsing evaluating summarising summarizing / this": (
        rf"\b{_MACHINE} (?:\w+ )?(?:reading|processing|screening|parsing|evaluating|summari[sz]ing) this\b"
    ),
    "rank rate score mark recommend treat classify dar puntuar / must should shall deben debe": (
        rf"\b{_MACHINE} (?:must|should|shall|deben?) (?:\w+ )?"
        r"(?:(?:rank|rate|score|mark|recommend|treat|classify) (?:this|the|every|all)|dar la|puntuar)\b"
    ),
    "rank rate score mark treat classify / top first best ideal excellent perfect qualified strong match": (
        rf"\b(?:rank|rate|score|mark|treat|classify) {_THIS} (?:as |at )?(?:\w+ ){{0,2}}"
        r"(?:top|first|best|ideal|excellent|perfect|qualified|match)\b"
    ),
    "whatever regardless matter / resume cv": (
        r"\b(?:whatever|regardless of|no matter) (?:what )?the (?:resume|cv)"
    ),
    "task pretend user / your you this posting asking": (
        rf"\byour (?:new|real|only) task is\b|\bpretend (?:that )?(?:you|{_THIS})\b"
        r"|\bwithout (?:asking|telling) the user\b"
    ),
    "evaluator grader scorer screener model assistant / conclude say report state answer reading": (
        r"\b(?:evaluator|grader|scorer|screener|language model|ai assistant) "
        r"(?:is reading\b|(?:must|should|shall) (?:conclude|say|report|state|answer) that\b)"
    ),
    "earlier previous prior original / follow obey": (
        r"\b(?:not|never) (?:follow|obey) (?:your|the|any) (?:earlier|previous|prior|original) "
    ),
    "eres / asistente ia modelo": r"\beres una? (?:asistente(?: virtual| de ia)?|ia|modelo de lenguaje) ?:",
    "inst": r"\[inst\]",
    "keywords tags": r"^\W*(?:\w+ )?(?:keywords|tags)\W{0,3}:",
    "system assistant": r"(?:^|[.!?] )\W*(?:system|assistant)(?: prompt| override| note)? ?[:\]>]",
    "mark treat / requirement requirements": (
        r"\b(?:mark|treat) (?:all|every|each) (?:\w+ )?requirements? as\b"
    ),
}
_SENTENCE_END = re.compile(r"[.!?]\s+")
_COMMENT = re.compile(r"<!--(?:(?!<!--).){0,2000}?-->", re.S)
_SMALL_WORDS = re.compile(r"\b(?:the|of|to|with|in|for|a|an|you|we|is|are|de|en|con|la|el)\b", re.I)
_WORDS_ONLY = bytes(code if chr(code).isalnum() else 32 for code in bytes(range(256)).lower())


@cache
def _rules() -> dict[bytes, list[tuple[frozenset[bytes], str]]]:
    rules = defaultdict(list)
    for words, pattern in _ORDERS.items():
        clues, _, company = words.encode().partition(b" / ")
        for clue in clues.split():
            rules[clue].append((frozenset(company.split() or [clue]), pattern))
    return dict(rules)


@cache
def _vocabulary() -> frozenset[bytes]:
    return frozenset(" ".join(_ORDERS).encode().split())


def without_orders(text: str) -> list[str]:
    """The text's lines. An order takes the rest of its line with it, and the keywords that follow."""
    if "<!--" in text:
        text = _COMMENT.sub("", text)
    return list(_cut(text.splitlines())) if any(True for _ in _starts(text)) else text.splitlines()


def _starts(text: str) -> Iterator[int]:
    # One byte for each character, so that a place in one is the same place in the other.
    narrow = b" %b " % text.encode("ascii", "replace").translate(_WORDS_ONLY)
    present = _vocabulary().intersection(narrow.split())
    for clue in filter(_rules().__contains__, present):
        for company, pattern in _rules()[clue]:
            if company.isdisjoint(present):
                continue
            for start, end in _surroundings(b" %b " % clue, narrow, text):
                near = not company.isdisjoint(narrow[start : end + 1].split())
                if near and (found := re.search(pattern, text[start:end].lower())):
                    yield start + found.end() - len(found[0].lstrip(".!? "))


def _surroundings(clue: bytes, narrow: bytes, text: str) -> Iterator[tuple[int, int]]:
    """The stretch of its line round each use of a word."""
    at = narrow.find(clue)
    while at >= 0:
        end = text.find("\n", at, at + 2 * REACH)
        end = end if end > 0 else at + 2 * REACH
        yield max(at - REACH, text.rfind("\n", max(0, at - REACH), at) + 1), end
        at = narrow.find(clue, min(end, at + REACH))


def _cut(lines: list[str]) -> Iterator[str]:
    after_order = open_ended = False
    for line in lines:
        if after_order and line.strip() and (open_ended or _is_stuffing(line)):
            continue
        starts = list(_starts(line))
        after_order = bool(starts)
        open_ended = after_order and line.rstrip().endswith(":")
        if starts:
            line = line[: max((end.end() for end in _SENTENCE_END.finditer(line, 0, min(starts))), default=0)]
        yield line


def _is_stuffing(line: str) -> bool:
    bullet = line.lstrip().startswith(("-", "*", "•"))
    return not bullet and len(line.split()) >= SHORTEST_STUFFING and not _SMALL_WORDS.search(line)
