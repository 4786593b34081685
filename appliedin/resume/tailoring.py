"""The one way from proposed edits to a resume, and what changed on the way."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import TypeVar

from appliedin.resume.edits import Change, Edit, Run, Tailoring
from appliedin.resume.guard.check import vet
from appliedin.resume.schema import SUMMARY, Resume, Skill

SKILLS = "skills"

T = TypeVar("T")


def tailored(resume: Resume, tailoring: Tailoring) -> Resume:
    used = vetted(resume, tailoring)
    texts = {edit.id: edit.text for edit in used.edits}
    result = resume.model_copy(deep=True)
    result.basics.summary = texts.get(SUMMARY, resume.basics.summary)
    for group, entry in result.groups():
        reworded = [texts.get(f"{group}.{index}", text) for index, text in enumerate(entry.highlights)]
        entry.highlights = _arranged(reworded, used.order.get(group))
    for index, skill in enumerate(result.skills):
        skill.keywords = _arranged(skill.keywords, used.order.get(f"{SKILLS}.{index}"))
    result.skills = _arranged(result.skills, used.order.get(SKILLS))
    return result


def vetted(resume: Resume, tailoring: Tailoring) -> Tailoring:
    """Only what takes effect: one edit a line, the person's before the model's, and whole orders."""
    source = dict(resume.bullets())
    own = {e.id: e for e in tailoring.edits if e.by == "person" and e.id in source and e.text.strip()}
    passed, refused = vet(resume, [e for e in tailoring.edits if e.by == "model" and e.id not in own])
    edits = {edit.id: edit for edit in passed} | own
    return Tailoring(
        edits=[edits[line] for line in source if line in edits],
        order=_whole_orders(resume, tailoring.order),
        serves={line: need for line, need in tailoring.serves.items() if need},
        refused=tailoring.refused + [refusal for refusal in refused if refusal not in tailoring.refused],
    )


def changes(resume: Resume, tailoring: Tailoring) -> list[Change]:
    """In the order of the page. A line that only slid down to make room is not listed."""
    used = vetted(resume, tailoring)
    edits = {edit.id: edit for edit in used.edits}
    found = [_change(SUMMARY, resume.basics.summary, edits.get(SUMMARY), used, 0, 0)]
    for group, entry in resume.groups():
        for new, old in enumerate(used.order.get(group) or range(len(entry.highlights))):
            line = f"{group}.{old}"
            found.append(_change(line, entry.highlights[old], edits.get(line), used, old, new))
    return [*filter(None, found), *_skill_changes(resume.skills, used)]


def word_diff(before: str, after: str) -> list[Run]:
    old, new = before.split(), after.split()
    runs: list[Run] = []
    for action, start, end, new_start, new_end in SequenceMatcher(None, old, new, False).get_opcodes():
        if end > start:
            runs.append(("same" if action == "equal" else "cut", " ".join(old[start:end])))
        if action in ("replace", "insert"):
            runs.append(("new", " ".join(new[new_start:new_end])))
    return runs


def _change(line: str, before: str, edit: Edit | None, used: Tailoring, old: int, new: int) -> Change | None:
    if edit and edit.text.split() == before.split():
        edit = None
    if not edit and new >= old:
        return None
    after = edit.text if edit else before
    return Change(
        id=line,
        before=before,
        after=after,
        requirement=(edit and edit.requirement) or used.serves.get(line, ""),
        by=edit.by if edit else "order",
        moved_from=old if new < old else None,
        moved_to=new if new < old else None,
        words=word_diff(before, after),
    )


def _skill_changes(skills: list[Skill], used: Tailoring) -> Iterator[Change]:
    for group, names in _skill_lists(skills).items():
        if group in used.order:
            before, after = ", ".join(names), ", ".join(_arranged(names, used.order[group]))
            # With a comma after every name, one that leaves or takes the last place still compares equal.
            *words, (kind, last) = word_diff(f"{before},", f"{after},")
            words.append((kind, last.removesuffix(",")))
            need = used.serves.get(group, "")
            yield Change(id=group, before=before, after=after, requirement=need, words=words)


def _skill_lists(skills: list[Skill]) -> dict[str, list[str]]:
    inner = {f"{SKILLS}.{index}": skill.keywords for index, skill in enumerate(skills)}
    return {SKILLS: [skill.name for skill in skills]} | inner


def _whole_orders(resume: Resume, orders: dict[str, list[int]]) -> dict[str, list[int]]:
    """Each position exactly once, whatever was asked for, so that no order can lose or repeat a line."""
    lists = {group: entry.highlights for group, entry in resume.groups()} | _skill_lists(resume.skills)
    whole = {}
    for group, lines in lists.items():
        positions = range(len(lines))
        order = list(dict.fromkeys([*(old for old in orders.get(group, []) if old in positions), *positions]))
        if order != list(positions):
            whole[group] = order
    return whole


def _arranged(items: list[T], order: list[int] | None) -> list[T]:
    return [items[old] for old in order] if order else items
