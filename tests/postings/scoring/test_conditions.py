from datetime import date
from pathlib import Path

import pytest

from appliedin.postings.filters import Screen
from appliedin.postings.posting import Posting
from appliedin.postings.screening.conditions.read import conditions_of
from appliedin.profile.search import Search
from appliedin.services import intake

FIXTURES = Path(__file__).parents[3] / "fixtures" / "postings"
REFUSED = [("sponsorship", "refused")]


@pytest.mark.parametrize(
    ("sentence", "facts"),
    [
        ("We do not sponsor visas.", REFUSED),
        ("Candidates who need a visa now or later will not be considered.", REFUSED),
        ("We're unable to offer visa support at this time.", REFUSED),
        (
            "Must be authorized to work in the U.S. without sponsorship.",
            [("work_rights", "", "U.S."), ("sponsorship", "refused", "U.S.")],
        ),
        ("Visa sponsorship is available.", [("sponsorship", "offered")]),
        ("We aren't able to sponsor visas for every role.", []),
        ("Will you require sponsorship?", []),
        ("We do not sponsor conferences.", []),
        ("We hire without regard to citizenship.", []),
        ("You must already have the right to work in Hungary.", [("work_rights", "", "Hungary")]),
        ("Must be a US Citizen.", [("citizenship", "", "US")]),
        ("US citizenship is not required.", []),
        (
            "Applicants must reside in the United Kingdom or Ireland.",
            [("residence", "", "United Kingdom", "Ireland")],
        ),
        ("We cannot hire outside of Canada.", [("residence", "", "Canada")]),
        ("We can't hire in Texas or Ohio.", [("excluded_residence", "", "Texas", "Ohio")]),
        ("You must be based in Berlin or willing to relocate.", []),
        ("You must be located in the US Eastern time zone.", []),
        ("You must be based in Central European time zones.", []),
        ("This role is remote on Fridays.", [("workplace", "hybrid")]),
        ("This role is fully remote, with two weeks a year on site.", [("workplace", "remote")]),
        ("This is not a remote role.", [("workplace", "on site")]),
        ("Work fully remote for up to four weeks each year", []),
        ("Experience with hybrid cloud and remote sensing", []),
        ("Fluent German and English", [("language", "German"), ("language", "English")]),
        ("Fluent in Dutch or French", [("language", "Dutch or French")]),
        ("Fluent German is a plus", []),
        ("You know the French retail market", []),
        ("Active RN license", [("licence", "RN")]),
        ("CPA, or the ability to obtain it", []),
        ("A valid driver's license", [("licence", "driving licence")]),
        ("Pay: $4,100 - $4,900 semi-monthly", [("pay", "4,900 USD twice a month")]),
        ("Pay: $4,100 - $4,900 bi-monthly", []),
        ("Pay: $22/hour", [("pay", "22 USD an hour")]),
        ("Salary: £28,000 per annum", [("pay", "28,000 GBP a year")]),
        ("Compensation: up to $70k", [("pay", "70,000 USD a year")]),
        ("$20-25/hr", [("pay", "25 USD an hour")]),
        ("Salary: CA$70,000 - CA$80,000", [("pay", "80,000 CAD a year")]),
        ("Salary: HK$30,000 - HK$40,000 a month", []),
        ("Pay starts at $17 an hour", []),
        ("Salary of $40,000 plus commission", []),
        ("We pay $100 per month towards your gym", []),
        ("Competitive pay and a $25,000 signing bonus", []),
    ],
)
def test_a_sentence_is_read_as_typed_facts_with_its_quote(sentence, facts):
    found = conditions_of(
        Posting(title="Clerk", location="Denver, CO", description=f"Requirements\n- {sentence}")
    )
    assert [(each.kind, each.value, *each.places) for each in found] == facts
    assert all(each.quote == sentence for each in found)


def refused(store, file_name, **search):
    rows, _ = intake.add(store, [str(FIXTURES / file_name)])
    screen = Screen(Search(**search), date.today())
    reasons = {row["company"][-1]: screen.refusal(store.jobs.get(row["id"]).posting) for row in rows}
    return {firm: reason for firm, reason in reasons.items() if reason}


def test_remote_days_are_not_a_remote_job(store):
    reasons = refused(store, "remote-or-not.csv", remote="only")
    assert "".join(reasons) == "ABCDEFGHIJ"
    assert "remote on Fridays" in reasons["D"]


def test_only_pay_that_is_surely_too_low_is_refused(store):
    reasons = refused(store, "pay.csv", min_pay=90_000, pay_currency="USD")
    assert list(reasons) == ["C"]
    assert "$21.50 - $27.25 per hour" in reasons["C"]
