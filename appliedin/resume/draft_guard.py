"""From a model's text, with its citations in brackets, to a draft whose sentences each have a verdict."""

import re
from collections.abc import Iterator

from appliedin.resume.drafts import Sentence
from appliedin.resume.guard.prose import ProseGuard
from appliedin.resume.kept_wording import AcceptedWording
from appliedin.resume.sources import CareerRecord, EmployerRecord, sentences

_ID = r"(?:[a-z]+(?:\.\w+)+|summary|title|posting)"
_CITATION = re.compile(rf"[ \t]*\[({_ID}(?:[,;] ?{_ID})*)\]")
_PLACEHOLDER = re.compile(
    r"\[[^\W\d][^\[\]\n]{0,40}\]|[<{] ?(?:name|e-?mail|phone|link|address|withheld) ?[>}]"
)


def split_citations(text: str) -> tuple[str, list[tuple[int, list[str]]]]:
    """The text without its citations, and where each stood: "I ran it [work.0.1]." gives "I ran it."."""
    bare, cites = "", []
    for index, part in enumerate(_CITATION.split(text)):
        if index % 2:
            cites.append((len(bare), re.split("[,;] ?", part)))
        else:
            bare += part
    return bare, cites


def judged_sentences(
    text: str, record: CareerRecord, employer: EmployerRecord, kept: AcceptedWording
) -> list[Sentence]:
    guard, judged = ProseGuard(record, employer), []
    for words, gap, cites in _cited_sentences(text):
        found = guard.judge(words, cites)
        if blank := _PLACEHOLDER.search(words):
            found = found._replace(verdict="refused", reason=f'"{blank[0]}" is a placeholder.')
        known = found.verdict == "unverified" and words in kept.sentences
        judged.append(Sentence(text=words, gap=gap, reviewed=known, accepted=known, **found._asdict()))
    return judged


def _cited_sentences(text: str) -> Iterator[tuple[str, str, list[str]]]:
    bare, cites = split_citations(text)
    spans, end = [], 0
    for words in sentences(bare):
        start = bare.index(words, end)
        spans.append((words, "\n" * min(2, bare[end:start].count("\n")) or " ", start))
        end = start + len(words)
    for index, (words, gap, start) in enumerate(spans):
        limit = spans[index + 1][2] if index + 1 < len(spans) else len(bare) + 1
        yield " ".join(words.split()), gap, [each for at, ids in cites if start < at < limit for each in ids]
