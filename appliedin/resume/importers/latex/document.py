"""A LaTeX source as lines. It is read, never run: macros are expanded and layout is ignored."""

import re
from pathlib import Path

from appliedin.errors import BadInput
from appliedin.resume.importers.latex import known
from appliedin.resume.importers.latex.macros import MAX_TOKENS, Runaway, Stream
from appliedin.resume.importers.latex.page import LatexOutput
from appliedin.resume.importers.latex.printing import Printer
from appliedin.resume.importers.latex.source import tokens_of, whole_source
from appliedin.resume.importers.lines import Line

_DEFINES = re.compile(
    r"(?:new|renew|provide|DeclareRobust|NewDocument|RenewDocument)(?:[cC]ommand|environment)|[gex]?def"
)
_HEADING = re.compile(
    r"(?:cv|resume|r)?((?:sub)*)sect(?:ion)?(?:title)?|heading|header|paragraph", re.IGNORECASE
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


class _Reader:
    def __init__(self, tokens: list[str]) -> None:
        self.stream, self.page = Stream(tokens), LatexOutput()
        self.printer = Printer(self.stream, self.page)
        self.lists: list[bool] = []  # For each open list, whether its items have bullets.
        self.name: list[Line] = []

    def lines(self) -> list[Line]:
        page = self.page
        while self.stream.stack:
            token = self.stream.stack.pop()
            if token.startswith("\\") and len(token) > 1:
                self._command(token[1:].removesuffix("*") or "*")
            elif token == "{":
                page.open_group()
            elif token == "}":
                page.close_group()
            elif token != "$":
                page.write({"&": "\t", "~": " ", "^": ""}.get(token, token))
        page.end_line()
        name = " ".join(line.text for line in self.name)
        return ([Line(name, size=14)] if name else []) + page.top + page.lines

    def _command(self, name: str) -> None:
        stream = self.stream
        if original := stream.originals.get(f"\\{name}"):
            return self._built_in(original[1:])
        if _DEFINES.fullmatch(name):
            stream.define(name)
        elif name == "let":
            stream.alias()
        elif name == "begin":
            self._begin(stream.word())
        elif name == "end":
            self._end(stream.word())
        elif name.startswith("@") and self._own(name):
            pass
        elif f"\\{name}" in stream.macros and not self._is_fixed(name):
            stream.expand(f"\\{name}")
        elif f"\\begin {name}" in stream.macros:
            stream.expand(f"\\begin {name}")
        elif name.startswith("end") and f"\\end {name[3:]}" in stream.macros:
            stream.expand(f"\\end {name[3:]}")
        else:
            self._built_in(name)
        return None

    def _is_fixed(self, name: str) -> bool:
        """Whether a command keeps its usual meaning, however the source defines it."""
        if _HEADING.fullmatch(name) and "sect" in name:
            macro = self.stream.macros[f"\\{name}"]
            return macro.arguments < 2 or macro.default is not None
        return name in ("item", "href") or name in known.SILENT

    def _built_in(self, name: str) -> None:
        if heading := _HEADING.fullmatch(name):
            self._heading(name, heading[1] or "")
        elif name == "item":
            self._item()
        elif name == "href":
            self._link()
        else:
            self.printer.command(name)

    def _heading(self, name: str, subs: str) -> None:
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
            stream.skip_options()
        page.bullet = page.bullet and "tabular" not in name
        if _LISTS.search(name.lower()) or name == "description":
            self.lists.append(
                not re.search(r"label\s*=\s*(?:\{\s*\})?\s*(?:,|$)", options) and name != "description"
            )
        if name not in known.ENVIRONMENT_ARGUMENTS and stream.stack[-1:] == ["{"]:
            self.printer.cells(name)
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
