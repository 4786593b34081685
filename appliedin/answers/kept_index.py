"""The kept answers, indexed once so that every waiting job can look them up without reading them again."""

from collections import defaultdict
from functools import cache
from hashlib import sha256
from pathlib import Path

from appliedin.answers.context import Context
from appliedin.answers.details import text_of
from appliedin.answers.employers import names_employer
from appliedin.answers.kept import Kept, KeptReading
from appliedin.answers.meaning import meaning_of, reach_of
from appliedin.answers.question import Question
from appliedin.answers.similarity import LEAST_OVERLAP, Gist, gist_of, overlap
from appliedin.answers.understanding import understand
from appliedin.forms import Field

_COMMON = 200  # A term in more kept questions than this does not help to find one.
_latest: list["KeptIndex"] = []


@cache
def rules_version() -> str:
    """Changes with the code and the phrases that read a question, which outdates every stored reading."""
    folder = Path(__file__).parent
    files = sorted([*folder.rglob("*.py"), *(folder.parent / "phrases").rglob("*.toml")])
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:16]


def read_kept(kept: Kept, context: Context) -> KeptReading:
    """What the question meant on the form where it was answered."""
    field = Field(
        id="",
        label=kept.read_as or kept.label,
        help=kept.help,
        section=kept.section,
        kind=kept.kind,
        group=kept.group,
        options=kept.options,
    )
    question = Question(field, context, kept.company, tuple(sorted(kept.countries)))
    reading = understand(question)
    return KeptReading(
        _rules(context), meaning_of(question, reading), reach_of(question, reading), str(gist_of(question))
    )


def _rules(context: Context) -> str:
    return f"{rules_version()} {text_of(context, 'country')}"


class KeptIndex:
    """`find` takes a key: "job:7", "meaning:notice", or "like:" and a gist. It gives the newest first."""

    def __init__(self, context: Context) -> None:
        self._kept, self._size, self._rules = context.kept, len(context.kept), _rules(context)
        self.newly_read: dict[int, KeptReading] = {}  # By answer id, for the store to keep.
        self._standing: dict[tuple[object, ...], KeptReading] = {}
        self._found: dict[str, list[Kept]] = defaultdict(list)
        self._by_term: dict[tuple[str, str], list[tuple[Gist, Kept]]] = defaultdict(list)
        self._by_particulars: dict[str, list[Kept]] = defaultdict(list)
        for kept in reversed(context.kept):
            self._found[f"job:{kept.job_id}"].append(kept)
            if kept.scope != "job":
                self._add(kept, context)

    @classmethod
    def of(cls, context: Context) -> "KeptIndex":
        """Jobs that share one list of answers share its index."""
        for index in _latest[:]:
            if index._kept is context.kept and (index._size, index._rules) == (
                len(context.kept),
                _rules(context),
            ):
                return index
        index = cls(context)
        _latest[:] = [index]
        return index

    def _add(self, kept: Kept, context: Context) -> None:
        if kept.reading is None or kept.reading.rules != self._rules:
            kept.reading = self.newly_read[kept.id] = read_kept(kept, context)
        if kept.reading.meaning:
            self._found[f"meaning:{kept.reading.meaning}"].append(kept)
        gist = Gist.parse(kept.reading.gist)
        self._by_particulars[gist.particulars].append(kept)
        for term in gist.terms:
            self._by_term[gist.particulars, term].append((gist, kept))

    def read_standing(self, kept: Kept, context: Context) -> KeptReading:
        """One of the profile's answers, which reads the same for every employer that it does not name."""
        key = (
            kept.label,
            kept.company if names_employer(kept.label, kept.company) else bool(kept.company),
            *kept.countries,
        )
        if key not in self._standing:
            self._standing[key] = read_kept(kept, context)
        return self._standing[key]

    def find(self, key: str) -> list[Kept]:
        if key.startswith("like:") and key not in self._found:
            self._found[key] = self._alike(Gist.parse(key.removeprefix("like:")))
        return self._found.get(key, [])

    def comparable(self, gist: Gist) -> list[Kept]:
        """Those with the same names, numbers and negation, whatever their other words."""
        return self._by_particulars.get(gist.particulars, [])

    def _alike(self, gist: Gist) -> list[Kept]:
        """The closest first."""
        lists = [self._by_term.get((gist.particulars, term), []) for term in sorted(gist.terms)]
        scored = {
            id(kept): (overlap(gist, other), kept)
            for entries in lists
            if len(entries) <= _COMMON
            for other, kept in entries
        }
        ranked = sorted(scored.values(), key=lambda pair: (-pair[0], -pair[1].id))
        return [kept for score, kept in ranked if score >= LEAST_OVERLAP]
