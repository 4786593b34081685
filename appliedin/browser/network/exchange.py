"""A request that the gate let out, with what came back."""

import re
from dataclasses import dataclass, field

from appliedin.browser.network.retry_blocker import Watch
from appliedin.browser.network.roles import FormFacts, Role, is_check, names_a_draft, role_of
from appliedin.browser.network.systems import is_known_routine, system_submitted_to
from appliedin.browser.network.traffic import Reply, Request

_DRAFT = re.compile(rb'(?i)"(?:status|state)"\s*:\s*"draft"|"(?:is_?)?draft"\s*:\s*true')
_VALID = re.compile(
    rb'(?i)\s*\{\s*"(?:is_?)?valid"\s*:\s*true\s*(?:,\s*"errors"\s*:\s*(?:\[\]|\{\})\s*)?\}\s*'
)
_NO_ERRORS = re.compile(rb'\s*(?:\[\]|\{\s*"errors"\s*:\s*(?:\[\]|\{\})\s*\})\s*')


@dataclass(eq=False)
class Exchange:
    request: Request
    role: Role
    answers: int = 0  # How many of the typed answers it holds.
    is_whole: bool = False  # It holds most of them.
    reply: Reply | None = None  # The reply to the request itself, not to where that redirected.
    landed: str = ""  # Where the redirects ended.
    done: bool = False
    after_redirect: Reply | None = None  # What a script got where the redirects ended, if it was a 200.
    watch: Watch | None = None
    made_during: list["Exchange"] = field(default_factory=list)  # Those still unanswered when it was made.

    @classmethod
    def of(cls, request: Request, form: FormFacts, reply: Reply | None = None) -> "Exchange":
        """The request with its role on this form. One that comes with its reply is done."""
        role, answers = role_of(request, form), form.answers_in(request)
        return cls(request, role, answers, form.is_held_by(request), reply, request.url, reply is not None)

    @property
    def accepted(self) -> bool:
        return self.reply is not None and self.reply.status < 400

    @property
    def is_carrier(self) -> bool:
        """It could file the application."""
        return self.role >= Role.LIKELY or (self.is_whole and self.role > Role.NOISE)

    @property
    def says_valid(self) -> bool:
        """The reply says that the values are valid, and nothing else."""
        return self.accepted and self.reply is not None and bool(_VALID.fullmatch(self.reply.body))

    @property
    def is_empty_check(self) -> bool:
        """The reply is an empty list of errors, and nothing else."""
        return self.accepted and self.reply is not None and bool(_NO_ERRORS.fullmatch(self.reply.body))

    @property
    def only_checked(self) -> bool:
        """Both the request and its reply look like validation, or the reply says so outright."""
        is_blank = self.reply is not None and self.reply.body_seen and self.reply.body.strip() in (b"", b"{}")
        return self.says_valid or (is_check(self.request) and (self.is_empty_check or is_blank))

    @property
    def only_saved(self) -> bool:
        """Something shows that it kept a draft and filed nothing, so that making it again does no harm."""
        if system_submitted_to(self.request):
            return False
        return (
            is_known_routine(self.request)
            or self.request.method in ("PUT", "PATCH")
            or names_a_draft(self.request)
            or self.only_checked
            or bool(self.reply and _DRAFT.search(self.reply.body))
        )
