"""The current employer and title, and whether the person has worked for this employer."""

from appliedin.answers.career import current_jobs, jobs, latest_jobs, on_break
from appliedin.answers.details import joined
from appliedin.answers.employers import names_employer, same_employer
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.options import yes_or_no
from appliedin.answers.question import Question
from appliedin.answers.words import Words, has, is_all, rx

_WORKED_HERE = (
    r"(?:have you|were you|did you|are you)(?: (?:ever|previously|been|a|an|former|previous|"
    r"currently or have you))* (?:(?:worked|work|employed|employee) (?:at|for|by|with|of) (?:EMPLOYER|us|"
    r"(?:this|our) company)|worked here|EMPLOYER employee)(?: (?:before|previously|in the past))?"
)
_NOW = "currently|now|today"
_FIRM = "(?:company|employer|organi[sz]ation|firm)"
_YOU_WORK = "(?:do you work|are you (?:working|employed)|you work|you are (?:working|employed))"
# Whole questions, less their word for "now": the present tense says as much.
_WHO_EMPLOYS = (
    rf"where {_YOU_WORK}|who {_YOU_WORK} (?:for|by)|who (?:employs you|is your employer)|"
    rf"(?:(?:at|for|with|in) )?(?:what|which) {_FIRM} (?:{_YOU_WORK}(?: (?:for|at|with|in|by))?|"
    rf"are you (?:with|at)|employs you)|"
    rf"(?:what is )?(?:the )?(?:name of (?:the )?)?{_FIRM} (?:that |which |where )?"
    rf"(?:employs you|{_YOU_WORK}(?: (?:for|at|with|by))?)"
)
_WHICH_TITLE = (
    r"(?:what|which) (?:job )?(?:title|role|position) (?:do you (?:hold|have)|are you in)|"
    r"what do you do (?:job )?title"
)


def _plainly(ask: str) -> Words:
    """With a question in everyday words turned into the label that means the same."""
    timeless = Words(ask)
    is_now = timeless.take(_NOW)
    if is_all(_WHO_EMPLOYS, timeless.text) and (is_now or not ask.startswith("where")):
        return Words("current employer")
    if is_now and is_all(_WHICH_TITLE, timeless.text):
        return Words("current title")
    words = Words(ask)
    words.take(
        "^where are you currently (?:employed|working)(?= and in what (?:role|position)$)", "current employer"
    )
    words.take("(?<=name of your current )workplace", "employer")
    words.take("(?<=current )(?:employers|companys)(?= name)", "employer")
    words.take(f"^(?:what|which) {_FIRM} did you work (?:for|at) most recently$", "most recent employer")
    words.take("title of your current (?:job|role|position)", "current title")
    words.take(f"your (?:job )?(?:title|role|position) (?:at|with|in) your current {_FIRM}$", "current title")
    return words


def read_current_job(question: Question) -> Interpretation | None:
    words = _plainly(question.ask)
    if (
        question.is_yes_no
        or question.field.group
        or (question.about_others and not has("your", question.ask))
    ):
        return None
    recent, current = (
        words.take("most recent|latest|(?<=or )(?:last|previous)|(?<=current )(?:last|previous)"),
        words.take("current|present"),
    )
    employer, title = (
        words.take("employer|company|organi[sz]ation"),
        words.take("(?:job )?(?:title|role|position)|designation"),
    )
    if not (recent or current) or not (employer or title) or not words.spent("or name who and called"):
        return None
    if employer and title and not has("and", question.ask):
        return None
    parts = [
        _held(question, key, bool(recent))
        for key, named in (("current_employer", employer), ("current_title", title))
        if named
    ]
    return Interpretation(
        f"job {bool(employer)} {bool(title)} {bool(recent)}", joined(parts, ", ") if all(parts) else None
    )


def _held(question: Question, key: str, recent: bool) -> Known | None:
    attribute = "name" if key == "current_employer" else "position"
    if stated := getattr(question.context.profile.employment, key):
        return Known(f"profile: employment.{key}", stated)
    held = latest_jobs(question.context) if recent else current_jobs(question.context)
    values = {getattr(job, attribute) for _, job in held}
    moved_on = question.context.profile.employment.current_employer
    if len(values) != 1 or "" in values or (moved_on and not same_employer(moved_on, held[0][1].name)):
        return None
    return Known(f"resume: work.{held[0][0]}.{attribute}", values.pop())


def read_employed(question: Question) -> Interpretation | None:
    words = question.words()
    if question.about_others or not (
        words.take("currently|now")
        and is_all("are you (?:employed|working|in (?:a job|employment))", words.text)
    ):
        return None
    if on_break(question.context):
        return Interpretation("employed", yes_or_no(False, "resume: your career break", question.field.label))
    # A resume with no current job may only be out of date.
    held = _held(question, "current_employer", recent=False)
    return Interpretation("employed", held and yes_or_no(True, held.source, question.field.label))


def read_worked_here(question: Question) -> Interpretation | None:
    if not has("worked|work|employed|employee", question.ask) or not rx(_WORKED_HERE).fullmatch(
        question.words_with_employer(guess=False).text
    ):
        return None
    context, company, label = question.context, question.company, question.field.label
    if not company or has("^are you (?!.*(?:former|previous|ever))", question.ask):
        return None
    stated = context.profile.employment
    meaning = f"worked at EMPLOYER {has('former', question.ask)}"
    past = [job.name for _, job in jobs(context.resume) if job.end_date]
    if any(same_employer(name, company) for name in past):
        return Interpretation(meaning, yes_or_no(True, "resume: work", label))
    if any(same_employer(name, company) for name in stated.other_employers):
        return Interpretation(meaning, yes_or_no(True, "profile: employment.other_employers", label))
    every = [
        *(job.name for job in context.resume.work),
        *stated.other_employers,
        stated.current_employer or "",
    ]
    # A resume may leave a job out, so only the person's word that the list is whole makes this a No.
    is_no = stated.complete and not question.help and not any(names_employer(name, company) for name in every)
    return Interpretation(meaning, yes_or_no(False, "profile: employment.complete", label) if is_no else None)
