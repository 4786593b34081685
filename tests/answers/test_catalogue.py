from appliedin.answers.catalogue import fact_names, suggest
from tests.answers.people import YES_NO, field, job


def test_the_model_sees_no_values_and_no_self_identification():
    names = fact_names(job("nurse", facts={"answers": {"What is your gender?": "Woman"}}))
    assert {"person.email", "pay.expected", "experience_years.Critical care"} <= set(names)
    assert "pay.current" not in names
    assert not [
        word for word in ("Dana", "dana@", "48.5", "Portland", "gender", "Woman") if word in str(names)
    ]


def test_code_takes_the_value_and_fits_it():
    found = suggest(field("Time spent with snakes", ["0-4", "5-9"]), "experience_years.Python", job())
    assert found.value == "5-9" and found.source.startswith("profile: experience_years.Python")
    assert suggest(field("Grown up?", YES_NO), "answers.2", job()).value == "Yes"
    assert (
        suggest(field("Days until you are free", kind="number"), "availability.notice", job()).value == "14"
    )


def test_the_country_and_currency_are_the_fields_own():
    key = "authorization.needs_sponsorship"
    assert suggest(field("Any paperwork for us?", YES_NO), key, job()).value == "Yes"
    assert suggest(field("Any paperwork for India?", YES_NO), key, job()).value == "No"
    assert suggest(field("Any paperwork for us?", YES_NO), key, job(location="Remote")) is None
    assert suggest(field("Your number, in euros", kind="number"), "pay.expected", job()) is None


def test_nothing_is_suggested_for_a_consent_a_referee_or_an_unknown_key():
    assert suggest(field("I agree to arbitration", YES_NO), "authorization.authorized", job()) is None
    assert suggest(field("Phone", section="Reference 1"), "person.phone", job()) is None
    assert suggest(field("Anything"), "self_identification.default", job()) is None
