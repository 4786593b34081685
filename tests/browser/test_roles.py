import json
from urllib.parse import urlencode

import pytest

from appliedin.browser.destination import destination_of, is_same_destination
from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.roles import FormFacts, Role, role_of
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


@pytest.mark.parametrize(
    ("method", "path", "reply", "is_habit", "is_repeat"),
    [
        ("POST", "/api/state", Reply(200), False, False),
        ("PUT", "/api/application", Reply(200), False, False),
        ("POST", "/applications/4", Reply(200), False, False),
        ("POST", "/api/x", Reply(200, {}, b'{"status": "draft"}'), False, False),
        ("POST", "/api/x", Reply(200), True, False),
        ("POST", "/api/x", Reply(200, {}, b'{"ok": true}'), False, True),
        ("POST", "/api/apply", Reply(200), False, True),
        ("POST", "/api/submit", Reply(200), True, True),
        ("PUT", "/api/application", None, True, True),
    ],
)
def test_a_submit_may_follow_only_what_is_shown_to_be_a_save(method, path, reply, is_habit, is_repeat):
    def whole(method, path, **more):
        request = Request(method, SITE + path, body=ALL.encode())
        return Exchange(request, role_of(request, FORM), len(MARKS), True, **more)

    first = whole(method, path, reply=reply, is_habit=is_habit)
    assert whole("POST", "/applications/4/submit").is_repeat_of(first) == is_repeat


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
