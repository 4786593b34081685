"""Numbers and rates, each brought to one spelling with its unit and its bound."""

import re
from decimal import Decimal
from typing import NamedTuple

_ONES = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_SHORT_SCALES = {"k": 10**3, "m": 10**6, "mm": 10**6, "mn": 10**6, "b": 10**9, "bn": 10**9}
_UNITS = {"percent": "%", "per cent": "%", "dollar": "$", "usd": "$", "euro": "€", "eur": "€", "gbp": "£"}
_BOUNDS = {
    "about": r"about|around|roughly|approximately|approx\.?|circa|~|"
    r"something like|some(?= [\d$€£]| \w+ty\b| \w+ dozen)",
    "over": r"over|more than|above|in excess of|exceeding|upwards of|>",
    "at least": r"at least|a minimum of|no fewer than|no less than",
    "under": r"under|less than|fewer than|below|<",
    "up to": r"up to|as (?:many|much|high|large|big) as|at most|a maximum of|no more than",
    "nearly": r"nearly|almost|close to|just under",
}
_PERIODS = {"daily": "day", "annual": "year", "annually": "year", "annum": "year", "yr": "year", "hr": "hour"}


def _any(words: str) -> str:
    return "|".join(sorted(words.split(), key=len, reverse=True))


NUMBER = (
    rf"(?:(?P<bound>{'|'.join(_BOUNDS.values())})(?:(?<=[~<>.])|\s)\s?)?"
    r"(?P<sign>(?<![\w%])[-#](?=\d)|no\. (?=\d)|number (?=one|\d))?(?P<currency>[$€£¥₹]|(?:usd|eur|gbp) ?)?"
    r"(?P<value>(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?![.:]\d)"
    rf"|(?:(?:{_any(_TENS)})(?:[- ](?:{_any(_ONES)}))?|{_any(_ONES)}|a(?= (?:{'|'.join(_SCALES)})))\b)"
    rf"(?P<plus>\+)?(?P<scale>(?:[ -](?:{'|'.join(_SCALES)})\b)+|(?:k|mm|mn|m|bn|b)\b)?"
    r"(?P<unit> ?%|[ -](?:percent|per cent|dollars?|usd|euros?|eur|gbp)\b|(?:x|st|nd|rd|th|-?fold)\b)?"
    r"(?P<more>\+|-plus\b| or more\b)?"
)
_FRACTIONS = {"half": "50%", "a third": "33.3%", "one third": "33.3%", "two thirds": "66.7%"}
FRACTION = (
    rf"(?:(?P<near>{'|'.join(_BOUNDS.values())}) )?(?P<part>{'|'.join(_FRACTIONS).replace(' ', '[ -]')})\b"
    r"(?!-|(?: an?)? (?:hour|day)\b)"
)
ORDINAL = rf"(?:{_any(_ORDINALS)})\b"
RATE = (
    r"(?:(?:per |an? |each |every |/ ?)(?P<period>second|minute|hour|(?-i:hr)|day|night|week|month|quarter"
    r"|year|yr|annum|shift|semester|term|season)\b(?!-| ahead| early| of "
    r"| (?:crew|shift|manager|supervisor|nurse|school|class)\b)"
    r"|(?:on an? )?(?P<adverb>hourly|daily|nightly|weekly|monthly|quarterly|yearly|annually|annual)"
    r"\b(?: basis)?)"
)


class Quantity(NamedTuple):
    key: str
    bound: str = ""


def number(found: re.Match[str]) -> Quantity:
    parts = {name: (text or "").lower().strip() for name, text in found.groupdict().items()}
    value = _value(parts["value"])
    for word in re.findall("[a-z]+", parts["scale"]):
        value *= (_SCALES | _SHORT_SCALES)[word]
    sign = "-" if parts["sign"] == "-" else "#" * bool(parts["sign"])
    unit = _unit(parts["currency"]) + _unit(parts["unit"])
    bound = "plus" if parts["plus"] or parts["more"] else _bound(parts["bound"])
    if sign == "#":
        sign, unit = "", unit + "th"
    return Quantity(f"{sign}{value.normalize():f}{unit}", bound)


def fraction(found: re.Match[str]) -> Quantity:
    return Quantity(_FRACTIONS[found["part"].lower().replace("-", " ")], _bound(found["near"] or ""))


def ordinal(word: str) -> Quantity:
    return Quantity(f"{_ORDINALS.split().index(word.lower()) + 1}th")


def rate(found: re.Match[str]) -> str:
    word = (found["period"] or found["adverb"]).lower()
    return "per " + _PERIODS.get(word, word.removesuffix("ly"))


def same_bound(source: str, rewrite: str) -> bool:
    return source == rewrite or {source, rewrite} in ({"plus", "over"}, {"plus", "at least"})


def _value(text: str) -> Decimal:
    if text[0].isdigit():
        return Decimal(text.replace(",", ""))
    values = {word: index + 1 for index, word in enumerate(_ONES.split())} | {"a": 1}
    values |= {word: 10 * (index + 2) for index, word in enumerate(_TENS.split())}
    return Decimal(sum(values.get(word, 0) for word in re.split("[- ]", text)))


def _unit(text: str) -> str:
    text = text.strip("- ")
    if text in ("st", "nd", "rd"):
        return "th"
    return "x" if text == "fold" else _UNITS.get(text.removesuffix("s"), text)


def _bound(text: str) -> str:
    return next(
        (name for name, words in _BOUNDS.items() if re.fullmatch(words, text.lower())),
        "about" * (text == "some"),
    )
