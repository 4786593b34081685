import json

import pytest

from appliedin.errors import AppliedInError, BadInput
from appliedin.graph.context import RunContext
from appliedin.practice import adverts
from appliedin.practice.openings import Opening
from appliedin.practice.wire import HttpResponse
from appliedin.services import decisions, discovery, intake, job_json, tracker_import
from appliedin.services.digest import digest, notify
from appliedin.services.staleness import freshen
from tests.jobs import BASICS, approve, change, queue, run, set_in_profile, view, waiting


def states(store):
    return [row["state"] for row in store.jobs.rows()]


def test_a_url_added_again_is_the_same_job(store, employer):
    url = employer.post(Opening("7"))
    rows, new = intake.add(store, [url, employer.url("platform-engineer"), f"{url}/apply?utm_source=x"])
    assert ([row["id"] for row in rows], new) == (["1", "2", "1"], 2)
    assert rows[0]["title"] == "Backend Engineer"


def test_a_second_address_of_an_applied_job_is_refused_before_the_browser_opens(store, employer):
    (first,), _ = intake.add(store, [employer.post(Opening("48213"))])
    decisions.mark(store, first["id"], "applied")
    employer.mount(
        "GET", "/short", lambda request: HttpResponse("", 302, headers={"Location": employer.url("48213")})
    )
    second = queue(store, url=f"{employer.origin}/short", title="", description="", requisition="")
    run(store)
    assert (view(store, second)["reason"], view(store, second)["path"]) == (
        "a duplicate of job 1",
        ["screen"],
    )
    with pytest.raises(AppliedInError, match="same opening"):
        decisions.retry(store, second)


def test_one_bad_source_queues_nothing(store, tmp_path):
    (good := tmp_path / "jobs.jsonl").write_text(json.dumps({"title": "Cook", "description": "Cooks."}))
    with pytest.raises(BadInput):
        intake.add(store, [str(good), str(tmp_path / "missing.csv")])
    assert store.jobs.rows() == []


def test_changed_preferences_rescreen_and_a_skipped_job_can_be_brought_back(store):
    waiting(store, company="Birch")
    waiting(store, company="Tidewater Payments")
    change(store.home.profile, '["Tidewater Payments"]', '["Birch"]')
    run(store)
    assert states(store) == ["skipped", "needs_approval"]
    decisions.retry(store, "1")
    run(store)
    assert states(store) == ["needs_approval"] * 2


def test_the_limit_for_an_employer_keeps_its_best_opening(store):
    change(store.home.profile, "min_score = 60", "min_score = 0\nmax_per_company = 1")
    queue(store, BASICS, title="Software Engineer, Firmware", description=adverts.FIRMWARE)
    queue(store, BASICS)
    queue(store, BASICS, company="Birch")
    run(store)
    assert states(store) == ["skipped", "needs_approval", "needs_approval"]
    assert view(store, "1")["reason_code"] == "employer_limit"


def test_an_unattended_run_stops_tailoring_while_the_review_queue_is_full(store):
    set_in_profile(store, "[queue]\nreview_limit = 2")
    for number in range(4):
        queue(store, BASICS, company=f"Employer {number}")
    run(store, unattended=True)
    assert states(store) == ["needs_approval"] * 2 + ["queued"] * 2
    assert "review queue is full" in view(store, "3")["reason"] and view(store, "3")["rounds"] == 0
    decisions.decline(store, "1")
    run(store, unattended=True)
    assert states(store) == ["declined", "needs_approval", "needs_approval", "queued"]


def test_holding_withdraws_the_approval(store):
    job_id = waiting(store)
    approve(store, job_id, send=False)
    decisions.hold(store, job_id)
    assert job_json.to_review(store) == store.approvals.approved_jobs() == []
    decisions.hold(store, job_id, held=False)
    assert job_json.to_review(store) == [job_id]


def test_earlier_applications_are_not_made_again(store, tmp_path):
    url = "https://careers.example.com/jobs/90210"
    by_url, by_title = queue(store, BASICS, company="Acme", url=url), waiting(store, company="Birch")
    (past := tmp_path / "past.csv").write_text(
        f"Company,Title,URL,Date,Status\nAcme,Backend Engineer,{url}?utm_source=x,2026-03-01,Interview\n"
        "Birch Inc,Backend Engineer,,2026-04-01,Rejected\n"
    )
    for _ in range(2):
        tracker_import.import_history(store, past)
    freshen(store)
    assert states(store) == ["applied", "skipped", "applied"]
    assert [each["outcome"] for each in store.outcomes.of(by_url)] == ["applied", "interview"]
    assert "before (job 3)" in view(store, by_title)["reason"]


def test_discover_queues_what_is_new_and_only_a_whole_list_closes_a_job(store, employer):
    listed, status = [11111, 22222], [200]

    def board(request):
        jobs = [
            {
                "id": number,
                "title": f"Role {number}",
                "content": "Work.",
                "absolute_url": employer.url(str(number)),
            }
            for number in listed
        ]
        return HttpResponse(json.dumps({"jobs": jobs}), status[0], "application/json")

    employer.mount("GET", "/v1/boards/acme/jobs", board)
    for _ in range(2):
        discovery.watch(store, f"{employer.origin}/v1/boards/acme/jobs")
    assert len(discovery.discover(store).new) == 2
    listed[:], status[0] = [22222, 33333], 403
    assert len(discovery.discover(store).failures) == 1 and states(store) == ["queued"] * 2
    status[0] = 200
    assert [row["title"] for row in discovery.discover(store).new] == ["Role 33333"]
    assert states(store) == ["closed", "queued", "queued"]
    discovery.unwatch(store, "1")
    assert discovery.watched(store) == []


def test_the_digest_is_delivered_with_no_personal_answers(store, employer):
    employer.mount("POST", "/hook", lambda request: HttpResponse("ok"))
    queue(store, BASICS)
    summary = digest(RunContext.begin(store), run(store), [])
    assert notify([employer.origin.replace("http", "json") + "/hook"], summary) is None
    body = employer.requests[-1].body.decode()
    assert "1 ready for your approval" in body and "Juniper Freight" in body and "riya" not in body
    assert "Entry 1" in notify(["secret-token"], summary)
