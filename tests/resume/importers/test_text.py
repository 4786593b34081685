import subprocess
import sys

from hypothesis import given
from hypothesis import strategies as st

from appliedin.resume.importers.coverage import strings_in
from tests.resume.importers.files import LAYOUTS, imported

TYPED = """ADA QUILL
Fresno, CA 93720 • (559) 555-0101 • ada@example.com
Born on a boat: yes

EXPERIENCE
Valley Freight, Fresno, CA
Warehouse Supervisor     03/2019 to Current
  - Supervised 25 associates on the night shift, and brought errors down in
    Receiving by 30%
Packer     2015 - 2019
  - Packed orders

EDUCATION
High School Diploma, Clovis West High School, 2012

BEEKEEPING
Four hives since childhood
"""


def test_two_roles_share_their_employer(tmp_path):
    work = imported(tmp_path, TYPED).resume.work
    assert [(job.name, job.position, job.start_date, job.end_date) for job in work] == [
        ("Valley Freight", "Warehouse Supervisor", "2019-03", ""),
        ("Valley Freight", "Packer", "2015", "2019"),
    ]
    assert work[0].highlights[0].endswith("errors down in Receiving by 30%")


def test_no_country_or_start_is_invented(tmp_path):
    resume = imported(tmp_path, TYPED).resume.as_json()
    assert resume["basics"]["location"] == {"city": "Fresno", "region": "CA", "postalCode": "93720"}
    assert resume["education"] == [
        {"institution": "Clovis West High School", "studyType": "High School Diploma", "endDate": "2012"}
    ]


def test_unknown_sections_and_unplaced_lines_are_kept(tmp_path):
    result = imported(tmp_path, TYPED)
    assert result.unplaced == ["Born on a boat: yes"]
    assert [(section.title, section.lines) for section in result.resume.other_sections] == [
        ("BEEKEEPING", ["Four hives since childhood"]),
        ("Other", ["Born on a boat: yes"]),
    ]


def test_french_headings_and_dates(tmp_path):
    text = "Camille Roux\nEXPÉRIENCES PROFESSIONNELLES\nDepuis mars 2021 : Développeuse chez Octant, Lyon\n"
    resume = imported(
        tmp_path, f"{text}- Refonte du site\nLANGUES\nAnglais : courant\n".encode("cp1252")
    ).resume
    job = resume.work[0]
    assert (job.name, job.position, job.location, job.start_date) == (
        "Octant",
        "Développeuse",
        "Lyon",
        "2021-03",
    )
    assert (resume.languages[0].language, resume.languages[0].fluency) == ("Anglais", "courant")


def test_a_file_without_sections_imports_as_its_text(tmp_path):
    text = (
        "Ada Quill\nI have cooked in many kitchens over the years and enjoyed them all.\nSoups\nStews\nPies"
    )
    result = imported(tmp_path, text)
    assert result.text == text
    assert not result.has_sections
    assert "could be told apart" in result.notes[0]
    assert result.unplaced[-1] == "Pies"


def test_markdown_marks_are_not_text(tmp_path):
    text = "# Ada\n## Experience\n### Cook, [Acme](https://example.com)\n"
    text += "* Cut **waste** in `a_b_c`, 3 * 4\n  times\n"
    job = imported(tmp_path, text, "cv.md").resume.work[0]
    assert (job.name, job.url) == ("Acme", "https://example.com")
    assert job.highlights == ["Cut waste in a_b_c, 3 * 4 times"]


def test_text_needs_no_document_library():
    code = (
        "import sys, pathlib; from appliedin.resume.importers.read import read_resume;"
        "read_resume(pathlib.Path(sys.argv[1]));"
        "print(sorted({'pdfminer', 'docx', 'pylatexenc', 'yaml'} & set(sys.modules)))"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", code, LAYOUTS / "plain.txt"], text=True).strip()
        == "[]"
    )


@given(
    st.lists(st.sampled_from([*TYPED.split("\n"), "SKILLS", "PROJECTS", "AWARDS", "LANGUAGES"]), max_size=25)
)
def test_no_line_is_lost_in_any_order(tmp_path_factory, rows):
    marked = [f"{row} zq{at}x" if row.strip() and not row.isupper() else row for at, row in enumerate(rows)]
    result = imported(tmp_path_factory.getbasetemp(), "\n".join(["Ada Quill", *marked]))
    held = " ".join(strings_in(result.resume.as_json()))
    assert [row for row in marked if row.endswith("x") and row.split()[-1] not in held] == []


def test_skill_groups_are_not_taken_for_employers(tmp_path):
    text = "Ada Quill\nRELEVANT EXPERIENCE\nCustomer Service\n• Resolved 50 calls a day\n"
    resume = imported(tmp_path, f"{text}EMPLOYMENT HISTORY\n• Receptionist, Maple Dental, 2019\n").resume
    assert [job.name for job in resume.work] == ["Maple Dental"]
    assert resume.other_sections[0].lines == ["Customer Service", "Resolved 50 calls a day"]
