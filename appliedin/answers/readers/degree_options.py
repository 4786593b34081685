"""The option that names a degree, or its level."""

from appliedin.answers.career import degree_level
from appliedin.answers.options import same_text
from appliedin.answers.words import has, plain, rx

BROADLY = {"master": "postgraduate degree", "doctorate": "postgraduate degree"}


def naming_degree(held: str, options: list[str]) -> list[str]:
    if exact := [option for option in options if same_text(option, held)]:
        return exact
    level = degree_level(held)
    if has("m ?b ?a|master of business administration", plain(held)) and (
        mba := [o for o in options if has("^(?:m ?b ?a|master of business)", plain(o))]
    ):
        return mba
    if (broad := [o for o in options if plain(o) == BROADLY.get(level or "")]) and not any(
        degree_level(o) == level for o in options
    ):
        return broad
    generic = rx(
        r"(?:(?:masters?|bachelors?|associates?|doctorate|doctoral|ph ?d|doctor of philosophy|high school|"
        r"ged|degree|diploma|or|equivalent|higher|above|level) ?)+"
    )
    return [
        o
        for o in options
        if level and degree_level(o) == level and generic.fullmatch(plain(_without_examples(o, held)))
    ]


def _without_examples(option: str, held: str) -> str:
    """A bracket may list degrees of the level. One that names a single other degree, or a state, stays."""
    inside = "".join(rx(r"\((.*)\)").findall(option))
    initials = "".join(word[0] for word in plain(held).split() if word != "of")
    lists = rx(r"[,/]|\b(?:or|etc|e\.g|years?)\b").search(inside) and not has("not|progress", plain(inside))
    names_it = plain(inside).replace(" ", "") in (initials, plain(held).replace(" ", ""), "phd")
    return rx(r"\(.*\)").sub("", option) if lists or names_it else option
