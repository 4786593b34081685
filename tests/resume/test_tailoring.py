import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliedin.practice import CANDIDATE
from appliedin.resume.changes import changes, word_diff
from appliedin.resume.edits import Edit, Tailoring
from appliedin.resume.schema import Resume
from appliedin.resume.sources import CareerRecord
from appliedin.resume.tailoring import tailored, vet, vetted

SAMPLE = Resume.model_validate_json((CANDIDATE / "resume.json").read_bytes())
LINES = dict(SAMPLE.bullets())
HONEST = LINES["work.0.0"].replace("Postgres", "PostgreSQL")

ids = st.sampled_from([*LINES, "work.0", "work.0.-1", "work.0.position", "basics.name", "education.0", ""])
texts = st.text() | st.sampled_from([*LINES.values(), HONEST, "", " ", "Led the company"])
edits = st.builds(Edit, id=ids, text=texts) | st.just(Edit(id="work.0.0", text=HONEST))
groups = st.sampled_from(
    ["work", "work.0", "work.1", "work.7", "skills", "skills.0", "skills.1", "education"]
)
orders = st.dictionaries(groups, st.lists(st.integers(-3, 8)))


def fixed_fields(resume):
    data = resume.as_json()
    data["basics"]["summary"] = bool(data["basics"]["summary"])
    for job in data["work"]:
        job["highlights"] = len(job["highlights"])
    data["skills"] = sorted((skill["name"], sorted(skill["keywords"])) for skill in data["skills"])
    return data


@given(st.lists(edits, max_size=6), orders)
def test_no_model_output_changes_a_fixed_field_or_loses_a_bullet(proposed, order):
    before = SAMPLE.model_copy(deep=True)
    result = tailored(SAMPLE, Tailoring(edits=proposed, order=order))
    assert before == SAMPLE
    assert fixed_fields(result) == fixed_fields(SAMPLE)
    passed = {
        each.edit.id: each.edit.text for each in vet(CareerRecord(SAMPLE), proposed)[0] if each.takes_effect
    }
    for group, entry in result.groups():
        own = [passed.get(id_, text) for id_, text in LINES.items() if id_.startswith(f"{group}.")]
        assert sorted(entry.highlights) == sorted(own)
        assert all(text.strip() for text in entry.highlights)


def test_an_edit_follows_its_bullet_to_its_new_place(resume):
    tailoring = Tailoring(edits=[Edit(id="work.0.0", text=HONEST)], order={"work.0": [2]})
    assert tailored(resume, tailoring).work[0].highlights[:3] == [
        LINES["work.0.2"],
        HONEST,
        LINES["work.0.1"],
    ]


def test_the_guard_binds_the_model_and_not_the_person(resume):
    claim = "Led the company-wide move to Kubernetes"
    by_model = Tailoring(edits=[Edit(id="work.0.1", text=claim)])
    assert tailored(resume, by_model) == resume
    assert changes(resume, by_model) == []
    assert [refusal.id for refusal in vetted(resume, vetted(resume, by_model)).refused] == ["work.0.1"]
    by_person = Tailoring(edits=[Edit(id="work.0.1", text=claim, by="person")])
    assert tailored(resume, by_person).work[0].highlights[1] == claim


def test_the_person_can_undo_an_edit(resume):
    undone = [Edit(id="work.0.0", text=LINES["work.0.0"], by="person"), Edit(id="work.0.0", text=HONEST)]
    assert tailored(resume, Tailoring(edits=undone)) == resume
    assert changes(resume, Tailoring(edits=undone)) == []


def test_changes_say_what_moved_what_was_reworded_and_why(resume):
    tailoring = Tailoring(
        edits=[Edit(id="work.0.0", text=HONEST, requirement="PostgreSQL")],
        order={"work.0": [2, 0], "skills.0": [3]},
        serves={"work.0.2": "Kafka", "skills.0": "JavaScript"},
    )
    moved, reworded, skills = changes(resume, tailoring)
    assert (moved.id, moved.by, moved.moved_from, moved.moved_to) == ("work.0.2", "order", 2, 0)
    assert (moved.requirement, reworded.requirement, reworded.by) == ("Kafka", "PostgreSQL", "model")
    assert reworded.words[1:] == [("cut", "Postgres"), ("new", "PostgreSQL"), ("same", "queries")]
    assert skills.after == "JavaScript, Python, Go, SQL"
    assert skills.words == [("new", "JavaScript,"), ("same", "Python, Go, SQL,"), ("cut", "JavaScript")]


@given(st.text("ab c", max_size=30), st.text("ab c", max_size=30))
def test_a_diff_spells_out_both_lines(before, after):
    runs = word_diff(before, after)
    assert " ".join(text for kind, text in runs if kind != "new").split() == before.split()
    assert " ".join(text for kind, text in runs if kind != "cut").split() == after.split()


@pytest.mark.parametrize(
    ("edit", "why"),
    [
        (Edit(id="work.0.position", text="Staff Engineer"), "No bullet"),
        (Edit(id="work.0.3", text=" "), "empty"),
        (Edit(id="work.0.3", text="Mentored\u2028engineers"), "line break"),
        (Edit(id="work.0.3", text="Mentored and wrote APIs", merges=["work.1.0"]), "same role"),
        (
            Edit(id="work.0.3", text="Mentored 2 junior engineers in Terraform", cites=["skills.1"]),
            "as a skill",
        ),
        (Edit(id="work.0.3", text="Mentored 2 junior engineers in Django", cites=["work.1.0"]), "Larkspur"),
    ],
)
def test_an_edit_is_refused_with_its_reason(resume, edit, why):
    kept, (refusal,) = vet(CareerRecord(resume), [edit])
    assert kept == [] and why in refusal.reason


def test_a_cited_note_lends_its_tool_and_the_line_is_then_unverified(resume):
    record = CareerRecord(resume, "I taught Terraform to the engineers that I mentored.")
    edit = Edit(id="work.0.3", text="Mentored 2 junior engineers in Terraform", cites=["note.0"])
    ((_, found),), _ = vet(record, [edit])
    assert (found.verdict, [source.id for source in found.sources]) == ("unverified", ["work.0.3", "note.0"])


def test_two_bullets_cannot_swallow_each_other(resume):
    both = f"{LINES['work.0.2']}; {LINES['work.0.3']}"
    edits = [
        Edit(id=one, text=both, merges=[other], reviewed=True, accepted=True)
        for one, other in (("work.0.2", "work.0.3"), ("work.0.3", "work.0.2"))
    ]
    assert tailored(resume, Tailoring(edits=edits)) == resume
    assert len(tailored(resume, Tailoring(edits=edits[:1])).work[0].highlights) == 4
