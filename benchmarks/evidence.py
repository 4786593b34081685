"""How often a requirement that is called met is met: `python -m benchmarks.evidence [PART]... [--misses]`."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from appliedin.postings.scoring.evidence import judge
from appliedin.postings.scoring.outline import outline
from appliedin.postings.scoring.score import Scorer
from appliedin.practice import CANDIDATE
from appliedin.resume.importers.read import read_resume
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
        scorer = _scorer(name)
        for reference, label in labels.items():
            posting, wanted = reference.split(":")
            text, statuses = "", set()
            read = outline(postings[posting], briefly=True)
            for need in read.statements:
                if need.kind in ("must", "nice") and sha256(need.text.encode()).hexdigest().startswith(
                    wanted
                ):
                    rows = judge(need, scorer.candidate, scorer.is_other_trade(read)).rows
                    text, statuses = need.text, {row.status for row in rows}
            called = "partly" if len(statuses) > 1 else next(iter(statuses), "unlisted")
            yield Case(f"{name}:{reference}", text, label, called)


def _scorer(name: str) -> Scorer:
    """For a candidate's name, a file among the fixtures, or the number of a plain-text resume."""
    if "/" in name:
        read = read_resume(FIXTURES / name)
        return Scorer(read.resume, read.text, TODAY)
    if name == "practice":
        return Scorer(Resume.model_validate_json((CANDIDATE / "resume.json").read_bytes()), "", TODAY)
    if not name.isdigit():
        return Scorer(candidate(name), "", TODAY)
    texts = json.loads((FIXTURES / "matching" / "resumes_en.json").read_text("utf-8"))
    return Scorer(Resume(), texts[int(name)], TODAY)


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
