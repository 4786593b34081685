"""Fictional candidates, and a short way to put one question to them."""

import tomllib
from datetime import date
from functools import cache

from appliedin.answers.context import Context
from appliedin.answers.resolve import answer_fields
from appliedin.forms import Field
from appliedin.postings.posting import Posting
from appliedin.practice import CANDIDATE
from appliedin.profile.schema import Profile
from appliedin.resume.schema import Resume

TODAY = date(2026, 12, 1)
YES_NO = ["Yes", "No"]

_PROFILES = {
    "nurse": """
        person.city = "Portland"
        person.region = "ME"
        person.country = "United States"
        person.date_of_birth = 1990-04-30
        person.drivers_license = true
        person.middle_name = "Lee"
        person.first_name = "Dana"
        person.last_name = "Whitlock"
        person.preferred_name = "Dee"
        authorization.us = {citizen = true}
        availability = {notice_weeks = 4, willing_to_relocate = true, willing_to_travel = false}
        pay = {expected = 48.5, currency = "usd", per = "hourly"}
        employment = {complete = true, other_employers = ["Birch"]}
        experience_years = {total = 11, "Critical care" = 4.5, Epic = 0}
        languages = {English = "native", Spanish = "B1"}
        self_identification.default = "ask"
        self_identification.gender = "Woman"
        self_identification.veteran = false
        self_identification.disability = "decline"
        self_identification.race = "White"
        self_identification.pronouns = "she/her"
        self_identification.hispanic = "No"
    """,
    "german": """
        person.address = "Beispielweg 3"
        person.postal_code = "80331"
        person.city = "München"
        person.country = "Deutschland"
        authorization.Germany = {authorized = true, needs_sponsorship = false, citizen = true}
        authorization.UK = {authorized = false, needs_sponsorship = true}
        authorization.CH = {authorized = true, needs_sponsorship = false, citizen = false}
        availability = {notice_months = 3, willing_to_relocate = false}
        pay = {expected = "72.000", current = 65000, currency = "€", per = "year"}
        languages = {Deutsch = "Muttersprache", English = "C1"}
    """,
}
_RESUMES = {
    "nurse": {
        "basics": {"name": "Dana Whitlock", "email": "dana@example.org", "phone": "(207) 555-0188"},
        "work": [
            {
                "name": "Harbor Clinic",
                "position": "Charge Nurse",
                "startDate": "2015-06",
                "endDate": "2026-09",
            }
        ],
        "education": [
            {"institution": "Example College", "studyType": "BSc", "area": "Nursing", "endDate": "2015"}
        ],
    },
    "german": {
        "basics": {"name": "Jörg van Aken", "email": "joerg@example.de", "phone": "+49 151 23456789"},
        "work": [{"name": "Muster GmbH", "position": "Controller", "startDate": "2025-07"}],
        "education": [
            {
                "institution": "Example Business School",
                "studyType": "MBA",
                "startDate": "2026-01",
                "endDate": "2027-12",
            },
            {
                "institution": "Hochschule Beispiel",
                "studyType": "B.A.",
                "area": "Economics",
                "endDate": "2025-03",
            },
        ],
    },
}


@cache
def candidate(name):
    if name == "sample":
        profile = tomllib.loads((CANDIDATE / "profile.toml").read_text("utf-8"))
        return Profile.model_validate(profile), Resume.model_validate_json(
            (CANDIDATE / "resume.json").read_bytes()
        )
    return Profile.model_validate(tomllib.loads(_PROFILES.get(name, ""))), Resume.model_validate(
        _RESUMES.get(name, {})
    )


def job(who="sample", location="Denver, CO", company="Acme", kept=(), job_id="1", facts=None, **posting):
    profile, resume = candidate(who)
    if facts:
        profile = Profile.model_validate(profile.model_dump(exclude_unset=True) | facts)
    return Context(
        profile, resume, Posting(company=company, location=location, **posting), list(kept), job_id, TODAY
    )


def field(label, options=(), **more):
    return Field(
        **{"id": "q", "kind": "select" if options else "text", "required": True, **more},
        label=label,
        options=list(options),
    )


def ask(label, options=(), context=None, **more):
    return answer_fields([field(label, options, **more)], context or job())[0]
