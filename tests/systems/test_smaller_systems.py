from appliedin.practice.systems.smartrecruiters import SmartRecruiters
from appliedin.practice.systems.teamtailor import Teamtailor
from appliedin.practice.systems.workable import GUESSED_ADDRESS, Workable
from tests.browser.react.build import bundle
from tests.systems.seeker import Seeker


def test_workable_gets_the_approved_address_not_its_guess(store, employer):
    with Workable(employer, bundle) as site:
        seeker = Seeker(store, site)
        address = seeker.answers["Address"]
        assert address not in (None, GUESSED_ADDRESS)
        seeker.approve_first()
    assert seeker.filed() == {
        "firstname": "Priya",
        "lastname": "Raman-Okafor",
        "email": "priya.ro@example.com",
        "address": address,
        "QA_1": "YES",
        "cookies": "necessary",
    }


def test_smartrecruiters_gets_both_pages_and_its_parser_gets_nothing(store, employer):
    with SmartRecruiters(employer, bundle) as site:
        seeker = Seeker(store, site)
        seeker.approve_first()
        # The second page opens only after a real upload, so the rehearsal could not show it.
        assert seeker.posts_to("/application") == []
        seeker.approve()
    assert seeker.filed() == {
        "firstName": "Priya",
        "lastName": "Raman-Okafor",
        "email": "priya.ro@example.com",
        "confirmEmail": "priya.ro@example.com",
        "sponsorship": "Yes",
    }
    assert seeker.posts_to("/parse") == []


def test_teamtailor_gets_the_application_and_its_talent_pool_gets_nothing(store, employer):
    with Teamtailor(employer, bundle) as site:
        seeker = Seeker(store, site)
        assert [one.label for one in seeker.job.dossier.fields if not one.required] == ["Phone"]
        seeker.approve_first()
    assert seeker.filed("candidate[resume_remote_url]") == {
        "candidate[first_name]": "Priya",
        "candidate[last_name]": "Raman-Okafor",
        "candidate[email]": "priya.ro@example.com",
        "candidate[phone]": "+1 512 555 0142",
        "cookies": "necessary",
    }
    assert seeker.posts_to("/connect") == []


def test_teamtailor_counts_nothing_until_its_emailed_link_is_clicked(store, employer):
    with Teamtailor(employer, bundle) as site:
        site.verifies_email = True
        seeker = Seeker(store, site)
        seeker.approve_first()
    seeker.expect("uncertain")
    assert "click the link" in seeker.job.reason
    assert len(seeker.posts_to("/applications")) == 1
