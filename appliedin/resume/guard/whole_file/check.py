"""Reads a rewritten resume file, and gives its findings as the file has its lines."""

import re
from collections.abc import Iterator
from pathlib import Path

from appliedin.resume.guard.characters import plain
from appliedin.resume.guard.check import judge_summary
from appliedin.resume.guard.verdict import Finding, worst
from appliedin.resume.guard.whole_file.entries import entry_findings
from appliedin.resume.guard.whole_file.fixed_facts import fact_findings, words
from appliedin.resume.importers.read import read_lines, read_resume
from appliedin.resume.schema import Resume
from appliedin.resume.sources import CareerRecord

_STRUCTURED = (".json", ".yaml", ".yml")


def check_file(original: Resume, path: Path, notes: str = "") -> list[Finding]:
    rewritten = read_resume(path).resume
    lines = [] if path.suffix.lower() in _STRUCTURED else read_lines(path)
    by_line: dict[str, Finding] = {}
    for finding in _findings(CareerRecord(original, notes), rewritten, lines):
        text = finding.text if finding.reason.startswith("Lost") else _as_written(finding.text, lines)
        first = by_line.setdefault(text, finding.model_copy(update={"text": text}))
        first.verdict = worst([first.verdict, finding.verdict])
        if finding.reason not in first.reason:
            first.reason += f" {finding.reason}"
    return list(by_line.values())


def _findings(record: CareerRecord, rewritten: Resume, lines: list[str]) -> Iterator[Finding]:
    """`lines` is empty for a file with named fields. Elsewhere the fields may have been misread."""
    summary = rewritten.basics.summary
    if summary.strip() and (found := judge_summary(summary, record)).verdict != "supported":
        yield Finding(text=summary, reason=found.reason, verdict=found.verdict)
    yield from entry_findings(record.resume, rewritten, lines)
    yield from fact_findings(record, rewritten, bool(lines))


def _as_written(text: str, lines: list[str]) -> str:
    """The file's line that a field was read from."""
    flat, wanted = plain(text), words(text)
    holding = [line for line in lines if flat in re.split(r" ?[,:;|•·] ", plain(line))]
    holding = holding or [line for line in lines if flat in plain(line) and wanted <= words(line)]
    holding = holding or [line for line in lines if wanted and wanted <= words(line)]
    return min(holding, key=len, default=text)
