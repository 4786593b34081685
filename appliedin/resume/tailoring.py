"""The one way from proposed edits to a resume. What a model wrote takes effect only as the guard allows."""

from collections import Counter
from typing import NamedTuple, TypeVar

from appliedin.resume.edits import SECTIONS, Edit, Refusal, Tailoring
from appliedin.resume.guard.check import judge_edit
from appliedin.resume.guard.verdict import Judgement
from appliedin.resume.schema import SUMMARY, Resume, Skill
from appliedin.resume.sources import CareerRecord

SKILLS = "skills"

T = TypeVar("T")


class JudgedEdit(NamedTuple):
    edit: Edit
    found: Judgement

    @property
    def needs_acceptance(self) -> bool:
        """It is unverified, or a line would be lost by it."""
        return self.found.verdict != "supported" or self.edit.leave_out or bool(self.edit.merges)

    @property
    def takes_effect(self) -> bool:
        return not self.needs_acceptance or (self.edit.reviewed and self.edit.accepted)

    @property
    def waits(self) -> bool:
        """The critic has agreed to it, and the person has not."""
        return self.edit.reviewed and not self.takes_effect


def vet(record: CareerRecord, edits: list[Edit]) -> tuple[list[JudgedEdit], list[Refusal]]:
    """The edits that are not refused, and why the others are. One that changes nothing is in neither."""
    sources = dict(record.resume.bullets())
    edits = [edit for edit in edits if edit.leave_out or edit.merges or edit.text != sources.get(edit.id)]
    claims = Counter(line for edit in edits for line in (edit.id, *edit.merges))
    kept, refused = list[JudgedEdit](), list[Refusal]()
    for edit in edits:
        found = judge_edit(edit, record)
        if any(claims[line] > 1 for line in (edit.id, *edit.merges)):
            found = Judgement("refused", "This bullet has more than one edit. Give one.", [])
        if found.verdict == "refused":
            refused.append(Refusal(id=edit.id, text=edit.text, reason=found.reason))
        else:
            kept.append(JudgedEdit(edit, found))
    return kept, refused


def model_edits(record: CareerRecord, tailoring: Tailoring) -> tuple[list[JudgedEdit], list[Refusal]]:
    """As `vet`, for the model's edits of lines that the person has not edited."""
    own = {edit.id for edit in tailoring.edits if edit.by == "person"}
    return vet(record, [e for e in tailoring.edits if e.by == "model" and not own & {e.id, *e.merges}])


def vetted(resume: Resume, tailoring: Tailoring, notes: str = "") -> Tailoring:
    """Only what takes effect: one edit a line, the person's before the model's, and whole orders."""
    passed, refused = model_edits(CareerRecord(resume, notes), tailoring)
    edits = {e.id: e for e in tailoring.edits if e.by == "assembled" and e.id == SUMMARY}
    edits |= {each.edit.id: each.edit for each in passed if each.takes_effect}
    edits |= {e.id: e for e in tailoring.edits if e.by == "person" and _has_a_place(e, resume)}
    used = Tailoring(
        edits=list(edits.values()),
        serves={line: need for line, need in tailoring.serves.items() if need},
        refused=tailoring.refused + [refusal for refusal in refused if refusal not in tailoring.refused],
        sections=[name for name in dict.fromkeys(tailoring.sections) if name in SECTIONS],
    )
    used.order = _whole_orders(resume, used, tailoring.order)
    return used


def tailored(resume: Resume, tailoring: Tailoring, notes: str = "") -> Resume:
    return with_edits(resume, vetted(resume, tailoring, notes))


def with_edits(resume: Resume, used: Tailoring) -> Resume:
    """Applies every edit as it is. Whatever is printed from this must have come through `vetted`."""
    result, texts, gone = resume.model_copy(deep=True), line_texts(resume, used), lines_gone(used)
    result.basics.summary = "" if SUMMARY in gone else texts.get(SUMMARY, "")
    for group, entry in result.groups():
        lines = (f"{group}.{old}" for old in printed_order(resume, used, group))
        entry.highlights = [texts[line] for line in lines if line not in gone]
    for index, skill in enumerate(result.skills):
        skill.keywords = arranged(skill.keywords, used.order.get(f"{SKILLS}.{index}"))
    result.skills = arranged(result.skills, used.order.get(SKILLS))
    return result


def line_texts(resume: Resume, used: Tailoring) -> dict[str, str]:
    return dict(resume.bullets()) | {edit.id: edit.text for edit in used.edits if not edit.leave_out}


def lines_gone(used: Tailoring) -> set[str]:
    return {line for edit in used.edits for line in ([edit.id] if edit.leave_out else edit.merges)}


def printed_order(resume: Resume, used: Tailoring, group: str) -> list[int]:
    """Each of a role's positions exactly once, added bullets included, whatever order was asked for."""
    lines = (line.rpartition(".") for line in line_texts(resume, used))
    return _whole(sorted(int(index) for role, _, index in lines if role == group), used.order.get(group, []))


def skill_lists(skills: list[Skill]) -> dict[str, list[str]]:
    inner = {f"{SKILLS}.{index}": skill.keywords for index, skill in enumerate(skills)}
    return {SKILLS: [skill.name for skill in skills]} | inner


def arranged(items: list[T], order: list[int] | None) -> list[T]:
    return [items[old] for old in _whole(list(range(len(items))), order or [])]


def _has_a_place(edit: Edit, resume: Resume) -> bool:
    group, _, index = edit.id.rpartition(".")
    placed = edit.id == SUMMARY or (group in dict(resume.groups()) and index.isdecimal())
    return placed and (edit.id in dict(resume.bullets()) if edit.leave_out else bool(edit.text.strip()))


def _whole(positions: list[int], asked: list[int]) -> list[int]:
    return list(dict.fromkeys([*(old for old in asked if old in positions), *positions]))


def _whole_orders(resume: Resume, used: Tailoring, asked: dict[str, list[int]]) -> dict[str, list[int]]:
    ordered = used.model_copy(update={"order": asked})
    whole = {group: printed_order(resume, ordered, group) for group, _ in resume.groups()}
    for group, names in skill_lists(resume.skills).items():
        whole[group] = _whole(list(range(len(names))), asked.get(group, []))
    return {group: order for group, order in whole.items() if order != sorted(order)}
