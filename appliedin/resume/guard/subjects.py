"""Which parts of a sentence speak of the person, and which of the employer."""

import re
from typing import Literal, NamedTuple

from appliedin.phrases import matcher, pattern
from appliedin.resume.guard.rewording.lexicon import known_verb
from appliedin.resume.guard.terms import closest, keys, tokens
from appliedin.resume.sources import CareerRecord, EmployerRecord, Position

Subject = Literal["person", "employer", "nobody"]

_OPENING = 8  # Characters, by which a piece is known to start its sentence.
NAME = r"(?-i:[A-Z][\w&.+#'-]*(?: (?:(?:of|&|and) )?[A-Z][\w&.+#'-]*){0,5})"


class SentencePart(NamedTuple):
    text: str
    about: Subject
    opens: bool  # It starts the sentence, so its first capital shows no name.


def _any(key: str) -> str:
    return pattern(f"prose.{key}", "en").replace("NAME", NAME)


def sentence_parts(
    sentence: str, record: CareerRecord, employer: EmployerRecord | None, usual: Subject | None
) -> list[SentencePart]:
    """ "Acme runs 9 plants, and I would bring my SAP skills" is of the employer but for "my SAP skills".

    `usual` is the subject of a part that shows none of its own, if the context gives one.
    """
    found: list[SentencePart] = []
    for index, part in enumerate(filter(None, re.split(rf"(?i){_any('joint')}", sentence))):
        pieces = _pieces(part, record, employer, usual, opens=not index)
        found += [
            SentencePart(text, about, not index and part.startswith(text[:_OPENING]))
            for text, about in pieces
            if text.strip()
        ]
        usual = pieces[0][1] if pieces[0][1] != "nobody" else None
    return found


def _pieces(
    part: str, record: CareerRecord, employer: EmployerRecord | None, usual: Subject | None, opens: bool
) -> list[tuple[str, Subject]]:
    own = re.search(rf"\b{_any('first_person')}\b", part)
    if matcher("prose.denial", "en").search(part) or matcher("prose.greeting", "en").match(part):
        return [(part, "nobody")]
    if re.search(rf"(?i){_any('wish')}", part):
        claims = [found[0] for found in re.finditer(rf"(?i){_any('claim_in_wish')}", part)]
        return [(part, "employer"), *((_without_employer(claim, employer), "person") for claim in claims)]
    head = part[: own.start()] if own else part
    is_own = own and (head.endswith(", ") or _is_tool_in_use(part))
    if _is_of_employer(head, record, employer) and not is_own:
        return [(head, "employer"), (_without_employer(part[len(head) :], employer), "person")]
    if own or usual == "person" or (not usual and _is_of_career(part, record)) or (usual and opens):
        subject = "person" if own or not usual else usual
        return [(_without_employer(part, employer) if subject == "person" else part, subject)]
    return [(part, "employer")]


def _is_tool_in_use(text: str) -> bool:
    """As "Epic is the system I support most", whose subject would otherwise pass for an employer."""
    in_use = rf"(?:is|are|has been)\b.{{0,25}}?\b{_any('tool_in_use')}"
    return bool(re.match(rf"{NAME} (?:{in_use}|{pattern('claims.after_tool', 'en')})\b", text))


def _is_of_employer(text: str, record: CareerRecord, employer: EmployerRecord | None) -> bool:
    if re.match(rf"(?i)\W*{_any('employer_subject')}", text):
        return True
    if employer and employer.name and text.startswith(employer.name):
        return True
    subject = re.match(rf"({NAME}(?: (?:at|for) {NAME})?)(?:(?<='s)|,? {_any('finite_verb')}\b)", text)
    if (
        not subject
        or matcher("claims.rank", "en").match(text)
        or matcher("prose.determiner", "en").match(text)
    ):
        return False
    words = keys(subject[1])
    is_own = any(set(words) <= set(keys(fact.text)) for fact in record.facts.values())
    return not is_own and not (len(words) == 1 and known_verb(words[0]))


def _is_of_career(text: str, record: CareerRecord) -> bool:
    """For a sentence with no "I": "The move saved $26,000" is, and "The district feeds 3,100" is not."""
    if not matcher("prose.determiner", "en").match(text):
        return True
    line = tokens(text)
    past = any(word.form == "past" or word.key in ("was", "were") for word in line)
    return past or bool(closest(text, record.facts.values(), least=2))


def _without_employer(text: str, employer: EmployerRecord | None) -> str:
    """A claim may mention the job that it is made for, as in "this fits the Analyst role at Acme"."""
    text = re.sub(rf"(?i){_any('the_job')}", " the job ", text)
    if employer and employer.name and not matcher("prose.employed_by", "en").search(text):
        text = text.replace(employer.name, "the employer")
    return text


def roles_named(text: str, record: CareerRecord) -> list[Position]:
    return [role for role in record.roles.values() if role.name and re.search(name_pattern(role), text)]


def name_pattern(role: Position) -> str:
    """A name may go by its first words: "Harbor View" for "Harbor View Middle School"."""
    words = role.name.split()
    starts = [" ".join(words[:count]) for count in range(len(words) - 1, 0, -1)]
    short = [
        rf"(?:(?<=[Aa]t )|(?<=for )|(?<=ore )){re.escape(start)}(?! [A-Z&])"
        for start in starts
        if len(start) > 4
    ]
    return rf"(?<!\w)(?-i:{'|'.join([re.escape(role.name), *short])})(?!\w)"
