"""Degrees and schools, from the lines of an education section."""

import re
from dataclasses import replace

from appliedin.resume.importers.blocks import Block
from appliedin.resume.importers.career_words import without_progress
from appliedin.resume.importers.dates import find_dates, is_date_piece
from appliedin.resume.importers.heads import Head, Name, read_head, rejoined, take_town
from appliedin.resume.importers.jobs import entry_fields
from appliedin.resume.importers.labels import COLUMN_TITLES, FIELD_LABEL, label
from appliedin.resume.importers.lexicon import DEGREE, any_of, is_school, is_sentence
from appliedin.resume.importers.lines import Line
from appliedin.resume.importers.location import is_place, without_place
from appliedin.resume.schema import Education

_SCORE = re.compile(
    r"(?i)\(?\b(?:(?:overall|cumulative) )?C?GPA\b[: ]*(?:of )?(\d[\d.,]*(?: ?/ ?\d[\d.]*)?)(?<![.,])\)?"
    r"|\(?(\d\.\d+(?: ?/ ?\d[\d.]*)?) C?GPA\b\)?"
)
_DEGREE_IN = re.compile(rf"(.+?)(?: IN| {any_of('degree_in')}|:) (.+)")
_STUDIES = re.compile(rf"(?i)\b{any_of('studies')}\b")
_COURSES = re.compile(rf"(?i){label('courses')} ?:\s*(.+)")
_DETAIL = re.compile(r"(?i)(?!expected|graduat|degree|anticipated)[^\W\d][\w &/’'-]{1,30} ?: \S")


def read_education(lines: list[Line]) -> list[Education]:
    studies: list[Education] = []
    above = ""
    for block in _blocks([line for line in lines if not COLUMN_TITLES.fullmatch(line.text)]):
        study = _study(block)
        if not study.institution and study.study_type:
            study.institution = above
        else:
            on_top = block.head and study.institution in block.head[0].text
            above = study.institution if on_top and not DEGREE.search(block.head[0].text) else ""
        studies.append(study)
    return studies


def _facts(line: Line) -> set[str]:
    text = " ".join(without_place(cell)[0] for cell in line.text.split("\t"))
    found = {
        "school": is_school(text),
        "degree": DEGREE.search(_STUDIES.sub("", text)),
        "date": find_dates(line.text),
    }
    return {fact for fact, present in found.items() if present}


def _blocks(lines: list[Line]) -> list[Block]:
    """A new entry opens where a school, a degree or a date comes a second time."""
    blocks, held = [Block()], set[str]()
    for line in lines:
        facts, block = _facts(line), blocks[-1]
        opens = _looks_new(line, blocks, held) and not (facts - held and not block.body)
        honour = (
            facts == {"date"}
            and held > facts
            and not (opens or is_date_piece(line.text) or _dated_first(blocks))
        )
        if honour or _describes(line, facts, lines[0].bullet, block) or (block.body and not (facts or opens)):
            block.body.append(line)
            continue
        if block.head and (facts & held or opens):
            blocks.append(Block(_borrowed(block, line, blocks[0].head[0])))
            held = set()
        blocks[-1].head.append(line)
        held |= facts
    return [block for block in blocks if block.head or block.body]


def _looks_new(line: Line, blocks: list[Block], held: set[str]) -> bool:
    """Whether a line is set like the first entry's first, after an entry that is complete."""
    if len(held) < 2 or "date" not in held or is_date_piece(line.text) or is_place(line.text):
        return False
    alike = line.style == blocks[0].head[0].style and bool(line.bold or line.level or line.gap)
    return alike and bool(line.gap or blocks[-1].body or len(blocks[-1].head) > 1)


def _borrowed(block: Block, line: Line, model: Line) -> list[Line]:
    """The last line of an entry, if it is rather the name of a school that no word marks as one."""
    last = block.head[-1]
    stray = len(block.head) > 2 and not block.body and not _facts(last)
    return [block.head.pop()] if stray and last.style == model.style != line.style else []


def _dated_first(blocks: list[Block]) -> bool:
    return any(find_dates(line.text) for line in blocks[0].head[:1])


def _describes(line: Line, facts: set[str], listed: bool, block: Block) -> bool:
    if line.bullet:
        names_degree = bool(DEGREE.match(line.text)) and not any(DEGREE.search(h.text) for h in block.head)
        return not ((listed and (facts - {"date"} or (line.bold and not block.head))) or names_degree)
    if DEGREE.match(line.text) or FIELD_LABEL.match(line.text) or (len(facts) > 1 and len(line.text) < 160):
        return False
    return bool(_DETAIL.match(line.text) and "date" not in facts) or is_sentence(line.text.split("\t")[0])


def _study(block: Block) -> Education:
    scores = [found for line in block.head for found in _SCORE.finditer(line.text)][:1]
    lines = (
        [replace(line, text=line.text.replace(scores[0][0], "\t")) for line in block.head] if scores else None
    )
    head = read_head(lines or block.head)
    take_town(head, needed=2)
    study = Education(**entry_fields(head, block))
    study.score = (scores[0][1] or scores[0][2]) if scores else ""
    if study.start_date == study.end_date:
        study.start_date = ""
    _name(study, head)
    set_progress_aside(study)
    study.highlights = [line for line in study.highlights if not _took_detail(study, line)]
    return study


def _name(study: Education, head: Head) -> None:
    names = [
        replace(name, text=FIELD_LABEL.sub("", name.text, 1)) if FIELD_LABEL.match(name.text) else name
        for name in head.names
    ]
    degrees = [name for name in names if DEGREE.match(name.text)]
    degree = min(degrees, key=lambda name: bool(_STUDIES.match(name.text)), default=None)
    degree = degree or next(
        (name for name in names if DEGREE.search(name.text) and not is_school(name.text)), None
    )
    others = [name for name in names if name is not degree]
    school = next((name for name in others if is_school(name.text)), None) or _likely_school(others)
    if school:
        at = names.index(school)
        end = at + 1
        # "University of California, Berkeley" is one name.
        if end < len(names) and _is_campus(school, names[end]) and names[end] is not degree:
            end += 1
        study.institution = rejoined(names[at:end])
        del names[at:end]
    if degree:
        names.remove(degree)
        study.study_type, study.area = degree_and_area(degree.text)
    # LinkedIn writes "Bachelor of Arts - BA, Economics".
    if degree and names and names[0].joint == " – " and DEGREE.fullmatch(names[0].text):
        study.study_type += f" ({names.pop(0).text})"
    if names and not study.area:
        first = names.pop(0).text
        study.area = (_STUDIES.match(first) and degree_and_area(first)[1]) or first
    study.summary = ". ".join(filter(None, (rejoined(names), study.summary)))


def _is_campus(school: Name, after: Name) -> bool:
    system = re.search(
        r"(?i)^(?:the )?university of \w+(?: \w+)?$|state university$|of technology$", school.text
    )
    named = after.joint == " at " or (after.joint and system and len(after.text.split()) < 3)
    return bool(named) and not re.search(rf"(?i){any_of('subjects')}", after.text)


def _likely_school(names: list[Name]) -> Name | None:
    apart = [name for name in names if not name.joint]
    return next(iter(apart), names[-1] if names else None)


def set_progress_aside(study: Education) -> None:
    """Words such as "(not completed)" are no part of a name or a subject, and join the summary."""
    for key in ("institution", "area", "study_type"):
        kept, progress = without_progress(getattr(study, key))
        if progress and (kept or (key == "area" and len(progress.split()) < 4)):
            setattr(study, key, kept)
            study.summary = ". ".join(filter(None, (progress[0].upper() + progress[1:], study.summary)))


def degree_and_area(text: str) -> tuple[str, str]:
    """As "BSc" and "Biology" for "BSc Biology" or "BSc in Biology"."""
    if joined := _DEGREE_IN.fullmatch(text):
        return joined[1], joined[2]
    short = DEGREE.match(text)
    rest = text[short.end() :].strip() if short else ""
    if " " not in rest and without_progress(rest)[1]:
        return text, ""  # As "PhD Candidate".
    if short and (honours := re.match(r"(?i)\(hon(?:s|ou?rs)\.?\) ", rest)):
        return f"{short[0]} {honours[0].strip()}", rest[honours.end() :]
    if (
        short
        and (of := re.fullmatch(r"(?:de |d['’])(\w.+)", rest))
        and not short[0].lower().startswith("dipl")
    ):
        return short[0], of[1]
    if (
        short
        and len(short[0]) < 9
        and rest[:1].isupper()
        and not re.match(r"(?i)degree|diploma|hons|of ", rest)
    ):
        return short[0], rest
    return text, ""


def _took_detail(study: Education, line: str) -> bool:
    if (score := _SCORE.fullmatch(line.rstrip("."))) and not study.score:
        study.score = score[1] or score[2]
        return True
    if (courses := _COURSES.fullmatch(line)) and not study.courses:
        study.courses = re.split(r"[,;] ", courses[1].rstrip("."))
        return True
    return False
