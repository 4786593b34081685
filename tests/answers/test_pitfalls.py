"""Wrong answers that users of similar tools have reported."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliedin.answers.accept import keep
from appliedin.resume.schema import Work
from tests.answers.people import YES_NO, ask, field, job

MAY_WORK = "May you legally work in the US?"
SPONSOR = "Will you ever need a visa sponsor?"


def test_someone_who_may_work_now_and_needs_a_visa_later_says_yes_to_both():
    answers = [ask(label, YES_NO) for label in (MAY_WORK, SPONSOR)]
    assert [(one.answer, one.source) for one in answers] == [
        ("Yes", "profile: authorization.US.authorized"),
        ("Yes", "profile: authorization.US.needs_sponsorship"),
    ]


def test_editing_the_profile_overrules_a_remembered_answer():
    kept = keep(field(SPONSOR, YES_NO), "Yes", "everyone", job())
    later = job(
        company="Birch",
        job_id="2",
        kept=[kept],
        facts={"authorization": {"US": {"needs_sponsorship": False}}},
    )
    assert ask(SPONSOR, YES_NO, later).answer == "No"


def test_a_stored_no_does_not_answer_the_inverse_question():
    inverse = "Can you work here without visa sponsorship?"
    kept = keep(field(SPONSOR, YES_NO), "No", "everyone", job("nobody"))
    assert ask(inverse, YES_NO, job("nurse", kept=[kept], job_id="2")).answer == "Yes"
    assert ask(inverse, YES_NO, job("nobody", kept=[kept], job_id="2")).is_open


def test_years_are_not_rounded_up_or_invented_and_units_are_converted():
    context = job("nobody", facts={"availability": {"notice_weeks": 2}})
    work = [Work(name="Birch", start_date="2025-01", end_date="2026-05")]
    context = replace(context, resume=context.resume.model_copy(update={"work": work}))
    labels = ("Total years of experience", "Years of Rust experience", "Notice period in days")
    assert [ask(label, context=context, kind="number").answer for label in labels] == ["1", None, "14"]


def test_a_required_number_with_no_fact_is_held():
    found = ask("How many people have you managed?", kind="number", minimum="0")
    assert found.is_open and found.suggestion is None


def test_no_degree_or_identity_is_invented():
    assert ask("Do you hold a doctorate?", YES_NO, job("nurse")).is_open
    options = ["Man", "Woman", "Rather not say"]
    assert ask("Gender", options, job("german"), required=False).answer is None
    assert ask("Gender", options, required=False).answer == "Rather not say"


def test_why_us_at_one_employer_never_reaches_the_next():
    kept = keep(field("Why us?", kind="textarea"), "I admire Acme.", "everyone", job())
    assert kept.scope == "employer"
    for stored in (kept, kept.model_copy(update={"scope": "everyone"})):
        assert ask(
            "Why us?", context=job(company="Birch", job_id="2", kept=[stored]), kind="textarea"
        ).is_open


@given(
    may_work=st.booleans(),
    needs=st.booleans(),
    moves=st.booleans(),
    weeks=st.integers(0, 26),
    years=st.floats(0, 40),
    pay=st.integers(1, 10**7),
    name=st.from_regex(r"[A-ZŁÉ][a-zëñ]{1,12}", fullmatch=True),
)
def test_answers_follow_the_facts_that_they_rest_on(may_work, needs, moves, weeks, years, pay, name):
    facts = {
        "authorization": {"US": {"authorized": may_work, "needs_sponsorship": needs}},
        "availability": {"notice_weeks": weeks, "willing_to_relocate": moves},
        "experience_years": {"Python": years},
        "pay": {"expected": pay, "currency": "USD", "per": "year"},
        "person": {"first_name": name},
    }
    context = job(facts=facts)
    choices = {
        MAY_WORK: may_work,
        SPONSOR: needs,
        "Can you work in the US without sponsorship?": may_work and not needs,
        "Would you be open to relocating?": moves,
    }
    for label, holds in choices.items():
        assert ask(label, YES_NO, context).answer == ("Yes" if holds else "No")
    numbers = {"Notice in days": weeks * 7, "Years of Python experience": int(years), "Expected salary": pay}
    for label, amount in numbers.items():
        assert ask(label, context=context, kind="number").answer == str(amount)
    assert ask("First name", context=context).answer == name
    assert ask("Email", context=context).answer == "priya.ro@example.com"


@pytest.mark.parametrize(
    ("label", "options"),
    [
        ("Are you a citizen of another country?", ["Yes", "No"]),
        ("Are you authorized to work with children?", ["Yes", "No"]),
        ("Are you authorized to work in the US? Student visas do not qualify.", ["Yes", "No"]),
        ("Have you helped colleagues relocate?", ["Yes", "No"]),
        ("Which country is your bank account held in?", []),
        ("What's the best email for your former team lead?", []),
        ("What salary did you earn in your first job?", []),
        ("Expected salary (in thousands)", []),
    ],
)
def test_a_question_that_only_looks_familiar_gets_no_suggestion(label, options):
    found = ask(label, options)
    assert (found.answer, found.suggestion) == (None, None)


@pytest.mark.parametrize(
    "label",
    [
        "Sorry to pry, but what is your mother's name?",
        "Did someone send you? Give us their name and we will thank them.",
        "If you have a mentor, what's her email address?",
    ],
)
def test_the_persons_own_detail_is_not_suggested_for_someone_elses(label):
    asked = ask(label)
    assert (asked.answer, asked.suggestion) == (None, None)
