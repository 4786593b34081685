"""Inputs, text areas and rich editors, with or without a mask."""

import re

from appliedin.browser.widgets import typeahead
from appliedin.browser.widgets.handle import Handle, as_list
from appliedin.forms import Field

MAX_KEYED = 200  # Masks are short; a longer text is never typed key by key.


def fill(handle: Handle, field: Field) -> bool:
    wanted = ", ".join(as_list(field.answer))
    if handle.question.field.kind != "textarea":
        wanted = re.sub(r"\s*[\r\n]\s*", " ", wanted)
    if put(handle, wanted) or put_by_keys(handle, wanted):
        return True
    if wanted and not held_text(handle) and handle.question.editable and field.kind == "text":
        # An input that empties itself is waiting for one of its suggestions to be picked.
        return typeahead.fill(handle, field)
    raise refusal(handle)


def put(handle: Handle, text: str) -> bool:
    handle.act("typeText", text)
    return is_formatted(held_text(handle), text)


def put_by_keys(handle: Handle, text: str) -> bool:
    """For masks that listen to keys. A line break would be Enter, so such a text is left alone."""
    if len(text) > MAX_KEYED or not text.isprintable():
        return False
    handle.element(handle.act("empty")).press_sequentially(text)
    handle.act("leave")
    return is_formatted(held_text(handle), text)


def held_text(handle: Handle) -> str:
    return ", ".join(as_list(handle.held.value))


def refusal(handle: Handle) -> Exception:
    limit = handle.question.field.max_length
    held = held_text(handle)
    if limit and len(held) >= limit:
        return handle.error(f"takes {limit} characters at most")
    return handle.error(
        f'does not keep the answer: it shows "{held[:80]}"' if held else "does not keep the answer"
    )


def tidy(text: str) -> str:
    """Editors differ in how they space lines and paragraphs."""
    return re.sub(r"\s*\n\s*", "\n", re.sub(r"[^\S\n]+", " ", text)).strip()


def is_formatted(shown: str, typed: str) -> bool:
    """Whether what is shown is the typed text, give or take case, a mask's marks and a number's grouping."""
    if tidy(shown).casefold() in (
        tidy(typed).casefold(),
        *(f"{web}://{typed}".casefold() for web in ("http", "https")),
    ):
        return True
    if re.fullmatch(r"\d+(?:\.\d+)?", typed):
        number = re.sub(r"[,.'\s](?=\d{3}(?!\d))", "", re.sub(r"^\D+|\D+$", "", shown)).replace(",", ".")
        if re.fullmatch(r"\d+(?:\.\d+)?", number) and float(number) == float(typed):
            return typed.startswith("0") == number.startswith("0") and not re.match(r"\s*[-.,]", shown)
    unmasked = [re.sub(r"(?<=.)[\s()/_-]|^\(", "", text).casefold() for text in (shown, typed)]
    return unmasked[0] == unmasked[1] and bool(re.search(r"\d", typed))
