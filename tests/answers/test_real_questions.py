from hashlib import sha256

from benchmarks.answers import LABELS, measure, read_rows

# Other people's questions, named by hash. `python -m benchmarks.answers --show` prints them.
KNOWN_MISSES = {"20ee45e9", "2d9dfd73", "2e3ead4b"}


def short_hash(label):
    return sha256(label.encode()).hexdigest()[:8]


def test_no_real_question_gets_a_wrong_answer(real):
    labels = {row["key"]: row for row in read_rows(LABELS.read_text("utf-8"))}
    results = measure(read_rows((real / "questions.jsonl").read_text("utf-8")), labels)
    assert [field.label for _, outcome, field in results if outcome == "wrong"] == []
    missed = {short_hash(field.label) for _, outcome, field in results if outcome == "missed"}
    assert results and missed == KNOWN_MISSES
