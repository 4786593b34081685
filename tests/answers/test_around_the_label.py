"""What the help, the page's own values and the neighbouring fields do to a question."""

import pytest

from appliedin.answers.accept import keep
from appliedin.answers.resolve import UNTICKED, answer_fields
from tests.answers.people import YES_NO, ask, field, job


@pytest.mark.parametrize("required", [True, False])
def test_the_number_that_a_slider_starts_at_is_never_sent_unasked(required):
    found = ask("Years of selling software", kind="number", prefilled="0", required=required)
    assert found.is_open and found.suggestion.value == "0"


def test_a_ticked_offer_of_news_is_a_consent():
    found = ask("Hear about new openings", YES_NO, kind="checkbox", prefilled="Yes", required=False)
    assert (found.answer, found.source) == ("No", UNTICKED)


def test_help_that_points_elsewhere_leaves_only_a_suggestion():
    found = ask("Country", help="Where you took your degree")
    assert found.is_open and found.suggestion.value == "United States"
    assert ask("Country", help="Where you currently live").answer == "United States"


def test_proof_of_a_right_is_suggested_and_then_remembered():
    proof = field("Can you show proof of your right to work in the US?", YES_NO)
    (found,) = answer_fields([proof], job())
    assert found.is_open and found.suggestion.value == "Yes"
    later = job(company="Birch", job_id="2", kept=[keep(proof, "Yes", "everyone", job())])
    assert ask("Can you provide evidence of US work authorization?", YES_NO, later).answer == "Yes"


def test_an_answer_is_found_again_where_a_neighbour_narrows_the_label():
    address, city = field("Address", id="address"), field("City", id="city")
    context = job("nurse", kept=[keep(address, "1 Pier Road", "job", job("nurse"))])
    assert answer_fields([address, city], context)[0].answer == "1 Pier Road"


def test_an_upload_that_only_lists_file_types_is_known_by_its_heading():
    assert ask("Upload a PDF or DOCX file (2MB max)", kind="file", section="Resume").topic == "resume"


def test_a_date_is_not_held_to_the_pattern_that_it_is_typed_in():
    context = job(facts={"availability": {"start_date": "2027-03-01"}})
    found = ask("Earliest start date", context=context, kind="date", pattern=r"\d\d/\d\d/\d{4}")
    assert found.answer == "2027-03-01"


@pytest.mark.parametrize(
    ("label", "section"),
    [
        ("Name", "Certifications"),
        ("Country", "Passport details"),
        ("City", "Preferred work location"),
        ("Years of experience", "Rust"),
    ],
)
def test_a_heading_can_make_a_short_label_about_something_else(label, section):
    assert ask(label).answer is not None
    assert ask(label, section=section).answer is None


def test_a_standing_yes_to_a_clearance_stays_in_the_persons_own_country():
    label = "Do you hold a security clearance?"
    facts = {"answers": {label: "Yes"}}
    assert ask(label, YES_NO, job(facts=facts)).answer == "Yes"
    assert ask(label, YES_NO, job(location="London, UK", facts=facts)).answer is None
