"""Telling a resume's sections apart. Known headings teach the style by which unknown ones are found."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from itertools import takewhile

from appliedin.resume.importers.dates import find_dates
from appliedin.resume.importers.headings import heading_kind, hinted_kind
from appliedin.resume.importers.lexicon import DEGREE, is_school, is_sentence, titleness
from appliedin.resume.importers.lines import Line

Look = tuple[tuple[int, float, bool, str], bool, bool]

_MAIN = ("work", "education", "skills")
_WITH_ENTRIES = ("work", "education", "volunteer", "projects", "activities")
_LABELLED = re.compile(r"([^:\t]{4,40}?) ?(?::\s*|\t)(\S.*)")


@dataclass
class SourceSection:
    kind: str
    title: str
    lines: list[Line] = field(default_factory=list)


def split_sections(lines: list[Line]) -> list[SourceSection]:
    """The first is the header: what stands above the first heading of each column."""
    lines = _unfolded(lines)
    headings = _Headings(lines)
    header = current = SourceSection("header", "")
    sections = [header]
    for index, line in enumerate(lines):
        if kind := headings.kind_at(index, current):
            current = SourceSection(kind, line.flat.strip(" :_-–—=*"))
            sections.append(current)
            continue
        if line.opens_column and not _runs_on(lines[index : index + 6]):
            current = header
        current.lines.append(line)
    return sections


def _runs_on(lines: list[Line]) -> bool:
    """Whether a column's first lines carry on the jobs of the column before, as in a newspaper."""
    opening = list(takewhile(lambda line: not heading_kind(line.text), lines))
    listed = any(line.bullet and (len(line.text) > 50 or is_sentence(line.text)) for line in opening[:3])
    return listed or any((dates := find_dates(line.text)) and dates.start != dates.end for line in opening)


def _unfolded(lines: list[Line]) -> list[Line]:
    """The lines, with a heading that shares its line with its content put on its own."""
    alone = [line.text for line in lines if not line.bullet and heading_kind(line.text) in _MAIN]
    capitals = all(text.isupper() for text in alone)
    unfolded = []
    for line in lines:
        found = None if line.bullet or heading_kind(line.text) else _LABELLED.fullmatch(line.text)
        kind = heading_kind(found[1]) if found else None
        like_others = len(alone) < 2 or (capitals and found and found[1].isupper() and kind in _MAIN)
        if (
            found
            and like_others
            and kind not in (None, "contact", "other")
            and found[1].lower() != "portfolio"
        ):
            unfolded += [replace(line, text=found[1], lead=""), Line(found[2], links=line.links)]
        else:
            unfolded.append(line)
    return unfolded


def _look(line: Line) -> Look:
    return line.style, line.text.isupper(), line.text.endswith(":")


class _Headings:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.known = [None if line.bullet and not line.bold else heading_kind(line.text) for line in lines]
        self.seen: set[str] = set()
        kinds: dict[Look, set[str]] = defaultdict(set)
        for line, kind in zip(lines, self.known, strict=True):
            if kind:
                kinds[_look(line)].add(kind)
        self.look = max(kinds, key=lambda look: _weight(look, kinds[look]), default=None)
        self.looks = {look for look in kinds if len(kinds[look] - {"other"}) > 1 and _is_marked(look)}
        self.later = set(kinds[self.look]) if self.look else set()
        self.users = Counter(_look(line) for line in lines if not line.bullet)
        self.knowns = Counter(_look(line) for line, kind in zip(lines, self.known, strict=True) if kind)
        self.spaced = all(line.gap for line, kind in zip(lines, self.known, strict=True) if kind in _MAIN)
        self.dated = {line.style for line in lines if not line.bullet and find_dates(line.text)}

    def kind_at(self, index: int, current: SourceSection) -> str | None:
        kind = self._known(index, current) if self.known[index] else self._unknown(index, current)
        if kind:
            self.seen.add(kind)
        return kind

    def _known(self, index: int, current: SourceSection) -> str | None:
        line, kind = self.lines[index], self.known[index]
        assert self.look
        look, (level, size, _, _) = _look(line), self.look[0]
        if line.text[0].islower() and not _is_marked(look) and not (line.gap and look == self.look):
            return None
        if look == self.look and not _is_marked(look):
            return kind if self._fits_unmarked(index, current) else None
        if look[0] == self.look[0] and (look[1] or not self.look[1] or level):
            return kind if look == self.look or _is_marked(look) or kind not in self.later else None
        if 0 < line.level <= level or line.size > size + 0.5 > 0.5:
            return kind
        if kind in self.later or kind in self.seen or line.bullet:
            return None
        if current.kind == "header" or line.opens_column or kind in ("work", "education"):
            return kind if _is_marked(look) or line.gap else None
        inside = current.kind in (*_WITH_ENTRIES, "skills")
        sidebar = look in self.looks and not self.users[look] > 2 * self.knowns[look] and current.lines
        return kind if _is_marked(look) and (not inside or (sidebar and self._after(index, look))) else None

    def _after(self, index: int, look: Look) -> bool:
        """Whether the heading above looks like this one, so that this is its equal, not its subheading."""
        above = (self.lines[at] for at in range(index - 1, -1, -1) if self.known[at])
        return next((_look(line) == look for line in above), False)

    def _fits_unmarked(self, index: int, current: SourceSection) -> bool:
        line, kind = self.lines[index], self.known[index]
        if kind in ("work", "education") or current.kind == "header":
            return True
        if kind in ("other", "activities") and current.kind in (*_WITH_ENTRIES, "skills"):
            return line.gap and not any(find_dates(after.text) for after in self.lines[index + 1 : index + 6])
        return bool(current.lines) and (line.gap or kind not in self.seen)

    def _unknown(self, index: int, current: SourceSection) -> str | None:
        line = self.lines[index]
        look = _look(line)
        if not self.look or line.bullet or not _could_be_heading(line.text) or index == 0:
            return None
        same = look == self.look or (look[0] == self.look[0] and bool(line.level))
        if not (same or (look in self.looks and self._after(index, look))):
            return None
        hint = hinted_kind(line.text)
        if hint in ("work", "education") and titleness(line.text) < 2 and current.lines:
            last = hinted_kind(line.text.split()[-1]) == hint
            if last and (_is_marked(look) or line.gap):
                return hint
        if not _is_marked(look) or not current.lines or (current.kind == "header" and not hint and index < 3):
            return None
        return (hint or "other") if self._stands_out(index, current) else None

    def _stands_out(self, index: int, current: SourceSection) -> bool:
        """Whether an unknown line in the headings' style is one, and not an employer set the same way."""
        line = self.lines[index]
        look = _look(line)
        if (self.spaced and not line.gap) or DEGREE.match(line.text) or is_school(line.text):
            return False
        mostly_headings = 2 * self.knowns[look] >= self.users[look]
        if current.kind not in _WITH_ENTRIES:
            return mostly_headings or bool(line.level) or (line.gap and len(line.text) > 5)
        if _look(current.lines[0])[:2] == look[:2] or titleness(line.text) >= 2:
            return False
        dated = any(find_dates(after.text) for after in self.lines[index + 1 : index + 3])
        if not line.size and not line.level and not line.bold:
            return line.gap and not dated
        return mostly_headings or not dated or line.style not in self.dated


def _weight(look: Look, kinds: set[str]) -> tuple[float, float, int]:
    main = 2 * ("work" in kinds) + 2 * ("education" in kinds)
    return main + len(kinds) / 2 + _is_marked(look), look[0][1], -look[0][0]


def _is_marked(look: Look) -> bool:
    (level, size, bold, face), capitals, _ = look
    return bool(level or size or bold or face or capitals)


def _could_be_heading(text: str) -> bool:
    shaped = 2 < len(text) <= 50 and len(text.split()) <= 6 and not re.search(r"[\t|@]|\d\d|: \S|\.$", text)
    return shaped and any(map(str.isalpha, text))
