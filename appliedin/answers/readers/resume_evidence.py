"""Answers "Have you used X?" from the resume, with the line as its source. Silence is never a No."""

import re
from dataclasses import replace
from typing import NamedTuple

from appliedin.answers.career import jobs
from appliedin.answers.clauses import focus, is_negated, names_in
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.options import lead, yes_or_no
from appliedin.answers.question import Question
from appliedin.answers.readers.skills import skill_named, spellings_of
from appliedin.answers.words import has, listed_in, plain, rx
from appliedin.forms import SEVERAL
from appliedin.resume.schema import Resume

_QUOTED = 140


class ResumeMention(NamedTuple):
    source: str
    at_work: bool  # In a job's own lines, not only in a list of skills.
    certain: bool  # A listed skill, in a line that does not hedge.


def mention_of(name: str, resume: Resume) -> ResumeMention | None:
    """The best line that names the tool. "Go" and "Excel" count only as names, never as verbs."""
    wanted = skill_named(plain(name))
    listed = [
        (skill, group.level)
        for group in resume.skills
        for skill in group.keywords or [group.name]
        if skill_named(plain(skill)) == wanted
    ]
    spelled = "|".join(re.escape(one).replace(r"\ ", "[ .-]?") for one in spellings_of(wanted))
    named = rx(rf"(?i)(?<=[\s(/])(?:{spelled})(?![\w+#-])")
    found = [
        ResumeMention(
            f'resume: "{line[:_QUOTED]}"',
            at_work,
            not has(listed_in("evidence.hedges"), plain(line))
            and (bool(listed) or has(listed_in("evidence.with"), plain(line[: match.start()]))),
        )
        for at_work, entries in (
            (True, [job for _, job in jobs(resume)]),
            (False, [*resume.projects, *resume.volunteer]),
        )
        for entry in entries
        for line in (entry.summary, *entry.highlights)
        if wanted and (match := named.search(line)) and not match[0].islower()
    ]
    found += [
        ResumeMention(
            f'resume: skills, "{skill}"', False, not has(listed_in("evidence.hedges"), plain(level))
        )
        for skill, level in listed
    ]
    return max(found, key=lambda one: (one.certain, one.at_work), default=None)


def read_used(question: Question) -> Interpretation | None:
    """Only when the whole question is whether the person has used the things that it names."""
    asked = rx(rf"(?:{listed_in('evidence.asks')}) (.+?)(?: (?:{listed_in('evidence.after')}))?").fullmatch(
        question.ask
    )
    if not asked or question.about_others or question.aside:
        return None
    names = rx(" or | and ").split(asked[1])
    found = [mention_of(name, question.context.resume) for name in names]
    at_work = has(listed_in("evidence.at_work"), question.ask)
    sure = [one for one in found if one and one.certain and (one.at_work or not at_work)]
    employers = {plain(job.name) for job in question.context.resume.work}
    if not sure or (has("and", asked[1]) and len(sure) < len(names)) or employers & set(names):
        return None
    return Interpretation("", yes_or_no(True, sure[0].source, question.field.label))


def likely_from_resume(question: Question) -> Known | None:
    """For a suggestion: the resume names what the question does, but the question may ask for more."""
    resume, field = question.context.resume, question.field
    asked = focus(field.label)
    text = plain(asked)
    if is_negated(text) or has(r"\d+|years?|months?", text):
        return None
    if has(listed_in("evidence.credential"), text):
        return _credential(question, asked)
    if not has(listed_in("evidence.about_use"), text):
        return None
    if field.kind in SEVERAL and not any(lead(option)[0] is not None for option in field.options):
        ticked = [option for option in field.options if mention_of(option, resume)]
        return (
            Known("resume: the skills that it names", choose=lambda _: ticked, several=True)
            if ticked
            else None
        )
    skills = [skill for group in resume.skills for skill in group.keywords or [group.name]]
    scope = asked if names_in(asked, question.company) else field.label
    own = [skill for skill in skills if skill and rx(rf"(?<!\w){re.escape(skill)}(?![\w+#])").search(scope)]
    names = own + sorted(names_in(scope, question.company) - set(plain(" ".join(own)).split()))
    found = [one for name in names if (one := mention_of(name, resume))]
    is_yes_no = any(lead(option)[0] for option in field.options) or has(
        f"^(?:{listed_in('grammar.auxiliaries')})", text
    )
    if not found or not is_yes_no or (len(found) < len(names) and not has("or", text)):
        return None
    return yes_or_no(True, found[0].source, field.label)


def _credential(question: Question, asked: str) -> Known | None:
    """A licence may have lapsed since the resume was written, so it is never more than a suggestion."""
    names, today = names_in(asked, question.company), question.context.today.isoformat()
    for held in question.context.resume.certificates:
        words = plain(held.name).split()
        lapsed = held.valid_until and held.valid_until < today[: len(held.valid_until)]
        initials = "".join(word[0] for word in words)
        if (
            names
            and names <= {*words, initials, *plain(held.issuer).split()}
            and not lapsed
            and question.is_yes_no
        ):
            return replace(yes_or_no(True, f'resume: "{held.name}"', question.field.label), offer_only=True)
    return None
