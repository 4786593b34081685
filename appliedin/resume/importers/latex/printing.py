"""The LaTeX commands that only print, space or style text, and those that are not known at all."""

import re
from functools import lru_cache
from typing import Any

from pylatexenc.latex2text import LatexNodes2Text, get_default_latex_context_db

from appliedin.resume.importers.dates import iso_date
from appliedin.resume.importers.headings import heading_kind
from appliedin.resume.importers.latex import known
from appliedin.resume.importers.latex.macros import Stream
from appliedin.resume.importers.latex.page import LatexOutput
from appliedin.resume.importers.lexicon import is_sentence

_LENGTH = re.compile(
    r"[=\s]*-?[\d.]*\s*(?:(?<=[\d.])(?:pt|em|ex|cm|mm|in|bp)|\\\w*(?:width|skip|height))\s*|=-?\d+"
)
_LENGTH_PIECE = re.compile(r"=|-?\d?\.\d+|-?\d\d?|pt|em|ex|cm|mm")
_PICTURE = re.compile(r"(?i)[\w./-]+\.(?:jpe?g|png|eps)")
# How classes name the commands of their title block.
_DETAIL = re.compile(
    r"(?i)(?:cv|my|set|resume|user)?(?:(?P<name>(?:full|first|last|sur)?name)|e?mail|(?:number)?phone(?:number)?"
    r"|mobile|address|website|homepage|contacts?|contactinfo|aboutme)|cv(?:jobtitle|site)"
)
_SETS_LENGTH = re.compile(r"[vh]skip|kern|par(?:skip|indent)|\w*sep|\w*skip|\w*penalty|pdf\w+|hangindent")
_TYPEFACE = re.compile(
    r"(?:text|math)(?:sc|rm|sf|tt|up|md|bf|it|normal|superscript|subscript)?|\w+(?:size|shape|family|font|line|case)"
    r"|small|tiny|sc|rm|sf|tt|[mhf]box|centering|ragged\w+|noindent|indent|ensuremath|relax|strut|protect"
)


class Printer:
    def __init__(self, stream: Stream, page: LatexOutput) -> None:
        self.stream, self.page = stream, page

    def command(self, name: str) -> None:
        if not self._layout(name) and not self._style(name):
            self._unknown(name)

    def _layout(self, name: str) -> bool:
        stream, page = self.stream, self.page
        if name == "fontsize":
            points = re.match(r"\d{1,3}", stream.word())
            stream.argument()
            page.restyle(page.styles[-1]._replace(size=max(0, int(points[0]) - 11) if points else 0))
        elif name in known.SILENT:
            for _ in range(known.SILENT[name]):
                stream.skip_options()
                stream.argument()
        elif name in known.BREAKS:
            stream.skip_options()
            page.break_line(mid_sentence=stream.peek()[:1].islower())
        elif name in known.GAPS:
            page.end_line(gap=True)
        elif _SETS_LENGTH.fullmatch(name):
            self._skip_length()
            page.write(" ")
        elif name in ("hrule", "vrule"):
            while stream.peek() in ("height", "width", "depth"):
                stream.argument()
                self._skip_length()
        elif name in ("draw", "fill", "filldraw", "clip", "shade"):
            stream.skip_drawing()
        elif name == "ifx":
            stream.choose()
        elif name not in known.TABS:
            return False
        page.write("\t" if name in known.TABS else "")
        return True

    def _skip_length(self) -> None:
        while _LENGTH.fullmatch(token := self.stream.peek()) or _LENGTH_PIECE.fullmatch(token):
            self.stream.argument()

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
            if symbol.isalpha():
                stream.skip_spaces()
        else:
            stream.skip_options()
            self.cells(name)

    def cells(self, name: str) -> None:
        """An unknown command's arguments are printed as the cells of a line of their own."""
        stream, cells = self.stream, []
        while stream.peek() == "{":
            cells.append(stream.argument())
        cells = [
            cell for cell in cells if not any(kind.fullmatch("".join(cell)) for kind in (_LENGTH, _PICTURE))
        ]
        if cells and (detail := _DETAIL.fullmatch(name)):
            words = [token for cell in cells for token in (*cell, " ")]
            stream.push(["\\@name" if detail["name"] else "\\@top", "{", *words, "}"])
        elif (
            len(cells) == 1
            and re.search(r"(?i)sec|head|title|rubric", name)
            and heading_kind("".join(cells[0]))
        ):
            stream.push(["\\section", "{", *cells[0], "}"])
        elif len(cells) == 1:
            listed = re.search(r"(?i)item$|bullet", name) and self.page.printing
            stream.push([*(["\\item"] if listed else []), "{", *cells[0], "}"])
        elif cells:
            cells = _with_one_period(cells)
            joints = ["\\\\" if len(cell) > 24 or is_sentence("".join(cell)) else "&" for cell in cells[1:]]
            weight = [] if "\\textbf" in cells[0] else ["\\bfseries"]
            rest = [
                token
                for joint, cell in zip(joints, cells[1:], strict=True)
                for token in (joint, "{", *cell, "}")
            ]
            stream.push(["\\par", "{", *weight, *cells[0], "}", *rest, "\\\\"])


def _with_one_period(cells: list[list[str]]) -> list[list[str]]:
    """Some classes take a job's start and end as two arguments, in either order."""
    dates = {
        at: iso_date(text) for at, cell in enumerate(cells) if 0 < len(text := "".join(cell).strip()) < 30
    }
    dated = sorted((date or "9999", at) for at, date in dates.items() if date is not None)
    if len(dated) != 2:
        return cells
    (_, start), (_, end) = dated
    period = [*cells[start], " – ", *cells[end]]
    first, second = sorted((start, end))
    return [period if at == first else cell for at, cell in enumerate(cells) if at != second]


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
