import pytest

from appliedin.answers.warnings import forbids_ai, knock_outs
from tests.answers.people import YES_NO, ask, job


@pytest.mark.parametrize(
    ("text", "warns"),
    [
        ("Sadly we can't sponsor visas for this opening.", True),
        ("Visa sponsorship is not available.", True),
        ("No H-1B sponsorship.", True),
        ("You must be able to work in the U.S. without current or future sponsorship.", True),
        ("Applicants must be U.S. citizens.", True),
        ("We gladly sponsor visas.", False),
        ("We do not just hire, we sponsor visas too.", False),
        ("We cannot sponsor visas in the UK.", False),
        ("We do not sponsor conferences.", False),
    ],
)
def test_a_posting_that_rules_the_person_out(text, warns):
    description = f"Build things.\n{text} Apply today."
    found = knock_outs([], job(description=description))
    assert [text in warning for warning in found] == [True] * warns
    assert knock_outs([], job("nurse", description=description)) == []


def test_the_forms_own_notice_and_a_no_that_may_rule_them_out():
    fields = [
        ask("Will you need sponsorship?", YES_NO, help="We are unable to offer sponsorship."),
        ask("Do you have 4+ years of Go experience?", YES_NO),
    ]
    first, second = knock_outs(fields, job())
    assert "unable to offer" in first and "4+ years" in second


def test_pay_is_compared_only_in_one_currency():
    assert "120,000" in knock_outs([], job(pay_max=120000, pay_currency="USD", pay_per="year"))[0]
    assert knock_outs([], job(pay_max=120000, pay_currency="GBP", pay_per="year")) == []


@pytest.mark.parametrize(
    ("text", "forbids"),
    [
        ("Please don't use ChatGPT or similar tools for these answers.", True),
        ("AI-generated responses will be rejected.", True),
        ("Answer without the help of AI.", True),
        ("I confirm that I did not use AI to write this application.", True),
        ("No AI, please.", True),
        ("We ask that you do not use AI for your answers.", True),
        ("We read every application ourselves and do not use AI on them.", False),
        ("The use of generative AI in your application is not permitted.", True),
        ("Bitte ohne KI verfassen.", True),
        ("Tell us how you use AI at work.", False),
        ("We do not use AI to screen applications.", False),
        ("Do not use AI during live interviews.", False),
        ("No AI experience is needed.", False),
        ("You are welcome to use AI in your application.", False),
    ],
)
def test_forbids_ai(text, forbids):
    assert forbids_ai(f"We make tools. {text}") == forbids
