"""Putting values into a profile's text, with its comments kept."""

from collections.abc import Callable, Mapping
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from appliedin.profile import typed
from appliedin.profile.load import straightened
from appliedin.profile.template import template

KeyPath = tuple[str, ...]


def key_path(key: str) -> KeyPath:
    """The steps of "authorization.US.citizen". The last may hold dots, as in "experience_years.Node.js"."""
    return tuple(key.split(".", 2 if key.startswith("authorization.") else 1))


def with_values(values: Mapping[KeyPath, Any], text: str | None = None) -> str:
    """None removes a key. `text` is a valid profile; without it, the template is filled in."""
    try:
        document = tomlkit.parse(template() if text is None else text)
    except TOMLKitError:
        document = tomlkit.parse(straightened(text or ""))
    for path, value in values.items():
        place: Any = document
        for depth, name in enumerate(path[:-1]):
            table = tomlkit.table(is_super_table=depth < len(path) - 2)
            name = _as_written(place, name, path[:depth])
            place = place.get(name, {}) if value is None else place.setdefault(name, table)
        name = _as_written(place, path[-1], path[:-1])
        if value is None:
            place.pop(name, None)
        else:
            place[name] = value
    return tomlkit.dumps(document)


def _as_written(table: Mapping[str, Any], name: str, above: KeyPath) -> str:
    """The file's own spelling of a key: it may have "United Kingdom" for GB."""
    readers: dict[KeyPath, Callable[[str], str]]
    readers = {("authorization",): typed.territory, ("self_identification",): typed.subject}
    read = readers.get(above, str.lower)
    try:
        return next((key for key in table if read(key) == read(name)), name)
    except ValueError:
        return name
