"""A form may be filled ahead of the graph, and is filed only with the graph's claim."""

import threading
from functools import partial

import pytest

from appliedin.browser.prelaunch import PrelaunchedBrowser
from appliedin.browser.send import send
from appliedin.browser.sending.submit_session import SubmitSession
from appliedin.practice.openings import Opening
from tests.browser.applying import Claim, approve, posts


@pytest.mark.parametrize("is_claimed", [True, False])
def test_an_early_fill_waits_at_the_claim(employer, tmp_path, monkeypatch, is_claimed):
    filled = threading.Event()
    monkeypatch.setattr(SubmitSession, "snap", lambda *_: filled.set())
    visit, claim = (
        partial(send, approve(employer, Opening("job"), tmp_path), folder=tmp_path),
        Claim(employer),
    )
    with PrelaunchedBrowser() as prelaunched:
        prelaunched.begin("approval 1", visit)
        assert filled.wait(200)
        if is_claimed:
            assert prelaunched.run("approval 1", visit, claim).kind == "applied"
    assert (claim.posts_before, len(posts(employer))) == (([0], 1) if is_claimed else ([], 0))
