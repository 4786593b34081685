"""The middle of a letter: a paragraph for each role whose bullets best answer the posting."""

from collections.abc import Iterator

from appliedin.resume.assembly.grammar import company_name, held_title, predicate, sentence
from appliedin.resume.assembly.highlights import Highlights, latest_job
from appliedin.resume.drafts import Sentence
from appliedin.resume.guard.terms import tokens
from appliedin.resume.sources import CareerRecord, Fact, Position

MOST_BULLETS, MOST_OF_ONE_ROLE, MOST_ROLES = 5, 3, 2
_SHORT = 170  # Characters, up to which two bullets may share a sentence.


def cited(text: str, *facts: Fact, gap: str = " ") -> Sentence:
    return Sentence(text=text, gap=gap, sources=[fact.source for fact in facts])


def evidence_paragraphs(
    record: CareerRecord, best: Highlights, language: str, opening: str
) -> Iterator[list[Sentence]]:
    """Sentences where the bullets can follow "I", else the bullets as they are. The latest job leads."""
    latest = latest_job(record)
    for role, bullets in _chosen(record, best, latest).items():
        said = {fact: words for fact in bullets if language == "en" and (words := predicate(fact, record))}
        if said and 2 * len(said) >= len(bullets):
            yield _as_prose(role, said, record, _opener(role, latest, opening))
        else:
            yield _as_list(role, bullets, record, language, is_latest=role is latest)


def _chosen(record: CareerRecord, best: Highlights, latest: Position | None) -> dict[Position, list[Fact]]:
    chosen: dict[Position, list[Fact]] = {latest: []} if latest else {}
    for fact in (record.facts[line] for line in best.bullets):
        role = record.roles[fact.entry]
        has_room = role in chosen or len(chosen) < MOST_ROLES
        if role.name and has_room and sum(map(len, chosen.values())) < MOST_BULLETS:
            chosen[role] = [*chosen.get(role, []), fact][:MOST_OF_ONE_ROLE]
    return chosen


def _held(role: Position, language: str) -> dict[str, str]:
    return {"title": held_title(role.title, language) if role.title else "", "name": company_name(role.name)}


def _as_prose(role: Position, said: dict[Fact, str], record: CareerRecord, key: str) -> list[Sentence]:
    """ "As a Cook at Acme, I run the grill. I also cut waste by 9%, and trained 4 staff." """
    # The best bullet leads, and those in its tense follow it.
    leads_in_past = _is_past(next(iter(said.values())))
    first, *others = sorted(said, key=lambda fact: _is_past(said[fact]) != leads_in_past)
    opening = sentence(key, "en", predicate=said[first], **_held(role, "en"))
    paragraph, later = [cited(opening, record.facts[role.id], first)], [said[fact] for fact in others]
    is_simple = not any(" and " in words or "," in words for words in later[:1])
    if len(later) == 2 and is_simple and len("".join(later)) < _SHORT and len({*map(_is_past, later)}) == 1:
        return [*paragraph, cited(sentence("also", "en", predicate=", and ".join(later)), *others)]
    keys = zip(("also", "besides"), others, strict=False)
    return paragraph + [cited(sentence(key, "en", predicate=said[fact]), fact) for key, fact in keys]


def _opener(role: Position, latest: Position | None, opening: str) -> str:
    """The key of a paragraph's first sentence. A title that the letter's opening gave is not repeated."""
    if not role.title:
        return "in_project"
    if latest and role.end and role.start < latest.start:
        return "in_earlier_job"
    return "at_employer" if role.title.casefold() in opening.casefold() else "in_job"


def _is_past(words: str) -> bool:
    return words.startswith("was ") or tokens(words.split()[0])[-1].form == "past"


def _as_list(
    role: Position, bullets: list[Fact], record: CareerRecord, language: str, *, is_latest: bool
) -> list[Sentence]:
    key = "project" if not role.title else "i_am" if role.current else "i_was" if is_latest else "earlier"
    lead_in = sentence(key, language, **_held(role, language))
    if bullets:
        lead_in += f" {sentence('lead_in' if is_latest else 'later_lead_in', language)}"
    return [
        cited(lead_in, record.facts[role.id]),
        *(cited(f"• {fact.text}", fact, gap="\n") for fact in bullets),
    ]
