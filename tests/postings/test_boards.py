import json
import threading

import pytest

from appliedin.errors import BadInput
from appliedin.postings.addresses import address_of
from appliedin.postings.boards.single import posting_from_api
from appliedin.postings.boards.systems import board_at
from appliedin.postings.boards.watch import fetch_boards, recognise
from appliedin.postings.identity import identity_keys
from appliedin.postings.net.client import Client
from appliedin.postings.net.reply import NotFound
from tests.postings.site import TEXT, Answer, in_turn, job_page

PATHS = {
    "greenhouse": "/v1/boards/acme/jobs",
    "lever": "/v0/postings/acme",
    "ashby": "/posting-api/job-board/acme",
    "workday": "/wday/cxs/acme/Jobs/jobs",
    "smartrecruiters": "/v1/companies/acme/postings",
    "workable": "/api/v1/widget/accounts/acme",
    "recruitee": "/api/offers/",
    "personio": "/xml",
    "teamtailor": "/jobs.json",
    "bamboohr": "/careers/list",
    "breezy": "/json",
    "rippling": "/platform/api/ats/v1/board/acme/jobs",
    "pinpoint": "/postings.json",
    "oracle": "/hcmRestApi/resources/latest/recruitingCEJobRequisitions",
}
EMPTY = {name: [] for name in ("jobs", "jobPostings", "content", "offers", "items", "result", "data")}
NO_JOBS = dict.fromkeys(("lever", "breezy", "rippling"), "[]") | {
    "personio": "<workzag-jobs/>",
    "oracle": {"items": [{"requisitionList": []}]},
}


def watch(site, system, answer):
    url = site.serve(PATHS[system], NO_JOBS.get(system, EMPTY))
    board = recognise(url)
    site.serve(PATHS[system], answer)
    site.requests.clear()
    return board


def discover(board, known=True):
    [result] = fetch_boards([board], lambda posting: known)
    return result


def entries(count):
    return [
        {"id": n, "text": "Job", "title": "Job", "name": "Job"}
        | {"hostedUrl": f"https://acme.example/jobs/{n}", "externalPath": f"/job/Job_R{n}"}
        for n in range(1, count + 1)
    ]


def paged(system, jobs):
    def answer(request):
        query = request.json or request.query
        start = int(query.get("offset", query.get("skip")))
        page = jobs[start : start + int(query["limit"])]
        workday = {"total": 0 if start else min(len(jobs), 2000), "jobPostings": page}
        return {"lever": page, "workday": workday}.get(system, {"totalFound": len(jobs), "content": page})

    return answer


@pytest.mark.parametrize(
    ("system", "urls"),
    [
        ("greenhouse", "boards.greenhouse.io/acme job-boards.eu.greenhouse.io/acme/jobs/1?gh_src=x"),
        (
            "greenhouse",
            "boards.greenhouse.io/embed/job_board?for=acme boards-api.greenhouse.io/v1/boards/acme",
        ),
        ("lever", "jobs.eu.lever.co/acme/1-2/apply api.eu.lever.co/v0/postings/acme?mode=json"),
        ("ashby", "jobs.ashbyhq.com/Acme/1-2/application api.ashbyhq.com/posting-api/job-board/acme"),
        (
            "workday",
            "acme.wd5.myworkdayjobs.com/en-US/Jobs/job/A/B_1 acme.wd5.myworkdayjobs.com/Jobs?source=x",
        ),
        ("smartrecruiters", "careers.smartrecruiters.com/Acme jobs.smartrecruiters.com/acme/7-x"),
        ("workable", "apply.workable.com/acme/j/AB12/ acme.workable.com/"),
        ("recruitee", "acme.recruitee.com/o/pilot/c/new acme.recruitee.com"),
        ("personio", "acme.jobs.personio.de/job/1 acme.jobs.personio.com/xml"),
        ("teamtailor", "acme.teamtailor.com/jobs/1-x acme.teamtailor.com/jobs.rss"),
        ("bamboohr", "acme.bamboohr.com/careers/86 acme.bamboohr.com/js/embed.js"),
        ("breezy", "acme.breezy.hr/p/7321236e0227-pilot/apply acme.breezy.hr/json"),
        (
            "rippling",
            "ats.rippling.com/en-GB/acme/jobs/16ce-4a3d api.rippling.com/platform/api/ats/v1/board/acme/jobs",
        ),
        ("pinpoint", "acme.pinpointhq.com/en/postings/1f-2e/applications/new acme.pinpointhq.com"),
        (
            "oracle",
            "acme.fa.us2.oraclecloud.com/hcmUI/CandidateExperience/de/sites/CX_2/job/7 "
            "acme.fa.us2.oraclecloud.com/hcmUI/CandidateExperience/en/sites/CX_2/requisitions",
        ),
        (
            "workday",
            "wd1.myworkdaysite.com/en-US/recruiting/acme/Jobs/job/A/B_1 "
            "wd1.myworkdaysite.com/recruiting/acme/Jobs",
        ),
    ],
)
def test_any_address_of_a_board_gives_the_same_board(system, urls):
    first, second = (board_at(address_of(f"https://{url}")) for url in urls.split())
    assert (first.system, first.name, first.url) == (system, "Acme", second.url)


@pytest.mark.parametrize(
    ("embed", "system"),
    [
        ('<script src="//boards.greenhouse.io/embed/job_board/js?b=x&amp;for=acme"></script>', "greenhouse"),
        ('<script>fetch("https:\\/\\/api.lever.co\\/v0\\/postings\\/acme")</script>', "lever"),
        ('<iframe src="https://jobs.ashbyhq.com/acme/embed?version=2"></iframe>', "ashby"),
    ],
)
def test_a_board_embedded_in_a_careers_page(site, embed, system):
    board = recognise(site.serve("/careers", f"<h1>Work here</h1>{embed}"))
    assert (board.system, board.account) == (system, "acme")


def test_a_page_with_no_board(site):
    for path in ("/about", "/v0/postings/acme"):
        with pytest.raises(BadInput, match="No job board"):
            recognise(site.serve(path, "<h1>Hello</h1>"))


@pytest.mark.parametrize(
    ("system", "name", "count", "complete", "filled"),
    [
        ("greenhouse", "amplitude-list.json", 2, False, "description requisition posted"),
        ("greenhouse", "gong-list.json", 2, True, "requisition posted"),
        ("lever", "idealistconsulting-list.json", 2, True, "description apply_url posted remote"),
        ("lever", "outreach-list.json", 4, True, "description pay_min pay_per"),
        ("ashby", "wealth-com-list.json", 3, True, "description pay_max pay_per remote"),
        ("ashby", "highlightta-list.json", 2, True, "description apply_url"),
        ("workday", "workday-inc-list.json", 4, False, "location posted"),
        ("workday", "salesforce-list.json", 2, True, "posted"),
        ("smartrecruiters", "hirevue-list.json", 3, False, "location requisition remote"),
        ("smartrecruiters", "knight-list.json", 1, True, "location posted"),
        ("workable", "crewai-widget.json", 4, True, "description location remote"),
        ("workable", "zaelab-widget.json", 1, True, "location posted"),
        ("recruitee", "offers-renamed-acme.json", 2, True, "description pay_min pay_per apply_url"),
        ("personio", "feed-renamed-acme.xml", 1, True, "location posted"),
        ("bamboohr", "list.json", 2, False, "location"),
        ("teamtailor", "teamtailor-jobs-feed.json", 2, True, "location posted"),
    ],
)
def test_real_lists(site, real, system, name, count, complete, filled):
    result = discover(watch(site, system, (real / "boards" / system / name).read_bytes()))
    assert (result.board.system, result.error) == (system, None)
    assert (len(result.postings), result.complete) == (count, complete)
    assert all(
        job.title and job.company and job.url and "<p" not in job.description for job in result.postings
    )
    assert all(getattr(result.postings[0], field) for field in filled.split())


@pytest.mark.parametrize(
    ("system", "name", "path"),
    [
        ("greenhouse", "gong-detail.json", "/v1/boards/acme/jobs/1"),
        ("workday", "workday-inc-detail.json", "/wday/cxs/acme/Jobs/job/1"),
        ("smartrecruiters", "hirevue-detail.json", "/v1/companies/acme/postings/1"),
    ],
)
def test_real_details(site, real, system, name, path):
    board = watch(site, system, EMPTY)
    site.serve(path, (real / "boards" / system / name).read_bytes())
    job = posting_from_api(board, "1", Client(private=True))
    assert job.title and job.location and job.description and job.requisition and job.posted
    with pytest.raises(NotFound):
        posting_from_api(board, "2", Client(private=True))


def test_one_job_from_a_list(site):
    listed = {"title": "Pilot", "jobUrl": "https://jobs.ashbyhq.com/acme/a-1", "descriptionPlain": TEXT}
    board = watch(site, "ashby", {"jobs": [listed]})
    assert posting_from_api(board, "A-1", Client(private=True)).description == TEXT
    with pytest.raises(NotFound):
        posting_from_api(board, "a-2", Client(private=True))
    assert len(site.requests) == 1


@pytest.mark.parametrize("system", ["lever", "workday", "smartrecruiters"])
def test_paging_and_a_failure_on_a_later_page(site, system):
    answer = paged(system, entries(200))
    result = discover(watch(site, system, answer))
    assert (len(result.postings), result.complete) == (200, True)
    result = discover(watch(site, system, lambda r: Answer(status=403) if site.requests[1:] else answer(r)))
    assert result.postings and "403" in result.error and not result.complete


def test_workdays_ceiling_is_not_the_whole_list(site):
    result = discover(watch(site, "workday", paged("workday", entries(2050))))
    assert (len(result.postings), result.complete) == (2000, False)


def test_a_feed_with_a_next_page(site):
    first, second = ({"title": "Job", "url": f"https://acme.example/jobs/{n}"} for n in (1, 2))
    feed = {"items": [first], "next_url": site.serve("/more", {"items": [second]})}
    result = discover(watch(site, "teamtailor", feed))
    assert (len(result.postings), result.complete) == (2, True)


def test_details_are_fetched_only_for_new_jobs(site):
    board = watch(site, "workday", paged("workday", entries(3)))
    site.serve("/wday/cxs/acme/Jobs/job/Job_R1", {"jobPostingInfo": {"title": "Job", "jobDescription": TEXT}})
    threads = set()
    [result] = fetch_boards([board], lambda job: threads.add(threading.current_thread()) or "R2" in job.url)
    assert [job.description for job in result.postings] == [TEXT, "", ""]
    assert not any("R2" in request.path for request in site.requests)
    assert threads == {threading.current_thread()}


@pytest.mark.parametrize("system", PATHS)
def test_a_failure_is_never_an_empty_board(site, system):
    busy = Answer(status=503, headers={"Retry-After": "3600"})
    for answer in (Answer(status=404), busy, {"error": "oops"}, "<html>Down", json.dumps(EMPTY)[:9]):
        result = discover(watch(site, system, answer))
        assert result.error and not result.complete and not result.postings


def test_a_broken_entry_costs_only_itself(site):
    result = discover(watch(site, "lever", [None, {"text": "Job", "hostedUrl": "file:///x"}, *entries(2)]))
    assert (len(result.postings), result.complete) == (2, False)


def test_boards_are_fetched_side_by_side_and_retried(site):
    meeting = threading.Barrier(2, timeout=30)
    busy = in_turn(Answer(status=429, headers={"Retry-After": "0"}), entries(1))
    boards = [watch(site, name, lambda request: meeting.wait() and "oops") for name in ("ashby", "workable")]
    results = fetch_boards([*boards, watch(site, "lever", busy)], lambda posting: True)
    counts = {result.board.system: (len(result.postings), bool(result.error)) for result in results}
    assert counts == {"ashby": (0, True), "workable": (0, True), "lever": (1, False)}
    assert not meeting.broken


def test_a_careers_page_that_links_to_postings(site):
    site.serve("/jobs/1", job_page(title="Pilot"))
    site.serve("/jobs/2", job_page(title="Diver"))
    site.serve("/jobs/3", job_page(validThrough="2020-01-01"))
    site.serve("/jobs/perks", f"<h1>Perks</h1><p>{TEXT}</p>")
    site.serve("/careers/page/2", "<a href=/jobs/2>Diver</a><a href=/jobs/3>Old</a>")
    links = "<a href=/jobs/perks>Perks</a><a href=/jobs/1>Pilot</a><a rel=next href=/careers/page/2>More</a>"
    board = recognise(site.serve("/careers", links))
    result = discover(board, known=False)
    assert (board.system, board.name, result.complete) == ("page", "Acme", False)
    assert [(job.title, job.description) for job in result.postings] == [("Pilot", TEXT), ("Diver", TEXT)]


def test_several_postings_on_one_page_stay_apart(site):
    board = recognise(site.serve("/team", job_page(title="Pilot") + job_page(title="Diver")))
    pilot, diver = discover(board).postings
    assert not set(identity_keys(pilot)) & set(identity_keys(diver))
