"""Countries by name, in many languages, or by code."""

from functools import cache

from appliedin.places.names import fold, rows


@cache
def _table() -> dict[str, list[str]]:
    return {row[0]: row for row in rows("countries.tsv")}


@cache
def _by_name() -> dict[str, str]:
    names = {name: code for code, row in _table().items() for name in row[4].split("|")}
    names |= {fold(row[3]): code for code, row in _table().items()}
    return names | {
        name: code for code, aliases in rows("country_aliases.tsv") for name in aliases.split("|")
    }


@cache
def _by_code() -> dict[str, str]:
    return {spelling.lower(): code for code, row in _table().items() for spelling in row[:2]}


def country_named(key: str) -> str | None:
    return _by_name().get(key)


def country_coded(key: str) -> str | None:
    return _by_code().get(key)


def countries_on(continent: str) -> list[str]:
    return [code for code, row in _table().items() if row[2] == continent]


def country_code(name: str) -> str | None:
    """ISO 3166-1 alpha-2 for "Germany", "Deutschland", "DEU" or "de"."""
    key = fold(name)
    return country_coded(key) or country_named(key)


def country_name(code: str) -> str:
    """The everyday English name; a code that is no country's comes back as it is."""
    row = _table().get(country_code(code) or "")
    return row[3] if row else code
