from dataclasses import replace

import pytest

from appliedin.postings.search import adzuna, usajobs
from appliedin.services import job_index, search
from appliedin.store.searches import ApiCalls
from tests.postings.site import TEXT, Answer, Site, redirect

ADZUNA = "/jobs/us/search/1"


@pytest.fixture(autouse=True)
def keys(site, index, monkeypatch):
    index.publish([{"url": f"{site.url}/jobs/1", "title": "Cook"}])
    for name in (*adzuna.SOURCE.variables, *usajobs.SOURCE.variables):
        monkeypatch.setenv(name, f"secret-{name}")
    sources = [replace(source, api=site.url) for source in search.KEYED_SOURCES]
    monkeypatch.setattr(search, "KEYED_SOURCES", sources)
    site.serve(ADZUNA, {"count": 0, "results": []})
    site.serve("/Search", {"SearchResult": {"SearchResultItems": []}})


def queue(store, place="Austin"):
    return search.queue_matches(store, search.query_for(store, "data analyst", place))


def asked(site, path):
    return [request for request in site.requests if request.path == path]


def test_adzuna(store, site):
    def results(request):
        return {
            "count": 2,
            "results": [
                {"title": "<strong>Data</strong> Analyst", "description": "Starts…", "salary_min": 90000}
                | {"redirect_url": f"{site.url}/land/ad/{n}?se={len(site.requests)}"}
                | {"salary_is_predicted": str(n), "company": {"display_name": f"Firm {n}"}}
                for n in (0, 1)
            ],
        }

    site.serve(ADZUNA, results)
    report = queue(store)
    stated, predicted = (store.jobs.get(job_id).posting for job_id in report.new)
    assert (stated.title, stated.pay_min, stated.pay_currency) == ("Data Analyst", 90000, "USD")
    assert stated.excerpt and predicted.pay_min is None and "Jobs by Adzuna" in report.credits[0]
    assert asked(site, ADZUNA)[0].query["where"] == "Austin, Texas"
    assert queue(store).new == []


def test_adzunas_limits_hold_across_searches(store, site):
    for _ in range(24):
        ApiCalls(store.sql).add("Adzuna")
    assert not queue(store).failures
    assert "25 calls a minute" in queue(store).failures["Adzuna"]
    store.sql.run("UPDATE api_calls SET at = at - 120")
    assert not queue(store).failures and len(asked(site, ADZUNA)) == 2


def test_usajobs(store, site):
    job = {
        "PositionTitle": "Data Analyst",
        "PositionURI": f"{site.url}/job/123456",
        "QualificationSummary": TEXT,
        "PositionRemuneration": [{"MinimumRange": "4000.0", "RateIntervalCode": "BW"}],
        "UserArea": {"Details": {"MajorDuties": ["Count", "Report"]}},
    }
    site.serve("/Search", {"SearchResult": {"SearchResultItems": [{"MatchedObjectDescriptor": job}]}})
    posting = store.jobs.get(queue(store).new[0]).posting
    assert (posting.pay_min, posting.pay_per) == (2000, "week")
    assert posting.description == f"Responsibilities\n- Count\n- Report\n\nQualifications\n{TEXT}"
    queue(store, "Nairobi")
    (request,) = asked(site, "/Search")
    assert (request.headers["User-Agent"], request.headers["Authorization-Key"]) == (
        "secret-USAJOBS_EMAIL",
        "secret-USAJOBS_API_KEY",
    )


def test_a_key_does_not_follow_a_redirect_to_another_origin(store, site):
    other = Site()
    site.serve("/Search", redirect(other.serve("/", {})))
    queue(store)
    other.close()
    assert "secret" not in str(other.requests[0].headers)


@pytest.mark.parametrize(
    "answer",
    [*(Answer(status=code) for code in (400, 401, 404, 429, 503)), '{"res', {"results": [{"id": 1}]}],
)
def test_a_failing_source_stops_no_other_and_never_shows_its_key(store, site, answer):
    site.serve(ADZUNA, answer)
    report = queue(store)
    assert list(report.failures) == ["Adzuna"] and "secret" not in report.failures["Adzuna"]
    assert report.searched == [job_index.NAME, "USAJOBS"]


def test_half_a_key_is_named(store, monkeypatch):
    monkeypatch.delenv("ADZUNA_APP_KEY")
    assert "ADZUNA_APP_KEY is not set" in queue(store).failures["Adzuna"]
