"""What a field's neighbours say about it: whose phone it is, and how much of an address it wants."""

from itertools import takewhile

from appliedin.answers.controls import declared
from appliedin.answers.framing import unframe
from appliedin.answers.history_sections import as_rows
from appliedin.answers.question import MAX_READ, SOMEONE_ELSE
from appliedin.answers.readers.address import is_street_line
from appliedin.answers.readers.contact import label_from_hint
from appliedin.answers.words import has, is_all, plain, rx
from appliedin.forms import Field

_OPENS_BLOCK = rf"(?:\w+ ){{0,3}}(?:{SOMEONE_ELSE}|(?:previous|former) employer)(?: \w+){{0,10}}"
_DETAIL = (
    r"(?:(?:first|last|full|name|phone|telephone|mobile|number|email|address|street|city|state|zip|postal|"
    r"code|country|company|job|title|position|relationship|contact|linkedin|organi[sz]ation|\d+)(?: |$))+"
)
ANOTHER_PERSON = "Next of kin or another person"
_NAME = ("name", "full name", "first name", "contact name")
# Labels that the control's autocomplete attribute makes exact.
_VAGUE = {
    "name": ("First name", "Last name", "Full name"),
    "surname or whole": ("Last name", "Full name"),
    "forename or whole": ("First name", "Full name"),
    "address": ("Street address", "Address line 1", "Address line 2", "Email"),
    "location": ("City", "Country"),
}
_NEARBY = 4  # Fields on either side.
_HALVES = {"surname or whole": ("first name", "Last name"), "forename or whole": ("last name", "First name")}


def in_place(fields: list[Field]) -> list[Field]:
    """Each field as the readers should see it. Only labels, sections and rows differ from the page's."""
    fields = as_rows(fields)
    asks = [unframe(field.label[:MAX_READ]).ask for field in fields]
    seen, block = [], ""
    for at, (field, ask) in enumerate(zip(fields, asks, strict=True)):
        follows = at and (fields[at - 1].section, fields[at - 1].step) == (field.section, field.step)
        if field.group:
            seen.append(field)
            continue
        if not block and _opens_a_second_person(fields, asks, at):
            block, follows = f"{ANOTHER_PERSON} {at}", True
        if block and follows and is_all(_DETAIL, ask):
            seen.append(field.model_copy(update={"section": block}))
            continue
        opens = (
            is_all(_OPENS_BLOCK, ask)
            and field.kind not in ("select", "radio", "checkbox", "file")
            and "?" not in field.label
        )
        block = f"Reference: {field.label}" if opens else ""
        label = _label(field, ask, asks[max(at - _NEARBY, 0) : at + _NEARBY + 1])
        seen.append(field if label == field.label else field.model_copy(update={"label": label}))
    return seen


def _opens_a_second_person(fields: list[Field], asks: list[str], at: int) -> bool:
    """The form asks for a name again, with a way to reach its bearer, whatever heading stands above it."""
    if asks[at] not in _NAME or has(SOMEONE_ELSE, plain(fields[at].section[:MAX_READ])):
        return False
    following = " ".join(takewhile(lambda ask: is_all(_DETAIL, ask), asks[at + 1 : at + 1 + _NEARBY]))
    earlier = {ask for ask, field in zip(asks[:at], fields, strict=False) if not field.group}
    is_again = asks[at] in earlier or "full name" in earlier or {"first name", "last name"} <= earlier
    is_again = is_again or ("name" in earlier and asks[at] == "full name")
    return (
        is_again
        and has("phone|telephone|mobile|email|relationship", following)
        and (
            has("relationship", following) or any(has("phone|telephone|mobile|email", ask) for ask in earlier)
        )
    )


def _label(field: Field, ask: str, asks: list[str]) -> str:
    if not plain(field.label[:MAX_READ]) and field.kind != "file":
        return label_from_hint(plain(rx(r"(?<=[a-z])(?=[A-Z])").sub(" ", field.hint[:MAX_READ])))
    if ask in _VAGUE and (label := declared(field)) in _VAGUE[ask]:
        return label or ""
    if ask in _HALVES:
        other_half, label = _HALVES[ask]
        return (
            label
            if other_half in asks
            else field.label
            if field.hint and has("name", plain(field.hint))
            else "Full name"
        )
    if ask == "name" and (("first name" in asks) != ("last name" in asks)):
        return "Last name" if "first name" in asks else "First name"
    if ask in ("first", "last") and plain(field.section) in ("name", "full name", "your name"):
        return f"{ask} name"
    if is_street_line(ask) and any(other in ("city", "town", "city town", "town city") for other in asks):
        return "Street address"
    return field.label
