"""Splits a posting into must-haves, nice-to-haves, duties and the rest, without perks and legal notes."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from appliedin.phrases import matcher, pattern
from appliedin.postings.posting import Posting
from appliedin.postings.scoring.headings import bare_heading, cues, cues_in, heading_kind
from appliedin.postings.scoring.lexicon import Terms, lexicon
from appliedin.postings.scoring.off_topic import is_stray, names_many_skills
from appliedin.postings.scoring.prompt_injection import without_orders

MAX_POSTING_CHARS = 60_000
MAX_STATEMENT_CHARS = 1000
MAX_TITLE_WORDS = 14
# If the headings leave fewer terms than this, they were misread.
FEWEST_TERMS = 15
FEWEST_ITEMS = 4
LONGEST_SUMMARY = 700
# Of a posting longer than this, a brief outline reads only so much of the duties and of the other prose.
SHORT_POSTING, DUTY_CHARS, LOOSE_CHARS = 3000, 1000, 250

_BULLET = re.compile(r"(?:[-–—•●○◦▪■·►➢✓✔✅]+|[*+](?=\s)|\d{1,2}[.)](?=\s))\s*")
_SENTENCE_GAP = re.compile(r"\. (?<!\b\w\. )(?<!\b[SJ]r\. )(?=[A-ZÁÉÍÓÚÄÖÜ¿¡\d])")
_OPTIONAL_CLAUSE = re.compile(rf"; .*{pattern('requirements.optional_clause')}")
_A_PLUS = re.compile(
    r"^(?:ideally|bonus|preferably)\b|\b(?:an?|are) (?:\w+ )?(?:plus|bonus|advantage)\b", re.I
)
_APPLYING_WORDS = frozenset(["apply", "accommodation", "paid"])
_APPLYING = re.compile(r"\bapply (?:now|here|today|for)\b|reasonable accommodation|paid (?:time|leave)", re.I)
_TITLE_LABEL = re.compile(rf"\W*{pattern('requirements.title_label')}\W*:", re.I)


class Statement(NamedTuple):
    text: str
    kind: str  # "must", "nice", "duty", or "" when nothing says.
    words: Terms  # In plain spelling.
    terms: list[str]


class Outline(NamedTuple):
    title: str
    statements: list[Statement]
    guessed: bool = False  # No heading says which are the requirements.


def has_text(posting: Posting) -> bool:
    """False when the description is empty, or only repeats the title, the employer and the place."""
    if len(posting.description) > LONGEST_SUMMARY:
        return bool(posting.description.strip())
    own = lexicon().read(f"{posting.title}\n{posting.company}\n{posting.location}")
    return not set(lexicon().read(posting.description)) <= {*own, *lexicon().read(" ".join(cues("form")))}


def outline(posting: Posting, briefly: bool = False) -> Outline:
    """`briefly` keeps every requirement, but of a long posting's other parts only the opening."""
    return _outline(posting.title[:MAX_STATEMENT_CHARS], posting.description[:MAX_POSTING_CHARS], briefly)


# The screen and then the score read the same posting.
@lru_cache(maxsize=8)
def _outline(given_title: str, description: str, briefly: bool) -> Outline:
    lines = map(str.strip, without_orders(description))
    distinct = list(dict.fromkeys(filter(None, lines)))
    title = " ".join(without_orders(given_title)).strip() or _title_in(distinct)
    parts = _without_blurb(list(_parts([line for line in distinct if line != title])))
    kept = [part for part in parts if part[1] not in ("aside", "particular")]
    statements = _statements([part for part in kept if part[1] in ("must", "nice")]) if briefly else []
    if any(each.kind == "must" for each in statements):
        statements += _rest(kept, whole=sum(map(len, distinct)) <= SHORT_POSTING)
    else:
        statements = _statements(kept)
    if sum([len(each.terms) for each in statements]) < FEWEST_TERMS:
        statements += _statements([(text, "") for text, kind in parts if kind == "aside"])
    statements = _without_strays(statements, title)
    if not any(each.kind == "must" for each in statements):
        return Outline(title, _guess_requirements(statements), guessed=True)
    return Outline(title, statements)


def _without_strays(statements: list[Statement], title: str) -> list[Statement]:
    suspects = [each for each in statements if not each.kind and names_many_skills(each.terms)]
    if not suspects:
        return statements
    texts = {each.text for each in suspects}
    others = list({term: None for each in statements if each.text not in texts for term in each.terms})
    strays = {each.text for each in suspects if is_stray(each.terms, title, others)}
    return [each for each in statements if each.text not in strays]


def _rest(parts: list[tuple[str, str]], whole: bool) -> list[Statement]:
    duties = "\n".join([text for text, kind in parts if kind == "duty"])
    loose = ". ".join([text.removesuffix(".") for text, kind in parts if not kind])
    if not whole:
        duties, loose = _shortened(duties, DUTY_CHARS), _shortened(loose, LOOSE_CHARS)
    return [Statement(duties, "duty", *lexicon().analyse(duties)), *_statements([(loose, "")])]


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0]


def _without_blurb(parts: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """When both the work and the requirements have their sections, a long remainder is about the employer."""
    kinds = [kind for _, kind in parts]
    loose = sum(len(text) for text, kind in parts if not kind)
    if min(kinds.count("must"), kinds.count("duty")) < FEWEST_ITEMS or loose < LONGEST_SUMMARY:
        return parts
    return [(text, kind or "aside") for text, kind in parts]


def _title_in(lines: list[str]) -> str:
    """A text file gives its title on a labelled line, or first of all."""
    for line in lines[:8]:
        if (label := _TITLE_LABEL.match(line)) and (title := line[label.end() :].strip(" *")):
            return title[:MAX_STATEMENT_CHARS]
    for line in lines[:2]:
        first = re.split(r":|(?<!\b[SJ]r)\. ", line[:MAX_STATEMENT_CHARS], maxsplit=1)[0].strip("#* ")
        if not heading_kind(first, strictly=True) and not _TITLE_LABEL.match(first + ":"):
            return first if len(first.split()) <= MAX_TITLE_WORDS else ""
    return ""


def _parts(lines: list[str]) -> Iterator[tuple[str, str]]:
    """Each line that is no heading, with the kind of its section."""
    section, bulleted = "", False
    for line in lines:
        if bullet := _BULLET.match(line):
            item = line[bullet.end() :]
            if heading := bare_heading(item):
                section, bulleted = heading, False
            else:
                bulleted = True
                yield item, section
            continue
        label, colon, rest = line.partition(":")
        rest = rest.strip(" *")
        heading = heading_kind(label, strictly=bool(section) and not bulleted and not colon)
        if heading and not rest:
            section, bulleted = heading, False
        elif heading:
            yield rest, heading
        elif colon and matcher("requirements.particulars").fullmatch(label.strip("*# ")):
            yield rest, "particular"
        elif colon and not rest:
            # It only leads into a list.
            yield line, "aside" if section == "aside" else ""
        else:
            # Prose after a list is seldom one more item of it.
            yield line, "" if bulleted and section != "duty" and (section != "aside" or colon) else section


def _statements(parts: list[tuple[str, str]]) -> list[Statement]:
    analyse, employment_terms = lexicon().analyse, cues("terms")
    found = []
    for text, kind in parts:
        for part in _sentences(text, kind):
            words, terms = analyse(part)
            if terms and (kind == "duty" or employment_terms.isdisjoint(words)):
                found.append(Statement(part, _kind_within(kind, part, words, terms), words, terms))
    return found


def _kind_within(section: str, text: str, words: Terms, terms: list[str]) -> str:
    if section not in ("must", "nice"):
        return section
    if _is_talk(text, words, terms):
        return ""
    return "nice" if section == "must" and _is_optional(text, words) else section


def _is_talk(text: str, words: Terms, terms: list[str]) -> bool:
    """The employer on itself, on money or on how to apply, which a list of requirements often runs into."""
    if words[0] in cues("ourselves"):
        return cues("wanting").isdisjoint(words[:4]) and lexicon().kinds.keys().isdisjoint(terms)
    if "€" in text or (not cues("perks").isdisjoint(words) and matcher("requirements.perk").search(text)):
        return cues("asks").isdisjoint(words)
    return not _APPLYING_WORDS.isdisjoint(words) and bool(_APPLYING.search(text))


def _sentences(text: str, kind: str) -> list[str]:
    parts = _SENTENCE_GAP.split(text) if ". " in text else [text]
    if kind == "must" and "; " in text and _OPTIONAL_CLAUSE.search(text):
        parts = [clause for part in parts for clause in part.split("; ")]
    size = MAX_STATEMENT_CHARS
    if len(text) > size:
        return [part[start : start + size] for part in parts for start in range(0, len(part), size)]
    return parts


@cache
def _nice_words() -> frozenset[str]:
    return frozenset(max(phrase.split(), key=len) for phrase in cues("nice")) | {"ideally", "preferably"}


def _is_optional(text: str, words: Terms) -> bool:
    """But in "A degree (a master's preferred)" only the aside is."""
    if _nice_words().isdisjoint(words):
        return False
    main = re.sub(r"\([^)]{12,}\)", "", text)
    found = cues_in(words if main == text else lexicon().analyse(main)[0])
    demanded = ("required",) in found and ("not", "required") not in found
    return not demanded and ("nice" in found.values() or bool(_A_PLUS.search(main)))


def _guess_requirements(statements: list[Statement]) -> list[Statement]:
    """With no heading to go by: the sentences that ask for something or name a skill, or else all."""
    open_ones = [
        each for each in statements if each.kind != "nice" and not _is_talk(each.text, each.words, each.terms)
    ]
    asking = [
        each
        for each in open_ones
        if not cues("asks").isdisjoint(each.words) or not lexicon().kinds.keys().isdisjoint(each.terms)
    ]
    chosen = {each.text for each in asking or [each for each in open_ones if each.kind] or open_ones}
    return [
        each._replace(kind="nice" if _is_optional(each.text, each.words) else "must")
        if each.text in chosen
        else each
        for each in statements
    ]
