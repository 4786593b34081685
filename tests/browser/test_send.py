import time
from pathlib import Path

import pytest

from appliedin.browser.rehearse import rehearse
from appliedin.browser.results import Application
from appliedin.browser.send import send
from appliedin.practice.careers import INVALID, SPAM, THANKS
from appliedin.practice.employer import Employer
from appliedin.practice.openings import FormQuestion, Opening, basics
from appliedin.practice.wire import HttpResponse, Submission, Upload, json_reply
from tests.browser.applying import RESUME, Claim, apply_to, approve, on_submit, posts, resolver

SENT = {
    "first_name": "Zoë",
    "last_name": "Quillfeather",
    "email": "zoe.q@example.com",
    "phone": "+1 512 555 0142",
}
FILES = {"resume": Upload("resume.pdf", RESUME)}
WHY = FormQuestion("why", "Why us", "textarea", step=1)


@pytest.fixture
def employer():
    with Employer([]) as employer:
        yield employer


def test_what_was_approved_is_sent_whatever_the_page_does_to_it(employer, tmp_path):
    """The resume's parser overwrites a name, a box comes ticked, and a select tries to submit early."""
    script = """<script>const form = document.forms[0];
    form.resume.onchange = async () => {
      const reply = await fetch("/parse", {method: "POST", body: form.resume.files[0]});
      form.first_name.value = (await reply.json()).name;
    };
    form.team.onchange = () => { form.last_name.value = "Overwritten"; form.submit(); };</script>"""
    employer.mount("POST", "/parse", lambda _: json_reply({"name": "ZOE"}))
    extra = [
        FormQuestion("news", "Send me news", "checkbox", required=False, value="Yes"),
        FormQuestion("team", "Team", "select", options=["Ledger", "Risk"]),
    ]
    opening = Opening("job", questions=[*basics(), *extra], extra_html=script)
    claim = Claim(employer)
    outcome = send(approve(employer, opening, tmp_path, Team="Risk"), claim, folder=tmp_path)
    assert (outcome.kind, outcome.detail) == ("applied", THANKS)
    assert employer.submissions == [Submission("job", SENT | {"team": "Risk"}, FILES)]
    assert claim.posts_before == [0]
    assert posts(employer, "/parse")[0].body == RESUME
    assert (outcome.proof["request"], outcome.proof["status"]) == (f"POST {employer.url('job')}/apply", "303")
    assert [Path(path).stat().st_size > 1000 for path in outcome.screenshots] == [True, True]


def test_a_further_page_comes_back_for_approval_and_then_goes_under_one_claim(employer, tmp_path):
    url = employer.post(Opening("job", questions=[*basics(), WHY], behaviour="pages"))
    resolve = resolver(tmp_path, Why_us="Ledgers.")
    rehearsal = rehearse(url, resolve, folder=None)
    assert (rehearsal.more_pages, posts(employer)) == (True, [])
    application = Application(url=url, destination=rehearsal.destination, fields=rehearsal.fields)
    first = send(application, Claim(employer), folder=tmp_path / "first")
    assert (first.kind, employer.submissions) == ("changed", [])
    assert [(one.label, one.step, one.answer) for one in first.fields[-2:]] == [
        ("Resume", 0, "resume.pdf"),
        ("Why us", 1, None),
    ]
    application.fields, claim = resolve(first.fields), Claim(employer)
    assert send(application, claim, folder=tmp_path / "second").kind == "applied"
    assert employer.submissions == [Submission("job", SENT | {"why": "Ledgers."}, FILES)]
    assert claim.posts_before == [1]
    assert [b"Quillfeather" in one.body for one in posts(employer)] == [True, False]
    assert not (tmp_path / "bookmark.json").exists()


def test_steps_analytics_and_an_upload_come_before_a_graphql_submit(employer, tmp_path):
    script = on_submit("""post("/track", answers());
      await post("/bucket", form.resume.files[0]);
      await post("/graphql", JSON.stringify({query: "mutation Go { go }", variables: answers()}));
      say("Merci, votre candidature a bien été envoyée.");""")
    employer.mount("POST", "/track|/bucket|/graphql", lambda _: json_reply({"data": {"go": 1}}))
    opening = Opening(
        "job", questions=[*basics(), WHY], behaviour="steps", extra_html=f"<script>{script}</script>"
    )
    outcome = send(approve(employer, opening, tmp_path, Why_us="Ledgers."), Claim(employer), folder=tmp_path)
    assert (outcome.kind, outcome.proof["request"]) == ("applied", f"POST {employer.origin}/graphql")
    assert [one.path for one in posts(employer, "")] == ["/track", "/bucket", "/graphql"]


def test_options_from_the_server_and_an_are_you_sure_box(employer, tmp_path):
    box = "<dialog id=box>Are you sure? <button>Cancel</button><button id=yes>Yes, submit</button></dialog>"
    script = """const form = document.forms[0];
    country.onchange = async () => state.add(new Option(await (await fetch("/states")).text()));
    form.onsubmit = () => { box.showModal(); return false; };
    yes.onclick = () => form.submit();"""
    employer.mount("GET", "/states", lambda _: time.sleep(0.3) or HttpResponse("Texas"))
    extra = [
        FormQuestion("country", "Country", "select", options=["US"]),
        FormQuestion("state", "State", "select"),
    ]
    opening = Opening("job", questions=[*basics(), *extra], extra_html=f"{box}<script>{script}</script>")
    application = approve(employer, opening, tmp_path, Country="US", State="Texas")
    assert send(application, Claim(employer), folder=tmp_path).kind == "applied"
    assert employer.submissions == [Submission("job", SENT | {"country": "US", "state": "Texas"}, FILES)]


def test_a_get_form(employer, tmp_path):
    employer.mount("GET", "/jobs/job/apply", lambda _: HttpResponse("<h1>Application received</h1>"))
    outcome = apply_to(employer, tmp_path, script="document.forms[0].method = 'get'")
    assert outcome.kind == "applied"
    assert [one.query["email"] for one in employer.requests if one.query] == [SENT["email"]]


CHANGES = {
    "new question": (lambda opening: opening.questions.append(FormQuestion("pay", "Pay")), '"Pay" is new'),
    "answered question gone": (lambda opening: opening.questions.pop(3), '"Phone" is no longer asked'),
    "other receiver": (
        lambda opening: setattr(opening, "extra_html", "<script>document.forms[0].action = '/else'</script>"),
        "/else",
    ),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_changed_form_goes_back_unclaimed(employer, tmp_path, change):
    opening, claim = Opening("job"), Claim(employer)
    application = approve(employer, opening, tmp_path)
    CHANGES[change][0](opening)
    outcome = send(application, claim, folder=tmp_path)
    assert (outcome.kind, claim.posts_before, posts(employer, "")) == ("changed", [], [])
    assert CHANGES[change][1] in outcome.detail
    assert [one.label for one in outcome.fields] == [one.label for one in opening.questions]
    assert (outcome.fields[0].answer, outcome.fields[0].prefilled) == ("Zoë", None)


def test_a_changed_file_is_never_sent(employer, tmp_path):
    application = approve(employer, Opening("job"), tmp_path)
    (tmp_path / "resume.pdf").write_bytes(b"Another resume")
    outcome = send(application, Claim(employer), folder=tmp_path)
    assert (outcome.kind, "has changed" in outcome.detail, employer.requests) == ("failed", True, [])


def test_a_posting_that_has_gone_is_closed(employer, tmp_path):
    application = approve(employer, Opening("job"), tmp_path)
    employer.close("job")
    assert send(application, Claim(employer), folder=tmp_path).kind == "closed"


@pytest.mark.parametrize(
    ("behaviour", "wall", "words"), [("spam", "refused", SPAM), ("invalid", None, INVALID)]
)
def test_a_refusal_is_blocked_in_the_sites_words(employer, tmp_path, behaviour, wall, words):
    outcome = apply_to(employer, tmp_path, behaviour)
    assert (outcome.kind, outcome.wall, outcome.detail, len(posts(employer))) == ("blocked", wall, words, 1)


def test_an_emailed_code_continues_the_claim_even_after_a_slip(employer, tmp_path):
    claim, asked = Claim(employer), []

    def ask_code(words):
        asked.append(words)
        return "WRONG123" if len(asked) == 1 else employer.codes[-1]

    application = approve(employer, Opening("job", behaviour="code"), tmp_path)
    assert send(application, claim, folder=tmp_path, ask_code=ask_code).kind == "applied"
    assert "incorrect" in asked[1]
    assert (claim.posts_before, employer.submissions) == ([0], [Submission("job", SENT, FILES)])


def test_a_claim_that_fails_sends_nothing_and_its_error_passes(employer, tmp_path):
    def claim():
        raise LookupError("Another process has it.")

    with pytest.raises(LookupError):
        send(approve(employer, Opening("job"), tmp_path), claim, folder=tmp_path)
    assert posts(employer) == []
