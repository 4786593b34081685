"""Every written question is answered, rightly suggested or rightly left, except those in known_misses.txt."""

from pathlib import Path

import pytest

from benchmarks import chatty, wordings

SETS = sorted([*wordings.FOLDER.glob("tuned-*.txt"), *chatty.FOLDER.glob("tuned-*.txt")])
KNOWN_MISSES = (Path(__file__).parent / "known_misses.txt").read_text("utf-8").splitlines()


@pytest.mark.parametrize("path", SETS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_none_is_wrong_and_only_the_known_ones_are_missed(path):
    results = chatty.measure(path)
    assert [line for outcome, line, _ in results if outcome == "wrong"] == []
    missed = {line for outcome, line, _ in results if outcome in ("missed", "misleading")}
    assert missed - set(KNOWN_MISSES) == set()
