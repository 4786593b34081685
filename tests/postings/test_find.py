"""Searching a loopback copy of the index, from the command down."""

import random
import time

import pytest

from appliedin.errors import BadInput
from appliedin.postings.search import index as index_search
from appliedin.postings.search import index_cache
from appliedin.practice import CANDIDATE
from appliedin.practice.openings import Opening
from appliedin.services import discovery, job_index, search
from appliedin.services.employers import SeveralEmployers, offered_employers
from tests.jobs import cli, cli_json, run, view
from tests.postings.index_server import COLUMNS, parquet
from tests.postings.site import TEXT, Answer, job_page

GOOD = Opening("any").description
POOR = "Requirements\n- Erlang\n- Haskell\n- COBOL on mainframes\n- Fluent Finnish\n- A boat licence"


@pytest.fixture
def row(site):
    def make(number, title="Backend Engineer", location="Austin, TX", **more):
        return {
            "url": f"{site.url}/jobs/{number}",
            "title": title,
            "company": f"Firm {number}",
            "location": location,
            "description": GOOD,
            "posted_at": f"2026-12-{number % 28 + 1:02}T08:00:00+00:00",
        } | more

    return make


def titles(report):
    return [row["title"] for row in report.rows]


def noise(size, seed=1):
    return random.Random(seed).randbytes(size // 2).hex()


def test_a_new_user_with_only_a_resume_reaches_a_ranked_queue(index, row):
    weaker = f"{GOOD}\n\nRequirements\n- Erlang\n- Haskell"
    index.publish(
        [
            row(1, "Backend Engineer, Telecoms", "Round Rock, TX", description=weaker),
            row(2, "Senior Backend Engineer", ats_type="lever"),
            row(3, location="Berlin, Germany"),
            row(4, "Pastry Chef"),
        ]
    )
    cli("init", "--resume", CANDIDATE / "resume.json")
    best, second = cli_json("find")
    assert (best["title"], second["title"]) == ("Senior Backend Engineer", "Backend Engineer, Telecoms")
    assert best["state"] == "queued" and best["score"] > second["score"]
    shown = cli("find", "backend engineer, Austin", "--save").out
    assert '2 jobs found for "backend engineer" in Austin, 0 new' in shown and "is saved" in shown


def test_nothing_is_downloaded_before_consent(store, index, row, monkeypatch):
    index.publish([row(1)])
    monkeypatch.delenv("APPLIEDIN_INDEX_URL")
    monkeypatch.setattr(job_index, "DEFAULT_URL", index.url)
    search.save_search(store)
    for action in (lambda: search.find(store), lambda: discovery.watch(store, "Acme")):
        with pytest.raises(job_index.IndexNotAllowed, match=r"storage\.stapply\.ai"):
            action()
    assert discovery.discover(store).failures and not index.site.requests
    job_index.allow_index(store)
    assert len(search.find(store).rows) == 1
    job_index.forget_index(store)
    assert job_index.index_notice(store) and not (store.home.root / "cache" / "index").exists()


def test_only_the_needed_slices_and_columns_are_downloaded_and_only_once(store, index, row):
    others = [row(n, "Cook", description=noise(40_000, n), raw=noise(40_000, -n)) for n in range(2, 102)]
    rows = [row(1), *others, row(200, ats_type="bundesagentur")]
    index.publish(rows, row_group_size=20)
    assert titles(search.find(store, "backend engineer", "Austin")) == ["Backend Engineer"]
    assert index.files_asked_for() == {"greenhouse/jobs"} and index.sent < len(parquet(rows)) / 5
    assert not any("backend" in str(request).lower() for request in index.site.requests)
    index.sent = 0
    assert search.find(store, "backend engineer", "Austin").new == [] and index.sent == 0


def test_texts_that_cost_too_much_come_from_the_employer(store, index, row, monkeypatch):
    monkeypatch.setattr(index_search, "MAX_TEXT_DOWNLOAD", 1000)
    index.publish([row(1), row(2, "Cook", description=noise(900_000))])
    index.site.serve("/jobs/1", job_page(title="Backend Engineer"))
    (found,) = search.find(store).rows
    assert store.jobs.get(found["id"]).posting.description == TEXT and found["score"] is not None


def test_a_server_without_ranges_and_a_slice_with_typed_columns(store, index, row):
    index.ranges = False
    index.publish([row(1, is_remote=True, salary_min=150000.0, salary_period="YEAR", company=7)])
    posting = store.jobs.get(search.find(store).rows[0]["id"]).posting
    assert (posting.remote, posting.pay_min, posting.pay_per, posting.company) == (True, 150000, "year", "7")


def test_the_limit_keeps_the_newest_and_the_surely_near(store, index, row):
    index.publish([row(1), row(2), row(3), row(9, location="Texas")])
    report = search.find(store, "backend engineer", "Austin", limit=2)
    assert {each["company"] for each in report.rows} == {"Firm 2", "Firm 3"} and report.has_more
    with pytest.raises(BadInput, match="5,000"):
        search.find(store, limit=0)


def test_typed_words_overrule_the_profiles_lists_but_not_its_exclusions(store, index, row):
    blocked = row(2, "Python Developer", "Denver, CO", company="Tidewater Payments")
    index.publish([row(1, "Python Consultant", "Denver, CO"), blocked])
    assert [each["state"] for each in search.find(store, "python", "Denver").rows] == ["queued", "skipped"]


def manifest_is(answer):
    return lambda index: index.site.serve("/jobhive/v1/manifest.json", answer)


def files_are(spoil):
    return lambda index: setattr(index, "spoil", spoil)


def whole_but(spoil):
    def apply(index):
        index.ranges, index.spoil = False, spoil

    return apply


FAULTS = {
    "down": (manifest_is(Answer(status=503)), "HTTP 503"),
    "moved": (manifest_is(Answer(status=404)), "HTTP 404"),
    "a manifest cut short": (manifest_is('{"all": {"parq'), "cut short"),
    "another format": (manifest_is({"files": []}), "format"),
    "a file that is gone": (files_are(lambda answer: Answer(status=404)), "HTTP 404"),
    "a range cut short": (files_are(lambda answer: answer._replace(body=answer.body[:99])), "cut short"),
    "a file cut short": (whole_but(lambda answer: answer._replace(body=answer.body[:-99])), "cut short"),
    "a page for a file": (files_are(lambda answer: Answer("<h1>Sign in</h1>")), "not Parquet"),
    "other columns": (files_are(lambda answer: Answer(parquet([{}], COLUMNS[2:]))), "no url column"),
    "slow": (files_are(lambda answer: time.sleep(1.2) or answer), "in time"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_index_is_reported_and_the_last_copy_is_used(store, index, row, fault, monkeypatch):
    spoil, words = FAULTS[fault]
    index.publish([row(1)])
    search.find(store)
    index.publish([row(2)])
    spoil(index)
    if fault == "slow":
        monkeypatch.setattr(index_cache, "SILENCE_SECONDS", 0.6)
    report = search.find(store)
    assert words in report.failures[job_index.NAME] and report.searched
    assert [(each["company"], each["state"]) for each in report.rows] == [("Firm 1", "queued")]
    job_index.forget_index(store)
    report = search.find(store)
    assert words in report.failures[job_index.NAME] and not report.searched and not report.rows


def test_one_broken_slice_costs_only_itself(store, index, row):
    index.publish([row(1), row(2, ats_type="lever")])
    index.site.serve("/jobhive/v1/greenhouse/jobs.parquet", Answer(status=500))
    report = search.find(store)
    assert len(report.rows) == 1 and "1 of its 2 parts" in report.failures[job_index.NAME]


def test_a_file_replaced_during_its_download_is_not_mixed_with_the_new_one(store, index, row):
    index.publish([row(1, raw=noise(900_000))])
    index.spoil = lambda answer: answer._replace(headers=answer.headers | {"ETag": str(index.sent)})
    assert "replaced" in search.find(store).failures[job_index.NAME]
    index.spoil = lambda answer: answer
    assert len(search.find(store).rows) == 1


def test_a_damaged_copy_is_downloaded_again(store, index, row):
    index.publish([row(1)])
    search.find(store)
    (copy,) = (store.home.root / "cache").rglob("*.data")
    copy.write_bytes(bytes(copy.stat().st_size))
    assert "damaged" in search.find(store).failures[job_index.NAME]
    assert len(search.find(store).rows) == 1


def test_discover_runs_saved_searches_and_closes_nothing(store, index, row):
    saved = search.save_search(store, "backend engineer", "Austin")
    assert search.save_search(store, "Backend Engineer", "austin") == saved
    for number in (1, 2):
        index.publish([row(number)])
        assert [each["company"] for each in discovery.discover(store).new] == [f"Firm {number}"]
    assert len(list((store.home.root / "cache").rglob("*.data"))) == 1
    manifest_is(Answer(status=503))(index)
    assert list(discovery.discover(store).failures) == [job_index.NAME]
    assert "503" in search.saved_searches(store)[0]["error"]
    assert [each["state"] for each in store.jobs.rows()] == ["queued", "queued"]
    search.remove_search(store, saved["id"])
    assert discovery.discover(store).searches == 0


def test_the_employers_page_is_checked_before_a_job_is_prepared(store, index, row):
    index.publish([row(1), row(2)])
    index.site.serve("/jobs/2", job_page(title="Backend Engineer", description=POOR))
    rows = search.find(store).rows
    assert [each["state"] for each in rows] == ["queued", "queued"]
    assert not any(request.path.startswith("/jobs/") for request in index.site.requests)
    run(store)
    gone, rewritten = (view(store, each["id"]) for each in sorted(rows, key=lambda each: each["company"]))
    assert (gone["state"], rewritten["state"]) == ("closed", "skipped")
    assert "rehearse" not in gone["path"] + rewritten["path"]


def listed(name, slug, system="lever"):
    return {"ats": system, "name": name, "slug": slug, "url": f"https://jobs.lever.co/{slug}"}


def test_a_board_by_its_employers_name(store, index, row):
    names = [("Acme, Inc.", "acme-hq"), ("Acme Robotics", "acmerobo"), ("Émile & Fils", "ef")]
    index.publish([row(1)], [listed(*pair) for pair in (*names, ("Orbit", "orbit"), ("Orbit Ltd", "orbit2"))])
    board = discovery.watch(store, "acme")
    assert (board["name"], board["url"]) == ("Acme, Inc.", "https://jobs.lever.co/acme-hq")
    assert discovery.watch(store, "emile and fils")["name"] == "Émile & Fils"
    assert index.files_asked_for() == {"companies"}
    with pytest.raises(SeveralEmployers) as several:
        discovery.watch(store, "Orbit")
    assert [choice["name"] for choice in several.value.choices] == ["Orbit", "Orbit Ltd"]
    with pytest.raises(BadInput, match="no employer"):
        discovery.watch(store, "Nobody")


def test_a_directory_that_comes_only_as_csv(store, index, row):
    index.publish([row(1)])
    table = "ats,name,slug,url\nlever,1848,1848,https://jobs.lever.co/1848\n"
    index.manifest["companies"] = {"csv": index.site.serve("/companies.csv", table)}
    assert discovery.watch(store, "1848")["system"] == "lever"


def test_employers_with_good_matches_are_named_and_offered(store, index, row):
    def at(slug, number, **more):
        return row(number, url=f"https://jobs.lever.co/{slug}/0000{number}", company=slug, **more)

    rows = [at("hq", 1), at("hq", 2, title="Software Engineer"), at("poor-fit", 3, description=POOR)]
    index.publish(rows, [listed("Acme", "hq")])
    assert [each["company"] for each in search.find(store).rows] == ["Acme", "Acme", "Poor Fit"]
    (offer,) = offered_employers(store)
    assert (offer["name"], offer["matches"]) == ("Acme", 2)
    discovery.watch(store, offer["url"], offer["name"])
    assert offered_employers(store) == []
