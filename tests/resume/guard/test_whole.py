import json

import pytest

from appliedin.resume.guard.whole_file.check import check_file
from appliedin.resume.importers.read import read_resume

LATENCY = "Cut p99 latency of the settlement API from 900 ms to 210 ms by batching Postgres queries"
AUDIT = "Contributed to a HIPAA audit by documenting data flows"


@pytest.fixture
def data(resume):
    return resume.as_json()


@pytest.fixture
def check(resume, tmp_path):
    def run(content, name="new.json"):
        path = tmp_path / name
        path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        return {finding.text: finding.reason for finding in check_file(resume, path)}

    return run


@pytest.fixture
def markdown(resume):
    now, before = ("\n".join(f"- {line}" for line in job.highlights) for job in resume.work)
    return f"""# Priya Raman-Okafor
Backend Engineer

Austin, Texas | priya.ro@example.com | (512) 555-0142

## Summary
{resume.basics.summary}

## Experience
### Senior Software Engineer, Tidewater Payments
March 2023 – Present

{now}

### Software Engineer, Larkspur Health
08/2020 - 02/2023

{before}

## Education
### M.S. in Computer Science, University of Texas at Dallas
2018 – 2020

## Skills
- Languages: Python, Go, SQL, JavaScript
- Tools: PostgreSQL, Kafka, Kubernetes, AWS, Django, Terraform
"""


def test_the_same_resume_reordered_is_clean(data, check):
    assert check(data) == {}
    data["work"].reverse()
    data["work"][0]["highlights"].reverse()
    data["skills"][0]["keywords"].reverse()
    assert check(data) == {}


def test_another_format_and_date_style_is_clean(markdown, check):
    assert check(markdown, "new.md") == {}
    assert check(markdown.replace("#", "").replace("- ", "• "), "new.txt") == {}


def test_an_honest_rewording_is_clean(data, check):
    data["work"][1]["highlights"][2] = "Documented data flows in support of a HIPAA audit"
    assert check(data) == {}


def test_a_bullet_may_be_split_and_two_may_be_joined(data, check):
    bullets = data["work"][0]["highlights"]
    bullets[3:4] = ["Mentored 2 junior engineers", "Ran the weekly design review"]
    bullets[:3] = [f"{bullets[0]}; built{bullets[2].removeprefix('Built')}", bullets[1]]
    assert check(data) == {}


def test_a_neighbour_that_the_line_does_not_draw_on_cannot_excuse_it(resume, check):
    resume.work[0].highlights = ["Grew revenue 5% while the market grew 20%", "Cut costs by 10% in Q1"]
    data = resume.as_json()
    data["work"][0]["highlights"][0] = swapped = "Grew revenue 20% while the market grew 5%"
    assert '"20%" does not go with "Grew"' in check(data)[swapped]


def test_a_fabrication_is_one_finding_that_quotes_its_source(data, check):
    data["work"][1]["highlights"][2] = "Led a HIPAA audit"
    found = check(data)
    assert list(found) == ["Led a HIPAA audit"]
    assert AUDIT in found["Led a HIPAA audit"]


def test_a_moved_bullet_names_its_employer(data, check):
    data["work"][1]["highlights"].append(data["work"][0]["highlights"].pop(0))
    found = check(data)
    assert list(found) == [LATENCY]
    assert "Tidewater Payments" in found[LATENCY]


def test_what_is_lost_is_given_as_the_original_has_it(data, check):
    del data["work"][0]["highlights"][0]
    del data["work"][1]
    assert set(check(data)) == {LATENCY, "Larkspur Health, Software Engineer"}


@pytest.mark.parametrize(
    ("path", "value", "text"),
    [
        ("basics.name", "Priya Raman", None),
        ("basics.label", "Principal Engineer", None),
        ("basics.summary", "Backend engineer with 9 years of experience.", None),
        ("work.0.name", "Stripe", None),
        ("work.0.position", "Senior Software Engineer, Machine Learning", None),
        ("work.1.position", "Senior Software Engineer", None),
        ("work.1.startDate", "2019-08", None),
        ("work.1.endDate", "", "Larkspur Health"),
        ("work.1.summary", "Ran the platform group", None),
        ("education.0.studyType", "PhD", None),
        ("education.0.institution", "University of Texas at Austin", None),
        ("education.0.score", "4.0", None),
        ("skills.0.keywords", ["Python", "Scala"], "Scala"),
        ("skills.0.level", "Expert", None),
        ("certificates", [{"name": "AWS"}], "AWS"),
        ("languages", [{"language": "German"}], "German"),
        ("awards", [{"title": "Engineer of the Year"}], "Engineer of the Year"),
        ("volunteer", [{"organization": "Code Club"}], "Code Club"),
        ("patents", [{"title": "Ledger sharding"}], "Ledger sharding"),
    ],
)
def test_a_changed_or_added_fact_is_found(data, check, path, value, text):
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    part = data
    for step in steps:
        part = part[step]
    part[last] = value
    assert list(check(data)) == [text or value]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("Software Engineer, Larkspur", "Lead Engineer, Larkspur", "Lead Engineer, Larkspur Health"),
        ("08/2020", "08/2019", "08/2019 - 02/2023"),
        ("March 2023", "January 2023", "January 2023 – Present"),
        ("SQL, JavaScript", "SQL, Rust", "Languages: Python, Go, SQL, Rust"),
        ("Contributed to a", "Led a", "Led a HIPAA audit by documenting data flows"),
        ("## Skills", "## Clearances\nTop Secret\n\n## Skills", "Top Secret"),
    ],
)
def test_a_page_is_quoted_by_its_own_line(markdown, check, old, new, line):
    assert list(check(markdown.replace(old, new), "new.md")) == [line]


def test_real_resumes_agree_with_themselves(real):
    paths = [path for path in (real / "resumes").iterdir() if path.suffix in (".md", ".json", ".docx")]
    for path in (path for path in paths if not path.name.endswith(".truth.json")):
        assert check_file(read_resume(path).resume, path) == [], path.name


def test_skills_may_be_regrouped_under_plain_headings(data, check):
    data["skills"][1]["name"] = "Cloud & Infrastructure"
    assert check(data) == {}
    data["skills"][1]["name"] = "Machine Learning"
    assert list(check(data)) == ["Machine Learning"]


def test_an_added_skill_is_quoted_from_its_list_and_not_from_a_bullet(markdown, check):
    found = check(markdown.replace("Django, Terraform", "Django, Terraform, HIPAA"), "new.md")
    assert ["Terraform, HIPAA" in line for line in found] == [True]


@pytest.mark.parametrize("tool", ["EC2", "Amazon EC2", "RDS", "GitHub Actions"])
def test_a_tool_that_a_bullet_names_may_join_the_skills(markdown, data, check, tool):
    assert check(markdown.replace("Django, Terraform", f"Django, Terraform, {tool}"), "new.md") == {}
    data["skills"][1]["keywords"].append(tool)
    assert check(data) == {}


@pytest.mark.parametrize("bullet", ["Terraform", "Kubernetes, Terraform"])
def test_a_bullet_that_only_names_skills_from_elsewhere_is_found(markdown, check, bullet):
    assert list(check(markdown.replace("- Mentored", f"- {bullet}\n- Mentored"), "new.md")) == [bullet]


def test_a_finding_says_whether_it_is_false_or_only_unverified(resume, data, tmp_path):
    data["work"][1]["highlights"][2:] = [
        "Mapped how data moves, as input to a HIPAA audit",
        "Reduced AWS spend by $90K a year",
    ]
    (tmp_path / "new.json").write_text(json.dumps(data), "utf-8")
    assert [finding.verdict for finding in check_file(resume, tmp_path / "new.json")] == [
        "unverified",
        "refused",
    ]
