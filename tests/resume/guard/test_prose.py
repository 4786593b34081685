import pytest

from appliedin.resume.guard.prose import LONGEST_DRAFT, unsupported
from benchmarks.guard import drafts

POSTING = "Harbor Ledger builds software for credit unions. You will write services in Rust."
LETTER = """Dear Hiring Manager,

I am writing to apply for the Backend Developer role at Harbor Ledger. At Tidewater Payments, I built a
pipeline in Python on Kafka that processes 3M ledger events a day. I write services in Rust.

Sincerely,
Priya Raman-Okafor"""


@pytest.mark.parametrize("name", ["summaries", "letters"])
def test_no_labelled_fabrication_passes_and_most_honest_sentences_do(name):
    verdicts = list(drafts(name))
    assert [text for text, honest, passed in verdicts if passed and not honest] == []
    honest = [passed for _, label, passed in verdicts if label]
    assert sum(honest) / len(honest) > 0.8


def test_the_posting_vouches_for_nothing_about_the_person(resume):
    found = unsupported(LETTER, resume, "", POSTING, "Harbor Ledger", "Backend Developer")
    assert [finding.text for finding in found] == ["I write services in Rust."]
    assert '"Rust"' in found[0].reason


def test_the_persons_notes_do(resume):
    assert (
        unsupported(
            LETTER, resume, "I write services in Rust.", POSTING, "Harbor Ledger", "Backend Developer"
        )
        == []
    )


def test_an_endless_draft_is_refused_whole(resume):
    (finding,) = unsupported("Thank you. " * LONGEST_DRAFT, resume, "", POSTING, "", "")
    assert "too long" in finding.reason
