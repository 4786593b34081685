from playwright.sync_api import sync_playwright

from appliedin.browser.launch import launch
from appliedin.services import decisions, handover
from tests.jobs import approve, view, waiting


def test_the_page_copies_each_answer_and_keeps_a_postings_text_inert(store):
    job_id = waiting(store, None, title="Backend Engineer <script>window.ran = 1</script>")
    assert handover.way(store.jobs.get(job_id)) == "page"
    with sync_playwright() as playwright, launch(playwright, visible=False) as browser:
        page = browser.new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
        page.goto(handover.answer_page(store, job_id).as_uri())
        assert "<script>" in page.inner_text("h1") and page.evaluate("window.ran") is None
        page.get_by_role("button", name="Copy Email").click()
        page.get_by_text("Copied").wait_for()
        assert page.evaluate("navigator.clipboard.readText()") == "priya.ro@example.com"
        assert view(store, job_id)["resume_pdf"] in page.inner_text("body")
    assert decisions.mark(store, job_id, "applied").state == "applied"


def test_no_run_sends_what_the_person_has_taken_over(store):
    job_id = waiting(store)
    approve(store, job_id, send=False)
    handover.answer_page(store, job_id)
    assert store.approvals.approved_jobs() == []
