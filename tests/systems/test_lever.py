import pytest

from appliedin.practice.systems.lever import CARD, SHIFTS, Lever
from tests import jobs
from tests.browser.react.build import bundle
from tests.systems.seeker import Seeker, keep_only


@pytest.fixture
def site(employer):
    with Lever(employer, bundle) as site:
        yield site


def test_the_parser_is_undone_and_the_right_portland_is_sent(store, site):
    jobs.change(store.home.profile, 'city = "Austin"', 'city = "Portland"')
    jobs.change(store.home.profile, 'region = "Texas"', 'region = "Oregon"')
    seeker = Seeker(store, site)
    assert seeker.questions == [SHIFTS]
    seeker.answer(SHIFTS, '["Mornings", "Weekends"]')
    seeker.approve_first()
    assert seeker.filed() == {
        "name": "Priya Raman-Okafor",
        "email": "priya.ro@example.com",
        "phone": "+1 512 555 0142",
        "location": "Portland, Oregon, United States",
        "org": "Tidewater Payments",
        "urls[GitHub]": "https://github.com/example-priya-ro",
        "urls[Other]": "",
        f"{CARD}[field0]": "Yes",
        f"{CARD}[field1]": "Yes",
        f"{CARD}[field2]": ["Mornings", "Weekends"],
        f"{CARD}[field3]": "",
        "eeo[gender]": "Decline to self-identify",
    }
    assert len(seeker.posts_to("/apply")) == len(seeker.posts_to("/parseResume")) == 1


def test_any_portland_is_asked_about_and_a_refusal_that_says_thank_you_is_blocked(store, site, employer):
    keep_only(site, "resume", "name", "email", "location")
    site.doubts_browser = True
    seeker = Seeker(store, site)
    seeker.answer("Current location", "Portland")
    seeker.approve_first()
    assert (seeker.questions, seeker.posts_to("/apply")) == (["Current location"], [])
    assert "Portland, Victoria, Australia" in seeker.job.questions[0].problem

    seeker.answer("Current location", "Portland, Maine, United States")
    seeker.approve()
    (post,) = seeker.posts_to("/apply")
    assert post.form()[0]["location"] == "Portland, Maine, United States"
    assert (seeker.job.state, seeker.job.wall, employer.submissions) == ("blocked", "captcha", [])


@pytest.mark.parametrize("where", ["location", "submit"])
def test_a_visible_puzzle_is_left_to_the_person(store, site, where):
    keep_only(site, "resume", "name", "email", "location")
    seeker = Seeker(store, site)
    site.puzzle_at = where
    seeker.approve_first()
    assert (seeker.job.state, seeker.job.wall, seeker.posts_to("/apply")) == ("blocked", "captcha", [])


def test_an_application_id_on_the_employers_own_page_is_the_confirmation(store, site):
    keep_only(site, "resume", "name", "email", "location")
    site.thanks_elsewhere = True
    seeker = Seeker(store, site)
    seeker.approve_first()
    assert seeker.filed()["name"] == "Priya Raman-Okafor"
