"""All that is known after a press: the requests that left, and how the page has changed."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import urlsplit

from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.roles import Role, is_analytics, sounds_like_filing
from appliedin.browser.network.traffic import address_of
from appliedin.browser.reading import FieldFault, PageReading
from appliedin.browser.sending import diagnostics, replies, wording
from appliedin.browser.steps import is_other_page

MAX_LINE = 600
MAX_LINES = 200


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
    held_back: list[Exchange] = field(default_factory=list)  # Races and repeats that stayed in the browser.

    @cached_property
    def news(self) -> list[str]:
        """What the page did not say before. Unsent forms are full of thanks."""
        lines = Counter(self.after.text.splitlines()) - Counter(self.before.text.splitlines())
        toasts = self.after.observation.alerts if self.after.observation else []
        gone = [line for line in toasts if " ".join(line.split()) not in " ".join(self.after.text.split())]
        said = (*self.dialogs, *_lasting(self._passed_page), *lines, *_lasting(gone))
        telling = (line.strip() for line in said if not diagnostics.is_harmless(line))
        return [line[:MAX_LINE] for line in telling if line][:MAX_LINES]

    @property
    def _passed_page(self) -> list[str]:
        """The words of a form post's reply that has already sent the browser on, by a refresh or a script."""
        submit, observed = self.submit, self.after.observation
        if not (submit and submit.request.kind == "Document" and observed and observed.reloaded):
            return []
        if address_of(self.after.url) == submit.request.address:
            return []
        return [line for line in replies.lines(submit) if line not in self.before.text]

    @property
    def quote(self) -> str:
        return " ".join(self.errors or self.news[:3])[: replies.MAX_WORDS]

    @property
    def length(self) -> int:
        return len(" ".join(self.news))

    @cached_property
    def faults(self) -> list[FieldFault]:
        """Marks that were there before the press count only if it sent nothing."""
        return [one for one in self.after.faults if one not in self.before.faults or not self.exchanges]

    @cached_property
    def failures(self) -> list[str]:
        """New text that is styled as an error, unless it is plain thanks, which some print in red."""
        new = [one for one in self.after.failures if one not in self.before.failures and len(one) > 1]
        good = (*wording.THANKS, *wording.CONFIRMS)
        return [one for one in new if not wording.asserting(good, [one]) or wording.taking_back(one, [one])]

    @cached_property
    def successes(self) -> list[str]:
        """New text that is styled as a success, and is more than an upload's or a valid field's mark."""
        new = [one for one in self.after.successes if one not in self.before.successes]
        return [one for one in new if len(one) > 1 and one not in self.before.text and not self.faults]

    @property
    def is_sent_back(self) -> bool:
        """The server returned the form with our answers still in it, and marked something as wrong."""
        is_posted = self.submit is not None and self.submit.request.kind == "Document"
        if not (is_posted and self.same_form and self.kept_answers):
            return False
        good = (*wording.THANKS, *wording.CONFIRMS)
        is_marked = any(not wording.asserting(good, [one.message]) for one in self.faults)
        return is_marked or any(not wording.saying("trouble", [one]) for one in self.failures)

    def moved_to(self, kind: str) -> bool:
        """Whether the address has become one of a list such as "thanks_address"."""
        is_there = any(wording.address_has(kind, url) for url in self.addresses)
        return is_there and not wording.address_has(kind, self.before.url)

    @cached_property
    def errors(self) -> list[str]:
        new = [error for error in self.after.errors if error not in self.before.errors]
        return [*self.dialogs, *new]

    @property
    def addresses(self) -> list[str]:
        """Where the page is, where the submit was redirected, and where a frame has gone on its own site."""
        site, submit = urlsplit(self.before.url).netloc, self.submit
        landed = [submit.landed] if submit and replies.redirects(submit) else []
        found = [self.after.url, *landed, *(url for url in self.opened if urlsplit(url).netloc == site)]
        # The address that a form posts to shows any reply, good or bad.
        known = {self.before.url, submit.request.url if submit else ""}
        return [url for url in found if url not in known]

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
        before = _typed(self.before)
        return bool(before) and 3 * len(before & _typed(self.after)) <= len(before)

    @property
    def kept_answers(self) -> bool:
        """Most typed answers are still in the form. A few may be the page's own defaults."""
        before = _typed(self.before)
        return bool(before) and 2 * len(before & _typed(self.after)) >= len(before)

    @property
    def is_review(self) -> bool:
        """A confirm page: the answers are shown back, over a button that sends them."""
        return self.after.observation is not None and self.after.observation.form == "review"

    @property
    def other_page(self) -> bool:
        # A lone choice may have no button, and go on as soon as it is made.
        is_choice_step = len(self.after.fields) == 1 and not self.pressed_submit
        if self.after.state != "form" or (self.after.forward is None and not is_choice_step):
            return False
        return is_other_page(self.before.fields, self.after.fields) or self._has_other_button

    @property
    def _has_other_button(self) -> bool:
        old, new = self.before.forward, self.after.forward
        return bool(old and new and old.role != new.role)

    @property
    def risky(self) -> list[Exchange]:
        """The requests that may have filed something."""
        writes = [one for one in self.exchanges if not one.only_checked]
        return [one for one in writes if one.role > Role.ROUTINE or one.is_whole or one.reply is None]

    @property
    def rivals(self) -> list[Exchange]:
        """The other requests that could have filed it, and that the site took."""
        others = [one for one in self.risky if one is not self.submit and one.is_carrier]
        return [one for one in others if not one.only_saved and not replies.objects(one)]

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
        if exchange.only_checked:
            return False
        if exchange.role >= Role.LIKELY:
            return True
        if is_analytics(exchange.request):
            return False
        if exchange.role == Role.ROUTINE:
            return exchange.is_whole
        return self.saved_answers or exchange.answers > 0 or sounds_like_filing(exchange.request)


def _lasting(lines: list[str]) -> list[str]:
    """A passing "Sending..." says nothing once it has gone."""
    return [line for line in lines if not wording.saying("working", [line])]


def _typed(page: PageReading) -> set[str]:
    return {one.id for one in page.fields if one.kind in ("text", "email", "textarea") and one.prefilled}
