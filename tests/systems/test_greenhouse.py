import pytest

from appliedin.practice.systems.greenhouse import DECLINE, JOB, Greenhouse
from appliedin.practice.systems.site import ON_CALL
from tests.browser.react.build import bundle
from tests.systems.seeker import Seeker, keep_only


@pytest.fixture
def site(employer):
    with Greenhouse(employer, bundle) as site:
        yield site


def test_one_application_arrives_as_approved(store, site):
    seeker = Seeker(store, site)
    assert seeker.questions == [ON_CALL]
    assert "Race" not in seeker.answers
    seeker.answer("Are you Hispanic/Latino?", "No")
    seeker.answer(ON_CALL, "No")
    assert seeker.answers["Race"] == DECLINE
    seeker.approve_first()
    assert seeker.filed() == {
        "first_name": "Priya",
        "last_name": "Raman-Okafor",
        "email": "priya.ro@example.com",
        "country": "United States +1",
        "phone": "+1 512 555 0142",
        "candidate-location": "Austin, Texas, United States",
        "educations": [
            {"school": "University of Texas at Dallas", "degree": "Master's Degree", "end-year": "2020"}
        ],
        "question_101": "https://www.linkedin.com/in/example-priya-ro",
        "question_102": "Yes",
        "question_103": "Yes",
        "question_104": "No",
        "gender": DECLINE,
        "hispanic_ethnicity": "No",
        "race": DECLINE,
    }
    assert len(seeker.posts_to(f"/jobs/{JOB}")) == len(seeker.posts_to("/bucket")) == 1
    # The routes that stayed silent before the approval do carry the person's details.
    routes = " ".join(seeker.leaks())
    assert all(route in routes for route in ("/bucket", "/address/validate", "snowplow"))


def test_an_embedded_form_takes_the_emailed_code_at_the_second_try(store, site, employer):
    keep_only(site, "first_name", "last_name", "email", "resume")
    site.doubts_browser = True
    filed_when_asked = []

    def ask_code(_):
        filed_when_asked.append(len(employer.submissions))
        return employer.codes[-1] if len(filed_when_asked) > 1 else "XXXXXXXX"

    seeker = Seeker(store, site, site.embedding_url)
    seeker.approve_first(ask_code)
    assert seeker.filed()["email"] == "priya.ro@example.com"
    assert filed_when_asked == [0, 0]
    assert len(seeker.posts_to(f"/embed{site.path}")) == 3
