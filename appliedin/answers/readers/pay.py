"""Expected, lowest and current pay. Currencies are never converted."""

from dataclasses import replace

from appliedin.answers.amounts import Range, holding, number, span
from appliedin.answers.geography import in_eu
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.question import Question
from appliedin.answers.words import Words, has, listed_in, plain, rx, words_in

_OWN_CURRENCY = (
    "US:USD CA:CAD GB:GBP AU:AUD NZ:NZD IN:INR CH:CHF SG:SGD JP:JPY SE:SEK DK:DKK NO:NOK PL:PLN CZ:CZK "
    "HU:HUF RO:RON BR:BRL MX:MXN ZA:ZAR AE:AED IL:ILS HK:HKD CN:CNY KR:KRW PH:PHP NG:NGN KE:KES CO:COP "
    "CL:CLP AR:ARS PK:PKR UA:UAH"
)
_CURRENCY_WORDS = {
    "USD": "usa dollars?",
    "CAD": "(?:canadian|ca|c) dollars?",
    "AUD": "(?:australian|au) dollars?",
    "EUR": "euros?",
    "GBP": "(?:british )?pounds(?: sterling)?",
    "INR": "rupees",
}
_DOLLARS = ("USD", "CAD", "AUD", "NZD", "SGD", "HKD")
_YEARLY_BY_CUSTOM = ("USD", "CAD", "GBP", "AUD", "NZD", "INR", "CHF", "EUR")
_PERIODS = {
    "year": r"annual(?:ly|i[sz]ed)?|yearly|(?:per |a )?(?:year|annum|yr|jahr)|p a",
    "month": r"monthly|(?:per |a )?month",
    "week": r"weekly|per week",
    "day": r"daily|(?:per )?day",
    "hour": r"hourly|(?:per |an )?(?:hour|hr)",
}
_KINDS = {
    "minimum": r"minimum|lowest",
    "current": r"(?:current|present)(?: (?:or )?most recent)?(?!(?: \w+)? (?:expectation|requirement))",
    "expected": (
        r"expect(?:ed|ations?|ing)?|desired?|target(?:ed|ing)?|requirements?|looking for|"
        r"(?:do you )?have in mind|hoping for|aiming for|(?<=are you )after$|seeking|asking|ideal|"
        r"preferred|projected|anticipated|required"
    ),
}
_PAY = listed_in("answer_readers.pay_pay")
_LAKHS = r"lakhs?|lacs?|lpa"
_LAKH = 100_000
_HARMLESS = words_in("answer_readers.pay_harmless")
_OTHER_MEASURE = (
    r"ote|on target|earnings|total|net|after tax|bonus\w*|commissions?|equity|variable|package|range|"
    rf"{_LAKHS}|thousands|crores?|in k|part time|pro rata"
)


def read_pay(question: Question) -> Interpretation | None:
    if question.about_others or not has(_PAY, question.ask):
        return None
    words = question.words_with_employer()
    if question.is_yes_no and (
        question.field.options or not words.take("^do you have (?:any|a)(?=.* expect)")
    ):
        return None
    words.take(
        "(?<=would you )be|falls? (?:into|within|in)$|if you joined EMPLOYER|to make a move|"
        "(?<=for a )full time"
    )
    words.take(
        "before tax(?:es)?|not including (?:total rewards|bonus|equity|benefits)|"
        "exclu(?:ding|sive of) (?:bonus|equity|benefits)(?: (?:and |or )?(?:bonus|equity|benefits))*|(?:no|"
        "without) bonus(?: included)?"
    )
    lakhs = bool(words.take(_LAKHS))
    currencies, periods, kinds = take_currencies(words), words.which(_PERIODS), words.which(_KINDS)
    words.take(f"{_PAY}|(?:and|with|include|including|specify|state|indicate) (?:the )?currency|and")
    kind = "minimum" if kinds == ["minimum", "expected"] else kinds[0] if len(kinds) == 1 else None
    if (
        kind is None
        or not words.spent(_HARMLESS)
        or (has("rate", question.ask) and not periods and not has("pay", question.ask))
    ):
        return None
    around = Words(f"{question.aside} {plain(question.field.placeholder)}")
    options = plain(" ".join(question.field.options))
    around.take("a range (?:is|would be) \\w+|feel free to \\w+ a range")
    lakhs = (
        bool(around.take(f"^(?:please )?(?:enter |mention )?(?:in )?(?:{_LAKHS})(?: per annum)?$")) or lakhs
    )
    currencies += ["INR"] * lakhs
    if kind == "expected" and has("minimum", around.text):
        kind = "minimum"
    currencies = _narrowed(
        currencies
        + take_currencies(around)
        + take_currencies(Words(options))
        + ["INR"] * has(_LAKHS, options)
    )
    periods = sorted({*periods, *around.which(_PERIODS), *Words(options).which(_PERIODS)})
    if (
        len(currencies) > 1
        or len(periods) > 1
        or has(_OTHER_MEASURE, rx(r"(?:is|be) (?:also )?eligible for .*").sub("", around.text))
    ):
        return Interpretation("")
    currency, period = _currency(question, currencies), "".join(periods)
    meaning = f"pay {kind} {currency} {period} {has('ctc', question.ask)} {lakhs}" if currency else ""
    known = _known(question, kind, currency, period, named=bool(currencies))
    return Interpretation(meaning, _in_lakhs(known) if known and lakhs else known)


def _in_lakhs(known: Known) -> Known | None:
    lakhs = known.number and f"{float(known.number) / _LAKH:g}"
    return replace(known, text=lakhs, number=lakhs) if lakhs else None


def take_currencies(words: Words) -> list[str]:
    codes = {"EUR", *(pair[3:] for pair in _OWN_CURRENCY.split())}
    found = words.which(_CURRENCY_WORDS) + sorted(codes & set(words.text.upper().split()))
    words.take("|".join(sorted(codes)).lower())
    return found + (["$"] if words.take("dollars?") else [])


def _narrowed(currencies: list[str]) -> list[str]:
    distinct = set(currencies)
    return sorted(distinct - {"$"} if distinct & set(_DOLLARS) else distinct)


def _local_currency(question: Question) -> str | None:
    table = dict(pair.split(":") for pair in _OWN_CURRENCY.split())
    local = {
        table.get(country, "EUR" if in_eu(country) else f"of {country}") for country in question.countries
    }
    posted = question.context.posting.pay_currency.upper()
    return posted or (local.pop() if len(local) == 1 else " or ".join(sorted(local)) or None)


def _currency(question: Question, named: list[str]) -> str | None:
    local = _local_currency(question)
    if named == ["$"]:
        return local if local in _DOLLARS else "some dollar"
    return named[0] if named else local


def _known(question: Question, kind: str, currency: str | None, period: str, *, named: bool) -> Known | None:
    pay = question.context.profile.pay
    held: float | None = getattr(pay, kind)
    if (
        held is None
        or not pay.currency
        or not pay.per
        or (has("ctc", question.ask) and pay.currency != "INR")
    ):
        return None
    factor = (
        1
        if period in ("", pay.per)
        else {("year", "month"): 1 / 12, ("month", "year"): 12}.get((pay.per, period))
    )
    if factor is None or (named and currency != pay.currency):
        return None
    amount = held if factor == 1 else round(held * factor)
    # A bare number is safe only where the form and the profile certainly mean one currency and one period.
    customary = question.context.posting.pay_per or ("year" if pay.currency in _YEARLY_BY_CUSTOM else None)
    bare = number(amount) if currency == pay.currency and (period or customary == pay.per) else None
    in_words = f"{number(amount)} {pay.currency} per {period or pay.per}"

    def choose(options: list[str]) -> list[str]:
        return holding(amount, options, _range) if bare else []

    text = bare if named and period else in_words
    known = Known(
        f"profile: pay.{kind}", text, number=bare, choose=choose, basis=f"{held} {pay.currency} {pay.per}"
    )
    return replace(known, offer_only=kind != "current" and currency not in (None, pay.currency))


def _range(text: str) -> Range | None:
    words = Words(rx(r"(?<=\d) [a-z]{3} (?<!and )(?=\d)").sub(" to ", text))
    take_currencies(words)
    words.which(_PERIODS)
    words.take("gross")
    return span(words.text, {_LAKHS: _LAKH})
