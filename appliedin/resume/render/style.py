"""Themes, paper sizes, and how tightly a page may be set."""

from typing import Literal, NamedTuple

Paper = Literal["a4", "letter"]

LETTER_COUNTRIES = frozenset(
    ("US", "CA", "MX", "PR", "GU", "VI", "PH", "BZ", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "SV", "VE")
)


class Theme(NamedTuple):
    font: str
    word_font: str  # One that every word processor has or can stand in for.
    size: float
    accent: str
    quiet: str
    rule: str
    centred: bool


class Density(NamedTuple):
    smaller: float  # Points off the theme's size.
    spacing: float
    margin: float  # Millimetres.


THEMES = {
    "classic": Theme("Libertinus Serif", "Cambria", 11.3, "#000000", "#222222", "#000000", centred=True),
    "modern": Theme("Source Sans 3", "Calibri", 11.0, "#17436b", "#48505a", "#a9b8c7", centred=False),
}

DENSITIES = (Density(0, 1.18, 20), Density(0.35, 1.0, 17.5), Density(0.8, 0.85, 15))
# Kept back from the untailored resume, so that one which fills its last page still has room for edits.
RESERVE = Density(1.0, 0.8, 14)


def paper_for(setting: Literal["auto", "a4", "letter"], country: str | None) -> Paper:
    if setting != "auto":
        return setting
    return "letter" if (country or "").strip().upper() in LETTER_COUNTRIES else "a4"
