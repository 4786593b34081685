"""How much of a resume the importer gets right: `python -m benchmarks.resumes [FOLDER...]`.

Each file is compared with the `.truth.json` beside it, on letters and digits. A bullet counts when it is one
whole highlight of a job or role, and an employer or school when it is the whole of that field.
"""

import json
import sys
import time
from collections import Counter
from pathlib import Path

from appliedin.errors import BadInput
from appliedin.resume.importers.lines import letters
from appliedin.resume.importers.read import read_resume
from appliedin.resume.schema import Resume
from benchmarks.material import FIXTURES, real

KINDS = ("name", "email", "employers", "titles", "dates", "schools", "bullets")


def found_in(resume: Resume) -> dict[str, list[str]]:
    roles = [*resume.work, *resume.volunteer]
    return {
        "name": [resume.basics.name],
        "email": [resume.basics.email],
        "employers": [job.name for job in resume.work] + [role.organization for role in resume.volunteer],
        "titles": [job.position for job in resume.work] + [role.position for role in resume.volunteer],
        "dates": [f"{role.start_date} to {role.end_date}" for role in roles],
        "schools": [study.institution for study in resume.education],
        "bullets": [text for role in roles for text in role.highlights],
    }


def compare(path: Path) -> dict[str, tuple[int, list[str]]]:
    """For each kind, how many the file has and which of them were missed."""
    truth = json.loads(path.with_name(f"{path.name}.truth.json").read_text("utf-8"))
    try:
        found = found_in(read_resume(path).resume)
    except BadInput:
        found = found_in(Resume())
    results = {}
    for kind in KINDS:
        wanted = truth.get(kind) or []
        wanted = [wanted] if isinstance(wanted, str) else wanted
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
    for kind in filter(totals.__getitem__, KINDS):
        right = totals[kind] - misses[kind]
        print(f"{kind:10} {right:5} of {totals[kind]:<5} {right / totals[kind]:.1%}")
    print(
        f"{len(files)} files, {(time.process_time() - started) / max(1, len(files)):.2f} s of CPU time a file"
    )


def main() -> None:
    for folder in [Path(name) for name in sys.argv[1:]] or [FIXTURES / "resumes", real() / "resumes"]:
        print(f"\n{folder}")
        report(
            [
                path.with_name(path.name.removesuffix(".truth.json"))
                for path in sorted(folder.glob("*.truth.json"))
            ]
        )


if __name__ == "__main__":
    main()
