"""The project's own screening questions, for four fictional candidates: `python -m benchmarks.wordings`.

They are model-written and model-labelled. A line of labels/wordings/*.txt is one of:

    # candidate country [employer]    the job; the employer Acme starts with nothing remembered
    @label|shape|answer               an answer that the person gave to Acme, kept for everyone
    label[ ## help]|shape|expected    "?" must be asked, "~Yes" may be asked, and "a//b" takes either

A shape is a key of KINDS, "y" for Yes and No, or options split by ";" (after "*" if several may be ticked).
The rules are never tuned on held-aside.txt, so --show leaves out its misses.
"""

import json
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from appliedin.answers.accept import keep
from appliedin.answers.context import Context
from appliedin.answers.kept import Kept
from appliedin.answers.resolve import answer_fields
from appliedin.forms import Field, Kind, as_text
from appliedin.postings.posting import Posting
from appliedin.practice import CANDIDATE
from appliedin.profile.schema import Profile
from appliedin.resume.schema import Resume
from benchmarks.answers import TODAY
from benchmarks.material import ROOT

FOLDER = ROOT / "benchmarks" / "labels" / "wordings"
KINDS: dict[str, Kind] = {
    "t": "text",
    "ta": "textarea",
    "n": "number",
    "u": "url",
    "p": "phone",
    "e": "email",
    "cb": "checkbox",
}
LOCATIONS = {
    "US": "New York, NY",
    "UK": "London, United Kingdom",
    "CA": "Toronto, Canada",
    "DE": "Berlin, Germany",
    "IN": "Bengaluru, India",
    "NL": "Amsterdam, Netherlands",
    "XX": "Remote",
}


@cache
def candidate(name: str) -> tuple[Profile, Resume]:
    if name == "sample":
        profile = tomllib.loads((CANDIDATE / "profile.toml").read_text("utf-8"))
        resume = json.loads((CANDIDATE / "resume.json").read_bytes())
    else:
        person = json.loads((FOLDER / "candidates.json").read_bytes())[name]
        profile, resume = person["profile"], person["resume"]
    return Profile.model_validate(profile), Resume.model_validate(resume)


def as_field(text: str, shape: str) -> Field:
    label, _, help_text = text.partition(" ## ")
    kind = KINDS.get(shape, "checkboxes" if shape.startswith("*") else "select")
    options = (
        ["Yes", "No"] if shape in ("y", "cb") else [] if shape in KINDS else shape.lstrip("*").split(";")
    )
    return Field(id="question", label=label, help=help_text, kind=kind, options=options, required=True)


def outcome(field: Field, expected: str) -> str:
    settled = not expected.startswith(("?", "~"))
    if field.answer is None:
        return "missed" if settled else "asked"
    given, wanted = as_text(field.answer), expected.lstrip("~").split("//")
    if field.options:
        is_right = given.startswith(tuple(wanted))
    elif field.kind == "number":
        is_right = given in wanted
    else:
        is_right = any(one.lower() in given.lower().replace(",", "") for one in wanted)
    return "wrong" if expected == "?" or not is_right else "settled" if settled else "allowed"


def measure(path: Path) -> Iterator[tuple[str, str]]:
    """Each question's outcome, and its line."""
    return ((outcome(field, expected), line) for field, expected, line in answered(path))


def answered(path: Path, model: Path | None = None) -> Iterator[tuple[Field, str, str]]:
    """Each question's answered field, what was expected, and its line."""
    kept: list[Kept] = []
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("# "):
            name, country, company = [*line[2:].split(), "Acme"][:3]
            kept = [] if company == "Acme" else kept
            posting = Posting(title="Software Engineer", company=company, location=LOCATIONS[country])
            continue
        text, shape, expected = line.removeprefix("@").split("|")
        context = Context(*candidate(name), posting, list(kept), company, TODAY, model)
        if line.startswith("@"):
            kept.append(keep(as_field(text, shape), expected, "everyone", context))
        else:
            yield answer_fields([as_field(text, shape)], context)[0], expected, line


def main() -> None:
    for path in sorted(FOLDER.glob("*.txt")):
        results = list(measure(path))
        count = Counter(result for result, _ in results)
        settled = count["settled"] + count["missed"]
        print(
            f"{path.stem}: {count.total()} questions, {count['wrong']} wrong, "
            f"{count['settled']} of {settled} settled ones answered ({count['settled'] / settled:.1%})"
        )
        shown = ("wrong",) if path.stem == "held-aside" else ("wrong", "missed")
        for result, line in results:
            if "--show" in sys.argv and result in shown:
                print(f"  {result}: {line}")


if __name__ == "__main__":
    main()
