"""Calls and tokens for a job with no essays, in the costliest case that has only valid replies."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing

from appliedin.practice.employer import Employer
from appliedin.practice.openings import FormQuestion, Opening, basics
from benchmarks import material, processes
from benchmarks.speed.report import Line
from tests.llm.scripted import NEEDS_WORK, ScriptedServer

# There is no hosted model's tokenizer here. English runs to about four characters a token, so this errs high.
CHARACTERS_A_TOKEN = 3.5


def measure() -> Iterator[Line]:
    real = [json.loads(line) for line in (material.real() / "postings.jsonl").read_bytes().splitlines()]
    longest = sorted((posting["description"] for posting in real), key=len)[-2:]
    questions = [*basics(), FormQuestion("shoe", "Shoe size")]
    with Employer() as employer, ScriptedServer() as model, processes.person("[search]", **model.env) as me:
        model.script("critique", NEEDS_WORK)
        for number, text in enumerate(longest):
            me.json("add", employer.post(Opening(f"job-{number}", description=text, questions=questions)))
            me.json("run")
        calls = me.json("show", "2")["model_calls"]
        sent = model.requests[-calls:]
        tokens = (
            sum(len(each.text) + len(json.dumps(each.body["response_format"])) for each in sent)
            / CHARACTERS_A_TOKEN
        )
        first, second = (each.text for each in model.asked("score"))
        shared = next(at for at, letter in enumerate(first) if letter != second[at]) / CHARACTERS_A_TOKEN
        for job_id in "12":
            me.json("decline", job_id)
        with closing(sqlite3.connect(me.home / "checkpoints.db")) as saved:
            left = saved.execute("SELECT count(*) FROM checkpoints").fetchone()[0]
    yield Line(
        "Model use: the longest captured posting, two rounds, one unknown question",
        f"{calls} calls, about {tokens:,.0f} tokens in; two score prompts share their first {shared:,.0f}",
        "",
        "At most 6 calls and 15,000 tokens",
        calls <= 6 and tokens <= 15_000,
    )
    yield Line("Checkpoints kept for finished jobs", str(left), "", "None", left == 0)
