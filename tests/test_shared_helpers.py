"""The helpers that the whole program shares: network policy, phrases, months, stems and decoding."""

import re

import pytest

from appliedin import network, phrases
from appliedin.months import month_name, month_number
from appliedin.stemming import stem
from appliedin.store.environment import load_environment, save_environment
from appliedin.textfile import decode
from tests.conftest import ROOT


@pytest.mark.parametrize(
    "address", ["fec0::1", "::10.0.0.1", "::ffff:127.0.0.1", "64:ff9b::a00:1", "2002:a00:1::", "224.0.0.1"]
)
def test_an_address_that_wraps_or_hides_a_private_one_is_private(address):
    assert network.is_private_address(address)


@pytest.mark.parametrize(
    ("host", "site"),
    [
        ("UK.LinkedIn.com.", "LinkedIn"),
        ("lnkd.in", "LinkedIn"),
        ("de.indeed.co.uk", "Indeed"),
        ("notindeed.com", None),
    ],
)
def test_sites_that_are_off_limits(host, site):
    assert network.off_limits_site(host) == site


def test_the_proxy_is_chosen_by_scheme_and_never_for_loopback(monkeypatch):
    monkeypatch.setenv("https_proxy", "proxy.example:3128")
    monkeypatch.setenv("no_proxy", "direct.example")
    chosen = [network.proxy_for("https", host) for host in ("jobs.example", "direct.example", "127.0.0.1")]
    assert chosen == ["http://proxy.example:3128", None, None]


def test_every_phrase_file_loads_and_every_entry_compiles():
    files = list((ROOT / "appliedin" / "phrases").glob("*/*.toml"))
    assert files
    for path in files:
        for name, entries in phrases.lists(path.stem, path.parent.name).items():
            assert all(isinstance(re.compile(entry), re.Pattern) for entry in entries), (path, name)


def test_a_phrase_matches_whole_words_in_the_languages_asked_for():
    assert phrases.matcher("research.we").search("Wir bauen Pumpen")
    assert not phrases.matcher("research.we", "en").search("Wir sind well known")


def test_months_and_stems():
    assert [month_number(word) for word in ("Sept.", "März", "marzo", "fevereiro", "août", "team")] == [
        9,
        3,
        3,
        2,
        8,
        None,
    ]
    assert (month_name(3, "de"), stem("managed"), stem("managed", "zz")) == ("März", "manag", "managed")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_is_read_however_it_was_saved(encoding):
    text = "Zoë Müller führte ein Café in Köln und übernahm später die Geschäftsführung.\n"
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


def test_saving_a_setting_keeps_the_other_lines(store, monkeypatch):
    monkeypatch.setenv("APPLIEDIN_MODEL", "old")
    monkeypatch.setenv("APPLIEDIN_TIMEOUT", "9")
    store.home.environment.write_text("# mine\nexport APPLIEDIN_MODEL=old\nAPPLIEDIN_TIMEOUT=9\n")
    save_environment(store.home, {"APPLIEDIN_MODEL": "new", "APPLIEDIN_TIMEOUT": ""})
    load_environment(store.home)
    assert store.home.environment.read_text() == "# mine\nAPPLIEDIN_MODEL=new\n"
