"""Questions that were approved from a hiring system's published list, before their page could be seen."""

from appliedin.browser.sending.approved import Approved
from appliedin.forms import Field, UnreadControl

_ANSWER = ("answer", "source", "file", "topic", "draft")
_FAMILIES = (
    ("text", "textarea", "number", "url", "email", "phone", "typeahead"),
    ("select", "radio", "typeahead"),
    ("multiselect", "checkboxes"),
)


class ApprovedWithForeseen(Approved):
    """A foreseen question is approved once a page asks it in the same words, and can take its answer."""

    def __init__(self, fields: list[Field], rows: dict[str, int], unread: list[UnreadControl]) -> None:
        super().__init__([one for one in fields if not one.foreseen], rows, unread)
        self.not_met = [one for one in fields if one.foreseen]
        self.approved_as: dict[str, str] = {}  # From the id that a page gave it to the id in the approval.

    def surprise(self, seen: Field) -> str:
        if seen.id not in self._by_id and (
            known := next((one for one in self.not_met if _is(one, seen)), None)
        ):
            self.not_met.remove(known)
            met = seen.model_copy(update={name: getattr(known, name) for name in _ANSWER})
            self.fields.append(met)
            self._by_id[met.id], self.approved_as[met.id] = met, known.id
        return super().surprise(seen)

    def rows(self, step: int) -> dict[str, int]:
        return self._rows_wanted if any(one.group for one in self.not_met) else super().rows(step)

    def as_approved(self, seen: list[Field]) -> list[Field]:
        """The form as seen, for another approval, followed by the questions that no page has asked yet.

        A foreseen question keeps its id, since the person's answer for this job is kept under it.
        """
        asked = {(_words(one.label), one.group, one.row) for one in seen}
        step = max((one.step for one in seen), default=0) + 1
        met = [
            one.model_copy(update={"id": self.approved_as[one.id], "foreseen": True})
            if one.id in self.approved_as
            else one
            for one in seen
        ]
        return met + [
            one.model_copy(update={"step": max(one.step, step)})
            for one in self.not_met
            if (_words(one.label), one.group, one.row) not in asked
        ]


def _is(foreseen: Field, seen: Field) -> bool:
    if (_words(foreseen.label), foreseen.group, foreseen.row) != (_words(seen.label), seen.group, seen.row):
        return False
    kinds = {foreseen.kind, seen.kind}
    if len(kinds) > 1 and not any(kinds <= set(family) for family in _FAMILIES):
        return False
    if foreseen.answer is None:
        # The end date of a current job is required until its box is ticked.
        return not seen.required or (seen.group is not None and seen.kind == "date")
    if foreseen.options and seen.options and set(foreseen.options) != set(seen.options):
        return False
    # The small print beside a box is what ticking it agrees to.
    return seen.kind not in ("checkbox", "checkboxes") or foreseen.help == seen.help


def _words(label: str) -> str:
    return " ".join(label.casefold().strip(" *:").split())
