"""Reading a finished PDF as a hiring system would, to see that every line is there and in order."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import closing

from appliedin.pdfium import LOCK

# Hebrew and Arabic through the Indic scripts to Myanmar, Khmer and Mongolian, and other shaped scripts.
_SHAPED = re.compile(
    "[\u0590-\u109f\u1700-\u1cff\ua800-\uabff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00011fff\U0001e800-\U0001eeff]"
)
_REPEATED_ACCENTED = re.compile(r"(\w\W+)(?:\1(?!\W))+")


def page_texts(data: bytes) -> list[str]:
    import pypdfium2  # type: ignore[import-untyped, unused-ignore]

    texts = []
    with LOCK, pypdfium2.PdfDocument(data) as document:
        for index in range(len(document)):
            with closing(document[index]) as page, closing(page.get_textpage()) as text:
                # Bounded, so that what ran off the paper counts as missing.
                texts.append(text.get_text_bounded())
    return texts


def first_missing(lines: Iterable[str], pages: list[str]) -> str | None:
    """Letters and digits are compared, since spaces, hyphens and ligatures come out in many ways."""
    text, position = _letters("".join(pages)), 0
    for line in lines:
        letters = _letters(line)
        if _SHAPED.search(line):
            # Extractors reorder right-to-left runs and the parts of a syllable, so only presence is certain.
            if not set(letters) <= set(text[position:]):
                return line
        elif (found := text.find(letters, position)) >= 0:
            # A letter that ends one line and opens the next may have been taken for a repeat.
            position = found + max(0, len(letters) - 1)
        else:
            return line
    return None


def _letters(text: str) -> str:
    kept = "".join(
        each for each in unicodedata.normalize("NFKD", text) if unicodedata.category(each)[0] in "LMN"
    )
    # pdfium repeats an accented letter that is drawn in several pieces, as in Yoruba names.
    return "".join(filter(str.isalnum, _REPEATED_ACCENTED.sub(r"\1", kept)))
