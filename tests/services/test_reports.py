import csv

import pytest

from appliedin.errors import BadInput
from appliedin.services import decisions, reports
from tests.jobs import queue, run, waiting


def test_the_funnel_and_replies_by_score(store):
    jobs = [waiting(store, company=name) for name in ("Acme", "Birch", "Cedar", "Tidewater Payments")]
    decisions.mark(store, jobs[0], "interview")
    decisions.mark(store, jobs[1], "applied")
    figures = reports.stats(store)
    assert list(figures["funnel"].values()) == [4, 3, 3, 2, 1, 1, 0]
    ((_, *counts),) = [band.values() for band in figures["replies_by_score"]]
    assert counts == [2, 1, 1]


def test_a_follow_up_is_due_until_something_happens(store):
    job = store.jobs.get(queue(store))
    decisions.record_outcome(store, job, "applied", time="2020-01-01")
    store.jobs.save(job)
    decisions.mark(store, queue(store), "applied")
    assert [row["id"] for row in reports.follow_ups(store)] == [job.id]
    decisions.mark(store, job.id, "followed up")
    assert reports.follow_ups(store) == []


def test_search_finds_sent_applications_by_posting_answer_and_note(store):
    sent = waiting(store, company="Łódź Café")
    waiting(store)
    decisions.mark(store, sent, "interview", "Spoke about on-call")
    assert [row["id"] for row in reports.search(store, ["CAFE", "priya.ro@", "on-call", "kafka"])] == [sent]
    assert reports.search(store, ["cafe", "cobol"]) == []


def test_export_keeps_formulas_inert_and_any_script_whole(store, tmp_path):
    queue(store, title='=HYPERLINK("x")', company=" @SUM(1)")
    decisions.mark(store, queue(store, title='株式会社, "Łódź"\nnext'), "offer", "+1 week")
    run(store, until_score=True)
    reports.export(store, tmp_path / "jobs.csv")
    with (tmp_path / "jobs.csv").open(encoding="utf-8-sig", newline="") as file:
        first, second = csv.DictReader(file)
    assert (first["title"], first["company"]) == ('\'=HYPERLINK("x")', "' @SUM(1)")
    assert (second["title"], second["outcome"], second["note"]) == (
        '株式会社, "Łódź"\nnext',
        "offer",
        "'+1 week",
    )
    with pytest.raises(BadInput, match="own files"):
        reports.export(store, store.home.database)
