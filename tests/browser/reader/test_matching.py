"""What counts as the same answer. No browser is needed."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliedin.browser.ids import assign_ids
from appliedin.browser.snapshot import ControlValue
from appliedin.browser.widgets.phone import is_same
from appliedin.browser.widgets.text import is_formatted
from appliedin.browser.widgets.typeahead import match
from appliedin.forms import Field


@pytest.mark.parametrize(
    ("shown", "typed", "same"),
    [
        ("$95,000.00", "95000", True),
        ("95.000 €", "95000", True),
        ("SW1A 1AA", "sw1a1aa", True),
        ("https://example.com", "example.com", True),
        ("15", "1.5", False),
        ("1500", "1.500", False),
        ("-5", "5", False),
        ("35", "3-5", False),
        ("2134", "02134", False),
        ("Ada L", "Ada Li", False),
        ("AdaLi", "Ada Li", False),
    ],
)
def test_only_a_widgets_own_formatting_is_allowed(shown, typed, same):
    assert is_formatted(shown, typed) == same


@pytest.mark.parametrize(
    ("shown", "dial", "same"),
    [
        ("+44 20 7946 0000", "", True),
        ("020 7946 0000", "44", True),
        ("20 7946 0000", "1", False),
        ("+44 20 7946 0000", "1", False),
        ("(442) 079-4600", "", False),
        ("+44 20 7946 0001", "", False),
    ],
)
def test_a_phone_number_keeps_its_country(shown, dial, same):
    assert is_same(ControlValue(value=shown, dial=dial), "+442079460000") == same


def test_a_suggestion_must_be_the_very_thing():
    options = [
        "University of Texas - Dallas",
        "The University of Texas at Austin",
        "Rice University (Houston)",
    ]
    wanted = ["University of Texas", "University of Texas, Austin", "rice university"]
    assert [match(name, options, is_place=False) for name in wanted] == [None, 1, 2]


@given(
    st.lists(
        st.tuples(st.text(max_size=60) | st.sampled_from(["Name", "Name 2", "Other"]), st.text(max_size=9))
    )
)
def test_ids_are_unique_and_need_no_quoting(questions):
    fields = [Field(id="", label=label, section=section) for label, section in questions]
    assign_ids(fields)
    assert len({field.id for field in fields}) == len(fields)
    assert all(re.fullmatch(r"[a-z0-9][a-z0-9-]*", field.id) for field in fields)
