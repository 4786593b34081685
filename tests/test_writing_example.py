import pytest

from benchmarks.writing_example import PAGE, TRADES, as_markdown, replay


@pytest.mark.parametrize("trade", TRADES)
def test_the_example_replays_as_the_docs_show_it_within_the_budget(trade, tmp_path):
    run = replay(trade, tmp_path)
    assert (run.after["state"], run.after["verdict"]) == ("needs_approval", "approved")
    assert as_markdown(run) in PAGE.read_text("utf-8")
    assert len(run.requests) <= 9 and run.input_tokens <= 25_000
