import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliedin import phrases
from appliedin.mail.classify import classify
from appliedin.mail.codes import code_in
from appliedin.mail.message import parse_message
from appliedin.mail.weights import shipped_weights
from benchmarks.mail_training import SETS, TRAINING_SETS, labelled
from tests.jobs import cli, cli_json
from tests.mail.letters import letter

KNOWN_MISSES = tomllib.loads(Path(__file__).with_name("known_misses.toml").read_text("utf-8"))


@pytest.mark.parametrize("name", TRAINING_SETS)
def test_each_labelled_message(name):
    readings = [(each, classify(each.message)) for each in labelled(name)]
    misses = {each.name: reading for each, reading in readings if reading.kind != each.label}
    assert list(misses) == KNOWN_MISSES.get(name, [])
    assert all(reading.doubt for reading in misses.values())


def test_the_weights_name_only_phrase_lists_that_exist():
    named = {feature.split()[-1] for feature in shipped_weights() if feature.startswith("list ")}
    assert named <= phrases.lists("mail").keys()


@pytest.mark.parametrize(
    ("body", "kind", "asks"),
    [
        ("We will not proceed with your application.", "rejection", False),
        ("Sadly it is thumbs down. Good luck in your job search.", "rejection", True),
        ("Thanks for the interview on Tuesday. The position has been filled.", "rejection", False),
        ("We will not proceed with Thursday's interview.", "other", True),
        ('Our old mail said "we will not proceed with your application".', "other", True),
        ("We will not proceed with her application.", "other", False),
        ("We will not proceed with your application. That was sent in error.", "other", True),
    ],
)
def test_only_a_stated_and_undisputed_refusal_is_recorded_without_asking(body, kind, asks):
    reading = classify(parse_message(letter("Update", body)))
    assert (reading.kind, bool(reading.doubt)) == (kind, asks)


SMALL_PRINT = (
    "This email and any attachments are confidential. If you have received this message in error, please "
    "notify the sender. Acme is registered in England. Sign up for job alerts. Read more about life at Acme."
)


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("We'd like to invite you to an interview. Are you free on Tuesday?", "interview"),
        ("We are pleased to offer you employment. You must hold a work permit.", "offer"),
        ("Please complete the online assessment by Friday.", "assessment"),
        ("Please send us two references.", "action"),
        ("Thanks for applying for Loan Officer at Acme Mortgage. We chose other applicants.", "rejection"),
    ],
)
def test_small_print_and_the_employers_trade_do_not_hide_the_news(body, kind):
    assert classify(parse_message(letter("Acme", f"{body}\n\n{SMALL_PRINT}"))).kind == kind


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
