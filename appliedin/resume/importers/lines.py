"""The line: what every document format is reduced to, and all that the parser sees."""

import re
import unicodedata
from dataclasses import dataclass, field

BULLETS = "•●○◦▪▫■□◆◇♦❖►▶▸▹‣⁃∙·⋅➢➣➤➔➜→✓✔☑✦✧★☆❑❏⚫⦁∗◼◾⬥⬩∘⚬⦿◉◘⬝⬤▷❯➡⇒➥➧✱✳✶❍⭑"
_MARKER = re.compile(
    rf"(?:[{BULLETS}]\ufe0f?\s*|[\ue000-\uf8ff]\s+|[-–—*+>»›§]\s+|[-*](?=[A-Z][a-z])|o\t\s*)"
)
NUMBERED = re.compile(r"\(?\d\d?[.)]\s+(?=[^\W\d]|[$£€]|\d\S* [a-z]{4})")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufe0e\ufe0f"
    "\ud800-\udfff]"
)
_COLOUR = re.compile("\x1b\\[[0-9;]*m")
_ICONS = re.compile("[\ue000-\uf8ff\U0001f300-\U0001faff\U000f0000-\U0010ffff☎☏✆✉⌂]\u200d?")
_LEADERS = re.compile(r"[_─━═…]{4,}|(?:\. ?){6,}|-{6,}")
_LIGATURES = re.compile("[\ufb00-\ufb06]")
_SPACED_OUT = re.compile(r"(?:\S[ \t]+){4,}\S")


@dataclass
class Line:
    """One paragraph or bullet, whole however it wrapped. A tab parts cells that stand apart on the page."""

    text: str
    bullet: bool = False
    level: int = 0  # Of a heading that the format declares as one; 1 is the highest.
    size: float = 0  # Size, weight and face are those of the first words.
    bold: bool = False
    face: str = ""
    lead: str = ""  # The first words, where the rest is set differently.
    gap: bool = False  # There is extra space above.
    opens_column: bool = False
    links: list[str] = field(default_factory=list)

    @property
    def flat(self) -> str:
        return self.text.replace("\t", " ")

    @property
    def style(self) -> tuple[int, float, bool, str]:
        return self.level, round(self.size * 2) / 2, self.bold, self.face


def clean(text: str) -> str:
    """Without icons, ligatures, invisible characters, letter spacing and doubled spaces."""
    text = _LEADERS.sub("\t", _INVISIBLE.sub("", text))
    if not text.isascii():
        text = _LIGATURES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), _ICONS.sub("\t", text))
        text = unicodedata.normalize("NFC", text)
    text = text.strip()
    if len(text) < 120 and _SPACED_OUT.fullmatch(text) and sum(map(str.isalpha, text)) > 4:
        return " ".join(word.replace(" ", "") for word in re.split(r"\t| {2,}", text) if word.strip())
    return "\t".join(cell for part in text.split("\t") if (cell := " ".join(part.split())))


def unfenced(text: str) -> str:
    """Without the code fence round a file copied from a chat. Line numbers stay as they were."""
    opening = re.match(r"(\s*+)```[\w-]*", text)
    closed = opening and text.rstrip().endswith("\n```")
    return opening[1] + text.rstrip()[opening.end() : -3] if opening and closed else text


def without_marker(text: str) -> tuple[str, bool]:
    """The text after its bullet, and whether it had one."""
    text = _COLOUR.sub("", text).lstrip()
    marker = _MARKER.match(text) or NUMBERED.match(text)
    return (text[marker.end() :], True) if marker else (text, False)


def letters(text: str) -> str:
    """What two spellings of a line have in common."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


def words(text: str) -> list[str]:
    """Lower-case words without their accents."""
    if not text.isascii():
        text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return re.findall(r"[^\W\d_]+", text.lower())


def split_outside_brackets(text: str, separator: re.Pattern[str]) -> list[str]:
    pieces, start, depth, counted = [], 0, 0, 0
    for found in separator.finditer(text):
        passed, counted = text[counted : found.start()], found.start()
        depth = max(0, depth + passed.count("(") - passed.count(")"))
        if not depth:
            pieces.append(text[start : found.start()])
            start = found.end()
    return [piece.strip() for piece in [*pieces, text[start:]] if piece.strip()]
