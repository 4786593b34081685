"""The guard's verdict on one reworded line, and on a list of edits."""

from collections import Counter

from appliedin.resume.edits import Edit, Refusal
from appliedin.resume.guard.characters import plain
from appliedin.resume.guard.line import gutted, unsupported_in
from appliedin.resume.guard.summary import summary_objection
from appliedin.resume.schema import SUMMARY, Resume


def objection(source: str, rewrite: str) -> str | None:
    """Why the source does not support the rewrite, or None when it does."""
    return unsupported_in(source, rewrite)


def vet(resume: Resume, edits: list[Edit]) -> tuple[list[Edit], list[Refusal]]:
    """The edits that may be applied, and why the others may not. One that changes nothing is in neither."""
    sources = dict(resume.bullets())
    counts = Counter(edit.id for edit in edits)
    kept: list[Edit] = []
    refused: list[Refusal] = []
    for edit in edits:
        if counts[edit.id] == 1 and edit.text == sources.get(edit.id):
            continue
        if reason := _misshapen(edit, sources, counts) or _untrue(edit, sources[edit.id], resume):
            refused.append(Refusal(id=edit.id, text=edit.text, reason=reason))
        else:
            kept.append(edit)
    return kept, refused


def _misshapen(edit: Edit, sources: dict[str, str], counts: Counter[str]) -> str | None:
    if edit.id not in sources:
        return "No bullet has this id. Only the summary and the bullets can be reworded."
    if counts[edit.id] > 1:
        return "This bullet has more than one edit. Give one."
    if not plain(edit.text):
        return "It is empty. A bullet may be reworded, but not removed."
    if edit.text.splitlines() != [edit.text]:
        return "It has a line break. Give one line."
    if edit.text != edit.text.strip() or any(
        gap in edit.text and gap not in sources[edit.id] for gap in ("  ", "\t")
    ):
        return "It is padded with spaces. Give the line alone."
    return None


def _untrue(edit: Edit, source: str, resume: Resume) -> str | None:
    if edit.id == SUMMARY:
        return summary_objection(resume, edit.text) or gutted(source, edit.text)
    return objection(source, edit.text) or gutted(source, edit.text)
