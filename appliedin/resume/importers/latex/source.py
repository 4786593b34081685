"""A LaTeX source with the files that it includes, as tokens."""

import re
from pathlib import Path

from appliedin.errors import BadInput
from appliedin.textfile import MB, read_text

MAX_INCLUDED_FILES = 60
MAX_TOTAL_BYTES = MB

_COMMENT = re.compile(
    r"(\\(?:url|href)\{[^{}\n]*\}|\\[^a-zA-Z])|%[^\n]*(?:\n[ \t]*(?![ \t]*\n))?"
    r"|\\begin\{comment\}[\s\S]*?(?:\\end\{comment\}|\Z)|\\iffalse\b[\s\S]*?(?:\\fi\b|\Z)"
)
_INCLUDE = re.compile(
    r"\\(?:input|include|subfile)\s*\{([^{}#\\]{1,200})\}|\\(?:sub)?import\{([^{}]*)\}\{([^{}]*)\}"
)
_TOKEN = re.compile(r"\\[a-zA-Z@]+\*?|\\[\s\S]|#+\d|\n[ \t]*\n\s*|\s+|[{}\[\]$&~]|[^\\{}\[\]$&~#\s]+|#")


def tokens_of(text: str) -> list[str]:
    """Commands, brackets and words. A blank line is \\par and any other white space is one space."""
    return [
        ("\\par" if token.count("\n") > 1 else " ") if token.isspace() else token
        for token in _TOKEN.findall(text)
    ]


def whole_source(text: str, path: Path) -> str:
    return _Includer(path).expanded(text)


class _Includer:
    def __init__(self, path: Path) -> None:
        self.path, self.folder = path, path.parent.resolve()
        self.files = self.size = 0

    def expanded(self, text: str) -> str:
        return _INCLUDE.sub(self._included, _COMMENT.sub(lambda found: found[1] or "", text))

    def _included(self, command: re.Match[str]) -> str:
        name = (command[1] or f"{command[2].rstrip('/') or '.'}/{command[3]}").strip()
        file = self._find(name)
        if not file:
            # Before the document begins it is a setting from the TeX installation, such as glyphtounicode.
            if command.string.find("\\begin{document}", command.end()) >= 0:
                return ""
            raise BadInput(
                f"{self.path} includes {name!r}, which is not a .tex file inside its folder. "
                "Put the file there, or import the compiled PDF."
            )
        text = read_text(file, MAX_TOTAL_BYTES, "LaTeX file")
        self.files, self.size = self.files + 1, self.size + len(text)
        if self.files > MAX_INCLUDED_FILES or self.size > MAX_TOTAL_BYTES:
            raise BadInput(
                f"{self.path} includes more than the limit of {MAX_INCLUDED_FILES} files or "
                f"{MAX_TOTAL_BYTES // MB} MB. Check for a file that includes itself, or import the PDF."
            )
        return self.expanded(text) + "\n"

    def _find(self, name: str) -> Path | None:
        # An absolute or network path is not even looked at.
        if Path(name).anchor or "\0" in name:
            return None
        try:
            file = (self.folder / (name if name.endswith(".tex") else f"{name}.tex")).resolve()
            return file if file.is_relative_to(self.folder) and file.is_file() else None
        except (OSError, RuntimeError):
            return None
