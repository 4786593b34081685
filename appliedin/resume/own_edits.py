"""The person's own edits to one job's resume, carried over when the resume under them changes."""

import json

from appliedin.resume.edits import Edit, Tailoring
from appliedin.resume.schema import SUMMARY, Resume
from appliedin.resume.sources import CareerRecord
from appliedin.resume.tailoring import printed_order

_ORDER = "order of "


def anchor(tailoring: Tailoring, resume: Resume) -> None:
    """Notes the role and the line that each of the person's edits belongs to, since ids are positions."""
    roles, lines = CareerRecord(resume).roles, dict(resume.bullets())
    tailoring.anchors = {key: text for key, text in tailoring.anchors.items() if key.startswith(_ORDER)}
    for edit in tailoring.edits:
        if edit.by == "person" and (role := roles.get(edit.id.rpartition(".")[0])):
            tailoring.anchors |= {role.id: role.label, edit.id: lines.get(edit.id, "")}


def carried_over(tailoring: Tailoring, resume: Resume) -> list[Edit]:
    """The person's edits under their new ids. An edit of a line that has changed or gone is left behind."""
    roles, entries = CareerRecord(resume).roles, dict(resume.groups())
    carried = [edit for edit in tailoring.edits if edit.by == "person" and edit.id == SUMMARY]
    for edit in tailoring.edits:
        label, original = (tailoring.anchors.get(key) for key in (edit.id.rpartition(".")[0], edit.id))
        group = next((role.id for role in roles.values() if role.label == label), None)
        if edit.by != "person" or group is None or original is None:
            continue
        bullets = entries[group].highlights
        if original in bullets:
            carried.append(edit.model_copy(update={"id": f"{group}.{bullets.index(original)}"}))
        elif not original and edit.text not in bullets:
            carried.append(edit.model_copy(update={"id": next_line_id(resume, carried, group)}))
    return carried


def pin_order(tailoring: Tailoring, resume: Resume, group: str) -> None:
    """The person has ordered this role's bullets, so no later tailoring of the job orders them again."""
    texts = _own_texts(tailoring, resume)
    ordered = [texts.get(f"{group}.{old}", "") for old in printed_order(resume, _own(tailoring), group)]
    tailoring.anchors[_ORDER + CareerRecord(resume).roles[group].label] = json.dumps(ordered)


def restore_orders(tailoring: Tailoring, resume: Resume) -> None:
    texts = _own_texts(tailoring, resume)
    for group, role in CareerRecord(resume).roles.items():
        if pinned := tailoring.anchors.get(_ORDER + role.label):
            places = {texts[f"{group}.{old}"]: old for old in printed_order(resume, _own(tailoring), group)}
            tailoring.order[group] = [places[text] for text in json.loads(pinned) if text in places]


def _own(tailoring: Tailoring) -> Tailoring:
    return Tailoring(edits=[edit for edit in tailoring.edits if edit.by == "person"], order=tailoring.order)


def _own_texts(tailoring: Tailoring, resume: Resume) -> dict[str, str]:
    return {edit.id: edit.text for edit in _own(tailoring).edits} | dict(resume.bullets())


def next_line_id(resume: Resume, edits: list[Edit], group: str) -> str:
    """The id for a bullet that is added to the role."""
    lines = (line.rpartition(".") for line in [*dict(resume.bullets()), *(edit.id for edit in edits)])
    taken = [int(index) for role, _, index in lines if role == group and index.isdecimal()]
    return f"{group}.{max(taken, default=-1) + 1}"
