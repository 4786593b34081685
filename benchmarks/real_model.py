"""The whole job against a real server: `OPENAI_BASE_URL=... python -m benchmarks.real_model`.

However poor the model, the guards have to hold: whatever is sent makes no claim that the resume does not.
"""

import os
import sys

from appliedin.practice.employer import Employer
from benchmarks import processes

# Neither a poor model's score nor a slow machine should end the trial early.
PROFILE = processes.sample_profile().replace("min_score = 60", "min_score = 0")
PROFILE += "\n[budget]\njob_seconds = 3600"


def main() -> None:
    server = {name: value for name, value in os.environ.items() if name.startswith("OPENAI_")}
    if not server:
        sys.exit("Set OPENAI_BASE_URL or OPENAI_API_KEY. This makes real calls, at most 12.")
    with Employer() as employer, processes.person(PROFILE, **server) as me:
        (row,) = me.json("add", employer.url("platform-engineer"))
        me.json("run")
        job = me.json("show", row["id"])
        for question in job["questions"]:
            job = me.json("answer", job["id"], question["id"], "Yes")
        # It exits with an error on any finding.
        me.json("resume", "check", job["resume_pdf"])
        job = me.json("approve", job["id"], "--digest", job["digest"])
        print(me.measure("why", job["id"]).output.decode())
        filed = len(employer.submissions)
        print(f"{job['state']} after {job['model_calls']} model calls; the employer has {filed}.")
        sys.exit(job["state"] != "applied" or filed != 1)


if __name__ == "__main__":
    main()
