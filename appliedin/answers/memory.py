"""Finds the answer that the person already gave to a question."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from appliedin.answers.context import Context
from appliedin.answers.details import text_of
from appliedin.answers.employers import names_employer, same_employer
from appliedin.answers.geography import countries_in
from appliedin.answers.help_text import qualifies
from appliedin.answers.kept import Kept, Scope
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.meaning import meaning_of, reach_of
from appliedin.answers.options import lead, same_text
from appliedin.answers.question import Question
from appliedin.answers.readers.rights_wording import GATE
from appliedin.answers.understanding import understand
from appliedin.answers.words import has, plain
from appliedin.forms import Field

SCOPES: tuple[Scope, ...] = ("job", "employer", "everyone")
SOURCES: dict[Scope, str] = {
    "job": "your answer, for this job",
    "employer": "your answer, for this employer",
    "everyone": "your answer, for every employer",
}
_MOST_REMEMBERED = 20_000
# Reading every kept question again for each waiting job would be the costly part of a refresh.
_READ: dict[tuple[object, ...], tuple[str, Scope]] = {}


class Recalled(NamedTuple):
    kept: Kept
    source: str
    standing: bool = False  # It comes from the profile's [answers].


def _precedence(one: Recalled) -> tuple[bool, int, int]:
    return one.standing, SCOPES.index(one.kept.scope), -one.kept.id


def narrowest(*scopes: Scope) -> Scope:
    return min(scopes, key=SCOPES.index)


def value_reach(kept: Kept) -> Scope:
    text = " ".join(kept.value) if isinstance(kept.value, list) else kept.value or ""
    return "employer" if kept.company and names_employer(text, kept.company) else "everyone"


class Memory:
    def __init__(self, context: Context) -> None:
        self._context = context

    def recall(self, label: str, question: Question, reading: Interpretation | None) -> list[Recalled]:
        """Those that serve it: this job's, this employer's, everyone's, then the profile's; newest first."""
        field = question.field
        here = [
            Recalled(kept, SOURCES[kept.scope])
            for kept in self._given_here
            if kept.field_id == field.id and same_text(kept.label, label)
        ]
        alike = self._by_meaning.get(meaning_of(question, reading), []) if self._by_meaning else []
        written = [one for one in self._standing if self._is_word_for_word(one.kept, question)]
        found = here + [one for one in written + alike if one not in here]
        return sorted(found, key=_precedence)

    def infer(self, reading: Interpretation) -> Known | None:
        """As one year with Rust, once given, settles "Do you have three?"."""
        if reading.follows_from is None:
            return None
        meaning, conclude = reading.follows_from
        first = min(self._by_meaning.get(meaning, []), key=_precedence, default=None)
        return (
            conclude(first.kept.value, first.source) if first and isinstance(first.kept.value, str) else None
        )

    @cached_property
    def _given_here(self) -> list[Kept]:
        job_id = self._context.job_id
        return [kept for kept in reversed(self._context.kept) if job_id and kept.job_id == job_id]

    @cached_property
    def _by_meaning(self) -> dict[str, list[Recalled]]:
        found = defaultdict(list)
        for one in (*self._from_other_jobs(), *self._standing):
            if meaning := self._read(one.kept)[0]:
                found[meaning].append(one)
        return found

    def _from_other_jobs(self) -> Iterator[Recalled]:
        for kept in reversed(self._context.kept):
            if kept.scope == "job":
                continue
            if same_employer(kept.company, self._context.posting.company):
                if kept.scope == "employer" or self._read(kept)[1] != "job":
                    yield Recalled(kept, SOURCES[kept.scope])
            elif narrowest(kept.scope, self._read(kept)[1]) == "everyone" == value_reach(kept):
                yield Recalled(kept, SOURCES["everyone"])

    @cached_property
    def _standing(self) -> list[Recalled]:
        context, found = self._context, []
        for label, value in context.profile.answers.items():
            kept = Kept(label=label, value=value, scope="everyone", company=context.posting.company)
            # Written with no country, work rights and sums of money are about the one where the person lives.
            is_local = has(GATE, plain(label)) or (
                has("salary|pay|compensation|rate", plain(label)) and has(r"\d\S*", plain(value))
            )
            # A clearance or a licence that is held, is held in one country.
            is_local |= (
                has("clearance|licen[sc]\\w+|registered", plain(label)) and lead(value)[0] is not False
            )
            own = list(filter(None, [text_of(context, "country")]))
            kept.countries = own if is_local and not countries_in(plain(label)) else list(context.countries)
            found.append(Recalled(kept, f'profile: answers."{label}"', standing=True))
        return found

    def _is_word_for_word(self, standing: Kept, question: Question) -> bool:
        same = plain(standing.label) == plain(question.field.label) and not question.about_others
        return same and tuple(standing.countries) == question.countries and not qualifies(question)

    def _read(self, kept: Kept) -> tuple[str, Scope]:
        key = (
            kept.label,
            kept.help,
            kept.section,
            kept.kind,
            kept.group,
            kept.company,
            *kept.countries,
            None,
            *kept.options[:50],
            text_of(self._context, "country"),
        )
        if (found := _READ.get(key)) is None:
            field = Field(
                id="", **kept.model_dump(include={"label", "help", "section", "kind", "group", "options"})
            )
            question = Question(field, self._context, kept.company, tuple(sorted(kept.countries)))
            reading = understand(question)
            if len(_READ) >= _MOST_REMEMBERED:
                _READ.clear()
            found = _READ[key] = meaning_of(question, reading), reach_of(question, reading)
        return found
