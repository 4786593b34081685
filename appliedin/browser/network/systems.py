"""Requests known by their address. Each is a hint: a site that is not listed is judged by what it sends."""

import re
from dataclasses import dataclass

from appliedin.browser.network.traffic import Request


@dataclass(frozen=True)
class KnownEndpoints:
    """Patterns for the end of "path#operation". Hosts are left out, since employers use their own."""

    name: str
    submit: str
    routine: str = ""  # Saves and uploads that could be mistaken for the submit.
    success: str = ""  # Where a 200 alone is no yes: what its body must hold.
    draft: str = ""  # Saves that must succeed, since the submit files what they stored.


SYSTEMS = (
    KnownEndpoints("Greenhouse", r"//[^/]+/(?:embed/)?[\w.-]+/jobs/\d+#"),
    KnownEndpoints("Lever", r"/[0-9a-f-]{36}/apply#", r"/parseResume#"),
    KnownEndpoints(
        "Ashby",
        r"/non-user-graphql#ApiSubmit\w*",
        r"/non-user-graphql#\w*",
        "FormSubmitSuccess",
        r"/non-user-graphql#ApiSetFormValue\w*",
    ),
    KnownEndpoints("Workday", r"/jobapplication/[^/]+/(?:finalize|submit)#", r"/wday/.*"),
    KnownEndpoints("Workable", r"/api/v\d/jobs/\w+/apply#"),
    KnownEndpoints("SmartRecruiters", r"/publication/[\w-]+/application#"),
    KnownEndpoints("Personio", r"/api/v\d/jobs/\d+/application#"),
    KnownEndpoints("Recruitee", r"/api/offers/[^/]+/candidates#"),
)

# Analytics and CAPTCHA services. Some copy a whole form, but none files it.
_BYSTANDERS = re.compile(
    r"""//(?:[^/]+\.)?(?:google-analytics|analytics\.google|googletagmanager|googleadservices|googlesyndication
        |doubleclick|facebook|bing|clarity|hotjar|fullstory|mixpanel|amplitude|heapanalytics|segment|posthog
        |sentry|bugsnag|nr-data|browser-intake-datadoghq|hscollectedforms|onetrust|cookielaw|cookiebot
        |hcaptcha|recaptcha|datadome|captcha-delivery|challenges\.cloudflare|cloudflareinsights
        )\.(?:com|net|io|ms|co|org|eu)/(?!.*(?:career|job|appl))
    |/recaptcha/|/cdn-cgi/|/com\.snowplowanalytics\.""",
    re.VERBOSE,
)
# Where a hiring system goes once it has filed an application. Lever may go on to the employer's own site.
_FILED = re.compile(
    r"[?&]LeverAppId=[\w-]|/jobTasks/completed/application\b|/applications/[0-9a-f-]{36}/thanks\b"
)
# Teamtailor's page for an application that counts only once an emailed link is clicked.
_PENDING = re.compile(r"/email_verification_needed\b")


def is_filed_address(url: str) -> bool:
    return bool(_FILED.search(url))


def is_pending_address(url: str) -> bool:
    return bool(_PENDING.search(url))


def system_submitted_to(request: Request) -> KnownEndpoints | None:
    return next((system for system in SYSTEMS if _matches(system.submit, request)), None)


def is_known_routine(request: Request) -> bool:
    return any(system.routine and _matches(system.routine, request) for system in SYSTEMS)


def saves_to_draft(request: Request) -> bool:
    return any(system.draft and _matches(system.draft, request) for system in SYSTEMS)


def is_bystander(request: Request) -> bool:
    return bool(_BYSTANDERS.search(request.address + "/"))


def _matches(pattern: str, request: Request) -> bool:
    return bool(re.search(f"(?:{pattern})$", "#".join(request.endpoint)))
