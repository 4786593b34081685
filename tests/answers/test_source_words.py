import pytest

from appliedin.answers.source_words import source_words


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("profile: person.first_name, person.last_name", "profile: first name; last name"),
        ("resume: work.0.position", "resume: job 1, title"),
        ("resume: education.1", "resume: school 2"),
        ('resume: basics.profiles, read as "a.b"', 'resume: links, read as "a.b"'),
        ("profile: authorization.US.needs_sponsorship", "profile: work rights, US, needs sponsorship"),
        ("profile: person.city; resume: basics.location.region", "profile: city; resume: region"),
        ('profile: answers."Why?"', 'profile: your answer to "Why?"'),
        ("resume: the dates of your jobs", "resume: the dates of your jobs"),
    ],
)
def test_a_source_is_shown_without_its_keys(source, words):
    assert source_words(source) == words
