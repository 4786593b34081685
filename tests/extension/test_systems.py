"""Each practice hiring system gets one application through the extension, and none before the last press."""

from concurrent.futures import ThreadPoolExecutor

from appliedin.practice.systems.ashby import Ashby
from appliedin.practice.systems.greenhouse import DECLINE, Greenhouse
from appliedin.practice.systems.lever import CARD, SHIFTS, Lever
from appliedin.practice.systems.site import ON_CALL
from appliedin.practice.systems.smartrecruiters import SmartRecruiters
from appliedin.practice.systems.teamtailor import Teamtailor
from appliedin.practice.systems.workable import Workable
from appliedin.practice.systems.workday import TERMS, Workday
from tests.browser.react.build import bundle
from tests.systems.seeker import Seeker, keep_only

EMAIL, PHONE = "priya.ro@example.com", "+1 512 555 0142"


def answer(seeker, label, text):
    """An answer can start a rehearsal, whose Playwright needs a thread that has none."""
    with ThreadPoolExecutor(1) as pool:
        pool.submit(seeker.answer, label, text).result()


def opened(person, seeker):
    assert seeker.leaks() == []
    return person.open(seeker.id)


def submitted(person, seeker, tab, resume="resume"):
    """The fields of the one application, whose one file is the approved resume."""
    tab.wait_for("Look it over")
    assert seeker.site.employer.submissions == []
    tab.press_forward()
    tab.wait_for("^Sent")
    seeker.approved_file = person.resume(seeker.id)
    return seeker.filed(resume)


def test_greenhouse(person, employer):
    with Greenhouse(employer, bundle) as site:
        seeker = Seeker(person.store, site)
        answer(seeker, "Are you Hispanic/Latino?", "No")
        answer(seeker, ON_CALL, "No")
        assert submitted(person, seeker, opened(person, seeker)) == {
            "first_name": "Priya",
            "last_name": "Raman-Okafor",
            "email": EMAIL,
            "country": "United States +1",
            "phone": PHONE,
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


def test_greenhouse_in_a_frame_with_an_emailed_code(person, employer):
    with Greenhouse(employer, bundle) as site:
        keep_only(site, "first_name", "last_name", "email", "resume")
        site.doubts_browser = True
        seeker = Seeker(person.store, site, site.embedding_url)
        tab = opened(person, seeker)
        tab.press_forward()
        tab.until(lambda: "code" in tab.panel_text)
        form = tab.page.frame_locator("iframe").first
        for place, character in enumerate(employer.codes[-1]):
            form.locator(f"#security-input-{place}").press_sequentially(character)
        assert employer.submissions == []
        form.get_by_role("button", name="Submit").last.click()
        tab.wait_for("^Sent")
    seeker.approved_file = person.resume(seeker.id)
    assert seeker.filed()["email"] == EMAIL


def test_lever(person, employer):
    with Lever(employer, bundle) as site:
        seeker = Seeker(person.store, site)
        answer(seeker, SHIFTS, '["Mornings", "Weekends"]')
        assert submitted(person, seeker, opened(person, seeker)) == {
            "name": "Priya Raman-Okafor",
            "email": EMAIL,
            "phone": PHONE,
            "location": "Austin, Texas, United States",
            "org": "Tidewater Payments",
            "urls[GitHub]": "https://github.com/example-priya-ro",
            "urls[Other]": "",
            f"{CARD}[field0]": "Yes",
            f"{CARD}[field1]": "Yes",
            f"{CARD}[field2]": ["Mornings", "Weekends"],
            f"{CARD}[field3]": "",
            "eeo[gender]": "Decline to self-identify",
        }


def test_ashby(person, employer):
    with Ashby(employer, bundle) as site:
        seeker = Seeker(person.store, site)
        answer(seeker, ON_CALL, "No")
        assert submitted(person, seeker, opened(person, seeker), "_systemfield_resume") == {
            "_systemfield_name": "Priya Raman-Okafor",
            "_systemfield_email": EMAIL,
            "3e1a-phone": PHONE,
            "_systemfield_location": "Austin, Texas, United States",
            "77b0-authorized": True,
            "c9d2-sponsorship": True,
            "41fe-call": False,
            "0a6c-source": "Company website",
            "e58b-gender": "I prefer not to answer",
            "b203-github": "https://github.com/example-priya-ro",
        }


def test_an_ashby_refusal_inside_a_200_is_no_success(person, employer):
    with Ashby(employer, bundle) as site:
        keep_only(site, "_systemfield_name", "_systemfield_email", "_systemfield_resume")
        site.doubts_browser = True
        seeker = Seeker(person.store, site)
        tab = opened(person, seeker)
        tab.press_forward()
        tab.wait_for("^Not sent yet")
        job = person.close(tab, seeker.id)
    assert (job.state, job.wall, employer.submissions) == ("blocked", "refused", [])


def test_workable(person, employer):
    with Workable(employer, bundle) as site:
        seeker = Seeker(person.store, site)
        address = seeker.answers["Address"]
        assert submitted(person, seeker, opened(person, seeker)) == {
            "firstname": "Priya",
            "lastname": "Raman-Okafor",
            "email": EMAIL,
            "address": address,
            "QA_1": "YES",
            "cookies": "necessary",
        }


def test_smartrecruiters(person, employer):
    with SmartRecruiters(employer, bundle) as site:
        seeker = Seeker(person.store, site)
        tab = opened(person, seeker)
        tab.press_forward()
        tab.wait_for("needs you")
        tab.press_in_panel("Accept this answer")
        assert submitted(person, seeker, tab) == {
            "firstName": "Priya",
            "lastName": "Raman-Okafor",
            "email": EMAIL,
            "confirmEmail": EMAIL,
            "sponsorship": "Yes",
        }
        assert seeker.posts_to("/parse") == []


def test_teamtailor(person, employer):
    with Teamtailor(employer, bundle) as site:
        seeker = Seeker(person.store, site)
        assert submitted(person, seeker, opened(person, seeker), "candidate[resume_remote_url]") == {
            "candidate[first_name]": "Priya",
            "candidate[last_name]": "Raman-Okafor",
            "candidate[email]": EMAIL,
            "candidate[phone]": PHONE,
            "cookies": "necessary",
        }
        assert seeker.posts_to("/connect") == []


def test_workday_takes_one_visit(person, employer):
    with Workday(employer, bundle) as site:
        seeker = Seeker(person.store, site)
        assert (seeker.job.state, seeker.job.wall, seeker.job.dossier.digest) == ("blocked", "login", None)
        tab = opened(person, seeker)
        tab.wait_for("^Sign in")
        assert person.store.approvals.status(seeker.id) is None
        for name, text in {
            "email": "p@example.com",
            "password": "s3cret-9",
            "verifyPassword": "s3cret-9",
        }.items():
            tab.page.locator(f"#{name}").fill(text)
        tab.page.get_by_role("button", name="Create Account").click()

        for first_question in ("First Name", "Resume/CV"):
            tab.until(
                lambda asked=first_question: asked in tab.panel_text and "Accept these" in tab.panel_text
            )
            assert "Priya" not in tab.page.content() and site.bucket == {}
            tab.press_in_panel("Accept these")
            tab.wait_for("^Filled")
            tab.press_forward()

        tab.until(lambda: ON_CALL in tab.panel_text)
        tab.press_in_panel("Accept these")
        tab.wait_for("^2 questions")
        tab.page.get_by_role("button", name=ON_CALL).click()
        tab.page.get_by_role("option", name="No").click()
        tab.page.get_by_label(TERMS).check()
        tab.wait_for("^Filled")
        tab.press_forward()
        tab.wait_for('press "Submit"')
        assert submitted(person, seeker, tab) == {
            "source": "Company Website",
            "country": "United States of America",
            "firstName": "Priya",
            "lastName": "Raman-Okafor",
            "region": "Texas",
            "phoneNumber": PHONE,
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
    receipt = person.receipt(seeker.id)
    recorded = {field["label"]: field["answer"] for field in receipt["fields"]}
    assert (recorded["First Name"], recorded[ON_CALL], len(receipt["files"])) == ("Priya", "No", 1)
    assert not any(
        b"s3cret" in path.read_bytes() for path in person.store.home.root.rglob("*") if path.is_file()
    )
