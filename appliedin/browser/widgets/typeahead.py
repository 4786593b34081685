"""Inputs that fetch suggestions for what is typed, and count only once one is picked."""

import re
import time
import unicodedata

from appliedin.browser.widgets.handle import Handle, as_list
from appliedin.forms import Field

FIRST_SECONDS = 6.0  # For any suggestion to come.
BETTER_SECONDS = 1.0  # For a later reply to replace suggestions that do not match.

_PLACE = re.compile(
    r"locat|city|town|address|where|based|resid|countr|state|region|\bort\b|wohn|stadt|standort|ville|lieu|"
    r"localis|ciudad|ubicaci",
    re.I,
)


def fill(handle: Handle, field: Field) -> bool:
    wanted = as_list(field.answer)
    if isinstance(handle.held.value, list):
        handle.act("unpick", [])
    picked = [_search(handle, value) for value in wanted]
    if None in picked:
        return False
    held = as_list(handle.held.value)
    if len(held) != len(picked) or not all(
        _shows(shown, str(option)) for shown, option in zip(held, picked, strict=True)
    ):
        raise handle.error("does not keep the suggestion that was picked")
    return True


def _search(handle: Handle, wanted: str) -> str | None:
    """The suggestion that was picked. None with the network cut, where there may be none to pick."""
    is_place = bool(_PLACE.search(f"{handle.question.field.label} {handle.question.field.hint}"))
    offered: list[str] = []
    whole = " ".join(wanted.split())
    # Few services find "Portland, OR", and all find "Portland".
    for query in dict.fromkeys([whole.split(",")[0] or whole, whole]):
        options, index = _suggestions(handle, query, wanted, is_place)
        if index is not None and handle.act("takeSuggestion", options[index]):
            return options[index]
        offered = offered or options
        if handle.offline:
            handle.act("closeList")
            return None
    handle.act("closeList")
    if not offered and not is_place and handle.held.value == whole:
        return whole  # It takes free text too.
    handle.act("typeText", "")
    raise handle.error(f'has no single suggestion that is "{wanted}"', offered)


def _suggestions(handle: Handle, query: str, wanted: str, is_place: bool) -> tuple[list[str], int | None]:
    token = handle.act("beginSearch", query[:-1])
    if token:
        handle.element(token).press_sequentially(query[-1])
    options: list[str] = []
    deadline = time.monotonic() + (0 if handle.offline else FIRST_SECONDS)
    while True:
        seen, options = (
            options,
            handle.act("suggestions", options, max(0, deadline - time.monotonic()) * 1000),
        )
        index = match(wanted, options, is_place)
        if index is not None or options == seen or time.monotonic() > deadline:
            return options, index
        deadline = min(deadline, time.monotonic() + BETTER_SECONDS)


def match(wanted: str, options: list[str], is_place: bool) -> int | None:
    """The one option that means the wanted value."""
    alike = [index for index, option in enumerate(options) if _folded(option) == _folded(wanted)]
    if len({options[index] for index in alike}) == 1 and (len(alike) == 1 or not is_place):
        return alike[0]
    if is_place and options:
        from appliedin.places.match import pick_place

        return pick_place(wanted, options)
    # "Rice University (Houston)" is Rice University, but a name after a dash is a campus of its own.
    noted = [
        i
        for i, option in enumerate(options)
        if _folded(re.sub(r"\([^()]*\)$", "", option)) == _folded(wanted)
    ]
    return noted[0] if len(noted) == 1 else None


def _folded(name: str) -> str:
    plain = "".join(char for char in unicodedata.normalize("NFKD", name) if not unicodedata.combining(char))
    words = re.findall(r"[\w+#]+", plain.casefold().replace("&", " and "))
    return " ".join(word for word in words if word not in ("the", "at"))


def _shows(shown: str, option: str) -> bool:
    return _folded(shown) in _folded(option) or _folded(option) in _folded(shown)
