"""What a posting pays, from its fields or its text, in its own currency and period."""

import re
from functools import cache
from typing import NamedTuple

from appliedin.phrases import matcher, pattern
from appliedin.places.locate import countries_of
from appliedin.postings.posting import Posting
from appliedin.postings.scoring.outline import MAX_POSTING_CHARS
from appliedin.postings.screening.conditions.sentences import says

# Full time: 40 hours and 5 days a week.
IN_A_YEAR = {"hour": 2080, "day": 260, "week": 52, "month": 12, "year": 1, "two weeks": 26, "half month": 24}
_EVERY = {"hour": "an hour", "two weeks": "every two weeks", "half month": "twice a month"}
_SIGNS = {"€": "EUR", "£": "GBP", "₹": "INR", "US$": "USD", "NZ$": "NZD", "S$": "SGD"}
_SIGNS |= {"CA$": "CAD", "C$": "CAD", "AU$": "AUD", "A$": "AUD"}
_DOLLARS = {"US": "USD", "CA": "CAD", "AU": "AUD", "NZ": "NZD", "SG": "SGD"}
# In the currencies that have a sign, no other period's pay is this high.
SURELY_YEARLY = 20_000
# A single sum that comes to less in a year is a perk.
LEAST_YEARLY = 10_000
_MONEY = r"(?:\b(?:US|CA?|AU?|NZ|S))?\$|[€£₹]|(?:USD|EUR|GBP|CAD|AUD|NZD|SGD|CHF|INR)\b"
_AMOUNT = r"\d{1,3}(?:[,. ]\d{3}){1,2}(?:\.\d\d)?|\d{1,7}(?:[.,]\d\d?)?"
_TOP = (
    rf"(?P<top>{_AMOUNT})(?P<thousands> ?[kK]\b)?"
    rf"(?![\w%]|[.,]\d| ?(?:million|billion|lakh|LPA)) ?(?P<after>{_MONEY})?"
)
_RANGE = re.compile(
    rf"(?P<before>{_MONEY})? ?(?<![\d.,])(?:{_AMOUNT})[kK]? ?(?:{_MONEY})? ?(?:[-–—]|to|and|bis|et|a|à) ?"
    rf"(?:{_MONEY})? ?{_TOP}"
)
_SUM = re.compile(rf"(?P<before>{_MONEY})? ?(?<![\d.,]){_TOP}")


class PayRate(NamedTuple):
    top: float
    currency: str
    per: str
    quote: str = ""

    @property
    def yearly(self) -> float:
        return self.top * IN_A_YEAR[self.per]

    def __str__(self) -> str:
        amount = f"{self.top:,.2f}".removesuffix(".00")
        return f"{amount} {self.currency} {_EVERY.get(self.per, f'a {self.per}')}"


def offers(posting: Posting) -> list[PayRate]:
    """The top of each range that the posting gives."""
    return _given(posting) if posting.pay_max or posting.pay_min else _in_text(posting)


def _given(posting: Posting) -> list[PayRate]:
    """A minimum alone says nothing about the most that the job pays."""
    currency = _currency(posting.pay_currency.strip().upper(), posting)
    per = posting.pay_per or _period("", posting.pay_max or 0, currency)
    return [PayRate(posting.pay_max, currency, per)] if posting.pay_max and per else []


def _in_text(posting: Posting) -> list[PayRate]:
    """Ranges, on or under a line about pay or with a period of their own. Failing those, single sums."""
    text = posting.description[:MAX_POSTING_CHARS]
    signs = [sign for sign in ("$", "€", "£", "₹", "USD", "EUR", "GBP", "CAD", "AUD", "CHF") if sign in text]
    lines = list(filter(str.strip, text.splitlines())) if signs else []
    ranges, sums = list[PayRate](), list[PayRate]()
    for above, line in zip(["", *lines], lines, strict=False):
        if any(map(line.__contains__, signs)):
            is_about_pay = says(line, "about_pay") or says(above[-200:], "about_pay")
            if is_about_pay or says(line, "bare_pay"):
                ranges += [pay for each in _RANGE.finditer(line) if (pay := _pay(each, posting))]
                sums += _sums(line, posting)
    return ranges or sums


def _sums(line: str, posting: Posting) -> list[PayRate]:
    """The highest, if a word for pay leads up to one. None where it may be a starting point or a perk."""
    if says(line, "not_pay") or says(line, "pay_floor") or _RANGE.search(line):
        return []
    sums = {each.start(): pay for each in _SUM.finditer(line) if (pay := _pay(each, posting))}
    if not any(_leads_to_pay().search(line[:start][-80:]) for start in sums):
        return []
    best = max(sums.values(), key=lambda pay: pay.yearly)
    return [best] if best.yearly >= LEAST_YEARLY else []


@cache
def _leads_to_pay() -> re.Pattern[str]:
    word, link = pattern("conditions.about_pay"), pattern("conditions.pay_link")
    return re.compile(rf"(?:^|{word})(?:\W+{link})*\W*$", re.I)


def _pay(found: re.Match[str], posting: Posting) -> PayRate | None:
    before, after = found.string[max(0, found.start() - 40) : found.start()], found.string[found.end() :][:25]
    if matcher("conditions.not_pay").search(f"{before[-25:]} {after[:10]}"):
        return None
    if re.search(r"[A-Z]$", before) and found[0].startswith("$"):
        # "HK$" and "R$" are not the dollar of the posting's country.
        return None
    currency = _currency(found["after"] or found["before"] or "", posting)
    digits = re.sub(r"[,. ](?=\d{3})", "", found["top"]).replace(",", ".")
    top = float(digits) * (1000 if found["thousands"] else 1)
    if top < SURELY_YEARLY and matcher("posting_values.unclear_period").search(f"{before} {after}"):
        return None
    per = _period("", top, currency) or _period(after, top, currency) or _period(before, top, currency)
    quote = found.string[max(0, found.start() - 80) : found.end() + 60].strip("-*• ")
    return PayRate(top, currency, per, quote) if currency and per else None


def _currency(written: str, posting: Posting) -> str:
    if written != "$":
        return _SIGNS.get(written, written)
    countries = countries_of(posting.location)
    return _DOLLARS.get(countries[0], "") if len(countries) == 1 else ""


def _period(words: str, top: float, currency: str) -> str | None:
    if top >= SURELY_YEARLY and currency in ("EUR", "GBP", "CHF", *_DOLLARS.values()):
        return "year"
    for per in ("two weeks", "half month"):
        if matcher(f"posting_values.{per.replace(' ', '_')}").search(words):
            return per
    whole = ("hour", "day", "week", "month", "year")
    return next((per for per in whole if re.search(pattern(f"conditions.pay_{per}"), words, re.I)), None)
