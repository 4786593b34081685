"""All that is known after a press: the requests that left, and how the page has changed."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import urlsplit

from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.roles import Role, is_analytics, sounds_like_filing
from appliedin.browser.reading import PageReading
from appliedin.browser.steps import is_other_page

MAX_LINE = 600


@dataclass
class SubmitEvidence:
    before: PageReading
    after: PageReading
    exchanges: list[Exchange] = field(default_factory=list)
    dialogs: list[str] = field(default_factory=list)
    saved_answers: bool = False
    used_socket: bool = False  # The page wrote to a WebSocket, where a submit cannot be seen.
    opened: set[str] = field(default_factory=set)  # Where the page or its frames have gone since the press.
    altered: str = ""  # A request was kept back, since it had another answer to this question.

    @cached_property
    def news(self) -> list[str]:
        """What the page did not say before. Unsent forms are full of thanks."""
        lines = Counter(self.after.text.splitlines()) - Counter(self.before.text.splitlines())
        return [line.strip()[:MAX_LINE] for line in (*self.dialogs, *lines) if line.strip()]

    @cached_property
    def errors(self) -> list[str]:
        new = [error for error in self.after.errors if error not in self.before.errors]
        return [*self.dialogs, *new]

    @property
    def addresses(self) -> list[str]:
        """Where the page is now, and where a form in a frame has gone on its own site."""
        site = urlsplit(self.before.url).netloc
        return [self.after.url, *(url for url in self.opened if urlsplit(url).netloc == site)]

    @property
    def pressed_submit(self) -> bool:
        return self.before.forward is None or self.before.forward.role == "submit"

    @property
    def same_form(self) -> bool:
        """Most of the questions are still there, or the same review page is."""
        if not self.before.fields:
            return self.after.state == "form" and not self.after.fields and not self._has_other_button
        kept = {(one.id, one.label) for one in self.before.fields} & {
            (one.id, one.label) for one in self.after.fields
        }
        return 2 * len(kept) > len(self.before.fields)

    @property
    def awaits_sending(self) -> bool:
        """The page asks nothing, and has a button that sends: a preview, however politely it thanks."""
        forward = self.after.forward
        return self.other_page and not self.after.fields and forward is not None and forward.role == "submit"

    @property
    def was_emptied(self) -> bool:
        """A script clears a form that has gone through, and leaves one that has not for correcting."""
        before, after = (
            [one for one in page.fields if one.kind in ("text", "email") and one.prefilled]
            for page in (self.before, self.after)
        )
        return bool(before) and not after

    @property
    def other_page(self) -> bool:
        if self.after.state != "form" or self.after.forward is None:
            return False
        return is_other_page(self.before.fields, self.after.fields) or self._has_other_button

    @property
    def _has_other_button(self) -> bool:
        old, new = self.before.forward, self.after.forward
        return bool(old and new and old.role != new.role)

    @property
    def risky(self) -> list[Exchange]:
        """The requests that may have filed something."""
        return [one for one in self.exchanges if one.role > Role.ROUTINE or one.is_whole or one.reply is None]

    @cached_property
    def submit(self) -> Exchange | None:
        """The request that stands for the application: the surest, and of those the last."""
        fitting = [one for one in reversed(self.exchanges) if self._could_file(one)]
        return max(
            fitting,
            key=lambda one: (
                min(one.role, Role.LIKELY),
                one.role >= Role.LIKELY or sounds_like_filing(one.request),
            ),
            default=None,
        )

    def _could_file(self, exchange: Exchange) -> bool:
        if exchange.role >= Role.LIKELY:
            return True
        if is_analytics(exchange.request):
            return False
        if exchange.role == Role.ROUTINE:
            return exchange.is_whole
        return self.saved_answers or exchange.answers > 0 or sounds_like_filing(exchange.request)
