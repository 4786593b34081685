import re
import tomllib
from datetime import date

import pytest
from pydantic import BaseModel, ValidationError

from appliedin.profile.facts import Authorization
from appliedin.profile.schema import Profile
from appliedin.profile.template import template
from tests.conftest import ROOT


def parse(text):
    return Profile.model_validate(tomllib.loads(text))


def test_the_template_claims_nothing():
    assert parse(template()).model_dump() == Profile().model_dump()


def test_the_template_and_the_manual_have_every_key():
    filled = parse(re.sub(r"(?m)^# (?=\[|\w+ = |\".*\" = )", "", template()))
    manual = (ROOT / "docs" / "profile.md").read_text("utf-8")
    assert filled.model_fields_set == set(Profile.model_fields)
    assert filled.authorization["US"].model_fields_set == set(Authorization.model_fields)
    for table in (value for _, value in filled if isinstance(value, BaseModel)):
        assert set(type(table).model_fields) - table.model_fields_set <= {"notice_months"}
        assert [key for key in type(table).model_fields if f"`{key}`" not in manual] == []


def test_ordinary_messy_values():
    profile = parse("""
        person = {country = "united kingdom", postal_code = 78701, date_of_birth = 1990-04-30, city = " "}
        authorization."United States".authorized = "yes"
        authorization.de.citizen = true
        authorization."European Union" = {}
        pay = {expected = "165,000", minimum = "$150k", current = "12,00,000", currency = "usd", per = "year"}
        experience_years = {total = "6 years", Go = "2,5", Rust = "3+"}
        self_identification = {default = "Decline", "Veteran status" = false}
        answers = {"Over 18?" = true, "Reports" = 4, "Free from" = 2027-03-01, "Shifts" = ["Days", "Nights"]}
    """)
    assert (profile.person.country, profile.person.postal_code, profile.person.city) == ("GB", "78701", None)
    assert profile.person.date_of_birth == date(1990, 4, 30)
    assert list(profile.authorization) == ["US", "DE", "EU"]
    assert list(profile.pay.model_dump().values()) == [165000, 150000, 1200000, "USD", "year"]
    assert list(profile.experience_years.values()) == [6, 2.5, 3]
    assert profile.self_identification == {"default": "decline", "veteran": "No"}
    assert list(profile.answers.values()) == ["Yes", "4", "2027-03-01", "Days; Nights"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[authorization.Narnia]", "two-letter code"),
        ("[authorization.US]\n[authorization.usa]", "twice"),
        ('pay.expected = "100-120k"', "one amount"),
        ('pay.currency = "$"', "USD, CAD"),
        ("experience_years.Go = true", "number of years"),
        ("experience_years.Go = -1", "greater than or equal"),
        ('self_identification.default = "yes"', "decline"),
        ("availability = {notice_weeks = 2, notice_months = 1}", "not both"),
        ("availability.start_date = 2027", "whole date"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_fix(text, message):
    with pytest.raises(ValidationError, match=message):
        parse(text)
