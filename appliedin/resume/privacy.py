"""Taking a person's contact details out of text before a model sees it."""

import re

from appliedin.resume.schema import Resume

EMAIL = re.compile(r"(?<![\w.+-])[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+")
_HOSTS = "com|org|net|io|dev|me|co|ai|app|info|page|site|xyz|tech|design|edu|eu|uk|de|fr|es|ca|in|nl|ch|au"
LINK = re.compile(
    r"(?:(?i:https?://|\bwww\.)[^\s<>|\"]*[^\s<>|\".,;:)\]]"
    rf"|(?<![\w@./-])(?:[A-Za-z0-9][\w-]{{0,62}}\.){{1,4}}(?:{_HOSTS})(?![\w@-]|\.\w)(?:/[^\s<>|,;)\]]*(?<!\.))?)"
)
STREET = re.compile(
    r"\b\d{1,5}[A-Za-z]?,? (?:[A-Z0-9][\w.'’-]{0,25} ){1,4}(?i:street|st|avenue|ave|road|rd|boulevard|blvd"
    r"|lane|ln|drive|dr|court|ct|way|place|pl|terrace|close|crescent|parkway|pkwy|circle|square|highway"
    r"|gardens|grove|trail|row|mews)\b\.?(?: [NS][EW]\b)?(?=\s*(?:$|[^\w\s]|[A-Z\d])|\t)"
    r"(?:,? (?:(?i:apt|apartment|suite|unit|flat)\.? ?#?|#)\w{1,5})?"
    r"|\b\d{1,4}(?: bis)?,? (?i:rue|avenue|boulevard|allée|chemin|impasse|quai) [^\d,|·•\t\n]{2,40}(?<! )"
    r"|\b(?:Calle|C/|Avenida|Avda\.|Paseo|Plaza|Carrer|Rua|Via) [^\d|·•\t\n]{2,35}\d{1,4}\b"
    r"|\b(?:[A-ZÄÖÜ][\w-]{1,30}(?:straße|strasse|str\.|weg|platz|allee|gasse|straat|laan)"
    r"|[A-ZÄÖÜ][\w-]{1,30}[ -](?:Straße|Strasse|Str\.|Weg|Allee)) \d{1,4}[a-z]?\b"
    r"|\bP\.? ?O\.? Box \d+",
    re.MULTILINE,
)
_DIGITS = re.compile(r"(?<![\w$€£.,/+-])\(?\+?\(?\d[\d ().\u00a0\u2010-\u2013/-]{5,22}\d(?![\w%])")
_DATE = r"(?:\d{1,2}[./-]){0,2}(?:19|20)\d\d(?:[./-]\d\d?(?!\d)){0,2}"
_DATES = re.compile(rf"\(?{_DATE}(?:[ ()\u2010-\u2013/-]+(?:{_DATE}|\d\d))*")
_AMOUNT = re.compile(
    r"[1-9]\d{0,2}(?:[ .]\d{3})*(?:\.\d\d?)?(?: ?[-–/] ?[1-9]\d{0,2}(?:[ .]\d{3})*(?:\.\d\d?)?)?"
)
_PHONE_LABEL = re.compile(r"(?i)\b(?:phone|tel|tél|mobile?|cell|móvil|telefon|teléfono|handy)\w*\W{0,4}$")
_SPELT_EMAIL = re.compile(r"(?i)(?<![\w.])[\w.]{1,64} ?[\[(]at[\])] ?[\w-]+(?:(?:\.| ?[\[(]dot[\])] ?)\w+)+")


def phones(text: str) -> list[str]:
    """The phone numbers in the text, as written. Dates and amounts are not among them."""
    found = []
    for match in _DIGITS.finditer(text):
        for number in re.split(r" / | - (?=[+(])| {2,}", match[0]):
            labelled = _PHONE_LABEL.search(text[max(0, match.start() - 20) : match.start()])
            if _is_phone(number, bool(labelled)):
                found.append(number.lstrip("(") if ")" not in number else number)
    return found


def _is_phone(number: str, labelled: bool) -> bool:
    digits = sum(char.isdigit() for char in number)
    if not 7 <= digits <= 17:
        return False
    if labelled or "+" in number:
        return True
    return digits >= 9 and not (
        _DATES.fullmatch(number) or (_AMOUNT.fullmatch(number) and number.endswith("00"))
    )


def mask(text: str, resume: Resume | None = None) -> str:
    """The text without emails, phones, personal links, street addresses, or this resume's name."""
    text = _SPELT_EMAIL.sub("[email]", EMAIL.sub("[email]", text))
    text = LINK.sub(lambda link: "[link]" if _is_personal(link) else link[0], text)
    for number in phones(text):
        text = text.replace(number, "[phone]")
    text = STREET.sub("[address]", text)
    for pattern, stand_in in _known_details(resume) if resume else []:
        text = re.sub(rf"(?<![\w\[])(?:{pattern})(?![\w\]])", stand_in, text)
    return text


def _is_personal(link: re.Match[str]) -> bool:
    """A bare host within a sentence is a product or an employer, such as Socket.io or Booking.com."""
    if "/" in link[0] or link[0].lower().startswith("www."):
        return True
    before = link.string[max(0, link.start() - 3) : link.start()].rstrip(" ")
    after = link.string[link.end() : link.end() + 3].lstrip(" ")
    return link[0].islower() and before[-1:] in "\n\t|·•:" and after[:1] in "\n\t|·•"


def _known_details(resume: Resume) -> list[tuple[str, str]]:
    basics = resume.basics
    urls = [basics.url, *(profile.url for profile in basics.profiles)]
    details = [(re.sub(r"^\w+://(?:www\.)?", "", url).rstrip("/"), "[link]") for url in urls]
    details += [(basics.phone, "[phone]"), (basics.location.address, "[address]"), (basics.name, "[name]")]
    details += [(basics.location.postal_code, "[address]")]
    details += [(profile.username, "[link]") for profile in basics.profiles]
    patterns = [(_loosely(value), stand_in) for value, stand_in in details if len(value.strip()) > 1]
    # One part of a name is matched only as a name is written, since "Will" and "Baker" are words too.
    parts = [part for part in re.findall(r"[^\W\d]+", basics.name.split(",")[0]) if len(part) > 1]
    forms = sorted(
        {form for part in parts for form in (part.title(), part.upper(), part) if not form.islower()}
    )
    return patterns + [(rf"{form}(?! \d{{4}})", "[name]") for form in forms]


def _loosely(value: str) -> str:
    return "(?i:" + r"\s+".join(map(re.escape, value.split())) + ")"
