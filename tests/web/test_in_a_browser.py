from hashlib import sha256
from pathlib import Path

from playwright.sync_api import expect

from appliedin.forms import Field
from appliedin.practice.openings import FormQuestion, basics
from appliedin.practice.wire import HttpResponse
from appliedin.services import answers
from tests.jobs import BASICS, ON_CALL, YES_NO, answer_of, prepare, view, waiting
from tests.web.visitor import browsing, button

ESSAY = Field(id="why", label="Why do you want to work here?", kind="textarea", required=True)


def test_from_a_question_to_a_confirmed_application_while_the_next_is_read(store, employer, server):
    on_call = FormQuestion("call", ON_CALL.label, "radio", options=YES_NO)
    job_id = prepare(store, employer, questions=[*basics(), on_call], behaviour="code")
    other = waiting(store, company="Birch")
    with browsing(server, viewport={"width": 360, "height": 640}) as page:
        assert "token" not in page.url and page.evaluate("document.cookie") == ""
        page.get_by_role("link", name="Answer the questions").click()
        page.get_by_label("Yes").check()
        button(page, "Save").click()
        page.get_by_role("link", name="Review 2 applications").click()
        page.wait_for_function("() => document.querySelector('.paper img')?.naturalWidth > 0")
        assert page.url.endswith(f"/jobs/{job_id}") and employer.submissions == []
        expect(page.get_by_alt_text("The form as it was rehearsed")).to_be_attached()

        button(page, "Approve and send").dblclick(delay=30)
        expect(page).to_have_title("Backend Engineer at Birch · AppliedIn")
        expect(page.get_by_label("The code from the email")).to_be_in_viewport(ratio=1)
        page.get_by_label("The code from the email").fill(employer.codes[-1])
        page.keyboard.press("Enter")
        expect(page.locator("#outbox")).to_contain_text("Applied:")

        page.get_by_role("link", name="Track", exact=True).click()
        page.get_by_role("searchbox").fill("on-call")
        with page.expect_navigation():
            page.keyboard.press("Enter")
        page.locator("main").get_by_role("link", name="Juniper Freight").click()
        page.wait_for_function("() => document.querySelector('.shot img')?.naturalWidth > 0")
        kept = page.get_by_role("link", name="Resume.pdf").evaluate(
            "async link => [...new Uint8Array(await (await fetch(link.href)).arrayBuffer())]"
        )
    assert len(employer.submissions) == 1 and view(store, job_id)["state"] == "applied"
    assert (
        sha256(bytes(kept)).digest() == sha256(Path(view(store, job_id)["resume_file"]).read_bytes()).digest()
    )
    assert store.approvals.approved_jobs() == [] and view(store, other)["state"] == "needs_approval"


def test_a_stale_page_and_another_origin_cannot_approve(store, employer, server):
    job_id = waiting(store)
    with browsing(server) as page:
        page.get_by_role("link", name="Start the review").click()
        expect(button(page, "Approve for later")).to_be_visible()
        answers.answer(store, job_id, "name", "P. Okafor")
        button(page, "Approve for later").click()
        expect(page.get_by_role("alert")).to_contain_text("has changed since that page was shown")
        expect(page.locator(".answers")).to_contain_text("P. Okafor")

        # Even a true copy of the form, secrets and all, is refused from another port of this host.
        form = page.locator(".approval").evaluate("form => (form.action = form.action, form.outerHTML)")
        employer.mount("GET", "/copy", lambda request: HttpResponse(form))
        page.goto(f"{employer.origin}/copy")
        button(page, "Approve for later").click()
        expect(page.locator("body")).to_contain_text("came from another site")
    assert store.approvals.approved_jobs() == []
    assert not [request for request in employer.requests if "appliedin=" in str(request.headers)]


def test_by_keyboard_enter_in_a_field_saves_and_nothing_typed_is_lost(store, server):
    job_id = waiting(store, [*BASICS, ESSAY])
    server.inbox.glance = 0
    with browsing(server, permissions=["clipboard-read", "clipboard-write"]) as page:
        page.goto(f"{page.url}jobs/{job_id}")
        page.get_by_label(ESSAY.label).fill("I like freight.")
        page.get_by_role("heading", level=1).click()
        for key in ("e", "Enter", "ControlOrMeta+a", *"Ry"):
            page.keyboard.press(key)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        expect(page.get_by_label(ESSAY.label)).to_have_value("I like freight.")
        with page.expect_navigation():
            page.locator(".open").get_by_role("button", name="Save").click()
        assert (answer_of(store, job_id, "name"), answer_of(store, job_id, "why")) == (
            "Ry",
            "I like freight.",
        )

        for key in ("e", "Enter", "x"):
            page.keyboard.press(key)
        button(page, "Approve for later").click()
        expect(page.get_by_role("alert")).to_contain_text("Save this change, or discard it")
        with page.expect_navigation():
            button(page, "Discard my change").click()
        page.keyboard.press("l")
        assert store.approvals.approved_jobs() == []
        with page.expect_navigation():
            page.keyboard.press("Enter")
        assert view(store, job_id)["approved"]

        page.get_by_role("link", name="Juniper Freight").click()
        button(page, "Finish by hand").click()
        button(page, "Copy “Email”").click()
        expect(button(page, "Copy “Email”")).to_have_text("Copied")
        assert page.evaluate("navigator.clipboard.readText()") == "priya.ro@example.com"
        assert not view(store, job_id)["approved"]


def test_the_review_fits_a_phone_and_needs_no_javascript(store, server):
    job_id = waiting(store, [*BASICS, ON_CALL], company="W" * 120)
    phone = {"viewport": {"width": 360, "height": 700}, "color_scheme": "dark"}
    with browsing(server, java_script_enabled=False, **phone) as page:
        root, job = page.url, f"jobs/{job_id}"
        for path in ("", "questions", "receipts", "funnel", f"{job}/why", f"{job}/finish", job):
            assert page.goto(root + path).ok
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
        page.get_by_role("radio", name="No").check()
        page.locator(".open").get_by_role("button", name="Save").click()
        page.locator(".approval").wait_for()
        # Playwright's own retrying needs the page's timers, which are off.
        while page.evaluate("document.getAnimations().length"):
            page.wait_for_timeout(100)
        button(page, "Approve for later").click()
        page.wait_for_url(root)
    assert view(store, job_id)["approved"] and answer_of(store, job_id, "call") == "No"
