import re
import zipfile
from concurrent.futures import ThreadPoolExecutor

import docx
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pdfminer.high_level import extract_text
from pdfminer.layout import LAParams
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import resolve1

from appliedin.errors import AppliedInError, BadInput
from appliedin.profile.settings import ResumeSettings
from appliedin.resume.edits import Edit, Tailoring
from appliedin.resume.render import fonts
from appliedin.resume.render.document import file_name, render_letter, render_resume
from appliedin.resume.render.readback import first_missing, page_texts
from appliedin.resume.schema import Resume
from tests.resume.render.samples import MARKUP, full, saying

LINKS = {
    "mailto:zoe@example.org",
    "tel:+442079460958",
    "https://zoe.example.org",
    "https://example.org/in/zoe/",
    "https://aire.example.org",
    "https://example.org/guide?a=1&b=2",
    "https://cert.example.org/7",
}


@pytest.fixture
def render(tmp_path):
    def render(resume, tailoring=None, country=None, folder="out", **chosen):
        return render_resume(
            resume, tailoring or Tailoring(), tmp_path / folder, ResumeSettings(**chosen), country
        )

    return render


def read(path):
    """With another extractor than the one that the renderer checks itself with."""
    text = extract_text(path, laparams=LAParams(char_margin=1000, boxes_flow=None))
    with path.open("rb") as file:
        notes = [resolve1(note) for page in PDFPage.get_pages(file) for note in resolve1(page.annots) or []]
        return " ".join(text.split()), {resolve1(note["A"])["URI"].decode() for note in notes}


def strings(value):
    if isinstance(value, dict):
        return strings([each for key, each in value.items() if not key.lower().endswith("date")])
    return [text for each in value for text in strings(each)] if isinstance(value, list) else [value]


def unprinted(resume, text):
    return [each for each in strings(resume.as_json()) if re.sub(r"^https://|^- |/$", "", each) not in text]


@pytest.mark.parametrize("theme", ["classic", "modern"])
def test_every_field_prints_with_live_links(theme, render):
    rendered = render(full(), theme=theme)
    text, links = read(rendered.pdf)
    assert unprinted(full(), text) == []
    assert "Senior Staff Nurse Dec 2019 – Present Aire Valley Hospital" in text
    assert "Feb 2016 – Nov 2019" in text
    assert links == LINKS
    assert rendered.upload == rendered.pdf and rendered.pdf.name == "Zoë-Li-ONeill-Resume.pdf"


def test_a_word_file_holds_the_same_and_no_clock(render):
    upload = render(full(), format="docx").upload
    document = docx.Document(upload)
    assert unprinted(full(), "\n".join(paragraph.text for paragraph in document.paragraphs)) == []
    assert {link.address for paragraph in document.paragraphs for link in paragraph.hyperlinks} == LINKS
    assert {"Title", "Heading 1", "List Bullet"} <= {
        paragraph.style.name for paragraph in document.paragraphs
    }
    with zipfile.ZipFile(upload) as archive:
        assert {member.date_time[0] for member in archive.infolist()} == {2000}
    assert document.core_properties.modified.year == 2000


def test_the_same_inputs_give_the_same_bytes_from_any_thread(render, resume):
    with ThreadPoolExecutor(3) as pool:
        made = list(pool.map(lambda folder: render(resume, folder=folder, format="docx"), "abc"))
    assert len({(each.pdf.read_bytes(), each.upload.read_bytes()) for each in made}) == 1
    assert b"CreationDate" not in made[0].pdf.read_bytes()


def test_only_vetted_edits_reach_the_page(render, resume):
    honest = resume.work[0].highlights[0].replace("Postgres", "PostgreSQL")
    edits = [Edit(id="work.0.0", text=honest), Edit(id="work.0.1", text="Led the move to Scala")]
    rendered = render(resume, Tailoring(edits=edits, order={"work.0": [2]}))
    text, _ = read(rendered.pdf)
    assert text.index("Built a Kafka") < text.index(honest) < text.index("Helped migrate")
    assert "Scala" not in text
    assert (rendered.tailoring.edits, rendered.tailoring.refused[0].id) == (edits[:1], "work.0.1")


def test_text_is_never_markup_and_odd_schemes_are_never_links(render):
    resume = saying(MARKUP, "See file:///etc/hosts", name="#panic() *Q*")
    resume.basics.url, resume.basics.phone, resume.work[0].url = "javascript:alert(1)", "ask", "file:///a.b"
    text, links = read(render(resume).pdf)
    assert MARKUP in text and "#panic() *Q*" in text and "javascript:alert(1)" in text
    assert links == set()


@pytest.mark.parametrize(
    ("country", "paper", "width"),
    [("US", "auto", 612), ("DE", "auto", 595), (None, "auto", 612), ("CA", "a4", 595)],
)
def test_paper_follows_the_job_then_the_person(country, paper, width, render, resume):
    with pypdfium2.PdfDocument(render(resume, country=country, paper=paper).pdf) as pdf:
        assert round(pdf[0].get_width()) == width


def test_long_words_stay_on_the_paper(render):
    resume = saying(
        "https://example.org/" + "a1b2" * 60, "W" * 300, "well-known " * 40, "ﬁne o\xadffice\tﬂow\uf0b7"
    )
    path = render(resume).pdf
    with pypdfium2.PdfDocument(path) as pdf:
        text = pdf[0].get_textpage()
        assert (
            max(text.get_charbox(index)[2] for index in range(text.count_chars())) < pdf[0].get_width() - 40
        )
    assert "fine office flow" in read(path)[0]


@pytest.mark.parametrize("theme", ["classic", "modern"])
def test_stacked_accents_read_back(theme, render):
    assert render(saying("Ọ̀ọ̀ Ọ́ḅa q̃q̃ at the café", "équipe", name="Ọ̀ṣun Adéyẹmí"), theme=theme).pages == 1


def test_european_names_need_no_system_fonts(render):
    fonts.catalogue.cache_clear()
    name = "Łukasz Nguyễn Ђорђе Αλέξης"
    assert name in read(render(saying(name=name), theme="modern").pdf)[0]
    assert fonts.catalogue.cache_info().currsize == 1


@pytest.mark.parametrize(
    "name", ["山田 たろう", "김민수", "محمد عبد الله", "שרה כהן", "प्रिया क्षत्रिय", "தமிழ் கொடி", "สมชาย น้ำ"]
)
def test_a_name_in_any_script_prints_or_the_font_is_named(name, render):
    try:
        rendered = render(saying(f"{name} (Go) 12", "Next line", name=name))
    except AppliedInError as error:
        assert "Install" in str(error) and "Noto" in str(error)
    else:
        assert rendered.pdf.name == f"{name.replace(' ', '-')}-Resume.pdf"
        assert set(name) <= set(page_texts(rendered.pdf.read_bytes())[0])


def test_a_character_that_no_font_has_is_named_and_a_pictograph_is_not_fatal(render):
    with pytest.raises(AppliedInError, match=r"U\+0378.*Install"):
        render(saying(name="A\u0378"))
    assert "Noto Sans CJK" in str(fonts.missing("山")) and "Tamil" in str(fonts.missing("த"))
    rendered = render(saying("Shipped \U0001faff early"))
    assert "Shipped early" in read(rendered.pdf)[0] and "\U0001faff" in rendered.notes[0]


@settings(max_examples=20)
@given(st.text(st.characters(max_codepoint=0x24F), max_size=80), st.text(st.characters(max_codepoint=0x7F)))
def test_any_latin_text_renders(tmp_path_factory, name, line):
    resume = saying(line, name=name)
    resume.basics.url = resume.basics.email = resume.work[0].start_date = resume.work[0].url = line
    folder = tmp_path_factory.mktemp("any")
    assert render_resume(resume, Tailoring(), folder, ResumeSettings(), None).pdf.parent == folder


def test_an_empty_resume_still_gives_a_page(render):
    assert render(Resume()).pdf.name == "Resume.pdf"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("../../a\\b:c", "a-b-c-R.pdf"),
        ("Jo Doe, PhD\n", "Jo-Doe-PhD-R.pdf"),
        ("山" * 99, "山" * 26 + "-R.pdf"),
    ],
)
def test_file_names_are_safe(name, expected):
    assert file_name(name, "R.pdf") == expected


def test_the_read_back_notices_a_lost_or_misplaced_line():
    pages = ["One ﬁne well\x02known", "line. Two"]
    assert first_missing(["One fine well-known line", "Two"], pages) is None
    assert first_missing(["Two", "One"], pages) == "One"
    assert first_missing(["One", "שרה"], pages) == "שרה"


def test_a_letter_keeps_its_words_under_the_letterhead(resume, tmp_path):
    text = f"Dear team,\r\n\r\n{MARKUP}\n\nYours,\nPriya"
    path = render_letter(resume, text, tmp_path, ResumeSettings(), "GB")
    printed, _ = read(path)
    assert path.name == "Priya-Raman-Okafor-Cover-Letter.pdf"
    assert printed.startswith(resume.basics.name) and printed.endswith(" ".join(text.split()))
    for unusable in (" \n", "word " * 7000):
        with pytest.raises(BadInput, match="cover letter"):
            render_letter(resume, unusable, tmp_path, ResumeSettings(), None)


def test_a_folder_that_cannot_be_written_is_explained(render, resume, tmp_path):
    (tmp_path / "out").write_text("in the way")
    with pytest.raises(AppliedInError, match="Cannot write"):
        render(resume)


@pytest.mark.parametrize(
    ("bullet", "expected"),
    [
        ("Leitung eines Teams von 5 Personen und Planung der Touren", "Berufserfahrung|Mär 2023 – heute"),
        (
            "Gestion de la paie et des congés pour 40 salariés",
            "Expérience professionnelle|mars 2023 – aujourd’hui",
        ),
        (
            "Gestión de la nómina y los contratos para 40 empleados",
            "Experiencia profesional|mar 2023 – actualidad",
        ),
        (
            "Gestão da folha e dos contratos para 40 funcionários",
            "Experiência profissional|mar. 2023 – atual",
        ),
        ("Ran payroll for the Banco de la Plata office in Rio de Janeiro", "Experience|Mar 2023 – Present"),
    ],
)
def test_headings_and_months_follow_the_resumes_language(bullet, expected, render, resume):
    resume.basics.summary, resume.work[0].highlights, resume.work[1].highlights = "", [bullet], []
    text = read(render(resume).pdf)[0]
    assert [words for words in expected.split("|") if words not in text] == []
