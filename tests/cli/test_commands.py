"""The commands as a script sees them: each is its own process, with no terminal."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from appliedin.practice import CANDIDATE, adverts
from appliedin.practice.openings import FormQuestion, Opening, basics
from tests.jobs import COMMAND, YES_NO, change, cli, cli_json, queue, waiting

ROW = {"id", "title", "company", "url", "state", "reason", "score"}
JOB = ROW | {"rounds", "path", "model_calls", "resume_pdf", "digest", "fields", "questions"}
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def test_from_init_to_a_confirmed_application_under_an_ascii_locale(employer, tmp_path):
    resume = tmp_path / "resume.json"
    resume.write_bytes((CANDIDATE / "resume.json").read_bytes())
    change(resume, "Priya Raman-Okafor", "Zoë Łuczak")
    questions = [
        *basics(),
        FormQuestion("town", "Favourite town"),
        FormQuestion("call", "On call?", "radio", options=YES_NO),
    ]
    url = employer.post(Opening("job", "Backend Engineer, Łódź", "株式会社", questions=questions))

    def call(*arguments):
        return cli_json(*arguments, env=ASCII)

    call("init", "--resume", resume, "--profile", CANDIDATE / "profile.toml")
    (row,) = call("add", url)
    assert set(row) == ROW and row["company"] == "株式会社"
    assert [each["state"] for each in call("run")] == ["needs_answer"]
    for question, value in zip(call("show", row["id"])["questions"], ("Łódź", "no"), strict=True):
        job = call("answer", row["id"], question["id"], value)
    assert set(job) >= JOB and Path(job["resume_pdf"]).is_absolute() and employer.submissions == []

    assert call("approve", row["id"], "--digest", job["digest"])["state"] == "applied"
    assert [sent.fields["town"] for sent in employer.submissions] == ["Łódź"]
    assert {"node", "edge", "human", "stop"} == {event["kind"] for event in call("why", row["id"])}
    for command in ("show", "why"):
        assert "applied" in cli(command, row["id"], env=ASCII).out
    assert "Engineer, ?ód?" in cli("list", env={"PYTHONIOENCODING": "cp1252"}).stdout.decode("cp1252")


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["show", "9"], "appliedin list"),
        (["list", "--state", "done"], "needs_approval"),
        (["run"], "appliedin init"),
        (["review"], "needs a terminal"),
        (["init", "--resume", "missing.pdf"], "Check the path"),
        (["forget", "--everything"], "--yes"),
    ],
)
def test_bad_input_exits_2_and_names_the_fix(arguments, advice):
    assert advice in cli(*arguments, code=2).err


def test_an_error_is_still_one_json_value():
    assert "no job 9" in cli_json("why", "9", code=2)["error"]


@pytest.mark.parametrize("command", [("list",), ("watch", "list")])
def test_json_may_be_asked_for_before_the_command(store, command):
    assert json.loads(cli("--json", *command).out) == []


def test_a_bad_profile_changes_nothing_and_none_gives_a_commented_one(tmp_path):
    (profile := tmp_path / "profile.toml").write_text("[serch]\n")
    assert "search" in cli("init", "--resume", CANDIDATE / "resume.json", "--profile", profile, code=2).err
    assert not (tmp_path / "home" / "resume.json").exists()
    assert "appliedin add" in cli("init", "--resume", CANDIDATE / "resume.json").out
    assert "# first_name" in (tmp_path / "home" / "profile.toml").read_text()


def test_a_postings_text_stays_text_in_the_terminal(store):
    job_id = waiting(store, title="Backend Engineer [bold red]x[/] \x1b[2J\x1b]0;t\x07 \u202e")
    for arguments in (["list"], ["show", job_id]):
        shown = cli(*arguments).out
        assert "[bold red]x[/]" in shown and not set(shown) & {"\x1b", "\x07", "\u202e"}


def test_listing_and_showing_load_no_heavy_library(store):
    job_id = waiting(store)
    for arguments in (["list"], ["show", job_id]):
        loaded = cli(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"}).err
        assert not [
            name for name in ("langgraph", "openai", "playwright", "httpx", "typst") if name in loaded
        ]


def test_score_and_resume_check(store, tmp_path):
    jobs = [tmp_path / "backend.txt", tmp_path / "firmware.txt"]
    for path, text in zip(jobs, (adverts.BACKEND, adverts.FIRMWARE), strict=True):
        path.write_text(text)
    good, poor = cli_json("score", *jobs, "--resume", CANDIDATE / "resume.json")
    assert good["job"] == str(jobs[0]) and good["score"] >= 60 > poor["score"] and store.jobs.rows() == []

    (rewritten := tmp_path / "new.json").write_text(json.dumps(cli_json("resume", "show")))
    assert cli_json("resume", "check", rewritten) == {"findings": []}
    change(rewritten, "Helped migrate", "Led the migration of")
    (finding,) = cli_json("resume", "check", rewritten, code=1)["findings"]
    assert finding["text"].startswith("Led the migration")


def test_inspect_queues_and_sends_nothing(store, employer):
    url = employer.url("backend-engineer")
    form, gone = cli_json("inspect", url, employer.url("no-such-job"))
    answers = {field["label"]: field["answer"] for field in form["fields"]}
    assert answers["Are you legally authorized to work in the United States?"] == "Yes"
    assert (form["url"], gone["state"], gone["fields"]) == (url, "closed", [])
    assert store.jobs.rows() == [] and {request.method for request in employer.requests} == {"GET"}


def test_doctor_makes_one_real_call_and_names_what_is_wrong(store, model_server):
    store.home.profile.write_text("[person\n")
    checks = {check["name"]: check["ok"] for check in cli_json("doctor", code=1)}
    assert checks == {"home": True, "browser": True, "resume": True, "profile": False, "model": True}
    assert len(model_server.requests) == 1


def test_a_damaged_database_gets_a_clear_message_and_is_left_alone(store):
    store.sql.close()
    store.home.database.write_bytes(damaged := b"damaged" * 1000)
    assert "appliedin restore" in cli("list", code=1).err
    assert store.home.database.read_bytes() == damaged


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_gets_a_clear_message_and_loses_nothing(store, tmp_path):
    import resource

    queue(store)
    store.sql.close()
    rows = [{"title": f"Job {number}", "description": f"{number} " * 500} for number in range(200)]
    (jobs := tmp_path / "jobs.jsonl").write_text("\n".join(map(json.dumps, rows)))
    done = subprocess.run(
        [*COMMAND, "add", jobs],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 1 and "disk is full" in done.stderr and "Traceback" not in done.stderr
    assert len(store.jobs.rows()) == 1


def test_without_a_terminal_the_demo_stops_at_the_gate(tmp_path):
    shown = cli("demo").out
    assert all(state in shown for state in ("skipped", "needs_answer", "needs_approval"))
    assert "stops at the gate" in shown and "received 0 applications" in shown
    assert not (tmp_path / "home").exists()


def test_the_help_shows_no_python_types():
    shown = cli("run", "--help").out
    assert "--discover" in shown and "<" not in shown
