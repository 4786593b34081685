"""An answer that the person gave, and how far it reaches."""

from typing import Literal

from pydantic import BaseModel

from appliedin.forms import Value

Scope = Literal["job", "employer", "everyone"]


class Kept(BaseModel):
    id: int = 0
    label: str
    value: Value | None  # None: the person wants this optional field left blank.
    scope: Scope
    job_id: str = ""  # Where it was given, whatever its scope.
    field_id: str = ""
    section: str = ""
    options: list[str] = []
    company: str = ""
    countries: list[str] = []  # The job's, for a question that names none.
