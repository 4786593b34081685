import json

import pytest

from appliedin.resume.drafts import EmployerFact
from appliedin.resume.guard.prose import ProseGuard, prose_findings
from appliedin.resume.sources import CareerRecord, EmployerRecord
from tests.jobs import cli

POSTING = "Harbor Ledger builds software for credit unions. You will write services in Rust."
HARBOR = EmployerRecord(
    "Harbor Ledger",
    "Backend Developer",
    POSTING,
    [EmployerFact(id="a", text="Harbor Ledger has 85 staff in Duluth.")],
)
LETTER = """Dear Hiring Manager,

I am writing to apply for the Backend Developer role at Harbor Ledger. At Tidewater Payments, I built a
pipeline in Python on Kafka that processes 3M ledger events a day. I write services in Rust.

Sincerely,
Priya Raman-Okafor"""


def test_the_posting_vouches_for_nothing_about_the_person(resume):
    (found,) = prose_findings(LETTER, CareerRecord(resume), HARBOR)
    assert (found.text, found.verdict) == (
        "I write services in Rust.",
        "refused",
    ) and '"Rust"' in found.reason


def test_the_persons_notes_do(resume):
    assert prose_findings(LETTER, CareerRecord(resume, "I write services in Rust."), HARBOR) == []


@pytest.mark.parametrize(
    ("sentence", "cites", "verdict"),
    [
        ("Harbor Ledger has 85 staff in Duluth.", ["employer.0"], "supported"),
        ("With 85 people, you are the size of company that I want.", ["employer.0"], "unverified"),
        ("Your 300 staff are all in Duluth.", ["employer.0"], "refused"),
        ("I grew up in Duluth.", ["employer.0"], "refused"),
        ("My pipeline carries 3 million events a day.", ["work.0.2"], "unverified"),
        ("My pipeline carries 3 million events a day.", ["work.1.0"], "refused"),
        ("Setting up services with your Duluth team is the job that I am after.", [], "unverified"),
        ("Nights and weekends are no problem.", [], "refused"),
    ],
)
def test_a_sentence_rests_on_what_it_cites(resume, sentence, cites, verdict):
    assert ProseGuard(CareerRecord(resume), HARBOR).judge(sentence, cites).verdict == verdict


def test_an_unfinished_degree_is_not_held(resume):
    claim = "I hold a Master of Science in Computer Science."
    assert prose_findings(claim, CareerRecord(resume)) == []
    resume.education[0].completion = "unfinished"
    assert [found.verdict for found in prose_findings(claim, CareerRecord(resume))] == ["refused"]


def test_a_note_that_points_back_is_supported_only_after_its_own_antecedent(resume):
    record = CareerRecord(resume, "I built a toy compiler. It is written in Rust.")
    assert prose_findings(record.notes, record) == []
    assert len(prose_findings("I built a Kafka pipeline in Python. It is written in Rust.", record)) == 1


def test_the_command_checks_a_text_with_no_posting(store, tmp_path):
    (path := tmp_path / "letter.txt").write_text(f"{LETTER}\n\nAcme runs 9 plants.", "utf-16")
    findings = json.loads(cli("resume", "check", "--prose", path, "--json", code=1).out)["findings"]
    assert [(each["text"], each["verdict"]) for each in findings] == [
        ("I write services in Rust.", "refused"),
        ("Acme runs 9 plants.", "unverified"),
    ]
