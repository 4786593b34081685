import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliedin.places.countries import country_code, country_name
from appliedin.places.locate import countries_of, mentions
from appliedin.places.meanings import meanings
from appliedin.places.names import rows

CERTAIN = {
    "US": [
        "Austin, TX", "austin, tx", "Austin TX 78701", "US-TX-Austin", "US, CA, Santa Clara",
        "Indianapolis, IN", "Indiana", "Atlanta, Georgia", "San Jose, CA", "Paris, TX", "Dublin, NH",
        "Dover, DE", "Verona, PA", "Peru, VT", "Lebanon, NH", "Albuquerque, New Mexico", "Remote - US",
        "Remote (U.S.)", "Remote in the USA", "US Remote", "Portland, OR", "Portland, OR or Remote",
        "San Francisco Bay Area", "Greater Boston Area", "NYC", "New York", "Washington, D.C.",
        "Vancouver, WA", "Nowhereville, TX", "Nowhereville TX", "Remote, US (EST)",
        "Remote US (excluding Canada)", "Hybrid - Chicago", "San Francisco", "Seattle",
        "12 Mill Road, Springfield, IL 62701", "Cambridge, MA", "Los Angeles", "Texas",
        "Remote - California",
    ],
    "IN": ["Pune, India", "Pune, IN", "Bengaluru", "Bangalore", "Chennai, TN", "Gurgaon, Haryana", "IN-Pune"],
    "CA": ["Toronto, CA", "Toronto, ON, CA", "London, Ontario", "Vancouver", "Montréal, QC", "Toronto"],
    "GB": ["London", "London, UK", "Cambridge, England", "Edinburgh, Scotland", "Leeds LS1 4AP", "UK"],
    "DE": ["München", "Muenchen, Deutschland", "Berlin, DE", "Köln", "10115 Berlin", "Frankfurt", "Bayern"],
    "PR": ["San Juan, PR"],
    "GE": ["Tbilisi, Georgia"],
    "AU": ["Perth, WA", "Sydney NSW", "Melbourne, VIC"],
    "IT": ["Milano, MI, IT", "Roma, Italia", "Milan"],
    "CH": ["Basel, BS, CH", "Zürich", "Genève"],
    "PL": ["Łódź", "Warszawa, Polska"],
    "NZ": ["Anywhere in the NZ", "Nelson, Tasman and Yonderside, NZ"],
    "TT": ["Trinidad and Tobago"],
    "MX": ["Mexico", "Ciudad de México"],
    "SG": ["Singapore", "Singapore, Singapore"],
    "ES": ["Madrid, España", "Barcelona"],
    "JP": ["東京", "Tokyo"],
}  # fmt: skip
IN_DOUBT = ["", "Remote", "Georgia", "Remote, CA", "Remote, IN", "Cambridge", "Remote (EMEA)", "3 Locations"]
IN_DOUBT += ["Nowhereville, CA", "Anywhere", "N/A", "Remote (EST)", "Home Office", "Austin, TX; Cambridge"]
IN_DOUBT += ["Multiple Locations", "Hybrid", "Central", "Remote - North America", "Remote (PT time zone)"]
IN_DOUBT += ["Remote - UK, Europe", "EMEA, " * 600]


@pytest.mark.parametrize("country", CERTAIN)
def test_a_location_names_its_country(country):
    wrong = {text: countries_of(text) for text in CERTAIN[country] if countries_of(text) != [country]}
    assert wrong == {}


def test_a_location_in_doubt_names_none():
    assert {text: countries_of(text) for text in IN_DOUBT if countries_of(text)} == {}


@pytest.mark.parametrize(
    ("text", "countries"),
    [
        ("London; Austin, TX", ["GB", "US"]),
        ("London, Paris, Berlin", ["GB", "FR", "DE"]),
        ("London, New York", ["GB", "US"]),
        ("Austin, TX, Toronto, ON", ["US", "CA"]),
        ("Remote - US or Canada", ["US", "CA"]),
        ("Remote (US & Canada)", ["US", "CA"]),
        ("Berlin, Remote - US", ["DE", "US"]),
        ("Peru, Chile", ["PE", "CL"]),
        ("Spain, Portugal, Poland", ["ES", "PT", "PL"]),
    ],
)
def test_a_list_names_each_country(text, countries):
    assert countries_of(text) == countries


def test_remote_covers_the_countries_of_a_list_but_not_its_towns():
    assert [m.remote for m in mentions("Austin, TX; Remote - US or Canada")] == [False, True, True]
    assert not mentions("Austin, TX (not remote)")[0].remote


def test_countries_by_name_alias_and_code():
    names = [
        "Germany",
        "deutschland",
        "DEU",
        "de",
        "Alemania",
        "U.S.A.",
        "UK",
        "The Netherlands",
        "Indiana",
        "",
    ]
    assert [country_code(name) for name in names] == [*["DE"] * 5, "US", "GB", "NL", None, None]
    assert [country_name(code) for code in ("US", "nl", "ZZ")] == ["United States", "Netherlands", "ZZ"]


def test_every_member_of_an_area_is_in_the_gazetteer():
    for names, members in rows("areas.tsv"):
        assert len(meanings(names.split("|")[0]).plain) >= len(members.split()), names


PIECES = ["Austin", "IN", "Remote", "EMEA", "Georgia", "New York", ",", " ", "(", ")", " or ", "-", "é", "7"]


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_real_countries(text):
    assert all(country_code(code) == code for code in countries_of(text))
