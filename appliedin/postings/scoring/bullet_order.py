"""Tailoring by order: each role leads with its strongest bullets for the posting, and vague ones sink."""

import re
from typing import NamedTuple

from appliedin.phrases import matcher
from appliedin.postings.fit import Fit
from appliedin.postings.posting import Posting
from appliedin.postings.scoring.lexicon import lexicon
from appliedin.resume.assembly.highlights import Highlights
from appliedin.resume.edits import Edit, Tailoring
from appliedin.resume.guard.false_names import names
from appliedin.resume.schema import SUMMARY, Resume

MUST, NICE = 2.0, 1.0
MAX_POSTING_CHARS, MOST_DUTIES = 30_000, 15
# What a figure is worth beside an answer to the posting, and a figure that measures a result.
FIGURE, RESULT = 0.5, 1.25
# A bullet passes another only by this much, since the person had reasons for their order.
MARGIN = 0.4


class Need(NamedTuple):
    text: str
    weight: float
    terms: set[str]
    evidence: str


class Relevance(NamedTuple):
    strength: float
    requirement: str


def lead_with(resume: Resume, fit: Fit, posting: Posting) -> Tailoring:
    """A line moves up if it answers the posting better, or to pass a vague or empty one. No word changes."""
    needs, tailoring = _needs(fit, posting), Tailoring()
    for group, entry in resume.groups():
        answers = [_answer(bullet, needs) for bullet in entry.highlights]
        worth = [_worth(bullet, each) for bullet, each in zip(entry.highlights, answers, strict=True)]
        runs: list[list[int]] = []
        for run in _runs(entry.highlights):
            need, own, place = (
                max(answers[old] for old in run).requirement,
                max(worth[old] for old in run),
                len(runs),
            )
            is_result = _is_result(entry.highlights[run[0]])
            while place and _passes(own, max(worth[old] for old in runs[place - 1]), bool(need), is_result):
                place -= 1
            runs.insert(place, run)
            tailoring.serves |= {f"{group}.{old}": answers[old].requirement or need for old in run if need}
        _set_order(tailoring, group, [old for run in runs for old in run])
    _order_skills(tailoring, resume, needs, _terms(posting.description[:MAX_POSTING_CHARS]))
    return tailoring


def follow(tailoring: Tailoring, resume: Resume, bullets: list[str], skills: list[str]) -> None:
    """Takes a model's order, as far as it goes. A bullet still stays under the one that it continues."""
    rank = {line: place for place, line in reversed(list(enumerate(bullets)))}
    for group, entry in resume.groups():
        now = tailoring.order.pop(group, list(range(len(entry.highlights))))
        ranks = {old: rank.get(f"{group}.{old}", len(bullets) + place) for place, old in enumerate(now)}
        runs = sorted(_runs(entry.highlights), key=lambda run: min(ranks[old] for old in run))
        _set_order(tailoring, group, [old for run in runs for old in run])
    wanted = {name.casefold(): place for place, name in reversed(list(enumerate(skills)))}
    lists = {f"skills.{index}": skill.keywords or [skill.name] for index, skill in enumerate(resume.skills)}
    places = {
        group: [wanted.get(name.casefold(), len(skills)) for name in each] for group, each in lists.items()
    }
    for group, own in (places | {"skills": [min(each) for each in places.values()]}).items():
        now = tailoring.order.pop(group, list(range(len(own))))
        _set_order(tailoring, group, sorted(now, key=own.__getitem__))


def highlights(resume: Resume, fit: Fit, posting: Posting) -> Highlights:
    """The bullets worth quoting, and the skills and certificates that the posting names."""
    needs, mentioned = _needs(fit, posting), _terms(posting.description[:MAX_POSTING_CHARS])
    worth = {
        f"{group}.{run[0]}": _worth(entry.highlights[run[0]], _answer(entry.highlights[run[0]], needs))
        for group, entry in resume.groups()
        for run in _runs(entry.highlights)
        if not entry.highlights[run[0]].endswith(":")
    }

    def asked(listed: list[str]) -> list[str]:
        found = {name: _skill_answer(name, needs, mentioned).strength for name in listed if len(name) <= 60}
        # Its words may each be somewhere in the posting by chance.
        named = (
            name for name in found if found[name] >= NICE or _folded(name) in _folded(posting.description)
        )
        return sorted(named, key=lambda name: -found[name])

    skills = asked([name for skill in resume.skills for name in skill.keywords or [skill.name]])
    return Highlights(
        bullets=sorted((line for line in worth if worth[line] >= 0), key=lambda line: -worth[line]),
        skills=[name for name in skills if not matcher("bullets.soft_skill").search(name)],
        certificates=asked([held.name for held in resume.certificates])
        or [held.name for held in resume.certificates if _answer(held.name, needs).strength >= MUST],
    )


def best_wording(resume: Resume, accepted: list[Edit], fit: Fit, posting: Posting) -> list[Edit]:
    """For each bullet, the accepted wording that answers the posting best, unless the original is better."""
    needs, best = _needs(fit, posting), dict(resume.bullets())
    chosen: dict[str, Edit] = {}
    for edit in accepted:
        if edit.id != SUMMARY and _overlap(edit.text, needs) >= _overlap(best[edit.id], needs):
            chosen[edit.id], best[edit.id] = edit, edit.text
    return list(chosen.values())


def is_vague(bullet: str) -> bool:
    """It has no figure and no name, and speaks of duties in general: "Responsible for various tasks"."""
    return not _is_specific(bullet) and bool(matcher("bullets.vague").search(bullet))


def _is_specific(bullet: str) -> bool:
    return bool(matcher("bullets.figure").search(bullet) or names(bullet))


def _worth(bullet: str, answer: Relevance) -> float:
    if is_vague(bullet):
        return -1
    impact = RESULT if _is_result(bullet) else FIGURE if matcher("bullets.figure").search(bullet) else 0
    return answer.strength * (1 if _is_specific(bullet) else 0.6) + impact


def _is_result(bullet: str) -> bool:
    return bool(matcher("bullets.figure").search(bullet) and matcher("bullets.result").search(bullet))


def _passes(worth: float, above: float, relevant: bool, is_result: bool) -> bool:
    return above < 0 <= worth or (is_result and above == 0) or (relevant and worth > above + MARGIN)


def _overlap(text: str, needs: list[Need]) -> int:
    return sum(len(_terms(text) & need.terms) for need in needs)


def most_relevant_first(lines: list[str], fit: Fit, posting: Posting) -> list[int]:
    needs = _needs(fit, posting)
    return sorted(range(len(lines)), key=lambda index: -_answer(lines[index], needs).strength)


def _order_skills(tailoring: Tailoring, resume: Resume, needs: list[Need], mentioned: set[str]) -> None:
    lists = {f"skills.{index}": skill.keywords for index, skill in enumerate(resume.skills)}
    if not any(lists.values()):
        lists = {"skills": [skill.name for skill in resume.skills]}
    for group, listed in lists.items():
        answers = [_skill_answer(name, needs, mentioned) for name in listed]
        order = sorted(range(len(listed)), key=lambda old: -answers[old].strength)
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
        if under_lead_in or (runs and matcher("bullets.follows_on").match(bullet)):
            runs[-1].append(index)
        else:
            runs.append([index])
    return runs


def _answer(bullet: str, needs: list[Need]) -> Relevance:
    terms, words = _terms(bullet), _folded(bullet)
    strengths = sorted(((_strength(terms, words, need), need.text) for need in needs), key=lambda s: -s[0])
    # Each further requirement counts for half, so that one strong answer beats many faint ones.
    total = sum(strength / 2**rank for rank, (strength, _) in enumerate(strengths))
    return Relevance(total, strengths[0][1] if total else "")


def _strength(terms: set[str], words: str, need: Need) -> float:
    shared = lexicon().with_proved(terms) & need.terms
    named = shared & lexicon().kinds.keys()
    quoted = need.evidence.strip() and words.strip() and (need.evidence in words or words in need.evidence)
    # One ordinary word in common is chance, unless it is all that is asked.
    telling = named or len(shared) > 1 or (shared and shared == need.terms)
    overlap = min(1.0, 0.4 * len(named) + len(shared) / len(need.terms)) if telling else 0
    return need.weight * (overlap + bool(quoted))


def _skill_answer(name: str, needs: list[Need], mentioned: set[str]) -> Relevance:
    terms = _terms(name)
    asked = [need for need in needs if terms and terms <= need.terms]
    if asked:
        best = max(asked, key=lambda need: need.weight)
        return Relevance(best.weight, best.text)
    return (
        Relevance(NICE / 2, f"The posting mentions {name}")
        if terms and terms <= mentioned
        else Relevance(0, "")
    )


def _needs(fit: Fit, posting: Posting) -> list[Need]:
    asked = [
        Need(need.text, MUST if need.must else NICE, _terms(need.text), _folded(need.evidence or ""))
        for need in fit.requirements
    ]
    # The duties that a posting lists are seldom among its requirements, and a recruiter looks for them too.
    listed = re.findall(r"(?m)^\s*[-*•] +(.{10,200})$", posting.description[:MAX_POSTING_CHARS])[:MOST_DUTIES]
    known = " ".join(_folded(need.text) for need in asked)
    asked += [Need(line, NICE, _terms(line), "") for line in listed if _folded(line) not in known]
    return [*asked, Need(f"The job's title: {posting.title}", NICE, _terms(posting.title), "")]


def _terms(text: str) -> set[str]:
    return set(lexicon().read(text)) - lexicon().generic


def _folded(text: str) -> str:
    words = " ".join(re.findall(r"[\w+#]+", text.casefold()))
    return f" {words} "
