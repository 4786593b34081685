from pathlib import Path

from pdfminer.high_level import extract_text

from appliedin.forms import Field
from appliedin.services import resume_edits
from tests.jobs import BASICS, ON_CALL, YES_NO, answer_of, approve, change, view, waiting

LETTER = Field(id="letter", label="Cover letter", kind="file")
SAMPLE = Field(id="sample", label="Work sample", kind="file", required=True)


def test_a_question_is_asked_once_for_the_queue_and_remembered_as_far_as_chosen(store, visitor):
    jobs = [waiting(store, [*BASICS, ON_CALL], company=name) for name in ("Acme", "Birch", "Cedar")]
    assert "1 open question" in visitor.open("/questions") and "and 2 other jobs" in visitor.text
    assert "Kept for this job." in visitor.press("Save", value="No", scope="job")
    assert "frees 1 other job" in visitor.press("Save", value="Yes") and "No open questions" in visitor.text
    assert [answer_of(store, job_id, "call") for job_id in jobs] == ["No", "Yes", "Yes"]
    assert store.approvals.approved_jobs() == []


def test_suggestions_are_accepted_together_as_they_were_shown(store, visitor):
    job_id = waiting(
        store, [Field(id=f"q{n}", label=f"Box {name}", required=True) for n, name in enumerate("XY")]
    )
    job = store.jobs.get(job_id)
    job.dossier.mapped, job.stamp = {"q0": "person.first_name", "q1": "person.city"}, ""
    store.jobs.save(job)
    visitor.open("/questions")
    ticked = [box.attributes["value"] for box in visitor.page.css("[name=suggestion]")]
    assert "has changed" in visitor.press("Accept the ticked", suggestion='["q0", "Something else"]')
    assert "Accepted 1 suggestion" in visitor.press("Accept the ticked", suggestion=ticked[:1])
    visitor.press("Use “")
    assert [answer_of(store, job_id, field_id) for field_id in ("q0", "q1")] == ["Priya", "Austin"]


def test_each_kind_of_answer_has_its_control_and_a_refused_one_comes_back_as_typed(store, visitor):
    fields = [
        Field(id="shifts", label="Which shifts suit you?", kind="checkboxes", options=["Early", "Late, too"]),
        Field(id="day", label="Day of the licence", kind="date"),
        Field(id="desk", label="Favourite desk", kind="select", options=list("ABCDEFGHIJ")),
        Field(id="shoe", label="Shoe size", kind="number"),
    ]
    job_id = waiting(store, [*BASICS, *fields])
    visitor.open(f"/jobs/{job_id}")
    for control in ("input[type=checkbox]", "input[type=date]", "select[name=value]", "input[type=file]"):
        assert visitor.page.css(control)
    visitor.press("Save", "shifts", value=["Early", "Late, too"])
    assert answer_of(store, job_id, "shifts") == ["Early", "Late, too"]
    visitor.press("Leave blank", "shifts")
    assert answer_of(store, job_id, "shifts") is None
    assert "does not fit" in visitor.press("Save", "Shoe size", value="rather large")
    assert visitor.page.css_first("details[open] input[name=value]").attributes["value"] == "rather large"


def test_files_are_uploaded_and_letters_written_but_no_path_is_read(store, visitor):
    job_id = waiting(store, [*BASICS, LETTER, SAMPLE])
    visitor.open(f"/jobs/{job_id}")
    assert "Choose a file" in visitor.press("Save", "Work sample", value=str(store.home.profile))
    visitor.press("Save", "Cover letter", value=str(store.home.profile))
    assert answer_of(store, job_id, "letter").endswith("Cover-Letter.pdf")
    visitor.press("Save", "Work sample", files={"file": ("../Zoë.html", b"<h1>Mine</h1>")})
    assert "I would like to join." in visitor.press(
        "Save", "Cover letter", value="Hello,\r\nI would like to join."
    )
    assert answer_of(store, job_id, "sample") == "Zoë.html" and answer_of(store, job_id, "letter").endswith(
        ".pdf"
    )
    link = next(each for each in visitor.page.css(".answers a") if each.text() == "Zoë.html")
    served = visitor.http.get(visitor.origin + link.attributes["href"])
    assert served.content == b"<h1>Mine</h1>" and served.headers["content-disposition"].startswith(
        "attachment"
    )
    assert "25 MB at most" in visitor.press(
        "Save", "Work sample", files={"file": ("big.pdf", bytes(27 * 2**20))}
    )


def test_a_line_is_rewritten_vouched_for_and_undone(store, visitor):
    job_id = waiting(store)
    visitor.open(f"/jobs/{job_id}")
    claim = "Built a Kafka pipeline in Scala that processes 3 million ledger events per day"
    assert "does not support that" in visitor.press("Save the wording", "Built a Kafka", value=claim)
    assert visitor.page.css("details[open] input[name=vouched]")
    visitor.press("Save the wording", "Built a Kafka", value=claim, vouched="on")
    assert (
        "Python" in [each.text() for each in visitor.page.css("del")]
        and "<ins>Scala</ins>" in visitor.reply.text
    )
    visitor.press("Undo “Built a Kafka")
    assert claim not in resume_edits.lines(store, store.jobs.get(job_id)).values()


def test_the_pages_shown_are_of_the_file_that_is_sent(store, visitor):
    job_id = waiting(store)
    store.home.originals.mkdir(exist_ok=True)
    (store.home.originals / "mine.pdf").write_bytes(Path(view(store, job_id)["resume_pdf"]).read_bytes())
    visitor.open(f"/jobs/{job_id}")
    assert "Your original file goes as it is" in visitor.press("Use my original file")
    assert "mine.pdf" in visitor.page.css_first(".paper img").attributes["src"]
    visitor.press("Use the tailored resume")
    assert "cannot be shown here" in visitor.press(
        "Save", "Tailored resume", files={"file": ("cv.txt", b"No PDF")}
    )
    assert not visitor.page.css(".paper img") and answer_of(store, job_id, "resume") == "cv.txt"
    visitor.press("Use AppliedIn's resume")
    assert visitor.page.css(".paper img")


def test_a_broken_profile_is_named_and_nothing_can_be_approved(store, visitor):
    job_id = waiting(store)
    change(store.home.profile, "[person]", "[person")
    assert "profile.toml" in visitor.open(f"/jobs/{job_id}") and not visitor.page.css(".approval")
    assert "profile.toml" in visitor.open("/") and visitor.reply.status_code == 200

    assert "Repair it" in visitor.open("/profile")
    visitor.open("/profile/file")
    broken = visitor.page.css_first("textarea").text()
    visitor.press("Save the file", text=f"{broken}# still broken")
    assert "# still broken" in visitor.page.css_first("textarea").text()
    assert "Saved" in visitor.press("Save the file", text=broken.replace("[person", "[person]", 1))
    assert "Repair it" not in visitor.open(f"/jobs/{job_id}") and visitor.page.css(".approval")


def test_an_answer_is_offered_only_the_reach_that_it_would_get(store, visitor):
    before = Field(id="before", label="Have you worked for us before?", kind="radio", options=YES_NO)
    consent = Field(id="consent", label="I agree to the privacy policy", kind="checkbox", required=True)
    visitor.open(f"/jobs/{waiting(store, [*BASICS, ON_CALL, before, consent])}")
    widest = {
        form.css_first("[name=field]").attributes["value"]: form.css("[name=scope]")[-1].attributes["value"]
        for form in visitor.page.css("form:has([name=scope])")
    }
    assert [widest[name] for name in ("call", "before", "consent")] == ["everyone", "employer", "employer"]


def test_a_new_phone_number_names_the_approvals_that_it_withdraws_and_is_printed(store, visitor):
    phone = Field(id="phone", label="Phone", kind="phone", required=True)
    *approved, edited = (
        waiting(store, [*BASICS, phone], company=name) for name in ("Acme", "Birch", "Cedar")
    )
    for job_id in approved:
        approve(store, job_id, send=False)
    visitor.open(f"/jobs/{edited}")
    said = visitor.press("Save", "Phone", value="+1 512 555 0199", scope="everyone")
    assert "withdrawn" in said and [said.count(f"at {name}") for name in ("Acme", "Birch")] == [1, 1]
    for job_id in (*approved, edited):
        assert "555 0199" in answer_of(store, job_id, "phone")
        assert "555 0199" in extract_text(view(store, job_id)["resume_pdf"])


def test_discarding_a_refused_rewrite_brings_the_line_back(store, visitor):
    visitor.open(f"/jobs/{waiting(store)}")
    assert "on Mars" in visitor.press("Save the wording", "Built a Kafka", value="Built 9 pipelines on Mars")
    assert "Mars" not in visitor.press("Discard my change", "on Mars")
