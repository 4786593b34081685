import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliedin.answers.accept import MAX_ANSWER, check_answer
from appliedin.errors import BadInput
from appliedin.forms import Kind
from tests.answers.people import YES_NO, field

CITIES = field("Offices", ["Austin, TX", "Boston, MA", "Boise", "Remote"], kind="checkboxes")
SHIFT = field("Shift", ["Days", "Nights", "Nights and weekends"])
YEARS = field("Years", ["0-1", "2-4", "5+"])
DATE = field("Start", kind="date")


@pytest.mark.parametrize(
    ("asked", "typed", "value"),
    [
        (field("Q", YES_NO), " y ", "Yes"),
        (field("Q", ["Yes, gladly", "No, thanks", "Not sure"]), "N", "No, thanks"),
        (field("Q", ["I agree"], kind="checkboxes"), "yes", ["I agree"]),
        (field("Q", ["Sí", "No"]), "si", "Sí"),
        (SHIFT, "NIGHTS", "Nights"),
        (SHIFT, "d", "Days"),
        (SHIFT, "3", "Nights and weekends"),
        (YEARS, "2–4", "2-4"),
        (CITIES, "remote, austin, tx", ["Austin, TX", "Remote"]),
        (CITIES, "1;3", ["Austin, TX", "Boise"]),
        (CITIES, '["Boston, MA", "boise"]', ["Boston, MA", "Boise"]),
        (DATE, "1 March 2027", "2027-03-01"),
        (DATE, "Mar 2027", "2027-03"),
        (DATE, "25/03/2027", "2027-03-25"),
        (field("Start", kind="date", placeholder="DD.MM.YYYY"), "03.04.2027", "2027-04-03"),
        (field("Pay", kind="number"), "$165,000", "165000"),
        (field("Pay", kind="number"), "90k", "90000"),
        (field("Site", kind="url"), "example.com/me", "https://example.com/me"),
        (field("Essay", kind="textarea"), "One\r\nTwo\x1b\n", "One\nTwo"),
        (field("Note", required=False), "  ", None),
        (field("News", YES_NO, kind="checkbox", required=False), "n", "No"),
    ],
)
def test_takes_what_a_person_would_type(asked, typed, value):
    assert check_answer(asked, typed) == value


@pytest.mark.parametrize(
    ("asked", "typed", "message"),
    [
        (SHIFT, "mornings", r"1\. Days \| 2\. Nights"),
        (SHIFT, "nig", "more than one"),
        (SHIFT, "0", "not an option"),
        (SHIFT, "", "required"),
        (field("Q", ["Never", "Often"]), "no", "not an option"),
        (YEARS, "2", r"0-1 \| 2-4"),
        (CITIES, "bo", "more than one"),
        (CITIES, '["Boise"', "JSON list"),
        (CITIES, ",", "names no option"),
        (field("Terms", YES_NO, kind="checkbox"), "no", "decline the job"),
        (DATE, "03/04/2027", "YYYY-MM-DD"),
        (DATE, "2027-02-30", "YYYY-MM-DD"),
        (field("Start", kind="date", minimum="2027-01-01"), "2026-12-31", "earliest"),
        (field("Age", kind="number", maximum="99"), "100", "most"),
        (field("Age", kind="number"), "nan", "a number"),
        (field("Mail", kind="email"), "me at home", "email address"),
        (field("Code", pattern="[A-Z]{3}"), "abcd", "form"),
        (field("Note", max_length=3), "abcd", "takes 3"),
        pytest.param(field("Note"), "a" * (MAX_ANSWER + 1), "at most", id="too long"),
    ],
)
def test_refuses_with_the_reason(asked, typed, message):
    with pytest.raises(BadInput, match=message):
        check_answer(asked, typed)


@given(st.text(max_size=12) | st.text('0123456789²-/.,;[]"k ', max_size=12), st.sampled_from(Kind.__args__))
def test_any_text_is_taken_or_refused_and_what_is_taken_reads_back(typed, kind):
    asked = field("Q", ["A, b", "2"], kind=kind)
    with contextlib.suppress(BadInput):
        value = check_answer(asked, typed)
        assert check_answer(asked, "; ".join(value) if isinstance(value, list) else value) == value
