"""The one spelling under which place names are stored and looked up."""

import re
import unicodedata
from pathlib import Path

DATA = Path(__file__).parent / "data"

_PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "&": " and "})
_SHORT = {"saint": "st", "sankt": "st", "sainte": "ste", "fort": "ft", "mount": "mt"}
_SILENT = re.compile(r"[\u0300-\u036f'’ʻ`]|(?<!\w\w)\.")
_WORD = re.compile(r"[^\W_]+")


def fold(name: str) -> str:
    """Lower case without accents or punctuation: "St. Pölten" is "st polten" and "U.S." is "us"."""
    plain = _SILENT.sub("", unicodedata.normalize("NFKD", name.casefold()).translate(_PLAIN))
    return " ".join(_SHORT.get(word, word) for word in _WORD.findall(plain)).removeprefix("the ")


def rows(file_name: str) -> list[list[str]]:
    lines = (DATA / file_name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]
