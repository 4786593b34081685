"""`approve` to confirmation, whole process, against a script with no guard."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

from appliedin.browser.launch import find_browser
from appliedin.practice.employer import Employer
from appliedin.practice.openings import DEMO
from benchmarks import processes
from benchmarks.speed.report import Line

TIMES = 7


def measure() -> Iterator[Line]:
    ours, bare = [], []
    with Employer() as employer, processes.person() as me:
        urls = [
            employer.post(replace(DEMO[0], slug=f"job-{n}", company=f"Employer {n}")) for n in range(TIMES)
        ]
        me.json("add", *urls)
        for row in me.json("run"):
            job = me.json("show", row["id"])
            script = [str(Path(__file__).with_name("bare_script.py")), job["url"], job["resume_pdf"]]
            bare.append(processes.measure([sys.executable, *script, find_browser() or ""], me.env).seconds)
            ours.append(me.measure("approve", job["id"], "--digest", job["digest"]).seconds)
        assert len(employer.submissions) == 2 * TIMES and len(me.json("list", "--state", "applied")) == TIMES
    ratio = median(ours) / median(bare)
    yield Line(
        "`approve` to confirmation",
        f"{median(ours):.2f} s, {ratio:.2f} times",
        f"{median(bare):.2f} s, a bare Playwright script",
        "At most 1.3 times",
        ratio <= 1.3,
    )
