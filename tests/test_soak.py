from benchmarks.soak import soak


def test_a_short_soak_has_no_faults():
    result = soak(count=6, seed=3, stormy_seconds=20)
    assert result.faults == []
    assert result.filed and result.states.total() == 6
