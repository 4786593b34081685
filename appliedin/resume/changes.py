"""What tailoring changed, and what it proposes, as the person is shown it."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from appliedin.resume.edits import Change, Edit, Run, Tailoring
from appliedin.resume.guard.verdict import Judgement
from appliedin.resume.render.sections import resume_layout
from appliedin.resume.schema import SUMMARY, Resume
from appliedin.resume.sources import CareerRecord
from appliedin.resume.tailoring import arranged, lines_gone, model_edits, printed_order, skill_lists, vetted

SECTION_ORDER = "sections"


def changes(resume: Resume, tailoring: Tailoring, notes: str = "") -> list[Change]:
    """What is printed differently, in the order of the page. A line that only slid down is not listed."""
    record, used = CareerRecord(resume, notes), vetted(resume, tailoring, notes)
    judged = {each.edit.id: each.found for each in model_edits(record, used)[0]}
    edits = {edit.id: edit for edit in used.edits}
    places, gone = {SUMMARY: (0, 0)}, lines_gone(used)
    for group in record.roles:
        order = printed_order(resume, used, group)
        places |= {f"{group}.{old}": (sorted(order).index(old), new) for new, old in enumerate(order)}
    found = []
    for line, (old, new) in places.items():
        change = edit_change(edits.get(line) or _unchanged(line, record), judged.get(line), record)
        if change.before.split() == change.after.split():
            change.by = "order"
        if new < old and line not in gone:
            change.moved_from, change.moved_to = old, new
        change.requirement = change.requirement or used.serves.get(line, "")
        found += [change] if change.by != "order" or change.moved_to is not None else []
    return [*found, *_skill_changes(resume, used), *_section_change(resume, used)]


def proposals(resume: Resume, tailoring: Tailoring, notes: str = "") -> list[Change]:
    """What is printed only once the person accepts it, in the order of the resume."""
    record = CareerRecord(resume, notes)
    waiting = {each.edit.id: each for each in model_edits(record, tailoring)[0] if each.waits}
    lines = dict.fromkeys([SUMMARY, *record.facts])
    return [edit_change(*waiting[line], record) for line in lines if line in waiting]


def edit_change(edit: Edit, found: Judgement | None, record: CareerRecord) -> Change:
    sources = dict(record.resume.bullets())
    before = " ".join(sources.get(line, "") for line in (edit.id, *edit.merges))
    after = "" if edit.leave_out else edit.text
    role = record.roles.get(edit.id.rpartition(".")[0])
    return Change(
        id=edit.id,
        before=before,
        after=after,
        requirement=edit.requirement,
        by=edit.by,
        words=word_diff(before, after),
        kind="left_out" if edit.leave_out else "merged" if edit.merges else "changed" if before else "added",
        where=role.label if role else "Summary",
        verdict=found.verdict if found else None,
        reason=found.reason if found else "",
        sources=found.sources
        if found
        else [record.facts[each].source for each in edit.cites if each in record.facts],
    )


def word_diff(before: str, after: str) -> list[Run]:
    old, new = before.split(), after.split()
    runs: list[Run] = []
    for action, start, end, new_start, new_end in SequenceMatcher(None, old, new, False).get_opcodes():
        if end > start:
            runs.append(("same" if action == "equal" else "cut", " ".join(old[start:end])))
        if action in ("replace", "insert"):
            runs.append(("new", " ".join(new[new_start:new_end])))
    return runs


def _unchanged(line: str, record: CareerRecord) -> Edit:
    return Edit(id=line, text=record.facts[line].text if line in record.facts else "")


def _skill_changes(resume: Resume, used: Tailoring) -> Iterator[Change]:
    for group, names in skill_lists(resume.skills).items():
        if group in used.order:
            change = _reordered(group, names, arranged(names, used.order[group]), "Skills")
            yield change.model_copy(update={"requirement": used.serves.get(group, "")})


def _section_change(resume: Resume, used: Tailoring) -> Iterator[Change]:
    if used.sections:
        old, new = (
            [part.title for part in resume_layout(resume, order).sections] for order in ((), used.sections)
        )
        if old != new:
            yield _reordered(SECTION_ORDER, old, new, "Sections")


def _reordered(change_id: str, old: list[str], new: list[str], where: str) -> Change:
    before, after = ", ".join(old), ", ".join(new)
    # With a comma after every name, one that leaves or takes the last place still compares equal.
    *words, (kind, last) = word_diff(f"{before},", f"{after},")
    return Change(
        id=change_id, before=before, after=after, words=[*words, (kind, last.removesuffix(","))], where=where
    )
