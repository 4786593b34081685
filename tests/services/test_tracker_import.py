from datetime import datetime
from pathlib import Path

import pytest
from openpyxl import Workbook

from appliedin.errors import BadInput
from appliedin.graph import duplicates
from appliedin.postings.inputs.statuses import read_status
from appliedin.services import decisions, intake, job_records
from appliedin.services.tracker_import import import_history, preview
from appliedin.store.job_records import JobContact, JobNote
from tests.jobs import cli, cli_json, queue

TRACKERS = Path(__file__).parents[2] / "fixtures" / "trackers"


@pytest.fixture
def read(store, tmp_path):
    def read(table):
        (tmp_path / "past.csv").write_text(table, "utf-8")
        return import_history(store, tmp_path / "past.csv")

    return read


def outcomes(rows):
    return [row.outcome for row in rows]


def test_one_portal_link_is_not_one_job(store):
    for _ in range(2):
        assert [row.job_id for row in import_history(store, TRACKERS / "same-portal.csv")] == ["1", "2"]
    again = queue(store, company="Alder", title="BI Analyst", url="http://127.0.0.1:9/alder/jobs/4711")
    assert duplicates.made_before(store, store.jobs.get(again)) == "2"


@pytest.mark.parametrize(("file", "first"), [("blank-status.csv", "applied"), ("stage.csv", "rejected")])
def test_unsent_rows_are_left_out_and_named(store, file, first):
    sent, unsent = import_history(store, TRACKERS / file)
    assert (sent.outcome, unsent.outcome, unsent.company) == (first, None, "Birch") and unsent.note
    assert store.jobs.counts() == {"applied": 1}


def test_every_status_is_read_with_its_negation(store):
    found = {}
    for row in preview(store, TRACKERS / "statuses.csv"):
        found.setdefault(row.outcome, []).append(row.status)
    assert {outcome: ", ".join(statuses) for outcome, statuses in found.items()} == {
        "offer": "Hired, Accepted",
        "withdrawn": "Offer declined, Declined offer, Rejected offer",
        "rejected": "No offer, Rejected after interview, Not selected, Offer rescinded, Absage",
        "replied": "Interview cancelled, Responded",
        "no-reply": "Ghosted",
        "interview": "Phone screen, Awaiting interview",
        "applied": "No interview, Not rejected yet, Position closed",
        None: "Evaluated, SKIP, Discarded, To apply, Applying, Not yet applied, Didn't apply, Will apply, "
        "Need to apply, Draft, Bookmarked, Application started",
    }
    assert not store.jobs.counts()


def test_statuses_in_other_words():
    expected = {"No offer yet": "applied", "Awaiting response": "applied", "Never heard back": "no-reply"}
    expected |= {"Not interested": "unsent", "Applied, no reply": "no-reply", "Noch nicht beworben": "unsent"}
    expected |= {
        "Interviewed, no offer yet": "interview",
        "Sans réponse": "no-reply",
        "I Withdrew": "withdrawn",
    }
    expected |= {"Need to follow up": "applied", "Not started": "unsent", "Applied (saved copy)": "applied"}
    expected |= {"Waiting to hear back": "applied", "Applied - need to send thank-you": "applied"}
    assert {status: read_status(status) for status in expected} == expected


def test_near_duplicates_are_skipped_or_warned_of(store):
    import_history(store, TRACKERS / "near-duplicates.csv")
    rows, _ = intake.add(store, [str(TRACKERS / "near-duplicate-postings.csv")])
    jobs = store.jobs.each(row["id"] for row in rows)
    silent = [
        job for job in jobs if not (duplicates.made_before(store, job) or duplicates.warnings(store, job))
    ]
    assert [job.posting.company for job in silent] == ["株式会社若松", "Katsura", "Linden"]


def test_simplify_with_its_status_dates_and_notes(store, read):
    table = (
        "Job Title,Company Name,Location,Job URL,Applied Date,Status,Status Date,Archived,Date Archived,"
        "Notes\n"
        "Pilot,Alder,N/A,https://a.example/jobs/101,2026-11-01,REJECTED,2026-11-20,No,N/A,Met Sam\n"
        "Pilot,Birch,N/A,https://b.example/jobs/102,N/A,SAVED,2026-11-02,No,N/A,\n"
    )
    assert outcomes(read(table)) == outcomes(read(table)) == ["rejected", None]
    assert [each["time"] for each in store.outcomes.of("1")] == ["2026-11-01", "2026-11-20"]
    assert [note.text for note in job_records.listed(store, JobNote, "1")] == ["Met Sam"]


def test_a_rejections_own_column_dates_it(store, read):
    read("Company,Position,Applied on,Rejection date\nAlder,Pilot,2026-03-01,2026-03-20\n")
    assert [each["time"] for each in store.outcomes.of("1")] == ["2026-03-01", "2026-03-20"]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("Job Position,Company,Status,Date Saved,Date Applied\nA,B,Archived,2026-11-01,\n", [None]),
        ("jobTitle,companyName,listName,createdAt\nA,B,Wishlist,1\nA,C,Offer,1\n", [None, "offer"]),
        ("Company,Role,How it stands\nB,A,Wishlist\nC,A,Phone screen\n", [None, "interview"]),
        (
            "Company,Role,Applied?,Interview?,Rejected\nB,A,no,,\nC,A,yes,yes,\nD,A,x,x,x\n",
            [None, "interview", "rejected"],
        ),
        ("Company,Role,Response\nB,A,No\nC,A,\nD,A,Yes\n", ["applied", "applied", "replied"]),
        ("Company,Role,Date sent\nTotal,Geologist,last spring 25\nTotal,1,\n", ["applied"]),
    ],
)
def test_other_layouts(read, table, expected):
    assert outcomes(read(table)) == expected


def test_rows_are_one_application_only_when_they_must_be(store, read):
    sent = decisions.mark(store, queue(store), "applied").id
    table = (
        "Company,Role,Location,Date,Link\nAlder,,,2026-11-01,\nBirch,,,2026-11-01,\n"
        "Cedar,Nurse,Leeds,2026-11-01,\nCedar,Nurse,York,2026-11-01,\nCedar,Nurse,York,2026-11-01,\n"
        "Elm,Nurse,,2026-01-05,https://elm.example/home\nElm,Nurse,,2026-11-01,https://elm.example/home\n"
        "Juniper Freight,Backend Engineer,,,\n"
    )
    for _ in range(2):
        assert [row.job_id for row in read(table)] == [*"2345567", sent]


def test_a_workbook_with_a_title_links_merged_cells_and_other_sheets(store, tmp_path):
    book = Workbook()
    sheet = book.active
    sheet.append(["My search"])
    sheet.append(["Company", "Role", "Link", "Applied", "Recruiter"])
    sheet.append(["Alder", "Pilot", "here", datetime(2026, 3, 4), "Sam"])
    sheet.append([None, "Steward", '=HYPERLINK("https://a.example/jobs/202","ad")', datetime(2026, 3, 5)])
    sheet["C3"].hyperlink = "https://a.example/jobs/101"
    sheet.merge_cells("A3:A4")
    for title, header in (("Wishlist", "Role"), ("Contacts", "Name")):
        other = book.create_sheet(title)
        other.append(["Company", header])
        other.append(["Birch", "Something"])
    book.save(tmp_path / "search.xlsx")
    rows = import_history(store, tmp_path / "search.xlsx")
    assert outcomes(rows) == ["applied", "applied", None, None]
    assert (rows[0].date, rows[1].company, rows[3].where) == ("2026-03-04", "Alder", "Sheet Contacts")
    assert store.jobs.row("1")["url"] == "https://a.example/jobs/101"
    assert store.jobs.row("2")["url"] == "https://a.example/jobs/202"
    assert job_records.listed(store, JobContact, "1")[0].name == "Sam"
    (tmp_path / "cut.xlsx").write_bytes((tmp_path / "search.xlsx").read_bytes()[:900])
    with pytest.raises(BadInput, match="not a whole"):
        preview(store, tmp_path / "cut.xlsx")


def test_the_command_shows_each_row_and_its_json_is_job_rows(store):
    assert cli_json("import", TRACKERS / "tracker.xlsx") == [store.jobs.row("1")]
    assert 'line 3: BI Analyst at Birch, "Wishlist": left out.' in cli("import", TRACKERS / "stage.csv").out
