"""Finds the jobs and schools that a form asks for, by a heading, numbers, control names or their order."""

from itertools import groupby
from typing import Literal, NamedTuple

from appliedin.answers.controls import control_name
from appliedin.answers.question import SOMEONE_ELSE
from appliedin.answers.readers.rows import UNKNOWN_HEADING, row_part
from appliedin.answers.words import has, listed_in, plain, rx
from appliedin.forms import Field

Group = Literal["work", "education"]
_GROUPS: tuple[Group, ...] = ("work", "education")
_ANCHORS = {"work": "employer", "education": "school"}
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4}
_LONGEST = 120  # Characters of a label or a heading.
_WIDEST_GAP = 6  # Other fields between two parts, such as a supervisor's name and phone.


class _Slot(NamedTuple):
    """A field that could be one part of an entry."""

    at: int
    group: Group
    part: str
    label: str  # Less the words and numbers that name the entry.
    heading: str
    number: int  # The entry's, from 1, where the form gives one.
    is_marked: bool  # Its heading, label or name says that it belongs to a job or a school.

    @property
    def is_anchor(self) -> bool:
        return self.part in ("name", "institution")


def as_rows(fields: list[Field]) -> list[Field]:
    """Each field of a job or a school gets the `group` and `row` that a repeating row would have.

    "Company, Title, From, To, Company, Title, From, To" is two jobs, under any heading or none.
    """
    placed, next_row = list(fields), dict[tuple[Group, str], int]()
    follows_latest = False
    for entry in map(_own_parts, _entries(_slots(fields), fields)):
        if not _is_an_entry(entry, fields):
            continue
        group, heading, number = entry[0].group, _heading_of(entry), max(slot.number for slot in entry)
        if follows_latest and has(listed_in("history.previous"), heading):
            # After "Most recent job", "Previous job 1" is the second of one list.
            heading, number = "", 0
        follows_latest |= group == "work" and has(listed_in("history.latest"), heading)
        # Each heading that picks some entries, as "College" does, counts its own.
        picks = " ".join(rx(rf"\b(?:{listed_in('history.picks')})\b").findall(heading))
        on_page = [fields[slot.at].row for slot in entry if fields[slot.at].group and not picks]
        row = number - 1 if number else max([next_row.get((group, picks), 0), *on_page])
        next_row[group, picks] = row + 1
        _place(placed, entry, row, heading)
    return placed


def _place(fields: list[Field], entry: list[_Slot], row: int, heading: str) -> None:
    group, parts = entry[0].group, {slot.at: slot for slot in entry}
    end = entry[-1].at + 1
    while end < len(fields) and has(listed_in("history.other_parts"), plain(fields[end].label[:_LONGEST])):
        end += 1
    for at in range(entry[0].at, end):
        if at in parts:
            update = {"group": group, "row": row, "label": parts[at].label, "section": heading}
            fields[at] = fields[at].model_copy(update=update)
        elif not (fields[at].group or (entry[0].is_marked and fields[at].section)):
            # A phone or an address in the midst of a job is the employer's.
            fields[at] = fields[at].model_copy(update={"section": f"{_ANCHORS[group]} {row + 1}"})


def _entries(slots: list[_Slot], fields: list[Field]) -> list[list[_Slot]]:
    """A part that comes again starts the next entry, as does another heading or number."""
    entries: list[list[_Slot]] = []
    for _, run in groupby(slots, key=lambda slot: (slot.group, fields[slot.at].step)):
        entries.append([])
        for slot in run:
            if entries[-1] and not _continues(entries[-1], slot, fields):
                entries.append([])
            entries[-1].append(slot)
    return entries


def _continues(entry: list[_Slot], slot: _Slot, fields: list[Field]) -> bool:
    def key(one: _Slot) -> tuple[str, str]:
        # Two lists labelled "Month" differ only in their names, where one is the start and one the end.
        is_bare = one.part == "date" and not has(_sides(), one.label)
        return one.label, f"{fields[one.at].hint} {fields[one.at].section}" if is_bare else ""

    numbers = {one.number for one in (*entry, slot)} - {0}
    # After "Previous employer: name", the plain labels that follow are that employer's too.
    is_same_heading = slot.heading in (entry[0].heading, plain(fields[entry[0].at].section[:_LONGEST]))
    rows = {fields[one.at].row for one in (*entry, slot) if fields[one.at].group}
    return (
        slot.at - entry[-1].at <= _WIDEST_GAP
        and is_same_heading
        and len(numbers) < 2
        and len(rows) < 2
        and key(slot) not in map(key, entry)
    )


def _sides() -> str:
    return f"{listed_in('history.start')}|{listed_in('history.end')}|to"


def _is_dated(entry: list[_Slot]) -> bool:
    parts = [slot.part for slot in entry]
    return parts.count("date") > 1 or "period" in parts


def _own_parts(entry: list[_Slot]) -> list[_Slot]:
    """Without dates, only what is marked counts: "Location" after "Current company" is the person's."""
    return entry if _is_dated(entry) else [slot for slot in entry if slot.is_marked or slot.number]


def _is_an_entry(entry: list[_Slot], fields: list[Field]) -> bool:
    """A heading often runs on above other questions, and a referee has a company and a title too."""
    if sum(slot.part != "location" for slot in entry) < 2 or not any(slot.is_anchor for slot in entry):
        return False
    above = plain(" ".join(field.label[:_LONGEST] for field in fields[max(entry[0].at - 2, 0) : entry[0].at]))
    is_referee = has("references?|referees?", above) and not entry[0].heading
    return _is_dated(entry) or (any(slot.is_marked for slot in entry) and not is_referee)


def _heading_of(entry: list[_Slot]) -> str:
    group, heading = entry[0].group, entry[0].heading
    is_known = (
        not heading
        or any(slot.is_marked for slot in entry)
        or has(listed_in(f"history.{group}_entry"), heading)
    )
    return heading if is_known else f"{UNKNOWN_HEADING}: {heading}"


def _slots(fields: list[Field]) -> list[_Slot]:
    """A date could be a job's or a school's, so it goes with the field before it, or else the one after."""
    readings = [found for at in range(len(fields)) if (found := _readings(fields, at))]
    slots: list[_Slot] = []
    for index, found in enumerate(readings):
        after = next((later[0].group for later in readings[index:] if len(later) == 1), None)
        group = slots[-1].group if slots and found[0].at - slots[-1].at <= _WIDEST_GAP else after
        slots.append(next((slot for slot in found if slot.group == group), found[0]))
    return slots


def _readings(fields: list[Field], at: int) -> list[_Slot]:
    field = fields[at]
    section = plain(field.section[:_LONGEST])
    if field.kind == "file" or len(field.label) > _LONGEST or has(SOMEONE_ELSE, section):
        return []
    opens_section = not at or fields[at - 1].section != field.section
    found = [
        slot
        for group in _GROUPS
        if field.group in (None, group) and (slot := _slot(field, at, group, opens_section))
    ]
    return [slot for slot in found if slot.is_marked] or found


def _slot(field: Field, at: int, group: Group, opens_section: bool) -> _Slot | None:
    label = plain(rx(r"^\s*\d+[.)]\s|\([^()]*,[^()]*\)").sub("", field.label))
    heading, entry = plain(field.section[:_LONGEST]), listed_in(f"history.{group}_entry")
    is_marked = bool(field.group) or has(listed_in(f"history.{group}_heading"), heading)
    number = _number(heading) if is_marked else 0
    named = rf"\b(?:(?:{listed_in('history.which')}) (?:{entry})(?: \d)?|(?:{entry}) \d)\b"
    if has(entry, label) and (found := rx(named).search(label)):
        # As in "Previous employer 2: job title".
        rest = " ".join(label.replace(found[0], " ").split()).removesuffix(" of").removesuffix(" at")
        is_title = not rest and has("position|job", found[0]) and has(r"\d", found[0])
        label = "title" if is_title else rest if rest not in ("", "name") else _ANCHORS[group]
        number, is_marked = _number(found[0]), True
        heading = rx(r" ?\d").sub("", found[0]) if has(listed_in("history.which"), found[0]) else heading
    elif found := rx(r"(.+?)(?: row)? ([1-9])").fullmatch(label):
        label, number = found[1], int(found[2])
    elif label == "name" and is_marked and opens_section:
        label = _ANCHORS[group]
    part = row_part(group, label)
    # As in "positions[0][title]". Names count from 0 or from 1, so only their order is used.
    if found := rx(rf"\b(?:{entry}|{listed_in(f'history.{group}_list')})s?(?: [a-z]+)? \d+ (.+)").search(
        control_name(field)
    ):
        is_marked = True
        label, part = (label, part) if part else (found[1], row_part(group, found[1]))
    return _Slot(at, group, part, label, heading, number, is_marked) if part else None


def _number(heading: str) -> int:
    digits = rx(r"(?<=[a-z] )[1-9]$").search(heading)
    return int(digits[0]) if digits else next((n for word, n in _ORDINALS.items() if has(word, heading)), 0)
