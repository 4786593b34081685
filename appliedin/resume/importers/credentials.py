"""Licences and referees: the parts that forms ask for, taken from lines that are kept as written."""

import re
from dataclasses import replace

from appliedin.phrases import matcher, pattern
from appliedin.resume.importers.career_words import says
from appliedin.resume.importers.dates import Dates, find_dates
from appliedin.resume.importers.labels import CONTACT_LABEL
from appliedin.resume.importers.lexicon import is_sentence, titleness
from appliedin.resume.importers.lines import Line
from appliedin.resume.importers.location import is_place
from appliedin.resume.privacy import EMAIL, phones
from appliedin.resume.schema import Certificate, Reference

_NUMBER = re.compile(
    rf"(?i)(?:\b{pattern('career.licence_number')}[.: ]+#?|#) ?([A-Z]{{0,4}}[-.]?\d[\w./-]*\d)"
)
_PIECE = re.compile(r"\t|, | ?[|·•] ?| [-–—] |; | at | chez | bei ")
_GUESSED = "The referee's lines could be read more than one way."


def expiry_in(text: str) -> Dates | None:
    """The date that follows a word such as "expires", and where it stands in the text."""
    for word in matcher("career.valid_until").finditer(text):
        after = re.split(r"[,;|)](?! ?\d{4})", text[word.end() :])[0]
        if (dates := find_dates(after)) and dates.at < 6:
            return dates._replace(at=dates.at + word.end(), to=dates.to + word.end())
    return None


def read_licence(held: Certificate, heading: str) -> None:
    """A heading of "Licences" says what its items are; "Licences and Certifications" does not."""
    text = f"{held.name}, {held.issuer}"
    held.is_licence = says("licence", text) or (says("licence", heading) and len(heading.split()) == 1)
    held.licence_number = number[1] if (number := _NUMBER.search(text)) and len(number[1]) > 4 else ""
    held.valid_until = expiry.start if (expiry := expiry_in(text)) else ""


def read_references(lines: list[Line]) -> list[Reference]:
    """Empty unless every referee has a name and a way to reach them, so that the section stays as it is."""
    referees = [_referee(block) for block in _blocks(_side_by_side(lines))]
    return referees if all(each.name and (each.email or each.phone) for each in referees) else []


def _side_by_side(lines: list[Line]) -> list[Line]:
    """Referees set in columns, one after the other."""
    rows = [line.text.split("\t") for line in lines]
    if len({len(row) for row in rows}) > 1 or not any(all(map(EMAIL.search, row)) for row in rows):
        return lines
    return [
        replace(line, text=row[at])
        for at in range(len(rows[0]))
        for line, row in zip(lines, rows, strict=True)
    ]


def _blocks(lines: list[Line]) -> list[list[Line]]:
    blocks: list[list[Line]] = []
    for line in lines:
        reached = blocks and any(EMAIL.search(above.text) or phones(above.text) for above in blocks[-1])
        if not blocks or (reached and _is_name(_PIECE.split(line.text)[0])):
            blocks.append([])
        blocks[-1].append(line)
    return blocks


def _is_name(text: str) -> bool:
    shaped = 1 < len(text.split()) < 6 and text[0].isupper() and not re.search(r"[\d@:]", text)
    return shaped and not is_sentence(text) and not says("on_request", text) and titleness(text) >= 0


def _referee(lines: list[Line]) -> Reference:
    written = " | ".join(line.text.replace("\t", " | ") for line in lines)
    name = _PIECE.split(written)[0]
    if not _is_name(name):
        return Reference()
    referee = Reference(name=name, reference=written[len(name) :].lstrip(" ,;|·•–—-"))
    referee.email, referee.phone = next(iter(EMAIL.findall(written)), ""), next(iter(phones(written)), "")
    pieces = [
        piece
        for cell in referee.reference.split(" | ")
        if not is_place(cell)
        for piece in map(str.strip, _PIECE.split(cell))
        if piece and not re.search(r"[\d@:]", piece) and not CONTACT_LABEL.fullmatch(piece)
    ]
    referee.position = next((piece for piece in pieces if titleness(piece) >= 2), "")
    others = [piece for piece in pieces if piece != referee.position]
    referee.organization = min(others, key=titleness, default="")
    if referee.organization and (len(others) > 1 or not referee.position):
        referee.unsure["organization"] = _GUESSED
    return referee
