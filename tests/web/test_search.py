import pytest

from appliedin.practice.openings import Opening
from appliedin.services import discovery, job_index, search
from tests.jobs import view
from tests.postings import conftest as fixtures
from tests.postings.test_find import listed

site, index = fixtures.site, fixtures.index


@pytest.fixture(autouse=True)
def as_the_public_index(index, monkeypatch):
    """The copy on loopback stands in its place, so that consent is asked for."""
    monkeypatch.delenv("APPLIEDIN_INDEX_URL")
    monkeypatch.setattr(job_index, "DEFAULT_URL", index.url)


def posting(url, title="Backend Engineer"):
    text = Opening("any").description
    return {
        "url": url,
        "title": title,
        "company": "Juniper Freight",
        "location": "Austin, TX",
        "description": text,
    }


def test_a_search_asks_before_its_download_and_leads_to_a_prepared_application(
    store, visitor, index, employer
):
    index.publish([posting(employer.post(Opening("job"))), posting(employer.url("chef"), "Pastry Chef")])
    visitor.open("/add")
    assert "storage.stapply.ai" in visitor.press(
        "Search for jobs", words="backend engineer", location="Austin"
    )
    assert not index.site.requests
    visitor.press("Agree and go on")
    visitor.until_idle()
    assert '1 job for "backend engineer" in Austin' in visitor.open("/search")
    assert [each["words"] for each in search.saved_searches(store)] == ["backend engineer"]
    visitor.press("Prepare the ticked jobs")
    visitor.until_idle()
    assert "Review 1 application" in visitor.open("/run")
    assert view(store, "1")["state"] == "needs_approval" and employer.submissions == []


def test_an_employer_is_watched_by_name_and_a_removal_is_undone(store, visitor, index):
    index.publish([posting(f"{index.site.url}/1")], [listed("Orbit", "orbit"), listed("Orbit Ltd", "orbit2")])
    job_index.allow_index(store)
    visitor.open("/sources")
    assert "Which one do you mean?" in visitor.press("Watch it", board="Orbit")
    visitor.press("Watch “Orbit Ltd”")
    visitor.press("Stop watching")
    assert discovery.watched(store) == []
    visitor.press("Undo")
    assert [board["name"] for board in discovery.watched(store)] == ["Orbit Ltd"]
