"""Which postings the person wants."""

from pydantic import Field

from appliedin.profile.table import Table


class Search(Table):
    titles: list[str] = []
    locations: list[str] = []
    exclude_companies: list[str] = []
    min_score: int = Field(default=60, ge=0, le=100)
    max_per_company: int | None = Field(default=None, ge=1)
