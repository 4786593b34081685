"""From text to words, and from a word to the forms under which it is looked up."""

import re
import unicodedata
from pathlib import Path

DATA = Path(__file__).parent / "data"
STEM_LETTERS = 7
SHORTEST_STEM = 4

WORD = re.compile(r"[^\W_]+(?:\+\+|#|&[A-Za-z]\b)?|\.NET\b")
_ACCENTS = re.compile("[\u0300-\u036f]")
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]+")
# Only their capitals tell these from everyday words.
CASED = {"Go": "golang", "R": "rlang", "C": "clang", "IT": "infotech", "TI": "infotech", ".NET": "dotnet"}
CASED |= {"REST": "restful", "Polish": "polish!"}
CASED |= {
    name: name.lower() + "!"
    for name in ("Canva", "Marketo", "Rails", "Premiere", "Creo", "Airflow", "Braze", "Unity")
}
CASED |= {name: name.lower() + "!" for name in ("Workday", "Helm", "Swift", "Spark", "Blender", "Rust")}
CASED |= {name.upper(): form for name, form in CASED.items() if len(name) > 3}
# One list for English and the Romance languages, so that cognates end up with one stem.
_ENDING = re.compile(
    rf"(?<=.{{{SHORTEST_STEM}}})(?:[ai]mient|e?ment|a[tc]ion|ador|ator|ating|ated?|iend|and|ing|ung|idad|ity"
    r"|ist|ad|id|ed|[aeio]r|ly|al|[aeoy])$"
)
_INNER_ENDING = re.compile(rf"(?<=.{{{SHORTEST_STEM}}})(?:a[tc]ion|id|[eo]r)$")
_SILENT_E = re.compile(r"([^aeiou][aeiou][^aeiouwxy])(?:ing|ed)")


def words_of(text: str) -> list[str]:
    if not text.isascii():
        text = _UNSPACED.sub(_in_pairs, unicodedata.normalize("NFKC", text))
    return WORD.findall(text)


def _in_pairs(run: re.Match[str]) -> str:
    """Chinese, Japanese and Thai have no spaces, so neighbouring characters stand in for words."""
    text = run[0]
    return f" {' '.join(text[start : start + 2] for start in range(max(1, len(text) - 1)))} "


def plain(text: str) -> str:
    """Lower case, without accents."""
    lower = text.casefold()
    return lower if lower.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", lower))


def base(word: str) -> str:
    """Without number and gender: "Enfermeras" and "enfermero" have one base."""
    if word in CASED:
        return CASED[word]
    form = plain(word)
    if len(form) > 4 and form.endswith("ies"):
        return form[:-3] + "y"
    if len(form) > 3 and form.endswith("s") and not form.endswith(("ss", "us")):
        form = form[:-1]
    return form[:-1] if len(form) > 5 and form[-1] in "aeo" else form


def stem(form: str) -> str:
    if silent_e := _SILENT_E.fullmatch(form):
        return silent_e[1] + "e"
    short = _ENDING.sub("", form.replace("ccion", "ction").replace("ph", "f"), count=1)
    # A second ending brings "delivering" to where "deliver" goes.
    short = _INNER_ENDING.sub("", short, count=1)
    if len(short) > SHORTEST_STEM and short[-1] == short[-2]:
        short = short[:-1]
    return short[:STEM_LETTERS]


def sections(file_name: str) -> dict[str, list[str]]:
    """A data file's lines under each of its [headings]."""
    found: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in (DATA / file_name).read_text("utf-8").splitlines():
        if line.startswith("["):
            lines = found.setdefault(line.strip("[]"), [])
        elif line and not line.startswith("#"):
            lines.append(line)
    return found
