"""Choosing how tightly to set a resume, so that tailoring never costs it a page."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from appliedin.resume.edits import Refusal, Tailoring
from appliedin.resume.render.layout import Layout
from appliedin.resume.render.pdf import Pdf
from appliedin.resume.render.sections import resume_layout
from appliedin.resume.render.style import DENSITIES, RESERVE, Density
from appliedin.resume.schema import Resume
from appliedin.resume.tailoring import lines_gone, with_edits

ADDS_A_PAGE = "It would add a page to the resume."

Typeset = Callable[[Layout, Density], Pdf]


class FittedLayout(NamedTuple):
    pdf: Pdf
    density: Density
    tailoring: Tailoring
    notes: list[str]


def fit_pages(resume: Resume, tailoring: Tailoring, typeset: Typeset) -> FittedLayout:
    """The roomiest setting with the fewest pages that the untailored resume can have."""
    # `tailoring` has been vetted by the caller.
    asked = resume_layout(with_edits(resume, tailoring), tailoring.sections)
    roomy = typeset(asked, DENSITIES[0])
    if len(roomy.pages) == 1:
        return FittedLayout(roomy, DENSITIES[0], tailoring, [])
    allowed = len(typeset(resume_layout(resume), DENSITIES[-1]).pages)
    if lines_gone(tailoring):
        allowed = min(allowed, len(typeset(asked, DENSITIES[-1]).pages))
    if len(roomy.pages) <= allowed:
        return FittedLayout(roomy, DENSITIES[0], tailoring, [])
    for lighter in _lighter(resume, tailoring):
        layout = resume_layout(with_edits(resume, lighter), lighter.sections)
        if len(typeset(layout, RESERVE).pages) <= allowed:
            return FittedLayout(*_roomiest(layout, allowed, typeset), lighter, _undone(tailoring, lighter))
    pages = len(typeset(asked, DENSITIES[-1]).pages)
    note = f"Your own edits take the resume from {allowed} to {pages} pages."
    return FittedLayout(*_roomiest(asked, pages, typeset), tailoring, [note])


def _roomiest(layout: Layout, pages: int, typeset: Typeset) -> tuple[Pdf, Density]:
    for density in DENSITIES:
        if len((pdf := typeset(layout, density)).pages) <= pages:
            return pdf, density
    return typeset(layout, RESERVE), RESERVE


def _lighter(resume: Resume, tailoring: Tailoring) -> Iterator[Tailoring]:
    """The tailoring, then without the model's edits one by one, longest gain first, then unordered."""
    yield tailoring
    source = dict(resume.bullets())
    by_model = [
        edit for edit in tailoring.edits if edit.by != "person" and not (edit.leave_out or edit.merges)
    ]
    for edit in sorted(by_model, key=lambda edit: len(source.get(edit.id, "")) - len(edit.text)):
        edits = [kept for kept in tailoring.edits if kept != edit]
        refused = [*tailoring.refused, Refusal(id=edit.id, text=edit.text, reason=ADDS_A_PAGE)]
        tailoring = tailoring.model_copy(update={"edits": edits, "refused": refused})
        yield tailoring
    yield tailoring.model_copy(update={"order": {}, "serves": {}, "sections": []})


def _undone(asked: Tailoring, used: Tailoring) -> list[str]:
    lines = ", ".join(edit.id for edit in asked.edits if edit not in used.edits)
    notes = [f"Kept your wording of {lines}: the new wording would add a page."] if lines else []
    if asked.order != used.order:
        notes.append("Kept your order of bullets: the new order would add a page.")
    return notes
