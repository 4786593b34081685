"""Finds the jobs and schools that a form asks for without repeating rows: under a heading, or by number."""

from itertools import groupby
from typing import Literal, NamedTuple

from appliedin.answers.controls import control_name
from appliedin.answers.readers.rows import row_part
from appliedin.answers.words import has, listed_in, plain, rx
from appliedin.forms import Field

Group = Literal["work", "education"]
_GROUPS: tuple[Group, ...] = ("work", "education")
_ENTRIES = "|".join(
    listed_in(f"history.{group}_{name}") for group in _GROUPS for name in ("entry", "heading")
)
_ANCHORS = ("name", "institution")
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4}


class _Slot(NamedTuple):
    group: Group
    heading: str
    label: str  # Less the words that name the entry.
    part: str


def as_rows(fields: list[Field]) -> list[Field]:
    """Each field of such a section gets the `group` and `row` that a repeating row would have.

    A heading often runs on above other questions, so a run counts only if it asks for the employer or
    the school and something more. A part that comes again starts the next entry.
    """
    placed, slots = list(fields), [_slot(field) for field in fields]
    seen: dict[tuple[Group, str], int] = {}
    known = [(at, slot) for at, slot in enumerate(slots) if slot]
    for (group, heading), run in groupby(known, key=lambda pair: (pair[1].group, pair[1].heading)):
        members = list(run)
        if len(members) < 2 or not any(slot.part in _ANCHORS for _, slot in members):
            continue
        row, parts = _number(heading) or seen.get((group, heading), 0) + 1, set[tuple[str, str]]()
        for at, slot in members:
            if (key := (slot.label, fields[at].hint if slot.part == "date" else "")) in parts:
                row, parts = row + 1, set()
            parts.add(key)
            update = {"group": group, "row": row - 1, "label": slot.label, "section": heading}
            placed[at] = fields[at].model_copy(update=update)
        seen[group, heading] = row
    return placed


def _number(heading: str) -> int:
    digits = rx(r"\b[1-9]\b").search(heading)
    return int(digits[0]) if digits else next((n for word, n in _ORDINALS.items() if has(word, heading)), 0)


def _slot(field: Field) -> _Slot | None:
    if field.group or field.kind == "file" or len(field.label) > 120:
        return None
    if not field.section and not has(_ENTRIES, f"{plain(field.label)} {control_name(field)}"):
        return None
    label, section = plain(rx(r"\([^()]*,[^()]*\)").sub("", field.label)), plain(field.section[:120])
    if has(listed_in("whose.someone_else"), section):
        return None
    for group in _GROUPS:
        entry = listed_in(f"history.{group}_entry")
        numbered = rf"(?:(?:{listed_in('history.which')}) (?:{entry})(?: \d)?|(?:{entry}) \d)\b"
        if has(entry, label) and (found := rx(numbered).search(label)):
            heading, rest = (
                found[0],
                " ".join(label.replace(found[0], " ").split()).removesuffix(" of").removesuffix(" at"),
            )
            rest = rest if rest not in ("", "name") else "employer" if group == "work" else "school"
        elif has(listed_in(f"history.{group}_heading"), section):
            heading, rest = section, label
        elif field.name and (
            found := rx(rf"^(?:{entry}|{listed_in(f'history.{group}_heading')})s? \d\b").match(
                control_name(field)
            )
        ):
            # Control names count from 0 or from 1, so only their order is used.
            heading, rest = group, label
        else:
            continue
        if part := row_part(group, rest):
            return _Slot(group, heading, rest, part)
    return None
