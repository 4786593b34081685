"""What is particular to each hiring system's replies."""

import html
import json

import pytest

from appliedin.postings.addresses import address_of
from appliedin.postings.boards.single import posting_from_api
from appliedin.postings.boards.systems import board_at
from appliedin.postings.boards.watch import recognise
from appliedin.postings.failures import Gone
from appliedin.postings.identity import identity_keys
from appliedin.postings.net.client import Client
from appliedin.postings.posting import Posting
from tests.postings.site import TEXT, Answer
from tests.postings.test_boards import PATHS, discover, watch

URL = "https://acme.example/jobs/1"


def paid(job):
    return job.pay_min, job.pay_max, job.pay_currency, job.pay_per


def test_recruitee_is_read_from_its_feed_once_the_api_wants_a_token(site):
    board = watch(site, "recruitee", Answer(status=401))
    feed = f"""<offers><offer><slug>pilot</slug><title>Pilot</title><description><![CDATA[<p>{TEXT}</p>]]>
    </description><locations><location><city>Delft</city><country>Netherlands</country></location></locations>
    <remote>false</remote><salary><min>4000</min><max/><currency>EUR</currency><period>month</period></salary>
    <published_at>2026-12-01 09:30:00 UTC</published_at></offer></offers>"""
    url = site.serve("/api/feeds/offers.xml", feed)
    (job,) = discover(board).postings
    assert (job.title, job.location, job.description) == ("Pilot", "Delft, Netherlands", TEXT)
    assert paid(job) == (4000, None, "EUR", "month") and job.posted and job.remote is False
    assert recognise(url).system == "recruitee"
    site.serve("/api/feeds/offers.xml", feed[:-20])
    assert discover(board).error


@pytest.mark.parametrize(
    ("stated", "location"),
    [("Hybrid", "Leeds, UK (Hybrid); Berlin (Hybrid)"), ("Paris", "Paris"), ("Remote", "Remote")],
)
def test_greenhouse_offices(site, stated, location):
    offices = [{"name": "North", "location": "Leeds, UK"}, {"name": "Berlin"}, {"name": "No Office"}]
    job = {"title": "Pilot", "absolute_url": URL, "location": {"name": stated}, "offices": offices}
    assert discover(watch(site, "greenhouse", {"jobs": [job]})).postings[0].location == location


def test_a_workday_tenant_with_an_underscore(site):
    site.serve("/wday/cxs/osv_acme/Jobs/jobs", {"jobPostings": [{"title": "A", "externalPath": "/job/A_1"}]})
    site.serve("/wday/cxs/osv_acme/Jobs/job/A_1", {"jobPostingInfo": {"title": "A", "jobDescription": TEXT}})
    board = recognise(site.serve("/wday/cxs/osv-acme/Jobs/jobs", Answer(status=422)))
    assert discover(board, known=False).postings[0].description == TEXT
    typed = board_at(address_of("https://osv_acme.wd5.myworkdayjobs.com/Jobs"))
    assert typed.url == "https://osv-acme.wd5.myworkdayjobs.com/Jobs"


def test_personio_texts_come_from_the_language_that_has_them(site):
    def feed(request):
        text = f"<jobDescription><name>Aufgaben</name><value>{TEXT}</value></jobDescription>"
        texts = f"<jobDescriptions>{text * (request.query.get('language') == 'de')}</jobDescriptions>"
        return f"<workzag-jobs><position><id>1</id><name>Lotse</name>{texts}</position></workzag-jobs>"

    board = watch(site, "personio", feed)
    assert discover(board).postings[0].description == f"Aufgaben\n{TEXT}" and len(site.requests) == 3
    site.serve("/xml", Answer(status=404))
    site.serve("/search.json", [{"id": 1, "name": "Lotse", "office": "Kiel"}])
    assert discover(board).postings[0].location == "Kiel"


def test_smartrecruiters_empty_list_may_be_a_wrong_name(site):
    result = discover(watch(site, "smartrecruiters", {"totalFound": 0, "content": []}))
    assert "Check the address" in result.error and not result.complete


@pytest.mark.parametrize(
    ("interval", "low", "per"),
    [
        ("1 YEAR", 3000, "year"),
        ("0.5 MONTH", 6000, "month"),
        ("2 WEEK", 1500, "week"),
        ("1 TIME", 3000, None),
    ],
)
def test_ashbys_pay_intervals(site, interval, low, per):
    salary = {"compensationType": "Salary", "minValue": 3000, "currencyCode": "USD", "interval": interval}
    job = {"title": "Pilot", "jobUrl": URL, "compensation": {"summaryComponents": [salary]}}
    assert paid(discover(watch(site, "ashby", {"jobs": [job]})).postings[0]) == (low, None, "USD", per)


def test_bamboohr_by_its_widget_where_the_list_is_gone(site):
    board = watch(site, "bamboohr", Answer(status=404))
    item = "<li id=bhrPositionID_86><a>Pilot</a><span class=BambooHR-ATS-Location>Hull</span></li>"
    site.serve("/jobs/embed2.php", f"<ul>{item}</ul>")
    opening = {"jobOpeningName": "Pilot", "description": TEXT, "compensation": "£20 - £25 per hour"}
    site.serve("/careers/86/detail", {"result": {"jobOpening": opening}})
    (job,) = discover(board, known=False).postings
    assert (job.location, job.description, paid(job)) == ("Hull", TEXT, (20, 25, "GBP", "hour"))


def test_breezy_texts_come_from_the_pages(site):
    jobs = [{"name": "Pilot", "url": f"{site.url}/p/{n}-pilot", "location": {"name": "Hull"}} for n in "abc"]
    board = watch(site, "breezy", jobs)
    site.serve("/p/a-pilot", f"<h1>Pilot</h1><div class=description>{TEXT}</div>")
    for name, state in (("b", "published"), ("c", "closed")):
        position = html.escape(json.dumps({"name": "Pilot", "state": state, "description": TEXT}))
        site.serve(f"/p/{name}-pilot", f'<div data-position="{position}"></div>')
    assert [job.description for job in discover(board, known=False).postings] == [TEXT, TEXT]
    with pytest.raises(Gone):
        posting_from_api(board, "c-pilot", Client(private=True))


def test_a_real_breezy_page(site, real):
    board = watch(site, "breezy", "[]")
    site.serve("/p/1", (real / "forms" / "breezy" / "vetsez.html").read_bytes())
    job = posting_from_api(board, "1", Client(private=True))
    assert job.company and job.remote and job.posted and "Atlanta" in job.location and job.description


def test_rippling_repeats_a_job_for_each_place(site):
    jobs = [{"name": "Pilot", "url": URL, "workLocation": {"label": place}} for place in ("Hull", "Kiel")]
    band = {"rangeStart": 1, "rangeEnd": 2, "currency": "USD", "frequency": "YEAR"}
    detail = {"name": "Pilot", "description": {"role": TEXT}, "payRangeDetails": [band]}
    site.serve(f"{PATHS['rippling']}/1", detail)
    result = discover(watch(site, "rippling", jobs), known=False)
    (job,) = result.postings
    assert (job.location, job.description, job.pay_per, result.complete) == ("Hull; Kiel", TEXT, "year", True)


def test_pinpoint_keeps_its_sections_and_only_the_pay_that_is_shown(site):
    job = {"title": "Pilot", "url": URL, "description": "<p>Steer.</p>", "compensation_minimum": 9}
    job |= {
        "skills_knowledge_expertise_header": "You have",
        "skills_knowledge_expertise": "<li>A licence</li>",
    }
    jobs = [job, job | {"url": f"{URL}2", "compensation_visible": True}]
    hidden, shown = discover(watch(site, "pinpoint", {"data": jobs})).postings
    assert (hidden.description, hidden.pay_min, shown.pay_min) == ("Steer.\n\nYou have\n- A licence", None, 9)


def test_oracle_pages_inside_its_finder(site):
    def answer(request):
        finder = dict(part.split("=") for part in request.query["finder"].partition(";")[2].split(","))
        assert "requisitionList.workLocation" in request.query["expand"] and finder["siteNumber"] == "CX_9"
        jobs = [{"Id": n, "Title": "Pilot"} for n in range(250)][int(finder["offset"]) :][:198]
        return {"items": [{"TotalJobsCount": 250, "requisitionList": jobs}]}

    site.serve(PATHS["oracle"], answer)
    board = recognise(f"{site.url}/hcmUI/CandidateExperience/en/sites/CX_9/requisitions")
    result = discover(board)
    assert (len(result.postings), result.complete) == (250, True)
    detail = {"Id": 7, "Title": "Pilot", "ExternalQualificationsStr": TEXT, "WorkplaceTypeCode": "ORA_REMOTE"}
    site.serve(PATHS["oracle"].removesuffix("s") + "Details", {"items": [detail]})
    job = posting_from_api(board, "7", Client(private=True))
    assert job.remote and TEXT in job.description and job.url.endswith("/sites/CX_9/job/7")


def test_job_numbers_count_only_within_one_employer_and_old_keys_still_match():
    first, second = (
        identity_keys(Posting(url=f"https://{name}.bamboohr.com/careers/86000")) for name in "ab"
    )
    assert not set(first) & set(second) and "url:a.bamboohr.com/careers/86000" in first
