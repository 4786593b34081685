"""HTML as the plain text that a reader would see."""

import html
import re
from collections import Counter

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser, LexborNode

from appliedin.postings.values import line, printable

MAX_DESCRIPTION = 200_000
MAX_DEPTH = 2000  # Parsing takes time with the square of the depth of nesting.

_UNSEEN = frozenset(
    {"script", "style", "template", "noscript", "svg", "head", "iframe", "select", "textarea"}
)
_PARAGRAPHS = frozenset(
    {"p", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "table", "blockquote", "pre", "dl"}
)
_LINES = frozenset(
    {"div", "li", "tr", "dt", "dd", "section", "article", "header", "footer", "main", "aside", "nav", "form"}
    | {"fieldset", "legend", "hr", "address", "details", "summary", "figure", "dialog", "button", "center"}
)
_TAG = re.compile(r"</?(p|div|br|ul|ol|li|h[1-6]|span|strong|b|em|i|a|table|section)(\s[^<>]*)?/?>", re.I)
_ENTITY = re.compile(r"&#?\w{2,8};")
_BREAK = re.compile(r"</?(br|p|div|li|h[1-6])(\s[^<>]*)?/?>", re.I)
# Only real elements, so that "Engineer <Remote>" keeps its word.
_INLINE_TAG = re.compile(r"</?(a|b|i|u|em|strong|span|font|mark|small|su[bp])(\s[^<>]*=[^<>]*)?/?>", re.I)
_ESCAPED_TAG = re.compile(r"&(amp;)?lt;/?(p|div|br|ul|li|h[1-6]|span|strong|b)\b", re.I)
_NESTING = re.compile(r"<(/?)(div|span|section|article|ul|ol|table|blockquote|font|b|i|em|strong)[\s>]", re.I)
_HIDING_RULE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_HIDING_CLASSES = ".hidden, .hide, .d-none, .is-hidden, .ng-hide, .modal"
_SHOWN = re.compile(r"\b\w+:(block|flex|grid|inline)|\bd-\w\w-|\b(show|open|active)\b")


def parse(markup: str) -> LexborHTMLParser:
    # With its events on, the parser goes over a select's options again for each one that it adds.
    return LexborHTMLParser(
        printable(markup[: _too_deep_at(markup)]), options=LexborDocumentOptions.WO_EVENTS
    )


def visible(markup: str) -> LexborHTMLParser:
    """The page without what its attributes and simple style rules hide."""
    tree = parse(markup)
    hidden = tree.css("[hidden], dialog:not([open]), [v-if], [v-show], [x-cloak], [ng-if]:not(.ng-scope)")
    hidden += [node for node in tree.css("[style]") if _HIDING_RULE.search(attribute(node, "style"))]
    by_class = tree.css(", ".join([_HIDING_CLASSES, *_hiding_selectors(tree)]))
    remove(hidden + [node for node in by_class if not _is_shown(node)])
    return tree


def remove(nodes: list[LexborNode]) -> None:
    for node in nodes:
        if node.tag not in ("html", "body"):
            # Only unlinked, since others in the list may lie inside it.
            node.decompose(recursive=False)


def attribute(node: LexborNode | None, name: str) -> str:
    return (node.attributes.get(name) or "") if node else ""


def plain_text(value: object) -> str:
    """A description as text, whether it came as text, as HTML or as HTML escaped once or twice."""
    text = value[: 10 * MAX_DESCRIPTION] if isinstance(value, str) else ""
    for _ in range(2):
        if "lt;" in text and _ESCAPED_TAG.search(text) and not _TAG.search(text):
            text = html.unescape(text)
    if "<" in text and _TAG.search(text):
        return text_of(parse(text).body)
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return printable(text.replace("\r\n", "\n").replace("\r", "\n")).strip()[:MAX_DESCRIPTION]


def plain_line(value: object) -> str:
    """A title or a name without markup: "<b>R&amp;D Lead</b>&nbsp;" gives "R&D Lead"."""
    text = line(value)
    if "&" in text:
        for _ in range(2):
            text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return line(_INLINE_TAG.sub("", _BREAK.sub(" ", text))) if "<" in text else line(text)


def under_headings(*sections: tuple[object, object]) -> str:
    """One description from the parts that a feed keeps apart. A part with no text loses its heading."""
    texts = ((line(heading), plain_text(body)) for heading, body in sections)
    return "\n\n".join(f"{heading}\n{text}".strip() for heading, text in texts if text)[:MAX_DESCRIPTION]


def without_markdown(text: str) -> str:
    """Scrapers write texts as Markdown, and JobSpy's CSV doubles its backslashes."""
    if "\\" in text:
        text = re.sub(r"\\{1,2}([-+*_.#&()\[\]!|>~=`$<])", r"\1", text)
    return text.replace("**", "")


def text_of(root: LexborNode | None) -> str:
    pieces: list[str] = []
    pending: list[LexborNode | str] = [root] if root else []
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            pieces.append(node)
        elif node.tag == "-text":
            pieces.append(_spaced(node))
        elif node.tag not in _UNSEEN:
            before, after = _marks(node.tag or "")
            pieces.append(before)
            pending += [after, *reversed(list(node.iter(include_text=True)))]
    return _laid_out("".join(pieces))


def _too_deep_at(markup: str) -> int | None:
    if markup.count("<") <= MAX_DEPTH:
        return None
    depth, unclosed = 0, Counter[str]()
    for tag in _NESTING.finditer(markup):
        name = tag[2].lower()
        step = -min(unclosed[name], 1) if tag[1] else 1
        unclosed[name] += step
        if (depth := depth + step) > MAX_DEPTH:
            return tag.start()
    return None


def _spaced(node: LexborNode) -> str:
    text = printable(node.text_content or "")
    keeps_lines = node.parent is not None and node.parent.tag == "pre"
    return text if keeps_lines else re.sub(r"\s+", " ", text)


def _marks(tag: str) -> tuple[str, str]:
    """What goes before and after an element. \\1 ends a line, \\2 a paragraph, and \\3 starts an item."""
    if tag in _PARAGRAPHS:
        return "\2", "\2"
    if tag in _LINES:
        return "\3" if tag == "li" else "\1", "\1"
    return {"br": "\n", "td": " ", "th": " "}.get(tag, ""), ""


def _laid_out(marked: str) -> str:
    def gap(match: re.Match[str]) -> str:
        if "\3" in match[0] and "\2" not in match[0].rpartition("\3")[2].partition("\1")[2]:
            return "\n- "
        return "\n\n" if "\2" in match[0] or match[0].count("\n") > 1 else "\n"

    text = re.sub(r"[\1\2\3\n][\1\2\3\n ]*", gap, re.sub(r"[^\S\n]+", " ", marked).rstrip("\1\2\3\n "))
    return text.replace(" \n", "\n").strip()[:MAX_DESCRIPTION]


def _hiding_selectors(tree: LexborHTMLParser) -> list[str]:
    selectors, depth = [], 0
    sheet = " ".join(node.text() for node in tree.css("style"))
    parts = re.split(r"([{}])", sheet)
    for before, brace, after in zip(parts[0::2], parts[1::2], parts[2::2], strict=False):
        # Rules inside @media apply only to some screens.
        if brace == "{" and depth == 0 and _HIDING_RULE.search(after):
            selectors += [name.strip() for name in before.split(",")]
        depth += 1 if brace == "{" else -1
    return [name for name in selectors if re.fullmatch(r"[.#][a-zA-Z][a-zA-Z0-9_-]*", name)][:200]


def _is_shown(node: LexborNode) -> bool:
    return bool(_SHOWN.search(attribute(node, "class"))) or "display" in attribute(node, "style")
