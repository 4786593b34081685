import pytest

from appliedin.browser.logins import save_logins
from appliedin.browser.rehearse import rehearse
from appliedin.browser.results import Application
from appliedin.browser.send import send
from appliedin.forms import Field
from appliedin.graph.assemble import attach
from appliedin.graph.files import login_file
from appliedin.practice.openings import FormQuestion
from appliedin.practice.systems.site import AUTHORIZED, ON_CALL
from appliedin.practice.systems.workday import COOKIE, TERMS, SavedApplication, Workday
from appliedin.services import decisions
from tests import jobs
from tests.browser.react.build import bundle
from tests.systems.seeker import Seeker, keep_only


@pytest.fixture
def site(employer):
    with Workday(employer, bundle) as site:
        yield site


def names():
    return [
        Field(id="first-name", label="First Name", required=True, answer="Priya"),
        Field(id="last-name", label="Last Name", required=True, answer="Raman-Okafor"),
    ]


def sign_in(site, path, session=None):
    """Leaves the file that signing in by hand leaves."""
    cookie = {"name": COOKIE, "value": session or site.new_session(), "domain": "127.0.0.1", "path": "/"}
    save_logins({"cookies": [cookie], "origins": []}, [site.url], path)
    return path


def test_each_page_is_saved_only_once_approved_and_the_review_is_sent_once(store, site):
    seeker = Seeker(store, site)
    assert (seeker.job.state, seeker.job.wall) == ("blocked", "login")
    assert seeker.posts_to("/register") == []

    sign_in(site, login_file(seeker.job, store.home))
    decisions.retry(store, seeker.id)
    jobs.run(store, seeker.id)
    (draft,) = site.drafts.values()
    draft.answers["work"] = [{}, {"jobTitle": "Intern", "startDate": "01/2015", "endDate": "06/2015"}]
    assert seeker.questions == [ON_CALL]
    seeker.answer(ON_CALL, "No")
    seeker.approve_first()
    # The terms are not published, so their page comes back.
    assert seeker.questions == [TERMS]
    assert draft.answers["firstName"] == "Priya"
    seeker.answer(TERMS, "Yes")
    assert seeker.posts_to("/pages/2") == seeker.posts_to("/finalize") == []

    seeker.approve()
    assert seeker.filed() == {
        "source": "Company Website",
        "country": "United States of America",
        "firstName": "Priya",
        "lastName": "Raman-Okafor",
        "region": "Texas",
        "phoneNumber": "+1 512 555 0142",
        "work": [
            {
                "jobTitle": "Senior Software Engineer",
                "companyName": "Tidewater Payments",
                "currentlyWorkHere": True,
                "startDate": "03/2023",
            },
            {
                "jobTitle": "Software Engineer",
                "companyName": "Larkspur Health",
                "startDate": "08/2020",
                "endDate": "02/2023",
            },
        ],
        "authorized": "Yes",
        "sponsorship": "Yes",
        "onCall": "No",
        "terms": True,
    }
    assert len(seeker.posts_to("/finalize")) == 1
    assert {one.json()["how"] for one in seeker.posts_to("/drafts")} == {"applyManually"}


def test_published_questions_make_it_one_approval(store, site):
    keep_only(site, "firstName", "lastName", "resume", "authorized", "sponsorship")
    seeker = Seeker(store, site)
    sign_in(site, login_file(seeker.job, store.home))
    decisions.retry(store, seeker.id)
    jobs.run(store, seeker.id)
    assert (seeker.answers[AUTHORIZED], seeker.answers["Company 2"]) == ("Yes", "Larkspur Health")
    seeker.approve_first()
    filed = seeker.filed()
    assert (filed["authorized"], len(filed["work"])) == ("Yes", 2)
    # The record is of what the pages asked, not of all that they might have.
    assert "Role Description" not in seeker.answers


def test_a_page_first_seen_at_sending_gets_a_row_for_each_job(site, tmp_path):
    keep_only(site, "firstName", "lastName", "resume")
    application = Application(url=site.url, destination="", fields=names(), rows={"work": 2})
    outcome = send(application, lambda: None, folder=tmp_path, logins=sign_in(site, tmp_path / "login.json"))
    assert outcome.kind == "changed"
    assert [(one.row, one.step) for one in outcome.fields if one.label == "Company"] == [(0, 1), (1, 1)]


def test_a_prompt_is_searched_with_enter_and_another_is_walked_as_a_tree(site, tmp_path):
    keep_only(site, "source", "firstName", "lastName")
    site.opening.questions.append(FormQuestion("school", "School or University", "typeahead"))
    logins = sign_in(site, tmp_path / "login.json")
    sources = ["Referral", "Company Website", "Job Board"]
    answers = ["Job Board", "Priya", "Raman-Okafor", "University of Toronto"]
    rehearsal = rehearse(site.url, lambda fields: fields, folder=None, logins=logins)
    assert [one.options for one in rehearsal.fields] == [sources, [], [], []]
    fields = [
        one.model_copy(update={"answer": text}) for one, text in zip(rehearsal.fields, answers, strict=True)
    ]
    send(
        Application(url=site.url, destination="", fields=fields), lambda: None, folder=tmp_path, logins=logins
    )
    (draft,) = site.drafts.values()
    assert (draft.answers["source"], draft.answers["school"]) == ("Job Board", "University of Toronto")


def test_an_old_resume_that_cannot_be_deleted_stops_the_send(site, tmp_path):
    keep_only(site, "firstName", "lastName", "resume")
    session = site.new_session()
    site.drafts[session] = SavedApplication({"resume": [{"key": "old", "name": "cv.pdf", "locked": True}]})
    resume = Field(id="resume-cv", label="Resume/CV", kind="file", required=True, step=1)
    (tmp_path / "cv.pdf").write_bytes(b"%PDF-1.7 new")
    attach(resume, tmp_path / "cv.pdf", "your file")
    application = Application(url=site.url, destination="", fields=[*names(), resume])
    logins = sign_in(site, tmp_path / "login.json", session)
    outcome = send(application, lambda: None, folder=tmp_path, logins=logins)
    assert (outcome.kind, site.bucket, site.employer.submissions) == ("blocked", {}, [])
    assert "cannot be removed" in outcome.detail
