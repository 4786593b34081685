import pytest

from appliedin.answers.accept import keep
from appliedin.answers.kept import Kept
from tests.answers.people import YES_NO, ask, field, job


def given(label, value, options=(), scope="everyone", at=None, **more):
    return keep(field(label, options, **more), value, scope, at or job("nobody"))


def elsewhere(*kept, who="nobody", **more):
    return job(who, **{"company": "Birch", "job_id": "2", "kept": kept, **more})


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (
            "Do you need visa sponsorship?",
            "Will you now or in the future require Birch to sponsor your visa?",
        ),
        ("Are you authorized to work in the US?", "Do you have the right to work in this job's country?"),
        ("Are you willing to work weekends?", "Would you be open to working weekends?"),
        ("Do you have a forklift license?", "Do you currently hold a forklift licence?"),
        (
            "Are you open to working on-site five days a week?",
            "Are you willing to work in person 5 days per week?",
        ),
        ("Have you ever been convicted of a felony?", "Have you ever been convicted of any felony? *"),
        (
            "Are you willing to undergo a background check?",
            "Would you be willing to submit to a background check?",
        ),
        ("Are you over 18?", "Are you 18 years of age or older?"),
    ],
)
def test_a_kept_answer_serves_the_question_reworded(first, second):
    found = ask(second, YES_NO, elsewhere(given(first, "Yes", YES_NO)))
    assert (found.answer, found.source) == ("Yes", "your answer, for every employer")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Are you willing to work weekends?", "Are you unwilling to work weekends?"),
        ("Are you willing to work weekends?", "Are you willing to work weekends only?"),
        ("Can you lift 20 kg with help?", "Can you lift 20 kg without help?"),
        ("Can you lift 20 kg?", "Can you lift 40 kg?"),
        ("Do you prefer days to nights?", "Do you prefer nights to days?"),
        ("Do you work for a bank?", "Have you worked for a bank?"),
        ("Are you authorized to work in the US?", "Are you authorized to work in Canada?"),
        (
            "Are you authorized to work in the US?",
            "Are you authorized to work in the US without sponsorship?",
        ),
        ("Do you need sponsorship in the future?", "Do you need sponsorship now?"),
        ("Do you need H-1B sponsorship?", "Do you need sponsorship?"),
        ("Do you need H-1B sponsorship?", "Do you need TN sponsorship?"),
        ("Do you have 3+ years of C experience?", "Do you have 3+ years of C++ experience?"),
        ("Do you live in Ohio?", "Do you live in Iowa?"),
        ("Have you worked for Acme?", "Have you worked for Birch?"),
        ("Have you worked here before?", "Have you worked here before?"),
        ("Do you have relatives who work for us?", "Do you have relatives who work for us?"),
        ("Are you related to a current employee?", "Are you related to a current employee?"),
        ("Have you applied before?", "Have you applied before?"),
        ("Do you accept the arbitration agreement?", "Do you accept the arbitration agreement?"),
        ("I have read the privacy notice", "I have read the privacy notice"),
        ("Does the posted salary suit you?", "Does the posted salary suit you?"),
        ("Do you meet the requirements?", "Do you meet the requirements?"),
    ],
)
def test_a_kept_answer_never_serves_another_question_or_another_employers(first, second):
    forced = given(first, "Yes", YES_NO).model_copy(update={"scope": "everyone"})
    assert ask(second, YES_NO, elsewhere(forced)).is_open


@pytest.mark.parametrize("label", ["Do you need sponsorship?", "Do you hold a security clearance?"])
@pytest.mark.parametrize(
    ("first", "second"), [("Denver, CO", "Leeds, UK"), ("Denver, CO", "Remote"), ("Remote", "Remote")]
)
def test_a_question_that_names_no_country_stays_with_the_jobs(label, first, second):
    kept = given(label, "No", YES_NO, at=job("nobody", first))
    assert ask(label, YES_NO, elsewhere(kept, location=second)).is_open
    assert ask(label, YES_NO, job("nobody", first, kept=[kept])).answer == "No"


def test_this_jobs_answer_outranks_this_employers_which_outranks_the_fact():
    employer = given("Expected salary", "170k", scope="employer", at=job(job_id="9"))
    own = given("Expected salary", "180k", scope="job", at=job())
    assert ask("Expected salary", context=job(kept=[own, employer])).answer == "180k"
    assert (
        ask("Desired salary", context=job(company="ACME, Inc.", job_id="2", kept=[own, employer])).answer
        == "170k"
    )
    assert (
        ask("Desired salary", context=elsewhere(own, employer, who="sample")).source
        == "profile: pay.expected"
    )


def test_an_answer_overtaken_by_a_fact_is_asked_again_and_can_be_given_again():
    label, facts = "Do you need sponsorship?", {"authorization": {"US": {"needs_sponsorship": True}}}
    edited = job("nobody", kept=[given(label, "No", YES_NO, "job")], facts=facts)
    found = ask(label, YES_NO, edited)
    assert found.is_open and "changed" in found.problem and found.suggestion.value == "Yes"
    assert (
        ask(
            label, YES_NO, job("nobody", kept=[given(label, "No", YES_NO, "job", edited)], facts=facts)
        ).answer
        == "No"
    )


def test_a_remembered_answer_given_in_spite_of_a_fact_holds_until_that_fact_changes():
    kept = given("Notice period", "3 weeks", at=job())
    assert ask("Notice in days", context=elsewhere(kept, who="sample"), kind="number").answer == "21"
    edited = elsewhere(kept, who="sample", facts={"availability": {"notice_weeks": 1}})
    assert ask("Notice period", context=edited).answer == "1 week"


def test_a_kept_answer_must_still_fit_the_options():
    kept = given("Shift", "Nights", ["Days", "Nights"], "job")
    found = ask("Shift", ["Days", "Evenings"], job("nobody", kept=[kept]))
    assert found.is_open and "Nights" in found.problem
    assert ask("Team", ["Days", "Nights"], job("nobody", kept=[kept])).is_open


def test_a_kept_number_finds_its_range():
    kept = given("Years of Rust experience", "3", kind="number")
    assert (
        ask(
            "How many years of experience do you have with Rust?", ["0-1", "2-4", "5+"], elsewhere(kept)
        ).answer
        == "2-4"
    )


def test_a_choice_among_options_says_nothing_of_options_never_seen():
    label = "Which clouds have you used?"
    kept = given(label, ["AWS"], ["AWS", "Azure"], kind="checkboxes")
    assert ask(label, ["Azure", "AWS"], elsewhere(kept), kind="checkboxes").answer == ["AWS"]
    assert ask(label, ["AWS", "GCP"], elsewhere(kept), kind="checkboxes").is_open
    assert ask(
        "Main cloud provider",
        ["GCP", "Other"],
        elsewhere(given("Main cloud provider", "Other", ["AWS", "Other"])),
    ).is_open


@pytest.mark.parametrize(
    ("label", "value", "scope"),
    [
        ("Tell us about a project you are proud of", "A ledger.", "everyone"),
        ("Tell us about a project you are proud of", "One like Acme's ledger.", "employer"),
        ("How did you hear about us?", "LinkedIn", "everyone"),
        ("How did you hear about us?", "A friend at Acme", "employer"),
        ("Why do you want this role?", "It suits me.", "job"),
        ("If yes, please explain", "Long story.", "job"),
        ("Cover letter", "Dear team", "job"),
    ],
)
def test_keep_narrows_the_scope(label, value, scope):
    assert given(label, value).scope == scope


def test_a_referees_phone_is_not_remembered_as_the_persons():
    kept = given("Phone", "555 0100 200", at=job())
    assert ask("Phone", context=elsewhere(kept, who="sample")).answer == "+1 512 555 0142"


def test_a_blank_is_kept_for_optional_fields_only():
    kept = given("Your website", None, at=job(), required=False)
    assert ask("Website", context=elsewhere(kept, who="sample"), required=False).answer is None
    assert ask("Website", context=elsewhere(kept, who="sample")).answer == "https://priya.example.com"


def test_a_start_date_that_has_passed_is_not_sent():
    label = "Earliest start date"
    for day, expected in (("2027-01-04", "2027-01-04"), ("2026-11-02", None)):
        assert ask(label, context=elsewhere(given(label, day, kind="date")), kind="date").answer == expected


def test_employers_with_no_name_are_not_one_employer():
    kept = Kept(label="Why us?", value="Because.", scope="employer", job_id="1", field_id="q")
    assert ask("Why us?", context=elsewhere(kept, company="")).is_open


def test_standing_answers():
    answers = {"Do you need sponsorship?": False, "Expected salary": "Negotiable", "Why us?": "I like you."}
    at_home = job(facts={"answers": answers, "authorization": {}})
    assert ask("Will you require a visa sponsor?", YES_NO, at_home).answer == "No"
    assert ask(
        "Will you require a visa sponsor?", YES_NO, job("sample", "Leeds, UK", facts={"answers": answers})
    ).is_open
    assert "disagree" in ask("Do you need sponsorship?", YES_NO, job(facts={"answers": answers})).problem
    assert ask("Desired salary", context=at_home).answer == "Negotiable"
    assert ask("Desired salary", context=at_home, kind="number").answer == "165000"
    assert ask("Why us?", context=at_home).suggestion.value == "I like you."


def test_a_standing_sum_of_money_stays_in_the_persons_country():
    facts = {"answers": {"Expected salary": 150000}, "pay": {}}
    assert ask("Expected salary", context=job(facts=facts), kind="number").answer == "150000"
    assert ask("Expected salary", context=job(location="Leeds, UK", facts=facts), kind="number").is_open


def test_a_standing_answer_serves_its_own_wording_whatever_the_help():
    assert (
        ask(
            "Shirt size", context=job(facts={"answers": {"shirt size": "M"}}), help="For our welcome pack"
        ).answer
        == "M"
    )


def test_a_blank_clears_what_the_page_holds():
    kept = given("Job code", None, scope="job", required=False)
    assert ask("Job code", context=job(kept=[kept]), required=False, prefilled="A7").answer == ""
