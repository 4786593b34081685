import json

import pytest

from appliedin.errors import BadInput
from appliedin.resume.importers.json_resume import resume_from_json
from tests.resume.importers.files import imported


def test_a_stored_resume_reads_back_unchanged(resume):
    assert resume_from_json(json.dumps(resume.as_json()), "resume.json") == resume


def test_old_keys_nulls_loose_dates_and_hand_edits():
    text = """{"basics": {“name”: “Ada”, "website": "https://example.com", "phone": null,}, // mine
    "work": [{"company": "Acme", "startDate": "March 2019", "endDate": "Present",
              "highlights": ["a, ]", null,]},
             {"name": "Bolt", "startDate": 2015, "endDate": "a while ago", "team": "Night"}],
    "skills": ["Soup"]}"""
    assert resume_from_json(text, "r").as_json() == {
        "basics": {"name": "Ada", "url": "https://example.com"},
        "work": [
            {"name": "Acme", "startDate": "2019-03", "highlights": ["a, ]"]},
            {"name": "Bolt", "startDate": "2015", "endDate": "a while ago", "team": "Night"},
        ],
        "skills": [{"name": "Soup"}],
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"basics": {}\n"work": []}', "line 3"),
        ('{"basics": {},\n"work": [{"highlights": 7}]}', r"line 2: work\[0\].highlights must be a list"),
        ('{"dependencies": {}}', "not a JSON Resume"),
        ('{"basics":' + "[" * 5000, "nested"),
    ],
    ids=["comma", "shape", "other", "depth"],
)
def test_bad_json_is_refused_with_its_place(text, message):
    with pytest.raises(BadInput, match=message):
        resume_from_json(text, "r")


def test_rendercv_entries_keep_their_fields(tmp_path):
    text = """cv:
  name: Ada Quill
  phone: 0171 5550147
  sections:
    where_i_worked:
      - company: '**Acme**'
        position: Cook
        start_date: 2019-03
        end_date: present
        highlights:
          - Menus: wrote four
    education:
      - {institution: Larkfield College, area: Baking, date: Fall 2012}
    oddities:
      - bullet: No
"""
    assert imported(tmp_path, text, "cv.yaml").resume.as_json() == {
        "basics": {"name": "Ada Quill", "phone": "0171 5550147"},
        "work": [
            {"name": "Acme", "position": "Cook", "startDate": "2019-03", "highlights": ["Menus: wrote four"]}
        ],
        "education": [{"institution": "Larkfield College", "area": "Baking", "endDate": "2012"}],
        "otherSections": [{"title": "Oddities", "lines": ["No"]}],
    }
