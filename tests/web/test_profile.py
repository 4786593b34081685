from appliedin.graph.inputs import stored_profile, stored_resume
from appliedin.services import answers, corrections
from appliedin.web import labels
from tests.jobs import BASICS, ON_CALL, answer_of, approve, view, waiting


def test_every_field_of_the_profile_has_a_control(profile):
    tables = {name: getattr(profile, name) for name in labels.PROFILE} | {
        "authorization": profile.authorization["US"]
    }
    assert {name: set(labels.PROFILE[name]) for name in tables} == {
        name: set(type(table).model_fields) for name, table in tables.items()
    }


def test_the_profile_is_edited_and_an_old_page_undoes_nothing(store, visitor):
    job_id = waiting(store)
    visitor.open("/profile")
    old_page = visitor.form("Save", "About you")
    corrections.correct(store, {"person.city": "Dallas"})
    approve(store, job_id, send=False)
    said = visitor.post(old_page[0], old_page[1] | {"person.city": "Austin", "person.email": "p@example.com"})
    assert said.count("withdrawn") == 1 and answer_of(store, job_id, "email") == "p@example.com"
    visitor.press("Save", "Years with a skill", new_key="Node.js", new_value="2")
    visitor.press("Add the country", country="Canada", authorized="no")
    visitor.press("Save", "In your own words", notes="I like freight.\r\nAnd trains.")
    saved = stored_profile(store.home)
    assert (saved.person.city, saved.experience_years["Node.js"]) == ("Dallas", 2)
    assert (saved.authorization["CA"].authorized, saved.notes) == (False, "I like freight.\nAnd trains.")


def test_a_refused_value_changes_nothing_and_stays_in_its_box(store, visitor):
    before = store.home.profile.read_bytes()
    visitor.open("/preferences")
    visitor.press("Save", **{"search.min_score": "lots", "search.titles": "Nurse\r\nMidwife"})
    assert visitor.page.css(".fault") and store.home.profile.read_bytes() == before
    assert visitor.page.css_first("[name='search.titles']").text() == "Nurse\nMidwife"
    visitor.press("Save", **{"search.min_score": "70", "search.titles": "Nurse\r\nMidwife"})
    search = stored_profile(store.home).search
    assert (search.min_score, search.titles) == (70, ["Nurse", "Midwife"]) and not visitor.page.css(
        "[data-unsaved]"
    )


def test_the_resume_is_edited_an_entry_at_a_time_and_a_removal_asks(store, visitor):
    visitor.open("/resume")
    visitor.press("Save", "Larkspur Health", highlights="Wrote REST APIs\r\nRan the pager")
    visitor.press("Add the project", name="Tidepool", start_date="May 2024", highlights="Mapped the tides")
    resume = stored_resume(store.home)
    assert resume.work[1].highlights == ["Wrote REST APIs", "Ran the pager"]
    assert (resume.projects[-1].name, resume.projects[-1].start_date) == ("Tidepool", "2024-05")

    old_page = visitor.form("Save", "Tidewater Payments")
    assert "Remove “Senior Software Engineer" in visitor.press("Remove this job", "Tidewater Payments")
    assert len(stored_resume(store.home).work) == 2
    visitor.press("Remove it")
    assert "changed elsewhere" in visitor.post(old_page[0], old_page[1] | {"position": "Director"})
    assert [job.position for job in stored_resume(store.home).work] == ["Software Engineer"]


def test_another_resume_replaces_the_stored_one_only_on_a_yes(store, visitor):
    text = b"Zoe Quill\nzoe@example.com\n\nExperience\nNurse, Mercy Hospital, 2020 - 2024\n- Ran a ward\n"
    visitor.open("/resume")
    assert "Replace your resume with zoe.txt?" in visitor.press(
        "Import it", files={"file": ("zoe.txt", text)}
    )
    assert stored_resume(store.home).basics.name == "Priya Raman-Okafor"
    visitor.press("Replace it")
    assert stored_resume(store.home).work[0].highlights == ["Ran a ward"]


def test_a_kept_answer_is_changed_and_forgotten(store, visitor):
    job_id = waiting(store, [*BASICS, ON_CALL])
    answers.answer(store, job_id, "call", "Yes", "everyone")
    visitor.open("/answers")
    visitor.press("Save", value="No")
    assert answer_of(store, job_id, "call") == "No"
    visitor.press("Forget this answer")
    assert answer_of(store, job_id, "call") == "No"
    visitor.press("Forget it")
    assert view(store, job_id)["state"] == "needs_answer"
