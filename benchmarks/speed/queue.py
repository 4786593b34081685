"""Adding and scoring a large queue, looking at it, and what it takes on disk."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks import material, processes
from benchmarks.speed.report import Line

SIZES = (300, 3_000, 30_000)
TIMES = 9
# With no filter every posting that the person could take is scored, which is the slow case.
PROFILE = "[search]\nmin_score = 60"
IMPORTS = [sys.executable, "-c", "import typer, rich, sqlite_utils, pydantic"]


def measure() -> Iterator[Line]:
    before = 0.0
    for size in SIZES:
        with processes.person(PROFILE) as me:
            source = _postings(me.folder / "postings.jsonl", size)
            steps = me.measure("add", source, memory=True), me.measure("run", "--until", "score", memory=True)
            seconds, peak = sum(step.seconds for step in steps), max(step.megabytes for step in steps)
            rows = me.json("list")
            assert len(rows) == size and all(
                row["score"] is not None or row["state"] == "skipped" for row in rows
            )
            if before:
                yield Line(
                    f"`add` and `run --until score`, {size:,} postings",
                    f"{seconds:.1f} s, {seconds / before:.1f} times; "
                    f"{size / seconds:.0f} a second; {peak:.0f} MB",
                    f"{before:.1f} s, a tenth as many",
                    "At most 12 times; 200 a second; under 500 MB",
                    seconds <= 12 * before and size / seconds >= 200 and peak < 500,
                )
            before = seconds
            if size == SIZES[-1]:
                yield from _looking(me, rows)
                yield _disk(me, size)


def _postings(path: Path, size: int) -> Path:
    """The captured postings over and over, each time as another employer's opening."""
    real = [json.loads(line) for line in (material.real() / "postings.jsonl").read_bytes().splitlines()]
    with path.open("w", encoding="utf-8") as file:
        for number in range(size):
            posting = real[number % len(real)]
            given = {key: posting[key] for key in ("title", "location", "description")}
            own = {
                "company": f"{posting['company']} {number}",
                "url": f"https://jobs.example.com/{10**6 + number}",
            }
            file.write(json.dumps(given | own) + "\n")
    return path


def _looking(me: processes.Person, rows: list[dict[str, str]]) -> Iterator[Line]:
    for arguments in (
        ("list", "--state", "queued"),
        ("list", "--state", "skipped"),
        ("show", rows[-1]["id"]),
    ):
        pairs = [
            (me.measure(*arguments).seconds, processes.measure(IMPORTS, me.env).seconds) for _ in range(TIMES)
        ]
        ours, imports = (median(times) for times in zip(*pairs, strict=True))
        listed = sum(row["state"] == arguments[-1] for row in rows)
        yield Line(
            f"`{' '.join(arguments)}` ({listed:,} rows)" if listed else f"`show`, among {len(rows):,} jobs",
            f"{ours:.2f} s, {ours / imports:.2f} times",
            f"{imports:.2f} s, importing typer, rich, sqlite-utils and pydantic",
            "At most 2 times",
            ours <= 2 * imports,
        )


def _disk(me: processes.Person, size: int) -> Line:
    each = sum(path.stat().st_size for path in me.home.rglob("*") if path.is_file()) / size / 1024
    return Line("Disk for a job that was scored and no more", f"{each:.1f} KB", "", "Under 20 KB", each < 20)
