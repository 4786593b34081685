"""Finds the answer that the person already gave to a question."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from appliedin.answers.context import Context
from appliedin.answers.details import text_of
from appliedin.answers.employers import names_employer, same_employer
from appliedin.answers.geography import countries_in
from appliedin.answers.help_text import qualifies
from appliedin.answers.kept import Kept, KeptReading, Scope
from appliedin.answers.kept_index import KeptIndex
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.meaning import depends_on_place, meaning_of
from appliedin.answers.options import lead, same_text
from appliedin.answers.question import SOMEONE_ELSE, Question
from appliedin.answers.readers.rights_wording import GATE
from appliedin.answers.similarity import LEAST_OVERLAP, Gist, gist_of, overlap
from appliedin.answers.words import has, plain

SCOPES: tuple[Scope, ...] = ("job", "employer", "everyone")
SOURCES: dict[Scope, str] = {
    "job": "your answer, for this job",
    "employer": "your answer, for this employer",
    "everyone": "your answer, for every employer",
}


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
    """One job's view of the kept answers and the profile's standing ones."""

    def __init__(self, context: Context) -> None:
        self._context, self._index = context, KeptIndex.of(context)
        self.keys: set[str] = set()  # Every key looked up. An answer that none of them finds changes nothing.
        self.counted_from_today = False

    def recall(self, label: str, question: Question, reading: Interpretation | None) -> list[Recalled]:
        """Those that serve it: this job's, this employer's, everyone's, then the profile's; newest first."""
        field, job_id = question.field, self._context.job_id
        here = [
            Recalled(kept, SOURCES[kept.scope])
            for kept in (self._find(f"job:{job_id}") if job_id else [])
            if kept.field_id == field.id and same_text(kept.label, label)
        ]
        alike = self._meaning(meaning_of(question, reading))
        written = [one for one in self._standing if self._is_word_for_word(one.kept, question)]
        found = here + [one for one in written + alike if one not in here]
        return sorted(found, key=_precedence)

    def infer(self, reading: Interpretation) -> Known | None:
        """As one year with Rust, once given, settles "Do you have three?"."""
        if reading.follows_from is None:
            return None
        meaning, conclude = reading.follows_from
        first = min(self._meaning(meaning), key=_precedence, default=None)
        return (
            conclude(first.kept.value, first.source) if first and isinstance(first.kept.value, str) else None
        )

    def alike(self, question: Question) -> list[Recalled]:
        """Answers to questions in nearly the same words, the closest first."""
        gist = gist_of(question)
        standing = [one for one, other in self._standing_like(gist) if overlap(gist, other) >= LEAST_OVERLAP]
        return self._worth_suggesting(self._find(f"like:{gist}"), question) + standing

    def comparable(self, question: Question) -> list[Recalled]:
        """Answers to questions with the same names, numbers and negation, the newest first."""
        gist = gist_of(question)
        standing = [one for one, _ in self._standing_like(gist)]
        return standing + self._worth_suggesting(self._index.comparable(gist), question)

    def _standing_like(self, gist: Gist) -> Iterator[tuple[Recalled, Gist]]:
        for one, reading in zip(self._standing, self._standing_readings, strict=True):
            other = Gist.parse(reading.gist)
            if other.particulars == gist.particulars and tuple(one.kept.countries) == self._context.countries:
                yield one, other

    def _worth_suggesting(self, answers: list[Kept], question: Question) -> list[Recalled]:
        """Of another employer's own questions, such as "Do you have relatives here?", only a No is likely."""
        is_local = depends_on_place(question)
        return [
            self._serving(kept) or Recalled(kept, SOURCES["employer"])
            for kept in answers
            if not (is_local and tuple(sorted(kept.countries)) != question.countries)
            and not has(SOMEONE_ELSE, plain(kept.section))
            and (self._serving(kept) or _is_a_no_about_its_employer(kept))
        ]

    def _find(self, key: str) -> list[Kept]:
        self.keys.add(key)
        return self._index.find(key)

    def _meaning(self, meaning: str) -> list[Recalled]:
        if not meaning:
            return []
        pairs = zip(self._standing, self._standing_readings, strict=True)
        standing = [one for one, reading in pairs if reading.meaning == meaning]
        return [*filter(None, map(self._serving, self._find(f"meaning:{meaning}"))), *standing]

    def _serving(self, kept: Kept) -> Recalled | None:
        """None if the answer, given for another job, does not reach this one."""
        assert kept.reading
        if same_employer(kept.company, self._context.posting.company):
            reaches = kept.scope == "employer" or kept.reading.reach != "job"
            return Recalled(kept, SOURCES[kept.scope]) if reaches else None
        reaches = narrowest(kept.scope, kept.reading.reach) == "everyone" == value_reach(kept)
        return Recalled(kept, SOURCES["everyone"]) if reaches else None

    @cached_property
    def _standing_readings(self) -> list[KeptReading]:
        return [self._index.read_standing(one.kept, self._context) for one in self._standing]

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


def _is_a_no_about_its_employer(kept: Kept) -> bool:
    is_no = isinstance(kept.value, str) and lead(kept.value) == (False, "")
    return is_no and kept.reading is not None and kept.reading.reach == "employer"
