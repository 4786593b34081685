from benchmarks.answers import LABELS, measure, read_rows


def test_no_real_question_gets_a_wrong_answer(real):
    labels = {row["key"]: row for row in read_rows(LABELS.read_text("utf-8"))}
    results = measure(read_rows((real / "questions.jsonl").read_text("utf-8")), labels)
    outcomes = [outcome for _, outcome, _ in results]
    assert [field.label for _, outcome, field in results if outcome == "wrong"] == []
    assert outcomes.count("settled") >= 9 * outcomes.count("missed") and len(outcomes) >= 300
