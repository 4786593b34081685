"""Blocked words and employers, matched as whole words."""

import re

from appliedin.phrases import pattern
from appliedin.postings.posting import Posting
from appliedin.postings.scoring.outline import MAX_POSTING_CHARS
from appliedin.postings.scoring.spelling import plain, words_of

MAX_QUOTE_CHARS = 200
# How many words before a blocked one can deny it.
REACH = 6
CONTEXT_CHARS = 120

_LEGAL_FORMS = re.compile(rf"^the |(?: (?:com|{pattern('company_names.legal_forms')}))+$")
_CLAUSE_END = re.compile(rf"[.!?;](?:\s|$)|\n| [-–—] |\b{pattern('blocked_words.but')}\b", re.I)
_DENIAL = re.compile(rf"\b{pattern('blocked_words.denial')}\b(?! {pattern('blocked_words.no_denial')})")
_DENIED_AFTER = re.compile(
    rf"(?:\w+ ){{0,3}}{pattern('blocked_words.not_needed')}\b|{pattern('blocked_words.none')}$"
)
# "You cannot start without clearance" does ask for one.
_SECOND_DENIAL = re.compile(r"\b(?:not|cannot|\w+n t|ineligible|rejected)\b")


def shown(text: str) -> str:
    line = " ".join(text[: 4 * MAX_QUOTE_CHARS].split())
    return f'"{line}"' if len(line) <= MAX_QUOTE_CHARS else f'"{line[:MAX_QUOTE_CHARS]}…"'


def saying(quote: str) -> str:
    """The end of a reason: the posting's own words, if there are any."""
    return f". The posting says: {shown(quote)}" if quote else "."


def folded(text: str) -> str:
    return " ".join(map(plain, words_of(text)))


def same_employer(blocked: str, company: str) -> bool:
    """Blocking "Meta" blocks "Meta Platforms, Inc." but not "Metabase"."""
    ours, theirs = (
        _LEGAL_FORMS.sub("", folded(re.sub(r"\b(\w)\.", r"\1", name))) for name in (blocked, company)
    )
    return bool(ours) and (
        f"{theirs} ".startswith(f"{ours} ") or ours.replace(" ", "") == theirs.replace(" ", "")
    )


class BlockedWords:
    def __init__(self, phrases: list[str]) -> None:
        self._phrases = [(phrase, key) for phrase in phrases if (key := folded(phrase))]

    def refusal(self, posting: Posting) -> str | None:
        if not self._phrases:
            return None
        text = f"{posting.title}\n{posting.description[:MAX_POSTING_CHARS]}"
        searchable = plain(text)
        for phrase, key in self._phrases:
            clue = max(key.split(), key=len).removeprefix(".")
            if clue in searchable and (clause := _clause_asking(key, clue, text)):
                return f"You exclude {shown(phrase)}{saying(clause)}"
        return None


def _clause_asking(key: str, clue: str, text: str) -> str | None:
    pattern = re.compile(rf"(?<!\S){re.escape(key)}{'(?:e?s)?' if len(key) > 3 else ''}(?!\S)")
    lines = (line for line in text.splitlines() if clue in plain(line))
    for clause in (clause for line in lines for clause in _CLAUSE_END.split(line)):
        for part in _comma_parts(clause):
            words = folded(part)
            if not all(map(_denied, pattern.finditer(words))):
                return clause.strip(" -*•")
    return None


def _comma_parts(clause: str) -> list[str]:
    """A denial ends at a comma, except in a list such as "no nights, weekends or travel"."""
    return [clause] if re.search(r",(?: \S+){0,3} n?or ", clause) else re.split(r"[,()]| and ", clause)


def _denied(word: re.Match[str]) -> bool:
    before = word.string[max(0, word.start() - CONTEXT_CHARS) : word.start()]
    after = word.string[word.end() + 1 : word.end() + CONTEXT_CHARS]
    near = " ".join(before.split()[-REACH:])
    if denial := _DENIAL.search(near):
        doubled = "without" in near or denial[0] == "no"
        return not (doubled and _SECOND_DENIAL.search(f"{before} {after}"))
    return bool(_DENIED_AFTER.match(after))
