"""Taking one site through the product, and keeping what is needed to see why it went as it did."""

import json
import shutil
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.sites.applicant import Attempt, apply_to
from benchmarks.sites.grading import Grade, grade
from benchmarks.sites.server import RunningSite, serve
from benchmarks.sites.site import Site


def measure(site: Site, keep: Path | None = None) -> Grade:
    """With `keep`, the home with its screenshots, the commands and the site's log stay in keep/NAME."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary, serve(site) as running:
        folder = keep.resolve() / site.name if keep else Path(temporary)
        shutil.rmtree(folder / "home", ignore_errors=True)
        folder.mkdir(parents=True, exist_ok=True)
        attempt = apply_to(running, folder / "home")
        if keep:
            _write_records(folder, attempt, running)
        return grade(attempt)


def _write_records(folder: Path, attempt: Attempt, running: RunningSite) -> None:
    commands = (f"$ appliedin {' '.join(c.arguments)}\n{c.stdout}{c.stderr}\n" for c in attempt.calls)
    requests = (
        f"{'   ' if any(r is early for early in attempt.unapproved_requests) else '[approved] '}"
        f"{r.method} {r.path} {r.body[:3000]!r}\n"
        for r in running.log.requests
    )
    filings = json.dumps([asdict(filing) for filing in attempt.filings], indent=2, ensure_ascii=False)
    (folder / "commands.txt").write_text("".join(commands), "utf-8")
    (folder / "requests.txt").write_text("".join(requests), "utf-8")
    (folder / "filings.json").write_text(filings, "utf-8")
