"""Which postings the person wants."""

from typing import Literal, Self

from pydantic import Field, field_validator, model_validator

from appliedin.profile.table import Table


class Search(Table):
    titles: list[str] = []
    exclude_titles: list[str] = []
    locations: list[str] = []  # Towns, regions, countries, and remote scopes such as "Remote, US".
    exclude_locations: list[str] = []
    radius_km: float = Field(default=50, ge=0)  # How far from a wanted town still counts as that town.
    remote: Literal["any", "only", "never"] = "any"
    exclude_companies: list[str] = []
    exclude_words: list[str] = []
    min_pay: float | None = Field(default=None, gt=0)
    pay_currency: str = ""
    pay_per: Literal["hour", "day", "week", "month", "year"] = "year"
    max_age_days: int | None = Field(default=None, ge=0)
    min_score: int = Field(default=60, ge=0, le=100)
    max_per_company: int | None = Field(default=None, ge=1)

    @field_validator("pay_currency")
    @classmethod
    def _currency_code(cls, value: str) -> str:
        code = value.strip().upper()
        if code and not (len(code) == 3 and code.isascii() and code.isalpha()):
            raise ValueError('use a three-letter code, such as "USD" or "EUR"')
        return code

    @model_validator(mode="after")
    def _floor_has_currency(self) -> Self:
        if self.min_pay is not None and not self.pay_currency:
            raise ValueError('min_pay needs its currency: add a line such as pay_currency = "USD"')
        return self
