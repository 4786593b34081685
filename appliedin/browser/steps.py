"""The questions of a whole form, gathered one page at a time."""

from appliedin.forms import Field, Value

MAX_PAGES = 60  # A form may ask one question to a page.
MAX_ROUNDS = 12  # Of answers revealing questions, on one page.
CHOICES = ("select", "radio", "multiselect", "checkboxes", "checkbox", "typeahead")


class Steps:
    """Gives each question its page, an id that no other page has, and the value it held before we typed."""

    def __init__(self) -> None:
        self.number = 0
        self.earlier: list[Field] = []
        self.current: list[Field] = []
        self._page_ids: dict[str, str] = {}
        self._first_values: dict[str, Value | None] = {}

    @property
    def fields(self) -> list[Field]:
        """A page that keeps earlier questions on show does not list them twice."""
        shown = {one.id for one in self.current}
        return [one for one in self.earlier if one.id not in shown] + self.current

    def follow(self, fields: list[Field]) -> bool:
        """Turns the page if it has turned itself, as a form of single questions does after a choice."""
        before = {self.on_page(one).id for one in self.current}
        has_turned = bool(before) and before.isdisjoint(one.id for one in fields)
        if has_turned:
            self.turn()
        return has_turned

    def see(self, fields: list[Field]) -> list[Field]:
        self.current = [self._place(one) for one in fields]
        return self.current

    def turn(self) -> None:
        self.earlier, self.current = self.fields, []
        self.number += 1

    def skip_to(self, number: int, fields: list[Field]) -> None:
        """Takes the pages before this one as seen."""
        self.number, self.earlier = number, [one for one in fields if one.step < number]
        self._page_ids = {one.id: one.id.removesuffix(_suffix(one.step)) for one in self.earlier}

    def on_page(self, field: Field) -> Field:
        """The same field under the id that the page knows."""
        return field.model_copy(update={"id": self._page_ids.get(field.id, field.id)})

    def _place(self, field: Field) -> Field:
        namesakes = [one for one in self.earlier if self._page_ids[one.id] == field.id]
        same = next(
            (one for one in namesakes if (one.label, one.section) == (field.label, field.section)), None
        )
        unique = same.id if same else field.id + _suffix(self.number) if namesakes else field.id
        self._page_ids[unique] = field.id
        prefilled = self._first_values.setdefault(unique, field.prefilled)
        step = same.step if same else self.number
        return field.model_copy(update={"id": unique, "step": step, "prefilled": prefilled})


def _suffix(step: int) -> str:
    """Tells a question from an earlier page's that has the same id."""
    return f"-page{step + 1}"


def is_other_page(before: list[Field], after: list[Field]) -> bool:
    """Whether a press led to other questions, rather than back to the same ones."""
    old, new = ({(one.id, one.label, one.section) for one in fields} for fields in (before, after))
    return bool(new - old) or (bool(old) and not new)
