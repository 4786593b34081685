"""Confirming and correcting facts: forms, the profile and the PDF all follow."""

import pypdfium2
import pytest

from appliedin.errors import BadInput
from appliedin.forms import Field
from appliedin.graph.inputs import stored_profile, stored_resume
from appliedin.resume.render.sections import resume_layout
from appliedin.services import corrections, onboarding
from appliedin.services.facts import fact_groups
from appliedin.services.staleness import freshen
from appliedin.store.store import Store
from tests.jobs import BASICS, answer_of, approve, change, view, waiting
from tests.resume.importers.files import LAYOUTS

PHONE = Field(id="phone", label="Phone", kind="phone", required=True)
NEW_PHONE = "+1 303 555 0199"


@pytest.fixture
def importing():
    store = Store()

    def run(name):
        onboarding.import_resume(store, LAYOUTS / name)
        return store

    yield run
    store.sql.close()


def rows(store):
    return {row.key: row for group in fact_groups(store) for row in group.facts}


def pdf_text(store, job_id):
    with pypdfium2.PdfDocument(view(store, job_id)["resume_pdf"]) as pdf:
        return pdf[0].get_textpage().get_text_bounded()


def printed(store):
    sections = resume_layout(stored_resume(store.home)).sections
    return " ".join(line for section in sections for item in section.items for line in item.lines())


def test_a_correction_reaches_the_form_and_the_pdf_and_names_the_approval_withdrawn(store):
    job_id = waiting(store, [*BASICS, PHONE])
    approve(store, job_id, send=False)
    assert corrections.correct(store, {"pay.expected": "190k"}).withdrawn == []

    done = corrections.correct(store, {"person.phone": NEW_PHONE})
    assert [lost for lost, _ in done.withdrawn] == [job_id] and store.approvals.approved_jobs() == []
    assert sum("withdrawn" in message for message in done.messages()) == 1
    assert answer_of(store, job_id, "phone") == NEW_PHONE and NEW_PHONE in pdf_text(store, job_id)


def test_an_edit_by_hand_is_carried_to_the_other_file_too(store):
    job_id = waiting(store, [*BASICS, PHONE])
    corrections.correct(store, {"person.phone": "+1 303 555 0100"})
    approve(store, job_id, send=False)
    change(store.home.profile, "+1 303 555 0100", NEW_PHONE)
    assert any(f"job {job_id}" in news and "withdrawn" in news for news in freshen(store))
    assert NEW_PHONE in pdf_text(store, job_id)

    change(store.home.resume, NEW_PHONE, "+1 303 555 0111")
    freshen(store)
    assert answer_of(store, job_id, "phone") == "+1 303 555 0111"


def test_a_doubtful_fact_is_suggested_until_it_is_confirmed(importing):
    store = importing("faults/linkedin-style.pdf")
    job_id = waiting(
        store,
        [*BASICS, Field(id="city", label="City", required=True)],
        title="Claims Analyst",
        description="Review insurance claims for fraud. Claims handling, fraud detection and SQL.",
    )
    city = view(store, job_id)["fields"][-1]
    assert (city["answer"], city["suggestion"]["value"]) == (None, "Columbus")
    assert corrections.confirm(store).changed == ["person.city"]
    assert answer_of(store, job_id, "city") == "Columbus"
    assert not any(row.doubt for row in rows(store).values())


def test_confirming_settles_an_undated_degree_but_never_freezes_the_years(importing):
    store = importing("faults/employer-and-city.txt")
    assert rows(store)["highest_degree"].doubt
    corrections.correct(
        store, {key: row.value for key, row in rows(store).items()}, confirm=["summary", "education.0"]
    )
    assert not rows(store)["highest_degree"].doubt and stored_profile(store.home).experience_years == {}


def test_the_resume_prints_how_far_a_degree_got(importing):
    store = importing("faults/unfinished-degree.txt")
    corrections.correct(store, {"education.0.completion": "yes"})
    assert rows(store)["highest_degree"].value.startswith("PhD") and "completed" not in printed(store)
    corrections.correct(store, {"education.0.completion": "no"})
    assert rows(store)["highest_degree"].value.startswith("BA") and "Not completed" in printed(store)


def test_entries_are_added_removed_and_made_another_kind(importing):
    store = importing("faults/career-break.txt")
    corrections.correct(store, {"career_breaks.0.kind": "job", "career_breaks.0.name": "Elm Care Ltd"})
    assert rows(store)["current_job"].value == "Career Break at Elm Care Ltd"
    corrections.remove_entry(store, "work.0")
    corrections.add_entry(store, "work", {"name": "Acme", "position": "Clerk", "start_date": "März 2024"})
    assert (rows(store)["current_job"].value, rows(store)["work.0.start_date"].value) == (
        "Clerk at Acme",
        "2024-03",
    )


def test_the_profiles_copy_of_the_current_job_follows_it(importing):
    store = importing("faults/employer-and-city.txt")
    corrections.correct(store, {"employment.current_employer": "Heron Accounting"})
    corrections.correct(store, {"work.0.name": "Heron LLP"})
    assert stored_profile(store.home).employment.current_employer == "Heron LLP"
    corrections.correct(store, {"work.0.end_date": "June 2025"})
    assert rows(store)["current_job"].value == "None on your resume"


def test_a_referees_phone_and_a_licences_date_are_corrected_in_print(importing):
    store = importing("careers/en-nurse.txt")
    corrections.correct(
        store, {"references.0.phone": "(253) 555-0999", "certificates.0.valid_until": "May 2030"}
    )
    assert "555-0999" in printed(store) and "555-0140" not in printed(store)
    assert "expires 2030-05" in printed(store)


def test_a_move_leaves_no_false_address_and_a_street_is_never_added(importing):
    store = importing("careers/en-nurse.txt")
    news = corrections.correct(store, {"person.city": "Boise", "person.last_name": "Ruiz"}).messages()
    basics = stored_resume(store.home).basics
    assert (basics.name, basics.location.model_dump(exclude_defaults=True)) == (
        "Siobhan Ruiz",
        {"city": "Boise"},
    )
    assert any("418 Alder Court" in line for line in news)
    corrections.correct(store, {"person.address": "9 Elm Street"})
    assert stored_resume(store.home).basics.location.address == ""


def test_the_profiles_comments_and_own_spellings_are_kept(store):
    onboarding.save_profile(store, '# Mine\n[authorization."United Kingdom"]\nstatus = “Visa”\n')
    corrections.correct(store, {"authorization.GB.citizen": "yes", "experience_years.Node.js": "3"})
    profile = stored_profile(store.home)
    assert profile.authorization["GB"].citizen and profile.experience_years == {"Node.js": 3}
    assert store.home.profile.read_text("utf-8").startswith("# Mine")


@pytest.mark.parametrize(
    ("key", "value", "says"),
    [
        ("work.9.name", "Acme", "has no work.9"),
        ("work.0.colour", "red", "no fact called colour"),
        ("work.0.start_date", "soon", "not a date"),
        ("work.0.end_date", "1999", "cannot end in 1999"),
        ("work.0.name", "x" * 6000, "over the limit"),
        ("education.0.completion", "maybe", "not a choice"),
        ("highest_degree", "PhD", "worked out"),
        ("person.emial", "a@example.com", "Did you mean email"),
        ("pay", "x", "is a table"),
        ("pay.expected", "lots", "not one amount"),
    ],
)
def test_a_bad_correction_is_refused_and_changes_nothing(store, key, value, says):
    before = store.home.resume.read_bytes(), store.home.profile.read_bytes()
    with pytest.raises(BadInput, match=says):
        corrections.correct(store, {"person.phone": NEW_PHONE, "work.1.name": "Birch", key: value})
    assert (store.home.resume.read_bytes(), store.home.profile.read_bytes()) == before
