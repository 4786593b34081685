"""A model's reading of a resume's layout. The importer then checks each string against the file."""

from typing import Any

from appliedin.llm.masking import has_marker
from appliedin.llm.replies import Dated, StructureReply
from appliedin.resume.schema import Basics, Education, OtherSection, Project, Resume, Skill, Work


def as_resume(reply: StructureReply) -> Resume | None:
    reply = StructureReply.model_validate(_unmarked(reply.model_dump()))
    resume = Resume(
        basics=Basics(label=reply.headline, summary=reply.summary),
        work=[Work(name=job.employer, position=job.position, **_dated(job)) for job in reply.jobs],
        education=[
            Education(
                institution=study.institution, study_type=study.degree, area=study.subject, **_dated(study)
            )
            for study in reply.education
        ],
        projects=[Project(name=project.name, **_dated(project)) for project in reply.projects],
        skills=[Skill(name=group.name, keywords=group.skills) for group in reply.skill_groups],
        other_sections=[OtherSection(title=each.title, lines=each.lines) for each in reply.other_sections],
    )
    return resume if resume.career_lines() else None


def _dated(entry: Dated) -> dict[str, Any]:
    return entry.model_dump(include={"location", "start_date", "end_date"}) | {"highlights": entry.bullets}


def _unmarked(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _unmarked(each) for key, each in value.items()}
    if isinstance(value, list):
        return [kept for each in value if (kept := _unmarked(each))]
    return "" if has_marker(value) else value
