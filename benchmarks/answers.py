"""Real screening questions, answered for the sample candidate with no model: `python -m benchmarks.answers`.

The job is in the United States. Labels are model-labelled, and keyed by a hash of the question:
"settled" has a right answer that we should give, "allowed" has one that we may give, "ask" has none.
"""

import argparse
import hashlib
import json
import re
import time
import tomllib
from collections import Counter
from datetime import date
from pathlib import Path
from typing import Any

from appliedin.answers.context import Context
from appliedin.answers.resolve import answer_fields
from appliedin.forms import Field, Kind
from appliedin.postings.posting import Posting
from appliedin.practice import CANDIDATE
from appliedin.profile.schema import Profile
from appliedin.resume.schema import Resume
from benchmarks.material import ROOT, real

LABELS = ROOT / "benchmarks" / "labels" / "answers.jsonl"
TODAY = date(2026, 12, 1)
_TYPES: dict[Kind, tuple[str, ...]] = {
    "select": ("multi_value_single_select", "ValueSelect", "dropdown", "SINGLE_SELECT"),
    "radio": ("multiple-choice", "Boolean"),
    "checkboxes": ("multiple-select", "MultiValueSelect", "multi_value_multi_select", "MULTI_SELECT"),
    "textarea": ("LongText", "textarea"),
    "typeahead": ("Location", "university"),
    "file": ("File", "input_file", "file-upload"),
    "number": ("Number",),
    "url": ("Url",),
    "date": ("Date",),
    "phone": ("Phone",),
    "email": ("Email",),
}
Row = dict[str, Any]


def key_of(question: Row) -> str:
    content = json.dumps([question["employer"], question["label"], question["options"]])
    return hashlib.sha256(content.encode()).hexdigest()[:12]


def as_field(question: Row) -> Field:
    kind = next((kind for kind, types in _TYPES.items() if question["type"] in types), "text")
    shown = {name: question[name] for name in ("label", "required", "options")}
    return Field(id="question", kind=kind, help=question["description"], **shown)


def outcome(field: Field, label: Row) -> str:
    if field.answer is None:
        return "missed" if label["verdict"] == "settled" else "asked"
    given = "; ".join(field.answer) if isinstance(field.answer, list) else field.answer
    if "option" in label:
        is_right = given == field.options[label["option"]]
    else:
        is_right = "text" in label and re.fullmatch(label["text"], given) is not None
    return label["verdict"] if is_right else "wrong"


def measure(
    questions: list[Row], labels: dict[str, Row], model: Path | None = None
) -> list[tuple[str, str, Field]]:
    """Each labelled question's part, outcome and answered field."""
    candidate = CANDIDATE
    profile = Profile.model_validate(tomllib.loads((candidate / "profile.toml").read_text("utf-8")))
    resume = Resume.model_validate_json((candidate / "resume.json").read_bytes())
    results = []
    for key, question in {key_of(question): question for question in questions}.items():
        if label := labels.get(key):
            posting = Posting(company=question["employer"], location="United States")
            (field,) = answer_fields(
                [as_field(question)], Context(profile, resume, posting, [], "1", TODAY, model)
            )
            results.append((label["part"], outcome(field, label), field))
    return results


def read_rows(text: str) -> list[Row]:
    return [json.loads(line) for line in text.split("\n") if line]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", action="store_true", help="print each wrong or missed question")
    show = parser.parse_args().show
    labels = {row["key"]: row for row in read_rows(LABELS.read_text("utf-8"))}
    questions, started = read_rows((real() / "questions.jsonl").read_text("utf-8")), time.process_time()
    results = measure(questions, labels)
    print(f"{(time.process_time() - started) / len(results) * 1000:.1f} ms of CPU a question")
    for part in dict.fromkeys(part for part, _, _ in results):
        count = Counter(result for other, result, _ in results if other == part)
        settled = count["settled"] + count["missed"]
        print(
            f"{part}: {count.total()} questions, {count['wrong']} wrong, "
            f"{count['settled']} of {settled} settled ones answered ({count['settled'] / settled:.1%})"
        )
    for part, result, field in results:
        if show and result in ("wrong", "missed"):
            print(f"{part} {result}: {field.label[:200]!r} -> {field.answer!r} {field.problem}")


if __name__ == "__main__":
    main()
