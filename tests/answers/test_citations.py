from dataclasses import replace

import pytest

from appliedin.answers.citations import checked, citable_lines
from tests.answers.people import YES_NO, field, job

NOTES = "I have never managed a budget. My largest team had 6 engineers."
CASES = [
    ("Have you mentored other engineers?", YES_NO, "Yes", "Mentored 2", True),
    ("Have you mentored other engineers?", YES_NO, "Yes", "Kafka pipeline", False),
    ("Have you mentored other engineers?", YES_NO, "No", "Mentored 2", False),
    ("Have you mentored 5 engineers?", YES_NO, "Yes", "Mentored 2", False),
    ("Have you built a Flink pipeline?", YES_NO, "Yes", "Kafka pipeline", False),
    ("Have you managed a budget?", YES_NO, "No", "never managed", True),
    ("Have you managed a budget?", YES_NO, "Yes", "never managed", False),
    ("How big was your largest team?", [], "6 engineers", "largest team", True),
    ("How big was your largest team?", [], "12 engineers", "largest team", False),
    ("Which broker have you used?", ["Kafka", "RabbitMQ"], "Kafka", "Kafka pipeline", True),
    ("Which broker have you used?", ["Kafka", "RabbitMQ"], "RabbitMQ", "Kafka pipeline", False),
    ("Do you consent to us calling engineers you mentored?", YES_NO, "Yes", "Mentored 2", False),
    ("Are you authorized to mentor engineers?", YES_NO, "Yes", "Mentored 2", False),
]


def context():
    return replace(job(), profile=job().profile.model_copy(update={"notes": NOTES}))


@pytest.mark.parametrize(("label", "options", "value", "line", "passes"), CASES)
def test_the_cited_line_must_bear_the_answer_out(label, options, value, line, passes):
    cited = [key for key, one in citable_lines(context()).items() if line in one.text]
    found = checked(field(label, options), value, cited, context())
    assert (found is not None) == passes
    assert not found or (found.value == value and line in found.source)


@pytest.mark.parametrize("cited", [[], ["r999"]])
def test_no_citation_no_suggestion(cited):
    assert checked(field("Have you mentored other engineers?", YES_NO), "Yes", cited, context()) is None
