"""The names that a skill goes by, and the years that the person has with it."""

from appliedin.answers.career import total_years
from appliedin.answers.question import Question
from appliedin.answers.words import ASKING, Words, is_all, listed_in, plain, rx

_SAME_SKILL = {
    "golang": "go",
    "k8s": "kubernetes",
    "postgresql": "postgres",
    "js": "javascript",
    "reactjs": "react",
    "react js": "react",
    "node js": "node",
    "nodejs": "node",
    "amazon web services": "aws",
    "google cloud": "gcp",
    "google cloud platform": "gcp",
    "microsoft excel": "excel",
    "apache kafka": "kafka",
    "aws amazon web services": "aws",
    "amazon web services aws": "aws",
    "go golang": "go",
    "golang go": "go",
    "software development": "software engineering",
    "building software": "software engineering",
    "developing software": "software engineering",
    "software engineer": "software engineering",
    "software developer": "software engineering",
}
CODE = listed_in("answer_readers.skills_code")
AROUND = f"{ASKING} have has possess with using as any got bring had currently"


def skill_named(name: str) -> str:
    name = rx(rf"^({CODE}) (?:development|programming|coding)$").sub(r"\1", name)
    return _SAME_SKILL.get(name, name)


def spellings_of(skill: str) -> list[str]:
    return [skill, *(name for name, same in _SAME_SKILL.items() if same == skill)]


def years_with(question: Question, subject: str) -> tuple[float, str] | None:
    context = question.context
    for name, years in context.profile.experience_years.items():
        if (
            name.lower() != "total"
            and subject
            and skill_named(" ".join(Words(plain(name)).left(AROUND))) == subject
        ):
            return years, f"profile: experience_years.{name}"
    titles = [plain(job.position) for job in context.resume.work]
    in_software = bool(titles) and all(
        is_all("(?:\\w+ )*software (?:engineer|developer)(?: i+)?", title) for title in titles
    )
    if not subject or (subject == "software engineering" and in_software):
        held, listed = total_years(context), total_years(context, stated=False)
        # The total may count work in another trade that the resume leaves out.
        return held if not subject or (held and listed and held[0] <= listed[0] + 1) else None
    return None
