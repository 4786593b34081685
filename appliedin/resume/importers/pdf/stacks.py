"""A name, heading, date or address that wrapped in a narrow space, put back on one row."""

import re

from appliedin.resume.importers.dates import find_dates
from appliedin.resume.importers.headings import heading_kind, hinted_kind
from appliedin.resume.importers.labels import FIELD_LABEL, LIST_LABEL
from appliedin.resume.importers.lexicon import titleness
from appliedin.resume.importers.pdf.spans import Span
from appliedin.resume.importers.runs import Run
from appliedin.resume.privacy import EMAIL, LINK

NEIGHBOURS = 12

_TAILS = ("College", "University", "School", "Institute")


def unstacked(spans: list[Span]) -> list[Span]:
    """Done before rows are formed, since the pieces stand beside unrelated text."""
    spans = sorted(spans, key=lambda span: span.y)
    body = max(spans, key=lambda span: len(span.text)).style
    taken: set[Span] = set()
    for at, span in enumerate(spans):
        last = span
        for below in [] if span in taken or len(span.text) > 60 else spans[at + 1 : at + NEIGHBOURS]:
            if (
                below not in taken
                and _is_under(last, below)
                and (joint := _joint(span, below, body)) is not None
            ):
                span.absorb(below, joint)
                taken.add(last := below)
    return _with_level_headings([span for span in spans if span not in taken])


def _with_level_headings(spans: list[Span]) -> list[Span]:
    """A large heading in the margin sits a little below the first row of its section."""
    for at, span in enumerate(spans):
        beside = [s for s in spans[max(0, at - 4) : at] if s.start > span.right and span.y - s.y < span.size]
        if beside and span.size > beside[0].size + 1 and heading_kind(span.text):
            span.y = beside[0].y
    return spans


def _is_under(above: Span, below: Span) -> bool:
    edges = (above.left - below.left, above.right - below.right)
    aligned = min(abs(edges[0]), abs(edges[1]), abs(sum(edges)) / 2) < 3
    near = 0.5 * below.size < below.y - above.y < 1.9 * below.size
    return aligned and near and below.marker is None and abs(above.size - below.size) < 0.6


def _joint(above: Span, below: Span, body: Run) -> str | None:
    """What joins the two if they are one thing."""
    whole, glued = f"{above.text} {below.text}", above.text + below.text
    if _opens_dates(whole):
        return " "
    if LIST_LABEL.fullmatch(whole) or FIELD_LABEL.fullmatch(f"{whole}:"):
        return " "
    tail = below.text.title() in _TAILS or (above.text.endswith(" of") and len(below.text) < 25)
    if above.style[1:] == below.style[1:] and tail and not heading_kind(above.text):
        return " " if len(above.text.split()) > 1 and not find_dates(above.text) else None
    if " " not in glued and _is_broken_address(above.text, below.text):
        return ""
    set_off = above.style[1:] != body[1:] or (heading_kind(whole) == "work" and not heading_kind(above.text))
    if above.style[1:] == below.style[1:] and set_off and _is_broken_heading(above.text, below.text):
        return " "
    short = sum(not word.islower() for word in above.text.split()) < 3
    short = short and not (hinted_kind(above.text) or hinted_kind(below.text)) and titleness(below.text) < 2
    space = "" if re.search(r"\w-$", above.text) else " "
    return space if above.size > body.size + 5 and above.page == 0 and short else None


def _opens_dates(text: str) -> bool:
    """Whether it is a date or a range, or would be one with a further row."""
    wholes = (text + rest for rest in ("", " 2000", " May 2000"))
    return any((dates := find_dates(whole)) and dates.to - dates.at == len(whole) for whole in wholes)


def _is_broken_address(above: str, below: str) -> bool:
    if EMAIL.fullmatch(above + below):
        return not (EMAIL.fullmatch(below) and above[-1] not in "._-") and not re.search(
            r"\.(?:com|org|net|edu)$", above
        )
    whole = LINK.fullmatch(above + below) and "/" in above
    return (
        bool(whole)
        and not (LINK.match(below) or below[0].isupper())
        and (above[-1] in "-/" or len(below) < 12)
    )


def _is_broken_heading(above: str, below: str) -> bool:
    joined = re.search(r"(?i)(?:&|\band)$", above) or re.match(r"(?i)&|and\b", below)
    halves = len({heading_kind(above), heading_kind(below)} - {None}) < 2
    return bool(heading_kind(f"{above} {below}") and (joined or halves)) and not re.search(
        r"\d", above + below
    )
