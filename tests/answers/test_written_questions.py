import pytest

from benchmarks.wordings import FOLDER, measure


@pytest.mark.parametrize("path", sorted(FOLDER.glob("tuned-*.txt")), ids=lambda path: path.stem)
def test_none_is_answered_wrongly_and_nearly_all_that_are_settled_are_answered(path):
    results = list(measure(path))
    outcomes = [outcome for outcome, _ in results]
    assert [line for outcome, line in results if outcome == "wrong"] == []
    assert outcomes.count("settled") > 11 * outcomes.count("missed")
