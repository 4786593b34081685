"""What sort of thing a field asks for, and so who may answer it."""

from appliedin.answers.known import Interpretation
from appliedin.answers.question import MAX_READ, Question
from appliedin.answers.readers.identity import is_survey
from appliedin.answers.words import Words, has, is_all, plain
from appliedin.forms import Topic

_CONSENT = (
    r"consents?|consenting|agree|agrees|agreeing|acknowledg\w+|certify|attest\w*|affirm|declare|"
    r"declaration|swear|waive\w*|arbitrat\w+|(?:i|you) (?:hereby )?(?:accept|authori[sz]e)|"
    r"i (?:hereby )?(?:confirm|understand|am aware|allow|give|permit)|hereby|have read|"
    r"(?:e ?)?(?<!email )signature|"
    r"sign (?:here|below)|initials|opt (?:in|out)|privacy (?:policy|notice|statement|act)|"
    r"terms (?:and conditions|of (?:use|service))|"
    r"data (?:protection|processing|retention) (?:policy|notice|statement)|j accepte|"
    r"je (?:consens|certifie|reconnais)|confidentialite|datenschutz\w*|einwillig\w+|einverstanden|stimme|"
    r"willige|akzeptiere|acepto|autorizo|consiento|consentimiento|privacidad"
)
_PERMISSION = (
    r"(?:keep|send|contact|notify|email|text|call|consider|add|sign|remember|inform|alert) me|subscribe|"
    r"newsletters?|(?:keep|store|retain|share|save|process|use) (?:my|your) (?:\w+ )?(?:data|details|"
    r"information|resume|cv|application|profile)|talent (?:pool|community|network)|"
    r"(?:future|other) (?:job )?(?:opportunities|openings|roles|positions)|job alerts?|"
    r"(?:text|sms|whatsapp) (?:messages?|updates)|sms|marketing (?:emails?|communications?|messages)|"
    r"(?:may|can) we|receiv\w+ (?:\w+ ){0,3}(?:updates|emails|messages|texts|news|communications?|"
    r"offers|notifications)|background (?:checks?|screening)|drug (?:test|screen)\w*|be recorded"
)
_OPTING_IN = (
    r"terms|privacy|gdpr|^yes|i (?:want|wish|would like)|receive|send|updates|marketing|alerts|follow|"
    r"stay|allow|permission|hear (?:more|about|from)|opportunities|notifications?"
)
_AGREEING = (
    r"(?:yes )?(?:i |select to )?(?:agree|accept|acknowledge|consent|certify|understand|attest|affirm|"
    r"confirm|have read)\b.*"
)
_SIGNING = r"by (?:typing|signing|entering)|(?:electronic|digital|e) ?signature|your signature"
_PROSE = (
    r"^why|why (?:do|are|would|should|you)|attracted|motivated|caught your|sentences|"
    r"words (?:max|or less)|write a|share one|your background|(?:and|us|me) why|describe|explain|"
    r"elaborate|tell (?:us|me) (?:about|more|why|how|what|a |your story)\w*|walk (?:us|me) through|"
    r"what (?:excites|interests|motivates|attracts|dr[ae]ws?|makes|appeals)|"
    r"how (?:would|do|can|will) you|"
    r"(?:an|one|specific) example|a time (?:when|where|you)|motivation|proud\w*|accomplishment|"
    r"achievement|good fit|great fit|pitch|about yourself|pourquoi|warum|por que"
)
_FACTUAL = (
    r"how many|how much|pronounc\w+|salary|compensation|visa|sponsor\w*|authori[sz]\w+|citizen\w*|notice|"
    r"convict\w+|criminal|clearance|licen[sc]\w+|accommodations?|adjustments?|disabilit\w+|relocat\w+|"
    r"gaps?|leav(?:e|ing)|left|terminated|video|url|link|^if|references?|relatives?|conflicts? of interest"
)
_RESUME = r"resume|cv|curriculum(?: vitae)?"
_LETTER = r"cover(?:ing)? ?letter|motivation(?:al)? letter|letter of (?:motivation|interest|intent)"
_UPLOADING = (
    "upload attach attachment file document copy drop drag browse click or and most recent latest "
    "current updated pdf doc docx format as from max mb size english vitae votre ton tu dein ihr ihren "
    "deinen hochladen"
)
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
