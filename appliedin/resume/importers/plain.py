"""Plain text as lines."""

import re
from itertools import pairwise

from appliedin.resume.importers.dates import find_dates, is_date_piece
from appliedin.resume.importers.headings import heading_kind
from appliedin.resume.importers.labels import PAGE_NUMBER
from appliedin.resume.importers.lines import Line, clean, without_marker
from appliedin.resume.importers.wrapping import is_unfinished
from appliedin.resume.privacy import EMAIL, LINK

_RULE = re.compile(r"[-=_*~─━═—–.·# ]{3,}")
_FRAME = re.compile(r"[-=_*~─━═#\[]+ ?([^\W\d][\w &/,]{2,40}?) ?[-=_*~─━═#\]]+")


def text_lines(text: str) -> list[Line]:
    rows = [row.rstrip() for row in re.split("[\n\f\u2028\u2029]", text)]
    lengths = sorted(len(row) for row in rows if row and "   " not in row.strip())
    width = lengths[len(lengths) * 19 // 20] if lengths else 0
    lines: list[Line] = []
    above, hang = "", 0
    wraps = sum(len(one) > width - 15 and bool(re.match("[a-z]+,? ", two)) for one, two in pairwise(rows)) > 1
    for row, below in zip(rows, [*rows[1:], ""], strict=True):
        if _RULE.fullmatch(row) or PAGE_NUMBER.fullmatch(row.strip()):
            if above and lines and heading_kind(lines[-1].text):
                lines[-1].gap = True
            row = ""
        elif line := _line(row, gap=not above):
            is_last = wraps and (not below or without_marker(below)[1])
            if above and lines and _continues(lines[-1], line, above, row, hang, width, is_last):
                lines[-1].text += ("" if re.search(r"\w-$", above) else " ") + line.text
            else:
                lines.append(line)
                hang = len(row) - len(without_marker(row)[0])
        above = row
    return lines


def _line(row: str, gap: bool) -> Line | None:
    framed = _FRAME.fullmatch(row.strip())
    text, bullet = (framed[1], False) if framed else without_marker(row)
    if text.startswith("o ") and text[2:3].isupper():
        text, bullet = text[2:], True
    text = clean(re.sub(r" {3,}", "\t", text))
    return Line(text, bullet=bullet, gap=gap) if text else None


def _continues(last: Line, line: Line, above: str, row: str, hang: int, width: int, is_last: bool) -> bool:
    """`hang` is the column at which the last line's words begin, and `width` where the file wraps.

    `is_last` is whether a bullet or a blank follows, in a file whose wrapped rows are not indented.
    """
    if line.bullet or len(last.text) > 3000 or "\t" in line.text:
        return False
    indent = len(row) - len(row.lstrip())
    if last.bullet and indent and indent >= hang - 1:
        return True
    if heading_kind(last.text) or EMAIL.match(line.text) or LINK.match(line.text) or EMAIL.search(above):
        return False
    full = 55 <= width <= 135 and len(above) + len(line.text.split()[0]) + 1 > width - 3
    if above.endswith(".") and re.match(r"[a-z]+[A-Z]", line.text):
        return False
    if line.text[0].islower() or (
        line.text[0].isdigit() and full and not find_dates(line.text) and above[-1] != "."
    ):
        return last.bullet or full or len(above) > 45 or is_unfinished(above)
    if is_date_piece(line.text) or (heading_kind(line.text) and not is_unfinished(above)):
        return False
    if is_unfinished(above) and len(above) > 40:
        return True
    dated = find_dates(last.text if len(last.text) < 140 and not last.bullet else "") or find_dates(line.text)
    closes = line.text.endswith(".") or (last.bullet and is_last)
    return full and not dated and not above.endswith(".") and "\t" not in last.text and closes
