"""How much of a resume the importer gets right: `python -m benchmarks.resumes [FOLDER...]`.

Each file is compared with the `.truth.json` beside it, on letters and digits. A bullet counts when it is one
whole highlight of a job or role, and an employer or school when it is the whole of that field.

A truth file that gives "highest", the level of the highest finished degree, lists every job and school. For
those files, whatever else would be told to a form with no doubt marked is counted as wrong.
"""

import json
import sys
import time
from collections import Counter
from datetime import date
from pathlib import Path

from appliedin.answers.career import highest_degree
from appliedin.errors import BadInput
from appliedin.profile.schema import Profile
from appliedin.resume.importers.lines import letters
from appliedin.resume.importers.read import read_resume
from appliedin.resume.schema import Confirmable, Resume
from appliedin.services.facts import KnownFacts
from benchmarks.material import FIXTURES, real

KINDS = ("name", "email", "employers", "titles", "dates", "schools", "bullets", "breaks", "highest")
TODAY = date(2026, 12, 29)  # The day on which the truth files were true.


def found_in(resume: Resume) -> dict[str, list[str]]:
    roles = [*resume.work, *resume.volunteer]
    best = highest_degree(KnownFacts(Profile(), resume, TODAY))
    return {
        "breaks": [f"{gap.start_date} to {gap.end_date}" for gap in resume.career_breaks],
        "highest": [(best and best.level) or "none"],
        "name": [resume.basics.name],
        "email": [resume.basics.email],
        "employers": [job.name for job in resume.work] + [role.organization for role in resume.volunteer],
        "titles": [job.position for job in resume.work] + [role.position for role in resume.volunteer],
        "dates": [f"{role.start_date} to {role.end_date}" for role in roles],
        "schools": [study.institution for study in resume.education],
        "bullets": [text for role in roles for text in role.highlights],
    }


def told_as_sure(resume: Resume) -> dict[str, list[str]]:
    def sure(part: Confirmable, *fields: str) -> bool:
        return not part.unsure.keys() & {"kind", *fields}

    best, jobs = highest_degree(KnownFacts(Profile(), resume, TODAY)), resume.work
    return {
        "name": [resume.basics.name] * sure(resume.basics, "name"),
        "employers": [job.name for job in jobs if sure(job, "name")],
        "titles": [job.position for job in jobs if sure(job, "position")],
        "dates": [
            f"{job.start_date} to {job.end_date}" for job in jobs if sure(job, "start_date", "end_date")
        ],
        "schools": [study.institution for study in resume.education if sure(study, "institution")],
        "highest": [best.level] if best and best.level and not best.doubt else [],
    }


def wrong_and_unmarked(path: Path) -> list[str]:
    truth = _truth(path)
    told = told_as_sure(read_resume(path).resume) if "highest" in truth else {}
    return [
        f"{kind}: {text}"
        for kind, texts in told.items()
        for text in texts
        if text and letters(text) not in map(letters, truth[kind])
    ]


def _truth(path: Path) -> dict[str, list[str]]:
    given = json.loads(path.with_name(f"{path.name}.truth.json").read_text("utf-8"))
    return {kind: [value] if isinstance(value, str) else value for kind, value in given.items()}


def compare(path: Path) -> dict[str, tuple[int, list[str]]]:
    """For each kind, how many the file has and which of them were missed."""
    truth = _truth(path)
    try:
        found = found_in(read_resume(path).resume)
    except BadInput:
        found = found_in(Resume())
    results = {}
    for kind in KINDS:
        wanted = truth.get(kind) or []
        held = set(map(letters, found[kind]))
        results[kind] = len(wanted), [text for text in wanted if letters(text) not in held]
    return results


def report(files: list[Path]) -> None:
    totals, misses = Counter[str](), Counter[str]()
    started = time.process_time()
    for path in files:
        for kind, (count, missed) in compare(path).items():
            totals[kind] += count
            misses[kind] += len(missed)
            if missed:
                print(f"  {path.name}: missed {len(missed)} of {count} {kind}, first {missed[0][:60]!r}")
    seconds = (time.process_time() - started) / max(1, len(files))
    for kind in filter(totals.__getitem__, KINDS):
        right = totals[kind] - misses[kind]
        print(f"{kind:10} {right:5} of {totals[kind]:<5} {right / totals[kind]:.1%}")
    if totals["highest"]:
        wrong = [f"  {path.name}: {told}" for path in files for told in wrong_and_unmarked(path)]
        print("\n".join([f"wrong and not marked as doubtful: {len(wrong)}", *wrong]))
    print(f"{len(files)} files, {seconds:.2f} s of CPU time a file")


def main() -> None:
    ours = [FIXTURES / "resumes" / name for name in ("", "careers", "careers-held-out", "careers-second")]
    for folder in [Path(name) for name in sys.argv[1:]] or [*ours, real() / "resumes"]:
        print(f"\n{folder}")
        report(
            [
                path.with_name(path.name.removesuffix(".truth.json"))
                for path in sorted(folder.glob("*.truth.json"))
            ]
        )


if __name__ == "__main__":
    main()
