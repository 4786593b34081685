"""The parts of a resume that no rewording may change: who the person is, and what they hold."""

import re
from collections.abc import Iterator
from typing import Any

from appliedin.resume.guard.characters import odd_character, plain
from appliedin.resume.guard.rewording.clauses import VerbClause
from appliedin.resume.guard.rewording.lexicon import belongs
from appliedin.resume.guard.rewording.proof import LONGEST_LINE, parsed
from appliedin.resume.guard.sentence_proof import restates
from appliedin.resume.guard.terms import keys
from appliedin.resume.guard.verdict import Finding
from appliedin.resume.importers.dates import find_dates
from appliedin.resume.schema import Part, Resume
from appliedin.resume.sources import CareerRecord

_LISTS = {
    "certificates": "certificate",
    "languages": "language or level",
    "awards": "award",
    "publications": "publication",
    "interests": "interest",
    "references": "reference",
}
_LINK = re.compile(r"(?<!\S)(?:https?://\S+|(?:[a-z0-9-]+\.)+(?:com|org|edu|gov|dev)\b(?:/\S*)?)")
_NOT_CLAIMS = ("url", "image", "$schema", "meta", "id", "unsure", "completion", "degreeLevel", "degree_level")
_DATES = ("date", "releaseDate", "startDate", "endDate")


def words(text: str) -> set[str]:
    """The text's words, whatever their order, case or punctuation."""
    return set(keys(re.sub(r"[-–—|·•]", " ", _LINK.sub(" ", text[:LONGEST_LINE]))))


def unlinked(text: str) -> str:
    """The text less the address that a page prints before it."""
    return _LINK.sub("", text, count=1).lstrip(". ") if _LINK.match(text) else text


def same_date(old: str, new: str) -> bool:
    """A month or day left out is a matter of style. So is a first of the month that a program adds."""
    if not old or not new:
        return old == new
    return old.startswith(new) or new in (f"{old}-01", f"{old}-01-01")


def strings(value: Any) -> Iterator[str]:
    if isinstance(value, Part):
        value = value.model_dump(by_alias=True)
    if isinstance(value, dict):
        value = [item for key, item in value.items() if key not in _NOT_CLAIMS + _DATES]
    if isinstance(value, list):
        yield from (text for item in value for text in strings(item))
    elif isinstance(value, str) and value.strip():
        yield value


def fact_findings(record: CareerRecord, rewritten: Resume, loose: bool) -> Iterator[Finding]:
    original, lines = record.resume, [fact.text for fact in record.of_kind("summary", "bullet", "other")]
    yield from _person(original, rewritten, record)
    yield from _skills(original, rewritten, lines, loose)
    for section, what in _LISTS.items():
        for item in getattr(rewritten, section):
            if text := _unheld(item, getattr(original, section), original, loose):
                yield Finding(text=text, reason=f"The original does not have this {what}.")
    rest = [line for section in rewritten.other_sections for line in section.lines]
    for line in [*rest, *strings(rewritten.model_extra), *strings(rewritten.basics.model_extra)]:
        if not is_stated(line, original) and not restates(line, lines):
            yield Finding(text=line, reason="The original has no such line.")


def _person(original: Resume, rewritten: Resume, record: CareerRecord) -> Iterator[Finding]:
    old, new = original.basics, rewritten.basics
    if new.name and (words(new.name) != words(old.name) or odd_character(old.name, new.name)):
        yield Finding(text=new.name, reason=f'The name is "{old.name}" in the original.')
    if (
        new.label
        and keys(new.label)
        not in [keys(title) for title in (old.label, *(role.title for role in record.roles.values()))]
        and not is_stated(new.label, original, whole=True)
    ):
        yield Finding(text=new.label, reason="The original does not give this title.")
    if new.email and new.email.lower() != old.email.lower():
        yield Finding(text=new.email, reason="The original does not give this email address.")
    if new.phone and re.sub(r"\D", "", new.phone)[-8:] != re.sub(r"\D", "", old.phone)[-8:]:
        yield Finding(text=new.phone, reason="The original does not give this phone number.")
    if new.location.city and not words(new.location.city) <= words(" ".join(strings(old.location))):
        yield Finding(text=new.location.city, reason="The original does not give this place.")


def _skills(original: Resume, rewritten: Resume, lines: list[str], loose: bool) -> Iterator[Finding]:
    held = [tool for line in lines for clause in parsed(line).clauses for tool in _tools_in(clause)]
    held += [
        words(name) for name in strings([original.skills, [each.keywords for each in original.projects]])
    ]
    levels = {
        (key, plain(s.level).lower()) for s in original.skills for key in map(keys, [s.name, *s.keywords])
    }
    for skill in rewritten.skills:
        heading = skill.keywords and all(belongs(key, "heading", "shelf") for key in keys(skill.name))
        for name in filter(None, skill.keywords if heading else [skill.name, *skill.keywords]):
            if words(name) not in held and not (loose and is_stated(name, original, skills=True)):
                yield Finding(text=name, reason=f'The original does not list "{name}" as a skill.')
            elif skill.level and not loose and (keys(name), plain(skill.level).lower()) not in levels:
                yield Finding(text=skill.level, reason=f'The original does not give "{name}" this level.')


def _tools_in(clause: VerbClause) -> Iterator[set[str]]:
    """Names that a bullet says the person worked on, in or with. A tool used in a team was still used."""
    if any(word.among("negation", "hedge", "limit") and not word.among("group") for word in clause.tokens):
        return
    moves = any(verb.among("move") for verb in clause.verbs)
    for phrase in clause.phrases:
        names = phrase.tokens[:-1] if phrase.tokens[-1].among("gear") else phrase.tokens
        used = phrase.role in ("", "in", "on", "using", "with") or (moves and phrase.role in ("from", "to"))
        if used and names and all(word.name for word in names):
            yield {word.key for word in names}


def _unheld(item: Part, originals: list[Part], original: Resume, loose: bool) -> str | None:
    """The part of the item that no one item of the original has."""
    texts = list(strings(item))
    if not texts or any(_is_same_item(old, item) for old in originals):
        return None
    said = _all_words(item)
    had = max(map(_all_words, originals), key=lambda known: len(said & known), default=set())
    if (loose or not originals) and not said & had and is_stated(" ".join(texts), original, whole=True):
        return None
    return next((text for text in texts if not words(text) <= had), texts[0])


def _all_words(item: Part) -> set[str]:
    return words(" ".join(strings(item)))


def _is_same_item(old: Part, new: Part) -> bool:
    """An item may lose its issuer or its date, but not a word of its name, and a language not its level."""
    needed = _all_words(old) if hasattr(old, "fluency") else words(next(strings(old), ""))
    dates = [(getattr(old, key, ""), getattr(new, key, "")) for key in ("date", "release_date")]
    return needed <= _all_words(new) <= _all_words(old) and all(
        same_date(was, now) for was, now in dates if now
    )


def is_stated(text: str, original: Resume, whole: bool = False, skills: bool = False) -> bool:
    """Whether one heading, list or other row of the original has all these words. Bullets do not count."""
    dates = find_dates(text)
    if dates and not any(same_date(date, dates.start) for date in _dates(original.as_json())):
        return any(plain(text) == plain(line) for line in strings(original))
    said = words(text[: dates.at] + " " + text[dates.to :] if dates else text)
    said = {key for key in said if not belongs(key, "heading")} if not skills else said
    rows = _rows(original, lists=not whole, others=not skills)
    return not said or any(said <= row and not _limited(row - said) for row in rows)


def _limited(left_out: set[str]) -> bool:
    return any(belongs(key, "negation", "hedge") for key in left_out)


def _rows(original: Resume, lists: bool, others: bool) -> Iterator[set[str]]:
    parts: list[Any] = [
        line for section in original.other_sections for line in (section.title, *section.lines)
    ]
    parts += [item for section in _LISTS for item in getattr(original, section)]
    parts += [referee.name for referee in original.references]
    parts += list(strings(original.model_extra)) + list(strings(original.basics.model_extra))
    if lists:
        parts += [*original.skills, original.languages, original.interests]
    if lists and others:
        basics = original.basics
        parts += [
            [basics.model_dump(exclude={"summary"}), basics.url, [link.url for link in basics.profiles]]
        ]
        entries = [*(entry for _, entry in original.groups()), *original.education]
        parts += [
            [entry.model_dump(exclude={"highlights", "summary", "start_date", "end_date"}), entry.url]
            for entry in entries
        ]
    return (words(" ".join(strings(part))) for part in parts)


def _dates(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (item for key, item in value.items() if key in _DATES and isinstance(item, str))
        value = list(value.values())
    if isinstance(value, list):
        yield from (date for item in value for date in _dates(item))
