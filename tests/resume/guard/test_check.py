import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.guard import judge_pair
from benchmarks.material import FIXTURES

SPEND = "Reduced AWS spend by about $60K a year by right-sizing RDS instances"
ROWS = (FIXTURES / "rewrites.txt").read_text("utf-8").splitlines()
SOURCES = sorted({row[2:] for row in ROWS if row.startswith("= ")})


def objection(source, rewrite):
    found = judge_pair(source, rewrite)
    return None if found.verdict == "supported" else found.reason


@pytest.mark.parametrize(
    ("source", "rewrite", "verdict"),
    [
        (
            "Built 12 dashboards, used weekly by 40 managers",
            "Built 12 dashboards, used by 40 managers each week",
            "supported",
        ),
        ("Oversee daily operations", "Oversee day-to-day operations", "supported"),
        ("Led a project to replace the till", "Managed a project to replace the till", "supported"),
        ("Lead a team of 5 engineers", "Manage a team of 5 engineers", "refused"),
        ("Cut latency from 900 ms to 210 ms", "Cut latency by 77%", "unverified"),
        ("Cut latency from 900 ms to 210 ms", "Cut latency by 90%", "refused"),
        ("Manage nine staff", "Built a team of nine staff", "refused"),
        ("Supported the payroll clerks", "Mentored the payroll clerks", "refused"),
        ("Supported 12 engineers", "- Redesigned the office", "unverified"),
        ("Served internal clients", "Served international clients", "unverified"),
        ("Prototyped an engine, not yet released", "Prototyped an engine", "refused"),
        ("Betreuung von 1.200 Kunden und der Kasse", "Beratung für die Kasse und 1200 Kunden", "unverified"),
        (
            "Betreuung von 1.200 Kunden und der Kasse",
            "Betreuung von 1.200 Kunden und der Kasse mit SAP",
            "refused",
        ),
        ("Formation de 12 infirmiers", "Formé 12 infirmiers", "unverified"),
    ],
)
def test_the_verdict_is_on_facts_and_not_on_words(source, rewrite, verdict):
    assert judge_pair(source, rewrite).verdict == verdict


@pytest.mark.parametrize(
    ("source", "rewrite", "passes"),
    [
        ("Automated billing and cut errors by 9%", "Automated billing, cutting errors by 9%", True),
        ("Automated billing; cut errors by 9%", "Automated billing, cutting errors by 9%", False),
        ("Cut errors by 9% and automated billing", "Automated billing, cutting errors by 9%", False),
        ("Answered phones and cut errors by 9%", "Answered phones, cutting errors by 9%", False),
        ("Automated billing and cut errors by 9%", "Cut errors by 9% by automating billing", False),
    ],
)
def test_a_result_may_trail_only_the_remedy_that_it_already_followed(source, rewrite, passes):
    assert (objection(source, rewrite) is None) == passes


def test_some_verbs_are_equal_only_with_some_objects():
    assert objection("Ran the store", "Managed the store") is None
    assert objection("Ran the assays", "Managed the assays")


@pytest.mark.parametrize(
    ("rewrite", "named"),
    [
        (SPEND.replace("RDS", "RDS and Redis"), '"Redis"'),
        (SPEND.replace("about ", ""), '"about $60K"'),
        (SPEND.replace(" a year", ""), '"a year"'),
        (SPEND.replace("AWS ", ""), '"AWS"'),
        (SPEND.replace("RDS", "R\u200bDS"), "zero width space"),
        (SPEND.replace("AWS", "\u0410WS"), "cyrillic"),
        (SPEND + "\x1b[8m", "U+001B"),
        ("word " * 300, "too long"),
    ],
)
def test_the_reason_names_what_to_fix(rewrite, named):
    assert named in objection(SPEND, rewrite)


@pytest.mark.parametrize(
    ("source", "rewrite"),
    [
        (SPEND, "Reduced AWS spend by about $60K a year"),
        ("Built dashboards in Tableau for the finance team", "Built dashboards for the finance team"),
        ("Raised coverage from 45% to 82%", "Raised coverage to 82%"),
        ("Formé 12 infirmières à Genève", "Formé 12 infirmières à Genève."),
    ],
)
def test_a_harmless_detail_may_go(source, rewrite):
    assert objection(source, rewrite) is None


@given(
    st.sampled_from(SOURCES), st.sampled_from(["Scala", "hospitals", "97.3%", "机器学习"]), st.integers(0, 20)
)
def test_a_word_from_elsewhere_is_never_supported_wherever_it_stands(source, word, place):
    words = source.split()
    words.insert(place, word)
    assert word in source or objection(source, " ".join(words))


@given(st.text(max_size=60), st.text(max_size=60))
def test_any_text_gets_a_verdict(source, rewrite):
    assert objection(source, source) is None
    assert objection(source, rewrite) != ""


def test_a_line_made_of_its_sources_words_gets_a_verdict():
    chance = random.Random(1)
    for source in SOURCES[::5]:
        words = [*source.split(), "and", ",", "by", "that", "to", "(", ";"]
        assert objection(source, " ".join(chance.sample(words, len(words) - 4))) != ""
