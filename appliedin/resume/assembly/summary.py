"""A summary for one posting, from the person's own summary, skills, certificates and best result."""

import re

from appliedin.phrases import matcher, pattern
from appliedin.resume.assembly.grammar import listed, sentence, skill_list
from appliedin.resume.assembly.highlights import (
    MOST_CREDENTIALS,
    MOST_SKILLS,
    Highlights,
    facts_listing,
    latest_job,
)
from appliedin.resume.edits import Edit
from appliedin.resume.guard.false_names import says_name
from appliedin.resume.guard.terms import keys, shared
from appliedin.resume.language import resume_language
from appliedin.resume.schema import SUMMARY
from appliedin.resume.sources import CareerRecord, Fact, Position, sentences

LONGEST_SUMMARY = 420  # Characters. A longer one is not read.
_CANDIDATES = 3  # A result is quoted only from among the best few bullets.


def assembled_summary(record: CareerRecord, best: Highlights, posting: str) -> Edit | None:
    """The person's own summary, or present role, and then what it leaves out that the posting asks for."""
    language, own = resume_language(record.resume), record.resume.basics.summary.strip()
    role = latest_job(record)
    text = own if own or not role else _opening(role, language)
    text += "." * bool(text and text[-1] not in ".!?")
    cites = [SUMMARY if own or not role else role.id]
    skills = [name for name in best.skills if not says_name(name, text)][:MOST_SKILLS]
    held = [name for name in best.certificates if not _is_said(name, text)][:MOST_CREDENTIALS]
    skilled = sentence("skilled", language, skills=skill_list(skills, record, posting, language))
    additions = [
        (skilled, facts_listing(skills, record)),
        (sentence("holds", language, credentials=listed(held, language)), facts_listing(held, record)),
    ]
    if bullet := _best_result(record, best, text, others=len(skills) + len(held)):
        place = record.roles[bullet.entry].name
        additions.insert(1, (f"{bullet.text.rstrip('.')} ({place}).", [bullet]))
    for addition, facts in additions:
        if facts and len(text) + len(addition) < LONGEST_SUMMARY:
            text, cites = f"{text} {addition}".strip(), cites + [fact.id for fact in facts]
    return Edit(id=SUMMARY, text=text, by="assembled", cites=cites) if len(cites) > 1 else None


def _opening(role: Position, language: str) -> str:
    held = sentence("at", language, title=role.title, name=role.name)
    return sentence("since", language, role=held, year=role.start[:4]) if role.current else role.title


def _is_said(certificate: str, opening: str) -> bool:
    """ "Registered nurse with 9 years" says "Registered Nurse License (Ohio)"."""
    name = re.sub(rf"(?i)[(,].*|\b{pattern('gaps.credential')}$", "", certificate.strip())
    return " ".join(keys(name)) in " ".join(keys(opening))


def _best_result(record: CareerRecord, best: Highlights, opening: str, *, others: int) -> Fact | None:
    """A strong bullet that would be read late, given how many `others` the summary gains.

    One of the first job stands just below, so it is repeated only if there is nothing else to say.
    """
    top_job = next(iter(record.roles), "")
    bullets = [record.facts[line] for line in best.bullets[:_CANDIDATES]]
    leading = next((fact for fact in bullets if fact.entry == top_job), None)
    for fact in bullets:
        is_strong = fact is bullets[0] or (others < 3 and matcher("bullets.result").search(fact.text))
        is_near_top = fact is leading or fact.id in (f"{top_job}.0", f"{top_job}.1")
        is_late = fact.entry != top_job or not (others or is_near_top)
        is_new = 2 * shared(fact.text, opening) < len(set(keys(fact.text)))
        is_quotable = record.roles[fact.entry].name and len(sentences(fact.text)) == 1
        if is_strong and is_late and is_new and is_quotable and matcher("bullets.figure").search(fact.text):
            return fact
    return None
