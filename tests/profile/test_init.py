"""`init` and `facts`, as a person and as a script use them."""

import sys

import pytest

from appliedin.graph.inputs import stored_profile, stored_resume
from appliedin.services import setup
from appliedin.store.home import Home
from tests.cli.test_terminal import Terminal
from tests.jobs import cli, cli_json
from tests.resume.importers.files import LAYOUTS

FAULTS = LAYOUTS / "faults"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_init_confirms_the_facts_and_asks_for_the_rest():
    init = Terminal("init", "--resume", FAULTS / "employer-and-city.txt", TZ="America/New_York")
    assert "Accounting Manager at Heron Accounting" in init.at("Is this right?", "2\n")
    job = {"This is a": "", "Title": "", "Employer": "Heron LLP", "From": "", "Until": "", "Place": ""}
    for prompt, reply in job.items():
        init.at(prompt, f"{reply}\n")
    assert "whether this was finished" in " ".join(init.at("Is this right?", "y\n").split())
    replies = dict.fromkeys(("[Dana]", "[Reyes]", "[dana@", "[813"), "")
    replies |= {"Street address": "9 Elm Street", "[Tampa]": "", "[FL]": "", "Postcode": "33602"}
    replies |= {"live in: [US]": "", "[Eastern Time]": "", "want to work in": "USA, Canada"}
    replies |= {"citizen?": "n", "legally work": "y", "visa sponsor": "y", "Canada: are you": "y"}
    replies |= {"every employer": "y", "Notice": "soon", "Notice period": "2", "relocate": ""}
    replies |= {
        "Expected pay": "150000",
        "[USD]": "",
        "voluntary": "y",
        "job titles": "Auditor",
        "places": "",
    }
    for prompt, reply in replies.items():
        init.at(prompt, f"{reply}\n")
    init.at('Look for "Auditor" in Tampa, FL now?', "n\n")
    init.end()

    profile, resume = stored_profile(Home.locate()), stored_resume(Home.locate())
    assert (profile.pay.expected, profile.pay.currency, profile.pay.per) == (150000, "USD", "year")
    assert (profile.person.address, profile.person.time_zone) == ("9 Elm Street", "Eastern Time")
    assert profile.authorization["US"].needs_sponsorship and profile.authorization["CA"].authorized
    assert profile.employment.complete and profile.availability.willing_to_relocate is None
    assert (resume.work[0].name, resume.education[0].completion) == ("Heron LLP", "finished")
    assert profile.person.email is None and resume.basics.location.address == ""


def test_a_script_is_never_prompted_and_can_confirm_and_correct():
    made = cli_json("init", "--resume", FAULTS / "linkedin-style.pdf")
    assert [row["key"] for row in made["facts"] if row["doubt"]] == ["person.city"]
    assert cli_json("facts", "set", "person.city", "Columbus", "work.2.name", "Tern")["withdrawn"] == []
    shown = cli("facts").out
    assert "Dispatcher, Tern, Dayton, Ohio, Jun 2017 to May 2018" in shown and "?" not in shown


@pytest.mark.parametrize(
    ("country", "typed", "offered", "pay"),
    [
        ("Germany", "65.000", "EUR", (65000, "year")),
        ("US", "£50k", "GBP", (50000, "year")),
        ("Canada", "$30 an hour", "CAD", (30, "hour")),
        ("Brazil", "9000 usd/month", "USD", (9000, "month")),
    ],
)
def test_the_currency_offered_is_the_one_typed_or_the_countrys(store, resume, country, typed, offered, pay):
    replies = {"person.country": country, "pay.expected": typed}
    asked = {question.key: question for question in setup.setup_questions(resume, replies)}
    assert asked["pay.currency"].default == offered
    setup.save_setup(store, replies)
    assert (stored_profile(store.home).pay.expected, stored_profile(store.home).pay.per) == pay


def test_nothing_typed_is_dropped_in_silence(store):
    store.home.profile.unlink()
    replies = {"pay.expected": "150000", "pay.currency": "", "work_in": "France"}
    replies |= {"availability.notice_weeks": "3 months", "employment.complete": "n"}
    notes = " ".join(
        setup.save_setup(store, replies | {"employment.other_employers": "Elm Cafe; Acme, Inc."})
    )
    profile = stored_profile(store.home)
    assert "once it has a currency" in notes and "France stays unknown" in notes
    assert (profile.pay.expected, profile.availability.notice_months) == (150000, 3)
    assert profile.employment.other_employers == ["Elm Cafe", "Acme, Inc."] and profile.employment.complete
