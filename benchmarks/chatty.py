"""Chatty questions, with no key: `python -m benchmarks.chatty [--model FOLDER] [--show]`.

labels/chatty/*.txt are model-written and model-labelled, in the format of `benchmarks.wordings`.
The last line counts suggestions made for the real questions that no fact settles.
"""

import argparse
from collections import Counter
from pathlib import Path

from appliedin.forms import Field
from benchmarks import answers, wordings
from benchmarks.material import ROOT, real

FOLDER = ROOT / "benchmarks" / "labels" / "chatty"


def outcome(field: Field, expected: str) -> str:
    if field.answer is not None or field.suggestion is None:
        return wordings.outcome(field, expected)
    accepted = wordings.outcome(field.model_copy(update={"answer": field.suggestion.value}), expected)
    if accepted == "wrong":
        return "needless" if expected.startswith(("?", "~")) else "misleading"
    return "suggested" if accepted == "settled" else accepted


def measure(path: Path, model: Path | None = None) -> list[tuple[str, str, Field]]:
    return [
        (outcome(field, expected), line, field) for field, expected, line in wordings.answered(path, model)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, help="the folder that `appliedin answers model` made")
    parser.add_argument("--show", action="store_true", help="print each miss, except those held aside")
    options = parser.parse_args()
    for path in sorted(FOLDER.glob("*.txt")):
        results = measure(path, options.model)
        n = Counter(result for result, _, _ in results)
        right = n["settled"] + n["suggested"]
        settled = right + n["missed"] + n["misleading"]
        print(
            f"{path.stem}: {n['wrong']} wrong answers; of {settled} settled, {n['settled']} answered and "
            f"{n['suggested']} rightly suggested ({right / settled:.1%}), "
            f"{n['misleading']} wrongly suggested; "
            f"{n['needless']} of {n.total() - settled} unsettled got a suggestion"
        )
        for result, line, field in results if options.show and not path.stem.startswith("held-aside") else []:
            if result in ("wrong", "missed", "misleading", "needless"):
                print(f"  {result}: {line} -> {field.answer or field.suggestion or ''}")
    _real(options.model, options.show)


def _real(model: Path | None, show: bool) -> None:
    labels = {row["key"]: row for row in answers.read_rows(answers.LABELS.read_text("utf-8"))}
    questions = answers.read_rows((real() / "questions.jsonl").read_text("utf-8"))
    asked = [field for _, result, field in answers.measure(questions, labels, model) if result == "asked"]
    guessed = [field for field in asked if field.suggestion]
    print(f"real questions that are not settled: {len(guessed)} of {len(asked)} got a suggestion")
    for field in guessed if show else []:
        print(f"  {field.label[:170]!r} -> {str(field.suggestion)[6:150]}")


if __name__ == "__main__":
    main()
