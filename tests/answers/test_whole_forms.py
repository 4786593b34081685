"""Forms read as a whole: sections, neighbours, the controls' own signals, and dates."""

from dataclasses import replace
from datetime import timedelta

import pytest

from appliedin.answers.accept import keep
from appliedin.answers.resolve import answer_fields
from appliedin.forms import Field
from appliedin.resume.schema import Certificate, Reference
from tests.answers.people import YES_NO, ask, job

NAME, PHONE, EMAIL = "Priya Raman-Okafor", "+1 512 555 0142", "priya.ro@example.com"


def form(*labels, **shared):
    """Each is a label, or a dict of a field's attributes."""
    given = [one if isinstance(one, dict) else {"label": one} for one in labels]
    return [
        Field(**{"required": True, **shared, **one}, id=f"{shared.get('section', '')}{at}")
        for at, one in enumerate(given)
    ]


def values(fields, context=None):
    return [one.answer for one in answer_fields(fields, context or job())]


def with_resume(**parts):
    context = job()
    return replace(context, resume=context.resume.model_copy(update=parts))


def offered(field):
    assert field.answer is None
    return field.suggestion and field.suggestion.value


@pytest.mark.parametrize("heading", ["Emergency contact", "Who do we ring if you faint?", ""])
def test_a_second_name_and_phone_are_someone_elses_whatever_the_heading(heading):
    fields = form("First name", "Last name", "Email") + form("Name", "Phone", section=heading)
    found = answer_fields(fields, job())
    assert [one.answer for one in found] == ["Priya", "Raman-Okafor", EMAIL, None, None]
    assert not any(one.suggestion for one in found)


def test_two_referees_keep_their_own_phones_here_and_on_the_next_form():
    fields = form("Phone Number") + form(
        "Reference 1 name",
        "Phone Number",
        "Reference 2 name",
        "Phone Number",
        section="Professional References",
    )
    given = ["Ada One", "555 010 0001", "Bo Two", "555 010 0002"]
    kept = [keep(one, text, "everyone", job(), fields) for one, text in zip(fields[1:], given, strict=True)]
    assert values(fields, job(kept=kept)) == [PHONE, *given]
    assert values(fields, job(kept=kept, company="Birch", job_id="2")) == [PHONE, *given]


def test_the_resumes_referees_are_suggested():
    context = with_resume(
        references=[Reference(name="Ada One", phone="555 010 0001"), Reference(name="Bo Two")]
    )
    fields = form("Reference 1 name", "Phone Number", "Reference 2 name", "Phone Number")
    assert list(map(offered, answer_fields(fields, context))) == ["Ada One", "555 010 0001", "Bo Two", None]
    assert offered(ask("Name", context=context, section="Emergency contact")) is None


def test_a_current_employer_section_is_filled_with_duties_and_dates():
    duties = {"label": "Job Description (duties, skills, equipment used)", "kind": "textarea"}
    fields = form(
        "Company Name",
        "Job Title",
        duties,
        "Start Date and End Date",
        "Reason for leaving",
        section="Current Employer",
    )
    company, title, text, dates, reason = values(fields)
    assert (company, title, dates, reason) == (
        "Tidewater Payments",
        "Senior Software Engineer",
        "03/2023 - present",
        None,
    )
    assert text.splitlines() == job().resume.work[0].highlights


@pytest.mark.parametrize(
    "fields",
    [
        form("Employer", "Title", section="Employer 1") + form("Employer", "Title", section="Employer 2"),
        form("Company", "Position", "Company", "Position", section="Employment history"),
        form("Employer 1 name", "Employer 1 job title", "Employer 2 name", "Employer 2 job title"),
        form("Company", "Title", section="Present employer")
        + form("Company", "Title", section="Previous employer"),
        form("Firma", "Position", "Firma", "Position", section="Berufserfahrung"),
        form(
            *(
                {"label": label, "name": f"work[{row}][{label}]"}
                for row in (0, 1)
                for label in ("Company", "Title")
            )
        ),
    ],
)
def test_jobs_are_filled_however_they_are_laid_out(fields):
    assert values(fields) == [
        "Tidewater Payments",
        "Senior Software Engineer",
        "Larkspur Health",
        "Software Engineer",
    ]


def test_a_section_gets_only_the_entry_that_its_heading_names():
    assert values(form("School", "Degree", "Did you graduate?", section="Education")) == [
        "University of Texas at Dallas",
        "Master of Science",
        "Yes",
    ]
    assert values(form("School name", "Graduation year", section="High School")) == [None, None]
    assert values(form("Employer", "Title", section="Employer 3")) == [None, None]
    assert values(form("Company", "Title", section="Reference 1")) == [None, None]
    assert values(form("Position", "Start date", section="Employment")) != [
        "Senior Software Engineer",
        "2023-03",
    ]


ROW = ("Organization", "Title", "From", "To")


@pytest.mark.parametrize(
    "headings",
    [("Employer A", "Employer B"), ("Most recent job", "Previous job 1"), ("Job one", "Job two"), ("", "")],
)
def test_no_job_is_given_twice(headings):
    found = values([field for heading in headings for field in form(*ROW, section=heading)])
    assert (found[0], found[4]) == ("Tidewater Payments", "Larkspur Health")


@pytest.mark.parametrize("heading", ["Volunteer work experience", "Military service", "Board memberships"])
def test_jobs_are_not_given_as_another_kind_of_entry(heading):
    assert [offered(one) for one in answer_fields(form(*ROW, section=heading), job())] == [None] * 4


def test_rows_run_from_the_newest_job_though_the_resume_runs_from_the_oldest():
    found = values(form(*ROW, *ROW), with_resume(work=job().resume.work[::-1]))
    assert (found[0], found[4]) == ("Tidewater Payments", "Larkspur Health")


@pytest.mark.parametrize("heading", ["", "Future Employment Opportunities"])
def test_a_location_and_a_start_date_after_the_current_company_are_the_persons(heading):
    work = [job().resume.work[0].model_copy(update={"location": "Dallas, TX"})]
    found = values(form("Current company", "Location", "Start date", section=heading), with_resume(work=work))
    assert found == ["Tidewater Payments", "Austin, Texas, United States", None]


def test_entries_under_an_unknown_heading_are_only_suggested():
    found = answer_fields(form(*ROW, section="The story so far"), job())
    assert [offered(one) for one in found[:2]] == ["Tidewater Payments", "Senior Software Engineer"]


def test_a_referees_company_and_an_employers_phone_are_not_the_persons():
    referees = [f"{label} {n}" for n in (1, 2) for label in ("Reference", "Company", "Title")]
    assert values(form(*referees)) == [None] * 6
    assert values(form("Company", "Phone", "Title", "From", "To"))[:2] == ["Tidewater Payments", None]


def test_a_label_from_a_page_that_names_no_encoding_is_read():
    label = "Will you require the company’s sponsorship to work in the US?".encode().decode("cp1252")
    assert ask(label, YES_NO).answer == "Yes"


def test_a_numbered_start_date_is_not_when_the_person_can_start():
    assert offered(ask("Start Date 2")) is None


def test_an_unfinished_degree_is_not_claimed_in_a_section():
    study = job().resume.education[0].model_copy(update={"completion": "unfinished"})
    fields = form("School", "Degree", "Graduation year", "Did you graduate?", section="Education")
    assert values(fields, with_resume(education=[study])) == [study.institution, None, None, "No"]


def test_known_facts_are_filled_in_or_suggested():
    on_papers = "Enter your first name as it appears on government-issued identification."
    assert ask("Legal First Name", help=on_papers).answer == "Priya"
    assert ask("City, State, Zip").answer == "Austin, Texas, 78701"
    assert ask("Name of school(s) beyond High School").answer == "University of Texas at Dallas"
    assert offered(ask("Post Secondary Degree?", ["None", "Associates", "Bachelor", "Masters"])) == "Masters"
    assert offered(ask("What timezone are you based in?", ["US - Eastern", "US - Central"])) == "US - Central"
    licensed = with_resume(certificates=[Certificate(name="Certified Public Accountant")])
    assert offered(ask("Do you currently hold an active CPA license?", YES_NO, licensed)) == "Yes"
    assert offered(ask("Do you currently hold an active CFA license?", YES_NO, licensed)) is None


@pytest.mark.parametrize("stated", ["America/Denver", "Mountain Time", "MST"])
def test_a_stated_time_zone_finds_its_option(stated):
    context = job(facts={"person": {"time_zone": stated}})
    assert ask("Time zone", ["Pacific (PT)", "Mountain (MT)", "Other"], context).answer == "Mountain (MT)"


def test_a_citizen_needs_neither_sponsorship_nor_assistance():
    label = (
        "Do you currently require the company’s sponsorship or need its assistance to obtain or maintain "
        "authorization to work in the United States?"
    )
    assert ask(label, YES_NO, job(facts={"authorization": {"US": {"citizen": True}}})).answer == "No"


def test_the_controls_own_signals_answer_a_label_in_any_language():
    fields = form(
        {"label": "Imię", "autocomplete": "given-name"},
        {"label": "Name", "autocomplete": "family-name"},
        {"label": "メールアドレス", "kind": "email", "name": "email"},
        {"label": "Miasto", "name": "candidate[city]"},
    )
    found = answer_fields(fields, job())
    assert [one.answer for one in found[:3]] == ["Priya", "Raman-Okafor", EMAIL]
    assert offered(found[3]) == "Austin"


@pytest.mark.parametrize(
    "fields",
    [
        form({"label": "Manager's number", "autocomplete": "tel"}),
        form({"label": "Telefon służbowy", "autocomplete": "work tel"}),
        form({"label": "Maiden name", "autocomplete": "family-name"}),
        form("Email", {"label": "Adres polecającego", "autocomplete": "email"}),
        form({"label": "Numer 1", "autocomplete": "tel"}, {"label": "Numer 2", "autocomplete": "tel"}),
    ],
)
def test_a_signal_gives_way_to_signs_of_another_detail(fields):
    assert values(fields)[-1] is None


def test_have_you_used_is_answered_with_the_line_and_never_denied():
    used = ask("Have you ever used Kafka?", YES_NO)
    assert used.answer == "Yes" and "Built a Kafka pipeline" in used.source
    assert ask("Do you have professional experience with K8s?", YES_NO).answer == "Yes"
    assert offered(ask("Do you have professional experience with Terraform?", YES_NO)) == "Yes"
    for label in ("Have you used Haskell?", "Have you used Kafka and Haskell?", "Have you never used Kafka?"):
        assert offered(ask(label, YES_NO)) is None


def test_a_doubtful_fact_is_only_suggested():
    work = [job().resume.work[0].model_copy(update={"unsure": {"name": "It may be a city."}})]
    found = ask("Current employer", context=with_resume(work=work))
    assert offered(found) == "Tidewater Payments" and "It may be a city." in found.suggestion.source


def test_an_accepted_date_is_worked_out_afresh():
    (start,) = answer_fields(form({"label": "Possible Start Date", "kind": "date"}), job())
    kept = [keep(start, offered(start), "everyone", job())]
    other = job(kept=kept, company="Birch", job_id="2")
    assert (
        ask("If selected, when would you be available to start?", context=other).answer
        == "2 weeks after an offer"
    )
    for context in (other, job(kept=kept)):
        later = replace(context, today=context.today + timedelta(days=30))
        assert values([start], later) == [str(later.today + timedelta(days=14))]


@pytest.mark.parametrize(
    "signal", [{"name": "start_date"}, {"name": "start"}, {"placeholder": "2027-01-31"}, {"max_length": 10}]
)
def test_a_date_in_a_text_input_gets_a_date(signal):
    assert offered(ask("Earliest start date", **signal)) == str(job().today + timedelta(days=14))


def test_a_pages_own_claim_is_a_question_even_where_it_is_optional():
    found = ask("Are you authorized to work in Brazil?", YES_NO, required=False, prefilled="Yes")
    assert found.is_open and found.suggestion.source == "prefilled by the page"


def test_an_accepted_suggestion_follows_its_fact_and_stays_in_its_country():
    pay = ask("Awkward one: what are you hoping to be paid?")
    rights = ask("Is your paperwork in order, so that you are cleared to start?", YES_NO)
    kept = [keep(one, offered(one), "everyone", job()) for one in (pay, rights)]
    raised = {"pay": {"expected": 170000, "currency": "USD", "per": "year"}}
    assert ask(pay.label, context=job(kept=kept, facts=raised)).answer == "170000 USD per year"
    assert ask(rights.label, YES_NO, job(kept=kept, job_id="2")).answer == "Yes"
    assert ask(rights.label, YES_NO, job(location="London, UK", kept=kept, job_id="2")).answer is None


def test_details_of_a_yes_are_not_asked_for_after_a_no():
    details = 'If "Yes", give the details. If "No", input "NA".'
    for label, expected in (("Are you a US citizen?", "NA"), ("Have you used Kafka?", None)):
        assert (
            offered(
                answer_fields(form({"label": label, "kind": "radio", "options": YES_NO}, details), job())[1]
            )
            == expected
        )
