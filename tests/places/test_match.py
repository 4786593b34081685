import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliedin.places.match import pick_place

PORTLANDS = [
    "South Portland, Maine, United States",
    "Portland, Maine, United States",
    "Portland, Oregon, United States",
    "Portland, Victoria, Australia",
]


@pytest.mark.parametrize(
    ("wanted", "options", "index"),
    [
        ("Portland, OR", PORTLANDS, 2),
        ("Portland, Maine, US", PORTLANDS, 1),
        ("Portland", PORTLANDS, None),
        ("Portland, US", PORTLANDS, None),
        ("Portland, TX", PORTLANDS, None),
        ("Austin, Texas, US", ["Austin, MN, USA", "Austin Lake, TX, USA", "Austin, TX, USA"], 2),
        ("Austin, Texas", ["Downtown, Austin, Texas", "Texas, United States"], None),
        ("Austin, Texas", ["Austin County, Texas", "Austin, Travis County, Texas, United States"], 1),
        ("Austin, TX", ["Austin, Texas Metropolitan Area", "Austin, Texas, United States"], 1),
        ("Austin, TX", ["Austin, Texas", "Austin, Texas"], None),
        ("München, Deutschland", ["Munich, North Dakota, United States", "Munich, Bavaria, Germany"], 1),
        ("Tinyville, VT", ["Tinyville, Ohio, United States", "Tinyville, Vermont, United States"], 1),
        ("New York, NY", ["New York, United States", "New York, New York, United States"], 1),
        ("London, GB", ["London, Ontario, Canada", "London, Greater London, England, United Kingdom"], 1),
        ("US", ["United States Minor Outlying Islands", "United States of America"], 1),
        ("India", ["Indiana", "British Indian Ocean Territory"], None),
        ("Texas", ["TN", "TX"], 1),
        ("Mexico", ["Mexico, Missouri, United States"], None),
        ("", ["", "Austin"], None),
    ],
)
def test_only_the_one_option_that_is_the_place_is_picked(wanted, options, index):
    assert pick_place(wanted, options) == index


@given(st.text(), st.lists(st.text() | st.sampled_from(PORTLANDS)))
def test_any_text_gives_an_option_or_none(wanted, options):
    assert pick_place(wanted, options) in (None, *range(len(options)))
