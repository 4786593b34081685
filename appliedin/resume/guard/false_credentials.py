"""Degrees, subjects and licences that the sources lack."""

import re
from collections.abc import Iterator

from appliedin.phrases import matcher, pattern
from appliedin.resume.guard.terms import word_keys
from appliedin.resume.importers.career_words import degree_level
from appliedin.resume.sources import Fact

_ROOT = 4  # Letters, by which "teacher" and "Teaching License" are known to be of one thing.


def false_credentials(text: str, facts: list[Fact]) -> Iterator[str]:
    studies = [fact for fact in facts if fact.kind not in ("bullet", "heading", "skill")]
    yield from _false_degrees(text, studies)
    yield from _false_subjects(text, studies)
    yield from _false_licences(text, facts)


def _false_degrees(text: str, studies: list[Fact]) -> Iterator[str]:
    pending = matcher("claims.under_way", "en").search(text)
    levels = {degree_level(fact.text) for fact in studies if pending or fact.kind != "unfinished"}
    for degree in matcher("claims.degree", "en").finditer(text):
        if (level := degree_level(degree[0])) and level not in levels:
            yield f'The sources give no finished "{degree[0]}".'


def _false_subjects(text: str, studies: list[Fact]) -> Iterator[str]:
    """As "I studied computer science at Iowa State" from a degree in statistics."""
    known = {root for fact in studies if fact.kind not in ("summary", "title") for root in _roots(fact.text)}
    for found in matcher("claims.subject_of_study", "en").finditer(text):
        subject = next(filter(None, found.groups()))
        if known and _roots(subject) - known - _roots("science arts studies"):
            yield f'The sources give no degree in "{subject}".'


def _false_licences(text: str, facts: list[Fact]) -> Iterator[str]:
    """As "a licensed surveyor" from someone whose one certificate is in first aid."""
    licence = matcher("claims.licence", "en")
    held = [
        fact.text
        for fact in facts
        if fact.id.startswith("certificates")
        or licence.search(fact.text)
        or "certifi" in word_keys(fact.text)
    ]
    if (claimed := licence.search(text)) and not held:
        yield f'The sources do not say "{claimed[0]}".'
    words = rf"(?:(?!(?:{pattern('claims.preposition', 'en')}|since|as|who)\b)[a-z]+ ?){{1,3}}"
    for found in re.finditer(rf"(?:^|\b[Aa]n? )(?i:{pattern('claims.licensed', 'en')}) ({words})", text):
        if not any(_is_licence_for(found[1], each) for each in held):
            yield f'The sources give no licence or certificate as "{found[1].strip()}".'


def _is_licence_for(occupation: str, credential: str) -> bool:
    """By a shared word, or by initials: "PMP" may be a project manager's."""
    initials = ".*".join(word[0].upper() for word in occupation.split())
    abbreviations = re.findall(r"\b[A-Z]\w*[A-Z]\b", credential)
    abbreviations = abbreviations if " " in occupation.strip() else []
    return bool(_roots(occupation) & _roots(credential)) or any(re.search(initials, a) for a in abbreviations)


def _roots(text: str) -> set[str]:
    return {key[:_ROOT] for key in word_keys(text)}
