import httpx
from playwright.sync_api import expect

from appliedin.forms import Field
from appliedin.web.server import InboxServer
from tests.jobs import BASICS, ON_CALL, answer_of, view, waiting
from tests.web.visitor import Visitor, browsing, button, submit

ESSAY = Field(id="story", label="Tell us about a hard week", kind="textarea", required=True)
LETTER = Field(id="letter", label="Cover letter", kind="file")
TEXT = "\nIt began on a <Monday> & ended in Łódź.\n\nWe shipped."


def row(page, label):
    return page.locator(".answers > li").filter(has=page.locator(".asked", has_text=label))


def test_a_file_and_a_choice_outlive_another_save_and_hold_the_approval_in_view(store, server):
    job_id = waiting(store, [*BASICS, LETTER, ON_CALL.model_copy(update={"required": False})])
    with browsing(server, viewport={"width": 360, "height": 640}) as page:
        page.goto(f"{page.url}jobs/{job_id}")
        for label in ("Cover letter", "on-call", "Full name"):
            row(page, label).get_by_text("Edit").click()
        chosen = {"name": "Mine.txt", "mimeType": "text/plain", "buffer": b"Dear Juniper"}
        page.get_by_label("Or attach a file").set_input_files(chosen)
        page.get_by_role("radio", name="Yes").check()
        page.get_by_role("textbox", name="Full name").fill("P. Okafor")
        submit(page, button(row(page, "Full name"), "Save"))

        expect(page.get_by_role("radio", name="Yes")).to_be_checked()
        page.evaluate("scrollTo(0, 0)")
        button(page, "Approve for later").click()
        expect(page.get_by_text("Save this change, or discard it")).to_be_in_viewport(ratio=1)
        for label in ("Cover letter", "on-call"):
            submit(page, button(row(page, label), "Save"))
        expect(page.locator("[data-unsaved]")).to_have_count(0)

        for key in ("e", "Enter", "Escape", "h"):
            page.keyboard.press(key)
        with page.expect_navigation():
            page.keyboard.press("Enter")
    given = [answer_of(store, job_id, name) for name in ("name", "letter", "call")]
    assert given == ["P. Okafor", "Mine.txt", "Yes"] and view(store, job_id)["held"]


def test_an_essay_outlives_a_restart_with_what_was_typed_while_the_inbox_was_down(store):
    job_id = waiting(store, [*BASICS, ESSAY])
    first = InboxServer(store).__enter__()
    with browsing(first) as page:
        page.goto(f"{page.url}jobs/{job_id}")
        first.__exit__()
        page.get_by_label(ESSAY.label).first.fill(TEXT)
        with InboxServer(store) as second:
            button(page.locator(".open"), "Save").click()
            expect(page.get_by_role("alert")).to_contain_text("What you typed is kept")
            expect(page.get_by_role("textbox", name=ESSAY.label)).to_have_value(TEXT)
            page.goto(second.inbox.access.address)
            page.get_by_text("not saved yet").click()
            page.get_by_role("link", name="Go back to it").click()
            expect(page.get_by_role("textbox", name=ESSAY.label)).to_have_value(TEXT)
            submit(page, button(page.locator(".open"), "Save"))
            assert page.evaluate("localStorage.length") == 0
    assert answer_of(store, job_id, "story") == TEXT.strip()


def test_without_a_script_a_page_of_an_earlier_launch_gets_its_text_back(store):
    job_id = waiting(store, [*BASICS, ESSAY])
    with InboxServer(store) as first:
        visitor = Visitor(first)
        visitor.open(f"/jobs/{job_id}")
        address, values = visitor.form("Save", "hard week")
        visitor.http.close()
    with InboxServer(store) as second:
        refusal = httpx.post(address, data=values | {"value": TEXT, "secret_key": "sk-1"}, trust_env=False)
    assert refusal.status_code == 403 and TEXT in refusal.text and "sk-1" not in refusal.text
    assert second.inbox.access.prefix not in refusal.text and answer_of(store, job_id, "story") is None


def test_a_refused_save_is_still_there_after_a_restart_and_goes_with_its_job(store, visitor):
    job_id = waiting(store, [*BASICS, ESSAY.model_copy(update={"max_length": 10})])
    visitor.open(f"/jobs/{job_id}")
    visitor.press("Save", "hard week", value=TEXT)
    with InboxServer(store) as another:
        later = Visitor(another)
        later.open("/questions")
        assert later.page.css_first("[data-unsaved] textarea").text() == TEXT
        later.open(f"/jobs/{job_id}/why")
        assert "go for good" in later.press("Erase this job")
        assert "not saved yet" not in later.press("Erase it") and store.jobs.rows() == []
        later.http.close()
