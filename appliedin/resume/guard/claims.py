"""Whether a sentence about the person can be cut into claims that each rest on one line of evidence."""

import re
from collections.abc import Callable
from functools import cache

from appliedin.resume.guard.characters import plain
from appliedin.resume.guard.evidence import Evidence, keys, nearest, vouched
from appliedin.resume.guard.framing import unframed, without_place
from appliedin.resume.guard.line import parsed, unsupported_in

MOST_PIECES = 24  # In one sentence.

_JOINT = re.compile(
    r"([,;:] (?:and |but |where |who |with |including |so )?| ?[—–] ?| "
    r"(?:and|who|with|including|where|because) )"
)
_OPENING = re.compile(
    r"(?i)^(?:(?:and|also|most recently|more recently|recently|previously|earlier|before that|there|today|"
    r"beyond that|alongside that|finally|first|second|where|"
    r"for example|for instance|in addition|additionally|separately|currently)\b,? ?)*"
    r"(?:I(?:'ve|'m| have| am| was)? |my )?(?:also |currently |recently )?(?:(?:has|have|having|is|as) )?"
)
_SKILLED = re.compile(
    r"(?i)^(?:(?:brings?|have|has) )?(?:(?:hands-on|practical|working|professional|technical|core|key) )?"
    r"(?:skilled|skills?|experienced?|background|familiar(?:ity)?|knowledge|work(?:s|ed|ing)?|uses?|used|tools|toolkit)"
    r"(?: also)?(?::| (?:in|with|of|across|using|includes?|spans?|spanning))? "
)
_HOLDS = re.compile(r"(?i)^(?:holds?|holding|earned|completed|received|has|have) ")
_RECORD = re.compile(r"(?i)^(?:an? )?(?:(?:track )?record of|experienced?(?: in)?|background in) (?=\w+ing )")
_BRINGS = re.compile(r"(?i)^(?:brings?|bringing|offers?) ")

Excuse = Callable[[str, str], bool]  # Given a piece and the joint before it: whether it needs no evidence.


def claim_objection(sentence: str, evidence: Evidence, excused: Excuse = lambda *_: False) -> str | None:
    text = plain(sentence).rstrip(".!")
    if vouched(text, evidence.summary + evidence.notes):
        return None
    rest, lines, placed = without_place(unframed(text, evidence), evidence)
    parts = _JOINT.split(rest)
    if len(parts) > 2 * MOST_PIECES:
        return "This sentence is too long to check. Split it."
    if placed and not keys(re.sub(r"(?i)\b(?:work(?:ed)?|currently|previously)\b", "", rest)):
        return None

    @cache
    def holds(start: int) -> bool:
        joint = parts[start - 1].strip(" ,") if start else ""
        for end in range(len(parts), start, -2):
            piece = "".join(parts[start:end])
            fits = excused(piece, joint) or _stands(piece, joint, start == 0, evidence, lines)
            if fits and (end == len(parts) or holds(end + 1)):
                return True
        return False

    return None if holds(0) else _why(rest, evidence, lines)


def _stands(piece: str, joint: str, first: bool, evidence: Evidence, lines: list[str]) -> bool:
    claim = _OPENING.sub("", piece)
    if not claim or joint in ("because", "so"):
        return bool(claim) and piece.startswith("I ") and _stands(piece, "", True, evidence, lines)
    placed = lines is not evidence.lines
    if _is_title(claim, evidence):
        return not placed and (first or joint == "and")
    if _is_skills(claim, first, evidence, lines if placed else None):
        return True
    if vouched(_HOLDS.sub("", claim), evidence.credentials) and _is_whole(claim, evidence):
        return True
    deed = _BRINGS.sub("", _RECORD.sub("", claim))
    if joint == "including" and vouched(f"Built {deed}", lines):
        return True
    if first or joint in ("including", ":", ";") or deed != claim or _opens_with_deed(claim):
        return vouched(deed, lines) or (not placed and _in_summary(deed, evidence))
    return joint == "with" and not placed and _in_summary(deed, evidence)


def _opens_with_deed(claim: str) -> bool:
    """A trailing "cutting costs" would tie two achievements together, and a bare noun would join a list."""
    line = parsed(claim)
    verbs = line.clauses[0].verbs
    return bool(verbs) and verbs[0].form != "ing" and not any(p.fronted for p in line.clauses[0].phrases)


def _is_title(claim: str, evidence: Evidence) -> bool:
    own = {keys(re.split(r" with | who |,", line)[0]) for line in evidence.summary[:1]}
    words = keys(re.sub(r"(?i)^(?:an? )?experienced ", "", claim))
    return words in evidence.titles | own


def _is_whole(claim: str, evidence: Evidence) -> bool:
    wanted = len(keys(_HOLDS.sub("", claim)))
    return any(
        len(keys(line)) <= wanted and vouched(_HOLDS.sub("", claim), [line]) for line in evidence.credentials
    )


def _is_skills(claim: str, first: bool, evidence: Evidence, within: list[str] | None) -> bool:
    """Whether it is a list of the person's skills that says no more than that they have them."""
    listed, opened = _SKILLED.subn("", claim)
    items = [keys(item) for item in re.split(r",? and |, ", listed)]
    known = evidence.skills
    if within is not None:
        used = {key for line in within for key in keys(line)}
        known = {skill for skill in known if used.issuperset(skill)}
    return bool(opened or (first and len(items) > 1)) and all(item in known for item in items)


def _in_summary(claim: str, evidence: Evidence) -> bool:
    """Whether it restates a stretch of the summary, taken from one joint to a later one."""
    for sentence in evidence.summary:
        parts = re.split(r"( with | who |[,;] )", sentence.rstrip("."))
        starts = [0] + [index for index in range(2, len(parts), 2) if parts[index - 1] != ", "]
        for stretch in ("".join(parts[start:]) for start in starts):
            if not any(word.among("negation") for word in parsed(sentence).words) and _restates(
                claim, stretch
            ):
                return True
    return False


def _restates(claim: str, stretch: str) -> bool:
    """Years may lose their whole subject, but not part of it: the rest would then get all the years."""
    brief = re.match(r"(?i).*?\byears?(?: of)? experience\b", stretch)
    if brief and keys(claim) == keys(brief[0]):
        return vouched(claim, [brief[0]])
    spelt = re.sub(r"(?i)\b(years?) (?=\w+ing )", r"\1 of experience ", claim)
    return vouched(claim, [stretch]) or vouched(spelt, [stretch])


def _why(text: str, evidence: Evidence, lines: list[str]) -> str:
    claim = _OPENING.sub("", text)
    source = nearest(claim, lines)
    if source and (reason := unsupported_in(source, claim)):
        return f'Against "{source}": {reason}'
    if nearest(claim, evidence.lines):
        return "The resume has this under another role. Name the right one, or none."
    unknown = [word for word in parsed(claim).words if word.key not in evidence.vocabulary]
    unknown.sort(key=lambda word: not (word.name or word.kind == "number"))
    if unknown:
        names = list(dict.fromkeys(f'"{word.text}"' for word in unknown))[:4]
        return f"The resume does not say {', '.join(names)}. Use only what it says."
    return "No one line of the resume says this. Keep each fact with its own achievement."
