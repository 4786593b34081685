"""What an import makes of degrees, breaks, licences and referees, and what it admits to not knowing."""

from datetime import date

import pytest

from appliedin.answers import career
from appliedin.profile.schema import Profile
from appliedin.resume.importers.headings import heading_kind
from appliedin.resume.importers.location import location_of
from appliedin.resume.importers.names import split_name, usual_capitals
from appliedin.resume.importers.read import read_resume
from appliedin.resume.render.sections import resume_layout
from appliedin.resume.schema import Resume, Work
from appliedin.services.facts import KnownFacts
from tests.resume.importers.files import LAYOUTS, imported

TOP = "Ada Quill\nLeeds, UK | ada@example.com\n\n"
CLERK = "Clerk, Acme Ltd    Jan 2019 - Dec 2021\n- Filed the post\n\n"
BACHELOR = "BA in History, Aire University, 2012 - 2015\n"


def known(resume, today=date(2026, 12, 29)):
    return KnownFacts(Profile(), resume, today)


def fault(name):
    return read_resume(LAYOUTS / "faults" / name).resume


def printed(resume):
    return "\n".join(
        line for part in resume_layout(resume).sections for item in part.items for line in item.lines()
    )


def test_an_unfinished_doctorate_is_not_the_highest_degree():
    resume = fault("unfinished-degree.txt")
    best = career.highest_degree(known(resume))
    assert (best.level, best.doubt, resume.education[0].area) == ("bachelor", "", "Economics")
    assert "Not completed" in printed(resume)


@pytest.mark.parametrize(
    ("line", "state"),
    [
        ("MSc in Law (incomplete), Tarn University, 2016 - 2018", "unfinished"),
        ("MSc in Law, Tarn University, 2016 - 2018\n- Withdrew after one year", "unfinished"),
        ("PhD (ABD), Law, Tarn University, 2016 - 2021", "unfinished"),
        ("Master Informatik (abgebrochen), Universität Ulm, 2016 - 2018", "unfinished"),
        ("Master de droit (non obtenu), Université de Lille, 2016 - 2018", "unfinished"),
        ("Máster en Derecho (sin finalizar), Universidad de León, 2016 - 2018", "unfinished"),
        ("Mestrado em Direito (incompleto), Universidade do Porto, 2016 - 2018", "unfinished"),
        ("PhD program in Law, Tarn University, 2016 - 2020\n- Left with a certificate", "unfinished"),
        ("MSc in Law, Tarn University, 2016 - 2018 (did not finish)", "unfinished"),
        ("PhD Candidate, Law, Tarn University, 2023 - Present", "ongoing"),
        ("MSc in Law, Tarn University, expected May 2028", "ongoing"),
        ("Mestrado em Direito, Universidade do Porto, previsão de conclusão: dez. 2027", "ongoing"),
    ],
)
def test_a_degree_that_is_not_held_is_never_claimed(tmp_path, line, state):
    resume = imported(tmp_path, f"{TOP}EDUCATION\n{line}\n\n{BACHELOR}").resume
    best = career.highest_degree(known(resume))
    assert career.completion(resume.education[0], date(2026, 12, 29)) == state
    assert (best.level, best.doubt) == ("bachelor", "")
    assert resume.education[0].area.lower() in ("law", "informatik", "droit", "derecho", "direito")


@pytest.mark.parametrize(
    "line",
    [
        "PhD in Law, Tarn University, 2019 - 2021",
        "MSc in Law, Tarn University",
        "MSc in Law, Tarn University, 2016 - 2017 (1 of 2 years completed)",
        "MSc in Law, Tarn University, expected May 2025",
        "MBA coursework, Tarn University, 2019 - 2020",
        "Diplom-Kaufmann, Universität Ulm, 2015 - 2020",
    ],
)
def test_a_degree_that_may_be_held_leaves_the_highest_in_doubt(tmp_path, line):
    resume = imported(tmp_path, f"{TOP}EDUCATION\n{line}\n\n{BACHELOR}").resume
    assert career.highest_degree(known(resume)).doubt


@pytest.mark.parametrize("name", ["Scrum Master Certification", "Mini-MBA", "Exchange semester"])
def test_what_is_no_degree_neither_counts_nor_casts_doubt(tmp_path, name):
    resume = imported(tmp_path, f"{TOP}EDUCATION\n{name}, Tarn University, 2020\n\n{BACHELOR}").resume
    assert career.highest_degree(known(resume))[2:] == ("bachelor", "")


def test_a_degree_named_below_the_studies_is_theirs(tmp_path):
    text = "AUSBILDUNG\n2012 - 2016    Studium Maschinenbau, Hochschule Ulm\n"
    text += "Abschluss: Bachelor of Engineering\n"
    (study,) = imported(tmp_path, TOP + text).resume.education
    assert (study.study_type, study.area) == ("Bachelor of Engineering", "Maschinenbau")


def test_a_job_at_a_school_and_a_dated_remark_above_a_job_stay_what_they_are(tmp_path):
    jobs = "Moved abroad    2023 - 2024\n\nTutor    2020 - 2021\n\n"
    jobs += "Associate, Tarn College    2018 - 2019\n- Filed\n"
    resume = imported(tmp_path, f"{TOP}EXPERIENCE\n{jobs}").resume
    assert [(job.position, job.name) for job in resume.work[1:]] == [
        ("Tutor", ""),
        ("Associate", "Tarn College"),
    ]


def test_a_career_break_is_no_employer_and_no_experience():
    resume = fault("career-break.txt")
    assert career.current_jobs(known(resume)) == [] and career.on_break(known(resume))
    assert career.total_years(known(resume))[0] == 3
    assert printed(resume).index("Family caregiving") < printed(resume).index("Harbor Mutual")


@pytest.mark.parametrize(
    "words",
    [
        "Parental leave",
        "Sabbatical (travel)",
        "Career break to raise twins",
        "Elternzeit",
        "Congé parental",
        "Excedencia",
        "Pausa na carreira",
    ],
)
def test_breaks_by_other_names(tmp_path, words):
    resume = imported(tmp_path, f"{TOP}EXPERIENCE\n{words}    Jan 2022 - Present\n\n{CLERK}").resume
    assert [job.name for job in resume.work] == ["Acme Ltd"]
    assert [gap.start_date for gap in resume.career_breaks] == ["2022-01"]


def test_a_break_that_a_stored_resume_lists_as_a_job_is_still_a_break():
    resume = Resume(work=[Work(position="Career Break", name="Family caregiving", start_date="2022-01")])
    assert career.current_jobs(known(resume)) == [] and career.total_years(known(resume)) is None


@pytest.mark.parametrize(
    ("head", "source"),
    [
        ("Homemaker, Quill household    Jan 2022 - Present", "resume: work.0.name"),
        ("Homemaker, Quill household    Jan 2022 - Present", career.YEARS_SOURCE),
        ("Caregiver for my father    Jan 2022 - Present", career.YEARS_SOURCE),
        ("Blue Heron, Night Desk    Jan 2022 - Present", "resume: work.0.position"),
        ("Cook, Acme Diner    tammikuu 2022 - jatkuu", "resume: work.0.endDate"),
        ("Cook, Acme Diner    Jan 2024 - Jan 2022", career.YEARS_SOURCE),
    ],
)
def test_what_could_be_misread_is_marked(tmp_path, head, source):
    resume = imported(tmp_path, f"{TOP}EXPERIENCE\n{head}\n- Kept it running\n").resume
    assert career.doubt_about(resume, source)


def test_a_plain_job_is_not_marked(tmp_path):
    assert "unsure" not in str(
        imported(tmp_path, f"{TOP}EXPERIENCE\n{CLERK}EDUCATION\n{BACHELOR}").resume.as_json()
    )


def test_german_schools_are_not_jobs():
    resume = fault("lebenslauf.txt")
    assert (len(resume.work), len(resume.education), int(career.total_years(known(resume))[0])) == (2, 2, 8)


def test_portuguese_months_are_not_employers():
    resume = fault("curriculo.txt")
    assert [(job.name, job.start_date, job.end_date) for job in resume.work] == [
        ("Ipê Varejo Ltda", "2022-03", ""),
        ("Banco Jequitibá", "2019-02", "2021-12"),
    ]
    assert [(study.study_type, study.area) for study in resume.education] == [("Bacharelado", "Estatística")]


def test_a_place_between_the_names_is_no_part_of_either():
    job = fault("employer-and-city.txt").work[0]
    assert (job.name, job.location, job.position) == (
        "Heron Accounting",
        "Baton Rouge, LA",
        "Accounting Manager",
    )


def test_linkedins_pdf():
    resume = fault("linkedin-style.pdf")
    assert (resume.education[0].area, resume.basics.location.city) == ("Economics", "Columbus")
    assert career.doubt_about(resume, "resume: basics.location.city")
    assert [job.name for job in resume.work] == ["Harbor Mutual", "Harbor Mutual", "Tern Logistics"]


def test_a_citation_stays_as_written():
    citation = "Marrow, I., and Brandt, H. (2021). Ants move seeds uphill. Prairie Letters 12, 33-41."
    assert [paper.name for paper in fault("academic.txt").publications] == [citation]


def test_other_dates_show_the_order_of_day_and_month(tmp_path):
    resume = fault("slash-dates.json")
    assert (resume.work[1].start_date, resume.education[0].start_date) == ("2019-06", "2015-09")
    for end, start in (("02/25/2022", "2019-03"), ("25/02/2022", "2019-06"), ("02/03/2022", "2019")):
        text = f"{TOP}EXPERIENCE\nClerk, Acme Ltd    03/06/2019 - {end}\n- Filed the post\n"
        assert imported(tmp_path, text).resume.work[0].start_date == start


def test_licences_and_referees_have_their_parts():
    resume = read_resume(LAYOUTS / "careers" / "en-nurse.txt").resume
    (held,) = resume.certificates
    assert (held.is_licence, held.licence_number, held.valid_until) == (True, "RN60551234", "2028-04")
    assert [(each.name, each.position, each.organization, each.phone) for each in resume.references] == [
        ("Alma Whitlock", "Nurse Manager", "Sound View Hospital", "(253) 555-0140"),
        ("Dr. Ravi Menon", "Medical Director", "Cedar Bay Clinic", "(360) 555-0171"),
    ]
    assert resume.basics.phone == "(253) 555-0119" and "Whitlock" not in str(resume.career_lines())


def test_referees_side_by_side_and_on_request(tmp_path):
    columns = "Cy Marsh      Di Okoro\nHead Chef      Manager\ncy@example.com      di@example.com\n"
    resume = imported(tmp_path, f"{TOP}EXPERIENCE\n{CLERK}REFERENCES\n{columns}").resume
    assert [(each.name, each.email) for each in resume.references] == [
        ("Cy Marsh", "cy@example.com"),
        ("Di Okoro", "di@example.com"),
    ]
    resume = imported(tmp_path, f"{TOP}EXPERIENCE\n{CLERK}REFERENCES\nAvailable on request\n").resume
    assert resume.references == [] and "Available on request" in printed(resume)


def test_a_language_that_is_not_read_is_said_and_nothing_is_lost_or_sure(tmp_path):
    text = f"{TOP}TYÖKOKEMUS\nSihteeri, Kangas Dora Oy\ntammikuu 2020 - jatkuu\n- Laskutus\n"
    result = imported(tmp_path, text)
    assert "language or layout" in " ".join(result.notes) and "Portuguese" in " ".join(result.notes)
    assert all(job.unsure for job in result.resume.work) and not result.resume.basics.label
    assert "Kangas Dora" in printed(result.resume)


def test_a_dated_section_that_is_not_understood_is_named(tmp_path):
    result = imported(tmp_path, f"{TOP}EDUCATION\n{BACHELOR}\nLAVORO\nTessuti\nDora\nTorino\n2020 - 2022\n")
    assert any('"LAVORO"' in note for note in result.notes)


@pytest.mark.parametrize(
    ("heading", "kind"),
    [
        ("Beruflicher Werdegang", "work"),
        ("Schulischer Werdegang", "education"),
        ("Schulbildung", "education"),
        ("Parcours académique", "education"),
        ("Expérience associative", "volunteer"),
        ("Trayectoria académica", "education"),
        ("Histórico profissional", "work"),
        ("Formação Acadêmica", "education"),
        ("History", None),
    ],
)
def test_headings(heading, kind):
    assert heading_kind(heading) == kind


@pytest.mark.parametrize(
    ("written", "name", "parts"),
    [
        ("ADA QUILL", "Ada Quill", ("Ada", "Quill")),
        ("SEÁN O'NEIL-MCKAY JR", "Seán O'Neil-McKay Jr", ("Seán", "O'Neil-McKay")),
        ("ANA M. DE LA CRUZ", "Ana M. de la Cruz", ("Ana", "de la Cruz")),
        ("Maëlle LE GOFF", "Maëlle Le Goff", ("Maëlle", "Le Goff")),
        ("JJ DeWitt", "JJ DeWitt", ("JJ", "DeWitt")),
        ("MEI NG", "Mei Ng", ("Mei", "Ng")),
    ],
)
def test_names(written, name, parts):
    assert (usual_capitals(written), split_name(name)) == (name, parts)


@pytest.mark.parametrize(
    ("written", "parts"),
    [
        ("Seeweg 12, 6003 Luzern", ("Seeweg 12", "6003", "Luzern")),
        ("5 Temple Street, Chennai - 600004", ("5 Temple Street", "600004", "Chennai")),
        ("Oudegracht 8, 3511 AB Utrecht", ("Oudegracht 8", "3511 AB", "Utrecht")),
        ("Via dei Tigli 8, 40121 Bologna (Italia)", ("Via dei Tigli 8", "40121", "Bologna")),
        ("Apt 2, 4100 Madison Street, Dayton, OH", ("Apt 2, 4100 Madison Street", "", "Dayton")),
    ],
)
def test_an_address_is_parted(written, parts):
    place = location_of(written)
    assert (place.address, place.postal_code, place.city) == parts


def test_a_titles_last_word_is_no_foreign_month(tmp_path):
    (job,) = imported(tmp_path, f"{TOP}EXPERIENCE\nAcme Inc, Head of Demand Gen, 2019 - 2021\n").resume.work
    assert (job.position, job.start_date) == ("Head of Demand Gen", "2019")
