from pathlib import Path

import pytest

from appliedin.services import decisions, intake, onboarding
from tests.jobs import BASICS, queue, run, view

FIXTURES = Path(__file__).parents[2] / "fixtures" / "postings"
NEEDS = "Requirements\n- Python and Go\n- Kubernetes\n- PostgreSQL\n\n"
NO_VISAS = "Candidates who need a visa now or later will not be considered."
TACOMA = '[person]\ncity = "Tacoma"\nregion = "Washington"\ncountry = "US"\n'
CITIZEN = f"{TACOMA}[authorization.US]\ncitizen = true\n"
NEEDS_A_VISA = "[authorization.US]\nauthorized = false\nneeds_sponsorship = true\n"


def judged(store, text="", **posting):
    job_id = queue(store, description=NEEDS + text, **posting)
    run(store, job_id, until_score=True)
    return view(store, job_id)


@pytest.mark.parametrize(
    ("facts", "location", "text", "fate"),
    [
        (NEEDS_A_VISA, "Austin, TX", NO_VISAS, "skipped"),
        (NEEDS_A_VISA, "Austin, TX", "", "doubt"),
        (NEEDS_A_VISA, "Austin, TX", "Visa sponsorship is available.", "clear"),
        (NEEDS_A_VISA + "[authorization.IN]\ncitizen = true", "Austin, TX; Pune, India", NO_VISAS, "clear"),
        (
            "[authorization.US]\ncitizen = false\npermanent_resident = true",
            "Austin, TX",
            "US citizens only.",
            "skipped",
        ),
        (
            "[authorization.US]\ncitizen = false\npermanent_resident = true",
            "Austin, TX",
            "Must be a US citizen or permanent resident.",
            "clear",
        ),
        (CITIZEN, "Austin, TX", NO_VISAS, "clear"),
        (CITIZEN, "Budapest, Hungary", "You must already have the right to work in Hungary.", "doubt"),
        ("[authorization.DE]\ncitizen = true", "Budapest, Hungary", "We do not sponsor visas.", "clear"),
        ("", "Budapest, Hungary", "", "clear"),
        (CITIZEN, "Remote - Canada", "", "skipped"),
        (CITIZEN, "Remote - Texas", "", "doubt"),
        (CITIZEN, "Remote (North America)", "", "clear"),
        (
            CITIZEN + "[availability]\nwilling_to_relocate = true",
            "Remote",
            "You must live in Texas.",
            "doubt",
        ),
        ("", "Austin, TX", "Requirements:\n- Fluent German", "doubt"),
        ('[languages]\nGerman = "none"', "Austin, TX", "Requirements:\n- Fluent German", "skipped"),
        ('[languages]\nGerman = "native"', "Austin, TX", "Requirements:\n- Fluent German", "clear"),
        (
            "[person]\ndrivers_license = false",
            "Austin, TX",
            "Requirements:\n- A valid driver's license",
            "skipped",
        ),
        ('[search]\nremote = "only"', "Remote - US", "This is a hybrid role.", "doubt"),
    ],
)
def test_what_rules_out_is_skipped_and_what_is_doubtful_is_kept(store, facts, location, text, fate):
    onboarding.save_profile(store, facts)
    job = judged(store, text, location=location)
    assert (job["state"], bool(job["doubts"])) == (
        "skipped" if fate == "skipped" else "queued",
        fate == "doubt",
    )
    if fate != "clear":
        assert text.rpartition("- ")[2] in " ".join([job["reason"], *job["doubts"]])


@pytest.mark.parametrize("facts", [TACOMA, '[search]\nlocations = ["Tacoma, WA"]'])
def test_a_remote_job_that_shuts_out_the_persons_home_is_skipped(store, facts):
    onboarding.save_profile(store, facts)
    resume = store.home.resume.read_text("utf-8")
    onboarding.save_resume(
        store, resume.replace("Austin", "Tacoma").replace('"Texas"', '"WA"').replace('"TX"', '"WA"')
    )
    intake.add(store, [str(FIXTURES / "remote-scope.csv")])
    run(store, until_score=True)
    reasons = [row["reason"] for row in store.jobs.with_reason("filtered")]
    quotes = ["Washington State", "excluding WA", "reside in the United Kingdom"]
    assert all(quote in reason for quote, reason in zip(quotes, reasons, strict=True))


def test_a_doubtful_job_ranks_below_a_weaker_one_that_can_be_taken(store):
    onboarding.save_profile(store, CITIZEN)
    abroad = judged(store, location="Budapest, Hungary")
    weaker = judged(store, "Requirements:\n- Scala\n- Spark", title="Software Engineer")
    before = store.jobs.get(abroad["id"]).dossier.fit.score_before_doubts
    assert 60 <= abroad["score"] < weaker["score"] < before


def test_needing_a_sponsor_later_is_warned_of_before_approval(store):
    job_id = queue(store, BASICS, location="Remote - US", description=NEEDS + NO_VISAS)
    run(store, job_id)
    job = view(store, job_id)
    assert job["state"] == "needs_approval"
    assert sum(NO_VISAS in warning for warning in job["warnings"]) == 1


def test_a_skip_stands_until_the_facts_change_or_the_person_insists(store):
    onboarding.save_profile(store, NEEDS_A_VISA)
    first, second = (judged(store, NO_VISAS, company=name)["id"] for name in ("Alder", "Birch"))
    events = len(store.events.of(first))
    decisions.retry(store, second)
    run(store, until_score=True)
    assert len(store.events.of(first)) == events
    assert view(store, second)["state"] == "queued" and view(store, second)["doubts"]
    onboarding.save_profile(store, CITIZEN)
    run(store, until_score=True)
    assert view(store, first)["state"] == "queued"


@pytest.mark.parametrize(
    "posting",
    [
        {"description": ""},
        {"description": "We bake bread, and", "excerpt": True, "title": "Software Engineer, Ovens"},
    ],
)
def test_an_unread_posting_is_kept_and_has_no_score(store, posting):
    onboarding.save_profile(store, store.home.profile.read_text("utf-8").replace("= 60", "= 90"))
    job_id = queue(store, BASICS, **posting)
    run(store, job_id)
    job = view(store, job_id)
    assert (job["state"], job["score"], job["unread"], job["gaps"]) == ("needs_approval", None, True, [])
    assert any("no score" in warning for warning in job["warnings"])


def test_an_unread_posting_is_read_once_its_text_comes(store):
    job_id = queue(store, description="")
    run(store, until_score=True)
    store.jobs.set_posting(
        job_id, store.jobs.get(job_id).posting.model_copy(update={"description": NEEDS + NO_VISAS})
    )
    run(store, until_score=True)
    job = view(store, job_id)
    assert job["score"] >= 60 and not job["unread"] and NO_VISAS in job["doubts"][0]
