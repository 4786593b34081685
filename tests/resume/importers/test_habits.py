"""The ways in which people and templates write the same two jobs."""

import pytest

from appliedin.resume.importers.read import read_lines
from appliedin.resume.render.extras import own_sections
from appliedin.resume.schema import Resume
from tests.resume.importers.files import imported, pdf, saved

TOP = "Ada Quill\nada@example.com\n\n"
JOBS = [("Fernhill Ltd", "Buyer", "2020", ["Bought timber"]), ("Oakline", "Clerk", "2017", ["Filed papers"])]
BOUGHT, FILED = (
    r"\begin{itemize}\item Bought timber\end{itemize}",
    r"\begin{itemize}\item Filed papers\end{itemize}",
)


def typed(first, second, heading="EXPERIENCE\n"):
    return f"{TOP}{heading}{first}\n- Bought timber\n\n{second}\n- Filed papers\n"


def latex(document_class, preamble, body):
    return rf"\documentclass{{{document_class}}}{preamble}\begin{{document}}{body}\end{{document}}"


SOURCES = {
    "no-heading.txt": typed("Fernhill Ltd\nBuyer, 2020 - 2022", "Oakline\nClerk, 2017 - 2019", heading=""),
    "jammed.txt": typed("Buyer Fernhill Ltd 2020 - 2022", "Oakline: Clerk (2017-2019)"),
    "brackets.txt": typed("Buyer for Fernhill Ltd, 2020-2022", "Oakline (Clerk) 2017-2019"),
    "dates-last.txt": f"{TOP}EXPERIENCE\nBuyer\nFernhill Ltd\n- Bought timber\n2020 - 2022\n\n"
    "Clerk\nOakline\n- Filed papers\n2017 - 2019",
    "references.md": "# Hi, I'm Ada Quill\n[ada@example.com][m]\n## Where I've worked\n"
    "### [Fernhill Ltd][1] | Buyer | 2020 - 2022\n* Bought timber\n"
    "### [Oakline] | Clerk | 2017 - 2019 {#oak}\n* Filed papers\n\n"
    "[1]: https://example.com/f\n[Oakline]: https://example.com/o\n[m]: mailto:ada@example.com",
    "table.md": "# Ada Quill\nada@example.com\n## Experience\n"
    "| Period | Employer | Position | Duties |\n|-|-|-|-|\n"
    "| 2020 - 2022 | Fernhill Ltd | Buyer |\n- Bought timber\n\n"
    "| 2017 - 2019 | Oakline | Clerk |\n- Filed papers",
    "primitives.tex": latex(
        "article",
        r"\let\oldlink\href \newcommand\job[4]{\ifx&#4&\else#4\fi\par\textbf{#1}\hfill#2\\#3}",
        r"{\fontsize{24 pt}{24 pt}\selectfont Ada Quill}"
        r"\par\kern 5.0 pt\oldlink{mailto:ada@example.com}{Email}"
        r"\section{Experience}\hrule height 1pt"
        rf"\job{{Fernhill Ltd}}{{2020--2022}}{{Buyer}}{{}}{BOUGHT}"
        rf"\job{{Oakline}}{{2017--2019}}{{Clerk}}{{}}{FILED}"
        r"\begin{tikzpicture}\draw (0,0) -- (1,1);\end{tikzpicture}",
    ),
    "unknown-class.tex": latex(
        "homemade",
        r"\profilepic{me.jpg}\cvname{Ada Quill}\cvmail{ada@example.com}",
        r"\section{Experience}\post{Today}{Buyer}{Fernhill Ltd}{2020}"
        rf"{{{BOUGHT}}}\post{{2019}}{{Clerk}}{{Oakline}}{{2017}}{{{FILED}}}",
    ),
}
PAGES = {
    "bulleted-employers": """= Experience
#set list(marker: [∘])
#list(marker: [•])[*Fernhill Ltd* #h(1fr) Boise, ID \\ _Buyer_ #h(1fr) 2020 -- 2022
- Bought timber]
#list(marker: [•])[*Oakline* #h(1fr) Reno, NV \\ _Clerk_ #h(1fr) 2017 -- 2019
- Filed papers]""",
    "names-beside-bullets": """= Experience
#grid(columns: (3cm, 1fr), row-gutter: 2em,
[*Buyer* \\ Fernhill Ltd \\ 2020 -- 2022], [- Bought timber],
[*Clerk* \\ Oakline \\ 2017 -- 2019], [- Filed papers])""",
    "plain-margin-heading": """#grid(columns: (3cm, 1fr), [Professional \\ Experience], [
*Fernhill Ltd* \\ Buyer #h(1fr) 2020 -- 2022
- Bought timber

*Oakline* \\ Clerk #h(1fr) 2017 -- 2019
- Filed papers])""",
}


def assert_whole(result):
    resume = result.resume
    assert (resume.basics.name, resume.basics.email) == ("Ada Quill", "ada@example.com")
    assert [(job.name, job.position, job.start_date, job.highlights) for job in resume.work] == JOBS
    assert result.unplaced == []


@pytest.mark.parametrize("name", SOURCES)
def test_sources(tmp_path, name):
    assert_whole(imported(tmp_path, SOURCES[name], name))


@pytest.mark.parametrize("name", PAGES)
def test_pages(tmp_path, name):
    source = f"#text(22pt)[Ada Quill]\n\n#h(1fr) ada\\@example.com\n\n{PAGES[name]}"
    assert_whole(imported(tmp_path, pdf(source), "resume.pdf"))


@pytest.mark.parametrize(
    ("head", "employer", "title"),
    [
        ("Paralegal - Adler, Bose & Cho LLP", "Adler, Bose & Cho LLP", "Paralegal"),
        ("Lead, Payments, Bose & Cho, Inc.", "Bose & Cho, Inc.", "Lead, Payments"),
        ("Baker County Jail - Nurse", "Baker County Jail", "Nurse"),
        ("Packer | Valley Logistics Fresno, CA", "Valley Logistics", "Packer"),
        ("Packer ♦ Oakline ♦ Taos, NM ♦", "Oakline", "Packer"),
        ("Engineer (Payments)", "", "Engineer (Payments)"),
    ],
)
def test_names_are_parted_only_where_they_end(tmp_path, head, employer, title):
    job = imported(tmp_path, f"{TOP}EXPERIENCE\n{head}\n2020 - 2022\n- Did the work").resume.work[0]
    assert (job.name, job.position) == (employer, title)


def test_unfilled_dates_part_jobs_but_are_no_dates(tmp_path):
    text = typed(
        "Buyer - Fernhill Ltd - City, State (Month Year - Present)", "Clerk - Oakline (May 20XX - 20XX)"
    )
    result = imported(tmp_path, text)
    assert [(job.name, job.start_date, job.summary) for job in result.resume.work] == [
        ("Fernhill Ltd", "", "Month Year – Present"),
        ("Oakline", "", "May 20XX – 20XX"),
    ]
    assert "Job 1 (Buyer) has no dates." in result.notes


def test_letters_after_a_name_and_bare_accounts_stay_at_the_top(tmp_path):
    result = imported(tmp_path, "Ada Quill, CPA\nGitHub: aquill\n\nEXPERIENCE\nClerk, Oakline, 2017 - 2019")
    basics = result.resume.basics
    assert (basics.name, basics.label, basics.profiles[0].username) == ("Ada Quill", "CPA", "aquill")
    assert result.unplaced == []


@pytest.mark.parametrize("wrapping", ["```json\n%s\n```\n", "// Exported today\n%s"])
@pytest.mark.parametrize("name", ["resume.json", "resume.txt"])
def test_json_pasted_from_elsewhere(tmp_path, wrapping, name):
    resume = imported(tmp_path, wrapping % '{"basics": {"label": "Buyer"}}', name).resume
    assert resume.as_json() == {"basics": {"label": "Buyer"}}


def test_own_lists_are_evidence_but_contacts_and_referees_are_not():
    resume = Resume.model_validate(
        {
            "speakingEngagements": [
                {"title": "Timber grading", "year": 2021, "email": "a", "at": "www.example.com"}
            ],
            "referees": [{"name": "Bo Lind", "role": "Surgeon"}],
            "phoneNumbers": ["5550101"],
            "meta": {"theme": "flat"},
            "otherSections": [{"title": "References", "lines": ["Cy Marsh, Pilot"]}],
        }
    )
    assert resume.career_lines() == ["Timber grading, 2021"]
    assert "Referees" in [section.title for section in own_sections(resume)]


def test_a_file_s_lines_still_hold_its_referees(tmp_path):
    text = '{"otherSections": [{"title": "References", "lines": ["Cy Marsh"]}]}'
    assert read_lines(saved(tmp_path, text, "resume.json")) == ["Cy Marsh"]


def test_an_earlier_career_follows_the_order_of_the_jobs_above(tmp_path):
    text = typed("Fernhill Ltd\nBuyer, 2020 - 2022", "EARLIER CAREER\nOakline\nMaintenance, 2017 - 2019")
    job = imported(tmp_path, text).resume.work[1]
    assert (job.name, job.position) == ("Oakline", "Maintenance")


def test_markdown_with_jobs_as_bullets_and_skills_as_tags(tmp_path):
    text = (
        "# Ada Quill\n## Experience\n- **Fernhill Ltd**, Buyer (2020-2022)\n  - Bought timber\n"
        "- **Oakline**, Clerk (2017)\n  1. 2017 winner of the filing prize\n## Skills\n`Excel` `Power BI`\n"
        "## Education\nBSc (Hons) Forestry, Northmoor University, 2016"
    )
    resume = imported(tmp_path, text, "resume.md").resume
    assert (resume.work[1].name, resume.work[1].highlights) == (
        "Oakline",
        ["2017 winner of the filing prize"],
    )
    assert resume.skills[0].keywords == ["Excel", "Power BI"]
    assert (resume.education[0].study_type, resume.education[0].area) == ("BSc (Hons)", "Forestry")
