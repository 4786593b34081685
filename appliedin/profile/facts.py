"""What is true of the person. A missing key is unknown, never a default."""

from appliedin.profile.table import Table


class Person(Table):
    first_name: str | None = None
    last_name: str | None = None
    email: str | None = None
    phone: str | None = None
    address: str | None = None
    city: str | None = None
    region: str | None = None
    postal_code: str | None = None
    country: str | None = None


class Authorization(Table):
    authorized: bool | None = None
    needs_sponsorship: bool | None = None
    citizen: bool | None = None


class Availability(Table):
    notice_weeks: float | None = None
    willing_to_relocate: bool | None = None


class Pay(Table):
    expected: float | None = None
    currency: str | None = None
    per: str | None = None


class Facts(Table):
    person: Person = Person()
    authorization: dict[str, Authorization] = {}
    availability: Availability = Availability()
    pay: Pay = Pay()
    experience_years: dict[str, float] = {}
    self_identification: dict[str, str] = {}
    answers: dict[str, str] = {}
