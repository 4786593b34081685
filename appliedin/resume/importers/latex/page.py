"""The lines that a LaTeX source would print, gathered as it is read."""

from appliedin.resume.importers.lines import Line
from appliedin.resume.importers.runs import Run, line_from_runs

_TYPED = (("---", "—"), ("--", "–"), ("``", "“"), ("''", "”"))


class LatexOutput:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.top: list[Line] = []  # What a class prints in its title block.
        self.styles = [Run("")]
        self.runs: list[Run] = []
        self.links: list[str] = []
        self.bullet = self.gap = self.in_top = self.printing = False
        self.level = 0

    def write(self, text: str) -> None:
        for typed, printed in _TYPED:
            text = text.replace(typed, printed)
        if self.printing or self.in_top:
            self.runs.append(self.styles[-1]._replace(text=text))

    def restyle(self, style: Run) -> None:
        self.styles[-1] = style

    def open_group(self) -> None:
        self.styles.append(self.styles[-1])

    def close_group(self) -> None:
        if len(self.styles) > 1:
            self.styles.pop()

    def break_line(self, mid_sentence: bool) -> None:
        if self.bullet and mid_sentence:
            self.write(" ")
        else:
            self.end_line()

    def end_line(self, gap: bool = False) -> None:
        if line := line_from_runs(self.runs, self.bullet):
            line.level, line.gap, line.links = self.level, self.gap, self.links
            (self.top if self.in_top else self.lines).append(line)
            self.bullet, self.gap, self.links = False, False, []
        self.runs = []
        self.gap = self.gap or gap
