from email import message_from_bytes, policy
from pathlib import Path

import pytest

from appliedin.errors import AppliedInError
from appliedin.graph.email_draft import address_in, recipient
from appliedin.practice import adverts
from appliedin.services import email_draft, handover
from tests import jobs


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("We build ledgers. To apply, email jobs@juniper.example.", "jobs@juniper.example"),
        (
            "Send your CV and a short note to first.last@mail.juniper.example",
            "first.last@mail.juniper.example",
        ),
        ("Ihre Bewerbung senden Sie bitte an personal@firma.example.", "personal@firma.example"),
        ("If you need an accommodation to apply, email help@juniper.example.", ""),
        ("Questions? Write to hello@juniper.example.", ""),
    ],
)
def test_the_address_to_apply_to(text, address):
    assert address_in(text) == address


def test_a_link_gives_one_recipient():
    assert recipient("mailto:jobs%40juniper.example?bcc=else@other.example") == "jobs@juniper.example"


def test_a_posting_that_wants_an_email_gets_a_draft_with_the_resume(store):
    description = f"{adverts.BACKEND}\nPlease send your resume to jobs@juniper.example."
    job_id = jobs.waiting(
        store, None, description=description, title="Backend Engineer\nBcc: x@other.example"
    )
    job = store.jobs.get(job_id)
    assert (job.state, handover.way(job), "jobs@juniper.example" in job.reason) == ("blocked", "email", True)
    assert (store.home.job(job_id) / "application.eml").exists()
    draft = message_from_bytes(email_draft.write_draft(store, job_id).read_bytes(), policy=policy.default)
    assert (draft["To"], draft["Bcc"], draft["X-Unsent"]) == ("jobs@juniper.example", None, "1")
    assert "Priya Raman-Okafor\r\npriya.ro@example.com" in draft.get_body().get_content()
    assert [one.get_content() for one in draft.iter_attachments()] == [
        Path(job.dossier.upload.path).read_bytes()
    ]


def test_a_job_with_a_form_has_no_draft(store):
    with pytest.raises(AppliedInError, match="no email to send"):
        email_draft.write_draft(store, jobs.waiting(store))
