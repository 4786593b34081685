"""A cover letter for one posting: who the person is, their best evidence, and their own motive."""

from collections.abc import Iterator

from babel.dates import format_date

from appliedin.resume.assembly.evidence import cited, evidence_paragraphs
from appliedin.resume.assembly.grammar import (
    company_name,
    job_title,
    listed,
    self_description,
    sentence,
    skill_list,
)
from appliedin.resume.assembly.highlights import MOST_CREDENTIALS, MOST_SKILLS, Highlights, facts_listing
from appliedin.resume.assembly.notes import passages_for
from appliedin.resume.drafts import Draft, Sentence, joined
from appliedin.resume.guard.false_names import says_name
from appliedin.resume.language import resume_language
from appliedin.resume.render.style import LETTER_COUNTRIES
from appliedin.resume.schema import SUMMARY
from appliedin.resume.sources import CareerRecord, EmployerRecord

_OTHER_WORK = " The motive in your notes is for other work."


def assembled_letter(
    record: CareerRecord, employer: EmployerRecord, best: Highlights, *, dated: bool, motive: str = ""
) -> Draft:
    language = resume_language(record.resume)
    job = {"title": job_title(employer.title), "company": company_name(employer.name)}
    applying = _fixed("applying" if employer.name else "applying_plain", language, **job)
    opening = list[Sentence]()
    if language == "en" and (who := self_description(record.resume.basics.summary)):
        opening.append(cited(sentence("who", language, description=who), record.facts[SUMMARY]))
    passages = passages_for(record, employer, motive)
    middle = [
        *evidence_paragraphs(record, best, language, joined(opening)),
        [cited(fact.text, fact) for fact in passages.story],
    ]
    said = " ".join(map(joined, [opening, *middle]))
    paragraphs = [
        [_fixed("greeting" if employer.name else "plain_greeting", language, **job)],
        [applying] * bool(employer.title) + opening + [cited(fact.text, fact) for fact in passages.motive],
        *middle,
        [*_qualifications(record, employer, best, said, language), _fixed("closing", language)],
    ]
    for paragraph in filter(None, paragraphs):
        paragraph[0].gap = "\n\n"
    body = [each for paragraph in paragraphs for each in paragraph]
    return Draft(
        sentences=framed(body, record, language, dated=dated),
        by="assembled",
        needs="" if passages.motive else motive_question(employer) + _OTHER_WORK * passages.wants_other_work,
    )


def framed(body: list[Sentence], record: CareerRecord, language: str, *, dated: bool) -> list[Sentence]:
    """A letter's body between its date and its signature, which no model is asked to write."""
    day = [Sentence(text=_today(record, language))] * dated
    signature = [_fixed("sign_off", language), Sentence(text=record.resume.basics.name, gap="\n")]
    for opening in (body[0], signature[0]):
        opening.gap = "\n\n"
    return [*day, *body, *(line for line in signature if line.text)]


def motive_question(employer: EmployerRecord) -> str:
    return f"Why do you want this kind of work, or this job{f' at {employer.name}' * bool(employer.name)}?"


def _qualifications(
    record: CareerRecord, employer: EmployerRecord, best: Highlights, said: str, language: str
) -> Iterator[Sentence]:
    """The skills and certificates that the posting asks for, and that the letter has not `said` yet."""
    posting = "\n".join(fact.text for fact in employer.facts.values())
    skills = [name for name in best.skills if not says_name(name, said)][:MOST_SKILLS]
    if len(skills) > 1:  # One alone would read as an afterthought.
        names = skill_list(skills, record, posting, language)
        yield cited(sentence("i_use", language, skills=names), *facts_listing(skills, record))
    if held := [name for name in best.certificates if not says_name(name, said)][:MOST_CREDENTIALS]:
        yield cited(
            sentence("i_hold", language, credentials=listed(held, language)), *facts_listing(held, record)
        )


def _today(record: CareerRecord, language: str) -> str:
    american = record.resume.basics.location.country_code.upper() in ("", *LETTER_COUNTRIES)
    return str(format_date(record.today, "long", "en_GB" if language == "en" and not american else language))


def _fixed(key: str, language: str, **values: str) -> Sentence:
    return Sentence(text=sentence(key, language, **values))
