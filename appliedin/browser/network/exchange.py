"""A request that the gate let out, with what came back."""

import re
from dataclasses import dataclass

from appliedin.browser.network.retry_blocker import Watch
from appliedin.browser.network.roles import FormFacts, Role, role_of, sounds_final
from appliedin.browser.network.traffic import Reply, Request

_DRAFT = re.compile(rb'(?i)"(?:status|state)"\s*:\s*"draft"|"(?:is_?)?draft"\s*:\s*true')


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
    is_habit: bool = False  # The page also made this call while it was being filled, with no click.

    @classmethod
    def of(cls, request: Request, form: FormFacts, reply: Reply | None = None) -> "Exchange":
        """The request with its role on this form. One that comes with its reply is done."""
        role, answers = role_of(request, form), form.answers_in(request)
        return cls(request, role, answers, form.is_held_by(request), reply, request.url, reply is not None)

    @property
    def accepted(self) -> bool:
        return self.reply is not None and self.reply.status < 400

    def is_repeat_of(self, earlier: "Exchange") -> bool:
        """Whether releasing this after `earlier` could file the application a second time."""
        same_call = self.request.endpoint == earlier.request.endpoint
        if min(self.role, earlier.role) >= Role.LIKELY:
            return same_call or not (self._completes(earlier) or self._follows_save(earlier))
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

    def _follows_save(self, earlier: "Exchange") -> bool:
        """A click may save the whole form and then submit it. Something has to show that it only saved."""
        first = earlier.request
        if not (earlier.reply and earlier.accepted) or first.kind == "Document" or sounds_final(first):
            return False
        is_its_last_step = sounds_final(self.request) and self.request.address.startswith(first.address + "/")
        is_update = earlier.role == Role.LIKELY and first.method in ("PUT", "PATCH")
        return is_its_last_step or is_update or earlier.is_habit or bool(_DRAFT.search(earlier.reply.body))
