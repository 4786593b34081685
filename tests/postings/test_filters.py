from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from appliedin.postings.filters import Screen
from appliedin.postings.posting import Posting
from appliedin.profile.search import Search

TODAY = date(2026, 6, 30)


def refusal(search, **posting):
    return Screen(Search(**search), TODAY).refusal(Posting(**posting))


def kept(search, field, texts, **rest):
    return [text for text in texts if refusal(search, **{field: text}, **rest) is None]


@pytest.mark.parametrize(
    ("wanted", "passing", "failing"),
    [
        (
            "Backend Engineer",
            [
                "Senior Back-End Developer",
                "Engineer, Backend",
                "Full Stack Engineer",
                "Software Engineer",
                "",
            ],
            ["Frontend Engineer", "Sales Engineer", "Software Engineer, iOS", "Backend Recruiter"],
        ),
        (
            "Software Engineer",
            [
                "Software Engineer II, Payments",
                "SWE",
                "Python Developer",
                "Ingeniera de Software",
                "iOS Engineer",
            ],
            ["Business Developer", "Mechanical Engineer", "Software Sales Manager", "Registered Nurse"],
        ),
        ("Registered Nurse", ["RN - ICU", "Staff Nurse", "Enfermera"], ["Nursery Assistant"]),
        ("Accountant", ["Sr. Accountant", "Contable"], ["Account Executive", "Key Account Manager"]),
        ("Senior Data Analyst", ["Data Analyst", "Sr Analyst, Data"], ["Junior Data Analyst", "Data Entry"]),
        ("Java Developer", ["Java Engineer"], ["JavaScript Developer"]),
        ("Falconer", ["Head Falconer"], ["Gardener"]),
        ("データ分析", ["データ分析担当"], ["営業"]),
    ],
)
def test_titles_are_compared_by_their_words(wanted, passing, failing):
    assert kept({"titles": [wanted]}, "title", passing + failing) == passing


def test_a_blocked_title_is_a_whole_word():
    titles = ["Internal Auditor", "International Sales", "Audit Intern", "Summer Internship", "Sr. Auditor"]
    assert kept({"exclude_titles": ["intern", "Senior"]}, "title", titles) == titles[:2]


def test_blocking_india_keeps_indiana():
    search = {"exclude_locations": ["India"]}
    places = ["Indianapolis, IN", "Indiana", "Remote, IN", "Pune, India; Berlin", "Remote (APAC)", ""]
    assert kept(search, "location", [*places, "Bengaluru", "Pune, IN", "Remote - India"]) == places
    assert refusal(search, location="Pune, India") == '"Pune, India" is in "India", which you exclude.'


@pytest.mark.parametrize(
    ("wanted", "passing", "failing"),
    [
        (
            ["Austin, TX", "Remote, US"],
            [
                *["Austin", "Round Rock, Texas", "Texas", "United States", "Remote", "Remote - US", "", "HQ"],
                *["London; Austin, TX", "Remote (North America)", "Chicago, IL, US (remote)", "2 Locations"],
            ],
            [
                "Austin, MN",
                "Dallas, TX",
                "Remote (EMEA)",
                "Remote - Canada",
                "Germany; Remote",
                "Berlin (remote)",
            ],
        ),
        (["Portland, OR"], ["Portland", "Vancouver, WA", "Remote, US"], ["Portland, ME", "Remote - Texas"]),
        (["Munich"], ["München", "Garching bei München, DE", "Bayern", "Remote (EMEA)"], ["Köln", "Wien"]),
        (["Deutschland"], ["Berlin, DE", "Europe"], ["Dover, DE", "Vienna, Austria"]),
        (["Bay Area"], ["Mountain View, CA", "SF", "Berkeley"], ["Los Angeles", "San José, Costa Rica"]),
        (["Georgia, US"], ["Atlanta", "Georgia"], ["Tbilisi, Georgia"]),
        (["Remote"], ["Remote - Brazil", "Anywhere", "Spain"], ["Madrid", "Hybrid - Spain"]),
        (["Zzyzxville"], ["Zzyzxville, CA", "Remote"], ["Paris, France"]),
    ],
)
def test_one_wanted_place_is_enough(wanted, passing, failing):
    assert kept({"locations": wanted}, "location", passing + failing) == passing


def test_the_radius_is_the_persons_to_set():
    assert refusal({"locations": ["Austin, TX"], "radius_km": 0}, location="Round Rock, TX")
    assert not refusal({"locations": ["Austin, TX"], "radius_km": 150}, location="San Antonio, TX")


def test_remote_work_is_read_from_the_flag_the_title_and_the_text():
    search = {"locations": ["Remote, US"]}
    assert not refusal(search, location="Boston, MA", remote=True)
    assert not refusal(search, location="Boston, MA", title="Editor (Remote)")
    assert not refusal(search, location="Boston, MA", description="This role is fully remote.")
    assert refusal(search, location="Boston, MA", description="This is not a remote role.")
    assert refusal(search, location="Boston, MA", title="Remote Sensing Analyst")
    assert refusal(search, location="Lyon, France", remote=True)


def test_remote_only_and_never():
    places = ["Remote, US", "Boston, MA", "Boston, MA (remote)", ""]
    assert kept({"remote": "only"}, "location", places) == ["Remote, US", "Boston, MA (remote)", ""]
    assert kept({"remote": "never"}, "location", places) == places[1:]


def test_a_blocked_place_cannot_be_the_wanted_one_of_a_list():
    search = {"locations": ["Texas"], "exclude_locations": ["Houston"]}
    assert "not in or near" in refusal(search, location="Houston, TX; Denver, CO")


def test_a_blocked_employer_is_known_by_any_of_its_names():
    others = ["Metabase", "Tidewater Marine", "Heavy Meta Records", ""]
    same = ["META", "Meta Platforms, Inc.", "Tidewater Payments LLC", "tidewaterpayments", "Société Verte"]
    search = {"exclude_companies": ["Meta", "Tidewater Payments, Inc.", "Societe Verte S.A.", " "]}
    assert kept(search, "company", others + same) == others


def test_a_denied_word_is_not_the_word():
    denied = [
        "No clearance needed.",
        "You don't need a security clearance.",
        "A clearance is not required.",
        "Clearance required: None",
        "No nights, weekends or clearance.",
        "Non-clearance role",
        "Clearances not needed",
    ]
    asked = [
        "Active clearance required.",
        "No degree needed, but a clearance is.",
        "No travel, clearance required",
        "No relocation. Clearance is a must.",
        "You cannot start without a clearance.",
        "Applicants without clearance will not be considered.",
        "No clearance at first.\nYou must later obtain a clearance.",
    ]
    assert kept({"exclude_words": ["clearance"]}, "description", denied + asked) == denied


def test_a_blocked_word_is_a_whole_word_with_its_signs():
    texts = ["JavaScript and C", "On the internet", "Java, mostly", "We use C++.", "Be on-call", "ASP .NET"]
    assert kept({"exclude_words": ["java", "C++", "on call", ".NET", "?"]}, "description", texts) == texts[:2]


FLOOR = {"min_pay": 100_000, "pay_currency": "usd"}


@pytest.mark.parametrize(
    ("low", "high", "currency", "per", "refused"),
    [
        (60_000, 80_000, "USD", "year", True),
        (80_000, 100_000, "USD", "year", False),
        (None, 30, "USD", "hour", True),
        (None, 60, "USD", "hour", False),
        (None, 9_000, "USD", "month", False),
        (60_000, None, "USD", "year", False),
        (None, 20_000, "EUR", "year", False),
        (None, 20_000, "", "year", False),
        (None, 70, "USD", None, False),
    ],
)
def test_the_pay_floor_needs_a_top_in_the_same_currency(low, high, currency, per, refused):
    assert bool(refusal(FLOOR, pay_min=low, pay_max=high, pay_currency=currency, pay_per=per)) == refused


def test_a_pay_range_is_read_from_the_text():
    passing = [
        "Salary: $90,000 - $120,000",
        "Pay: $70k–$90k in zone B, $95k–$125k in zone A",
        "Great pay, and a signing bonus of $20,000 - $30,000",
        "You will close deals of $20,000 to $50,000.",
        "Salary: €40.000 - €50.000",
        "Salary: $60,000 - $70,000 CAD",
        "Pay starts at $60,000",
    ]
    failing = ["Salary range\n$60,000 to $75,000 a year", "Pay: $22.50 - $28.00 per hour", "Pay: 60-80k USD"]
    assert kept(FLOOR, "description", passing + failing, location="Austin, TX") == passing
    assert not refusal(FLOOR, description=failing[0], location="Toronto")


def test_a_floor_without_a_currency_is_refused():
    with pytest.raises(ValidationError, match="pay_currency"):
        Search(min_pay=50_000)


def test_age():
    assert not refusal({"max_age_days": 30}, posted=date(2026, 5, 31))
    assert not refusal({"max_age_days": 30})
    assert refusal({"max_age_days": 30}, posted=date(2026, 5, 30)) == (
        "It was posted on 2026-05-30, 31 days ago, and your limit is 30."
    )


@given(st.text(), st.text(), st.text())
def test_any_text_is_kept_or_refused_in_a_sentence(wish, short, long):
    lists = [
        "titles",
        "exclude_titles",
        "locations",
        "exclude_locations",
        "exclude_companies",
        "exclude_words",
    ]
    for key in lists:
        reason = refusal({key: [wish], **FLOOR}, title=short, company=short, location=short, description=long)
        assert reason is None or (reason.endswith((".", '"')) and not reason.startswith("search."))


@pytest.mark.parametrize(
    ("wanted", "title", "kept"),
    [
        ("HR Manager", "H.R. Manager", True),
        ("Software Engineer", ".NET Engineer", True),
        ("Product Manager", "Senior PM, Growth", True),
        ("Truck Driver", "HGV Driver", True),
        ("Truck Driver", "Bus Driver", False),
        ("Product Manager", "Project Manager", False),
        ("Product Manager", "Product Designer", False),
    ],
)
def test_another_name_for_the_wanted_job_is_kept(wanted, title, kept):
    refusal = Screen(Search(titles=[wanted]), date(2026, 9, 1)).refusal(Posting(title=title))
    assert (refusal is None) == kept
