import threading

import pytest

from appliedin.graph.inputs import stored_profile
from appliedin.services import decisions
from appliedin.web.outbox import Errand
from appliedin.web.plain_words import plain_words
from appliedin.web.routes.lists import CARDS, PAGE
from tests.jobs import BASICS, ON_CALL, details, prepare, queue, view, waiting


def test_each_decision_moves_on_to_the_next_application(store, visitor):
    first, second, third = (waiting(store, company=name) for name in ("Acme", "Birch", "Cedar"))
    assert "1 of 3" in visitor.open("/review")
    visitor.press("Approve for later")
    visitor.press("Decline this job", value="Too far")
    assert "Nothing waits for you" in visitor.press("Hold")
    assert view(store, first)["approved"] and view(store, third)["held"]
    assert view(store, second)["reason"] == "You declined it: Too far"
    assert "in the web inbox" in details(store, first, "human")[0]
    for column, company in (("approved", "Acme"), ("held", "Cedar")):
        assert company in visitor.page.css_first(f".column.{column}").text()

    visitor.open(f"/jobs/{third}")
    visitor.press("Stop holding")
    visitor.open(f"/jobs/{second}")
    visitor.press("Bring it back")
    visitor.until_idle()
    assert "1 of 2" in visitor.open("/review")


def test_a_repeated_press_sends_once_and_no_proof_is_left_to_the_person(store, employer, visitor):
    job_id = prepare(store, employer, behaviour="drop")
    visitor.open("/review")
    form = visitor.form("Approve and send")
    visitor.post(*form)
    visitor.post(*form)
    visitor.until_idle()
    assert "may have been sent" in visitor.post(*form) and len(employer.submissions) == 1
    assert not visitor.page.css(".approval") and "The site never answered the request" in visitor.text
    visitor.press("Yes, mark it applied")
    visitor.open(f"/jobs/{job_id}/tracking")
    visitor.press("Record it", outcome="interview", value="On Monday")
    assert "Interview On Monday" in visitor.open(f"/jobs/{job_id}/receipt")


def test_finishing_by_hand_gives_the_usual_answers_where_there_is_no_form(store, visitor):
    job_id = waiting(store, [])
    visitor.open("/review")
    assert "priya.ro@example.com" in visitor.press("Finish by hand") and "Resume.pdf" in visitor.text
    visitor.press("I have applied")
    assert view(store, job_id)["state"] == "applied"


def test_the_graph_lights_only_the_path_taken(store, visitor):
    def lit(job_id):
        visitor.open(f"/jobs/{job_id}/why")
        return [node.text() for node in visitor.page.css("g.lit text")], len(visitor.page.css(".arrow.lit"))

    assert lit(waiting(store)) == (["screen", "score", "rehearse", "tailor", "critic", "render", "ask"], 6)
    assert lit(waiting(store, title="Pastry Chef")) == (["screen", "stop"], 1)
    assert "search.titles" not in visitor.text


def test_the_board_and_its_lists_are_bounded(store, visitor):
    with store.transaction():
        for _ in range(PAGE + 3):
            job = store.jobs.get(queue(store, BASICS))
            decisions.record_outcome(store, job, "applied", time="2020-01-01T00:00:00+00:00")
            store.jobs.save(job)
    assert f"All {PAGE + 3}" in visitor.open("/") and len(visitor.page.css(".tile")) == CARDS
    for path in ("/board/applied", "/receipts", "/follow-ups"):
        assert "Page 2 of 2" in visitor.open(f"{path}?page=9") and len(visitor.page.css(".list li")) == 3
    assert f"{PAGE + 2} follow-ups due" in visitor.press("I followed up")
    assert f"Applied {PAGE + 3} 100%" in visitor.open("/funnel")
    assert "0 applications found" in visitor.open("/receipts?q=haskell")


def test_a_wrong_address_is_a_clear_message(visitor):
    assert "There is no job 7" in visitor.open("/jobs/7") and "out of date" not in visitor.text
    for path in ("/nowhere", f"/jobs/{10**30}"):
        assert "There is no such page" in visitor.open(path) and visitor.reply.status_code == 404


def test_a_job_that_is_stopped_in_the_line_leaves_the_line(store, visitor):
    first, second = waiting(store), waiting(store, company="Birch")
    outbox, go_on = visitor.server.inbox.outbox, threading.Event()
    outbox._start(outbox._sender, Errand(first, "The first", "Sending"), lambda _: go_on.wait())
    try:
        visitor.open(f"/jobs/{second}")
        assert "Next in line" in visitor.press("Approve and send")
        visitor.open(f"/jobs/{second}")
        assert "Next in line" not in visitor.press("Stop, and hold it")
        assert "Stop holding" in visitor.open(f"/jobs/{second}")
    finally:
        go_on.set()
    visitor.until_idle()
    assert view(store, second)["held"] and not view(store, second)["approved"]


def test_jobs_are_kept_or_dropped_before_their_questions(store, visitor):
    kept, dropped = (waiting(store, [*BASICS, ON_CALL], company=name) for name in ("Acme", "Birch"))
    visitor.open("/triage")
    assert "Bring it back" in visitor.press("Drop “Backend Engineer at Birch")
    assert "1 open question" in visitor.press("Keep “Backend Engineer at Acme")
    assert [view(store, job_id)["state"] for job_id in (kept, dropped)] == ["needs_answer", "declined"]


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("score 41 is under min_score", "score 41 is under your lowest score"),
        ("needs_approval: Ready.", "ready for approval: Ready."),
        ("full (queue.review_limit is 25)", "full (your limit is 25)"),
        ("quiet for queue.follow_up_days.", "quiet for your wait before a follow-up."),
        ("reworded work.0.2", "reworded line 3 of job 1"),
        ("profile: person.first_name, person.last_name", "your profile: first name; last name"),
        ("resume: the dates of your jobs", "your resume: the dates of your jobs"),
        ('profile: answers."How did you hear?"', 'your profile: your answer to "How did you hear?"'),
        ("https://a.example/min_score and first_name", "https://a.example/min_score and first_name"),
    ],
)
def test_a_stored_reason_is_shown_in_plain_words(stored, shown):
    assert plain_words(stored) == shown


def test_the_same_reason_for_declining_leads_to_an_offered_filter(store, visitor):
    for title in ("Backend Engineer", "Software Engineer"):
        visitor.open(f"/jobs/{waiting(store, company='Acme', title=title)}")
        visitor.press("This employer")
    visitor.press("Yes, add the filter")
    assert "Acme" in stored_profile(store.home).search.exclude_companies
    assert "add the filter" not in visitor.text
