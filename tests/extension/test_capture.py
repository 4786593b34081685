"""The extension's button."""

from appliedin.extension import EXTENSION_ORIGIN
from appliedin.practice import adverts
from appliedin.practice.openings import Opening
from appliedin.services import decisions

# Served by the test's own browser context. No request leaves it.
LINKEDIN = "https://www.linkedin.com/jobs/view/4012345678/"
FEED = f"""<title>Feed</title><aside>Message from Morgan: lunch?</aside>
<pre id="job">Backend Engineer\nCompany: Juniper Freight\nLocation: Austin, TX\n\n{adverts.BACKEND}</pre>"""


def press_button(person, page):
    """Playwright cannot reach the toolbar, so the popup's page is loaded in a tab behind the posting."""
    popup = person.context.new_page()
    page.bring_to_front()
    popup.goto(f"{EXTENSION_ORIGIN}/pages/popup.html")
    said = popup.locator("main:has(.status)").inner_text()
    popup.close()
    return said


def test_a_posting_is_queued_once_with_its_score_and_history(person, employer):
    page = person.context.new_page()
    page.goto(employer.post(Opening("job", title="<b>Backend</b> Engineer")))
    said = press_button(person, page)
    (row,) = person.store.jobs.rows()
    assert (row["state"], row["url"], row["company"]) == ("queued", page.url, "Juniper Freight")
    assert f"Queued: it scores {row['score']} of 100" in said and "You have not applied" in said

    decisions.mark(person.store, row["id"], "applied")
    assert "You have applied to this" in press_button(person, page)
    assert len(person.store.jobs.rows()) == 1


def test_a_page_with_no_posting_queues_nothing(person, employer):
    page = person.context.new_page()
    assert "not a web page" in press_button(person, page)
    page.goto(f"{employer.origin}/nothing")
    assert "No posting was found" in press_button(person, page)
    assert person.store.jobs.rows() == []


def test_linkedin_gives_only_the_selection(person):
    page = person.context.new_page()
    page.route("**/*", lambda route: route.fulfill(body=FEED, content_type="text/html; charset=utf-8"))
    page.goto(LINKEDIN)
    assert "takes only text that you select" in press_button(person, page)
    assert person.store.jobs.rows() == []

    page.locator("#job").select_text()
    assert "Queued: it scores" in press_button(person, page)
    posting = person.job("1").posting
    assert (posting.title, posting.url) == ("Backend Engineer", LINKEDIN)
    assert "Morgan" not in posting.model_dump_json()
    assert page.locator("appliedin-panel").count() == 0
