from datetime import date
from pathlib import Path

import pytest

from appliedin.postings.posting import Posting
from appliedin.postings.scoring.score import Scorer
from appliedin.resume.importers.read import read_resume
from appliedin.resume.schema import Resume

FIXTURES = Path(__file__).parents[3] / "fixtures"
TODAY = date(2026, 12, 1)


def rows(asked, *bullets, title="Analyst", employer="Harbor Payroll", since="2024-01", **more):
    job = {"name": employer, "position": title, "startDate": since, "highlights": list(bullets)}
    scorer = Scorer(Resume.model_validate({"work": [job], **more}), today=TODAY)
    return scorer.fit(Posting(title="Helper", description=f"Requirements\n- {asked}")).requirements


@pytest.mark.parametrize(
    ("asked", "written", "status"),
    [
        ("Product management experience", "Ran tests with product managers", "gap"),
        ("Product management experience", "Managed product launches", "gap"),
        ("Product management experience", "Led product management for two apps", "met"),
        ("Data engineering experience", "Built reports with the data engineering team", "gap"),
        ("Payroll experience", "Wrote reports", "gap"),
        ("Experience with machine learning", "Currently learning machine learning", "partly"),
        ("Advanced SQL", "Excel, basic SQL", "partly"),
        ("Familiarity with SQL", "Excel, basic SQL", "met"),
        ("AWS certification", "Moved the servers to AWS", "partly"),
        ("5+ years of Python", "Wrote Python", "partly"),
        ("2+ years of Python", "Wrote Python", "met"),
        ("Python or Scala", "Wrote Python", "met"),
        ("Python, ideally with Django", "Wrote Python", "met"),
        ("A BI tool such as Tableau or Looker", "Built Looker dashboards", "met"),
        ("Forecasting and contract negotiation", "Owned forecasting", "partly"),
        ("Partner or channel sales", "Sold to clinics, and met a partner", "gap"),
        ("Experience selling to hospitals", "Sold software to banks", "gap"),
        ("Experience selling data platforms such as Snowflake", "Queried Snowflake", "partly"),
        ("Billing systems such as Kareo or Availity", "Did the billing", "gap"),
        ("Calm, skilled handling of refunds or complaints", "Stayed calm", "gap"),
        ("Customer success experience", "Released an app to customers", "gap"),
        ("Experience with clinics", "Wrote an app used by 40 clinics", "gap"),
        ("Sales experience", "Prepared sales tax returns", "gap"),
        ("Experience selling to banks, insurers or hospitals", "Audited hospitals", "gap"),
        ("Fintech, payments, or banking sales experience", "Handled payments", "gap"),
        ("Monthly close", "Oversee the monthly close for 12 clients", "met"),
        ("Multi-product experience", "Launched a product", "gap"),
    ],
)
def test_a_requirement_is_met_partly_met_or_a_gap(asked, written, status):
    (row,) = rows(asked, written)
    assert row.status == status
    assert row.evidence == (written if status == "met" else None)
    assert row.partial_evidence == (written if status == "partly" else None)


@pytest.mark.parametrize(
    ("title", "asked", "status"),
    [
        ("Staff Nurse", "5+ years of relevant experience", "met"),
        ("Software Engineer", "5+ years of relevant experience", "partly"),
        ("Software Engineer", "Scripting", "partly"),
        ("Software Engineer", "Excel", "met"),
        ("Staff Nurse", "Advanced Excel", "partly"),
    ],
)
def test_years_and_common_words_count_only_in_the_persons_own_trade(title, asked, status):
    bullets = ["Cared for patients on a surgical ward", "Wrote a call script"]
    job = {"name": "Alder", "position": "Registered Nurse", "startDate": "2018-01", "highlights": bullets}
    resume = Resume.model_validate({"work": [job], "skills": [{"name": "Tools", "keywords": ["Excel"]}]})
    fit = Scorer(resume, today=TODAY).fit(Posting(title=title, description=f"Requirements\n- {asked}"))
    assert [row.status for row in fit.requirements] == [status]


def test_years_are_shown_by_a_line_that_has_them(resume):
    posting = Posting(title="Engineer", description="Requirements:\n- 5+ years of backend engineering")
    assert "6 years" in Scorer(resume, today=TODAY).fit(posting).requirements[0].evidence


def test_a_title_shows_its_work():
    assert rows("Product management experience", title="Product Manager")[0].status == "met"


@pytest.mark.parametrize(("level", "status"), [("Basic", "partly"), ("Fluent", "met")])
def test_a_language_counts_by_its_level(level, status):
    assert rows("Fluent German", languages=[{"language": "German", "fluency": level}])[0].status == status


@pytest.mark.parametrize(
    ("subject", "status"), [("Computer Science", "met"), ("Political Science", "partly")]
)
def test_a_degree_needs_its_whole_subject(subject, status):
    studies = [{"studyType": "BSc", "area": subject, "institution": "Northgate University"}]
    assert rows("Bachelor's degree in Computer Science", education=studies)[0].status == status


def test_an_accountants_shared_words_meet_nothing():
    read = read_resume(FIXTURES / "resumes" / "faults" / "employer-and-city.txt")
    posting = Posting(description=(FIXTURES / "postings" / "false-evidence.txt").read_text("utf-8"))
    fit = Scorer(read.resume, read.text, TODAY).fit(posting)
    assert [row.status for row in fit.requirements] == ["gap", "gap", "gap", "partly", "gap", "gap"]
    assert len(fit.gaps) == 6


@pytest.mark.parametrize(
    "text",
    [
        "Must-haves\n- Scala\n- Highly competitive package",
        "Requirements\nMust-haves\nScala\nHighly competitive package\nPrivate health insurance",
        "Requirements\n- Must-haves\n- Scala\n- Nice-to-haves:\n- Free lunch and a gym membership",
        "Company: Alder\nLocation: Denver, CO\n**Must-haves**\nScala",
    ],
)
def test_headings_perks_and_particulars_are_no_requirements(resume, text):
    assert Scorer(resume).fit(Posting(title="Engineer", description=text)).gaps == ["Scala"]


@pytest.mark.parametrize(
    "text", ["", " \n", "Data Analyst\nDenver, CO", "Data Analyst\nApply\nFirst name\nEmail"]
)
def test_a_posting_without_text_is_unread(resume, text):
    fit = Scorer(resume).fit(Posting(title="Data Analyst", location="Denver, CO", description=text))
    assert fit.unread and not fit.requirements
    assert "could not be read" in fit.summary


# `python -m benchmarks.evidence --misses` shows their words.
KNOWN_MISSES = {
    "tuning": [
        "engineer:165539690a:9850197391",
        "engineer:a9f35cc38e:f8baa80e36",
        "engineer:d188e12031:dad47d53a4",
    ],
    "held aside": ["seller:26f92d4adc:6a03c3a56b"],
    "other resumes": [],
    "other trades": ["practice:0d679eccd6:00ebfa50f7"],
    "any resume, any posting": [],
    "resumes of other trades": [
        "writing/trades/surveyor/resume.json:4c2101ab79:f990e1fb54",
        "writing/trades/warehouse/resume.json:f3140a0d0a:dc5be52a7d",
    ],
    "never tuned on": [
        "resumes/employer-strip.pdf:48969405a5:a3ccdcba8f",
        "resumes/headings-in-margin.pdf:0d679eccd6:00ebfa50f7",
        "resumes/poster.pdf:3c559dc472:b2f61140f3",
    ],
}


@pytest.mark.parametrize("part", KNOWN_MISSES)
def test_what_is_called_met_in_real_postings_is_met(real, part):
    from benchmarks.evidence import cases

    wrong = {case.reference for case in cases(part) if case.called == "met" and case.label != "met"}
    assert sorted(wrong) == KNOWN_MISSES[part]


def test_any_verb_of_making_shows_building_a_technical_thing(resume):
    posting = Posting(
        title="Engineer", description="Requirements:\n- Experience building REST APIs\n- Python"
    )
    assert Scorer(resume).fit(posting).requirements[0].evidence.startswith("Wrote REST APIs")
