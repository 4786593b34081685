"""`run` preparing 20 jobs with a slow model, against one job at a time."""

from collections.abc import Iterator
from dataclasses import replace

from appliedin.practice.employer import Employer
from appliedin.practice.openings import DEMO
from benchmarks import processes
from benchmarks.speed.report import Line
from tests.llm.scripted import ScriptedServer

JOBS = 20
REPLY_SECONDS = 2


def measure() -> Iterator[Line]:
    together, alone = _run(""), _run("[queue]\nparallel = 1")
    gain = alone.seconds / together.seconds
    yield Line(
        f"`run` preparing {JOBS} jobs, {REPLY_SECONDS} s a model reply",
        f"{together.seconds:.0f} s, {gain:.1f} times faster; {together.megabytes:,.0f} MB",
        f"{alone.seconds:.0f} s, one job at a time",
        "At least 3 times; under 2 GB",
        gain >= 3 and together.megabytes < 2000,
    )


def _run(setting: str) -> processes.Measured:
    profile = f"{processes.sample_profile()}\n{setting}"
    with (
        Employer() as employer,
        ScriptedServer(REPLY_SECONDS) as model,
        processes.person(profile, **model.env) as me,
    ):
        me.json(
            "add",
            *(employer.post(replace(DEMO[0], slug=f"job-{n}", company=f"Employer {n}")) for n in range(JOBS)),
        )
        measured = me.measure("run", memory=True)
        assert len(me.json("list", "--state", "needs_approval")) == JOBS
    return measured
