"""The ways in which a letter frames a fact, taken off so that the fact itself can be checked."""

import re

from appliedin.resume.guard.evidence import Evidence, SourcePlace, keys

_YEARS = r"(?:\S+ ){1,3}?years"
_PRIDE = r"I am (?:most |especially |particularly )?proud(?:est)? of"
_EXAMPLE = (
    rf"(?:The|One|An?) (?:recent |relevant )?(?:example|(?:project|work|achievement|result) {_PRIDE}) is"
)
_FRAMES = (
    (r"^On the (?:performance|technical|practical|people|cost|quality) side, ", ""),
    (r",? (?:as well|too)$", ""),
    (rf"^{_EXAMPLE} (?:that |when |how )(?=I )", ""),
    (rf"^{_EXAMPLE} ((?:an?|the) .+?) (?:that |which )?I ((?:helped )?\w+)\b", r"I \2 \1"),
    (rf"^(?:{_EXAMPLE}|{_PRIDE}) (?:having )?(?=\w+(?:ing|ed) )", "I "),
    (rf"^I have spent (?:the (?:past|last) )?({_YEARS}) (?=\w+ing )", r"I have \1 of experience "),
)
_THERE = re.compile(r"(?:(?:While )?[Tt]here|In (?:that|this|the same) (?:role|job|position)),? (?=I )")
_LATELY = re.compile(rf"(?:Over|For|In) the (?:past|last) ({_YEARS}), I have (?:been )?(\w+) ")


def in_context(sentence: str, earlier: list[str], evidence: Evidence) -> str:
    """The sentence with what "there", "it" or "this" points back to, so that the link is checked too."""
    if there := _THERE.match(sentence):
        named = [p.name for text in earlier for p in evidence.places if p.name and _mention(p).search(text)]
        return f"At {named[-1]}, {sentence[there.end() :]}" if named else sentence
    before = earlier[-1].rstrip(".") if earlier else ""
    if re.search(r"\bI ", before) and (
        means := re.match(r"I (?:did|achieved) (?:this|that|so) (?=by )", sentence)
    ):
        return f"{before} {sentence[means.end() :]}"
    if re.search(r"\bI ", before) and (thing := re.match(r"(?:It|This|That) (?=\w)", sentence)):
        return f"{before} that {sentence[thing.end() :]}"
    return sentence


def unframed(text: str, evidence: Evidence) -> str:
    for pattern, plain in _FRAMES:
        text = re.sub(pattern, plain, text)
    if found := _LATELY.match(text):
        doings = re.findall(r"\w+ing\b", " ".join(evidence.summary))
        doing = next((word for word in doings if keys(word) == keys(found[2])), found[2])
        return f"I have {found[1]} of experience {doing} {text[found.end() :]}"
    return text


def without_place(text: str, evidence: Evidence) -> tuple[str, list[str], bool]:
    """The sentence less "at EMPLOYER" and "as TITLE", and the lines that it may then draw on."""
    rest, places = _before(text, evidence.places)
    present = re.search(r"(?i)\bcurrent|\bI am\b|\bI'm\b|\bI work\b", rest)
    for place in places:
        if not place.name or (present and not place.current) or not _mention(place).search(rest):
            continue
        titled = place.title and place.title.lower() in rest.lower()
        same = [other for other in places if other.name == place.name and (other is place or not titled)]
        if titled or not any(other.title.lower() in rest.lower() for other in same if other.title):
            claim = " ".join(_mention(place).sub(" ", rest, count=1).split()).strip(" ,")
            return claim, [line for other in same for line in other.lines], True
    return text, evidence.lines, False


def _before(text: str, places: list[SourcePlace]) -> tuple[str, list[SourcePlace]]:
    """The sentence less "Before EMPLOYER,", and the places that it can then be about."""
    for place in places:
        opening = rf"(?:Before|Prior to) (?:joining )?{_named(place)}, "
        if place.name and (found := re.match(opening, text)):
            return text[found.end() :], [other for other in places if "" < other.start < place.start]
    return text, places


def _named(place: SourcePlace) -> str:
    """A name of two words may go by its first: "Tidewater" for "Tidewater Payments"."""
    first, *others = place.name.split() or [""]
    short = len(others) == 1 and len(first) > 4
    alone = rf"|(?-i:{re.escape(first)}(?! [A-Z]))" if short else ""
    return f"(?:{re.escape(place.name)}{alone})"


def _mention(place: SourcePlace) -> re.Pattern[str]:
    role = r"(?:(?:in|during) my (?:current |previous |last )?(?:role|time|work|position) |while )?"
    held = rf"(?:an? |the )?{re.escape(place.title)}"
    title = rf"(?:(?:as )?{held} )?" if place.title else ""
    later = rf"(?:(?: as|, where I (?:am|was|work as|worked as)) {held}(?!\w))?" if place.title else ""
    return re.compile(rf"(?i)(?:^| ){role}{title}(?:at|with|for) (?:the )?{_named(place)}(?!\w){later},?")
