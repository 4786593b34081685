import re

import pytest

from appliedin.resume.edits import Edit, Tailoring
from appliedin.resume.render.fitting import ADDS_A_PAGE, fit_pages
from appliedin.resume.render.pdf import typeset
from appliedin.resume.render.sections import resume_layout
from appliedin.resume.render.style import DENSITIES, THEMES
from tests.resume.render.samples import career, saying

LINE = (
    "Tuned Postgres, backed up Postgres, upgraded Postgres, watched Postgres, "
    "kept Postgres and Postgres up for"
)


def classic(layout, density):
    return typeset(layout, THEMES["classic"], "a4", density)


def test_a_few_lines_over_are_pulled_back_onto_the_page():
    resume = career(jobs=4, bullets=8)
    assert len(classic(resume_layout(resume), DENSITIES[0]).pages) == 2
    assert len(fit_pages(resume, Tailoring(), classic).pdf.pages) == 1


def test_no_page_ends_on_a_heading():
    endings = set()
    for bullets in range(28, 40):
        resume = career(jobs=2, bullets=bullets)
        resume.work[1].highlights = resume.work[1].highlights[:1]
        endings.add(classic(resume_layout(resume), DENSITIES[0]).pages[0].splitlines()[-1])
    assert all(re.search(r"Item|Wharfe|Audit", line) for line in endings), endings
    assert any("Item 0x" in line for line in endings) and any("Item 1x0" in line for line in endings)


@pytest.fixture
def brimming():
    """A full page of lines, each of which wraps if it grows."""
    return saying(*[f"{LINE} {number}" for number in range(100, 150)])


def longer(resume, by):
    edits = [
        Edit(id=id_, text=text.replace("Postgres", "PostgreSQL"), by=by) for id_, text in resume.bullets()
    ]
    return Tailoring(edits=edits[:9])


def test_a_models_edits_never_add_a_page(brimming):
    fitted = fit_pages(brimming, longer(brimming, "model"), classic)
    kept, refused = fitted.tailoring.edits, fitted.tailoring.refused
    assert len(fitted.pdf.pages) == 1
    assert kept and refused and len(kept) + len(refused) == 9
    assert {refusal.reason for refusal in refused} == {ADDS_A_PAGE} and refused[0].id in fitted.notes[0]
    assert fitted.pdf.pages[0].count("Tuned PostgreSQL") == len(kept)


def test_the_persons_edits_stand_and_they_are_told(brimming):
    fitted = fit_pages(brimming, longer(brimming, "person"), classic)
    assert len(fitted.tailoring.edits) == 9
    assert fitted.notes == ["Your own edits take the resume from 1 to 2 pages."]
