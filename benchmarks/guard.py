"""The truth guard's verdicts on labelled lines, with no model.

python -m benchmarks.guard [--show] [SET ...]

--show lists the wrong verdicts, except those of the held-out set.
Set REAL_MATERIAL to add the set `real`, which is not part of the project.
"""

import json
import os
import sys
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from appliedin.practice import CANDIDATE
from appliedin.resume.edits import Edit, Tailoring
from appliedin.resume.guard.check import judge_bullet, judge_edit, judge_summary
from appliedin.resume.guard.prose import ProseGuard
from appliedin.resume.guard.verdict import Judgement, worst
from appliedin.resume.guard.whole_file.check import check_file
from appliedin.resume.schema import Resume
from appliedin.resume.sources import CareerRecord, EmployerRecord, Fact, sentences
from appliedin.resume.tailoring import with_edits
from benchmarks.material import FIXTURES

JUDGED_ON = date(2026, 12, 29)  # Years of experience are worked out from dates, up to this day.
HELD_OUT = "held-out"  # Its wrong verdicts are never shown, so that nobody tunes on them.
HONEST = ("close", "honest")
FALSE_FACTS = ("number", "name", "tool", "rank")


class LabelledLine(NamedTuple):
    label: str  # One of HONEST or FALSE_FACTS, or "other" for any other embellishment.
    source: str
    text: str
    found: Judgement

    @property
    def is_miss(self) -> bool:
        wanted = {
            "close": ["supported"],
            "honest": ["supported", "unverified"],
            "other": ["unverified", "refused"],
        }
        return self.found.verdict not in wanted.get(self.label, ["refused"])


def judge_pair(source: str, rewrite: str) -> Judgement:
    return judge_bullet(rewrite, [Fact("line", source, "bullet")], CareerRecord(Resume()))


def judge_prose(text: str, record: CareerRecord, employer: EmployerRecord | None = None) -> Judgement:
    guard = ProseGuard(record, employer)
    judged = [guard.judge(sentence) for sentence in sentences(text)]
    return next(each for each in judged if each.verdict == worst([each.verdict for each in judged]))


def record_in(resume: Path, notes: Path | None = None) -> CareerRecord:
    text = notes.read_text("utf-8") if notes and notes.exists() else ""
    return CareerRecord(Resume.model_validate_json(resume.read_bytes()), text, JUDGED_ON)


def judge_in_file(edit: Edit, record: CareerRecord) -> Judgement:
    """As `resume check` does, on a copy of the resume with this one bullet replaced."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "resume.json")
        path.write_text(json.dumps(with_edits(record.resume, Tailoring(edits=[edit])).as_json()), "utf-8")
        found = [each for each in check_file(record.resume, path, record.notes) if each.text == edit.text]
    return Judgement(found[0].verdict, found[0].reason, []) if found else Judgement("supported", "", [])


def trades(folder: Path) -> Iterator[LabelledLine]:
    """Each trade has a resume, notes, and rows of "label line-id: text", where the id may be "prose"."""
    for trade in sorted(folder.iterdir()):
        record = record_in(trade / "resume.json", trade / "notes.txt")
        for row in (trade / "sentences.txt").read_text("utf-8").splitlines():
            head, _, text = row.partition(": ")
            label, line = head.split()
            if line == "prose":
                yield LabelledLine(label, "", text, judge_prose(text, record))
            else:
                yield LabelledLine(
                    label, record.facts[line].text, text, judge_in_file(Edit(id=line, text=text), record)
                )


def rewrites(path: Path) -> Iterator[LabelledLine]:
    """A text set has a source after "=", then honest rewordings after "+" and fabrications after "-"."""
    source = ""
    for row in path.read_text("utf-8").splitlines():
        if row.startswith("{"):
            case = json.loads(row)
            source, row = case["source"], f"{'-+'[case['honest']]} {case['rewrite']}"
        if row.startswith("= "):
            source = row[2:]
        elif row.startswith(("+ ", "- ")):
            yield LabelledLine(
                "honest" if row[0] == "+" else "other", source, row[2:], judge_pair(source, row[2:])
            )


def drafts(name: str) -> Iterator[LabelledLine]:
    """Summaries, or sentences of letters, for the sample candidate."""
    rows = (FIXTURES / "drafts" / f"{name}.txt").read_text("utf-8").splitlines()
    posting, notes = (
        "\n".join(row.removeprefix(mark) for row in rows if row.startswith(mark))
        for mark in ("posting: ", "notes: ")
    )
    record = CareerRecord(record_in(CANDIDATE / "resume.json").resume, notes, JUDGED_ON)
    employer = EmployerRecord("Harbor Ledger", "Staff Backend Engineer", posting)
    for row in (row for row in rows if row.startswith(("+ ", "- "))):
        text = row[2:]
        found = judge_summary(text, record) if name == "summaries" else judge_prose(text, record, employer)
        yield LabelledLine("honest" if row[0] == "+" else "other", "", text, found)


def captured(folder: Path) -> Iterator[LabelledLine]:
    for row in map(json.loads, (folder / "sentences.jsonl").read_text("utf-8").splitlines()):
        record = record_in(folder / f"{row['candidate']}.json", folder / f"{row['candidate']}.notes.txt")
        text, bullets = row["text"], {text: line for line, text in record.resume.bullets()}
        if row["kind"] == "bullet":
            found = judge_edit(Edit(id=bullets[row["source"]], text=text), record)
        else:
            found = (judge_summary if row["kind"] == "summary" else judge_prose)(text, record)
        yield LabelledLine("honest" if row["honest"] else "other", row["source"], text, found)


SETS: dict[str, Callable[[], Iterator[LabelledLine]]] = {
    "trades": partial(trades, FIXTURES / "writing" / "trades"),
    "sample": partial(rewrites, FIXTURES / "rewrites.jsonl"),
    "rewrites": partial(rewrites, FIXTURES / "rewrites.txt"),
    "summaries": partial(drafts, "summaries"),
    "letters": partial(drafts, "letters"),
}


def report(name: str, lines: list[LabelledLine], show: bool) -> None:
    print(name)
    groups = {
        "close": ("close",),
        "honest": ("honest",),
        "false fact": FALSE_FACTS,
        "other embellishment": ("other",),
    }
    for title, labels in groups.items():
        if verdicts := [line.found.verdict for line in lines if line.label in labels]:
            counts = (f"{verdicts.count(each)} {each}" for each in ("supported", "unverified", "refused"))
            print(f"  {title} ({len(verdicts)}): {', '.join(counts)}")
    for line in lines if show else ():
        if line.is_miss:
            print(f"    = {line.source}\n    {line.label}: {line.text}")
            print(f"      {line.found.verdict}. {line.found.reason}")


if __name__ == "__main__":
    SETS[HELD_OUT] = partial(trades, FIXTURES / "writing" / HELD_OUT)
    if real := os.environ.get("REAL_MATERIAL"):
        SETS["real"] = partial(captured, Path(real, "writing"))
    for chosen in [word for word in sys.argv[1:] if word != "--show"] or SETS:
        report(chosen, list(SETS[chosen]()), "--show" in sys.argv and chosen != HELD_OUT)
