import pytest

from benchmarks.conditions import SETS, cases

KNOWN_MISSES = (SETS / "known-misses.txt").read_text("utf-8").splitlines()


@pytest.mark.parametrize("path", sorted(SETS.glob("tuned-*.toml")), ids=lambda path: path.stem)
def test_an_obstacle_is_quoted_and_a_harmless_sentence_skips_no_job(path):
    for case in cases(path):
        is_missed = case.sentence.splitlines()[-1] in KNOWN_MISSES
        assert (case.is_quoted == case.is_obstacle) != is_missed, case
        assert case.is_obstacle or not case.skips_job, case
