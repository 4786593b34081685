import pytest
from playwright.sync_api import expect

from appliedin.graph.inputs import stored_resume
from appliedin.practice import CANDIDATE
from appliedin.services import resume_edits
from tests.graph.test_model_lane import ESSAY, printed
from tests.jobs import BASICS, answer_of, change, view, waiting
from tests.services.test_acceptance import COACHED, DOUBTFUL, FALSE, LETTER, TAILORED, TRUE, drafting
from tests.services.test_gaps import asking
from tests.web.visitor import browsing, submit, words


def bullets(store, job_id):
    """The first word of each line of the latest job."""
    role = resume_edits.outline(store, store.jobs.get(job_id))[1]
    return [line.text.split()[0] for line in role.lines if not line.left_out]


def test_the_draft_button_gives_a_marked_draft_and_one_key_accepts_all(store, server, model_server):
    model_server.script("tailor", TAILORED)
    job_id = waiting(store, [*BASICS, ESSAY.model_copy(update={"required": False})])
    model_server.script("draft", *drafting(f"{TRUE} [work.0.2] {FALSE}\n\n{DOUBTFUL} [work.0.0]"))
    with browsing(server) as page:
        page.goto(f"{page.url}jobs/{job_id}")
        page.get_by_text(f"Edit “{ESSAY.label}”").click()
        submit(page, "Ask the model for a draft")
        expect(page.get_by_role("textbox", name=ESSAY.label)).to_have_value(f"{TRUE}\n\n{DOUBTFUL}")
        expect(page.locator(".letter del")).to_have_text(FALSE)
        expect(page.locator(".beside", has_text=DOUBTFUL)).to_contain_text("Cut p99 latency")

        page.get_by_role("link", name="Back to the application").click()
        expect(page.locator(".beside", has_text="Grew").locator("blockquote")).to_contain_text("Mentored 2")
        assert answer_of(store, job_id, ESSAY.id) is None and "Grew" not in printed(view(store, job_id))
        page.wait_for_load_state()
        page.keyboard.press("a")
        with page.expect_navigation():
            page.keyboard.press("Enter")
    assert answer_of(store, job_id, ESSAY.id) == f"{TRUE}\n\n{DOUBTFUL}"
    assert COACHED in printed(view(store, job_id)) and not view(store, job_id)["approved"]


def test_a_letter_is_put_together_with_no_model_once_there_is_a_motive(store, visitor):
    job_id = waiting(store, [*BASICS, LETTER])
    visitor.open(f"/jobs/{job_id}/essay?field=letter")
    assert "From your resume and notes" in visitor.text and "Research the employer" in visitor.text
    visitor.press("Keep it, and draft again", text="I want to work on freight")
    assert "I want to work on freight." in visitor.page.css_first(".essay textarea").text()


def test_lines_are_moved_added_and_left_out_and_undo_moves_one_alone(store, visitor):
    job_id = waiting(store)
    visitor.open(f"/jobs/{job_id}/lines")
    visitor.press("Move it", "Prototyped", position="1")
    visitor.press("Move it", "Mentored", position="2")
    before = bullets(store, job_id)
    assert before[:2] == ["Prototyped", "Mentored"]
    visitor.press("Undo “Prototyped")
    assert bullets(store, job_id) == [*before[1:], "Prototyped"]

    visitor.press("Add the line", line="work.0", value="Ran the pager rota", for_good="on")
    assert "for good?" in visitor.press("Leave it out", "Prototyped", for_good="on")
    visitor.press("Drop it")
    stored = stored_resume(store.home).work[0].highlights
    assert stored[-1] == "Ran the pager rota" and not any("Prototyped" in line for line in stored)


def test_an_unsaved_line_is_shown_on_the_application(store, visitor):
    job_id = waiting(store)
    visitor.open(f"/jobs/{job_id}/lines")
    visitor.press("Save the wording", "Prototyped", value="Sold 9 engines on Mars")
    visitor.open(f"/jobs/{job_id}")
    assert "You began a change" in words(visitor.page.css_first("form[data-unsaved]"))


def test_a_gap_is_answered_into_the_resume(store, visitor):
    change(store.home.profile, "min_score = 60", "min_score = 1")
    asking(store, "Birch", "Redis")
    assert "Have you used Redis?" in visitor.open("/gaps")
    visitor.press("Add it to my resume", "Redis", place="work.1", words="Cached lookups in Redis")
    assert (
        "No gaps" in visitor.text
        and "Cached lookups in Redis" in stored_resume(store.home).work[1].highlights
    )


def test_another_base_resume_is_added_and_chosen(store, visitor):
    job_id = waiting(store)
    other = (CANDIDATE / "resume.json").read_bytes().replace(b"weekly design", b"monthly design")
    visitor.open("/resume")
    visitor.press("Add the resume", files={"file": ("other.json", other)}, name="Platform")
    visitor.open(f"/jobs/{job_id}/lines")
    assert "monthly design" in visitor.press("Use that resume", name="platform")


@pytest.mark.parametrize("content", [b"", b"%PDF-1.7 cut short"])
def test_an_empty_or_broken_pdf_is_refused(store, visitor, content):
    job_id = waiting(store, [*BASICS, LETTER])
    visitor.open(f"/jobs/{job_id}")
    visitor.press("Save", "Cover letter", files={"file": ("letter.pdf", content)})
    assert "letter.pdf" in words(visitor.page.css_first(".note.bad[role]"))
    assert answer_of(store, job_id, "letter") is None


def test_a_json_resume_is_not_offered_as_the_original_file(store, visitor):
    store.home.originals.mkdir(exist_ok=True)
    (store.home.originals / "resume.json").write_bytes(store.home.resume.read_bytes())
    assert "Use my original file" not in visitor.open(f"/jobs/{waiting(store)}")
