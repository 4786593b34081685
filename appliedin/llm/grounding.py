"""A model's score, held to the resume: evidence that is not there is dropped and counts as a gap."""

import re
import unicodedata

from appliedin.llm.masking import private
from appliedin.llm.prompting import one_line
from appliedin.llm.replies import MOST_REQUIREMENTS, ScoreReply
from appliedin.postings.fit import Fit, Requirement
from appliedin.postings.scoring.lexicon import lexicon
from appliedin.resume.schema import Resume

MAX_QUOTE = 2000

_BETWEEN_QUOTES = re.compile(r"\.{3}|…|[;\n|]|[\"”], ?[\"“]")
# Scripts without spaces match character by character.
_WORD = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]|[^\W_\u0e00-\u0e7f\u3040-\u9fff]+[+#]*")


def grounded(reply: ScoreReply, resume: Resume) -> Fit:
    source = _ResumeText(resume)
    gaps = {_folded(gap): gap for gap in reply.gaps[:MOST_REQUIREMENTS]}
    needs: dict[str, Requirement] = {}
    dropped = 0
    for asked in reply.requirements[: 2 * MOST_REQUIREMENTS]:
        key = _folded(asked.requirement)
        line = source.evidence(asked.requirement, asked.evidence)
        dropped += bool(asked.evidence) and line is None and key not in gaps
        # A true quote for something that is also called a gap shows it in part.
        whole, partial = (None, line) if key in gaps else (line, None)
        text = one_line(asked.requirement, 200)
        needs.setdefault(
            key, Requirement(text=text, must=asked.must_have, evidence=whole, partial_evidence=partial)
        )
    for key, gap in gaps.items():
        if not any(need.evidence is None and (key in known or known in key) for known, need in needs.items()):
            needs[key] = Requirement(text=one_line(gap, 200))
    caveat = f"(The resume does not bear out {dropped} of the model's quotes.)" if dropped else ""
    return Fit(
        score=reply.score,
        requirements=[need for key, need in needs.items() if key.strip()],
        summary=f"{one_line(reply.summary, 400)} {caveat}".strip(),
        lane="model",
    )


class _ResumeText:
    def __init__(self, resume: Resume) -> None:
        lines = resume.career_lines()
        self.lines = {_folded(private(line, resume)): line for line in lines}
        self.terms = lexicon().with_proved(term for line in lines for term in lexicon().read(line))

    def evidence(self, requirement: str, quote: str) -> str | None:
        """Always the resume's own characters, never the model's copy of them."""
        if self._lacks(requirement) or not lexicon().read(quote := quote[:MAX_QUOTE]):
            return None
        parts = (
            [quote] if self._line(quote) else [p for p in _BETWEEN_QUOTES.split(quote) if _folded(p).strip()]
        )
        lines = [self._line(part) for part in parts]
        if not lines or not lines[0] or not all(lines):
            return None
        return quote if quote in lines[0] else lines[0]

    def _line(self, quote: str) -> str | None:
        words = _folded(quote)
        return next((line for shown, line in self.lines.items() if words in shown), None)

    def _lacks(self, requirement: str) -> bool:
        """No quote, however real, shows Scala on a resume that never names it."""
        asked = set(lexicon().read(requirement)) - lexicon().generic
        only_skills = all(lexicon().kinds.get(term) == "skill" for term in asked)
        open_ended = re.search(r"(?i)similar|equivalent|comparable|such as|like|e\.g", requirement)
        return bool(asked) and only_skills and not open_ended and asked.isdisjoint(self.terms)


def _folded(text: str) -> str:
    return f" {' '.join(_WORD.findall(unicodedata.normalize('NFKC', text).casefold()))} "
