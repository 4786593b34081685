"""Putting values into the commented profile."""

from typing import Any

import tomlkit

from appliedin.profile.template import template


def with_values(values: dict[str, Any]) -> str:
    """Keys are dotted paths, as in "authorization.US.citizen"."""
    document = tomlkit.parse(template())
    for path, value in values.items():
        *tables, key = path.split(".")
        place: Any = document
        for name in tables:
            place = place.setdefault(name, tomlkit.table(is_super_table=name != tables[-1]))
        place[key] = value
    return tomlkit.dumps(document)
