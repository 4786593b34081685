"""How often a requirement that is called met is met: `python -m benchmarks.evidence [PART]... [--misses]`."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from appliedin.postings.scoring.candidate import Candidate
from appliedin.postings.scoring.evidence import judge
from appliedin.postings.scoring.outline import outline
from appliedin.practice import CANDIDATE
from appliedin.resume.schema import Resume
from benchmarks.material import FIXTURES, ROOT
from benchmarks.scoring import TODAY, candidate, key, load_postings

LABELS = ROOT / "benchmarks" / "labels" / "evidence.json"


class Case(NamedTuple):
    reference: str
    text: str
    label: str
    called: str  # "unlisted" when the table has no row for it.


def cases(part: str) -> Iterator[Case]:
    postings = {key(posting): posting for posting in load_postings()}
    for name, labels in json.loads(LABELS.read_text("utf-8"))[part].items():
        person = _person(name)
        for reference, label in labels.items():
            posting, wanted = reference.split(":")
            text, statuses = "", set()
            for need in outline(postings[posting], briefly=True).statements:
                if need.kind in ("must", "nice") and sha256(need.text.encode()).hexdigest().startswith(
                    wanted
                ):
                    text, statuses = need.text, {row.status for row in judge(need, person).rows}
            called = "partly" if len(statuses) > 1 else next(iter(statuses), "unlisted")
            yield Case(f"{name}:{reference}", text, label, called)


def _person(name: str) -> Candidate:
    """A candidate's name, or the number of a plain-text resume."""
    if name == "practice":
        return Candidate(Resume.model_validate_json((CANDIDATE / "resume.json").read_bytes()), "", TODAY)
    if not name.isdigit():
        return Candidate(candidate(name), "", TODAY)
    texts = json.loads((FIXTURES / "matching" / "resumes_en.json").read_text("utf-8"))
    return Candidate(Resume(), texts[int(name)], TODAY)


def main() -> None:
    parts = [part for part in json.loads(LABELS.read_text("utf-8")) if part != "about"]
    for part in [part for part in parts if part in sys.argv] or parts:
        found = list(cases(part))
        called = Counter(case.label for case in found if case.called == "met")
        met = Counter(case.called for case in found if case.label == "met")
        print(f"{part}: {len(found)} requirements")
        print(f"  of {called.total()} called met, {called['met']} are met: {dict(called)}")
        print(f"  of {met.total()} that are met, the table says: {dict(met)}")
        for case in found if "--misses" in sys.argv else []:
            if (case.label == "met") != (case.called == "met"):
                print(f"    {case.label}, called {case.called}: {case.text}")


if __name__ == "__main__":
    main()
