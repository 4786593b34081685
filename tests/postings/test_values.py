from datetime import date

import pytest

from appliedin.postings.net.reply import decode_page
from appliedin.postings.values import day, pay


@pytest.mark.parametrize(
    "text",
    [
        "4 March 2026",
        "Mar. 4th, 2026",
        "4. März 2026",
        "mar., 4 de marzo de 2026",
        "4 marca 2026",
        "4-Mar-26",
    ],
)
def test_months_in_words(text):
    assert day(text) == date(2026, 3, 4)


@pytest.mark.parametrize(
    ("interval", "low", "per"),
    [
        ("per-year-salary", 4000, "year"),
        ("semi-month-salary", 8000, "month"),
        ("Bi-Weekly", 2000, "week"),
        ("pro Monat", 4000, "month"),
        ("bi-monthly", 4000, None),
        ("0 WEEK", 4000, "week"),
    ],
)
def test_pay_is_for_one_whole_period_with_its_ends_in_order(interval, low, per):
    found = pay(5000, "4,000", "usd", interval)
    assert (found["pay_min"], found["pay_per"], found["pay_currency"]) == (low, per, "USD")


@pytest.mark.parametrize(
    ("encoding", "content_type"),
    [
        ("cp1252", 'text/html; charset="ISO-8859-1"'),
        ("utf-8-sig", "application/json; charset=UTF-8"),
        ("utf-8", "text/html"),
        ("utf-16", "text/html; charset=no-such-thing"),
    ],
)
def test_a_reply_is_decoded_as_declared_or_as_a_file_is(encoding, content_type):
    text = "We’re hiring a café manager in Zürich."
    assert decode_page(text.encode(encoding), content_type) == text
