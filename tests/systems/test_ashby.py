import pytest

from appliedin.practice.systems.ashby import SPAM, Ashby
from appliedin.practice.systems.site import ON_CALL
from tests import jobs
from tests.browser.react.build import bundle
from tests.systems.seeker import Seeker, keep_only

SUBMIT = "ApiSubmitSingleApplicationFormAction"
BASICS = ("_systemfield_name", "_systemfield_email", "_systemfield_resume")


@pytest.fixture
def site(employer):
    with Ashby(employer, bundle) as site:
        yield site


def test_the_saved_draft_holds_every_approved_answer(store, site):
    seeker = Seeker(store, site)
    assert seeker.questions == [ON_CALL]
    seeker.answer(ON_CALL, "No")
    seeker.approve_first()
    assert seeker.filed("_systemfield_resume") == {
        "_systemfield_name": "Priya Raman-Okafor",
        "_systemfield_email": "priya.ro@example.com",
        "3e1a-phone": "+1 512 555 0142",
        "_systemfield_location": "Austin, Texas, United States",
        "77b0-authorized": True,
        "c9d2-sponsorship": True,
        "41fe-call": False,
        "0a6c-source": "Company website",
        "e58b-gender": "I prefer not to answer",
        "b203-github": "https://github.com/example-priya-ro",
    }
    (submit,) = seeker.posts_to(SUBMIT)
    assert b"priya" not in submit.body.lower()
    assert len(site.bucket) == 1


def test_neither_a_failed_save_nor_a_block_message_inside_a_200_files_anything(store, site, employer):
    keep_only(site, *BASICS, "b203-github")
    site.unsaved = "b203-github"
    seeker = Seeker(store, site)
    seeker.approve_first()
    seeker.expect("blocked")
    assert "Too many requests" in seeker.job.reason
    assert seeker.posts_to(SUBMIT) == []

    site.unsaved, site.doubts_browser = "", True
    jobs.approve(store, seeker.id)
    assert (seeker.job.state, seeker.job.wall, seeker.job.reason) == ("blocked", "refused", SPAM)
    assert (len(seeker.posts_to(SUBMIT)), employer.submissions) == (1, [])
