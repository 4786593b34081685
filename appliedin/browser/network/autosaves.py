"""Autosaves. Where the submit files a saved draft, the draft has to hold all that the page shows."""

import json
from collections.abc import Callable, Iterable

from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.roles import is_query, is_upload
from appliedin.browser.network.systems import saves_to_draft
from appliedin.browser.timeouts import page_timeout


class Autosaves:
    def __init__(
        self, wait: Callable[[Callable[[], bool], float], bool], flying: Callable[[], Iterable[Exchange]]
    ) -> None:
        self.seen = False  # The page saves as it is filled, so a further save may be on a timer.
        self.line: list[Exchange] = []
        self.to_draft: list[Exchange] = []
        self._wait = wait
        self._flying = flying
        self._long_polls: list[Exchange] = []

    def take_turn(self, save: Exchange) -> None:
        """Saves that overlap can undo each other, and we type faster than any person."""
        if is_query(save.request):
            return
        self.seen |= not is_upload(save.request)
        if saves_to_draft(save.request):
            self.to_draft.append(save)
        self.line.append(save)
        try:
            while ahead := self._ahead_of(save):
                self._wait_out(ahead[0], save)
        finally:
            self.line.remove(save)

    def failure(self) -> str:
        """Why a value is missing from the draft, unless the page has saved it since."""
        latest = {one.request.body: one for one in self.to_draft}
        return next(filter(None, map(_failure, latest.values())), "")

    def _ahead_of(self, save: Exchange) -> list[Exchange]:
        others = [*self._flying(), *self.line[: self.line.index(save)]]
        return [
            one
            for one in others
            if one.request.address == save.request.address and one not in self._long_polls
        ]

    def _wait_out(self, first: Exchange, save: Exchange) -> None:
        if not self._wait(lambda: first not in self._ahead_of(save), page_timeout() / 3):
            self._long_polls.append(first)


def _failure(save: Exchange) -> str:
    if save.reply is None:
        return "no reply"
    try:
        return str(json.loads(save.reply.body)["errors"][0]["message"])[:200]
    except (ValueError, LookupError, TypeError, RecursionError):
        return "" if save.accepted else f"error {save.reply.status}"
