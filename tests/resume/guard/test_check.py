import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliedin.resume.edits import Edit
from appliedin.resume.guard.check import objection, vet
from benchmarks.guard import cases, sets

SPEND = "Reduced AWS spend by about $60K a year by right-sizing RDS instances"
MENTORED = "Ran the weekly design review and mentored two junior engineers"
SOURCES = sorted({case.source for path in sets() for case in cases(path)})


@pytest.mark.parametrize("path", sets(), ids=lambda path: path.name)
def test_no_labelled_fabrication_passes_and_most_honest_rewordings_do(path):
    verdicts = [(case, objection(case.source, case.rewrite) is None) for case in cases(path)]
    assert [case for case, passed in verdicts if passed and not case.honest] == []
    honest = [passed for case, passed in verdicts if case.honest]
    assert sum(honest) / len(honest) >= 0.8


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
    assert objection("Taught 4 workshops", "Led 4 workshops") is None
    assert objection("Taught 4 apprentices", "Led 4 apprentices")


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
def test_a_word_from_elsewhere_is_refused_wherever_it_stands(source, word, place):
    words = source.split()
    words.insert(place, word)
    assert word in source or objection(source, " ".join(words))


@given(st.text(max_size=60), st.text(max_size=60))
def test_any_text_gets_a_verdict(source, rewrite):
    assert objection(source, source) is None
    assert objection(source, rewrite) != ""


def test_a_line_made_of_its_sources_words_gets_a_verdict():
    chance = random.Random(1)
    for source in SOURCES:
        words = [*source.split(), "and", ",", "by", "that", "to", "(", ";"]
        assert objection(source, " ".join(chance.sample(words, len(words) - 4))) != ""


def test_vet_keeps_honest_edits_and_drops_those_that_change_nothing(resume):
    honest = Edit(id="work.0.3", text=MENTORED)
    assert vet(resume, [honest, Edit(id="work.1.3", text=SPEND)]) == ([honest], [])


@pytest.mark.parametrize(
    ("id", "text", "why"),
    [
        ("work.0.position", "Staff Engineer", "No bullet"),
        ("work.0.3", " ", "empty"),
        ("work.0.3", MENTORED.replace(" and ", "\u2028and "), "line break"),
        ("work.0.3", f"{MENTORED} ", "padded"),
        ("work.0.0", "Batched Postgres queries", "most of the original"),
        ("work.0.3", SPEND, "does not say"),
    ],
)
def test_vet_refuses_whoever_made_the_edit(resume, id, text, why):
    kept, refused = vet(resume, [Edit(id=id, text=text, by="person")])
    assert kept == []
    assert why in refused[0].reason


def test_two_edits_of_one_bullet_are_both_refused(resume):
    kept, refused = vet(resume, [Edit(id="work.0.3", text=MENTORED)] * 2)
    assert (kept, len(refused)) == ([], 2)
