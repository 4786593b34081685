"""A model's help with structure. It chooses where the file's own words go, and can add none."""

import re
from collections.abc import Callable
from typing import Any

from appliedin.errors import AppliedInError
from appliedin.resume.importers.coverage import missing_lines, strings_in
from appliedin.resume.importers.dates import find_dates
from appliedin.resume.importers.headings import heading_kind
from appliedin.resume.importers.lines import Line, letters
from appliedin.resume.privacy import mask
from appliedin.resume.schema import Part, Resume

MAX_UNPLACED = 4


def assisted(
    resume: Resume, unplaced: list[str], lines: list[Line], structure: Callable[[str], Resume | None]
) -> tuple[Resume, list[str], list[str]]:
    """The better of the rules' reading and the model's, with its unplaced lines and notes."""
    if _faults(resume, unplaced) <= MAX_UNPLACED:
        return resume, unplaced, []
    try:
        proposed = structure(mask("\n".join("- " * line.bullet + line.flat for line in lines), resume))
    except AppliedInError as error:
        return resume, unplaced, [f"The model could not help with the structure: {error}"]
    if proposed:
        checked = Resume.model_validate(_Source(lines).found_in(proposed))
        checked.basics = resume.basics.model_copy(
            update={
                key: getattr(resume.basics, key) or getattr(checked.basics, key)
                for key in ("label", "summary")
            }
        )
        left = _left_over(lines, checked)
        if _faults(checked, left) < _faults(resume, unplaced):
            for entry in (*checked.work, *checked.education):
                entry.unsure["kind"] = "A model put these words together. Check that they belong so."
            return checked, left, ["The model helped to find the structure. Every word is the file's own."]
    return resume, unplaced, ["The model's reading of the structure was no better, and was not used."]


def _faults(resume: Resume, unplaced: list[str]) -> int:
    unclear = sum(not (job.name and job.position) for job in resume.work)
    return len(unplaced) + 3 * unclear + (0 if resume.work else 3 if resume.education else 20)


def _left_over(lines: list[Line], resume: Resume) -> list[str]:
    texts = [line.flat for line in lines if not heading_kind(line.text)]
    held = letters(" ".join(strings_in(resume.as_json())))
    missing = set(missing_lines(texts, resume, []))
    # A long line's words may all occur elsewhere, so it has to be there in one piece.
    missing |= {
        text for text in texts if len(text.split()) > 7 and _is_prose(text) and letters(text) not in held
    }
    return [text for text in texts if text in missing]


def _is_prose(text: str) -> bool:
    return not find_dates(text) and text.count(",") < 3 and mask(text) == text


class _Source:
    def __init__(self, lines: list[Line]) -> None:
        self.text = "\n".join(line.flat for line in lines)
        self.spans = [dates for line in lines if (dates := find_dates(line.text))]

    def found_in(self, part: Part) -> dict[str, Any]:
        """The part with only what the file says, in the file's own spelling."""
        kept: dict[str, Any] = {}
        for key in type(part).model_fields:
            value = getattr(part, key)
            if isinstance(value, Part):
                kept[key] = self.found_in(value)
            elif isinstance(value, list):
                items = [self.found_in(i) if isinstance(i, Part) else self._quoted(i, key) for i in value]
                kept[key] = [item for item in items if any(strings_in(item))]
            elif isinstance(value, str) and value:
                kept[key] = self._date(value) if key.endswith("date") else self._quoted(value, key)
        if "start_date" in kept:
            kept["start_date"], kept["end_date"] = self._range(kept["start_date"], kept.get("end_date", ""))
        return kept

    def _quoted(self, text: str, key: str) -> str:
        """A bullet must be whole sentences: a part of one could leave out its "not" or "helped"."""
        found = re.findall(r"[^\W_]+|[^\w\s]", text)
        if not found or len(found) > 1000:
            return ""
        pattern = r"\s*".join(map(re.escape, found))
        if key in ("highlights", "summary"):
            pattern = rf"(?:^|(?<=[.!;:•] )){pattern}(?:[.!;]?$|(?:(?<=[.!;])|[.!;])(?= ))"
        match = re.search(rf"(?<!\w){pattern}(?!\w)", self.text, re.IGNORECASE | re.MULTILINE)
        return " ".join(match[0].split()) if match else ""

    def _date(self, date: str) -> str:
        written = {point for span in self.spans for point in span[:2]}
        return next((form for form in (date, date[:7], date[:4]) if form in written), "")

    def _range(self, start: str, end: str) -> tuple[str, str]:
        """A start with no end reads as ongoing, so the two must stand together in the file."""
        if not start or any(span[:2] == (start, end) for span in self.spans):
            return start, end
        ends = {span.end for span in self.spans if span.start == start}
        return (start, ends.pop()) if len(ends) == 1 else ("", "")
