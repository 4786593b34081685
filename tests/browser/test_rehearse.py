from pathlib import Path

import pytest

from appliedin.browser import launch
from appliedin.browser.launch import find_browser
from appliedin.browser.network import upstream
from appliedin.browser.pages import rendered_html
from appliedin.browser.rehearse import inspect, rehearse
from appliedin.errors import AppliedInError
from appliedin.practice.employer import Employer
from appliedin.practice.openings import FormQuestion, Opening, basics
from appliedin.practice.wire import HttpResponse, redirect
from tests.browser.applying import resolver

YES_NO = ["Yes", "No"]


@pytest.fixture
def employer():
    with Employer([]) as employer:
        yield employer


def test_it_follows_answers_and_steps_and_reports_no_stand_in(employer, tmp_path):
    questions = [
        *basics(),
        FormQuestion("visa", "Visa", "select", options=YES_NO),
        FormQuestion("visa_kind", "Visa kind", shown_if=("visa", "Yes")),
        FormQuestion("pets", "Pets", "radio", options=YES_NO),
        FormQuestion("pet", "Which pet", shown_if=("pets", "Yes")),
        FormQuestion("news", "Send me news", "checkbox", required=False, value="Yes", step=1),
        FormQuestion("shifts", "Shifts", "radio", options=YES_NO, step=1),
        FormQuestion("licence", "Licence", "radio", options=YES_NO, step=1),
        FormQuestion("number", "Licence number", shown_if=("licence", "No"), step=1),
    ]
    url = employer.post(Opening("job", questions=questions, behaviour="steps"))
    rehearsal = rehearse(url, resolver(tmp_path, Visa="Yes", Visa_kind="H-1B"), folder=tmp_path)
    assert [(one.label, one.step, one.answer, one.may_reveal) for one in rehearsal.fields[5:]] == [
        ("Visa", 0, "Yes", False),
        ("Visa kind", 0, "H-1B", False),
        ("Pets", 0, None, True),
        ("Send me news", 1, None, True),
        ("Shifts", 1, None, False),
        ("Licence", 1, None, True),
    ]
    assert [(one.label, one.prefilled) for one in rehearsal.fields if one.prefilled == "Yes"] == [
        ("Send me news", "Yes")
    ]
    assert rehearsal.fields[0].prefilled is None
    assert (rehearsal.destination, rehearsal.more_pages, rehearsal.wall) == (url, False, None)
    assert Path(rehearsal.screenshot).read_bytes().startswith(b"\x89PNG")
    assert {one.method for one in employer.requests} == {"GET"}


def test_an_unmarked_box_that_the_button_waits_for_is_required(employer, tmp_path):
    html = """<form><p><label>Full name <input required></label><p><label>Email <input required></label>
    <p><label>Nickname <input></label>
    <p><label><input type=checkbox onchange="go.disabled = !checked"> I accept the terms</label>
    <p><button id=go disabled>Submit application</button></form><script>0</script>"""
    employer.mount("GET", "/gated", lambda _: HttpResponse(html))
    rehearsal = rehearse(f"{employer.origin}/gated", resolver(tmp_path), folder=None)
    assert [(one.required, one.answer) for one in rehearsal.fields[2:]] == [(False, None), (True, None)]


def test_inspect_is_given_the_posting_and_reads_a_form_behind_a_captcha(employer, tmp_path):
    pages = []
    url = employer.post(Opening("job", "Ledger Engineer", behaviour="captcha"))
    rehearsal = inspect(url, lambda html: pages.append(html) or resolver(tmp_path))
    assert "Ledger Engineer" in pages[0]
    assert (rehearsal.wall, len(rehearsal.fields), rehearsal.screenshot) == ("captcha", 5, None)


def test_a_remote_link_to_a_private_address_is_never_opened(employer, tmp_path):
    with pytest.raises(AppliedInError, match="private address"):
        rehearse(employer.post(Opening("job")), resolver(tmp_path), folder=None, trusted=False)
    assert employer.requests == []


def test_linkedin_is_a_wall_before_any_browser_is_looked_for(tmp_path, monkeypatch):
    monkeypatch.setenv("APPLIEDIN_BROWSER", str(tmp_path / "absent"))
    rehearsal = rehearse("https://www.linkedin.com/jobs/view/1", resolver(tmp_path), folder=None)
    assert (rehearsal.wall, "LinkedIn" in rehearsal.detail) == ("refused", True)
    with pytest.raises(AppliedInError, match="APPLIEDIN_BROWSER"):
        find_browser()


def test_a_redirect_to_a_site_that_is_off_limits_is_a_wall(employer, tmp_path, monkeypatch):
    monkeypatch.setattr(upstream, "off_limits_site", lambda host: host if host == "localhost" else "")
    # As root the sandbox cannot start, so this also takes the way round that.
    monkeypatch.setattr(launch, "_is_root", lambda: False)
    beyond = employer.post(Opening("job")).replace("127.0.0.1", "localhost")
    employer.mount("GET", "/out", lambda _: redirect(beyond))
    assert rehearse(employer.origin + "/out", resolver(tmp_path), folder=None).wall == "refused"
    assert {one.path for one in employer.requests} == {"/out"}


def test_rendered_html_waits_for_scripts(employer):
    employer.mount("GET", "/text", lambda _: HttpResponse("Late words. " * 40))
    script = "fetch('/text').then(async (reply) => document.body.append(await reply.text()))"
    employer.mount("GET", "/shell", lambda _: HttpResponse(f"<body><script>{script}</script>"))
    assert "Late words." in rendered_html(employer.origin + "/shell")
