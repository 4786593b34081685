import pypdfium2
import pytest

from appliedin.forms import Field
from appliedin.llm.completion import estimate_tokens
from appliedin.practice import adverts
from appliedin.services import answers, decisions, onboarding, resume_edits
from appliedin.services.fact_files import resume_text
from appliedin.services.staleness import freshen
from tests.jobs import BASICS, answer_of, change, details, queue, run, set_in_profile, view, waiting
from tests.llm.scripted import NEEDS_WORK, VALID, completion, error, scored
from tests.resume.render.samples import career

ESSAY = Field(id="proud", label="Describe a project that you are proud of.", kind="textarea", required=True)
LIE = {"edits": [{"id": "work.0.1", "text": "Led the company-wide move to Kubernetes", "requirement": "K8s"}]}


def printed(job):
    with pypdfium2.PdfDocument(job["resume_pdf"]) as pdf:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())


def test_an_approved_round_takes_three_calls_and_no_contact_details(store, model_server):
    job = view(store, waiting(store))
    assert (job["score"], job["lane"], job["rounds"], job["model_calls"]) == (82, "model", 1, 3)
    assert "batching PostgreSQL queries" in printed(job)
    said = " ".join(request.text for request in model_server.requests)
    assert not [detail for detail in ("Priya", "example.com", "555 0142", "418 Example") if detail in said]


def test_a_critic_that_never_approves_gets_two_rounds_and_six_calls(store, model_server):
    model_server.script("critique", NEEDS_WORK)
    job_id = waiting(store, [*BASICS, Field(id="odd", label="Shoe size", required=True)])
    answers.answer(store, job_id, "odd", "41")
    decisions.retry(store, job_id)
    run(store)
    job = view(store, job_id)
    assert (job["rounds"], job["model_calls"], job["path"].count("tailor")) == (2, 6, 2)
    assert NEEDS_WORK["feedback"][0] in model_server.asked("tailor")[1].text
    assert any("not satisfied" in warning for warning in job["warnings"])


def test_a_fabrication_is_fed_back_and_never_printed(store, model_server):
    model_server.script("tailor", LIE)
    job = view(store, waiting(store))
    assert job["rounds"] == 2
    assert job["refused_edits"][0]["reason"] in model_server.asked("tailor")[1].text
    assert job["verdict"] == "approved"
    assert "company-wide" not in printed(job) and "Helped migrate 14 services" in printed(job)


def test_a_broken_scorer_is_a_failure_and_never_a_low_score(store, model_server):
    model_server.script("score", "no JSON here")
    job_id = waiting(store)
    job = view(store, job_id)
    assert (job["state"], job["score"], job["model_calls"]) == ("failed", None, 2)
    for _ in range(8):
        run(store, job_id)
    assert len(model_server.requests) == 12
    assert "limit on calls" in view(store, job_id)["reason"]

    model_server.script("score", VALID)
    decisions.retry(store, job_id)
    run(store)
    assert view(store, job_id)["state"] == "needs_approval"


@pytest.mark.parametrize(
    ("task", "reply"),
    [("critique", completion('{"aligned": true, "tru', finish="length")), ("tailor", "nonsense")],
)
def test_a_broken_tailor_or_critic_leaves_the_resume_unreviewed(store, model_server, task, reply):
    model_server.script(task, reply)
    job_id = waiting(store)
    job = view(store, job_id)
    assert job["state"] == "needs_approval" and job["verdict"] != "approved"
    assert any("unreviewed" in warning for warning in job["warnings"])
    assert details(store, job_id, "failure")


def test_the_run_budget_goes_to_the_best_job_and_the_next_run_resumes(store, model_server):
    set_in_profile(store, "[budget]\nrun_calls = 2\n[queue]\nparallel = 1")
    poor = queue(store, BASICS, title="Software Engineer, Firmware", description=adverts.FIRMWARE)
    good = queue(store, BASICS)
    rows = run(store)
    assert [row["state"] for row in rows] == ["queued", "queued"]
    assert all("limit on calls" in row["reason"] for row in rows)
    assert (view(store, good)["model_calls"], view(store, poor)["model_calls"]) == (2, 0)

    run(store)
    run(store)
    assert [view(store, job_id)["state"] for job_id in (good, poor)] == ["needs_approval"] * 2
    assert len(model_server.requests) == 6


def test_money_stops_a_run_where_prices_are_set(store, model_server):
    set_in_profile(store, "[budget]\nrun_money = 0.001\ninput_price = 10\noutput_price = 10")
    job = view(store, waiting(store))
    assert (job["state"], job["model_calls"]) == ("queued", 1)
    assert "limit on money" in job["reason"]


def test_a_quota_pauses_the_run_and_scores_nothing_zero(store, model_server):
    set_in_profile(store, "[queue]\nparallel = 1")
    model_server.script("score", VALID, VALID, error(429, headers={"Retry-After": "3600"}), VALID)
    for number in range(5):
        queue(store, company=f"Employer {number}")
    rows = run(store, until_score=True)
    assert [(row["state"], row["score"]) for row in rows] == [("queued", 82)] * 2 + [("queued", None)] * 3
    assert [row["score"] for row in run(store, until_score=True)] == [82] * 5


def test_a_model_that_always_fails_does_not_work_through_the_queue(store, model_server):
    model_server.script("score", "nonsense")
    for number in range(60):
        queue(store, company=f"Employer {number}")
    states = [row["state"] for row in run(store)]
    assert set(states) == {"failed", "queued"} and len(model_server.requests) < 30


def test_a_score_is_paid_for_once(store, model_server):
    model_server.script("score", scored(40))
    job_id = waiting(store)
    twin = waiting(store, location="Remote, US")
    change(store.home.profile, "min_score = 60", "min_score = 30")
    run(store)
    assert [view(store, each)["state"] for each in (job_id, twin)] == ["needs_approval"] * 2
    assert len(model_server.asked("score")) == 1


def test_looking_at_a_job_never_spends(store, model_server):
    job_id = waiting(store)
    change(store.home.resume, "555 0142", "555 0199")
    freshen(store)
    assert "555 0199" in printed(view(store, job_id))
    change(store.home.resume, "Mentored 2", "Mentored 3")
    freshen(store)
    job = view(store, job_id)
    assert (job["state"], job["digest"], len(model_server.requests)) == ("queued", None, 3)
    run(store)
    assert "Mentored 3" in printed(view(store, job_id))


def test_a_mapped_fact_is_only_a_suggestion_until_accepted(store, model_server):
    def to_city(request):
        fact = next(key for key in request.lines("facts") if "city" in key)
        return {"answers": [{"question_id": key, "fact_key": fact} for key in request.lines("questions")]}

    model_server.script("answer_questions", to_city)
    odd = Field(id="hat", label="Your municipality?", required=True)
    first, second = waiting(store, [odd]), waiting(store, [odd], company="Birch")
    (question,) = view(store, first)["questions"]
    assert (question["answer"], question["suggestion"]["value"]) == (None, "Austin")

    assert answers.answer(store, first, "hat", None, "everyone").freed == [second]
    assert answer_of(store, second, "hat") == "Austin"


def test_a_draft_is_marked_and_a_letter_becomes_a_pdf(store, model_server):
    job_id = waiting(store, [ESSAY, Field(id="letter", label="Cover letter", kind="file")])
    job = view(store, job_id)
    assert job["fields"][0]["draft"] and "Kafka" in job["fields"][0]["answer"]
    assert job["fields"][1]["answer"] is None
    assert any("model drafted" in warning for warning in job["warnings"])

    resume_edits.draft(store, job_id, "letter")
    letter = view(store, job_id)["fields"][1]
    assert letter["draft"] and "Kafka" in printed({"resume_pdf": letter["file"]["path"]})


def test_an_invented_draft_leaves_the_question_open(store, model_server):
    lie = "I led a team of 40 engineers at Google."
    model_server.script(
        "draft",
        lambda request: {"drafts": [{"question_id": key, "text": lie} for key in request.lines("questions")]},
    )
    (question,) = view(store, waiting(store, [ESSAY]))["questions"]
    assert "truth guard" in question["problem"]


def test_no_draft_where_the_employer_asks_for_no_ai(store, model_server):
    text = f"{adverts.BACKEND}\nPlease do not use AI tools to write your answers."
    (question,) = view(store, waiting(store, [ESSAY], description=text))["questions"]
    assert "own words" in question["problem"] and model_server.asked("draft") == []


def test_a_long_resume_with_essays_keeps_to_nine_calls_and_25000_tokens(store, model_server):
    onboarding.save_resume(store, resume_text(career(jobs=12, bullets=6, words=20)))
    about = "".join(f"Our story, part {number}, is one of growth and of snacks.\n" for number in range(600))
    model_server.script("critique", NEEDS_WORK)
    wordy = "I kept the books with care and good cheer. " * 20 + "I won a Turing Award."
    model_server.script("draft", {"drafts": [{"question_id": key, "text": wordy} for key in ("q1", "q2")]})
    letter = Field(id="letter", label="Cover letter", kind="file", required=True)
    fields = [*BASICS, ESSAY, letter, Field(id="odd", label="Shoe size", required=True)]
    waiting(store, fields, description=f"About us\n{about}Requirements:\n- Five years of Fortran\n")
    assert "Fortran" in model_server.asked("tailor")[0].block("posting")
    assert len(model_server.asked("draft")) == 2 and len(model_server.requests) <= 9
    assert sum(estimate_tokens(request.text) for request in model_server.requests) <= 25_000
