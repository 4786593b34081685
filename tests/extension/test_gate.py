"""The approval, the claim and the outcome, with the real extension and the real host."""

from pathlib import Path

import pytest

from appliedin.practice.openings import FormQuestion, Opening, basics
from appliedin.services import decisions, own_browser
from tests import jobs
from tests.extension.person import approve_for_browser, wait_until

PRIYA = {
    "first_name": "Priya",
    "last_name": "Raman-Okafor",
    "email": "priya.ro@example.com",
    "phone": "+1 512 555 0142",
}


def posts(employer):
    return [request for request in employer.requests if request.method == "POST"]


def test_it_is_claimed_and_filled_and_goes_only_at_the_persons_press(person, employer):
    job_id = person.prepare(employer)
    url = approve_for_browser(person.store, job_id)
    tab = person.visit(url)
    assert tab.wait_for("^Filled") == 'Filled. Look it over, then press "Submit application"'
    assert (person.store.approvals.status(job_id), posts(employer)) == ("open", [])

    tab.press_forward()
    tab.wait_for("^Sent")
    (sent,) = employer.submissions
    assert (sent.fields, sent.files) == (PRIYA, {"resume": person.resume(job_id)})
    receipt = person.receipt(job_id)
    assert (person.job(job_id).state, receipt["result"], receipt["proof"]["status"]) == (
        "applied",
        "applied",
        "303",
    )
    assert receipt["screenshots"] == ["page-1.jpg", "applied.jpg"]
    assert jobs.view(person.store, job_id)["path"][-1] == "apply"

    person.close(tab, job_id)
    before = len(employer.requests)
    again = person.visit(url)
    again.wait_for("stopped")
    assert "has been sent already" in again.panel_text
    assert len(employer.requests) == before


def test_a_withdrawn_changed_or_made_up_approval_opens_nothing(person, employer):
    job_id, store = person.prepare(employer), person.store
    before = len(employer.requests)

    def is_refused(url):
        tab = person.visit(url)
        tab.wait_for("stopped")
        return "is not approved as it stands" in tab.panel_text

    withdrawn = approve_for_browser(store, job_id)
    decisions.hold(store, job_id)
    assert is_refused(withdrawn)
    url = approve_for_browser(store, job_id)
    assert is_refused(withdrawn)
    assert is_refused(f"{url.partition('#')[0]}#{job_id}")
    with Path(person.job(job_id).dossier.upload.path).open("ab") as resume:
        resume.write(b"\n%")
    assert is_refused(url)
    assert (len(employer.requests), store.approvals.status(job_id)) == (before, None)


def test_a_tab_closed_with_nothing_sent_frees_the_job(person, employer):
    job_id = person.prepare(employer)
    url = approve_for_browser(person.store, job_id)
    tab = person.visit(url)
    tab.wait_for("^Filled")
    second = person.visit(url)
    second.wait_for("stopped")
    assert "open in another tab" in second.panel_text

    tab.page.bring_to_front()
    tab.page.get_by_label("Email").fill("")
    tab.page.get_by_role("button", name="Submit").click()
    tab.wait_for("^Not sent yet")
    job = person.close(tab, job_id)
    assert (job.state, own_browser.url_for(person.store, job), posts(employer)) == (
        "needs_approval",
        None,
        [],
    )
    assert "sent nothing" in jobs.details(person.store, job_id, "node")[-2]


@pytest.mark.parametrize("behaviour", ["no_proof", "crash"])
def test_a_press_without_proof_is_uncertain(person, employer, behaviour):
    job_id = person.prepare(employer, behaviour=behaviour)
    tab = person.open(job_id)
    tab.press_forward()
    tab.wait_for("may have been sent")
    tab.page.go_back()
    tab.until(lambda: "button is held" in tab.panel_text)
    tab.page.get_by_role("button", name="Submit").click()
    assert person.close(tab, job_id).state == "uncertain"
    assert len(employer.submissions) == 1


def test_closing_the_tab_before_the_reply_is_uncertain(person, employer):
    job_id = person.prepare(employer, behaviour="slow", delay=60)
    tab = person.open(job_id)
    tab.press_forward()
    wait_until(lambda: employer.submissions)
    assert person.close(tab, job_id).state == "uncertain"


def test_a_refusal_is_blocked_in_the_sites_words(person, employer):
    job_id = person.prepare(employer, behaviour="spam")
    tab = person.open(job_id)
    tab.press_forward()
    tab.wait_for("^Not sent yet")
    job = person.close(tab, job_id)
    assert (job.state, job.wall, employer.submissions) == ("blocked", "refused", [])


def test_a_host_that_is_killed_is_replaced_and_loses_nothing(person, employer):
    job_id = person.prepare(employer, behaviour="slow", delay=60)
    tab = person.open(job_id)
    tab.wait_for("^Filled")
    tab.page.get_by_label("First name").fill("Pri")
    tab.wait_for("differs")
    (host,) = person.hosts()
    host.kill()
    tab.page.get_by_role("button", name="Submit").click(no_wait_after=True)
    wait_until(lambda: employer.submissions and person.hosts())
    person.hosts()[0].kill()
    employer.release()
    tab.wait_for("^Sent")
    (sent,) = employer.submissions
    recorded = {
        field["label"]: (field["answer"], field["source"]) for field in person.receipt(job_id)["fields"]
    }
    assert (sent.fields["first_name"], recorded["First name"]) == ("Pri", ("Pri", "you, in the browser"))


def test_a_page_cannot_submit_by_itself_and_a_double_click_sends_once(person, employer):
    eager = """<script>document.querySelector('form').addEventListener('change', () => setTimeout(() => {
        const form = document.querySelector('form');
        if (!form.checkValidity() || window.tried) return;
        form.requestSubmit(); form.querySelector('button').click(); form.submit(); window.tried = true;
    }, 50))</script>"""
    job_id = person.prepare(employer, behaviour="fetch")
    employer.post(Opening("job", behaviour="fetch", extra_html=eager))
    tab = person.open(job_id)
    tab.wait_for("^Filled")
    tab.page.wait_for_function("window.tried")
    assert posts(employer) == []
    # Playwright's locators would wait for the navigation that was cancelled.
    box = tab.page.evaluate(
        """() => { const button = document.forms[0].querySelector('button');
            button.scrollIntoView(); return button.getBoundingClientRect(); }"""
    )
    tab.page.mouse.dblclick(box["x"] + 9, box["y"] + 9)
    tab.wait_for("^Sent")
    assert len(employer.submissions) == 1


def test_another_form_on_the_same_host_gets_nothing(person, employer):
    job_id = person.prepare(employer)
    other = employer.post(Opening("other", company="Osprey Robotics"))
    tab = person.open(job_id)
    tab.wait_for("^Filled")
    tab.page.evaluate("(url) => { location.href = url; }", other)
    tab.wait_for("not the form that you approved")
    assert tab.page.get_by_label("Email").input_value() == ""

    unrelated = person.visit(employer.url("job"))
    unrelated.page.get_by_label("Email").click()
    assert unrelated.page.locator("appliedin-panel").count() == 0
    assert unrelated.page.evaluate("typeof window.chrome?.runtime") == "undefined"


def test_a_posting_that_has_closed_is_closed(person, employer):
    job_id = person.prepare(employer)
    employer.close("job")
    person.open(job_id).wait_for("posting is closed")
    assert person.job(job_id).state == "closed"


def test_a_question_that_was_not_approved_is_typed_only_once_accepted(person, employer):
    job_id = person.prepare(employer)
    added = [
        FormQuestion("linkedin", "LinkedIn profile", "url"),
        FormQuestion("desk", "Favourite kind of desk"),
    ]
    employer.post(Opening("job", questions=[*basics(), *added]))
    tab = person.open(job_id)
    assert tab.wait_for("need you") == "2 questions need you"
    assert '"LinkedIn profile" is new' in tab.panel_text
    assert "example-priya-ro" not in tab.page.content()
    assert tab.page.get_by_label("LinkedIn profile").input_value() == ""

    tab.press_in_panel("Accept", beside="example-priya-ro")
    tab.wait_for("1 question needs you")
    tab.page.get_by_label("Favourite kind of desk").press_sequentially("Standing")
    tab.press_forward()
    tab.wait_for("^Sent")
    assert employer.submissions[0].fields == PRIYA | {
        "linkedin": "https://www.linkedin.com/in/example-priya-ro",
        "desk": "Standing",
    }
    assert person.store.answers.all() == []
    tab.press_in_panel("Keep", beside="Standing")
    tab.until(lambda: "is kept for" in tab.panel_text)
    assert [(kept.label, kept.value) for kept in person.store.answers.all()] == [
        ("Favourite kind of desk", "Standing")
    ]


def test_a_field_that_will_not_take_its_value_is_pointed_out_and_an_edit_can_be_put_back(person, employer):
    job_id = person.prepare(employer)
    stubborn = "<script>email.addEventListener('input', () => { email.value = ''; })</script>"
    employer.post(Opening("job", extra_html=stubborn.replace("email.", "document.forms[0].email.")))
    tab = person.open(job_id)
    tab.wait_for("1 question needs you")
    assert "The page would not take this" in tab.panel_text
    assert tab.page.get_by_label("Email").evaluate("(el) => getComputedStyle(el).outlineWidth") == "3px"
    tab.press_in_panel("Copy", beside="priya.ro@example.com")
    tab.until(lambda: "Copied" in tab.panel_text)
    tab.page.get_by_label("Last name").press("Control+a")
    tab.page.keyboard.press("Control+v")
    tab.until(lambda: "You approved: Raman-Okafor" in tab.panel_text)
    assert tab.page.get_by_label("Last name").input_value() == "priya.ro@example.com"
    tab.press_in_panel("Put back")
    tab.until(lambda: tab.page.get_by_label("Last name").input_value() == "Raman-Okafor")


def test_the_next_approved_application_is_one_key_away(person, employer):
    first = person.prepare(employer, "first")
    second = person.prepare(employer, "second", title="Platform Engineer", company="Marlow Energy")
    approve_for_browser(person.store, second)
    tab = person.open(first)
    tab.press_forward()
    tab.wait_for("^Sent")
    tab.until(lambda: tab.panel.evaluate("document.activeElement.className") == "primary")
    tab.page.keyboard.press("Enter")
    tab.until(lambda: "Marlow Energy" in tab.panel_text and tab.headline.startswith("Filled"))
    assert (person.job(first).state, len(employer.submissions)) == ("applied", 1)
