"""A title and an employer that no usual separator parts, tried only where a job lacks one of them."""

import re
from collections.abc import Iterator

from appliedin.resume.importers.lexicon import titleness
from appliedin.resume.schema import Work

_MARK = re.compile(r": |[–—]|- | -")
# These also join a title to its team, so the other side must read as a firm.
_WEAK = re.compile(r" (?:for|with) |/| \(")


def part_names(job: Work) -> None:
    if job.name and job.position:
        return
    pair = next(_pairs((job.name or job.position)[:200]), None)
    if pair and len(job.name or job.position) <= 200:
        job.position, job.name = pair


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    """Each likely title with its employer, the likeliest first."""
    for separator in (_MARK, _WEAK):
        if not (found := separator.search(text)):
            continue
        first, second = text[: found.start()].strip(), text[found.end() :].strip()
        second = second.removesuffix(")") if found[0] == " (" else second
        if first and titleness(second) >= 3 and titleness(first) <= 0:
            yield second, first
        if second and titleness(first) >= 2.5 and titleness(second) < (1 if separator is _MARK else 0):
            yield first, second
    found_words = text.split()
    for at in range(len(found_words) - 2, 0, -1):
        title, rest = " ".join(found_words[:at]), " ".join(found_words[at:])
        if titleness(title) >= 3 and titleness(rest) <= -2 and rest[0].isupper() and title[-1].isalpha():
            yield title, rest
