"""What each task asks the model for. No reply has a place for a route or an approval to send."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

from appliedin.llm.prompting import visible

MOST_REQUIREMENTS = 12


def _not_a_bool(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("it should be a number")
    return value


def at_most(count: int) -> Any:
    """Told to the server, where it stops a small model looping. A few too many are not worth a repair."""
    return Field(json_schema_extra={"maxItems": count})


Text = Annotated[
    str,
    BeforeValidator(lambda value: "" if value is None else value),
    AfterValidator(lambda text: visible(text).strip()),
]
Score = Annotated[int, Field(ge=0, le=100), BeforeValidator(_not_a_bool)]
Index = Annotated[
    int, Field(ge=-1), BeforeValidator(lambda value: -1 if value is None else _not_a_bool(value))
]


class Asked(BaseModel):
    requirement: Text
    must_have: bool = True
    evidence: Text = ""


# A model writes keys in this order, so the evidence comes before the score that rests on it.
class ScoreReply(BaseModel):
    requirements: Annotated[list[Asked], at_most(MOST_REQUIREMENTS)]
    gaps: Annotated[list[Text], at_most(MOST_REQUIREMENTS)] = []
    summary: Text = ""
    score: Score


class PickReply(BaseModel):
    index: Index


class Dated(BaseModel):
    location: Text = ""
    start_date: Text = ""
    end_date: Text = ""
    bullets: list[Text] = []


class JobEntry(Dated):
    employer: Text = ""
    position: Text = ""


class Study(Dated):
    institution: Text = ""
    degree: Text = ""
    subject: Text = ""


class ProjectEntry(Dated):
    name: Text = ""


class SkillGroup(BaseModel):
    name: Text = ""
    skills: list[Text] = []


class OtherEntry(BaseModel):
    title: Text = ""
    lines: list[Text] = []


class StructureReply(BaseModel):
    headline: Text = ""
    summary: Text = ""
    jobs: list[JobEntry]
    education: list[Study] = []
    projects: list[ProjectEntry] = []
    skill_groups: list[SkillGroup] = []
    other_sections: list[OtherEntry] = []


class SelfTestReply(BaseModel):
    word: Text
    number: int
