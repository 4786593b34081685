from pathlib import Path

import pytest

from appliedin.errors import AppliedInError
from appliedin.forms import Field
from appliedin.services import onboarding, preview, resume_edits
from tests.jobs import run, set_in_profile, view, waiting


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


def test_undoing_a_move_restores_the_order(store):
    job_id = waiting(store)
    moved = next(iter(changes(store, job_id)))
    resume_edits.undo(store, job_id, moved)
    assert moved not in changes(store, job_id)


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
