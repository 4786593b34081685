from pathlib import Path

import pytest

from appliedin.errors import AppliedInError
from appliedin.forms import Field
from appliedin.graph.inputs import stored_resume
from appliedin.services import answers, base_resumes, onboarding, preview, resume_edits
from appliedin.services.staleness import freshen
from benchmarks.material import FIXTURES
from tests.graph.test_model_lane import printed
from tests.jobs import change, run, set_in_profile, view, waiting


def changes(store, job_id):
    return {change["id"]: change for change in view(store, job_id)["changes"]}


def test_undo_and_rewrite_each_void_the_digest(store, model_server):
    job_id = waiting(store)
    digests = [view(store, job_id)["digest"]]
    assert changes(store, job_id)["work.0.0"]["by"] == "model"

    resume_edits.undo(store, job_id, "work.0.0")
    assert "PostgreSQL" not in str(changes(store, job_id).get("work.0.0", {}).get("after"))
    digests.append(view(store, job_id)["digest"])

    with pytest.raises(resume_edits.Unsupported):
        resume_edits.rewrite(store, job_id, "work.0.3", "Mentored 5 junior engineers")
    assert view(store, job_id)["digest"] == digests[-1]
    resume_edits.rewrite(store, job_id, "work.0.3", "Mentored 5 junior engineers", vouched=True)
    assert changes(store, job_id)["work.0.3"]["by"] == "person"
    assert len({*digests, view(store, job_id)["digest"]}) == 3


def bullets(store, job_id, role=1):
    lines = resume_edits.outline(store, store.jobs.get(job_id))[role].lines
    return [line.text.split()[0] for line in lines if not line.left_out]


def test_undoing_a_move_puts_that_line_alone_back(store):
    job_id = waiting(store)
    for place, line in enumerate(("work.0.4", "work.0.3", "work.0.0", "work.0.1"), 1):
        resume_edits.move_bullet(store, job_id, line, place)
    resume_edits.undo(store, job_id, "work.0.4")
    assert bullets(store, job_id) == ["Mentored", "Cut", "Helped", "Built", "Prototyped"]


def test_a_bullet_is_added_dropped_and_moved_for_one_job(store):
    job_id, other = waiting(store), waiting(store, company="Birch")
    usual = bullets(store, other)
    resume_edits.add_bullet(store, job_id, "work.0", "Carried the pager")
    resume_edits.drop_bullet(store, job_id, "work.0.4")
    resume_edits.move_bullet(store, job_id, "work.0.5", 1)
    wanted = ["Carried", *(word for word in usual if word != "Prototyped")]
    assert (bullets(store, job_id), bullets(store, other)) == (wanted, usual)
    assert "Carried the pager" in printed(view(store, job_id)) and "fraud" not in printed(view(store, job_id))

    change(store.home.resume, '"Cut p99', '"Wrote runbooks", "Cut p99')
    freshen(store)
    assert bullets(store, job_id) == [*wanted, "Wrote"]
    resume_edits.undo(store, job_id, "work.0.5")
    assert "fraud" in printed(view(store, job_id))


def test_an_edit_for_good_reaches_the_resume_and_every_job(store):
    job_id, other = waiting(store), waiting(store, company="Birch")
    resume_edits.add_bullet(store, job_id, "work.1", "Carried the pager", for_good=True)
    resume_edits.drop_bullet(store, job_id, "work.1.2", for_good=True)
    resume_edits.move_bullet(store, job_id, "work.1.3", 1, for_good=True)
    freshen(store)
    kept = [line.split()[0] for line in stored_resume(store.home).work[1].highlights]
    assert kept == ["Carried", "Wrote", "Raised", "Reduced"]
    assert sorted(bullets(store, other, 2)) == sorted(kept) and bullets(store, job_id, 2)[0] == "Carried"


def test_each_job_gets_the_base_resume_that_fits_it(store, tmp_path):
    nursing = FIXTURES / "writing" / "trades" / "nurse" / "resume.json"
    store.home.profile.write_text("[search]\nmin_score = 1\n", "utf-8")
    base_resumes.add(store, "Nursing", nursing)
    ward = waiting(store, title="Registered Nurse", description="Requirements:\n- Telemetry\n- Epic\n- ACLS")
    backend = waiting(store, company="Birch")
    assert [view(store, each)["base"] for each in (ward, backend)] == ["nursing", "main"]
    page = printed(view(store, ward))
    assert "Precepted" in page and "Priya" in page and "Whitlock" not in page

    base_resumes.choose(store, backend, "nursing")
    assert "Precepted" in printed(view(store, backend))
    base_resumes.remove(store, "nursing")
    freshen(store)
    assert "Kafka" in printed(view(store, backend))


@pytest.mark.parametrize(("name", "data"), [("a.pdf", b""), ("a.pdf", b"%PDF-1.7 cut"), ("a.docx", b"words")])
def test_a_file_that_no_employer_could_open_is_refused(store, tmp_path, name, data):
    job_id = waiting(store, [Field(id="sample", label="Work sample", kind="file")])
    (tmp_path / name).write_bytes(data)
    with pytest.raises(AppliedInError, match=name):
        answers.answer(store, job_id, "sample", tmp_path / name)


def test_the_original_goes_untouched_for_one_job_or_always(store, tmp_path):
    job_id = waiting(store)
    with pytest.raises(AppliedInError, match="original resume"):
        resume_edits.use_original(store, job_id, True)

    mine = preview.render_untailored(store.home, tmp_path, docx=False).rename(tmp_path / "my cv.pdf")
    onboarding.import_resume(store, mine)
    resume_edits.use_original(store, job_id, True)
    set_in_profile(store, "[resume]\nsend_original = true")
    other = waiting(store, company="Birch")
    run(store)
    for each in (job_id, other):
        upload = view(store, each)["fields"][-1]
        assert (upload["answer"], Path(upload["file"]["path"]).read_bytes()) == (
            "my cv.pdf",
            mine.read_bytes(),
        )
    assert "tailor" not in view(store, other)["path"]


def test_a_form_that_takes_only_word_files_gets_one(store):
    job_id = waiting(store, [Field(id="cv", label="CV", kind="file", required=True, accept=".doc,.docx")])
    assert view(store, job_id)["fields"][0]["answer"].endswith(".docx")
