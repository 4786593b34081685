"""The current employer and title, and whether the person has worked for this employer."""

from appliedin.answers.career import current_jobs, latest_jobs
from appliedin.answers.details import joined
from appliedin.answers.employers import names_employer, same_employer
from appliedin.answers.known import Known, Reading
from appliedin.answers.options import yes_or_no
from appliedin.answers.question import Question
from appliedin.answers.words import has, rx

_WORKED_HERE = (
    r"(?:have you|were you|did you|are you)(?: (?:ever|previously|been|a|an|former|previous|"
    r"currently or have you))* (?:(?:worked|work|employed|employee) (?:at|for|by|with|of) (?:EMPLOYER|us|"
    r"(?:this|our) company)|worked here|EMPLOYER employee)(?: (?:before|previously|in the past))?"
)


def read_current_job(question: Question) -> Reading | None:
    words = question.words()
    if (
        question.is_yes_no
        or question.field.group
        or (question.about_others and not has("your", question.ask))
    ):
        return None
    words.take(
        "where do you (?:currently work|work (?:now|currently))|where are you currently (?:working|employed)|"
        "(?:who|(?:what|which) company) do you (?:currently )?work (?:for|at)",
        "current employer",
    )
    recent, current = (
        words.take("most recent|latest|(?<=or )(?:last|previous)|(?<=current )(?:last|previous)"),
        words.take("current|present"),
    )
    employer, title = (
        words.take("employer|company|organi[sz]ation"),
        words.take("(?:job )?(?:title|role|position)|designation"),
    )
    if not (recent or current) or not (employer or title) or not words.spent("or name who and"):
        return None
    if employer and title and not has("and", question.ask):
        return None
    parts = [
        _held(question, key, bool(recent))
        for key, named in (("current_employer", employer), ("current_title", title))
        if named
    ]
    return Reading(
        f"job {bool(employer)} {bool(title)} {bool(recent)}", joined(parts, ", ") if all(parts) else None
    )


def _held(question: Question, key: str, recent: bool) -> Known | None:
    attribute = "name" if key == "current_employer" else "position"
    if stated := getattr(question.context.profile.employment, key):
        return Known(f"profile: employment.{key}", stated)
    jobs = latest_jobs(question.context) if recent else current_jobs(question.context)
    values = {getattr(job, attribute) for _, job in jobs}
    moved_on = question.context.profile.employment.current_employer
    if len(values) != 1 or "" in values or (moved_on and not same_employer(moved_on, jobs[0][1].name)):
        return None
    return Known(f"resume: work.{jobs[0][0]}.{attribute}", values.pop())


def read_employed(question: Question) -> Reading | None:
    if question.about_others or question.ask not in (
        "are you currently employed",
        "are you presently employed",
    ):
        return None
    # A resume with no current job may only be out of date.
    held = _held(question, "current_employer", recent=False)
    return Reading("employed", held and yes_or_no(True, held.source, question.field.label))


def read_worked_here(question: Question) -> Reading | None:
    if not has("worked|work|employed|employee", question.ask) or not rx(_WORKED_HERE).fullmatch(
        question.words_with_employer(guess=False).text
    ):
        return None
    context, company, label = question.context, question.company, question.field.label
    if not company or has("^are you (?!.*(?:former|previous|ever))", question.ask):
        return None
    stated = context.profile.employment
    meaning = f"worked at EMPLOYER {has('former', question.ask)}"
    past = [job.name for job in context.resume.work if job.end_date]
    if any(same_employer(name, company) for name in past):
        return Reading(meaning, yes_or_no(True, "resume: work", label))
    if any(same_employer(name, company) for name in stated.other_employers):
        return Reading(meaning, yes_or_no(True, "profile: employment.other_employers", label))
    every = [
        *(job.name for job in context.resume.work),
        *stated.other_employers,
        stated.current_employer or "",
    ]
    # A resume may leave a job out, so only the person's word that the list is whole makes this a No.
    is_no = stated.complete and not question.help and not any(names_employer(name, company) for name in every)
    return Reading(meaning, yes_or_no(False, "profile: employment.complete", label) if is_no else None)
