from appliedin.errors import AppliedInError
from appliedin.resume.importers.read import read_resume
from appliedin.resume.schema import Resume
from tests.resume.importers.files import LAYOUTS, imported

NO_HEADINGS = """Ada Quill
ada@example.com | (559) 555-0101
Cook
Acme Diner
2019 - 2021
- Helped to write four seasonal menus
- Never missed a shift
- Ordered the produce

2015 - 2018
- Washed up at a few places
"""


def proposing(**job):
    return lambda text: Resume.model_validate({"basics": {"name": "Someone Else"}, "work": [job]})


def test_the_model_is_not_asked_when_the_rules_did_well():
    asked = []
    read_resume(LAYOUTS / "plain.txt", asked.append)
    assert asked == []


def test_the_model_sees_no_contact_details(tmp_path):
    asked = []
    imported(tmp_path, NO_HEADINGS, structure=asked.append)
    assert asked[0].startswith("[name]\n[email] | [phone]\nCook")


def test_only_the_files_own_words_are_kept_and_none_is_lost(tmp_path):
    bullets = ["write four seasonal menus", "never missed a shift", "Won a star"]
    model = proposing(name="Acme Diner", position="Head Cook", startDate="2019-06", highlights=bullets)
    result = imported(tmp_path, NO_HEADINGS, structure=model)
    assert result.resume.basics.name == "Ada Quill"
    (job,) = result.resume.as_json()["work"]
    assert "A model" in job.pop("unsure")["kind"]
    assert job == {
        "name": "Acme Diner",
        "startDate": "2019",
        "endDate": "2021",
        "highlights": ["Never missed a shift"],
    }
    assert {"Helped to write four seasonal menus", "Ordered the produce"} <= set(result.unplaced)


def test_a_failing_model_leaves_the_rules_reading(tmp_path):
    def failing(text):
        raise AppliedInError("no answer")

    result = imported(tmp_path, NO_HEADINGS, structure=failing)
    assert result.resume == imported(tmp_path, NO_HEADINGS).resume
    assert "no answer" in " ".join(result.notes)
