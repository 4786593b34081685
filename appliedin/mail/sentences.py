"""The sentences that a message's sender wrote, without quoted replies and footers, each with its language."""

import re
import unicodedata
from typing import NamedTuple

from appliedin import phrases
from appliedin.mail.cues import cues
from appliedin.mail.message import MailMessage

MAX_SENTENCE = 700
WRAPPED_LINE = 55  # A line this long that ends with no full stop goes on in the next.

_ACCENTS = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d]")
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b[A-Z][a-z]\.)(?<!\b[A-Za-z]\.)(?<!\d\.)\s+|(?<=\d\.)\s+(?=[A-Z])|(?<=[。！？])(?=.)"
)
_CONTRACTIONS = {"can't": "can not", "cannot": "can not", "won't": "will not", "n't": " not"}
_CONTRACTIONS |= {"'ll": " will", "'ve": " have", "'re": " are", "'d": " would", "i'm": "i am"}
_CONTRACTION = re.compile(rf"(?:{'|'.join(_CONTRACTIONS)})\b")


class MailSentence(NamedTuple):
    written: str
    text: str  # Folded.
    language: str


def fold(text: str) -> str:
    """As the phrase lists are written: "We’ve RÉSUMÉS" gives "we have resumes"."""
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.replace("´", "'"))).casefold()
    text = re.sub("[’‘`]", "'", unicodedata.normalize("NFC", text)).replace("*", "")
    return _CONTRACTION.sub(lambda found: _CONTRACTIONS[found[0]], " ".join(text.split()))


def own_text(message: MailMessage) -> str:
    """Without what it quotes. A forward is read for what it forwards."""
    lines = message.text.splitlines()
    if message.is_forward:
        return "\n".join(each.lstrip("> ") for each in lines)
    kept = []
    for at, each in enumerate(lines):
        if each.lstrip().startswith(">"):
            continue
        if each == "-- ":
            break
        if cues("quote_start").match(fold(" ".join(lines[at : at + 3])[:400])) and each.strip():
            # Marked quotes may have the answer below them. Unmarked ones run to the end.
            if not any(later.lstrip().startswith(">") for later in lines[at : at + 5]):
                break
            continue
        kept.append(each)
    return "\n".join(kept)


def read_sentences(message: MailMessage) -> list[MailSentence]:
    """The body's, then the subject, unless that is only the subject of the message it answers."""
    written = [
        each[:MAX_SENTENCE] for block in _blocks(own_text(message)) for each in _SENTENCE_END.split(block)
    ]
    overall = _language_votes(fold(" ".join([*written, message.subject])))
    main = max(overall, key=lambda code: overall[code])
    if not written or not cues("reply").match(message.subject):
        written.append(message.subject[:MAX_SENTENCE])
    found = []
    for each in written:
        text = re.sub(r"https?://\S+", "(link)", fold(each))
        votes = _language_votes(text)
        # Languages share short words, so one of those does not outvote the rest of the message.
        language = max(votes, key=lambda code: (votes[code] + (code == main), overall[code]))
        if not cues("footer", language).search(text):
            found.append(MailSentence(each, text, language))
    return found


def _blocks(text: str) -> list[str]:
    """Paragraphs and list items, with wrapped lines joined."""
    blocks: list[str] = []
    previous = ""
    for each in (each.strip() for each in text.splitlines()):
        if each and previous and (len(previous) >= WRAPPED_LINE or each[0].islower()):
            blocks[-1] += f" {each}"
        elif each:
            blocks.append(each)
        previous = each
    return blocks


def _language_votes(text: str) -> dict[str, int]:
    """How many of each language's commonest words the text has. English comes first, and so wins a tie."""
    read = (code for code in phrases.languages() if phrases.lists("mail", code))
    return {code: len(cues("common", code).findall(text)) for code in read}
