"""The person's name and contact details, from the top of the resume or its sidebar."""

import re

from appliedin.phrases import phrases
from appliedin.resume.importers.headings import heading_kind
from appliedin.resume.importers.labels import CONTACT_LABEL, DOCUMENT_TITLE, NAME_LABEL
from appliedin.resume.importers.lexicon import any_of, is_sentence, titleness
from appliedin.resume.importers.lines import Line, letters
from appliedin.resume.importers.location import could_be_town, is_place, is_town, location_of
from appliedin.resume.privacy import EMAIL, LINK, STREET, phones
from appliedin.resume.schema import Basics, Link, Location

_NETWORKS = {
    "linkedin.com": "LinkedIn",
    "github.com": "GitHub",
    "gitlab.com": "GitLab",
    "twitter.com": "Twitter",
    "x.com": "X",
    "behance.net": "Behance",
    "dribbble.com": "Dribbble",
    "stackoverflow.com": "Stack Overflow",
    "orcid.org": "ORCID",
    "scholar.google.com": "Google Scholar",
    "xing.com": "XING",
    "instagram.com": "Instagram",
}
_PIECES = re.compile(r"\t| ?[|•·⋅∙◆♦▪●◇⋄] ?| [–—/~-] ")
_BEFORE_STATE = re.compile(rf"(?<=[a-zà-ÿ])(?: [-–] |/)(?={any_of('region_codes')}(?:$|\t| ?[|•·]))")
_PARTICLES = frozenset(phrases("names.particles"))


def take_name(lines: list[Line]) -> tuple[str, list[Line]]:
    """The name, and the lines without it. It is the largest name near the top, or else the first."""
    found = [(at, name) for at, line in enumerate(lines[:40]) if (name := _name_in(line))]
    if not found:
        return "", lines
    at, name = max(found, key=lambda pair: _prominence(lines[pair[0]], pair[1], pair[0]))
    line, end = lines[at], at + 1
    if at > 8 and not (line.size or line.level or line.opens_column or NAME_LABEL.match(line.text)):
        return "", lines
    rest = DOCUMENT_TITLE.sub("", NAME_LABEL.sub("", line.text.replace(name, "", 1))).strip(" \t,|–—-")
    below = lines[end] if end < len(lines) else None
    if below and abs(below.size - line.size) < 2 < line.size and (more := _name_in(below)):
        name, rest, end = f"{name} {more}", f"{rest}\t{below.text.replace(more, '', 1)}".strip(), end + 1
    return name, [*lines[:at], *([Line(rest, links=line.links)] if rest else []), *lines[end:]]


def _prominence(line: Line, name: str, at: int) -> tuple[bool, float, bool, int]:
    return bool(NAME_LABEL.match(line.text)), line.size, " " in name or at == 0, -at


def _name_in(line: Line) -> str:
    text = DOCUMENT_TITLE.sub("", NAME_LABEL.sub("", line.text[:200]))
    first = _PIECES.split(text)[0].split(",")[0].strip()
    first = re.split(r" (?=\S+@|\(?\+?\d|\((?i:she|he|they)/)", first)[0]
    found = first.split()
    if line.bullet or not 0 < len(found) <= 6 or not re.fullmatch(r"[^\d@:/&_+=#<>]{2,60}", first):
        return ""
    named = (
        all(not word[0].islower() or word in _PARTICLES for word in found) or line.size > 3 or line.level == 1
    )
    large = line.size > 5 or line.level == 1
    # Cook and Baker are surnames too.
    a_title = (
        titleness(first) >= 2 and not large and not re.search(r"(?i) (?:cook|baker|barber|dean)$", first)
    )
    if not named or a_title or heading_kind(first) or LINK.search(first) or not any(map(str.isalpha, first)):
        return ""
    # In "Ana Cruz, MD" the letters are a state's as well.
    a_place = (
        not large and is_place(_PIECES.split(text)[0]) and (len(found) < 2 or not line.gap or is_town(first))
    )
    return "" if a_place or CONTACT_LABEL.fullmatch(first) else first


def read_contact(basics: Basics, lines: list[Line], under_name: bool) -> list[str]:
    """Fills `basics`, and returns what it has no place for."""
    left = []
    for line in lines:
        if (
            is_sentence(line.text)
            and len(line.text) > 70
            and not (EMAIL.search(line.text) or "|" in line.text)
        ):
            basics.summary = f"{basics.summary} {line.flat}".strip()
            continue
        bare = _without_details(basics, line)
        text = _BEFORE_STATE.sub(", ", _with_address_label(bare))
        pieces = [piece.strip(" ,;:") for piece in _PIECES.split(text)]
        pieces = [
            piece
            for piece in pieces
            if _says_something(piece, line)
            and letters(piece) != letters(basics.name)
            and not _took_place(basics, piece)
            and not _took_account(basics, piece)
        ]
        if pieces and under_name and not basics.label and _is_headline(pieces, bare == line.text):
            basics.label = line.flat if len(pieces) == len(_PIECES.split(line.text)) else " | ".join(pieces)
        elif pieces:
            left.append(" | ".join(pieces))
    return left


def _with_address_label(text: str) -> str:
    """A table has the label in one cell and the address in the next."""
    label = CONTACT_LABEL.match(text)
    in_a_cell = label and label["address"] and text[label.end() :].startswith("\t")
    return text.replace("\t", " ", 1) if in_a_cell else text


def _is_headline(pieces: list[str], alone: bool) -> bool:
    return titleness(pieces[0]) >= 2 or (
        alone and not re.search(r"[:@]|\d{3}", pieces[0]) and len(pieces[0]) > 3
    )


def _says_something(piece: str, line: Line) -> bool:
    """Labels, icons and the words that stand for a link do not."""
    bare = letters(CONTACT_LABEL.sub("", piece))
    linked = " " not in piece and any(bare in letters(link) for link in line.links)
    return len(bare) > 1 and not linked and bool(DOCUMENT_TITLE.sub("", piece))


def _without_details(basics: Basics, line: Line) -> str:
    text = line.text
    for email in EMAIL.findall(text):
        basics.email = basics.email or email
        text = text.replace(basics.email, "\t")
    shown = [link[0] for link in LINK.finditer(text) if "/" in link[0] or link[0].islower()]
    for link in shown:
        text = text.replace(link, "\t")
    for number in phones(text):
        basics.phone = basics.phone or number
        text = text.replace(basics.phone, "\t")
    for link in shown + line.links:
        add_link(basics, link)
    return text


def add_link(basics: Basics, link: str) -> None:
    """What the page shows comes first, so a link behind it never replaces it."""
    scheme, _, target = link.partition(":")
    if scheme == "mailto":
        basics.email = basics.email or target.split("?")[0]
    elif scheme == "tel":
        basics.phone = basics.phone or target
    elif LINK.fullmatch(link):
        url = link if scheme.lower() in ("http", "https") else f"https://{link}"
        host = _bare(url).split("/")[0]
        network = next((name for site, name in _NETWORKS.items() if f".{host}".endswith(f".{site}")), "")
        held = [_bare(known) for known in (basics.url, *(profile.url for profile in basics.profiles))]
        if _bare(url) in held or (network and any(known.network == network for known in basics.profiles)):
            return
        if network or basics.url:
            basics.profiles.append(Link(network=network or host, url=url))
        else:
            basics.url = url


def _took_account(basics: Basics, piece: str) -> bool:
    """An account that is named without its address, as in "GitHub: ada"."""
    found = re.fullmatch(r"([A-Za-z ]{1,20}):(?://)? ?([@/]?[\w./-]+)", piece)
    network = next((name for name in _NETWORKS.values() if found and name.lower() == found[1].lower()), "")
    if not found or not network or any(known.network == network for known in basics.profiles):
        return False
    basics.profiles.append(Link(network=network, username=found[2]))
    return True


def _bare(url: str) -> str:
    return re.sub(r"^https?://(?:www\.)?", "", url.lower()).rstrip("/")


def _took_place(basics: Basics, piece: str) -> bool:
    label = CONTACT_LABEL.match(piece)
    labelled = bool(label and label["address"])
    text = piece[label.end() :].strip() if label and labelled else piece
    text = re.sub(r"(?i) \((?:home|work)\)$", "", text)
    posted = re.fullmatch(r"(?:[^\d,]{3,40} \d{1,4}\w?, )?\d{4,5}(?:-\d{3})? ([^\d,]+)(?:, \D+)?", text)
    town = (posted and could_be_town(posted[1])) or (not basics.location.city and is_town(text))
    if len(text) > 100 or not (labelled or STREET.search(text) or is_place(text) or town):
        return False
    old, new = (place.model_dump(exclude_defaults=True) for place in (basics.location, location_of(text)))
    if old.keys() & new.keys():
        return False
    basics.location = Location(**old, **new)
    return True
