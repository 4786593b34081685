"""Which field a line of an error summary is about."""

import pytest

from appliedin.browser.sending.error_summary import field_named
from appliedin.forms import Field

LABELS = {
    "name": "Full name",
    "email": "Email",
    "again": "Confirm email",
    "portfolio": "Link to a code sample",
    "tel": "Teléfono",
}
FIELDS = [Field(id=name, name=name, label=label, kind="text") for name, label in LABELS.items()]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Email is invalid", "email"),
        ("Email could not be verified", "email"),
        ("Confirm email doesn't match", "again"),
        ("The code sample link must start with https://", "portfolio"),
        ('"portfolio" must be a valid uri', "portfolio"),
        ("El teléfono es obligatorio.", "tel"),
        ("We could not send your email.", None),
        ("This link has expired.", None),
        ("Please correct the form.", None),
    ],
)
def test_a_line_names_one_field_or_none(line, expected):
    found = field_named(line, FIELDS)
    assert (found and found.id) == expected
