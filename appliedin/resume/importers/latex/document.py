"""A LaTeX source as lines. It is read, never run: macros are expanded and layout is ignored."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from pylatexenc.latex2text import LatexNodes2Text, get_default_latex_context_db

from appliedin.errors import BadInput
from appliedin.resume.importers.headings import heading_kind
from appliedin.resume.importers.latex import known
from appliedin.resume.importers.latex.macros import MAX_TOKENS, Runaway, Stream
from appliedin.resume.importers.latex.page import Page
from appliedin.resume.importers.latex.source import tokens_of, whole_source
from appliedin.resume.importers.lines import Line

_DEFINES = re.compile(
    r"(?:new|renew|provide|DeclareRobust|NewDocument|RenewDocument)(?:[cC]ommand|environment)|[gex]?def"
)
_LENGTH = re.compile(
    r"[=\s]*-?[\d.]*\s*(?:(?<=[\d.])(?:pt|em|ex|cm|mm|in|bp)|\\\w*(?:width|skip|height))\s*|=-?\d+"
)
_SETS_LENGTH = re.compile(r"[vh]skip|kern|par(?:skip|indent)|\w*sep|\w*skip|\w*penalty|pdf\w+|hangindent")
_HEADING = re.compile(
    r"(?:cv|resume|r)?((?:sub)*)sect(?:ion)?(?:title)?|heading|header|paragraph", re.IGNORECASE
)
_TYPEFACE = re.compile(
    r"(?:text|math)(?:sc|rm|sf|tt|up|md|bf|it|normal|superscript|subscript)?|\w+(?:size|shape|family|font|line|case)"
    r"|small|tiny|sc|rm|sf|tt|[mhf]box|centering|ragged\w+|noindent|indent|ensuremath|relax|strut|protect"
)
_LISTS = re.compile(r"item|enum|list|highlights|bullet|tightemize")


def latex_lines(text: str, path: Path) -> list[Line]:
    source = whole_source(text, path)
    document_class = re.search(r"\\documentclass\s*(?:\[[^\]]*\])?\s*\{([^{}]*)\}", source)
    begin = "" if "\\begin{document}" in source else "\\begin{document}"
    try:
        reader = _Reader(
            tokens_of(known.prelude(document_class[1] if document_class else "") + begin + source)
        )
        return reader.lines()
    except Runaway:
        raise BadInput(
            f"The macros in {path} expand past the limit of {MAX_TOKENS:,} tokens. Import the compiled PDF."
        ) from None


@lru_cache(maxsize=512)
def _printed(command: str) -> str:
    try:
        return str(LatexNodes2Text().latex_to_text(command))
    except (ValueError, IndexError, AttributeError, KeyError, TypeError):
        # The library fails in these ways on a command that it knows to need arguments.
        return ""


def _symbol(name: str) -> str:
    """What a command with no arguments prints, as ß for \\ss."""
    known_to_library = _symbols().get_macro_spec(name)
    text = getattr(known_to_library, "simplify_repl", None)
    return text.strip() if isinstance(text, str) and len(text) < 4 and "%" not in text else ""


@lru_cache(maxsize=1)
def _symbols() -> Any:
    return get_default_latex_context_db()


class _Reader:
    def __init__(self, tokens: list[str]) -> None:
        self.stream, self.page = Stream(tokens), Page()
        self.lists: list[bool] = []  # For each open list, whether its items have bullets.
        self.name: list[Line] = []

    def lines(self) -> list[Line]:
        page = self.page
        while self.stream.stack:
            token = self.stream.stack.pop()
            if token.startswith("\\") and len(token) > 1:
                self._command(token[1:].removesuffix("*") or "*")
            elif token in ("{", "}"):
                page.open_group() if token == "{" else page.close_group()
            elif token != "$":
                page.write({"&": "\t", "~": " ", "^": "", "_": ""}.get(token, token))
        page.end_line()
        name = " ".join(line.text for line in self.name)
        return ([Line(name, size=14)] if name else []) + page.top + page.lines

    def _command(self, name: str) -> None:
        stream = self.stream
        if _DEFINES.fullmatch(name):
            stream.define(name)
        elif name in ("begin", "end"):
            self._begin(stream.word()) if name == "begin" else self._end(stream.word())
        elif name.startswith("@") and self._own(name):
            pass
        elif (heading := _HEADING.fullmatch(name)) and (f"\\{name}" not in stream.macros or "sect" in name):
            self._heading(name, heading[1] or "")
        elif name in ("item", "href"):
            self._item() if name == "item" else self._link()
        elif f"\\{name}" in stream.macros and name not in known.SILENT:
            stream.expand(f"\\{name}")
        elif not self._layout(name) and not self._style(name):
            self._unknown(name)

    def _heading(self, name: str, subs: str) -> None:
        macro = self.stream.macros.get(f"\\{name}")
        if macro and macro.arguments > 1 and macro.default is None:
            return self.stream.expand(f"\\{name}")
        self.stream.optional()
        self.page.end_line(gap=True)
        self.page.bullet = False
        self.page.level = 4 if name == "paragraph" else 1 + len(subs) // 3
        return self.stream.push(["{", *self.stream.argument(), "}", "\\@endheading"])

    def _own(self, name: str) -> bool:
        """The commands that the stand-in definitions use."""
        stream, page = self.stream, self.page
        if name in ("@top", "@name"):
            page.end_line()
            page.in_top = True
            stream.push(["{", *stream.argument(), "}", f"\\@end{name[1:]}"])
        elif name in ("@endtop", "@endname", "@endheading"):
            held = len(page.top)
            page.end_line()
            if name == "@endname":
                self.name, page.top = self.name + page.top[held:], page.top[:held]
            page.in_top, page.level = False, 0
        elif name == "@account":
            site, user = stream.word(), stream.argument()
            address = known.ACCOUNTS.get(site, f"{site}: ") if "/" not in "".join(user) else ""
            stream.push(["\\@top", "{", address, *user, "}"])
        else:
            return False
        return True

    def _link(self) -> None:
        self.stream.optional()
        self.page.links.append(re.sub(r"\\(?=\W|_)", "", self.stream.word()))

    def _item(self) -> None:
        label = self.stream.optional()
        self.page.end_line()
        worded = any(token[0].isalnum() for token in label or [])
        self.page.bullet = (bool(label) and not worded) or (label is None and all(self.lists[-1:]))
        if label and worded:
            self.stream.push(["{", "\\bfseries", *label, "}", "&"])

    def _begin(self, name: str) -> None:
        stream, page = self.stream, self.page
        page.printing = page.printing or name == "document"
        page.open_group()
        if f"\\begin {name}" in stream.macros:
            return stream.expand(f"\\begin {name}")
        page.end_line()
        options = "".join(stream.optional() or [])
        for _ in range(known.ENVIRONMENT_ARGUMENTS.get(name, 0)):
            options += "label={}," if not stream.argument() else ""
            while stream.optional() is not None:
                pass
        page.bullet = page.bullet and "tabular" not in name
        if _LISTS.search(name.lower()) or name == "description":
            self.lists.append(
                not re.search(r"label\s*=\s*(?:\{\s*\})?\s*(?:,|$)", options) and name != "description"
            )
        if name not in known.ENVIRONMENT_ARGUMENTS and stream.stack[-1:] == ["{"]:
            self._cells(name)
        return None

    def _end(self, name: str) -> None:
        self.page.close_group()
        if f"\\end {name}" in self.stream.macros:
            return self.stream.expand(f"\\end {name}")
        self.page.end_line()
        self.page.bullet = False
        if name == "document":
            self.stream.stack.clear()
        elif self.lists and (_LISTS.search(name.lower()) or name == "description"):
            self.lists.pop()
        return None

    def _layout(self, name: str) -> bool:
        stream, page = self.stream, self.page
        if name in known.SILENT:
            for _ in range(known.SILENT[name]):
                while stream.optional() is not None:
                    pass
                stream.argument()
        elif name in known.BREAKS:
            stream.optional() if stream.stack[-1:] == ["["] else None
            page.write(" ") if page.bullet and stream.peek()[:1].islower() else page.end_line()
        elif name in known.GAPS:
            page.end_line(gap=True)
        elif _SETS_LENGTH.fullmatch(name):
            while stream.peek() == "=" or _LENGTH.fullmatch(stream.peek()):
                stream.argument()
        elif name not in known.TABS:
            return False
        page.write("\t" if name in known.TABS else "")
        return True

    def _style(self, name: str) -> bool:
        style = self.page.styles[-1]
        if name in known.SIZES:
            self.page.restyle(style._replace(size=known.SIZES[name]))
        elif name in ("bfseries", "bf", "normalfont", "mdseries"):
            self.page.restyle(style._replace(bold=name.startswith("bf")))
        elif name in ("itshape", "it", "em", "sl", "slshape"):
            self.page.restyle(style._replace(face="italic"))
        else:
            return False
        self.stream.skip_spaces()
        return True

    def _unknown(self, name: str) -> None:
        stream = self.stream
        if name in known.ACCENTS:
            base = stream.word()
            letter = base if base.startswith("\\") else base[:1]
            self.page.write(_printed(f"\\{name}{{{letter}}}") + base[len(letter) :])
        elif name in known.SYMBOLS or not name.isalpha():
            self.page.write(known.SYMBOLS.get(name, name if name in "&%$#_{}" else ""))
        elif re.match(r"fa[A-Z]", name):
            stream.optional()
            self.page.write("\t")
        elif _TYPEFACE.fullmatch(name):
            pass
        elif symbol := _symbol(name):
            self.page.write(symbol)
            stream.skip_spaces() if symbol.isalpha() else None
        else:
            stream.optional() if stream.stack[-1:] == ["["] else None
            self._cells(name)

    def _cells(self, name: str) -> None:
        """An unknown command's arguments are printed as the cells of a line of their own."""
        stream, cells = self.stream, []
        while stream.peek() == "{":
            cells.append(stream.argument())
        cells = [cell for cell in cells if not _LENGTH.fullmatch("".join(cell))]
        if (
            len(cells) == 1
            and re.search(r"(?i)sec|head|title|rubric", name)
            and heading_kind("".join(cells[0]))
        ):
            stream.push(["\\section", "{", *cells[0], "}"])
        elif len(cells) == 1:
            listed = re.search(r"(?i)item$|bullet", name) and self.page.printing
            stream.push([*(["\\item"] if listed else []), "{", *cells[0], "}"])
        elif cells:
            joints = ["\\\\" if len(cell) > 24 else "&" for cell in cells[1:]]
            rest = [
                token
                for joint, cell in zip(joints, cells[1:], strict=True)
                for token in (joint, "{", *cell, "}")
            ]
            stream.push(["\\par", "{", "\\bfseries", *cells[0], "}", *rest, "\\\\"])
