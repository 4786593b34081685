"""A table's row as a posting."""

import re
from typing import Any

from appliedin.errors import BadInput
from appliedin.postings.addresses import aggregator
from appliedin.postings.inputs.tables import TableRow
from appliedin.postings.pages.jsonld import from_json_ld, is_job_posting
from appliedin.postings.pages.text import MAX_DESCRIPTION, plain_line, plain_text, without_markdown
from appliedin.postings.posting import Posting
from appliedin.postings.urls import typed_url
from appliedin.postings.values import PayFields, amount, day, dig, flag, joined, line, pay, several

_CURRENCIES = {"€": "EUR", "£": "GBP", "₹": "INR"}  # "$" is many currencies.


def posting_of(row: TableRow) -> Posting:
    """The row's posting, which must give something to score or somewhere to fetch it from."""
    posting = from_json_ld(row.raw) if is_job_posting(row.raw) else described(row, strict=True)
    if not (posting.url or posting.description):
        raise BadInput(f"{row.where} has neither a url nor a description. Add one, or remove the row.")
    return posting


def described(row: TableRow, strict: bool) -> Posting:
    """Whatever the row says of a job. Unless `strict`, a link that is no URL is left out."""
    fields = row.fields
    direct, listed = _url(row, "direct_url", False), _url(row, "url", strict)
    form = _url(row, "apply_url", strict and not listed)
    url = direct or (form if aggregator(listed) else listed) or listed or form
    place = joined([_name(place) for place in several(fields.get("location"))])
    return Posting(
        title=_name(fields.get("title")),
        company=_name(fields.get("company")),
        location=place or _town(fields),
        description=_description(row),
        url=url,
        apply_url="" if form == url else form,
        aliases=[listed] if listed and listed != url else [],
        posted=day(fields.get("posted")),
        expires=day(fields.get("expires")),
        remote=flag(fields.get("remote")),
        requisition=line(fields.get("requisition")).removesuffix(".0"),
        **stated_pay(fields),
    )


def _name(value: Any) -> str:
    return plain_line(dig(value, "name") or dig(value, "display_name") or value)


def _town(fields: dict[str, Any]) -> str:
    parts = ("city", "state", "country") if "city" in fields else ("country",)
    return joined([fields.get(part) for part in parts], ", ")


def _url(row: TableRow, field: str, strict: bool) -> str:
    if field not in row.fields:
        return ""
    text = str(row.fields[field]).strip()
    wrapped = re.match(r'=HYPERLINK\("([^"]+)"|\[[^\]]*\]\((\S+)\)$', text, re.I)
    url = typed_url((wrapped[1] or wrapped[2]) if wrapped else text)
    if strict and not url:
        raise BadInput(f"{row.where}: {text[:80]!r} is not an http(s) URL. Correct it, or leave it empty.")
    return url


def _description(row: TableRow) -> str:
    value = row.fields.get("description", "")
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        value = "\n".join(value)
    if not isinstance(value, str):
        raise BadInput(f"{row.where}: the description is not text. Put the posting's text there.")
    text = plain_text(value)
    if len(text) >= MAX_DESCRIPTION:
        raise BadInput(
            f"{row.where}: the description is over the limit of {MAX_DESCRIPTION:,} characters. Shorten it."
        )
    return without_markdown(text)


def stated_pay(fields: dict[str, Any]) -> PayFields:
    """From the columns for each part, or from one `pay` text such as "€60-70k a year"."""
    text = line(fields.get("pay"))
    low, high = amount(fields.get("pay_min")), amount(fields.get("pay_max"))
    if text and not (low or high):
        low, high = _range(text)
    code = re.search(r"\b(USD|EUR|GBP|CAD|AUD|CHF|INR)\b", text)
    sign = next((name for sign, name in _CURRENCIES.items() if sign in text), "")
    currency = fields.get("pay_currency") or (code[0] if code else sign)
    return pay(low, high, currency, fields.get("pay_per") or text)


def _range(text: str) -> tuple[float | None, float | None]:
    """The ends of "80-95k", "from 80,000" or "up to 95,000"."""
    sums = re.findall(r"\d(?:[\d.,]| (?=\d{3}\b))*(?: ?k\b)?", text.lower())
    if len(sums) == 2 and re.search(r"[-–—]|\bto\b", text):
        low, high = amount(sums[0]), amount(sums[1])
        if low and high and low < 1000 and sums[1].endswith("k"):
            low *= 1000
        return (low, high) if low and high and low <= high else (None, None)
    only = amount(sums[0]) if len(sums) == 1 else None
    return None if "up to" in text.lower() else only, None if re.search(r"(?i)from|\+", text) else only
