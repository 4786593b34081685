"""Names, dates and cells that run over more than one row."""

import pytest

from tests.resume.importers.files import imported, pdf

TOP = "#set par(leading: 0.5em)\n#text(20pt)[Ada Quill]\n\nada\\@example.com\n= Experience\n"
LONG = "Bought timber, steel and glass for nine sites across the north of the country, and kept the books"


def jobs(result):
    return [(job.position, job.name, job.start_date, job.end_date) for job in result.resume.work]


def test_a_range_of_dates_on_four_rows_of_a_margin(tmp_path):
    source = rf"""{TOP}#grid(columns: (3cm, 1fr), [September\ 2011 to\ February\ 2016],
[*Fernhill Ltd*\ Buyer
- {LONG}
- Filed papers])"""
    assert jobs(imported(tmp_path, pdf(source))) == [("Buyer", "Fernhill Ltd", "2011-09", "2016-02")]


@pytest.mark.parametrize(
    "head",
    [
        r"Senior Timber Buyer, Fernhill County Human Services, March\ 2013 – May 2017",
        r"Senior Timber Buyer, Fernhill County Human\ Services (March 2013 – May 2017)",
    ],
)
def test_a_job_s_first_line_that_wraps(tmp_path, head):
    result = imported(tmp_path, pdf(f"{TOP}{head}\n- Bought timber"))
    assert jobs(result) == [("Senior Timber Buyer", "Fernhill County Human Services", "2013-03", "2017-05")]


def test_a_table_whose_cells_wrap_side_by_side(tmp_path):
    source = rf"""{TOP}#table(columns: (3cm, 3cm, 3cm, 1fr), [Period], [Company name], [Role], [Key duties],
[2020 – 2022], [Fernhill Timber and Steel], [Senior Purchasing Officer], [- {LONG}
- Filed papers], [2017 – 2019], [Oakline], [Clerk], [- Kept the diary])"""
    result = imported(tmp_path, pdf(source))
    assert jobs(result) == [
        ("Senior Purchasing Officer", "Fernhill Timber and Steel", "2020", "2022"),
        ("Clerk", "Oakline", "2017", "2019"),
    ]
    assert [job.highlights for job in result.resume.work] == [[LONG, "Filed papers"], ["Kept the diary"]]


def test_a_bullet_that_ends_with_a_capital_in_the_next_column(tmp_path):
    source = f"""{TOP}#columns(2)[*Buyer*, Fernhill Ltd, 2020 – 2022
= Projects
Sheds
= Employment
*Clerk*, Oakline, 2017 – 2019
- Wired sheds for nine sites to the International #colbreak() Building Code
- Filed papers
= Skills
Soups, stews and pies]""".replace("= Experience\n#columns(2)[", "#columns(2)[\n= Experience\n")
    assert imported(tmp_path, pdf(source)).resume.work[-1].highlights[0].endswith("Building Code")


def test_a_short_row_that_ends_with_of(tmp_path):
    source = rf"{TOP}*Buyer*, Oakline, 2017 – 2019" + "\n- Kept track of\\ stock with no losses\\ for years"
    bullets = imported(tmp_path, pdf(source)).resume.work[0].highlights
    assert bullets == ["Kept track of stock with no losses for years"]


def test_text_wrapped_with_no_indent(tmp_path):
    bullets = [
        "Bought timber, steel and glass for nine sites across the north of the\ncountry, and kept the books",
        "Filed the papers of eleven departments and answered their letters each\nweek of the year",
        "Rewrote the handbook for buyers with the help of colleagues in Revenue\nOperations",
    ]
    text = "Ada Quill\n\nEXPERIENCE\nBuyer, Oakline, 2017 - 2019\n" + "".join(f"* {one}\n" for one in bullets)
    assert imported(tmp_path, text).resume.work[0].highlights == [one.replace("\n", " ") for one in bullets]
