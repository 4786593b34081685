"""Three trades tailored from start to end, with a model's replies replayed through a server on loopback.

python -m benchmarks.writing_example [--write-docs] [--keep FOLDER] [--no-model] [TRADE ...]

The replies in fixtures/writing/example/ were written by a model, in answer to the product's own requests.
Where one is missing, its request is saved beside the others as *.request.txt, for a model to answer.
"""

import argparse
import json
import os
import shutil
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unittest.mock import patch

from appliedin.forms import Field
from appliedin.profile.writing import with_values
from appliedin.services import acceptance, onboarding, resume_edits
from appliedin.store.home import Home
from appliedin.store.store import Store
from benchmarks.material import FIXTURES
from tests import jobs
from tests.llm.scripted import Request, ScriptedServer

TRADES = ("nurse", "warehouse", "teacher")
EXAMPLE = FIXTURES / "writing" / "example"
PAGE = FIXTURES.parent / "docs" / "writing-example.md"
# There is no hosted model's tokenizer here. English runs to about four characters a token, so this errs high.
CHARACTERS_A_TOKEN = 3.5

INTRODUCTION = """# An example in three trades

The people and employers are invented. One model wrote them, and the replies to the product's requests, the
critic's included, which a server on loopback relays. So this shows what the product does with a capable
model's replies; it is no measure of any hosted model.
`python -m benchmarks.writing_example --write-docs` replays the replies in
`fixtures/writing/example/` and writes this page. Add `--keep FOLDER` for the PDFs and the requests, and
`--no-model` for what is assembled without one.

Everything is shown as it would be sent once the person has accepted all that is marked. A † follows each
line or sentence that waited for that acceptance.
"""


class Replay(NamedTuple):
    trade: str
    before: dict[str, Any]  # The job's JSON, before the person accepts anything.
    after: dict[str, Any]
    page: list[resume_edits.OutlineRole]
    requests: list[Request]

    @property
    def input_tokens(self) -> int:
        sizes = (
            len(each.text) + len(json.dumps(each.body.get("response_format", ""))) for each in self.requests
        )
        return round(sum(sizes) / CHARACTERS_A_TOKEN)


def relay(trade: str) -> Callable[[Request], object]:
    asked = Counter[str]()

    def answer(request: Request) -> object:
        # A repair of an unusable reply has further messages, and is no new request.
        asked[request.task] += len(request.body["messages"]) <= 2
        reply = EXAMPLE / trade / f"{request.task}-{asked[request.task]}.json"
        if reply.exists():
            return json.loads(reply.read_bytes())
        reply.parent.mkdir(exist_ok=True)
        reply.with_suffix(".request.txt").write_text(request.body["messages"][1]["content"], "utf-8")
        return "No reply has been written."

    return answer


def replay(trade: str, folder: Path, *, model: bool = True) -> Replay:
    person, posting = (
        FIXTURES / "writing" / "trades" / trade,
        json.loads((EXAMPLE / f"{trade}.json").read_bytes()),
    )
    essay = Field(id="essay", label=posting.pop("question"), kind="textarea", required=True, max_length=1200)
    fields = [*jobs.BASICS, essay, Field(id="letter", label="Cover letter", kind="file", required=True)]
    others = {
        name: value for name, value in os.environ.items() if not name.startswith(("OPENAI_", "APPLIEDIN_"))
    }
    with (
        ScriptedServer() as server,
        patch.dict(os.environ, others | (server.env if model else {}), clear=True),
    ):
        server.script("*", relay(trade))
        store = Store(Home(folder / trade))
        onboarding.save_resume(store, (person / "resume.json").read_text("utf-8"))
        notes = (person / "notes.txt").read_text("utf-8")
        onboarding.save_profile(store, with_values({("notes",): notes, ("search", "min_score"): 1}, ""))
        job_id = jobs.waiting(store, fields, **posting)
        before = jobs.view(store, job_id)
        if keys := acceptance.pending_keys(store.jobs.get(job_id)):
            acceptance.accept(store, job_id, keys)
        page = resume_edits.outline(store, store.jobs.get(job_id))
        result = Replay(trade, before, jobs.view(store, job_id), page, server.requests)
        store.sql.close()
    return result


def as_markdown(run: Replay) -> str:
    job, marked = run.after, {each["id"] for each in run.before["proposals"]}
    was = {change["id"]: change["before"] for change in job["changes"] if change["by"] != "order"}
    parts = [f"## {job['title']} at {job['company']}", "| Place | Before | After |\n|---|---|---|"]
    for role in run.page:
        for place, line in enumerate(role.lines, 1):
            old = "" if role.id == "summary" else f"{int(line.id.rpartition('.')[2]) + 1}. "
            new = (
                "*Left out*"
                if line.left_out
                else f"{f'{place}. ' * bool(old)}{line.text if line.id in was else '*The same*'}"
            )
            before = was.get(line.id, line.text) or "*None*"
            parts[-1] += (
                f"\n| {role.title * (place == 1)} | {old}{before} | {new}{' †' * (line.id in marked)} |"
            )
    labels = {field["id"]: field["label"] for field in job["fields"]}
    for draft in run.before["drafts"]:
        sent = [each for each in draft["sentences"] if each["mark"] != "struck"]
        # The letter's date is the day of the replay.
        sent = sent[1:] if draft["field"] == "letter" else sent
        text = "".join(
            f"{each['gap']}{each['text']}{' †' * (each['mark'] != 'none')}" for each in sent
        ).strip()
        parts += [
            f"**{labels[draft['field']]}**",
            "\n".join(f"> {line}".rstrip() for line in text.splitlines()),
        ]
    return "\n\n".join(parts)


def page_text(runs: list[Replay]) -> str:
    return "\n".join([INTRODUCTION, *(f"{as_markdown(run)}\n" for run in runs)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trades", nargs="*", default=TRADES)
    parser.add_argument("--write-docs", action="store_true")
    parser.add_argument("--keep", type=Path, help="a folder for the PDFs and the requests")
    parser.add_argument("--no-model", action="store_true")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        runs = [replay(trade, Path(scratch), model=not options.no_model) for trade in options.trades]
        for run in runs:
            tasks = ", ".join(request.task for request in run.requests)
            print(
                f"{run.trade}: {len(run.requests)} calls, about {run.input_tokens:,} input tokens ({tasks})"
            )
            for file in (field["file"] for field in run.after["fields"] if field["file"] and options.keep):
                options.keep.mkdir(parents=True, exist_ok=True)
                shutil.copy(file["path"], options.keep)
            if options.keep:
                asked = "\n\n=====\n\n".join(request.text for request in run.requests)
                (options.keep / f"{run.trade}-requests.txt").write_text(asked, "utf-8")
    if options.write_docs:
        PAGE.write_text(page_text(runs), "utf-8")


if __name__ == "__main__":
    main()
