"""Degrees, schools and graduation."""

from dataclasses import replace

from appliedin.answers.career import DEGREES, completion, highest_degree, is_finished, level_of, rank
from appliedin.answers.dates import LAYOUT_WORDS
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.options import yes_or_no
from appliedin.answers.question import SOMEONE_ELSE, Question
from appliedin.answers.readers.degree_options import BROADLY, naming_degree
from appliedin.answers.words import Words, has, listed_in, plain, rx, words_in
from appliedin.resume.schema import Education

_GAINED = r"did you (?:finish|complete|get|earn|receive|obtain)(?= your(?: \w+){0,2} (?:degree|studies)$)"
_PARTS = {
    "area": r"(?:field|area|course) of study|major(?: (?:in|at) (?:college|university))?|discipline|"
    r"(?:subject|field)(?= (?:is|was) your(?: \w+){0,2} degree in$)",
    "score": r"(?:cumulative |overall )?(?:gpa|grade point average)",
    "graduation": r"(?:graduation|passing|pass(?:ed )?out) (?:year|date)|"
    rf"(?:year|date) of (?:graduation|passing(?: out)?)|(?:year|when) (?:did you graduate|{_GAINED})",
    "institution": r"school|university|college|(?:educational )?institution|alma mater|"
    rf"^where (?:did you study$|did you go to (?:university|college)$|{_GAINED})",
    "degree": (
        r"(?:level of |educational )?(?:education|schooling|degree|qualification)(?: level| type)?|"
        r"educational attainment"
    ),
}
_HARMLESS = words_in("answer_readers.education_harmless")
_OF_A_DEGREE = r"highest|most recent|your (?:\w+ )?degree(?: in| from)?$"
_FINISHED = listed_in("answer_readers.education_finished")
_CONDITION = listed_in("answer_readers.education_condition")
_HOLDS = (
    r"(?:do you (?:currently )?(?:have|hold|possess)|"
    r"have you (?:completed|earned|obtained|received)) (at least |a minimum of )?(?:an? )?(.+?)"
    r"(?: degree| diploma)?( or (?:higher|above))?(?: in (.+?))?( or (?:higher|above))?"
)


def read_education(question: Question) -> Interpretation | None:
    if question.field.group or has(
        f"{SOMEONE_ELSE}|high school|secondary|undergrad\\w*|\\d", plain(question.field.section)
    ):
        return None
    if question.is_yes_no:
        return _read_holds(question)
    words = question.words()
    words.take(
        "(?<=^where did you )(?:do|get|earn|complete) your(?= (?:bachelors|masters)$)", "attend school"
    )
    words.take("^where(?= did you attend school)")
    levels = words.which(
        {
            "bachelor": "(?:for )?undergrad(?:uate)?|bachelors",
            "master": "masters",
            "high school": "high school",
        }
    )
    words.take("are you currently attending or did you last attend")
    if all(is_finished(study, question.context.today) for study in question.context.resume.education):
        words.take("or (?:are )?(?:currently )?(?:enrolled in|pursuing|in progress)")
    words.take(
        "(?<=did you )(?:go to|study at)$|pass(?:ed)? out(?= from)|(?<=graduate )with$|awarded(?= your)|"
        "(?:been )?awarded$|(?<=you )get(?= your (?:\\w+ )?degree from)"
    )
    words.take("^what (?:is|was) your degree in$", "field of study")
    parts = words.which(_PARTS)
    words.take(rf"{LAYOUT_WORDS}|(?<=your )studies$")
    if len(parts) == 2 and parts[1] == "degree" and has(_OF_A_DEGREE, question.ask):
        parts.pop()
    if (
        len(parts) != 1
        or len(levels) > 1
        or not words.spent(_HARMLESS)
        or (has("graduate", words.text) and not has("you graduate", words.text))
    ):
        return None
    if (
        has("undergrad\\w*|bachelors?|masters?|doctora\\w+|high school|convert|scale", question.aside)
        or question.ask == "education"
    ):
        return None
    highest = has("highest|level", question.ask)
    chosen = _study(question, levels, highest, parts[0])
    # To many, "college" is where they took their first degree.
    if (
        chosen
        and has("college", question.ask)
        and not has("university|school|recent", question.ask)
        and level_of(chosen[1]) in BROADLY
    ):
        chosen = None
    known = chosen and study_part(chosen[1], chosen[0], parts[0])
    if (
        chosen
        and known
        and parts[0] in ("degree", "graduation")
        and completion(chosen[1], question.context.today) == "unfinished"
    ):
        known = None
    if known and known.day and has("year", question.ask):
        known = Known(known.source, known.day[:4], number=known.day[:4])
    if known and highest and not levels and (best := highest_degree(question.context)) and best.doubt:
        known = replace(known, offer_only=True, source=f"{known.source}. {best.doubt}")
    return Interpretation(f"education {parts} {levels} {highest} {has('year', question.ask)}", known)


def _study(question: Question, levels: list[str], highest: bool, part: str) -> tuple[int, Education] | None:
    studies = list(enumerate(question.context.resume.education))
    if levels:
        studies = [(at, study) for at, study in studies if level_of(study) == levels[0]]
        return studies[0] if len(studies) == 1 else None
    if highest:
        best = highest_degree(question.context)
        rivals = [
            study
            for _, study in studies
            if best and level_of(study) == best.level and is_finished(study, question.context.today)
        ]
        return (best.at, best.study) if best and (len(rivals) < 2 or part == "degree") else None
    if len(studies) > 1 and not all(study.start_date or study.end_date for _, study in studies):
        return None
    latest = max(studies, key=lambda pair: pair[1].end_date or "9999", default=None)
    if (
        latest
        and has("do you attend|expected", question.ask)
        and is_finished(latest[1], question.context.today)
    ):
        return None
    claims_finished = has(_FINISHED, question.ask)
    return (
        None if latest and claims_finished and not is_finished(latest[1], question.context.today) else latest
    )


def study_part(study: Education, index: int, part: str) -> Known | None:
    source = f"resume: education.{index}"
    if part == "graduation":
        return Known(f"{source}.endDate", day=study.end_date) if study.end_date else None
    if part == "degree":
        held = study.study_type
        return (
            Known(f"{source}.studyType", held, choose=lambda options: naming_degree(held, options))
            if held
            else None
        )
    value: str = getattr(study, part)

    def choose(options: list[str]) -> list[str]:
        return [option for option in options if _bare(option) == _bare(value)]

    return Known(f"{source}.{part}", value, choose=choose) if value else None


def _bare(name: str) -> list[str]:
    return Words(plain(rx(r"\([A-Z ]+\)").sub("", name))).left("the at")


def _read_holds(question: Question) -> Interpretation | None:
    found = rx(_HOLDS).fullmatch(question.ask)
    if not found:
        return None
    any_degree = found[2] in ("degree", "college", "university", "college or university")
    level = (
        "bachelor"
        if any_degree
        else next((name for name in DEGREES if rx(_generic(name)).fullmatch(found[2])), None)
    )
    if level is None:
        return None
    or_higher = bool(found[1] or found[3] or found[5]) or any_degree
    areas = rx(
        r"(?: or)? (?:an? |other )?(?:related|similar|equivalent)(?: technical)?(?: field| discipline)?$"
    ).sub("", found[4] or "")
    meaning = f"degree {'any' if any_degree else level} {or_higher} {found[4]}"
    for at, study in enumerate(question.context.resume.education):
        held = level_of(study)
        in_area = not areas or _lists(question.field.label, areas, study.area)
        if (
            held
            and in_area
            and is_finished(study, question.context.today)
            and (held == level or (or_higher and rank(held) > rank(level)))
        ):
            return Interpretation(
                meaning,
                yes_or_no(True, f"resume: education.{at}.degree", question.field.label),
            )
    # A resume may leave a degree out, so its silence is no "No".
    return Interpretation(meaning)


def _lists(label: str, areas: str, area: str) -> bool:
    """Whether the area is a whole item of the list: Engineering is not Civil Engineering."""
    items = [plain(item) for item in rx(r",|\bor\b|\bin\b|[?/]").split(label)]
    return bool(plain(area)) and plain(area) in items and plain(area) in areas and not has(_CONDITION, areas)


def _generic(level: str) -> str:
    return {
        "doctorate": "ph ?d|doctorate|doctoral",
        "bachelor": "bachelors?|undergraduate|(?:four|4) year(?: college| university)?",
        "master": "masters?|(?:post ?)?graduate",
    }.get(level, f"{level}s?")
