"""The lines that head an entry, taken apart into dates, a place, a link and names."""

import re
from dataclasses import dataclass, field

from appliedin.resume.importers.dates import DURATION, find_dates
from appliedin.resume.importers.labels import FIELD_LABEL, LIST_LABEL, label
from appliedin.resume.importers.lexicon import any_of, is_school, titleness
from appliedin.resume.importers.lines import Line, split_outside_brackets
from appliedin.resume.importers.location import is_place, is_town, place_to_end, without_place
from appliedin.resume.privacy import LINK

_CELL = re.compile(r"\t| ?\| ?|(?<!\S)[·•⋅∙◆♦▪●⋄◇❖■](?!\S)| // ")
_ROW_NUMBER = re.compile(r"^\d\d?[.)]?\t(?=.*\t)")
_DASH = re.compile(r" [-–—/]{1,3} |—")
_COMMA = re.compile(
    rf"(?i)[,;] (?!(?:{any_of('legal_forms')}|s\.[al]|l\.?p|p\.c|n\.a|jr|dds|dmd|dvm)\b(?!-))"
)
_PARTNERSHIP = re.compile(rf"(?i)\b{any_of('partnerships')}\.?$")
_AT = re.compile(rf" (?:AT|{any_of('at')}) | ?@ ?")
_DURATION_BESIDE = re.compile(rf"(?i)(^[\s·,|]*|\t){DURATION.pattern.removeprefix('(?i)')}")
_GRADUATED = re.compile(rf"(?i)\b{label('graduated')}\b:?(?: in)? *$")
_EXPECTED = re.compile(rf"(?i)\(?\b{label('expected')}\b:?(?: in)?\)?")


@dataclass
class Name:
    text: str
    row: int  # Which line it is on.
    joint: str = ""  # What joins it to the name before it in the same cell.
    bias: float = 0  # Above zero where the wording says it is the title, below for the employer.


@dataclass
class Head:
    names: list[Name] = field(default_factory=list)
    start: str = ""
    end: str = ""
    place: str = ""
    url: str = ""
    remarks: list[str] = field(default_factory=list)


def read_head(lines: list[Line]) -> Head:
    head = Head()
    for row, line in enumerate(lines):
        field_label = FIELD_LABEL.match(line.text)
        text = line.text[field_label.end() :] if field_label else _lead_apart(line)
        text = _ROW_NUMBER.sub("", text)
        if field_label and field_label["remark"]:
            head.remarks.append(text)
            continue
        bias = 0 if not field_label else 9 if field_label["title"] else -9 if field_label["name"] else 0
        for cell in split_outside_brackets(_without_dates(text, head), _CELL):
            if not LIST_LABEL.fullmatch(cell):
                _add_cell(head, Name(_trimmed(cell), row, bias=bias))
        head.url = head.url or next((link for link in line.links if link.startswith("http")), "")
    return head


def take_town(head: Head, needed: int) -> None:
    """Takes a bare town for the place, if `needed` names are left without it."""
    for at in range(len(head.names) - 1, 0, -1):
        name = head.names[at]
        if not head.place and len(head.names) > needed and not name.bias and is_town(name.text):
            head.place = head.names.pop(at).text
            before = head.names[at - 1]
            if name.joint == ", " and at > 1 and len(head.names) > needed and is_town(before.text):
                head.place = f"{head.names.pop(at - 1).text}, {head.place}"
            return


def rejoined(names: list[Name]) -> str:
    return "".join((name.joint or ", ") * bool(at) + name.text for at, name in enumerate(names))


def _lead_apart(line: Line) -> str:
    """Where only a change of type parts two names, a tab is put between them."""
    rest = line.text.removeprefix(line.lead)
    follows = re.match(r",? ([^\W\d])", rest) if line.lead and rest != line.text else None
    if (
        not follows
        or line.lead.endswith((*":-–—|@&", " at", " of", " in"))
        or _AT.match(rest)
        or follows[1].islower()
    ):
        return line.text
    return f"{line.lead}\t{rest.lstrip(', ')}"


def _without_dates(text: str, head: Head) -> str:
    dates = None if head.start else find_dates(text)
    if not dates:
        return "\t".join(cell for cell in text.split("\t") if not DURATION.fullmatch(cell))
    head.start, head.end = dates.start, dates.end
    before, written, after = text[: dates.at], text[dates.at : dates.to], text[dates.to :]
    if expected := _EXPECTED.search(text):
        word = expected[0].strip("(): ")
        word = "Expected" if re.match(r"(?i)exp|ant", word) else word.capitalize()
        head.remarks.append(f"{word} {_EXPECTED.sub('', re.split(r'[-–—] ', written)[-1]).strip()}")
        before, after = _EXPECTED.sub("", before), _EXPECTED.sub("", after)
    before, after = _GRADUATED.sub("", before).rstrip(" "), _DURATION_BESIDE.sub(r"\1", after).lstrip(" ")
    if before.count("(") > before.count(")") and ")" in after:
        before, after = "\t".join(before.rsplit("(", 1)), after.replace(")", "\t", 1)
    return f"{before.removesuffix('[')}\t{after.removeprefix(']')}"


def _add_cell(head: Head, cell: Name) -> None:
    if LINK.fullmatch(cell.text) and ("/" in cell.text or cell.text.startswith("www.")) and not head.url:
        head.url = cell.text
        return
    sides = _AT.split(cell.text, 1)
    if len(sides) == 2 and (not sides[0] or (titleness(sides[0]) >= 0 and not is_school(sides[0]))):
        if titleness(sides[0]) > 0:
            head.names.append(Name(sides[0], cell.row, bias=4))
        else:
            _add_names(head, Name(sides[0], cell.row, bias=4))
        _add_names(head, Name(sides[1], cell.row, " at ", bias=-4))
    else:
        _add_names(head, cell)


def _add_names(head: Head, cell: Name) -> None:
    joint, bias = cell.joint, cell.bias
    for part in split_outside_brackets(re.sub(r"^at ", "", cell.text), _DASH):
        text, place = without_place(part)
        if not place:
            text, place = without_place(place_to_end(part))
        if place and not text and not head.place and _hides_a_name(part, head, joint):
            text, place = part.rsplit(", ", 1)
        if place and (not head.place or (is_place(f"{head.place}") and "," not in place)):
            head.place = f"{head.place} ({place.strip('()')})" if head.place else place
        else:
            text = part
        for name in filter(None, map(_trimmed, _comma_parts(text))):
            head.names.append(Name(name, cell.row, joint, bias))
            joint, bias = ", ", 0
        after = _DASH.match(cell.text, cell.text.find(part) + len(part))
        joint = " / " if after and "/" in after[0] else " – "


def _comma_parts(text: str) -> list[str]:
    """The partners of "Adler, Bose & Cho LLP" stay together."""
    parts = split_outside_brackets(text, _COMMA)
    for at in range(len(parts) - 1, 0, -1):
        firm = re.match(r"(?:\S+, )*\S+ (?:&|and) ", parts[at]) and titleness(parts[at]) < 0
        # After a title the word may be a team, unless the firm is plainly a partnership.
        if at > 1 and titleness(parts[at - 2]) > 0 and not _PARTNERSHIP.search(parts[at]):
            continue
        if firm and " " not in parts[at - 1] and titleness(parts[at - 1]) == 0:
            parts[at - 1 : at + 1] = [", ".join(parts[at - 1 : at + 1])]
    return parts


def _hides_a_name(place: str, head: Head, joint: str) -> bool:
    """Whether "Acme, Germany" is a firm and its country, though it is written like a town and its country."""
    if place.count(",") != 1 or joint == " – " or len(head.names) > 1:
        return False
    first, last = place.split(",")
    if first.lower() in ("city", "town"):
        return False
    return last.startswith(" ") and not re.fullmatch(r" [A-Z]{2}(?: .*)?", last) and not is_town(first)


def _trimmed(text: str) -> str:
    text = text.strip(" ,;:|·•–—-/")
    if text.startswith("(") and text.endswith(")") and text.count("(") == 1:
        return text[1:-1]
    return text if any(map(str.isalnum, text)) else ""
