"""Pairs each bullet of a rewritten resume with its source, within its own role."""

from collections.abc import Iterator
from itertools import permutations

from appliedin.resume.guard.characters import plain
from appliedin.resume.guard.check import judge_bullet
from appliedin.resume.guard.rewording.proof import too_much_omitted, unsupported_in
from appliedin.resume.guard.sentence_proof import restates
from appliedin.resume.guard.verdict import Finding
from appliedin.resume.guard.whole_file.fixed_facts import is_stated, strings, unlinked, words
from appliedin.resume.schema import Entry, Resume
from appliedin.resume.sources import CareerRecord, Fact, sentences

Pairs = list[tuple[Entry | None, Entry]]

_RELATED = 0.15  # The share of words in common at which a line counts as a rewording and not an invention.
_MERGED = 3  # So many further words from another bullet of the role show that the two were merged.
_INVENTED = "No line of this role in the original supports this bullet."


def body(entry: Entry) -> list[str]:
    lines = (getattr(entry, "description", ""), entry.summary, *entry.highlights)
    return [line for line in lines if isinstance(line, str) and line.strip()]


def bullet_findings(
    original: Resume, entries: list[Entry], pairs: Pairs, lines: list[str]
) -> Iterator[Finding]:
    used: set[tuple[int, str]] = set()
    record = CareerRecord(original)
    for old, new in pairs:
        sources = body(old) if old else []
        found = {line: _sources_of(line, sources) for line in body(new)}
        used |= {(id(old), source) for own in found.values() for source in own}
        for line, own in found.items():
            if own:
                shared = sum(own == other for other in found.values()) > 1
                if not shared and len(own) == 1 and (reason := too_much_omitted(own[0], line)):
                    yield Finding(text=line, reason=reason, verdict="unverified")
            elif not (lines and is_stated(line, original)) or _borrows_skills(line, old, original):
                yield _moved(line, old, entries, used) or _reworded(line, old, record, used)
    for entry in entries:
        for source in entry.highlights:
            if source.strip() and (id(entry), source) not in used and not _elsewhere(source, pairs, lines):
                yield Finding(text=source, reason="Lost: the file leaves out this bullet of the original.")


def _borrows_skills(line: str, old: Entry | None, original: Resume) -> bool:
    """A skill from the skills list, put under a role that does not name it, claims that it was used there."""
    said = words(line)
    listed = set[str]().union(
        *(words(name) for skill in original.skills for name in skill.keywords or [skill.name])
    )
    own = set[str]().union(*map(words, strings(old)))
    return old is not None and bool(said) and said <= listed and not said <= own


def _likeness(one: str, other: str) -> float:
    return len(words(one) & words(other)) / max(1, len(words(one) | words(other)))


def _sources_of(line: str, sources: list[str]) -> list[str]:
    """The source that supports the line, or the two that it joins."""
    if not any(unlinked(source) != source for source in sources):
        line = unlinked(line)
    ranked = sorted(sources, key=lambda source: (source != line, -_likeness(source, line)))[:3]
    for source in ranked:
        if unsupported_in(source, line) is None:
            return [source]
    parts = sentences(line)
    if len(parts) > 1 and all(own := [_sources_of(part, sources) for part in parts]):
        return [source for each in own for source in each]
    said = words(line)
    for first, second in permutations(ranked, 2):
        if plain(line).rstrip(".") in (plain(first + gap + second).rstrip(".") for gap in (" ", ". ")):
            return [first, second]
        one, other = words(first) & said, words(second) & said
        draws_on_both = one - other and other - one
        if draws_on_both and unsupported_in(f"{first.rstrip('.')}; {second}", line) is None:
            return [first, second]
    return []


def _moved(line: str, old: Entry | None, entries: list[Entry], used: set[tuple[int, str]]) -> Finding | None:
    for other in entries:
        for source in body(other) if other is not old else ():
            if restates(line, [source]):
                used.add((id(other), source))
                where = getattr(other, "name", "") or getattr(other, "organization", "") or "another entry"
                return Finding(text=line, reason=f"The original has this bullet under {where}, not here.")
    return None


def _reworded(line: str, old: Entry | None, record: CareerRecord, used: set[tuple[int, str]]) -> Finding:
    """The verdict on a line that no source proves. The sources that it stands for are marked as not lost."""
    group = next((group for group, entry in record.resume.groups() if entry is old), "")
    sources = body(old) if old else []
    free = [source for source in sources if (id(old), source) not in used]
    ranked = [sorted(each, key=lambda source: -_likeness(source, line))[:1] for each in (free, sources)]
    nearest = next((each[0] for each in ranked if each and _likeness(each[0], line) >= _RELATED), None)
    if nearest is None and not (nearest := next(iter(ranked[0]), None)):
        return Finding(text=line, reason=_INVENTED)
    rest = words(line) - words(nearest)
    merged = [source for source in free if source != nearest and len(rest & words(source)) >= _MERGED]
    facts = [Fact("", source, "bullet", group) for source in (nearest, *merged)]
    found = judge_bullet(line, facts, record)
    if found.verdict == "refused" and nearest not in free and free:
        # It may reword the line that is missing, though it has more words of another.
        missing = [Fact("", ranked[0][0], "bullet", group)]
        if (other := judge_bullet(line, missing, record)).verdict != "refused":
            nearest, facts, found = missing[0].text, missing, other
    if _likeness(nearest, line) < _RELATED and found.verdict == "refused":
        return Finding(text=line, reason=_INVENTED)
    if not words(line) & words(nearest):
        return Finding(text=line, reason=_INVENTED, verdict="unverified")  # Or it is reworded very freely.
    used |= {(id(old), fact.text) for fact in facts}
    reason = f'{found.reason or "It joins several lines."} The original line: "{nearest}"'
    return Finding(
        text=line, reason=reason, verdict="refused" if found.verdict == "refused" else "unverified"
    )


def _elsewhere(source: str, pairs: Pairs, lines: list[str]) -> bool:
    """Whether the file has it after all, where the reading of the page did not look for a bullet."""
    read = {plain(line) for _, new in pairs for line in body(new)}
    unread = [line for line in lines if plain(line) not in read]
    whole = [line for line in unread if restates(line, [source]) and not too_much_omitted(source, line)]
    return bool(whole) or any(plain(source).rstrip(".") in plain(line) for line in unread)
