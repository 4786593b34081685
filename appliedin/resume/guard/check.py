"""The guard's verdict on one reworded line, and on a list of edits."""

import re

from appliedin.resume.edits import Edit, Refusal
from appliedin.resume.schema import Resume


def _words(text: str) -> set[str]:
    return set(re.findall(r"[\w$%+#]+", text.casefold().replace("postgresql", "postgres")))


def objection(source: str, rewrite: str) -> str | None:
    """Why the source does not support the rewrite, or None when it does."""
    if added := _words(rewrite) - _words(source) - {"a", "an", "the", "and"}:
        return f'"{min(added)}" is not in the original line.'
    if lost := _words(source) - _words(rewrite) - {"a", "an", "the", "and"}:
        return f'It drops "{min(lost)}".'
    return None


def vet(resume: Resume, edits: list[Edit]) -> tuple[list[Edit], list[Refusal]]:
    """The edits that may be applied, and why the others may not."""
    sources = dict(resume.bullets())
    kept: list[Edit] = []
    refused: list[Refusal] = []
    for edit in edits:
        reason = objection(sources[edit.id], edit.text) if edit.id in sources else "No bullet has this id."
        if reason:
            refused.append(Refusal(id=edit.id, text=edit.text, reason=reason))
        elif edit.text != sources[edit.id]:
            kept.append(edit)
    return kept, refused
