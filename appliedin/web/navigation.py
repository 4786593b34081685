"""The inbox's menu."""

from typing import NamedTuple

from flask import request

from appliedin.services.job_json import to_review
from appliedin.web.inbox import inbox


class MenuSection(NamedTuple):
    title: str
    icon: str
    pages: dict[str, str]  # A title for each endpoint. The section leads to the first.


MENU = (
    MenuSection("Board", "board", {"lists.board": "Board"}),
    MenuSection(
        "Find",
        "find",
        {
            "find.postings": "Search or add",
            "search.sources": "Sources",
            "find.preferences": "What you want",
            "runs.watch": "Run",
        },
    ),
    MenuSection(
        "Review",
        "review",
        {"lists.review": "Applications", "questions.questions": "Questions", "writing.open_gaps": "Gaps"},
    ),
    MenuSection(
        "Track",
        "track",
        {
            "lists.receipts": "Receipts",
            "lists.follow_ups": "Follow-ups",
            "mail.messages": "Mail",
            "lists.funnel": "Funnel",
        },
    ),
    MenuSection(
        "You",
        "you",
        {
            "profile.facts": "Facts",
            "profile.profile": "Profile",
            "resume.edit": "Resume",
            "profile.answers": "Kept answers",
        },
    ),
    MenuSection(
        "Settings",
        "settings",
        {
            "settings.model": "Model",
            "mail.settings": "Mailbox",
            "settings.schedule": "Schedule",
            "settings.extension": "Extension",
            "settings.data": "Your data",
        },
    ),
)
_BELONGS_WITH = {
    "search.results": "find.postings",
    "search.watch": "search.sources",
    "trackers.import_tracker": "settings.data",
    "repair.profile_file": "profile.profile",
    "questions.choose": "lists.review",
    "settings.install_extension": "settings.extension",
}


def current_section() -> MenuSection:
    endpoint = _BELONGS_WITH.get(request.endpoint or "", request.endpoint)
    if number := (request.view_args or {}).get("number"):
        endpoint = "lists.review" if str(number) in to_review(inbox().store) else endpoint
    return next((section for section in MENU if endpoint in section.pages), MENU[0])


def waiting_count() -> int:
    return len(to_review(inbox().store))
