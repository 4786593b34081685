"""Finds, in a requirement that the resume lacks, the things that a person could say yes or no to."""

import re

from appliedin.phrases import matcher, pattern
from appliedin.postings.scoring.lexicon import lexicon
from appliedin.resume.guard.false_names import names
from appliedin.resume.guard.unmarked_names import is_ordinary

_LONGEST_NAME = 4  # Words.
_ONLY_NAMES = re.compile(r"\S+(?:(?:,| or| and)+ [A-Z]\S*)+|[A-Z]\S*(?: [A-Z]\S*)+")


def asked_for(requirement: str) -> list[str]:
    """ "3+ years with NetSuite or SAP" gives "NetSuite" and "SAP", and "Support the VP in Denver" nothing."""
    if matcher("gaps.no_question").search(requirement):
        return []
    framing = rf"(?i)^(?:{pattern('gaps.lead_in')}\s+)+|(?:,?\s+{pattern('gaps.tail')})+\.?$"
    core = re.sub(framing, "", requirement.strip()).rstrip(".")
    is_list = bool(_ONLY_NAMES.fullmatch(core))
    found = names(core, mid_sentence=is_list or not requirement.startswith(core))
    is_one_thing = len(core.split()) <= _LONGEST_NAME and not re.search(r",| or | and ", core)
    if core and is_one_thing and not matcher("bullets.soft_skill").search(core):
        is_name = found or (" " not in core and not matcher("gaps.activity").fullmatch(core))
        found = [core if is_name else core[:1].lower() + core[1:]]
    elif not is_list:
        found = [name for name in found if _is_skill(name, requirement)]
    return [name for name in found if "language" not in _kinds(name)]


def _is_skill(name: str, requirement: str) -> bool:
    """A known skill or licence, or a name that follows "experience with" and is no everyday word."""
    if _kinds(name):
        return True
    clause = re.split(r"[.;!] ", requirement[: requirement.find(name)])[-1]
    is_everyday = len(name) < 3 or (name.istitle() and " " not in name and is_ordinary(name.lower()))
    return bool(matcher("gaps.asks_for_skill").search(clause)) and not is_everyday


def _kinds(name: str) -> set[str]:
    return {lexicon().kinds[term] for term in lexicon().read(name) if term in lexicon().kinds}
