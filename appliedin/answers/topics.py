"""What sort of thing a field asks for, and so who may answer it."""

from appliedin.answers.known import Interpretation
from appliedin.answers.question import MAX_READ, Question
from appliedin.answers.readers.identity import is_survey
from appliedin.answers.words import Words, has, is_all, listed_in, plain, words_in
from appliedin.forms import Topic

_CONSENT = listed_in("questions.topics_consent")
_PERMISSION = listed_in("questions.topics_permission")
_OPTING_IN = listed_in("questions.topics_opting_in")
_AGREEING = (
    r"(?:yes )?(?:i |select to )?(?:agree|accept|acknowledge|consent|certify|understand|attest|affirm|"
    r"confirm|have read)\b.*"
)
_SIGNING = r"by (?:typing|signing|entering)|(?:electronic|digital|e) ?signature|your signature"
_PROSE = listed_in("questions.topics_prose")
_FACTUAL = listed_in("questions.topics_factual")
_RESUME = r"resume|cv|curriculum(?: vitae)?"
_LETTER = r"cover(?:ing)? ?letter|motivation(?:al)? letter|letter of (?:motivation|interest|intent)"
_UPLOADING = words_in("questions.topics_uploading")
_SAYS_NOTHING = (
    r"(?:(?:upload|attach|choose|select|browse|add|drop|a|file|files|document|here|or|drag|and|click|to|"
    r"either|types?|docx?|pdf|html|txt|rtf|odt|max|\d+(?:mb)?|mb)"
    r"(?: |$))*"
)


def is_consent(question: Question) -> bool:
    field = question.field
    label = f"{plain(field.label[: MAX_READ * 10])} {question.ask}"
    if (
        has(_CONSENT, label)
        or has(_SIGNING, question.help)
        or is_all("(?:\\w+ )?signature", plain(field.section[:MAX_READ]))
    ):
        return True
    if field.kind not in ("checkbox", "checkboxes", "multiselect", "select", "radio"):
        return False
    options = [plain(option) for option in field.options] if len(field.options) <= 3 else []
    is_box = field.kind == "checkbox" or len(options) == 1
    if is_box and has(
        f"{_CONSENT}|{_PERMISSION}|{_OPTING_IN}",
        f"{label} {question.help} {question.hint} {' '.join(options)}",
    ):
        return True
    asks_leave = has(_PERMISSION, question.ask) and not has(
        "experience|hear|heard|phone|number", question.ask.partition(" text ")[0]
    )
    return asks_leave or any(is_all(_AGREEING, option) for option in options)


def topic_of(question: Question, reading: Interpretation | None) -> Topic:
    field = question.field
    if field.kind == "file":
        return _file_topic(question)
    if is_consent(question):
        return "consent"
    if reading:
        return (
            "self_identification" if reading.meaning.startswith("identity") or is_survey(question) else "fact"
        )
    if field.kind not in ("text", "textarea") or question.about_others:
        return "fact"
    if has(_LETTER, question.ask):
        return "cover_letter"
    label = plain(field.label[:MAX_READ])
    is_open_ended = has(_PROSE, label) or (
        field.kind == "textarea"
        and has(
            "^what (?:is|are|was|has|do|would|does) .*(?:most|\\w+est|best|favou?rite|think|mean|want|"
            "look like)",
            label,
        )
    )
    return "essay" if is_open_ended and not question.is_yes_no and not has(_FACTUAL, label) else "fact"


def _file_topic(question: Question) -> Topic:
    text = question.ask
    if is_all(_SAYS_NOTHING, text):
        text = f"{plain(question.field.section)} {question.hint}"
        resume, letter = has(_RESUME, text), has(_LETTER, text)
        return "fact" if resume == letter else "resume" if resume else "cover_letter"
    words = Words(text)
    resume, letter = bool(words.take(_RESUME)), bool(words.take(_LETTER))
    words.take(r"\d+ ?(?:mb)?|txt|rtf|odt")
    # An anonymised resume, or one joined to a letter, is a file that only the person can make.
    special = has(
        r"anonym\w+|redact\w+|combined|single|template|other|additional|video|autofill|auto fill|"
        r"translat\w+|not",
        words.text,
    )
    if resume == letter or special or len(words.left(f"please your a an the in of to my {_UPLOADING}")) > 6:
        return "fact"
    return "resume" if resume else "cover_letter"
