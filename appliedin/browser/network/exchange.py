"""A request that the gate let out, with what came back."""

from dataclasses import dataclass

from appliedin.browser.network.fuse import Watch
from appliedin.browser.network.roles import Role
from appliedin.browser.network.traffic import Reply, Request


@dataclass(eq=False)
class Exchange:
    request: Request
    role: Role
    answers: int = 0  # How many of the typed answers it holds.
    is_whole: bool = False  # It holds most of them.
    reply: Reply | None = None  # The reply to the request itself, not to where that redirected.
    landed: str = ""  # Where the redirects ended.
    done: bool = False
    watch: Watch | None = None

    @property
    def accepted(self) -> bool:
        return self.reply is not None and self.reply.status < 400

    def is_repeat_of(self, earlier: "Exchange") -> bool:
        """Whether releasing this after `earlier` could file the application a second time."""
        same_call = self.request.endpoint == earlier.request.endpoint
        if min(self.role, earlier.role) >= Role.LIKELY:
            return same_call or not self._completes(earlier)
        if not same_call or (self.role == Role.ROUTINE and not self.is_whole):
            return False
        # Boundaries, times and nonces differ between two sends of one thing, but not by much in length.
        same_size = abs(len(self.request.body) - len(earlier.request.body)) <= 16
        return same_size and (self.answers, self.request.method) == (earlier.answers, earlier.request.method)

    def _completes(self, earlier: "Exchange") -> bool:
        if not earlier.accepted or "Document" in (earlier.request.kind, self.request.kind):
            return earlier.accepted and earlier.role == Role.LIKELY and self.answers > earlier.answers
        files_a_draft = earlier.is_whole and self.answers == 0
        return files_a_draft or (earlier.role == Role.LIKELY and self.answers > earlier.answers)
