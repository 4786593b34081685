"""The fonts that ship with AppliedIn, the system's when those lack a glyph, and which one to install."""

import unicodedata
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from appliedin.errors import AppliedInError

if TYPE_CHECKING:
    import typst

FOLDER = Path(__file__).parent / "fonts"
BUNDLED = ("Libertinus Serif", "Source Sans 3", "New Computer Modern", "New Computer Modern Math")

_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "HANGUL", "BOPOMOFO", "IDEOGRAPHIC")
# The same character is drawn differently in each country, so the script around it picks the font.
_REGIONAL = {
    "HANGUL": ("Noto Sans CJK KR", "Apple SD Gothic Neo", "Malgun Gothic"),
    "HIRAGANA": ("Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic"),
    "KATAKANA": ("Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic"),
    "CJK": ("Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei"),
    "ARABIC": ("Noto Naskh Arabic", "Geeza Pro", "Arial"),
}


@cache
def catalogue(system: bool) -> "typst.Fonts":
    import typst

    return typst.Fonts(include_system_fonts=system, font_paths=[FOLDER])


def preferred(text: str) -> list[str]:
    """Installed families that suit the scripts in `text`. Typst's own fallback covers the rest."""
    scripts = {_script(character) for character in set(text) if character.isalpha()}
    wanted = [family for script, families in _REGIONAL.items() if script in scripts for family in families]
    wanted += [f"Noto Sans {script.title()}" for script in sorted(scripts)]
    installed = set(catalogue(system=True).families())
    return [family for family in wanted if family in installed]


def missing(characters: str) -> AppliedInError:
    character = next((each for each in characters if each.isalpha()), characters[0])
    script = _script(character)
    if script in _EAST_ASIAN:
        font = "Noto Sans CJK (fonts-noto-cjk on Debian and Ubuntu)"
    elif character.isalpha() and script not in ("", "LATIN"):
        font = f"the Noto font for {script.title()} (most are in fonts-noto-core on Debian and Ubuntu)"
    else:
        font = "a font that has it, such as Noto Sans or Noto Sans Symbols"
    return AppliedInError(
        f"No font on this computer can print {character!r} (U+{ord(character):04X}). "
        f"Install {font} and run again, or take the character out with `appliedin resume edit`."
    )


def _script(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0]
