"""Whether a piece of text is one that the field will take."""

import re

from appliedin.answers.words import rx
from appliedin.forms import Field

MAX_PATTERN = 300
_MAX_PATTERNED_TEXT = 120
NUMBER = r"-?[0-9]{1,20}(?:\.[0-9]{1,10})?"
_SHAPES = {
    "email": (r"[^@\s]+@[^@\s.]+(?:\.[^@\s.]+)+", "an email address"),
    "url": (r"(?i)https?://[^\s/]+\S*", "a web address"),
    "phone": (r"\+?(?:[ ()./-]*\d){5,17}(?: ?(?:x|ext\.?) ?\d+)?", "a phone number"),
    "number": (NUMBER, "a number"),
    "date": (r"\d{4}-\d\d(?:-\d\d)?", "a date"),
}


def objection(field: Field, text: str) -> str | None:
    # Browsers count UTF-16 units.
    length = len(text.encode("utf-16-le", "surrogatepass")) // 2
    if field.max_length and 0 < field.max_length < length:
        return f"it has {length} characters and the field takes {field.max_length}"
    if field.kind in _SHAPES and not rx(_SHAPES[field.kind][0]).fullmatch(text):
        return f"the field takes {_SHAPES[field.kind][1]}"
    # A date is held as YYYY-MM-DD, whatever form the page's pattern has it typed in.
    if field.kind != "date" and not _matches(field.pattern, text):
        return f"the field wants the form {field.placeholder or field.pattern}"
    return _out_of_range(field, text)


def _out_of_range(field: Field, text: str) -> str | None:
    for bound, sign, word in ((field.minimum, -1, "least"), (field.maximum, 1, "most")):
        if not bound:
            continue
        if field.kind == "number" and rx(NUMBER).fullmatch(bound) and (float(text) - float(bound)) * sign > 0:
            return f"the {word} that the field takes is {bound}"
        if field.kind == "date" and rx(_SHAPES["date"][0]).fullmatch(bound):
            size = min(len(text), len(bound))
            if (text[:size] > bound[:size]) - (text[:size] < bound[:size]) == sign:
                return f"the {'earliest' if sign < 0 else 'latest'} date that the field takes is {bound}"
    return None


def _matches(pattern: str | None, text: str) -> bool:
    """A page's pattern that could run for ever, or that only a browser reads, is left to the browser."""
    if not pattern or len(pattern) > MAX_PATTERN or rx(r"\)[*+{]|\[\[|--|&&|\|\||~~").search(pattern):
        return True
    repeats = len(rx(r"(?<!\\)[*+]|,\d*\}").findall(pattern))
    if (
        repeats > (4 if len(text) <= _MAX_PATTERNED_TEXT else 1)
        or len(rx(r"(?<!\\)[?|]").findall(pattern)) > 12
    ):
        return True
    try:
        return re.fullmatch(pattern, text, re.ASCII) is not None
    except (re.error, OverflowError):
        return True
