"""The pay floor. Pay in another currency is unknown: no exchange rate is ever assumed."""

import re
from typing import NamedTuple

from appliedin.places.locate import countries_of
from appliedin.postings.posting import Posting
from appliedin.postings.scoring.outline import MAX_POSTING_CHARS
from appliedin.profile.search import Search

# Full time: 40 hours and 5 days a week.
IN_A_YEAR = {"hour": 2080, "day": 260, "week": 52, "month": 12, "year": 1}
_SIGNS = {"€": "EUR", "£": "GBP", "₹": "INR"}
_DOLLARS = {"US": "USD", "CA": "CAD", "AU": "AUD", "NZ": "NZD", "SG": "SGD"}
_PERIODS = {
    "hour": r"hour|/ ?hr?\b|stunde|hora|heure",
    "day": r"(?:per|a|/) ?day|daily",
    "week": r"(?:per|a|/) ?week|weekly",
    "month": r"month|/ ?mo\b|monat|mensu|al mes|mois",
    "year": r"year|annu|anual|/ ?yr|p\.a\.|jahr|jähr|al año",
}
# In the currencies that have a sign, no other period's pay is this high.
SURELY_YEARLY = 20_000
_ABOUT_PAY = re.compile(r"salar|\bpay\b|compensation|wage|gehalt|sueldo|salaire|rémunération", re.I)
_MONEY = r"[$€£₹]|(?:USD|EUR|GBP|CAD|AUD|NZD|SGD|CHF|INR)\b"
_AMOUNT = r"\d{1,3}(?:[,. ]\d{3}){1,2}(?:\.\d\d)?|\d{1,7}(?:[.,]\d\d?)?"
_RANGE = re.compile(
    rf"(?P<before>{_MONEY})? ?(?<![\d.,])(?:{_AMOUNT})[kK]? ?(?:{_MONEY})? ?(?:[-–—]|to|and|bis|a|à) ?"
    rf"(?:{_MONEY})? ?(?P<top>{_AMOUNT})(?P<thousands> ?[kK]\b)?"
    rf"(?![\w%]|[.,]\d| ?(?:million|billion|lakh|LPA)) ?(?P<after>{_MONEY})?"
)


class PayFilter(NamedTuple):
    top: float
    currency: str
    per: str

    @property
    def yearly(self) -> float:
        return self.top * IN_A_YEAR[self.per]

    def __str__(self) -> str:
        amount = f"{self.top:,.2f}".removesuffix(".00")
        return f"{amount} {self.currency} {'an' if self.per == 'hour' else 'a'} {self.per}"


def pay_refusal(search: Search, posting: Posting) -> str | None:
    if search.min_pay is None:
        return None
    floor = PayFilter(search.min_pay, search.pay_currency, search.pay_per)
    offers = _given(posting) if posting.pay_max or posting.pay_min else _in_text(posting)
    best = max(
        (pay for pay in offers if pay.currency == floor.currency), key=lambda pay: pay.yearly, default=None
    )
    if best is None or best.yearly >= floor.yearly:
        return None
    return f"search.min_pay: it pays at most {best}, under the floor of {floor}"


def _given(posting: Posting) -> list[PayFilter]:
    """A minimum alone says nothing about the most that the job pays."""
    currency = _currency(posting.pay_currency.strip().upper(), posting)
    per = posting.pay_per or _period("", posting.pay_max or 0, currency)
    return [PayFilter(posting.pay_max, currency, per)] if posting.pay_max and per else []


def _in_text(posting: Posting) -> list[PayFilter]:
    """Only ranges, on or under a line about pay: a single sum may be a bonus or a starting point."""
    lines = [line for line in posting.description[:MAX_POSTING_CHARS].splitlines() if line.strip()]
    offers = []
    for above, line in zip(["", *lines], lines, strict=False):
        if not any(sign in line for sign in ("$", "€", "£", "₹", "USD", "EUR", "GBP", "CAD", "AUD", "CHF")):
            continue
        if _ABOUT_PAY.search(line) or _ABOUT_PAY.search(above[-200:]):
            offers += [pay for found in _RANGE.finditer(line) if (pay := _pay(found, posting))]
    return offers


def _pay(found: re.Match[str], posting: Posting) -> PayFilter | None:
    before, after = found.string[max(0, found.start() - 40) : found.start()], found.string[found.end() :][:20]
    if re.search(r"bonus|stipend|allowance|budget|equity", before[-25:] + after[:10], re.I):
        return None
    if re.search(r"[A-Z]$", before) and found[0].startswith("$"):
        # "CA$" and "R$" are not the dollar of the posting's country.
        return None
    currency = _currency(found["after"] or found["before"] or "", posting)
    digits = re.sub(r"[,. ](?=\d{3})", "", found["top"]).replace(",", ".")
    top = float(digits) * (1000 if found["thousands"] else 1)
    per = _period("", top, currency) or _period(after, top, currency) or _period(before, top, currency)
    return PayFilter(top, currency, per) if currency and per else None


def _currency(written: str, posting: Posting) -> str:
    if written != "$":
        return _SIGNS.get(written, written)
    countries = countries_of(posting.location)
    return _DOLLARS.get(countries[0], "") if len(countries) == 1 else ""


def _period(words: str, top: float, currency: str) -> str | None:
    if top >= SURELY_YEARLY and currency in ("EUR", "GBP", "CHF", *_DOLLARS.values()):
        return "year"
    return next((per for per, pattern in _PERIODS.items() if re.search(pattern, words, re.I)), None)
