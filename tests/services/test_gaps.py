import pytest

from appliedin.errors import BadInput
from appliedin.forms import Field
from appliedin.graph.inputs import stored_resume
from appliedin.services import answers, base_resumes, essays, gaps
from appliedin.services.gap_subjects import asked_for
from tests.jobs import change, view, waiting


def asking(store, company, *needs):
    rows = "\n".join(f"- {need}" for need in ("Python", "Kafka", "Postgres", *needs))
    return waiting(store, company=company, description=f"We build payment services.\nRequirements:\n{rows}")


@pytest.mark.parametrize(
    ("requirement", "asked"),
    [
        ("3+ years of experience with NetSuite or SAP", ["NetSuite", "SAP"]),
        ("Snowflake", ["Snowflake"]),
        ("Experience with vendor management", ["vendor management"]),
        ("Proficiency in Power BI is a plus", ["Power BI"]),
        ("Bachelor's degree in Finance", []),
        ("Support the VP of People & Operations in New York", []),
        ("English proficiency; all of our meetings are in English", []),
        ("Formal training in Command of the Message and/or MEDDPICC.", ["MEDDPICC"]),
        ("Experience with Toast or Square", ["Toast", "Square"]),
        ("Kenntnisse in SAP", ["SAP"]),
        ("Abgeschlossene kaufmännische Ausbildung", []),
        ("Excellent communication skills", []),
        ("Thrives when the plan changes from one day to the next", []),
    ],
)
def test_a_requirement_becomes_what_one_can_say_yes_to(requirement, asked):
    assert asked_for(requirement) == asked


def test_the_costliest_gap_comes_first_and_its_answer_scores_the_jobs_again(store):
    change(store.home.profile, "min_score = 60", "min_score = 1")
    first, second = asking(store, "Birch", "Scala", "Redis"), asking(store, "Cedar", "Experience with Redis")
    redis, scala = gaps.open_gaps(store)
    assert (redis.question, sorted(redis.jobs)) == ("Have you used Redis? Where?", [first, second])
    with pytest.raises(BadInput, match="one line"):
        gaps.answer_gap(store, redis.key, "work.1")

    before = view(store, second)["score"]
    gaps.answer_gap(store, redis.key, "work.1", "Cached appointment lookups in Redis")
    assert stored_resume(store.home).work[1].highlights[-1] == "Cached appointment lookups in Redis"
    assert view(store, second)["score"] > before and view(store, second)["gaps"] == []
    gaps.dismiss_gap(store, scala.key)
    assert gaps.open_gaps(store) == []


def test_an_answer_joins_every_base_resume_though_the_title_is_worded_otherwise(store):
    change(store.home.profile, "min_score = 60", "min_score = 1")
    other = stored_resume(store.home).model_copy(deep=True)
    other.work[1].position = "Software Engineer, Data"
    base_resumes.save(store, "data", other)
    asking(store, "Birch", "Redis")
    gaps.answer_gap(store, "redis", "work.1", "cached lookups in redis")
    assert base_resumes.load(store, "data").work[1].highlights[-1] == "Cached lookups in Redis"


def test_an_essay_opens_with_its_limit_the_lines_that_bear_on_it_and_earlier_answers(store):
    essay = Field(
        id="e",
        label="Describe a time when you mentored someone.",
        kind="textarea",
        required=True,
        max_length=500,
    )
    answers.answer(store, waiting(store, [essay], company="Birch"), "e", "I paired with Sam every day.")
    again = essay.model_copy(update={"label": "Tell us about someone you have mentored."})
    job = store.jobs.get(waiting(store, [again]))
    material = essays.essay_help(store, job, job.dossier.fields[0])
    assert (material.limit, material.lines[0].id) == (500, "work.0.3")
    assert [(each.employer, each.text) for each in material.earlier] == [
        ("Birch", "I paired with Sam every day.")
    ]
