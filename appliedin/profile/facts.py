"""What is true of the person. A missing key is unknown, never a default."""

from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, field_validator, model_validator

from appliedin.profile import typed
from appliedin.profile.table import Table

MAX_NOTES = 50_000  # Characters.

Money = Annotated[float, BeforeValidator(typed.money), Field(gt=0, le=1e12)]
Years = Annotated[float, BeforeValidator(typed.years), Field(ge=0, le=80)]
Day = Annotated[date, BeforeValidator(typed.day)]
Country = Annotated[str, BeforeValidator(typed.country)]
Text = Annotated[str, BeforeValidator(typed.text)]
Period = Annotated[Literal["hour", "day", "week", "month", "year"], BeforeValidator(typed.period)]


class FactTable(Table):
    @model_validator(mode="before")
    @classmethod
    def _blank_is_unknown(cls, given: Any) -> Any:
        return typed.without_blanks(given)


class Person(FactTable):
    first_name: str | None = None
    middle_name: str | None = None
    last_name: str | None = None
    preferred_name: str | None = None
    legal_name: str | None = None
    email: str | None = None
    phone: str | None = None
    address: str | None = None
    address_2: str | None = None
    city: str | None = None
    region: str | None = None
    postal_code: str | None = None
    country: Country | None = None
    time_zone: str | None = None
    date_of_birth: Day | None = None
    drivers_license: bool | None = None
    linkedin: str | None = None
    github: str | None = None
    twitter: str | None = None
    website: str | None = None
    portfolio: str | None = None


class Authorization(FactTable):
    authorized: bool | None = None
    needs_sponsorship: bool | None = None  # Now or in the future.
    needs_sponsorship_now: bool | None = None
    citizen: bool | None = None
    permanent_resident: bool | None = None
    status: str | None = None


class Availability(FactTable):
    notice_weeks: float | None = Field(default=None, ge=0, le=260)
    notice_months: float | None = Field(default=None, ge=0, le=60)
    start_date: Day | None = None
    willing_to_relocate: bool | None = None
    willing_to_travel: bool | None = None

    @model_validator(mode="after")
    def _one_notice(self) -> "Availability":
        if self.notice_weeks is not None and self.notice_months is not None:
            raise ValueError("give notice_weeks or notice_months, not both")
        return self


class Pay(FactTable):
    expected: Money | None = None
    minimum: Money | None = None
    current: Money | None = None
    currency: Annotated[str, BeforeValidator(typed.currency)] | None = None
    per: Period | None = None


class Employment(FactTable):
    current_employer: str | None = None
    current_title: str | None = None
    other_employers: list[str] = []
    complete: bool | None = None  # The resume and other_employers name every employer there has been.


class Facts(FactTable):
    notes: str = Field(default="", max_length=MAX_NOTES)
    person: Person = Person()
    authorization: dict[str, Authorization] = {}
    availability: Availability = Availability()
    pay: Pay = Pay()
    employment: Employment = Employment()
    experience_years: dict[str, Years] = {}
    languages: dict[str, Text] = {}
    self_identification: dict[str, Text] = {}
    answers: dict[str, Text] = {}

    @field_validator("experience_years", "languages", "answers", mode="before")
    @classmethod
    def _drop_blanks(cls, given: Any) -> Any:
        return typed.without_blanks(given)

    @field_validator("authorization", mode="before")
    @classmethod
    def _by_country_code(cls, given: Any) -> Any:
        return typed.rekeyed(given, typed.territory)

    @field_validator("self_identification", mode="before")
    @classmethod
    def _by_subject(cls, given: Any) -> Any:
        return typed.rekeyed(typed.without_blanks(given), typed.subject)

    @field_validator("self_identification")
    @classmethod
    def _known_default(cls, given: dict[str, str]) -> dict[str, str]:
        if "default" not in given:
            return given
        if given["default"].lower() not in ("decline", "ask"):
            raise ValueError('default must be "decline" or "ask"')
        return given | {"default": given["default"].lower()}
