"""Jobs and voluntary roles, from the lines of their sections."""

import re
from itertools import permutations
from typing import Any

from appliedin.resume.importers.blocks import Block, split_blocks
from appliedin.resume.importers.career_words import is_break
from appliedin.resume.importers.dates import find_dates
from appliedin.resume.importers.doubts import SWAPPED
from appliedin.resume.importers.heads import Head, Name, read_head, rejoined, take_town
from appliedin.resume.importers.labels import FIELD_LABEL, LIST_LABEL
from appliedin.resume.importers.lexicon import any_of, opens_with_verb, titleness
from appliedin.resume.importers.lines import Line
from appliedin.resume.importers.location import could_be_town, is_place
from appliedin.resume.importers.parting import part_names
from appliedin.resume.schema import Work

MAX_NAMES = 8

_TERMS = re.compile(rf"(?i){any_of('terms')}")


def read_jobs(lines: list[Line], earlier: list[Line] | None = None) -> list[Work]:
    """`earlier` is a section of jobs above, whose order of title and employer settles a doubt here."""
    blocks = [_with_short_head(block) for block in split_blocks(lines)]
    heads = [read_head(block.head) for block in blocks]
    for head in heads:
        take_town(head, needed=1 if len(head.names) == 2 and titleness(head.names[0].text) < 0 else 2)
    order = _usual_order(heads)
    if earlier and abs(order) < 0.2:
        order = _usual_order([read_head(block.head) for block in split_blocks(earlier)])
    jobs = [_job(head, block, order) for head, block in zip(heads, blocks, strict=True)]
    jobs = _under_employers(jobs, blocks)
    for job in jobs:
        part_names(job)
    return jobs


def _with_short_head(block: Block) -> Block:
    """Short lines after the title, employer and date are a list whose bullets are absent."""
    if (
        len(block.head) > 1
        and block.head[0].level
        and block.head[1].bold
        and block.head[1].text.count("\t") > 2
    ):
        block = Block(block.head[1:], block.body)  # A subheading above an entry that is whole without it.
    for count in range(1, min(len(block.head), MAX_NAMES)):
        line = block.head[count]
        if (
            find_dates(line.text)
            or is_place(line.text)
            or FIELD_LABEL.match(line.text)
            or (len(line.text.split()) < 2 and count == len(block.head) - 1)
        ):
            continue
        head = read_head(block.head[:count])
        lower = any(word.islower() and len(word) > 3 for word in line.text.split())
        full = len({(name.row, at * (name.joint != ", ")) for at, name in enumerate(head.names)}) > 1
        if head.start and full and (count > 3 or (lower and titleness(line.text) < 2)):
            return Block(block.head[:count], block.head[count:] + block.body)
    return block


def _usual_order(heads: list[Head]) -> float:
    """Above zero where this resume puts the title before the employer."""
    pairs = [pair for head in heads if len(head.names) > 1 for pair in [_pick(head.names, 0)]]
    votes = sum(weight if title < employer else -weight for title, employer, weight in pairs)
    return max(-1.2, min(1.2, votes / 2)) or 0.1


def _pick(names: list[Name], order: float) -> tuple[int, int, float]:
    """Which name is the title and which the employer, and how clear that is."""
    names = names[:MAX_NAMES]
    titles = [titleness(name.text) + name.bias for name in names]

    def likelihood(pair: tuple[int, ...]) -> float:
        title, employer = pair
        score = titles[title] - max(titles[employer], -1 + min(names[employer].bias, 0)) / 2
        score += order * (1 if title < employer else -1) - 0.3 * (title + employer)
        score -= 1.5 * sum(names[at].joint not in ("", " at ") and at - 1 not in pair for at in pair)
        score -= 1.0 * any(names[at].joint not in ("", " at ") and at - 1 in pair for at in pair)
        name = names[employer].text
        if title < employer - 1 and all(between.joint for between in names[title + 1 : employer + 1]):
            # In "Lead, Payments, Acme Inc." the middle name is more likely a team than the employer.
            score += 0.9 * bool(titles[employer] < 0 or names[employer].joint != names[employer - 1].joint)
        wordy = sum(word.islower() and len(word) > 3 for word in name.split()) > 1
        return score - 2 * wordy - 5 * bool(_TERMS.fullmatch(name))

    title, employer = max(permutations(range(len(names)), 2), key=likelihood)
    return title, employer, max(0, titles[title] - titles[employer])


def _job(head: Head, block: Block, order: float) -> Work:
    job = Work(**entry_fields(head, block))
    names = head.names
    if len(names) < 2 or _only_a_title(names):
        is_title = bool(names) and titleness(names[0].text) + names[0].bias >= 1
        job.position, job.name = (rejoined(names), "") if is_title else ("", rejoined(names))
        return job
    title, employer, clarity = _pick(names, order)
    position, name = _extent(names, title, employer), _extent(names, employer, title)
    job.position, job.name = rejoined(position), rejoined(name)
    rest = [other for other in names if not any(other is taken for taken in position + name)]
    if len(rest) == 1 and not job.location and len(rest[0].text.split()) == 1 and _is_set_as_place(rest[0]):
        job.location = rest.pop().text
    job.description = rejoined(rest)
    as_the_others = abs(order) >= 1 and (order > 0) == (title < employer)
    if clarity < 1 and not as_the_others:
        job.unsure |= dict.fromkeys(("name", "position"), SWAPPED)
    elif (
        any(not _TERMS.fullmatch(other.text) for other in rest)
        and titleness(job.name) + names[employer].bias >= 0
    ):
        job.unsure["name"] = f'The employer may rather be "{job.description[:60]}".'
    return job


def _extent(names: list[Name], start: int, other: int) -> list[Name]:
    """A name with those that complete it: a title's team, or the rest of "Smith, Jones & Co"."""
    is_title = (
        titleness(names[start].text) + names[start].bias > titleness(names[other].text) + names[other].bias
    )
    end = start + 1
    while end < len(names) and end != other and (joint := names[end].joint):
        if not is_title and (
            joint != ", " or _is_set_as_place(names[end]) or _TERMS.fullmatch(names[end].text)
        ):
            break
        end += 1
    return names[start:end]


def _is_set_as_place(name: Name) -> bool:
    return name.text.istitle() and could_be_town(name.text) and not _TERMS.fullmatch(name.text)


def _only_a_title(names: list[Name]) -> bool:
    return all(name.joint or not at for at, name in enumerate(names)) and all(
        titleness(name.text) + name.bias >= 2 for name in names
    )


def _under_employers(jobs: list[Work], blocks: list[Block]) -> list[Work]:
    """An employer named once, above several roles, is given to each of them."""
    kept: list[Work] = []
    above: Work | None = None
    bare = False  # Whether `above` is an employer alone, with no role or bullets of its own.
    for job, block in zip(jobs, blocks, strict=True):
        if above and bare and not _could_employ(above, job):
            above = None
        if is_break(job):
            above = None
        elif above and job.position and (not job.name or (bare and _is_a_team(job, block))):
            joint = " / " if any(f" / {job.name}" in line.text for line in block.head) else ", "
            job.position = joint.join(filter(None, (job.position, job.name)))
            job.name, job.location, job.unsure = above.name, job.location or above.location, {}
            if bare and kept[-1] is above:
                _absorb(job, kept.pop())
        else:
            listed = any(line.bullet for line in block.body)
            bare = not job.position and len(block.body) < 3 and not listed
            alone = not job.position and not (listed and job.start_date and _holds_a_title(job.name))
            above = job if job.name and (alone or _employer_on_top(job, block)) else None
        kept.append(job)
    return kept


def _could_employ(employer: Work, job: Work) -> bool:
    """Not if the job began outside the dates that stand beside the employer's name."""
    if not (employer.start_date and job.start_date):
        return True
    return employer.start_date[:4] <= job.start_date[:4] <= (employer.end_date[:4] or "9999")


def _holds_a_title(name: str) -> bool:
    return any(titleness(word) >= 3 for word in re.findall(r"\w+", name))


def _absorb(job: Work, employer: Work) -> None:
    about = (employer.description, employer.summary, *employer.highlights, job.description)
    job.description, job.url = " ".join(filter(None, about)), job.url or employer.url
    if not job.start_date:
        job.start_date, job.end_date = employer.start_date, employer.end_date


def _is_a_team(job: Work, block: Block) -> bool:
    joined = re.compile(rf"{re.escape(job.position)}(?:,| [-–—/]) {re.escape(job.name)}")
    return titleness(job.name) > -2 and any(joined.search(line.text) for line in block.head)


def _employer_on_top(job: Work, block: Block) -> bool:
    return job.name in block.head[0].text and job.position not in block.head[0].text


def entry_fields(head: Head, block: Block) -> dict[str, Any]:
    """What every entry has. Prose above the bullets is the summary; without bullets it is the list."""
    body = [line for line in block.body if not LIST_LABEL.fullmatch(line.text)]
    first = next((at for at, line in enumerate(body) if line.bullet), 0)
    if (
        len(body) == 1
        and not body[0].bullet
        and len(body[0].text) > 250
        and not opens_with_verb(body[0].text)
    ):
        first = 1
    return {
        "start_date": head.start,
        "end_date": head.end,
        "location": head.place,
        "url": head.url,
        "summary": " ".join([*head.remarks, *(line.flat for line in body[:first])]),
        "highlights": [item for line in body[first:] for item in _items(line)],
    }


def _items(line: Line) -> list[str]:
    """Bullets that run on in one line, or stand side by side, are parted."""
    return re.split(r" [•●▪] ", line.flat) if line.bullet else [line.flat]
