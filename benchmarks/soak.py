"""Applications under kill -9, overlapping processes, dropped connections and a failing model.

`python -m benchmarks.soak [APPLICATIONS] [SEED]`. The seed fixes the jobs, the faults and each process's
lifetime; how the processes interleave is up to the machine. The employer's log is the judge.
"""

import hashlib
import random
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

import psutil

from appliedin.errors import AppliedInError
from appliedin.graph.budget import RunBudget
from appliedin.graph.context import RunContext
from appliedin.graph.inputs import Inputs
from appliedin.practice.employer import Employer
from appliedin.practice.openings import Opening
from appliedin.practice.wire import Submission
from appliedin.services import approvals, job_json
from appliedin.store.home import Home
from appliedin.store.store import Store
from benchmarks import processes
from tests.llm.scripted import DROP, VALID, ScriptedServer, error

BEHAVIOURS = (
    "plain",
    "plain",
    "fetch",
    "fetch",
    "twice",
    "drop",
    "slow",
    "slow",
    "crash",
    "spam",
    "no_proof",
)
MODEL_REPLIES = (*[VALID] * 17, "not JSON", error(500), DROP)
AT_ONCE = 3
NEVER_APPROVED = 0.15
LIFETIME = (0.5, 50.0)
SETTINGS = "[budget]\nrun_calls = 100000\nrun_tokens = 1000000000\n[queue]\nparallel = 2"


@dataclass
class Result:
    states: Counter[str] = field(default_factory=Counter)
    filed: int = 0
    kills: int = 0
    faults: list[str] = field(default_factory=list)


class Soak:
    def __init__(self, me: processes.Person, employer: Employer, chance: random.Random, count: int) -> None:
        self.me, self.employer, self.chance, self.result = me, employer, chance, Result()
        openings = [
            Opening(f"job-{n}", company=f"Employer {n}", behaviour=chance.choice(BEHAVIOURS))
            for n in range(count)
        ]
        rows = me.json("add", *map(employer.post, openings))
        self.slugs = {row["id"]: opening.slug for row, opening in zip(rows, openings, strict=True)}
        self.wanted = {job_id for job_id in self.slugs if chance.random() > NEVER_APPROVED}
        self.approved: dict[str, job_json.View] = {}  # By slug, as it was shown.
        self.store = Store(Home(me.home))
        self.running: dict[subprocess.Popen[bytes], float] = {}

    def turn(self, lifetime: tuple[float, float]) -> None:
        for process, deadline in list(self.running.items()):
            if process.poll() is None and time.monotonic() > deadline:
                process.kill()
                process.wait()
                self.result.kills += 1
            elif process.poll() is not None:
                del self.running[process]
        if len(self.running) < AT_ONCE:
            quiet = subprocess.DEVNULL
            command = [*processes.COMMAND, *self._next_command()]
            process = subprocess.Popen(command, env=self.me.env, stdin=quiet, stdout=quiet, stderr=quiet)
            self.running[process] = time.monotonic() + self.chance.uniform(*lifetime)
        time.sleep(0.05)

    def _next_command(self) -> list[str]:
        """Some approvals are made by a command that may be killed or raced, and the others left to a run."""
        ready = [job_id for job_id in self.store.jobs.ids("needs_approval") if job_id in self.wanted]
        shown = [job_json.job_view(self.store, self.store.jobs.get(job_id)) for job_id in ready]
        shown = [job for job in shown if job["digest"] and job["state"] == "needs_approval"]
        for job in shown:
            self.approved[self.slugs[job["id"]]] = job
        if shown and self.chance.random() < 0.3:
            return ["approve", shown[0]["id"], "--digest", shown[0]["digest"]]
        for job in [job for job in shown[1:] if not job["approved"]]:
            with suppress(AppliedInError):
                inputs = Inputs(self.store)
                work = RunContext(self.store, inputs, RunBudget(inputs.profile.budget))
                approvals.approve(work, job["id"], job["digest"], "in the soak", send=False)
        return ["run", *self.store.jobs.ids("failed")] if self.chance.random() < 0.2 else ["run"]

    def unfinished(self) -> list[str]:
        ready = set(self.store.jobs.ids("needs_approval")) & self.wanted
        return [*self.store.jobs.ids("queued", "failed"), *ready]

    def judge(self) -> Result:
        result, rows = self.result, self.me.json("list")
        filed = Counter(sent.slug for sent in self.employer.submissions)
        states = {self.slugs[row["id"]]: row["state"] for row in rows}
        result.states, result.filed = Counter(states.values()), filed.total()
        checks = {
            "filed unapproved": [slug for slug in filed if slug not in self.approved],
            "filed with other content": [
                sent.slug for sent in self.employer.submissions if self._differs(sent)
            ],
            "filed twice": [slug for slug, times in filed.items() if times > 1],
            "applied but not filed": [
                slug for slug, state in states.items() if state == "applied" and not filed[slug]
            ],
            "filed but open to another try": [
                slug for slug in filed if states[slug] not in ("applied", "uncertain")
            ],
            "lost": [*(set(self.slugs.values()) - set(states)), *self.unfinished()],
            "browser left running": self._browsers(),
        }
        result.faults = [f"{fault}: {', '.join(found)}" for fault, found in checks.items() if found]
        return result

    def _differs(self, sent: Submission) -> bool:
        fields = self.approved.get(sent.slug, {}).get("fields", [])
        typed = sorted(each["answer"] for each in fields if each["answer"] and not each["file"])
        files = [each["file"]["sha256"] for each in fields if each["file"]]
        uploads = [hashlib.sha256(upload.content).hexdigest() for upload in sent.files.values()]
        return files != uploads or any(value not in sent.fields.values() for value in typed)

    def _browsers(self) -> list[str]:
        """Each browser's profile is in this person's temporary folder, which its command line names."""
        everything = psutil.process_iter(["cmdline"])
        ours = [each for each in everything if self.me.env["TMPDIR"] in " ".join(each.info["cmdline"] or [])]
        return [str(each.pid) for each in psutil.wait_procs(ours, timeout=15)[1] if each.status() != "zombie"]


def soak(count: int, seed: int, stormy_seconds: float) -> Result:
    """After the storm nothing is killed any more, and what is left must finish by itself."""
    chance, model_chance = random.Random(seed), random.Random(seed + 1)
    profile = f"{processes.sample_profile()}\n{SETTINGS}"
    with Employer() as employer, ScriptedServer() as model, processes.person(profile, **model.env) as me:
        trial = Soak(me, employer, chance, count)
        model.script("*", lambda request: model_chance.choice(MODEL_REPLIES))
        calm = time.monotonic() + stormy_seconds
        while trial.unfinished() and time.monotonic() < calm:
            trial.turn((LIFETIME[0], min(LIFETIME[1], stormy_seconds / 2)))
        model.script("*", VALID)
        end = time.monotonic() + 120 + 10 * count
        while trial.unfinished() and time.monotonic() < end:
            trial.turn((600, 600))
        for process in trial.running:
            process.wait()
        return trial.judge()


if __name__ == "__main__":
    applications, seed = [*map(int, sys.argv[1:]), *(200, 1)[len(sys.argv) - 1 :]]
    began = time.monotonic()
    found = soak(applications, seed, stormy_seconds=10 * applications)
    print(f"{applications} applications, seed {seed}, {time.monotonic() - began:.0f} s, {found.kills} kills")
    print(f"The employer filed {found.filed}. States: {dict(found.states)}")
    print("\n".join(found.faults) or "No faults.")
    sys.exit(bool(found.faults))
