"""Inputs, text areas and rich editors, with or without a mask."""

import re
from decimal import Decimal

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
    shown, typed = tidy(shown).casefold(), tidy(typed).casefold()
    if shown in (typed, f"http://{typed}", f"https://{typed}") or _is_same_number(shown, typed):
        return True
    if not re.search(r"\d", typed):
        return False
    # A mask may add marks, but taking one out of "3-5" would make another number of it.
    is_short = len(re.sub(r"\D", "", typed)) < 7
    return _unmasked(shown) == (typed if is_short else _unmasked(typed))


def _unmasked(text: str) -> str:
    return re.sub(r"(?<=.)[\s()/_-]|^\(", "", text)


def _is_same_number(shown: str, typed: str) -> bool:
    grouped = re.sub(r"^[^\d.,-]+|\D+$", "", shown)
    number = re.sub(r"(?<=\d)[,.'\s](?=\d{3}(?!\d))", "", grouped).replace(",", ".")
    if not all(re.fullmatch(r"\d+(?:\.\d+)?", text) for text in (number, typed)):
        return False
    return Decimal(number) == Decimal(typed) and typed.startswith("0") == number.startswith("0")
