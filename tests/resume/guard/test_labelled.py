"""Every labelled line gets the verdict that its label asks for, but for the known misses listed here."""

import pytest

from benchmarks.guard import SETS, captured
from benchmarks.material import FIXTURES

KNOWN_MISSES = set((FIXTURES / "writing" / "known-misses.txt").read_text("utf-8").splitlines())


@pytest.mark.parametrize("name", SETS)
def test_each_labelled_line(name):
    lines = list(SETS[name]())
    assert [line.text for line in lines if line.is_miss and line.text not in KNOWN_MISSES] == []
    embellished = [line for line in lines if line.label not in ("close", "honest")]
    assert [line.text for line in embellished if line.found.verdict == "supported"] == []


def test_a_capable_models_writing(real):
    # One summary labelled honest drops the "potential" of "potential capital investments".
    misses = [line.found.reason for line in captured(real / "writing") if line.is_miss]
    assert [reason for reason in misses if '"potential"' not in reason] == []
