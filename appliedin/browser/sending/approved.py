"""Compares the questions on the page with those that the person approved."""

import hashlib
from pathlib import Path

from appliedin.errors import AppliedInError
from appliedin.forms import Field, UnreadControl

_ANSWER = ("answer", "source", "file", "topic", "draft")
_TYPED = {"text", "date"}
_TICKED = ("checkbox", "checkboxes")


class Approved:
    def __init__(
        self,
        fields: list[Field],
        rows: dict[str, int] | None = None,
        unread: list[UnreadControl] | None = None,
    ) -> None:
        self._unread = unread or []
        self.fields = fields
        self._rows_wanted = rows or {}
        self._by_id = {one.id: one for one in fields}

    def check_files(self) -> None:
        """Fails before a browser opens. The upload checks again, on the very bytes that it attaches."""
        for file in (one.file for one in self.fields if one.file and one.answer):
            try:
                digest = hashlib.sha256(Path(file.path).read_bytes()).hexdigest()
            except OSError as error:
                raise AppliedInError(
                    f"{file.path} cannot be read ({error.strerror}). Run the job again."
                ) from error
            if digest != file.sha256:
                raise AppliedInError(f"{file.path} has changed since you approved it. Run the job again.")

    def surprise(self, seen: Field) -> str:
        """How the question differs from the approved one, or nothing."""
        known = self._by_id.get(seen.id)
        if known is None:
            return f'"{seen.label}" is new'
        if known.label != seen.label:
            return f'"{known.label}" now reads "{seen.label}"'
        # A row's end date is required or not by the box beside it, and an approved one is sent either way.
        if seen.required and not known.required and not (known.group and known.answer):
            return f'"{seen.label}" is now required'
        # The small print beside a box is what ticking it agrees to.
        if seen.kind in _TICKED and known.help != seen.help:
            return f'The text beside "{seen.label}" has changed'
        return "" if _same_choices(known, seen) else f'"{seen.label}" offers other choices'

    def answer(self, seen: Field) -> Field:
        """The field as seen, with the approved answer if it is the approved question."""
        if self.surprise(seen):
            return seen
        known = self._by_id[seen.id]
        answer = {name: getattr(known, name) for name in _ANSWER}
        return seen.model_copy(update=answer | {"posts_back": seen.posts_back or known.posts_back})

    def unnamed(self, unread: list[UnreadControl]) -> list[UnreadControl]:
        """Those that would send a value which the approval did not show."""
        named = {(one.label, one.value) for one in self._unread}
        return [one for one in unread if one.value and (one.label, one.value) not in named]

    def unseen(self, seen: list[Field]) -> list[Field]:
        ids = {one.id for one in seen}
        return [one for one in self.fields if one.id not in ids]

    def ends_before(self, step: int) -> bool:
        return step > max((one.step for one in self.fields), default=0)

    def rows(self, step: int) -> dict[str, int]:
        """A page that the rehearsal could not reach gets the rows that it would have got there."""
        if self.ends_before(step):
            return self._rows_wanted
        rows = {(one.group, one.row) for one in self.fields if one.group and one.step == step}
        return {group: sum(other == group for other, _ in rows) for group, _ in rows}


def _same_choices(known: Field, seen: Field) -> bool:
    # Options that need the network were approved by the intended value alone.
    if known.kind == "typeahead" or (known.kind == "select" and not known.options):
        return seen.kind in ("typeahead", "select")
    # An input shows that it takes a date only when its calendar opens.
    if {known.kind, seen.kind} == _TYPED:
        return True
    return known.kind == seen.kind and set(known.options) == set(seen.options)
