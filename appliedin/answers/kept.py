"""An answer that the person gave, and how far it reaches."""

from typing import Literal

from pydantic import BaseModel

from appliedin.forms import Kind, Value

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
    kind: Kind = "text"
    help: str = ""
    group: Literal["work", "education"] | None = None
    row: int = 0
    fact: str | None = None  # What the facts said at the time ("" for nothing), so that a later edit shows.
