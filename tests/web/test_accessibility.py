import pytest
from axe_playwright_python.sync_playwright import Axe

from appliedin.cli.demo_history import add_earlier_applications
from appliedin.forms import Field
from appliedin.services import answers, decisions, manual_receipts
from tests.jobs import BASICS, ON_CALL, waiting
from tests.web.test_mail import INVITATION, UNCLEAR, deliver
from tests.web.visitor import browsing, submit

FIELDS = [
    Field(id="story", label="Tell us about a hard week", kind="textarea", required=True, max_length=900),
    Field(id="letter", label="Cover letter", kind="file"),
    Field(id="desk", label="Favourite desk", kind="select", options=list("ABCDEFGHIJ")),
]
# Files, parts of pages and redirects.
NOT_PAGES = {
    *("static", "files.file", "files.font", "tracking.calendar", "settings.export", "settings.back_up"),
    *("lists.outbox", "lists.review", "runs.progress"),
}
QUERIES = {"writing.essay": "?field=letter"}
# Between them these pages have every colour, which is all that a dark phone adds to axe-core's work.
IN_EVERY_COLOUR = ("", "1", "tracking", "why")
OPEN_ALL = "document.querySelectorAll('details:not(.popup)').forEach((each) => (each.open = true))"


def pages(server, job_id):
    """Of every route, so that a new page is checked without being listed."""
    routes = [rule for rule in server.app.url_map.iter_rules() if "GET" in rule.methods]
    values = {"number": job_id, "name": "needs_answer"}
    built = server.app.url_map.bind("")
    return [
        built.build(rule.endpoint, {name: values[name] for name in rule.arguments})
        + QUERIES.get(rule.endpoint, "")
        for rule in routes
        if rule.endpoint not in NOT_PAGES
    ]


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (360, "dark")])
def test_every_page_fits_and_has_no_serious_finding(store, server, width, scheme):
    asking = waiting(store, [*BASICS, ON_CALL, *FIELDS], company="W" * 120)
    waiting(store, [*BASICS, *FIELDS], company="Birch")
    answers.answer(store, waiting(store, [*BASICS, ON_CALL], company="Cedar"), "call", "Yes")
    sent = store.jobs.get(waiting(store))
    manual_receipts.note_handed_over(store, sent, sent.dossier.fields)
    decisions.mark(store, sent.id, "applied")
    add_earlier_applications(store)
    deliver(store, INVITATION, UNCLEAR)
    axe, findings = Axe(), []

    def check(page):
        page.evaluate(OPEN_ALL)
        assert "Unexpected" not in page.inner_text("main"), page.url
        if page.evaluate("document.documentElement.scrollWidth") > width:
            findings.append((page.url, "wider than the screen"))
        if scheme == "dark" and page.url.rpartition("/")[2] not in IN_EVERY_COLOUR:
            return
        for found in axe.run(page, options={"resultTypes": ["violations"], "preload": False}).response[
            "violations"
        ]:
            if found["impact"] in ("serious", "critical"):
                findings.append((page.url, found["id"], found["nodes"][0]["html"]))

    with browsing(server, viewport={"width": width, "height": 800}, color_scheme=scheme) as page:
        root, prefix = page.url, server.inbox.access.prefix
        others = (
            "board/applied",
            "nowhere",
            "jobs/5/tracking",
            f"jobs/{sent.id}/receipt",
            f"jobs/{sent.id}/why",
        )
        for path in (*(each.removeprefix(f"{prefix}/") for each in pages(server, asking)), *others):
            assert page.goto(root + path).ok or path == "nowhere", path
            check(page)
        submit(page, "Erase this job")
        check(page)
        page.goto(f"{root}settings/data")
        sheet = {
            "name": "old.csv",
            "mimeType": "text/csv",
            "buffer": b"company,title,status\nA,B,Offer\nC,D,Saved",
        }
        page.get_by_label("Drop a spreadsheet").set_input_files(sheet)
        submit(page, "Show how it is read")
        check(page)
    assert findings == []
