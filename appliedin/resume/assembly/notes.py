"""Picks the passages of the person's notes that belong in a letter to one employer."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from appliedin.phrases import matcher, pattern, phrases
from appliedin.resume.assembly.grammar import company_name
from appliedin.resume.guard.false_names import missing_names, names
from appliedin.resume.guard.terms import shared
from appliedin.resume.sources import CareerRecord, EmployerRecord, Fact, sentences
from appliedin.stemming import stem

_LONGEST_PASSAGE = 700  # Characters.
_ROOT = 6  # Letters.
_WORD = re.compile(r"[^\W\d_]+")


class Passages(NamedTuple):
    motive: list[Fact]  # Why the person wants such work.
    story: list[Fact]  # Something else of theirs that bears on the posting.
    wants_other_work: bool  # The notes give a motive, but for another field or employer.


def passages_for(record: CareerRecord, employer: EmployerRecord, motive: str = "") -> Passages:
    """`motive` is a note that the person gave for this very job. While they keep it, it is the one used."""

    def bearing(passage: list[Fact]) -> int:
        text = _text(passage)
        is_named = bool(employer.name and employer.name in text)
        return 100 * is_named + sum(shared(text, line.text) > 1 for line in employer.facts.values())

    ranked = sorted(filter(_is_fit_to_send, _passages(record, employer)), key=lambda each: -bearing(each))
    motives = [each for each in ranked if matcher("letter.motive").search(_text(each))]
    stories = [each for each in ranked if each not in motives and bearing(each)]
    given = set(sentences(motive))
    if chosen := [fact for fact in record.of_kind("note") if fact.text in given]:
        others = (each for each in stories if not any(fact in chosen for fact in each))
        return Passages(chosen, next(others, []), False)
    fitting = [each for each in motives if _fits_job(each, employer)]
    return Passages(next(iter(fitting), []), next(iter(stories), []), bool(motives and not fitting))


def _fits_job(motive: list[Fact], employer: EmployerRecord) -> bool:
    """Whether it names the employer, or the posting has the field or the place that its first wish names."""
    if employer.name and company_name(employer.name) in _text(motive):
        return True
    wish = next(fact.text for fact in motive if matcher("letter.motive").search(fact.text))
    posted = {_root(word) for fact in employer.facts.values() for word in _WORD.findall(fact.text)}
    goals = _goals(wish)
    return not goals or any({_root(word) for word in goal} <= posted for goal in goals)


def _goals(wish: str) -> list[list[str]]:
    """The last thing that it names, and any alternatives.

    "I want to cook in a large care home or a school, because..." gives [["care", "home"], ["school"]].
    """
    start = next(matcher("letter.motive").finditer(wish)).start()
    end = re.compile(rf"[,;]|\b{pattern('letter.ends_goal')}\b").search(wish, start)
    clause = matcher("letter.motive").sub(" ", wish[: end.start()] if end else wish)
    small = set(phrases("printing.small_words"))
    goals: list[list[str]] = []
    is_open = is_alternative = False
    for word in _WORD.findall(clause):
        if matcher("letter.alternative").fullmatch(word):
            is_open, is_alternative = False, True
        elif word.lower() in small or len(word) < 3 or matcher("letter.any_job").fullmatch(word):
            is_open = False
        elif is_open:
            goals[-1] = [goals[-1][-1], word]
        else:
            goals = [*goals, [word]] if is_alternative else [[word]]
            is_open, is_alternative = True, False
    return goals


def _root(word: str) -> str:
    """Enough of it to tell "coordination" and "coordinator" as one, in any language."""
    return stem(word.lower())[:_ROOT]


def _passages(record: CareerRecord, employer: EmployerRecord) -> Iterator[list[Fact]]:
    """Runs of sentences on one subject, from paragraphs that are neither private nor for another employer."""
    known = [*(fact for fact in record.facts.values() if fact.kind != "note"), *employer.facts.values()]
    notes = iter(record.of_kind("note"))
    for paragraph in re.split(r"\n\s*\n", record.notes):
        facts = [next(notes) for _ in sentences(paragraph)]
        affirmed = _text([fact for fact in facts if not matcher("letter.shortcoming").search(fact.text)])
        if missing_names(names(affirmed), known) or matcher("letter.private").search(paragraph):
            continue
        passage: list[Fact] = []
        for fact in facts:
            if passage and _changes_subject(_text(passage), fact.text):
                yield passage
                passage = []
            passage.append(fact)
        yield passage


def _changes_subject(before: str, sentence: str) -> bool:
    """ "I can travel" does after "I like sales". "I want to do that full time" points back, and does not."""
    if _is_unfit(before) or _is_unfit(sentence):
        before = ""
    is_own_start = matcher("letter.new_subject").match(sentence)
    return bool(
        is_own_start
        and not matcher("letter.back_reference").search(sentence)
        and not shared(before, sentence)
    )


def _is_fit_to_send(passage: list[Fact]) -> bool:
    text = _text(passage)
    return (
        len(text) < _LONGEST_PASSAGE
        and bool(re.search(rf"\b{pattern('prose.first_person')}\b", text))
        and not _is_unfit(text)
    )


def _is_unfit(text: str) -> bool:
    """It tells of something that the person lacks, or of terms of work, which are not for a letter."""
    is_terms = matcher("claims.terms_of_work").search(text) and matcher("letter.condition").search(text)
    return bool(is_terms or matcher("letter.shortcoming").search(text))


def _text(facts: list[Fact]) -> str:
    return " ".join(fact.text for fact in facts)
