"""Characters that a reader cannot see, or would take for others."""

import re
import unicodedata

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‐‑−", "-") | dict.fromkeys("‘’ʼ", "'") | dict.fromkeys("“”", '"') | {"×": "x", "≈": "~"}
)
_HARMLESS = frozenset("‐‑−–—‘’“”×≈→€£\u00a0\u202f")


def plain(text: str) -> str:
    """The text with one spelling for each dash, quote, space and ligature, and nothing invisible."""
    text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    return " ".join("".join(c for c in text if unicodedata.category(c) != "Cf").split())


def odd_character(source: str, rewrite: str) -> str | None:
    """An objection to the first character that is neither ordinary nor in the source."""
    known = set(source) | set(plain(source)) | set(source.swapcase()) | _HARMLESS
    for character in unicodedata.normalize("NFC", rewrite):
        if " " <= character <= "~" or character in known or character in "\n\t\r":
            continue
        name = unicodedata.name(character, "a control character").lower()
        if not name.startswith("latin small ligature"):
            return f"It has a character that the original lacks: U+{ord(character):04X}, {name}. Remove it."
    return None


def disguise(source: str, text: str) -> str | None:
    """An objection to a character that hides or imitates: "AWS" with a zero width space, or a Cyrillic A."""
    suspects = [each for each in text if unicodedata.category(each)[0] == "C" and each not in "\n\t\r"]
    for word in re.findall(r"[^\W\d_]+", text):
        if re.search("[A-Za-z]", word):
            suspects += re.findall("[\u0370-\u03bb\u03bd-\u052f]", word)
    return odd_character(source, "".join(suspects))
