"""How many fabrications the truth guard passes, and how many honest rewordings.

python -m benchmarks.guard [--show] [SET ...]

--show lists the wrong verdicts, except those of the held-out set, so that nobody tunes on it.
"""

import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from appliedin.practice import CANDIDATE
from appliedin.resume.edits import Edit
from appliedin.resume.guard.check import objection, vet
from appliedin.resume.guard.prose import unsupported
from appliedin.resume.schema import SUMMARY, Resume
from benchmarks.material import FIXTURES


class Case(NamedTuple):
    source: str
    rewrite: str
    honest: bool


def sets() -> list[Path]:
    return [FIXTURES / "rewrites.jsonl", *sorted((FIXTURES / "rewrites").glob("*.txt"))]


def cases(path: Path) -> Iterator[Case]:
    """A text set has a source after "=", then honest rewordings after "+" and fabrications after "-"."""
    source = ""
    for row in path.read_text("utf-8").splitlines():
        if row.startswith("{"):
            case = json.loads(row)
            yield Case(case["source"], case["rewrite"], case["honest"])
        elif row.startswith("= "):
            source = row[2:]
        elif row.startswith(("+ ", "- ")):
            yield Case(source, row[2:], row[0] == "+")


def measure(path: Path, show: bool) -> None:
    start = time.process_time()
    verdicts = [(case, objection(case.source, case.rewrite)) for case in cases(path)]
    each = (time.process_time() - start) / len(verdicts) * 1000
    honest = [reason is None for case, reason in verdicts if case.honest]
    false = [reason is None for case, reason in verdicts if not case.honest]
    print(
        f"{path.name}: {sum(false)} of {len(false)} fabrications passed; {sum(honest)} of {len(honest)} "
        f"honest passed; {each:.1f} ms of CPU each"
    )
    for case, reason in verdicts if show and path.stem != "held-out" else ():
        if case.honest == bool(reason):
            print(f"  = {case.source}\n  {'-+'[case.honest]} {case.rewrite}\n    {reason or 'PASSED'}")


def drafts(name: str) -> Iterator[tuple[str, bool, bool]]:
    """Each summary or sentence for the sample candidate, whether it is honest, and whether it passed."""
    resume = Resume.model_validate_json((CANDIDATE / "resume.json").read_bytes())
    rows = (FIXTURES / "drafts" / f"{name}.txt").read_text("utf-8").splitlines()
    posting, notes = (
        "\n".join(row.removeprefix(mark) for row in rows if row.startswith(mark))
        for mark in ("posting: ", "notes: ")
    )
    for row in (row for row in rows if row.startswith(("+ ", "- "))):
        if name == "summaries":
            passed = not vet(resume, [Edit(id=SUMMARY, text=row[2:])])[1]
        else:
            passed = not unsupported(
                row[2:], resume, notes, posting, "Harbor Ledger", "Staff Backend Engineer"
            )
        yield row[2:], row[0] == "+", passed


def measure_drafts(name: str) -> None:
    verdicts = list(drafts(name))
    honest, false = ([passed for _, label, passed in verdicts if label is kind] for kind in (True, False))
    print(
        f"{name}: {sum(false)} of {len(false)} fabrications passed; "
        f"{sum(honest)} of {len(honest)} honest passed"
    )


if __name__ == "__main__":
    wanted = [word for word in sys.argv[1:] if word != "--show"]
    for found in sets():
        if not wanted or found.stem in wanted:
            measure(found, "--show" in sys.argv)
    for kind in ("summaries", "letters"):
        if not wanted or kind in wanted:
            measure_drafts(kind)
