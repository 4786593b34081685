"""Whole pages from fixtures/forms, through the commands and a real browser."""

from datetime import date, timedelta

import pytest

from appliedin.practice.wire import HttpResponse
from tests.conftest import ROOT
from tests.jobs import cli, cli_json

FORMS = ROOT / "fixtures" / "forms"
JOBS = ["Tidewater Payments", "Senior Software Engineer", "2023-03", "Cut p99"]
JOBS += ["Larkspur Health", "Software Engineer", "2020-08", "2023-02", "Wrote REST"]
SCHOOL = ["University of Texas at Dallas", "Master of Science"]
LAYOUTS = {
    "german": [*JOBS, *SCHOOL, "Computer Science"],
    "indexed-names": [*JOBS, *SCHOOL, "2020-05"],
    "month-and-year": [*JOBS[:3], "Yes", *JOBS[3:8], "No", JOBS[8]],
    "numbered-fieldsets": [*JOBS, SCHOOL[0], "Computer Science", SCHOOL[1], "2020"],
    "numbered-labels": [*JOBS[:3], "Present", *JOBS[3:], *SCHOOL, "Computer Science"],
    "numbered-questions": JOBS,
    "repeated-labels": [*JOBS, *SCHOOL, "2018-08", "2020-05", "2 weeks after an offer"],
    "table": [*JOBS, *SCHOOL, "Computer Science", "2020"],
}
PROFILE = """
authorization.US.citizen = true
availability.notice_weeks = 2
person = {postal_code = "33602", country = "US"}
search.min_score = 0
"""


@pytest.fixture
def page(employer):
    employer.mount(
        "GET", "/(?P<name>.+html)", lambda _, name: HttpResponse((FORMS / name).read_text("utf-8"))
    )
    return lambda name: f"{employer.origin}/{name}.html"


def given(job):
    """The answers between the applicant's email and the resume. Of a job's duties, the first two words."""
    answers = [field["answer"] for field in job["fields"][2:-1] if field["answer"]]
    return [" ".join(answer.split()[:2]) if len(answer) > 100 else answer for answer in answers]


def test_jobs_and_schools_are_filled_however_they_are_laid_out(store, page):
    forms = cli_json("inspect", *(page(f"history/{name}") for name in LAYOUTS))
    assert dict(zip(LAYOUTS, map(given, forms), strict=True)) == LAYOUTS


def test_a_row_is_added_for_each_job(store, page):
    (row,) = cli_json("add", page("history/add-another"))
    cli("run")
    assert given(cli_json("show", row["id"])) == JOBS


def test_an_accountants_first_six_forms(page, tmp_path):
    (profile := tmp_path / "profile.toml").write_text(PROFILE)
    cli("init", "--resume", ROOT / "fixtures/resumes/faults/employer-and-city.txt", "--profile", profile)
    names = ["emergency-contact", "known-facts", "sponsorship"]
    emergency, known, sponsorship = (
        {
            field["label"]: field["answer"] or (field["suggestion"] or {}).get("value")
            for field in form["fields"]
        }
        for form in cli_json("inspect", *(page(f"faults/{name}") for name in names))
    )
    assert (emergency["First name"], emergency["Name"], emergency["Phone"]) == ("Dana", None, None)
    assert list(sponsorship.values())[2] == "No"
    assert list(known.values())[2:-1] == [
        *("Dana", "Yes", "Bachelor", "US - Eastern", "Tampa, FL, 33602"),
        *("Heron Accounting", "Accounting Manager"),
        "Oversee the monthly close for 12 clients\nPrepare quarterly tax filings\n"
        "Help the other teams in the accounting office",
        *("05/2019 - present", "Lakeside College"),
    ]

    names = ["two-referees", "start-date-a", "start-date-b"]
    referees, dated, free = (
        row["id"] for row in cli_json("add", *(page(f"faults/{name}") for name in names))
    )
    cli("run")
    typed = ["Ada One", "555 010 0001", "Bo Two", "555 010 0002"]
    for question, value in zip(cli_json("show", referees)["questions"], typed, strict=True):
        job = cli_json("answer", referees, question["id"], value, "--remember")
    assert given(job) == typed

    cli("answers", "accept", dated)
    assert given(cli_json("show", dated)) == [str(date.today() + timedelta(weeks=2))]
    assert given(cli_json("show", free)) == ["2 weeks after an offer"]
