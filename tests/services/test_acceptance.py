"""Unverified wording waits for the person, and no reply of a model gets round that."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from appliedin.cli import prompts
from appliedin.cli.review.essays import write_essay
from appliedin.errors import BadInput
from appliedin.forms import Field
from appliedin.graph.context import RunContext
from appliedin.services import acceptance, approvals, essays, resume_edits
from appliedin.services.staleness import freshen
from appliedin.store.states import WAITING
from tests.graph.test_model_lane import ESSAY, printed
from tests.jobs import BASICS, answer_of, approve, change, view, waiting
from tests.llm.scripted import APPROVES

LETTER = Field(id="letter", label="Cover letter", kind="file", required=True)
COACHED = "Grew 2 junior engineers through mentoring, and ran the weekly design review"
SUMMARY = "Backend engineer who keeps payment services quick, in Python and Go."
TAILORED = {
    "summary": {"text": SUMMARY, "cites": ["summary", "work.0.0"]},
    "edits": [{"id": "work.0.3", "text": COACHED}],
}
TRUE = "I built a Kafka pipeline in Python that processes 3 million ledger events per day."
DOUBTFUL, FALSE = "Batching queries made the settlement API much quicker.", "I won a Turing Award."


def drafting(*texts):
    return [
        lambda request, text=text: {
            "drafts": [{"question_id": key, "text": text} for key in request.lines("questions")]
        }
        for text in texts
    ]


def accept_all(store, job_id):
    return acceptance.accept(store, job_id, acceptance.pending_keys(store.jobs.get(job_id)))


def test_an_unverified_line_is_printed_only_once_accepted_and_then_serves_later_jobs(
    store, model_server, monkeypatch
):
    model_server.script("tailor", TAILORED)
    job_id, twin = waiting(store), waiting(store, company="Birch")
    job = view(store, job_id)
    assert [(each["id"], each["verdict"]) for each in job["proposals"]] == [
        ("summary", "unverified"),
        ("work.0.3", "unverified"),
    ]
    assert job["proposals"][1]["sources"][0]["text"].startswith("Mentored 2")
    assert f"(unverified) {COACHED}" in model_server.asked("critique")[0].block("edits")
    assert "Grew" not in printed(job) and "6 years of experience" in printed(job)

    approve(store, job_id, send=False)
    accept_all(store, job_id)
    assert not view(store, job_id)["approved"]
    for each in (job_id, twin, waiting(store, company="Cedar")):
        assert view(store, each)["proposals"] == []
        assert COACHED in printed(view(store, each)) and SUMMARY in printed(view(store, each))

    monkeypatch.delenv("OPENAI_BASE_URL")
    assert COACHED in printed(view(store, waiting(store, company="Elm")))
    change(store.home.resume, "weekly design review", "monthly design review")
    assert "Grew" not in printed(view(store, waiting(store, company="Fir")))


def test_only_the_words_that_were_seen_can_be_accepted(store, model_server):
    model_server.script("tailor", TAILORED)
    job_id = waiting(store)
    summary, bullet = acceptance.pending_keys(store.jobs.get(job_id))
    acceptance.reject(store, job_id, [bullet])
    with pytest.raises(BadInput, match="Read it again"):
        acceptance.accept(store, job_id, [summary, bullet])
    assert SUMMARY not in printed(view(store, job_id))


@pytest.mark.parametrize(
    "critique",
    [
        "nonsense",
        APPROVES | {"truthful": False},
        APPROVES | {"lines": [{"id": "work.0.3", "truthful": False}]},
    ],
)
def test_a_line_that_the_critic_did_not_agree_to_is_never_offered(store, model_server, critique):
    model_server.script("tailor", {"edits": TAILORED["edits"]})
    model_server.script("critique", critique)
    assert view(store, waiting(store))["proposals"] == []


def test_nothing_is_lost_or_merged_until_accepted(store, model_server):
    merged = "Wrote REST APIs in Django for an appointment system; raised test coverage to 82%"
    edits = [{"id": "work.1.0", "text": merged, "merges": ["work.1.1"]}]
    model_server.script(
        "tailor",
        {"edits": edits, "leave_out": ["work.0.4"], "sections": ["skills", "work"], "order": ["work.0.3"]},
    )
    job_id = waiting(store)
    page = printed(view(store, job_id))
    assert "fraud" in page and "GitHub Actions" in page
    assert page.index("Languages:") < page.index("Mentored") < page.index("Cut p99")
    accept_all(store, job_id)
    page = printed(view(store, job_id))
    assert "fraud" not in page and "GitHub Actions" not in page and merged in page


def test_a_draft_is_mended_once_and_shown_whole(store, model_server):
    model_server.script(
        "draft",
        *drafting(
            f"{TRUE} I led 40 people at Google.", f"{TRUE} [work.0.2] {FALSE}\n\n{DOUBTFUL} [work.0.0]"
        ),
    )
    job_id = waiting(store, [ESSAY])
    job = view(store, job_id)
    assert [len(model_server.asked(task)) for task in ("draft", "review_draft")] == [2, 1]
    assert '"Google"' in model_server.asked("draft")[1].block("previous_drafts")
    assert [each["mark"] for each in job["drafts"][0]["sentences"]] == ["none", "struck", "unverified"]
    assert (job["state"], job["digest"], job["fields"][0]["suggestion"]) == ("needs_answer", None, None)

    accept_all(store, job_id)
    assert answer_of(store, job_id, "proud") == f"{TRUE}\n\n{DOUBTFUL}"
    model_server.script("draft", *drafting(f"{DOUBTFUL} [work.0.0]"))
    assert answer_of(store, waiting(store, [ESSAY], company="Birch"), "proud") == DOUBTFUL


def test_what_was_accepted_of_one_employer_is_not_said_to_another_unasked(store, model_server):
    model_server.script("draft", *drafting(f"{DOUBTFUL} [work.0.0] I have relied on your product for years."))
    accept_all(store, waiting(store, [ESSAY]))
    other = view(store, waiting(store, [ESSAY], company="Birch"))
    assert other["state"] == "needs_answer"
    assert [each["mark"] for each in other["drafts"][0]["sentences"]] == ["none", "unverified"]


def test_a_claim_dressed_as_a_greeting_waits_for_the_person(store, model_server):
    greeting = "Dear Turing Award Winner Hiring Team"
    model_server.script("tailor", {"summary": {"text": f"{greeting}."}, "edits": []})
    model_server.script("draft", *drafting(f"{greeting},\n\n{TRUE}"))
    assert "turing" not in outgoing(view(store, waiting(store, [*BASICS, ESSAY])))


def test_approving_for_the_persons_own_browser_accepts_nothing(store, model_server):
    model_server.script("tailor", TAILORED)
    model_server.script("draft", *drafting(f"{TRUE} {DOUBTFUL}"))
    job_id = waiting(store, [*BASICS, ESSAY.model_copy(update={"required": False})])
    resume_edits.draft(store, job_id)
    digest = view(store, job_id)["digest"]
    approvals.approve(RunContext.begin(store), job_id, digest, "in a test", own_browser=True)
    job = view(store, job_id)
    assert job["own_browser_url"] and len(acceptance.pending_keys(store.jobs.get(job_id))) == 3
    assert [words for words in ("grew", "quick") if words in outgoing(job)] == []


def test_an_essay_question_can_drop_its_job(store, monkeypatch):
    job = store.jobs.get(waiting(store, [ESSAY]))
    monkeypatch.setattr(prompts, "key", lambda _, keys: keys[keys.index("d")])
    assert write_essay(store, job, job.dossier.fields[0])
    assert store.jobs.get(job.id).state not in WAITING


def test_a_missing_motive_is_asked_for_in_a_line_and_kept(store, model_server):
    motive = "I want to work on freight because my father drove a truck"
    asks = {"drafts": [{"question_id": "q1", "text": "", "needs": "Why freight?"}]}
    model_server.script("draft", asks, *drafting(f"{motive}. [note.0]"))
    job_id = waiting(store, [ESSAY])
    assert view(store, job_id)["drafts"][0]["needs"] == "Why freight?"
    essays.add_note(store, motive, job_id, "proud")
    assert answer_of(store, job_id, "proud") == f"{motive}." and motive in store.home.profile.read_text(
        "utf-8"
    )

    essays.add_note(store, "I like trains")
    freshen(store)
    assert answer_of(store, job_id, "proud") == f"{motive}."
    change(store.home.profile, "father", "mother")
    freshen(store)
    assert answer_of(store, job_id, "proud") is None


def test_a_motive_given_for_a_job_is_used_whatever_its_words(store):
    job_id = waiting(store, [*BASICS, LETTER])
    essays.add_note(store, "Trucks have fascinated me since childhood", job_id)
    job = view(store, job_id)
    page = printed({"resume_pdf": job["fields"][-1]["file"]["path"]})
    assert "Trucks have fascinated me since childhood." in page and not job["drafts"][0]["needs"]


def test_with_no_model_a_letter_is_assembled_from_the_persons_own_paragraphs(store):
    job_id = waiting(store, [*BASICS, LETTER])
    assert view(store, job_id)["state"] == "needs_answer" and view(store, job_id)["drafts"][0]["needs"]
    for note in (
        "I want to join Globex most of all.",
        "My salary must rise.",
        "I want to work on freight. I once broke a release.",
    ):
        essays.add_note(store, note)
    resume_edits.draft(store, job_id)
    page = printed({"resume_pdf": view(store, job_id)["fields"][-1]["file"]["path"]})
    wanted = (
        "Dear Juniper Freight hiring team,",
        "I want to work on freight.",
        "built a Kafka pipeline",
        "Sincerely, Priya",
    )
    assert [words for words in wanted if words not in page] == []
    assert "Globex" not in page and "salary" not in page and "broke" not in page
    assert view(store, waiting(store, [*BASICS, LETTER], company="Birch"))["state"] == "needs_approval"


# Each has a word that is nowhere in the resume, by which it is found in whatever would be sent.
MARKED = {
    "zealously": "Zealously mentored 2 junior engineers and ran the weekly design review",
    "quicker": DOUBTFUL,
    "turing": FALSE,
    "9000": "Built a Kafka pipeline in Python that processes 9000 ledger events per day",
}
ids = st.sampled_from(
    ["summary", "work.0.0", "work.0.2", "work.0.3", "work.0.9", "work.0", "skills.0", "posting.1"]
)
texts = st.sampled_from([*MARKED.values(), TRUE, ""])
forged = st.fixed_dictionaries(
    {},
    optional={
        "by": st.sampled_from(["person", "assembled"]),
        "accepted": st.just(True),
        "reviewed": st.just(True),
    },
)
edits = st.builds(
    lambda own, more: own | more,
    st.fixed_dictionaries(
        {"id": ids, "text": texts, "cites": st.lists(ids, max_size=2), "merges": st.lists(ids, max_size=1)}
    ),
    forged,
)
tailorings = st.fixed_dictionaries(
    {
        "summary": st.fixed_dictionaries({"text": texts}),
        "edits": st.lists(edits, max_size=3),
        "leave_out": st.lists(ids, max_size=2),
        "order": st.lists(ids, max_size=3),
    }
)
verdicts = st.lists(st.fixed_dictionaries({"id": ids, "truthful": st.booleans()}), max_size=2)
critiques = st.just("nonsense") | st.builds(
    lambda lines, truthful: APPROVES | {"lines": lines, "truthful": truthful}, verdicts, st.booleans()
)
prose = st.lists(st.builds("{} [{}]".format, texts, ids) | texts, max_size=3).map("\n".join)
reviews = st.just("nonsense") | st.builds(
    lambda truthful: {"sentences": [{"number": n, "truthful": truthful} for n in range(9)]}, st.booleans()
)


def outgoing(job):
    files = [printed({"resume_pdf": field["file"]["path"]}) for field in job["fields"] if field["file"]]
    return " ".join([*files, *(str(field["answer"]) for field in job["fields"])]).lower()


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    rounds=st.tuples(tailorings, tailorings),
    critics=st.tuples(critiques, critiques),
    drafts=st.tuples(prose, prose),
    review=reviews,
)
def test_no_reply_of_a_model_gets_a_doubtful_line_sent_without_the_person(
    store, model_server, resume, rounds, critics, drafts, review
):
    model_server.script("tailor", *rounds)
    model_server.script("critique", *critics)
    model_server.script("draft", *drafting(*drafts))
    model_server.script("review_draft", review)
    for kept in acceptance.kept_wording(store):
        acceptance.forget_wording(store, kept.id)
    job_id = waiting(store, [*BASICS, ESSAY, LETTER], company=f"Employer {store.jobs.last_id()}")
    sent = outgoing(view(store, job_id))
    assert [word for word in MARKED if word in sent] == []
    assert [line for job in resume.work for line in job.highlights if line.lower()[2:30] not in sent] == []

    if acceptance.pending_keys(store.jobs.get(job_id)):
        accept_all(store, job_id)
        assert [word for word in ("turing", "9000") if word in outgoing(view(store, job_id))] == []
