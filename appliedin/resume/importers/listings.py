"""The sections that are lists: skills, languages, certificates, awards and publications."""

import re
from dataclasses import replace

from appliedin.resume.importers.dates import find_dates, is_date_piece, iso_date
from appliedin.resume.importers.lexicon import any_of, is_sentence
from appliedin.resume.importers.lines import BULLETS, Line, split_outside_brackets
from appliedin.resume.schema import Award, Certificate, Language, Publication, Skill

_ITEM = re.compile(rf"[,;] |[、，]|\t| ?\| ?| ?[{BULLETS.replace('→', '').replace('·', '')}] ?| · ")
_LABEL = re.compile(r"([^:\t]{2,45}?) ?:\s+(\S.*)")
_FLUENCY = re.compile(rf"(?i)\b{any_of('fluency')}\b")


def read_skills(lines: list[Line]) -> list[Skill]:
    groups: list[Skill] = []
    gathering = False
    for line, below in zip(lines, [*lines[1:], None], strict=True):
        label, rest = _labelled(line, below)
        items = (
            [rest.replace("\t", " ")]
            if is_sentence(rest) and rest.count(",") * 5 < len(rest.split())
            else _items(rest)
        )
        if label or not gathering:
            groups.append(Skill(name=label))
            gathering = not (label and rest)
        groups[-1].keywords += items
    return [group for group in groups if group.name or group.keywords]


def _items(text: str) -> list[str]:
    items = [item.strip(" ,;") for item in split_outside_brackets(text.removesuffix("."), _ITEM)]
    return [item.removeprefix("and ").replace("\t", " ") for item in items if any(map(str.isalnum, item))]


def _labelled(line: Line, below: Line | None) -> tuple[str, str]:
    if found := _LABEL.fullmatch(line.text):
        return found[1], found[2]
    cells = line.text.split("\t")
    if len(cells) == 2 and ("," in cells[1] or line.lead == cells[0]) and "," not in cells[0]:
        return cells[0], cells[1]
    if line.bold and line.lead and line.text.startswith(line.lead) and line.text[len(line.lead) :][:1] != ",":
        return line.lead.strip(" :–—-"), line.text[len(line.lead) :].strip(" \t:–—-")
    marked = below and (line.bold or line.level) and not (below.bold or below.level)
    if len(cells) == 1 and (line.text.endswith(":") or (marked and len(line.text) < 45)):
        return line.text.rstrip(" :"), ""
    return "", line.text


def are_spoken(lines: list[Line]) -> bool:
    """Whether a section headed "Languages" is not about programming."""
    text = " ".join(line.text for line in lines)
    return not re.search(r"\b(?:Python|Java(?:Script)?|SQL|TypeScript|Rust|HTML|Ruby|PHP)\b|C\+\+|C#", text)


def read_languages(lines: list[Line]) -> list[Language]:
    spoken: list[Language] = []
    texts = [line.text.replace("\t", " – ") if _is_one_language(line.text) else line.text for line in lines]
    for item in (item for text in texts for item in _items(text)):
        parts = re.fullmatch(r"([^:(]+?)(?: ?: ?| [-–—] )(.+)", item) or re.fullmatch(
            r"([^(]+?) ?\((.+)\)", item
        )
        level = _FLUENCY.search(item)
        if level and level.start() < 2 and spoken and " in " not in item and not (parts and ":" in item):
            spoken[-1].fluency = ", ".join(filter(None, (spoken[-1].fluency, item)))
        elif parts:
            spoken.append(Language(language=parts[1], fluency=parts[2]))
        elif level and len(item[: level.start()].split()) == 1:
            spoken.append(Language(language=item[: level.start()].strip(), fluency=item[level.start() :]))
        else:
            spoken.append(Language(language=item))
    return spoken


def _is_one_language(text: str) -> bool:
    return text.count(":") == 1 and text.count("\t") == 1


def read_certificates(lines: list[Line]) -> list[Certificate]:
    return [
        Certificate(name=name, issuer=rest, date=date, url=url) for name, rest, date, url in _records(lines)
    ]


def read_awards(lines: list[Line]) -> list[Award]:
    return [
        Award(title=name, date=date, **{"summary" if is_sentence(rest) else "awarder": rest})
        for name, rest, date, _ in _records(lines)
    ]


def read_publications(lines: list[Line]) -> list[Publication]:
    records = _records(lines, cited=True)
    return [
        Publication(name=name, summary=rest, release_date=date, url=url) for name, rest, date, url in records
    ]


def _records(lines: list[Line], cited: bool = False) -> list[tuple[str, str, str, str]]:
    """Each item's name, the rest of it, its date and its link."""
    records = []
    for line in _gathered(lines):
        text, date = _without_date(line.text)
        if cited and re.search(r"\((?:19|20)\d\d[^)]{0,12}\)[.,:]? [^\t|—]", line.text):
            text, date = line.text, ""  # A citation has its year in the middle, and stays as it is written.
        name, *rest = split_outside_brackets(text, re.compile(r"\t| \| | — ")) or [line.flat]
        url = next((link for link in line.links if link.startswith("http")), "")
        records.append((name.replace("\t", " "), ", ".join(rest).replace("\t", " "), date, url))
    return records


def _gathered(lines: list[Line]) -> list[Line]:
    """One line an item, where each item has a marked first line and plainer ones under it."""
    items: list[Line] = []
    for line in lines:
        first = items[-1] if items else line
        plainer = (first.bold or first.level) and not (line.bold or line.level) and not first.bullet
        plainer = plainer and not (line.gap and "\t" in first.text)
        lone_date = is_date_piece(line.text) or is_date_piece(first.text)
        if items and (plainer or (lone_date and not (find_dates(first.text) and find_dates(line.text)))):
            items[-1] = replace(first, text=f"{first.text}\t{line.text}", links=first.links + line.links)
        else:
            items.append(line)
    return items


def _without_date(text: str) -> tuple[str, str]:
    """Only a single date that stands apart is taken out: "expires 2027" is not when it was earned."""
    cells = text.split("\t")
    for at, cell in enumerate(cells):
        if len(cells) > 1 and (date := iso_date(cell)):
            return "\t".join(cells[:at] + cells[at + 1 :]), date
    dates = find_dates(text)
    if not dates or dates.start != dates.end:
        return text, ""
    before, after = text[: dates.at].rstrip(" "), text[dates.to :].lstrip(" ")
    if before.endswith("(") and after.startswith(")"):
        before, after = before[:-1], after[1:]
    elif before[-1:] not in "\t,|–—-·" or after[:1] not in "\t|:–—-":
        return text, ""
    return (
        (f"{before.rstrip(' ,|–—-·')}\t{after.lstrip(' :|–—-')}", dates.start)
        if before or after
        else (text, "")
    )
