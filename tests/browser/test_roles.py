import json
from urllib.parse import urlencode

import pytest

from appliedin.browser.destination import destination_of, is_same_destination
from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.repeats import Hazard, hazard_of
from appliedin.browser.network.roles import FormFacts, Role, names_a_field_as_trigger, role_of
from appliedin.browser.network.traffic import Reply, Request, marks_of
from appliedin.browser.reading import PageReading
from appliedin.forms import Field

SITE = "https://jobs.example"
TYPED = {"first": "Zoë", "last": "O'Quill-feather", "email": "zoe+q@example.com", "why": "Two\nlines"}
MARKS = marks_of([Field(id=name, label=name, answer=value) for name, value in TYPED.items()])
FORM = FormFacts(SITE + "/7", SITE + "/7/x.php", MARKS, MARKS)
ALL = json.dumps(TYPED)


@pytest.mark.parametrize(
    ("method", "url", "body", "role"),
    [
        ("POST", "/7/x.php", "", Role.SUBMIT),
        ("POST", "/api/candidates", ALL, Role.SUBMIT),
        ("POST", "/analytics/apply", urlencode(TYPED), Role.SUBMIT),
        ("POST", "/drafts/81/submit", "", Role.SUBMIT),
        ("POST", "/graphql", '{"query": "mutation { submitApplication(id: 1) }"}', Role.SUBMIT),
        ("POST", "/acme/jobs/4012", "{}", Role.SUBMIT),
        ("POST", "/api/non-user-graphql?op=ApiSubmitSingleApplicationFormAction", "{}", Role.SUBMIT),
        ("POST", "/wday/calypso/cxs/jobapplication/acme/jobapplication/9f/finalize", "", Role.SUBMIT),
        ("POST", "/api/v2/x", json.dumps({"nested": ALL}), Role.LIKELY),
        ("GET", "/x.gif?" + urlencode(TYPED), "", Role.LIKELY),
        ("POST", "/api/v2/x", "{}", Role.UNKNOWN),
        ("POST", "/track", ALL, Role.UNKNOWN),
        ("POST", "/api/non-user-graphql?op=ApiSetFormValue", ALL, Role.ROUTINE),
        ("POST", "/applications/4/validate", ALL, Role.ROUTINE),
        ("POST", "/bucket", '; name="file"; filename="cv.pdf"', Role.ROUTINE),
        ("POST", "/graphql", '{"query": "query Places { places }"}', Role.ROUTINE),
        ("POST", "/api/events", '{"name": "submit_clicked"}', Role.NOISE),
        ("POST", "/recaptcha/api2/reload", "x", Role.NOISE),
        ("GET", "/check?" + urlencode({"email": TYPED["email"]}), "", Role.READ),
    ],
)
def test_roles(method, url, body, role):
    assert role_of(Request(method, SITE + url, body=body.encode()), FORM) == role


def post(path="/7/x.php", reply=None, kind="XHR", **more):
    request = Request("POST", SITE + path, kind, body=urlencode(TYPED | more).encode())
    return Exchange.of(request, FORM, reply)


OK, EMPTY = Reply(200, {}, b'{"ok": true}'), Reply(200, {}, b"[]")
FOLLOWS = {
    "the same again": (post(reply=OK), post(), Hazard.REPEAT),
    "with a later time": (post(reply=OK, sent="1798538400123"), post(sent="1798538400991"), Hazard.REPEAT),
    "with a new token": (post(reply=OK, _token="a"), post(_token="b"), Hazard.REPEAT),
    "counting its tries": (post(reply=OK), post(attempt="2"), Hazard.REPEAT),
    "as a form post, with its button": (post(reply=OK), post(kind="Document", go="Send"), Hazard.REPEAT),
    "after a lost connection": (post(), post(mode="again"), Hazard.RESEND),
    "elsewhere after a 502": (post(reply=Reply(502)), post("/backup/apply"), Hazard.RESEND),
    "after Yii's validation": (post(reply=EMPTY, ajax="apply-form"), post(kind="Document"), None),
    "after a script's silent check": (post(reply=EMPTY), post(kind="Document"), None),
    "after a reply that says valid": (post(reply=Reply(200, {}, b'{"valid": true}')), post(), None),
    "with another action": (post(reply=OK, action="check"), post(action="file"), None),
    "with a new token after a 419": (post(reply=Reply(419), _token="a"), post(_token="b"), None),
    "a mail function after the insert": (
        post("/rest/applications", Reply(201)),
        post("/functions/send"),
        None,
    ),
    "the submit after a save": (post("/applications/4", Reply(200)), post("/applications/4/submit"), None),
}


@pytest.mark.parametrize("case", FOLLOWS)
def test_what_may_follow_a_request(case):
    earlier, new, hazard = FOLLOWS[case]
    assert hazard_of(new, earlier) == hazard


def test_a_request_that_did_not_wait_for_the_reply_is_a_race():
    earlier, new = post(reply=OK), post("/api/apply")
    new.made_during = [earlier]
    assert hazard_of(new, earlier) == Hazard.RACE


@pytest.mark.parametrize(("trigger", "is_postback"), [("email", True), ("ctl00$Submit", False), ("", False)])
def test_a_postback_names_a_field_and_not_a_button(trigger, is_postback):
    assert names_a_field_as_trigger(post(__EVENTTARGET=trigger).request) == is_postback


def test_a_service_that_copies_forms_is_not_the_submit():
    request = Request("POST", "https://forms.hscollectedforms.net/collected-forms/submit", body=ALL.encode())
    assert role_of(request, FORM) == Role.NOISE


def destination(url, action="", start=SITE + "/7"):
    return destination_of(PageReading(url=url, state="form", action=action), start)


def same(one, other, start="/7"):
    return is_same_destination(destination(SITE + one), destination(SITE + other), SITE + start)


def test_a_destination_keeps_whatever_may_name_the_job():
    assert destination(SITE + "/7?csrf=a1#top", SITE + "/7/apply?n=2") == SITE + "/7"
    assert destination(f"{SITE}/{'a1' * 12}?p=4") == f"{SITE}/{'a1' * 12}?p=4"


def test_another_visit_finds_the_same_destination():
    assert same("/apply/" + "a1" * 12, "/apply/" + "b2" * 12)
    assert same("/apply?id=7&t=1", "/apply?id=7&t=2")


def test_another_job_or_another_receiver_is_another_destination():
    assert not same("/apply?job_id=7", "/apply?job_id=8")
    assert not same("/" + "a1" * 12, "/" + "b2" * 12, start="/" + "a1" * 12)
    elsewhere = destination(SITE + "/7", "https://other.example/in")
    assert elsewhere == SITE + "/7#sends-to=https://other.example/in"
    assert not is_same_destination(SITE + "/7", elsewhere, SITE + "/7")
