import pytest

from appliedin.resume.importers.read import read_lines, read_resume
from benchmarks.resumes import compare, wrong_and_unmarked
from tests.resume.importers.files import LAYOUTS, imported, pdf

FILES = sorted(
    str(path.relative_to(LAYOUTS)).removesuffix(".truth.json") for path in LAYOUTS.rglob("*.truth.json")
)


def misses(path):
    return {kind: missed for kind, (_, missed) in compare(path).items() if missed}


@pytest.mark.parametrize("name", FILES)
def test_each_layout_gives_its_names_dates_and_whole_bullets(name):
    assert misses(LAYOUTS / name) == {}
    assert wrong_and_unmarked(LAYOUTS / name) == []


def test_each_real_file_gives_all_that_is_labelled(real):
    files = [path for path in (real / "resumes").iterdir() if not path.name.endswith(".truth.json")]
    assert files and {path.name: missed for path in files if (missed := misses(path))} == {}


def test_a_link_behind_a_word_is_kept():
    profiles = read_resume(LAYOUTS / "sidebar-right.pdf").resume.basics.profiles
    assert [(link.network, link.url.rsplit("/", 1)[0]) for link in profiles] == [
        ("LinkedIn", "https://linkedin.com/in")
    ]


def test_hyphenation_ligatures_and_running_headers_leave_a_bullet_whole(tmp_path):
    bullet = (
        "Reconfigured office workflows for international telecommunications representatives, cross-checking "
    )
    bullet = (bullet * 9).strip()
    source = f"""#set page(width: 9cm, height: 9cm, margin: (x: 1cm, y: 1.1cm), footer-descent: 70%,
    footer: context [Ada Quill – #here().page()/9])
#set text(hyphenate: true)
#set par(justify: true)
#text(20pt)[Ada Quill]
= Experience
*Clerk*, Acme Ltd #h(1fr) 2019 – 2021
- {bullet}
"""
    result = imported(tmp_path, pdf(source), "resume.pdf")
    assert result.resume.work[0].highlights == [bullet]
    assert read_lines(tmp_path / "resume.pdf")[-1] == bullet


def test_the_content_decides_the_format(tmp_path):
    for name in ("sidebar-table.docx", "flowing-columns.pdf", "awesome.tex", "markdown.md"):
        renamed = imported(tmp_path, (LAYOUTS / name).read_bytes(), "resume.txt")
        assert renamed.resume == read_resume(LAYOUTS / name).resume


def test_text_that_runs_up_the_page_is_kept(tmp_path):
    source = "#place(right, rotate(-90deg)[Open to travel])\n"
    source += "#text(20pt)[Ada Quill]\n= Skills\nSoups, stews and pies"
    assert "Open to travel" in imported(tmp_path, pdf(source), "resume.pdf").text
