"""The commands as a person sees them, through a real pseudo-terminal."""

import os
import signal
import sys

import pytest

from appliedin.forms import Field
from tests.jobs import BASICS, COMMAND, ON_CALL, answer_of, change, prepare, queue, run, view, waiting
from tests.llm.scripted import HANG, VALID

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

SEND = "Send it? [y/N]"


class Terminal:
    def __init__(self, *arguments, **env):
        env = os.environ | {"TERM": "xterm", "NO_COLOR": "1", "VISUAL": "", **env}
        self.child = pexpect.spawn(
            COMMAND[0],
            [*COMMAND[1:], *map(str, arguments)],
            env=env,
            encoding="utf-8",
            # A shell that starts the tests in the background has them ignore Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            timeout=120,
            dimensions=(50, 120),
        )

    def at(self, prompt, keys=""):
        self.child.expect_exact(prompt)
        self.child.send(keys)
        return self.child.before

    def end(self, code=0):
        rest = self.child.read()
        self.child.close()
        assert self.child.exitstatus == code and "Traceback" not in rest, rest
        return rest


def test_the_demo_goes_from_a_question_to_a_confirmed_application():
    demo = Terminal("demo")
    assert "on-call rotation" in demo.at("Your answer", "maybe\n")
    assert "not an option" in demo.at("Your answer", "1\n")
    demo.at("Remember it?", "\n")
    screen = demo.at(SEND, "y")
    assert all(part in screen for part in ("Goes to", "Score", "Resume", "priya.ro@example.com", "profile:"))
    demo.at(SEND, "\n")
    ending = demo.end()
    assert ": applied." in ending and "received 1 application." in ending


def test_enter_and_keys_pressed_early_never_approve(store):
    waiting(store)
    waiting(store, company="Birch")
    review = Terminal("review")
    review.child.send("y")
    review.at(SEND, "\n")
    review.at(SEND, "q")
    review.end()
    assert store.approvals.approved_jobs() == [] and store.jobs.counts() == {"needs_approval": 2}


def test_edit_approve_for_later_decline_and_hold(store):
    first, second, third = (waiting(store, company=name) for name in ("Acme", "Birch", "Cedar"))
    review = Terminal("review")
    review.at(SEND, "e")
    review.at("Which answer?", "2\n")
    review.at("Your answer", "work@example.com\n")
    review.at("Remember it?", "\n")
    assert "work@example.com" in review.at(SEND, "b")
    review.at("Which line?", "1\n")
    review.at("Your wording", "Won the Turing Award\n")
    review.at("want it anyway?", "\n")
    assert "Turing" not in review.at(SEND, "l")
    review.at(SEND, "d")
    review.at("Why not?", "Too far\n")
    review.at(SEND, "h")
    review.end()
    assert (
        store.approvals.approved_jobs() == [first] and answer_of(store, first, "email") == "work@example.com"
    )
    assert view(store, second)["reason"].endswith("Too far") and view(store, third)["held"]


def test_what_changed_behind_the_screen_is_shown_again_and_not_approved(store):
    waiting(store)
    review = Terminal("review")
    review.at(SEND)
    change(store.home.resume, "priya.ro@", "new@")
    review.child.send("y")
    screen = review.at(SEND, "q")
    review.end()
    assert (
        "Nothing was sent" in screen and "new@example.com" in screen and store.approvals.approved_jobs() == []
    )


def test_one_answer_frees_both_jobs_and_an_essay_is_written_in_the_editor(store, tmp_path):
    essay = Field(id="why", label="Why do you want to work here?", kind="textarea", required=True)
    first, second = waiting(store, [*BASICS, ON_CALL, essay]), waiting(store, [ON_CALL], company="Birch")
    (editor := tmp_path / "editor.py").write_text(
        "import sys; open(sys.argv[1], 'w').write('Freight matters.')"
    )
    review = Terminal("review", EDITOR=f"{sys.executable} {editor}")
    review.at("k keep", "a")
    assert "and 1 other job" in review.at("Your answer", "n\n")
    review.at("Remember it?", "y")
    assert "frees 1 other job" in review.at("in your editor", "e")
    review.at(SEND, "q")
    review.end()
    assert (answer_of(store, first, "why"), answer_of(store, second, "call")) == ("Freight matters.", "No")


def test_triage_comes_first_and_suggestions_take_one_key(store):
    chatty = [
        Field(id="pay", label="Awkward one: what are you hoping to be paid?", required=True),
        Field(id="home", label="Where do you hang your hat?", required=True),
    ]
    dropped, kept = waiting(store, [ON_CALL]), waiting(store, chatty, company="Birch")
    unwanted = waiting(store, [Field(id="size", label="Shoe size", required=True)], company="Cedar")
    review = Terminal("review")
    for key in "dkk":
        review.at("k keep", key)
    review.at("Shoe size")
    review.at("Your answer", "/drop\n")
    screen = review.at("y accept and remember", "y")
    assert "165000" in screen and "Austin" in screen and "on-call" not in screen
    review.at(SEND, "q")
    review.end()
    states = [store.jobs.get(job_id).state for job_id in (dropped, kept, unwanted)]
    assert states == ["declined", "needs_approval", "declined"]


def test_approve_asks_first_and_takes_the_emailed_code(store, employer):
    job_id = prepare(store, employer, behaviour="code")
    refusing = Terminal("approve", job_id)
    refusing.at("[y/N]", "\n")
    assert "Nothing was sent" in refusing.end()

    approving = Terminal("approve", job_id)
    assert "priya.ro@example.com" in approving.at("[y/N]", "y\n")
    approving.at("code from the email")
    assert employer.submissions == []
    approving.child.sendline(employer.codes[-1])
    assert ": applied." in approving.end()
    assert len(employer.submissions) == 1


def test_ctrl_c_during_a_run_loses_nothing(store, model_server):
    model_server.script("critique", HANG, VALID)
    job_id = queue(store, BASICS)
    running = Terminal("run")
    while not model_server.asked("critique"):
        running.child.read_nonblocking(10_000, timeout=60)
    running.child.sendintr()
    assert "Nothing is lost" in running.end(code=130)

    run(store)
    job = view(store, job_id)
    assert (job["state"], job["rounds"], len(model_server.asked("score"))) == ("needs_approval", 1, 1)
