"""What one sentence asserts, put together from its parts. The words are in `phrases/<language>/mail.toml`.

"We will not | move forward" is a negation before a word of advancing, and so a refusal. The same words
assert nothing after "if", with "may", in quotation marks, or when said of someone other than the reader.
Said of one step, as in "we cannot go ahead with Thursday's call", they are only a setback.
"""

import re
from collections.abc import Iterator
from typing import Literal

from appliedin import phrases
from appliedin.mail.cues import cues
from appliedin.mail.sentences import MailSentence

MailClaim = Literal["refusal", "setback", "closure", "offer", "assessment", "interview", "action", "receipt"]

NEGATION_REACH = 8  # Words between a negation and what it negates.
TRAILING_REACH = 4
PAIR_REACH = 14  # Words between the two parts of any other claim.

# Each claim is made by any one of its lists alone, or by both lists of a pair in either order.
_MADE_BY: dict[MailClaim, list[tuple[str, ...]]] = {
    "refusal": [
        ("refused",),
        ("choose", "rival"),
        ("rival", "better"),
        ("opening", "filled"),
        ("terminate", "candidacy"),
    ],
    "closure": [("opening", "closed")],
    "offer": [("offered",), ("glad", "job_offer")],
    "assessment": [("assign", "test")],
    "interview": [("arrange", "meeting"), ("meeting", "booked"), ("ask_time",)],
    "action": [("request", "task"), ("asked",), ("incomplete",)],
    "receipt": [("application", "received"), ("thanks_for_applying",)],
}
# What takes a claim back when it stands in the same clause.
_UNLESS: dict[MailClaim, tuple[str, ...]] = {
    "refusal": ("undecided", "reader_decides", "third_person"),
    "setback": ("undecided", "reader_decides", "third_person"),
    "closure": ("undecided", "reader_decides", "side_matter"),
    "offer": ("later", "undecided", "refused"),
    "assessment": ("later", "looking_back"),
    "interview": ("later", "looking_back"),
    "action": ("later", "optional"),
    "receipt": (),
}

_QUOTATION = re.compile(r'["“„«][^"“”„«»]+["”“»]')


class Clause:
    def __init__(self, text: str, sentence: MailSentence) -> None:
        self.sentence, self.language = sentence, sentence.language
        # "If you are free" is a courtesy, and "do not hesitate" negates nothing.
        self.text = cues("courtesy", self.language).sub(" ", text)
        self._found: dict[str, list[re.Match[str]]] = {}

    def find(self, name: str) -> list[re.Match[str]]:
        if name not in self._found:
            self._found[name] = list(cues(name, self.language).finditer(self.text))
        return self._found[name]

    def claims(self) -> set[MailClaim]:
        found = {claim for claim, ways in _MADE_BY.items() if any(self._makes(claim, way) for way in ways)}
        for advance in filter(self._refuses, self.find("advance")):
            is_of_a_step = cues("step", self.language).match(self.text, advance.end() + 1)
            found.add("setback" if is_of_a_step else "refusal")
        if self.text.endswith("?") and self.has("screening"):
            found.add("action")
        if "refusal" in found and self.find("side_matter") and not self.find("rival"):
            found = found - {"refusal"} | {"setback"}
        if "interview" in found and cues("debrief", self.language).search(self.sentence.text):
            found.remove("interview")
        return {claim for claim in found if not self.has(*_UNLESS[claim])}

    def has(self, *names: str) -> bool:
        return any(map(self.find, names))

    def asserts(self, name: str) -> bool:
        """Words of that list stand here as a fact: not supposed, and not negated."""
        stated = (cue for cue in self.find(name) if self._is_asserted(*cue.span(), strictly=False))
        return any(name == "negation" or not self._is_negated(cue, 2) for cue in stated)

    def stance(self, cue: re.Match[str]) -> Literal["stated", "negated", "supposed"]:
        if not self._is_asserted(*cue.span(), strictly=False):
            return "supposed"
        return "negated" if self._is_negated(cue) else "stated"

    def _refuses(self, advance: re.Match[str]) -> bool:
        """Not "we cannot go on without your transcript", and not "we cannot invite everyone"."""
        if not (self._is_negated(advance) and self._is_asserted(*advance.span())):
            return False
        if any(advance.start() < cue.start() < advance.end() + 8 for cue in self.find("everyone")):
            return False
        return bool(self.find("decision")) or not self._is_followed_by("proviso", advance.end())

    def _makes(self, claim: MailClaim, lists: tuple[str, ...]) -> bool:
        for parts in self._together(lists):
            start, end = min(cue.start() for cue in parts), max(cue.end() for cue in parts)
            # "We will not continue, and chose another" still chooses another.
            negated = any(self._is_negated(cue, 3 if claim == "refusal" else NEGATION_REACH) for cue in parts)
            if not negated and self._is_asserted(start, end, claim in ("refusal", "closure", "offer")):
                return True
        return False

    def _together(self, lists: tuple[str, ...]) -> Iterator[tuple[re.Match[str], ...]]:
        for first in self.find(lists[0]):
            if len(lists) == 1:
                yield (first,)
                continue
            for second in self.find(lists[1]):
                gap = self.text[min(first.end(), second.end()) : max(first.start(), second.start())]
                if len(gap.split()) <= PAIR_REACH:
                    yield first, second

    def _is_negated(self, cue: re.Match[str], reach: int = NEGATION_REACH) -> bool:
        for negation in self.find("negation"):
            if negation.end() <= cue.start():
                gap = re.sub(r",[^,]*,", " ", self.text[negation.end() : cue.start()])
                if len(gap.split()) <= reach and not self._is_parted(gap):
                    return True
        # Some languages put it after the verb, as in "wir berücksichtigen Sie nicht".
        trailing = phrases.pattern("mail.trailing_negation", self.language)
        return bool(
            re.compile(rf"(?: [\w']+){{0,{TRAILING_REACH}}} {trailing}\b").match(self.text, cue.end())
        )

    def _is_parted(self, gap: str) -> bool:
        return "," in gap or bool(cues("conjunction", self.language).search(gap))

    def _is_asserted(self, start: int, end: int, strictly: bool = True) -> bool:
        """False for what is only supposed, possible, or true of applicants in general."""
        if any(cue.start() < end for cue in self.find("condition")):
            return False
        # These reach only to the next comma: "this may disappoint you, and we will not go on".
        near = [*self.find("in_general"), *(self.find("hedge") if strictly else ())]
        if any(cue.start() < end and not self._is_parted(self.text[cue.end() : start]) for cue in near):
            return False
        return not self._is_followed_by("condition", end)

    def _is_followed_by(self, name: str, end: int) -> bool:
        later = (cue for cue in self.find(name) if cue.start() >= end)
        return any(not self._is_parted(self.text[end : cue.start()]) for cue in later)


def clauses_of(sentence: MailSentence) -> Iterator[Clause]:
    """A contrast starts afresh: in "we may meet again, but we chose another", "may" stops at "but"."""
    text = sentence.text
    if not cues("status_set", sentence.language).search(_QUOTATION.split(text)[0]):
        text = _QUOTATION.sub("(quotation)", text)
    parts = re.split(rf";|\b{phrases.pattern('mail.contrast', sentence.language)}\b", text)
    for part in filter(None, parts):
        yield (clause := Clause(part, sentence))
        # A condition that opens a clause governs all that follows it.
        if any(not clause.text[: cue.start()].strip(" ,") for cue in clause.find("condition")):
            break
