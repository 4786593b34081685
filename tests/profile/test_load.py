import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliedin.errors import BadInput
from appliedin.profile.load import MAX_PROFILE_BYTES, load_profile, parse_profile


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_any_encoding_with_windows_line_ends(tmp_path, encoding):
    path = tmp_path / "profile.toml"
    path.write_bytes('[person]\r\nfirst_name = “Zoë”\r\ncity = "Köln"\r\n'.encode(encoding))
    person = load_profile(path).person
    assert (person.first_name, person.city) == ("Zoë", "Köln")


def test_curly_quotes_are_undone_as_delimiters_and_kept_in_text():
    profile = parse_profile(
        '[person]\nlast_name\u00a0= ‘O’Dell’ # it’s mine\ncity = "Leeds”\n'
        "[search]\ntitles = [“Cook”, “Chef, Pastry”]\n"
        '[answers]\n“Why us?” = “You said “hello”, and I liked it”\n"Motto" = "Say “yes” more"\n',
        "p",
    )
    assert (profile.person.last_name, profile.person.city) == ("O’Dell", "Leeds")
    assert profile.search.titles == ["Cook", "Chef, Pastry"]
    assert profile.answers == {"Why us?": "You said “hello”, and I liked it", "Motto": "Say “yes” more"}


@pytest.mark.parametrize(
    ("text", "line", "fix"),
    [
        ("[person]\nfrist_name = 'A'", 2, "Did you mean first_name?"),
        ("\n[serach]\nmin_score = 1", 2, "Did you mean [search]?"),
        ("[authorization.US]\nauthorised = true", 2, "Did you mean authorized?"),
        ("[person]\nmin_score = 50", 2, "Move it under [search]"),
        ("[authorization]\nauthorized = true", 2, "[authorization.US]"),
        ("[person]\ncity = Austin", 2, 'city = "Austin"'),
        ("[availability]\nwilling_to_relocate = Yes", 2, "Write true"),
        ("[pay]\n\nexpected = 85,000", 3, "digits alone"),
        ("[search]\nmin_score = 'lots'", 2, "digits alone"),
        ("[search]\nmin_score = 140", 2, "100"),
        ("[person]\ncity = \"Austin\nregion = 'TX'", 2, "Close the quote"),
        ("[person]\ncity = 'A'\ncity = 'B'\n", 3, "given twice"),
        ("[answers]\nWhy us? = 'x'", 2, "double quotes"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_fix(text, line, fix):
    with pytest.raises(BadInput) as refusal:
        parse_profile(text, "profile.toml")
    assert f"profile.toml, line {line}:" in str(refusal.value)
    assert fix in str(refusal.value)


def test_a_file_over_the_limit_is_refused(tmp_path):
    path = tmp_path / "profile.toml"
    path.write_bytes(b"#" * (MAX_PROFILE_BYTES + 1))
    with pytest.raises(BadInput, match="over the limit"):
        load_profile(path)


@given(st.lists(st.sampled_from([*"“”‘’\"'[]{}=,.#\\\n ", "person", "city", "search", "1", "true"])))
def test_any_text_loads_or_is_refused_by_name(pieces):
    try:
        parse_profile("".join(pieces), "p")
    except BadInput as refusal:
        assert str(refusal).startswith("p")
