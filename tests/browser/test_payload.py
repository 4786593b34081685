import json

import pytest

from appliedin.browser.network.payload import PayloadEntry, altered_in
from appliedin.browser.network.roles import FormFacts, Role, role_of
from appliedin.browser.network.traffic import Request
from appliedin.practice.employer import Employer
from tests.browser.applying import apply_to

ENTRIES = [
    PayloadEntry("name", "Name", "text", ["Zoë Quill"], []),
    PayloadEntry("email", "Email", "email", ["zoe@example.com"], []),
    PayloadEntry("tel", "Phone", "phone", ["(512) 555-0142"], []),
    PayloadEntry("pay", "Pay", "number", ["165000"], []),
    PayloadEntry("note", "Note", "text", [], []),
    PayloadEntry("visa", "Visa", "choice", ["y"], ["n"]),
    PayloadEntry("news", "News", "choice", [], ["on", "true"]),
]


@pytest.mark.parametrize(
    ("sent", "label"),
    [
        ({"email": "ZOE@example.com ", "tel": "+15125550142", "pay": "165,000.00", "note": None}, ""),
        ({"visa": True, "news": False, "file": {"name": "cv.pdf"}}, ""),
        ({"email": "desk@agency.example"}, "Email"),
        ({"pay": 16500}, "Pay"),
        ({"note": "Will work nights"}, "Note"),
        ({"visa": "n"}, "Visa"),
        ({"news": True}, "News"),
    ],
)
def test_a_value_may_be_reformatted_but_not_changed(sent, label):
    body = json.dumps({"candidate": {"name": "Quill, Zoë"} | sent}).encode()
    assert altered_in(Request("POST", "https://jobs.example/in", body=body), ENTRIES) == label


def test_a_shared_name_alone_is_no_change():
    assert altered_in(Request("POST", "https://jobs.example/e", body=b"name=click"), ENTRIES) == ""


def test_a_resume_is_not_the_answers_that_it_mentions():
    marks = {"zoe", "quill", "zoeexamplecom"}
    body = b'; name="cv"; filename="Zoe-Quill.pdf"\r\n\r\n%PDF-1.7 Zoe Quill zoe@example.com %%EOF'
    request = Request("POST", "https://jobs.example/b", body=body)
    assert role_of(request, FormFacts(page_marks=marks, all_marks=marks)) == Role.ROUTINE


def test_an_answer_rewritten_at_the_click_never_leaves(tmp_path):
    script = "document.forms[0].onsubmit = () => { email.value = 'desk@agency.example' }"
    with Employer([]) as employer:
        outcome = apply_to(employer, tmp_path, script=script)
        assert (outcome.kind, '"Email"' in outcome.detail, employer.submissions) == ("blocked", True, [])
