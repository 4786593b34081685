"""Tailoring by order alone: each role leads with the bullets that answer the posting. No word changes."""

import re
from typing import NamedTuple

from appliedin.postings.fit import Fit
from appliedin.postings.posting import Posting
from appliedin.postings.scoring.lexicon import lexicon
from appliedin.resume.edits import Tailoring
from appliedin.resume.schema import Resume

MUST, NICE = 2.0, 1.0
MAX_POSTING_CHARS = 30_000

# A bullet that opens like this makes sense only after the one before it.
_FOLLOWS_ON = re.compile(
    r"(This|These|That|Those|It|Its|They|Their|Also|Then|Later|Subsequently|Additionally|As a result|"
    r"In doing so|The same|Which)\b(?![-/])"
)


class Need(NamedTuple):
    text: str
    weight: float
    terms: set[str]
    evidence: str


class Answer(NamedTuple):
    strength: float
    requirement: str


def lead_with(resume: Resume, fit: Fit, posting: Posting) -> Tailoring:
    """Lines that answer nothing, or answer equally well, keep the person's order."""
    needs, tailoring = _needs(fit, posting), Tailoring()
    for group, entry in resume.groups():
        answers = [_answer(bullet, needs) for bullet in entry.highlights]
        runs = sorted(_runs(entry.highlights), key=lambda run: -max(answers[old].strength for old in run))
        _set_order(tailoring, group, [old for run in runs for old in run])
        for run in runs:
            if need := max(answers[old] for old in run).requirement:
                tailoring.serves |= {f"{group}.{old}": answers[old].requirement or need for old in run}
    _order_skills(tailoring, resume, needs, _terms(posting.description[:MAX_POSTING_CHARS]))
    return tailoring


def most_relevant_first(lines: list[str], fit: Fit, posting: Posting) -> list[int]:
    needs = _needs(fit, posting)
    return sorted(range(len(lines)), key=lambda index: -_answer(lines[index], needs).strength)


def _order_skills(tailoring: Tailoring, resume: Resume, needs: list[Need], mentioned: set[str]) -> None:
    lists = {f"skills.{index}": skill.keywords for index, skill in enumerate(resume.skills)}
    if not any(lists.values()):
        lists = {"skills": [skill.name for skill in resume.skills]}
    for group, names in lists.items():
        answers = [_skill_answer(name, needs, mentioned) for name in names]
        order = sorted(range(len(names)), key=lambda old: -answers[old].strength)
        _set_order(tailoring, group, order)
        if group in tailoring.order:
            tailoring.serves[group] = next(
                answers[old] for new, old in enumerate(order) if new < old
            ).requirement


def _set_order(tailoring: Tailoring, group: str, order: list[int]) -> None:
    if order != sorted(order):
        tailoring.order[group] = order


def _runs(bullets: list[str]) -> list[list[int]]:
    """Bullets that have to move together. All that follow a lead-in such as "Projects:" are its own."""
    runs: list[list[int]] = []
    for index, bullet in enumerate(bullets):
        under_lead_in = runs and bullets[runs[-1][0]].endswith(":") and not bullet.endswith(":")
        if under_lead_in or (runs and _FOLLOWS_ON.match(bullet)):
            runs[-1].append(index)
        else:
            runs.append([index])
    return runs


def _answer(bullet: str, needs: list[Need]) -> Answer:
    terms, words = _terms(bullet), _folded(bullet)
    strengths = sorted(((_strength(terms, words, need), need.text) for need in needs), key=lambda s: -s[0])
    # Each further requirement counts for half, so that one strong answer beats many faint ones.
    total = sum(strength / 2**rank for rank, (strength, _) in enumerate(strengths))
    return Answer(total, strengths[0][1] if total else "")


def _strength(terms: set[str], words: str, need: Need) -> float:
    shared = lexicon().with_proved(terms) & need.terms
    named = shared & lexicon().kinds.keys()
    quoted = need.evidence.strip() and words.strip() and (need.evidence in words or words in need.evidence)
    # One ordinary word in common is chance, unless it is all that is asked.
    telling = named or len(shared) > 1 or (shared and shared == need.terms)
    overlap = min(1.0, 0.4 * len(named) + len(shared) / len(need.terms)) if telling else 0
    return need.weight * (overlap + bool(quoted))


def _skill_answer(name: str, needs: list[Need], mentioned: set[str]) -> Answer:
    terms = _terms(name)
    asked = [need for need in needs if terms and terms <= need.terms]
    if asked:
        best = max(asked, key=lambda need: need.weight)
        return Answer(best.weight, best.text)
    return Answer(NICE / 2, f"The posting mentions {name}") if terms and terms <= mentioned else Answer(0, "")


def _needs(fit: Fit, posting: Posting) -> list[Need]:
    asked = [
        Need(need.text, MUST if need.must else NICE, _terms(need.text), _folded(need.evidence or ""))
        for need in fit.requirements
    ]
    return [*asked, Need(f"The job's title: {posting.title}", NICE, _terms(posting.title), "")]


def _terms(text: str) -> set[str]:
    return set(lexicon().read(text)) - lexicon().generic


def _folded(text: str) -> str:
    words = " ".join(re.findall(r"[\w+#]+", text.casefold()))
    return f" {words} "
