"""Cutting a section into entries: the lines that name each one, and the lines that describe it."""

import re
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from appliedin.resume.importers.dates import find_dates, is_date_piece
from appliedin.resume.importers.labels import COLUMN_TITLES, FIELD_LABEL, LIST_LABEL
from appliedin.resume.importers.lexicon import is_sentence, opens_with_verb, titleness
from appliedin.resume.importers.lines import Line
from appliedin.resume.importers.location import is_place

MAX_LINES_BEFORE_DATE = 3

_DETAIL = re.compile(r"[^\W\d][\w &/-]{1,30} ?: \S")


@dataclass
class Block:
    head: list[Line] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)


def split_blocks(lines: list[Line]) -> list[Block]:
    lines = [line for line in lines if not COLUMN_TITLES.fullmatch(line.text)]
    if all(line.bullet and find_dates(line.text) and not opens_with_verb(line.text) for line in lines):
        return [Block([line]) for line in lines]
    listed = lines[0].bullet and lines[0].bold
    lines = [_unbulleted(line, below, listed) for line, below in zip_longest(lines, lines[1:])]
    lines = _with_dates_above(lines)
    naming = [_names_something(line) for line in lines]
    starts = _starts(lines, naming)
    blocks = []
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        split = next((at for at in range(start, end) if not naming[at]), end)
        block = Block(lines[start:split], lines[split:end])
        _lift_late_names(block)
        blocks.append(block)
    return [block for block in blocks if block.head or block.body]


def _with_dates_above(lines: list[Line]) -> list[Line]:
    """Where every entry's dates come after its bullets, they are moved up to its names."""
    dated = [at for at, line in enumerate(lines) if not line.bullet and find_dates(line.text)]
    closing = all(at and lines[at - 1].bullet and is_date_piece(lines[at].text) for at in dated)
    if not closing or dated[-1:] != [len(lines) - 1]:
        return lines
    moved = list(lines)
    for at in dated:
        top = next((above + 1 for above in range(at - 1, -1, -1) if not lines[above].bullet), 0)
        moved[top : at + 1] = [replace(lines[at], gap=False), *lines[top:at]]
    return moved


def _unbulleted(line: Line, below: Line | None, listed: bool) -> Line:
    """Some resumes put a bullet before each entry. `listed` is whether the section opens with a bold one."""
    marked = line.bullet and line.bold and not is_sentence(line.text)
    if marked and below and not below.bullet and (is_date_piece(below.text) or not (below.bold or below.gap)):
        return replace(line, bullet=not find_dates(f"{line.text} {below.text}"))
    dates = find_dates(line.text) if line.bullet else None
    if not dates or opens_with_verb(line.text):
        return line
    rest = line.text[: dates.at] + line.text[dates.to :]
    at_edge = dates.at < 2 or len(line.text) - dates.to < 2 or "\t" in line.text
    entry = (at_edge and (dates.start != dates.end or (listed and line.bold))) or (
        line.bold and "\t" in line.text
    )
    named = (
        line.bold or titleness(re.split(r"[,|\t–—]| at ", rest.strip(" :,–—-\t"))[0]) >= 2 or not rest.strip()
    )
    return replace(line, bullet=False) if entry and named and not is_sentence(rest) else line


def _names_something(line: Line) -> bool:
    if line.bullet or LIST_LABEL.fullmatch(line.text):
        return False
    if line.level or FIELD_LABEL.match(line.text):
        return True
    if dates := find_dates(line.text):
        before, after = line.text[: dates.at].rstrip(" "), line.text[dates.to :].lstrip(" ")
        apart = before[-1:] in "\t|·•,(–—-[" and after[:1] in "\t|·•,)–—-:(]"
        edge = not before or not after
        if (apart or edge) and dates.start != dates.end and len(line.text) < 220:
            prose = opens_with_verb(line.text) and is_sentence(line.text)
            return not prose or "\t" in line.text or (line.bold and apart)
        if apart and "\t" in line.text:
            return True
    if _DETAIL.match(line.text) and not (line.bold and not line.lead):
        return False
    first = re.split(r"\t| [|·–—] ", line.text)[0]
    return not is_sentence(first) or (line.bold and len(line.lead or line.text) < 90 and line.text[-1] != ".")


def _dates_an_entry(line: Line) -> bool:
    """A lone year within a phrase, as in "Teacher of the Year 2021", does not."""
    dates = find_dates(line.text)
    if not dates or dates.start != dates.end or dates.to - dates.at > 4 or line.bold or line.level:
        return bool(dates)
    return line.text[: dates.at].rstrip(" ")[-1:] in "\t|·•,(–—-[:"


def _starts(lines: list[Line], naming: list[bool]) -> list[int]:
    dated = [at for at, line in enumerate(lines) if naming[at] and _dates_an_entry(line)]
    first = next((at for at in range(len(lines)) if naming[at]), 0)
    usual = min(dated[0] - first, MAX_LINES_BEFORE_DATE) if dated else 0
    starts, floor = {0, first}, 0
    for at in dated:
        low = at
        while low > floor and naming[low - 1] and at - low < MAX_LINES_BEFORE_DATE:
            low -= 1
        if at != dated[0] or low > first:
            starts.add(_start_before(lines, range(low, at + 1), usual, lines[first], low and naming[low - 1]))
        floor = at + 1
    return sorted(starts | _undated_starts(lines, naming, starts, first, not dated))


def _start_before(lines: list[Line], choices: range, usual: int, model: Line, after_names: int) -> int:
    """Which of the lines up to a date opens its entry. `model` is the line that opens the section's first."""

    def likelihood(at: int) -> float:
        line = lines[at]
        alike = line.style == model.style and line.text.isupper() == model.text.isupper()
        score = 2.0 * alike + 2.0 * line.gap + 1.0 * (choices[-1] - at == usual) - 3 * is_place(line.text)
        if (label := FIELD_LABEL.match(model.text)) and line.text.startswith(label[0]):
            score += 5
        if at == choices[0] and not after_names:
            score += 2.5 if line.bold or line.level or line.gap or titleness(line.text) else 0.9
        return score

    return max(choices, key=likelihood)


def _undated_starts(
    lines: list[Line], naming: list[bool], starts: set[int], first: int, none: bool
) -> set[int]:
    """Entries with no date: names that follow a description and look like the first entry's."""
    found = set()
    for at in range(first + 1, len(lines)):
        line, model = lines[at], lines[first]
        if not naming[at] or at in starts or is_date_piece(line.text) or line.text.endswith(":"):
            continue
        if (
            (label := FIELD_LABEL.match(line.text))
            and "\t" not in label[0].strip()
            and line.text.count("\t") < 2
        ):
            found |= {at} if none and model.text.startswith(label[0]) else set()
            continue
        marked = bool(line.bold or line.level)
        alike = line.style == model.style
        if naming[at - 1]:
            if none and alike and (line.gap or (marked and lines[at - 1].style != line.style)):
                found.add(at)
        elif (
            marked and (alike or line.text.count("\t") > 2 or titleness(line.text.split("\t")[0]) >= 2)
        ) or (
            alike
            and any(after.bullet for after in lines[at + 1 : at + 3])
            and (line.gap or lines[at - 1].bullet)
        ):
            found.add(at)
    return found


def _lift_late_names(block: Block) -> None:
    """A tagline may stand between the names and their date, and a form may name the employer last."""
    labelled = [
        line
        for line in block.body
        if not line.bullet and FIELD_LABEL.match(line.text) and len(line.text) < 120
    ]
    block.head += labelled
    block.body = [line for line in block.body if line not in labelled]
    if not any(find_dates(line.text) for line in block.head):
        late = next((line for line in block.body[:3] if not line.bullet and is_date_piece(line.text)), None)
        if late:
            block.body.remove(late)
            block.head.append(late)
