import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliedin.mail.classify import classify
from appliedin.mail.codes import code_in
from appliedin.mail.message import parse_message
from benchmarks.mail import SETS, classified
from tests.jobs import cli, cli_json
from tests.mail.letters import letter

KNOWN_MISSES = {"last_third": {"Willow: next stage": "other", "Data retention": "confirmation"}}


@pytest.mark.parametrize("name", sorted(path.stem for path in SETS.glob("*.toml")))
def test_each_labelled_message(name):
    misses = {subject: kind for subject, label, kind in classified(name) if kind != label}
    assert misses == KNOWN_MISSES.get(name, {})


def test_codes_are_found_as_written():
    entries = tomllib.loads((SETS / "tuned.toml").read_text("utf-8"))["code"][:3]
    assert [code_in(parse_message(letter(*each))) for each in entries] == ["xKqTmBwz", "482913", "771 204"]


PIECES = [
    b"From: ",
    b"Subject: ",
    b"Date: ",
    b"Content-Type: ",
    b"text/html",
    b"multipart/mixed",
    b"\n",
    b'"',
]
PIECES += [
    b"; boundary=",
    b"; charset=",
    b"=?x?B?",
    b"=?utf-8?Q?=FF?=",
    b"\xff\xe9",
    b"\0",
    b"<",
    b"@",
    b"--",
    b"*",
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map(b"".join))
def test_malformed_mail_is_storable_text_of_no_kind(data):
    message = parse_message(data)
    assert f"{message.id}{message.sender}{message.subject}{message.text}".encode()
    assert classify(message).kind == "other"


def test_the_command_keeps_the_order_and_stores_nothing(tmp_path):
    files = [tmp_path / "b.eml", tmp_path / "a.eml", tmp_path / "c.eml"]
    files[0].write_bytes(letter("Thanks", "We have received your application."))
    files[1].write_bytes(b"\xef\xbb\xbf" + letter("Thanks", "The role is filled.").replace(b"\n", b"\r\n"))
    files[2].write_text("a shopping list")
    assert cli_json("mail", "classify", *files[:2]) == [
        {"file": str(files[0]), "kind": "confirmation"},
        {"file": str(files[1]), "kind": "rejection"},
    ]
    assert "not a mail message" in cli("mail", "classify", files[2], code=2).err
    assert not (tmp_path / "home").exists()
