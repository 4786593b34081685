"""A summary and a cover letter put together from the person's own facts and paragraphs, with no model."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from babel.dates import format_date
from babel.lists import format_list

from appliedin.phrases import matcher, pattern
from appliedin.resume.drafts import Draft, Sentence
from appliedin.resume.edits import Edit
from appliedin.resume.guard.false_names import missing_names, names, says_name
from appliedin.resume.guard.rewording.lexicon import known_verb
from appliedin.resume.guard.terms import shared, tokens
from appliedin.resume.language import printed, resume_language
from appliedin.resume.render.style import LETTER_COUNTRIES
from appliedin.resume.schema import SUMMARY
from appliedin.resume.sources import CareerRecord, EmployerRecord, Fact, Position, sentences

LONGEST_SUMMARY = 420  # Characters. A longer one is not read.
MOST_SKILLS, MOST_CREDENTIALS, MOST_EVIDENCE = 5, 2, 4


class Highlights(NamedTuple):
    """What in the resume answers one posting, best first."""

    bullets: list[str]  # Ids.
    skills: list[str]
    certificates: list[str]


def assembled_summary(record: CareerRecord, best: Highlights) -> Edit | None:
    """The person's own summary, or present role, and then what it leaves out that the posting asks for."""
    language, own = resume_language(record.resume), record.resume.basics.summary.strip()
    role = _latest_role(record)
    opening = own if own or not role else _opening(role, language)
    opening += "." * bool(opening and opening[-1] not in ".!?")
    skills = [name for name in best.skills if not says_name(name, opening)][:MOST_SKILLS]
    held = [name for name in best.certificates if shared(name, opening) < 2][:MOST_CREDENTIALS]
    additions = [
        (
            printed("skilled", language, skills=_skill_list(skills, record, language)),
            _holding(skills, record),
        ),
        _buried_evidence(record, best, language),
        (printed("holds", language, credentials=format_list(held, locale=language)), _holding(held, record)),
    ]
    text, cites = opening, [SUMMARY if own or not role else role.id]
    for sentence, facts in additions:
        if facts and len(text) + len(sentence) < LONGEST_SUMMARY:
            text, cites = f"{text} {sentence}".strip(), cites + [fact.id for fact in facts]
    return Edit(id=SUMMARY, text=text, by="assembled", cites=cites) if len(cites) > 1 else None


def assembled_letter(
    record: CareerRecord, employer: EmployerRecord, best: Highlights, *, dated: bool
) -> Draft:
    language = resume_language(record.resume)
    job = {"title": employer.title, "company": employer.name}
    opening = [_fixed("applying" if employer.name else "applying_plain", language, **job)] * bool(
        employer.title
    )
    if role := _latest_role(record):
        key = "i_am" if role.current else "i_was"
        title = (
            f"{_article(role.title)} {role.title}{',' * (',' in role.title)}"
            if language == "en"
            else role.title
        )
        opening.append(_cited(printed(key, language, title=title, name=role.name), record.facts[role.id]))
    motives, stories = _own_paragraphs(record, employer)
    evidence = list(_evidence(record, best, language))
    if skills := best.skills[:MOST_SKILLS]:
        said = " ".join(sentence.text for paragraph in evidence for sentence in paragraph)
        # One skill alone would read as an afterthought.
        if len(unsaid := [name for name in skills if not says_name(name, said)]) > 1:
            listed = printed("i_use", language, skills=_skill_list(unsaid, record, language))
            evidence.append([_cited(listed, *_holding(unsaid, record))])
    closing = evidence.pop() if evidence and len(evidence[-1]) == 1 and len(evidence) > 1 else []
    paragraphs = [
        [_fixed("greeting" if employer.name else "plain_greeting", language, **job)],
        opening + motives,
        *evidence[:1],
        stories,
        *evidence[1:],
        closing,
        [_fixed("closing", language)],
    ]
    body = [
        each.model_copy(update={"gap": "\n\n"}) if not at else each
        for part in paragraphs
        for at, each in enumerate(part)
    ]
    return Draft(
        sentences=framed(body, record, language, dated=dated),
        by="assembled",
        needs="" if motives else motive_question(employer),
    )


def framed(body: list[Sentence], record: CareerRecord, language: str, *, dated: bool) -> list[Sentence]:
    """A letter's body between its date and its signature, which no model is asked to write."""
    day = [Sentence(text=_day(record.today, record, language))] * dated
    signature = [_fixed("sign_off", language), Sentence(text=record.resume.basics.name, gap="\n")]
    for sentence in (body[0], signature[0]):
        sentence.gap = "\n\n"
    return [*day, *body, *(line for line in signature if line.text)]


def motive_question(employer: EmployerRecord) -> str:
    return f"Why do you want this kind of work, or this job{f' at {employer.name}' * bool(employer.name)}?"


def _day(today: date, record: CareerRecord, language: str) -> str:
    american = record.resume.basics.location.country_code.upper() in ("", *LETTER_COUNTRIES)
    return str(format_date(today, "long", "en_GB" if language == "en" and not american else language))


def _fixed(key: str, language: str, **values: str) -> Sentence:
    return Sentence(text=printed(key, language, **values))


def _cited(text: str, *facts: Fact, gap: str = " ") -> Sentence:
    return Sentence(text=text, gap=gap, sources=[fact.source for fact in facts])


def _latest_role(record: CareerRecord) -> Position | None:
    jobs = [role for role in record.roles.values() if role.id.startswith("work") and role.title and role.name]
    return max(jobs, key=lambda role: (role.current, role.end), default=None)


def _opening(role: Position, language: str) -> str:
    held = printed("at", language, title=role.title, name=role.name)
    return printed("since", language, role=held, year=role.start[:4]) if role.current else role.title


def _article(title: str) -> str:
    spelt_out = title[:2].isupper() and title[0] in "AEFHILMNORSX"
    return "an" if spelt_out or re.match(r"(?i)[aeio]|u(?!x|i\b|ni|s|ti)", title) else "a"


def _holding(wanted: list[str], record: CareerRecord) -> list[Fact]:
    lists = record.of_kind("skill", "credential")
    return list(
        dict.fromkeys(fact for name in wanted for fact in [each for each in lists if name in each.text][:1])
    )


def _skill_list(skills: list[str], record: CareerRecord, language: str) -> str:
    """Within a sentence, "Wound care" loses its capital and "Epic" keeps it."""
    prose = " ".join(fact.text for fact in record.of_kind("summary", "bullet", "note"))

    def within_sentence(name: str) -> str:
        lower = name[:1].lower() + name[1:]
        ordinary = lower.islower() and (
            " " in name or re.search(rf"\b{re.escape(lower)}\b", prose) or re.search(r"\w{4}ing$", name)
        )
        return lower if ordinary and language != "de" and name not in names(prose) else name

    return str(
        format_list(
            [within_sentence(name) for name in skills], locale="en_GB" if language == "en" else language
        )
    )


def _as_predicate(bullet: Fact, role: Position, language: str) -> str | None:
    """The bullet as it would follow "I", if it opens with a verb in the right tense."""
    if language == "en" and bullet.text.startswith("Was "):
        return f"w{bullet.text[1:].rstrip('.')}"
    first = next((token for token in tokens(bullet.text) if not token.tied), None)
    if language != "en" or first is None or first.name or not bullet.text[:1].isupper():
        return None
    is_verb = known_verb(first.key) and (first.form == "past" or (first.form == "base" and role.current))
    # "Design reviews" and "Lead engineer for" open with a noun.
    if first.form == "base" and not re.match(
        r"\S+ (?:an?|the|all|about|over|up to|for|as|with|\d|\$)", bullet.text
    ):
        return None
    if not is_verb and not re.match(r"[A-Z][a-z-]{3,}ed (?:an?|the|\d)", bullet.text):
        return None
    return bullet.text[0].lower() + bullet.text[1:].rstrip(".") if len(sentences(bullet.text)) == 1 else None


def _buried_evidence(record: CareerRecord, best: Highlights, language: str) -> tuple[str, list[Fact]]:
    """The best bullet, where it stands under an earlier job and so would be read late."""
    bullet = record.facts[best.bullets[0]] if best.bullets else None
    if bullet is None or bullet.entry == next(iter(record.roles)) or not re.search(r"\d", bullet.text):
        return "", []
    role = record.roles[bullet.entry]
    predicate = _as_predicate(bullet, role, language) if role.title and role.name else None
    return (
        (printed("evidence", language, name=role.name, predicate=predicate), [bullet])
        if predicate
        else ("", [])
    )


def _evidence(record: CareerRecord, best: Highlights, language: str) -> Iterator[list[Sentence]]:
    """A paragraph for each role: sentences where its bullets can follow "I", else the bullets as they are."""
    ranked = [record.facts[line] for line in best.bullets[: 2 * MOST_EVIDENCE]]
    as_prose = [fact for fact in ranked if _as_predicate(fact, record.roles[fact.entry], language)]
    chosen = (as_prose if len(as_prose) > 1 else ranked)[:MOST_EVIDENCE]
    for role in record.roles.values():
        bullets = [fact for fact in chosen if fact.entry == role.id]
        predicates = [
            (fact, predicate) for fact in bullets if (predicate := _as_predicate(fact, role, language))
        ]
        if predicates and 2 * len(predicates) >= len(bullets) and role.title and role.name:
            openers = (f"At {role.name}, I", "I also", "I", "I")
            yield [
                _cited(f"{opener} {predicate}.", fact)
                for opener, (fact, predicate) in zip(openers, predicates, strict=False)
            ]
        elif bullets:
            whole = printed("lead_in", language, title=role.title, name=role.name)
            lead_in = _cited(whole if role.title and role.name else f"{role.label}:", record.facts[role.id])
            yield [lead_in, *(_cited(f"• {fact.text}", fact, gap="\n") for fact in bullets)]


def _own_paragraphs(record: CareerRecord, employer: EmployerRecord) -> tuple[list[Sentence], list[Sentence]]:
    """From the notes: a paragraph that gives a motive, and another that bears on this posting."""
    posting = " ".join(fact.text for fact in employer.facts.values())
    known = [*(fact for fact in record.facts.values() if fact.kind != "note"), *employer.facts.values()]
    notes = iter(record.of_kind("note"))
    paragraphs = [[next(notes) for _ in sentences(part)] for part in re.split(r"\n\s*\n", record.notes)]
    usable = {}
    for facts in paragraphs:
        text = " ".join(fact.text for fact in facts)
        # A paragraph with a name that is neither the person's nor this employer's was written for another.
        for_another = missing_names(names(text), known)
        if (
            re.search(rf"\b{pattern('prose.first_person')}\b", text)
            and not for_another
            and not matcher("prose.private").search(text)
        ):
            usable[text] = [_cited(fact.text, fact) for fact in facts]

    def bearing(text: str) -> int:
        return 100 * bool(employer.name and employer.name in text) + sum(
            shared(text, line) > 1 for line in sentences(posting)
        )

    ranked = sorted((text for text in usable if len(text) < 700), key=lambda text: -bearing(text))
    motive = next((text for text in ranked if matcher("prose.motive").search(text)), "")
    story = next((text for text in ranked if not matcher("prose.motive").search(text) and bearing(text)), "")
    return _until_new_subject(usable.get(motive, [])), usable.get(story, [])


def _until_new_subject(paragraph: list[Sentence]) -> list[Sentence]:
    """After the motive, a sentence that opens with "I" and shares no word with it is another note."""
    for at, sentence in enumerate(paragraph):
        before = " ".join(each.text for each in paragraph[:at])
        gives_motive = matcher("prose.motive").search
        is_apart = sentence.text.startswith("I ") and not shared(before, sentence.text)
        if is_apart and gives_motive(before) and not gives_motive(sentence.text):
            return paragraph[:at]
    return paragraph
