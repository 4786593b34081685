"""What the practice employer advertises, and how each form behaves."""

from dataclasses import dataclass, field
from typing import Literal

from appliedin.forms import Kind
from appliedin.practice import adverts

Behaviour = Literal[
    "plain",  # A form post, then a redirect to the confirmation.
    "fetch",  # A script posts the form and puts the confirmation in its place.
    "steps",  # A script shows one step at a time; the last one posts everything.
    "pages",  # Each step is posted, and the server replies with the next.
    "drop",  # Files the application, then hangs up.
    "twice",  # One click fires both a fetch and a form post.
    "spam",  # Refuses, and clears the form.
    "invalid",  # Shows the form again with an error.
    "no_proof",  # Files the application and shows a page that says nothing of it.
    "crash",  # Files the application and replies with a 500.
    "slow",  # Files the application and replies after `delay` seconds.
    "login",
    "captcha",
    "code",  # Files nothing until the emailed code is entered.
]


@dataclass
class FormQuestion:
    name: str
    label: str
    kind: Kind = "text"
    required: bool = True
    options: list[str] = field(default_factory=list)
    value: str = ""  # What the page holds at first; "Yes" ticks a lone box.
    step: int = 0
    shown_if: tuple[str, str] | None = None  # Another question's name, and the answer that reveals this one.


def basics() -> list[FormQuestion]:
    return [
        FormQuestion("first_name", "First name"),
        FormQuestion("last_name", "Last name"),
        FormQuestion("email", "Email", "email"),
        FormQuestion("phone", "Phone", "phone", required=False),
        FormQuestion("resume", "Resume", "file"),
    ]


@dataclass
class Opening:
    slug: str
    title: str = "Backend Engineer"
    company: str = "Juniper Freight"
    location: str = "Austin, TX"
    description: str = adverts.BACKEND  # Lines that start with "- " are bullets.
    questions: list[FormQuestion] = field(default_factory=basics)
    behaviour: Behaviour = "plain"
    delay: float = 2.0
    extra_html: str = ""  # Put at the end of the sign-in page and of each page of the form.

    @property
    def last_step(self) -> int:
        return max((question.step for question in self.questions), default=0)


_YES_NO = ["Yes", "No"]
_ELIGIBILITY = [
    FormQuestion(
        "authorized", "Are you legally authorized to work in the United States?", "radio", options=_YES_NO
    ),
    FormQuestion(
        "sponsorship", "Will you now or in the future require visa sponsorship?", "select", options=_YES_NO
    ),
]
_LINKEDIN = FormQuestion("linkedin", "LinkedIn profile", "url", required=False)
_SOURCES = ["Company website", "Job board", "Referral", "Other"]
_GENDERS = ["Female", "Male", "Non-binary", "Decline to self-identify"]

DEMO = (
    # The fictional candidate's profile answers all of this one.
    Opening(
        "backend-engineer",
        "Senior Backend Engineer",
        questions=[
            *basics(),
            _LINKEDIN,
            *_ELIGIBILITY,
            FormQuestion("source", "How did you hear about us?", "select", options=_SOURCES),
            FormQuestion("gender", "Gender", "select", required=False, options=_GENDERS),
        ],
    ),
    # Only she can say whether she would go on call.
    Opening(
        "platform-engineer",
        "Platform Engineer",
        "Marlow Energy",
        "Remote, US",
        adverts.PLATFORM,
        [
            *basics(),
            *_ELIGIBILITY,
            FormQuestion(
                "on_call", "Can you join an on-call rotation one week in six?", "radio", options=_YES_NO
            ),
        ],
        "fetch",
    ),
    # Her filters let it through, but it is a poor fit.
    Opening(
        "embedded-engineer", "Software Engineer, Firmware", "Osprey Robotics", description=adverts.FIRMWARE
    ),
)
