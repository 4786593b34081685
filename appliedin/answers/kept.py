"""An answer that the person gave, and how far it reaches."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from appliedin.forms import Kind, Value

Scope = Literal["job", "employer", "everyone"]


class KeptReading(NamedTuple):
    """What a kept answer's question means. It is stored beside the answer, to save reading it again."""

    rules: str  # The version of the rules that read it.
    meaning: str
    reach: Scope
    gist: str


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
    read_as: str = ""  # The label that its place on the form gave it, where that is another.
    worked_out: bool = (
        False  # The person accepted a date counted from that day: the rule is kept, not the date.
    )
    means: str = ""  # The plain question that it was suggested for. Its answer follows that fact.
    corrects: str = ""  # The profile's key for a fact that it corrected, such as "person.phone".
    reading: KeptReading | None = Field(default=None, exclude=True)
