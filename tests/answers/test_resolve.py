import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliedin.answers.accept import keep
from appliedin.answers.resolve import PREFILLED, UNTICKED, answer_fields, rows_wanted
from appliedin.forms import Field, Kind
from tests.answers.people import YES_NO, ask, field, job


def answers(*labels, context=None):
    fields = [field(label, id=str(at)) for at, label in enumerate(labels)]
    return [found.answer for found in answer_fields(fields, context or job())]


def test_answers_are_worked_out_afresh_on_copies():
    old = field("Favourite colour", answer="Red", source="x", problem="y", draft=True)
    (found,) = answer_fields([old], job())
    assert (found.answer, found.source, found.problem, found.draft, old.answer) == (
        None,
        None,
        "",
        False,
        "Red",
    )


@pytest.mark.parametrize(
    "place",
    [
        {"section": "Reference 1"},
        {"section": "Emergency contact"},
        {"hint": "referenceOnePhone"},
        {"help": "Your referee's phone"},
    ],
)
def test_someone_elses_details_are_not_the_persons(place):
    assert [ask(label, **place).answer for label in ("Phone", "Name", "Email", "City")] == [None] * 4


def test_a_job_title_as_the_heading_changes_nothing():
    assert ask("Phone", section="Apply for Reference Librarian at Acme").source == "resume: basics.phone"
    assert ask("Phone", section="Engineering Manager").source == "resume: basics.phone"


def test_neighbours_tell_whose_detail_it_is_and_how_much_of_it():
    assert answers("Email", "Reference name", "Relationship", "Email", "Your city") == [
        "priya.ro@example.com",
        None,
        None,
        None,
        "Austin",
    ]
    assert answers("Address", "City") == ["418 Example Street", "Austin"]
    assert answers("Prénom", "Nom") == answers("Nombre", "Apellidos") == ["Priya", "Raman-Okafor"]
    assert answers("Nom") == ["Priya Raman-Okafor"]
    assert answers("Phone country code", "Phone") == ["+1", "5125550142"]
    assert ask("", hint="given-name first_name").answer == "Priya"


def test_an_address_is_never_half_old_and_half_new():
    moved = job(facts={"person": {"city": "Toronto"}})
    assert answers("City", "State", "Country", context=moved) == ["Toronto", None, None]


def test_format_and_length():
    assert ask("Phone", pattern=r"\d{10}").answer == "5125550142"
    assert ask("State", max_length=2).answer == "TX"
    found = ask("Last name", max_length=5)
    assert found.is_open and "takes 5" in found.problem
    assert ask("Expected salary", kind="number", maximum="100000").is_open
    assert ask("Full name", pattern="(.*)*(.*)*x").answer == "Priya Raman-Okafor"


@pytest.mark.parametrize(
    ("label", "more", "expected"),
    [
        ("Company", {}, "Tidewater Payments"),
        ("Job title", {"row": 1}, "Software Engineer"),
        ("Job title", {"row": 2}, None),
        ("From", {"kind": "date"}, "2023-03"),
        ("Start date", {"placeholder": "MM/YYYY"}, "03/2023"),
        ("Start date", {"placeholder": "MM/DD/YYYY"}, None),
        ("Start date", {"kind": "date", "placeholder": "YYYY-MM-DD"}, None),
        ("To", {"kind": "date"}, None),
        ("To", {"kind": "date", "row": 1}, "2023-02"),
        ("Start month", {"options": ["February", "March"]}, "March"),
        ("Year", {"hint": "work-1-endDate-year", "row": 1}, "2023"),
        ("Year", {}, None),
        ("I currently work here", {"kind": "checkbox", "required": False}, "Yes"),
        ("I currently work here", {"kind": "checkbox", "required": False, "row": 1}, "No"),
        ("Phone", {}, None),
        ("Location", {}, None),
        ("School or university", {"group": "education"}, "University of Texas at Dallas"),
        ("Degree", {"group": "education", "options": ["Bachelors", "Masters"]}, "Masters"),
        ("End date year", {"group": "education", "kind": "number"}, "2020"),
    ],
)
def test_rows_come_from_the_resume(label, more, expected):
    assert ask(label, **{"group": "work", **more}).answer == expected


def test_rows_wanted(resume):
    assert rows_wanted(resume) == {"work": 2, "education": 1}


def test_what_the_page_holds():
    assert ask("Job code", prefilled="A7").source == PREFILLED
    assert ask("First name", prefilled="Someone").answer == "Priya"
    assert ask("Shift", ["Days", "Nights"], prefilled="Days", required=False).source == PREFILLED
    required = ask("Shift", ["Days", "Nights"], prefilled="Days")
    assert required.is_open and required.suggestion.value == "Days"


@pytest.mark.parametrize(
    "label",
    [
        "I agree to the terms",
        "Keep me posted on new roles",
        "Join our talent community",
        "Ich stimme der Speicherung zu",
        "Yes, I want your weekly digest",
    ],
)
def test_a_consent_is_never_taken_from_the_page(label):
    optional = ask(label, YES_NO, kind="checkbox", prefilled="Yes", required=False)
    assert (optional.answer, optional.source, optional.topic) == ("No", UNTICKED, "consent")
    required = ask(label, YES_NO, kind="checkbox", prefilled="Yes")
    assert required.is_open and required.suggestion is None


def test_an_attestation_comes_from_the_person_even_when_the_facts_agree():
    box = field("I certify that I am authorized to work in the US", YES_NO, kind="checkbox")
    assert answer_fields([box], job())[0].is_open
    assert answer_fields([box], job(kept=[keep(box, "Yes", "job", job())]))[0].answer == "Yes"


def test_a_required_box_that_the_facts_deny_stays_open():
    found = ask("I am a US citizen", YES_NO, kind="checkbox")
    assert found.is_open and "ticked" in found.problem


def test_likely_answers_are_only_offered():
    start = ask("Earliest start date", kind="date")
    assert start.is_open and start.suggestion.value == "2026-12-15"
    assert (
        ask(
            "Earliest start date",
            context=job(facts={"availability": {"start_date": "2027-02-01"}}),
            kind="date",
        ).answer
        == "2027-02-01"
    )


@pytest.mark.parametrize(
    ("label", "more", "topic"),
    [
        ("Résumé / CV", {"kind": "file"}, "resume"),
        ("Lebenslauf", {"kind": "file"}, "resume"),
        ("Attach", {"kind": "file", "hint": "cover_letter"}, "cover_letter"),
        ("Anonymised CV", {"kind": "file"}, "fact"),
        ("Transcript", {"kind": "file"}, "fact"),
        ("Cover letter", {"kind": "textarea"}, "cover_letter"),
        ("What draws you to Acme?", {"kind": "textarea"}, "essay"),
        ("Describe your visa situation", {"kind": "textarea"}, "fact"),
        ("How many people have you led? Describe the team.", {"kind": "textarea"}, "fact"),
        ("Ethnicity", {"options": ["A", "B"]}, "self_identification"),
    ],
)
def test_topics(label, more, topic):
    found = ask(label, **more)
    assert (found.topic, found.answer) == (topic, None)


_PIECES = [
    "are",
    "you",
    "do",
    "have",
    "not",
    "without",
    "or",
    "and",
    "in",
    "US",
    "Canada",
    "sponsorship",
    "authorized",
    "to",
    "work",
    "years",
    "5+",
    "of",
    "experience",
    "salary",
    "notice",
    "start",
    "name",
    "live",
    "(e.g.",
    ")",
    "?",
    ".",
    "-",
    "²",
    "9999999999",
    "1,5",
    "€",
    "Python",
    "date",
    "degree",
]
_TEXT = st.text(max_size=20) | st.lists(st.sampled_from(_PIECES), max_size=10).map(" ".join)


@given(
    _TEXT,
    st.lists(_TEXT, max_size=3),
    st.sampled_from(Kind.__args__),
    _TEXT,
    st.sampled_from(["sample", "nurse", "nobody"]),
)
def test_any_field_gets_one_of_its_options_or_nothing(label, options, kind, noise, who):
    asked = Field(
        id="q", label=label, options=options, kind=kind, pattern=noise, minimum=noise, placeholder=noise
    )
    (found,) = answer_fields([asked], job(who))
    assert found.answer is None or found.source
    assert kind not in ("select", "radio") or found.answer in (None, *options) or not "".join(options).strip()


def test_a_heading_that_runs_on_does_not_hold_back_the_questions_below_it():
    assert ask("Will you need sponsorship?", YES_NO, section="References").answer == "Yes"
    assert ask("LinkedIn", section="Education").source == "resume: basics.profiles"
    assert ask("LinkedIn", section="References").is_open


def test_a_preselected_choice_at_odds_with_the_facts_is_asked_even_if_optional():
    assert ask("Country", ["Chad", "Peru"], required=False, prefilled="Chad").is_open


def test_a_list_whose_options_could_not_be_read_takes_the_persons_answer():
    asked = field("Campus", kind="select")
    assert answer_fields([asked], job(kept=[keep(asked, "North", "job", job())]))[0].answer == "North"


def test_a_general_refusal_is_only_suggested_as_typed_pronouns():
    found = ask("What are your pronouns?")
    assert (found.answer, found.suggestion.value) == (None, "Prefer not to say")
