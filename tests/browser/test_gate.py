"""Pages that make several requests for one press, or post the form before it, in a real browser."""

import pytest

from appliedin.browser.send import send
from appliedin.practice import markup
from appliedin.practice.employer import Employer
from appliedin.practice.openings import FormQuestion, Opening, basics
from appliedin.practice.wire import HttpResponse, json_reply, redirect
from tests.browser.applying import Claim, apply_to, approve, on_submit, posts

DONE = 'say("Application received")'


@pytest.fixture
def employer():
    with Employer([]) as employer:
        yield employer


def test_a_post_that_validates_is_followed_by_the_real_one(employer, tmp_path):
    employer.mount(
        "POST",
        ".*",
        lambda one: json_reply([]) if b"ajax" in one.body else HttpResponse("Application received"),
    )
    script = on_submit("""const data = new FormData(form); data.set("ajax", "job-form");
      if ((await (await post(form.action, data)).json()).length === 0) form.submit();""")
    outcome = apply_to(employer, tmp_path, script=script)
    assert outcome.kind == "applied"
    assert [b"ajax" in one.body for one in posts(employer)] == [True, False]


def test_a_page_may_fetch_a_new_token_and_post_again(employer, tmp_path):
    employer.mount(
        "POST", "/api/apply", lambda one: json_reply({}, 201 if one.query["token"] == "new" else 419)
    )
    script = on_submit(f"""if ((await post("/api/apply?token=old", new FormData(form))).status === 419)
        await post("/api/apply?token=new", new FormData(form));
      {DONE}""")
    assert apply_to(employer, tmp_path, script=script).kind == "applied"
    assert [one.query["token"] for one in posts(employer)] == ["old", "new"]


def test_an_expired_page_is_open_to_another_try(employer, tmp_path):
    employer.mount("POST", ".*", lambda _: HttpResponse("<title>Page Expired</title>419 Page Expired", 419))
    outcome = apply_to(employer, tmp_path)
    assert (outcome.kind, outcome.wall, outcome.faults) == ("blocked", None, {})


def test_one_press_uploads_inserts_and_calls_a_mail_function(employer, tmp_path):
    employer.mount("POST", "/storage/cv|/rest/applications|/functions/send", lambda _: json_reply({}, 201))
    script = on_submit(f"""await post("/storage/cv", form.resume.files[0]);
      await post("/rest/applications", answers());
      await post("/functions/send", answers());
      {DONE}""")
    outcome = apply_to(employer, tmp_path, script=script)
    assert (outcome.kind, outcome.missing_files, len(posts(employer, ""))) == ("applied", [], 3)


@pytest.mark.parametrize("pause", ["", "await"], ids=["at once", "after the reply"])
def test_a_script_that_posts_twice_files_once(employer, tmp_path, pause):
    employer.mount("POST", "/api/apply", lambda _: json_reply({"ok": True}))
    script = on_submit(f"""const go = () => post("/api/apply?t=" + Date.now(), new FormData(form))
        .then(() => {DONE}, () => say("Something went wrong"));
      {pause} go(); go();""")
    assert apply_to(employer, tmp_path, script=script).kind == "applied"
    assert len(posts(employer)) == 1


def test_a_resume_that_the_page_leaves_out_is_named(employer, tmp_path):
    employer.mount("POST", "/api/apply", lambda _: json_reply({"ok": True}))
    outcome = apply_to(employer, tmp_path, script=on_submit(f'await post("/api/apply", answers()); {DONE}'))
    assert (outcome.kind, outcome.missing_files) == ("applied", ["resume.pdf"])


def test_a_resume_in_base64_is_seen_to_leave(employer, tmp_path):
    employer.mount("POST", "/api/apply", lambda _: json_reply({"ok": True}))
    script = on_submit(f"""const cv = btoa(await form.resume.files[0].text());
      await post("/api/apply", JSON.stringify({{cv, answers: answers()}})); {DONE}""")
    outcome = apply_to(employer, tmp_path, script=script)
    assert (outcome.kind, outcome.missing_files) == ("applied", [])


def test_a_refused_upload_stops_the_send(employer, tmp_path):
    employer.mount("POST", "/upload", lambda _: HttpResponse(status=413))
    script = 'resume.onchange = () => fetch("/upload", {method: "POST", body: resume.files[0]})'
    outcome = apply_to(employer, tmp_path, script=script)
    assert (outcome.kind, "resume.pdf (error 413)" in outcome.detail, posts(employer)) == (
        "blocked",
        True,
        [],
    )


POSTBACK = """<script>const form = document.forms[0];
form.insertAdjacentHTML("beforeend", "<input type=hidden name=__EVENTTARGET>");
form.country.onchange = () => { form.__EVENTTARGET.value = "country"; form.submit(); };</script>"""


def with_provinces(country="", provinces=()):
    extra = [
        FormQuestion("country", "Country", "select", options=["Canada", "Peru"], value=country),
        FormQuestion("province", "Province", "select", options=list(provinces)),
    ]
    return Opening("job", questions=[*basics(), *extra], extra_html=POSTBACK)


def test_a_postback_goes_under_the_claim_and_the_form_is_filed_once(employer, tmp_path):
    def reply(request):
        if not request.form()[0]["__EVENTTARGET"]:
            return HttpResponse("Application received")
        again = with_provinces("Canada", ["Alberta", "Yukon"])
        return HttpResponse(markup.posting(again, markup.form(again)))

    application, claim = (
        approve(employer, with_provinces(), tmp_path, Country="Canada", Province="Yukon"),
        Claim(employer),
    )
    employer.mount("POST", ".*", reply)
    assert send(application, claim, folder=tmp_path).kind == "applied"
    postback, (fields, files) = (one.form() for one in posts(employer))
    assert (claim.posts_before, postback[0]["__EVENTTARGET"]) == ([0], "country")
    assert (fields["first_name"], fields["province"], files["resume"].name) == ("Zoë", "Yukon", "resume.pdf")


def test_a_postback_that_the_site_files_is_uncertain(employer, tmp_path):
    application = approve(employer, with_provinces(), tmp_path, Country="Canada", Province="Yukon")
    assert send(application, Claim(employer), folder=tmp_path).kind == "uncertain"
    assert len(employer.submissions) == 1


@pytest.mark.parametrize(("result", "expected"), [("success", "applied"), ("error", "uncertain")])
def test_the_result_behind_a_redirect_is_read(employer, tmp_path, result, expected):
    employer.mount("POST", "/exec", lambda _: redirect("/echo"))
    employer.mount("GET", "/echo", lambda _: json_reply({"result": result}))
    script = on_submit(f'await post("/exec", new FormData(form)); {DONE}')
    assert apply_to(employer, tmp_path, script=script).kind == expected
    assert len(posts(employer, "/exec")) == 1
