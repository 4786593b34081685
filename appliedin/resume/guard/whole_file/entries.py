"""Pairs each role, project and degree with its original, and compares their headings."""

from collections.abc import Iterator

from appliedin.resume.guard.characters import odd_character
from appliedin.resume.guard.rewording.lexicon import belongs
from appliedin.resume.guard.verdict import Finding
from appliedin.resume.guard.whole_file.bullets import Pairs, body, bullet_findings
from appliedin.resume.guard.whole_file.fixed_facts import is_stated, same_date, strings, words
from appliedin.resume.importers.dates import find_dates
from appliedin.resume.schema import Education, Entry, Resume

_FIXED = {
    "name": "name",
    "organization": "name",
    "institution": "school",
    "position": "title",
    "study_type": "degree",
    "area": "subject",
}
_OPTIONAL = ("location", "score", "courses", "keywords")


def entry_findings(original: Resume, rewritten: Resume, lines: list[str]) -> Iterator[Finding]:
    olds, news = _entries(original), _entries(rewritten)
    pairs = _matched(olds, news)
    for old, new in pairs:
        if old:
            yield from _heading(old, new, original, bool(lines))
            yield from _dates(old, new, lines)
        elif not (lines and is_stated(_label(new), original)):
            what = "degree" if isinstance(new, Education) else "role"
            text = (
                max(_fixed(new).values(), key=len, default="")
                if not lines
                else next(iter(_fixed(new).values()), "")
            )
            yield Finding(text=text or _label(new), reason=f"The original has no such {what}: {_label(new)}.")
    everything = set[str]().union(*map(words, lines))
    lost = [old for old in olds if all(old is not mate for mate, _ in pairs)]
    lost = [old for old in lost if not words(_label(old)) <= everything]
    for old in lost:
        yield Finding(text=_label(old), reason="Lost: the file leaves out this part of the original.")
    kept = [old for old in olds if all(old is not other for other in lost)]
    yield from bullet_findings(original, kept, pairs, lines)


def _entries(resume: Resume) -> list[Entry]:
    return [*(entry for _, entry in resume.groups()), *resume.career_breaks, *resume.education]


def _fixed(entry: Entry) -> dict[str, str]:
    return {key: text for key in _FIXED if key in type(entry).model_fields and (text := getattr(entry, key))}


def _label(entry: Entry) -> str:
    return ", ".join(_fixed(entry).values())


def _matched(olds: list[Entry], news: list[Entry]) -> Pairs:
    ranked = sorted(
        (
            (_likeness(old, new), -abs(i - j), i, j)
            for i, old in enumerate(olds)
            for j, new in enumerate(news)
        ),
        reverse=True,
    )
    mates: dict[int, int] = {}
    for likeness, _, i, j in ranked:
        if likeness >= 1 and j not in mates and i not in mates.values():
            mates[j] = i
    return [(olds[mates[j]] if j in mates else None, new) for j, new in enumerate(news)]


def _likeness(old: Entry, new: Entry) -> float:
    dates = [(old.start_date, new.start_date), (old.end_date, new.end_date)]
    score = 3 * _overlap(words(_label(old)), words(_label(new)))
    score += 2 * _overlap(set().union(*map(words, body(old))), set().union(*map(words, body(new))))
    score += 0.4 * sum(bool(was) and same_date(was, now) for was, now in dates)
    return score - (isinstance(old, Education) != isinstance(new, Education))


def _overlap(one: set[str], other: set[str]) -> float:
    return len(one & other) / max(1, len(one | other))


def _heading(old: Entry, new: Entry, original: Resume, loose: bool) -> Iterator[Finding]:
    """A page may be read with a word in the wrong field, so there only the whole heading must agree."""
    extras = [text for key in _OPTIONAL for text in strings(getattr(new, key, ""))] + list(
        strings(new.model_extra)
    )
    had = words(" ".join(strings(old.model_dump(exclude={"highlights", "summary"})))) | words(old.url)
    has = words(" ".join([_label(new), *extras, *body(new)[:1]]))
    for key, what in _FIXED.items():
        was, now = _fixed(old).get(key, ""), _fixed(new).get(key, "")
        if loose or type(old) is not type(new):
            agrees = _within(now, had) and words(was) <= has
        else:
            agrees = words(was) == words(now)
        if not agrees or odd_character(_label(old) + old.location, now):
            said = f'The {what} is "{was}" in the original.' if was else f"The original gives no such {what}."
            yield Finding(text=now or _label(new), reason=said)
    for text in extras:
        if not _within(text, had) and not (loose and is_stated(text, original)):
            yield Finding(text=text, reason=f'The original does not give "{text}" for {_label(old)}.')


def _within(text: str, known: set[str]) -> bool:
    return all(key in known or belongs(key, "label") for key in words(text))


def _dates(old: Entry, new: Entry, lines: list[str]) -> Iterator[Finding]:
    was, now = (old.start_date, old.end_date), (new.start_date, new.end_date)
    only_end = now[0] in ("", now[1]) and now[1] and same_date(was[1], now[1])
    if now == ("", "") or only_end or all(map(same_date, was, now)):
        return
    changed = [date for before, date in zip(was, now, strict=True) if date and not same_date(before, date)]
    written = [line for line in lines if (dates := find_dates(line)) and (dates.start, dates.end) == now]
    span = f"{was[0] or 'unstated'} to {was[1] or 'present'}" if any(was) else "not given"
    text = [*written, *changed, *_fixed(new).values(), now[0]][0]
    yield Finding(text=text, reason=f"The dates of {_label(old)} are {span} in the original.")
