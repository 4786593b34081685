import pytest

from appliedin.resume.privacy import mask


@pytest.mark.parametrize(
    ("detail", "stand_in"),
    [
        ("zoë.o'dell+jobs@mail.example.co.uk", "[email]"),
        ("zoe [at] example [dot] com", "[email]"),
        ("(503) 555-0147", "[phone]"),
        ("512.555.0188", "[phone]"),
        ("+44 (0) 7700 900123", "[phone]"),
        ("06 12 34 56 78", "[phone]"),
        ("612 345 678", "[phone]"),
        ("https://example.com/~zoe?x=1", "[link]"),
        ("linkedin.com/in/zoe", "[link]"),
        ("zoe.dev", "[link]"),
        ("418 North Example Street, Apt 4B", "[address]"),
        ("12 rue des Lilas", "[address]"),
        ("Lindenstraße 4a", "[address]"),
    ],
)
def test_contact_details_are_masked(detail, stand_in):
    assert mask(f"Cook | {detail} | Leeds") == f"Cook | {stand_in} | Leeds"


@pytest.mark.parametrize(
    "text",
    [
        "Acme, 2019 - 2021 (03/2019 - 11/2021), 2020-01-15 - 2021-02-01",
        "Grew revenue from $1,200,000 to 120 000 000 across 14 sites",
        "Built Node.js and ASP.NET services with Socket.io at Booking.com",
    ],
)
def test_dates_amounts_and_products_are_kept(text):
    assert mask(text) == text


def test_the_name_goes_whole_or_in_part(resume):
    masked = mask(
        "PRIYA RAMAN-OKAFOR\nPriya led it. Raman-Okafor, P. (2020). See priya.example.com now", resume
    )
    assert not any(part in masked.lower() for part in ("priya", "raman", "okafor"))
    assert "led it" in masked
