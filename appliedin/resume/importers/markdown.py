"""Markdown as lines."""

import html
import re

from appliedin.resume.importers.dates import find_dates
from appliedin.resume.importers.lexicon import is_sentence
from appliedin.resume.importers.lines import Line, clean, without_marker
from appliedin.resume.importers.wrapping import is_unfinished

MAX_STYLED_CHARACTERS = 10_000
MAX_REFERENCES = 1_000

_LINK = re.compile(
    r"(!?)\[([^\[\]]{0,300})\]\(\s*<?([^\s()<>]*(?:\([^\s()]*\))?[^\s()<>]*)>?(?: \"[^\"]*\")?\)"
)
_TAG = re.compile(
    r"</?(?:a|b|i|u|p|em|strong|div|span|center|small|sub|sup|img|hr|h\d|ul|li|table|tr|td|font|section)\b[^<>]*>"
)
_EMPHASIS = re.compile(
    r"(?<![\w\\*])(\*{1,3}|_{1,3})(?=[^\s*_])(.{1,600}?)(?<=[^\s\\])\1(?![\w*])|\*\*(.{1,600}?)\*\*"
)
_BOLD_LEAD = re.compile(r"(\*\*|__)(.{1,300}?)\1")
_RULE = re.compile(r"[-=_*|: ]{3,}|```.*|~~~.*")
_FRONT_MATTER = re.compile(r"\A---\n((?:[\w-]+:.*\n|[ -].*\n){1,60}?)---\n")
_FRONT_DETAIL = re.compile(
    r"(?m)^(?:name|author|title|email|phone|location|address|website|url|linkedin|github| +- text): *"
    r"[\"']?(\w.*?|[<(+].*?)[\"']?$"
)
_DEFINITION = re.compile(r"(?m)^ {0,3}\[([^\[\]^\n]{1,100})\]: +<?([^\s<>()]+)>?(?: +\"[^\"\n]*\")? *$")
_REFERENCE = re.compile(r"\[([^\[\]\n]{1,300})\](?:\[([^\[\]\n]{0,100})\])?(?![(:])")
_ATTRIBUTES = re.compile(r"(?m)(?<=\S) ?\{(?:: ?)?[#.][\w #.-]{1,80}\}|^\{: ?[#.][\w #.-]{1,80}\}")


def markdown_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    above = ""
    for row in _rows(text):
        if _RULE.fullmatch(row.strip()):
            if above and lines and not lines[-1].bullet and re.fullmatch(r"=+|-+", row.strip()):
                lines[-1].level = 1 if "=" in row else 2
            row = ""
        elif line := _line(row, gap=not above):
            if above and lines and _continues(lines[-1], line, above, row):
                lines[-1].text += " " + line.text
                lines[-1].links += line.links
            else:
                lines.append(line)
        above = row if row.strip() else ""
    return lines


def plain(text: str) -> str:
    """The words of inline Markdown."""
    text = _LINK.sub(lambda link: "" if link[1] else link[2], text)
    text = re.sub(r"<((?:https?://|mailto:)?[^\s<>]+[@.][^\s<>]+)>", r"\1", _TAG.sub("", text))
    for _ in range(2 if len(text) < MAX_STYLED_CHARACTERS else 0):
        text = _EMPHASIS.sub(lambda found: found[2] or found[3], text)
    text = re.sub(r"(?<=[^\s`]`) (?=`[^\s`])", ", ", text)  # A row of tags is a list.
    text = re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", re.sub(r"`([^`]+)`", r"\1", text))
    return clean(re.sub(r"[\u00a0\u2003]{2,}| {3,}|\\hfill", "\t", html.unescape(text)).removesuffix("\\"))


def _with_inline_links(text: str) -> str:
    """Links whose addresses stand at the foot are written in place, and style attributes are dropped."""
    targets = {name.lower(): target for name, target in _DEFINITION.findall(text) if len(target) < 500}

    def inline(link: re.Match[str]) -> str:
        target = targets.get((link[2] or link[1]).lower())
        return f"[{link[1]}]({target})" if target else link[0]

    return _ATTRIBUTES.sub("", _REFERENCE.sub(inline, _DEFINITION.sub("", text), count=MAX_REFERENCES))


def _rows(text: str) -> list[str]:
    text = _with_inline_links(text)
    if front := _FRONT_MATTER.match(text):
        kept = _FRONT_DETAIL.findall(front[1])
        text = "\n\n".join([*kept, text[front.end() :]])
    text = re.sub(r"<!--[\s\S]*?(?:-->|\Z)|<(style|script)\b[\s\S]*?(?:</\1>|\Z)", "", text)
    text = re.sub(r"<h([1-6])\b[^<>]*>", lambda tag: "\n" + "#" * int(tag[1]) + " ", text)
    text = re.sub(r"<br ?/?>", "  \n", text).replace("<li>", "\n- ").replace("</span><span", "\t<span")
    return re.sub(r"</?(?:b|strong)>", "**", text).split("\n")


def _line(row: str, gap: bool) -> Line | None:
    text = re.sub(r"^(?:> ?)+|^[:~] +", "", row.strip())
    if text.startswith("|"):
        text = text.strip("| ").replace("|", "\t")
    heading = re.match(r"(#{1,6})(?!#) ?", text)
    text, bullet = (text[heading.end() :].rstrip("# "), False) if heading else without_marker(text)
    if re.match(r"\*[^\s*]", row.strip()) and row.count("*") > 1:
        text, bullet = row.strip(), False
    bold, shown = _BOLD_LEAD.match(text), plain(text)
    lead = plain(bold[2]) if bold and not heading else ""
    links = [link[3] for link in _LINK.finditer(text) if not link[1]] + re.findall(r'href="([^"]+)"', text)
    level = len(heading[1]) if heading else 0
    line = Line(
        shown, bullet, level, bold=bool(lead), lead=lead if lead != shown else "", gap=gap, links=links
    )
    return line if shown else None


def _continues(last: Line, line: Line, above: str, row: str) -> bool:
    if line.bullet or line.level or last.level or above.endswith(("  ", "\\")) or "\t" in line.text:
        return False
    if len(last.text) > 3000 or (last.bold and not last.lead):
        return False
    if last.bullet and not row.startswith(" ") and (find_dates(line.text) or row.startswith(("*", "_"))):
        return False
    if last.bullet:
        return not line.bold or (row.startswith(" ") and is_sentence(last.text))
    wrapped = len(above) > 55 and (line.text[0].islower() or is_unfinished(last.text))
    return wrapped or (
        is_sentence(last.text) and len(above) > 65 and not last.text.endswith(".") and not line.bold
    )
