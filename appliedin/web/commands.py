"""Where in the inbox each terminal command is done. Services word their advice for the terminal."""

import re

_JOB_PAGE = "the job's page"
# The first that matches the start of a command stands for it.
_PLACES = {
    r"add|find": "the “Search or add” page",
    r"answers": "the “Kept answers” page",
    r"approve|draft|show|tailor|resume wording": _JOB_PAGE,
    r"backup": "“Download a backup”",
    r"extension open": "“Open it in my browser”",
    r"extension": "the Extension page in Settings",
    r"facts set|profile": "the Profile page",
    r"facts": "the Facts page",
    r"filters|list": "the board",
    r"finish": "“Finish by hand”",
    r"gaps": "the Gaps page",
    r"init|resume": "the Resume page",
    r"mail (?:connect|status)": "the Mailbox page in Settings",
    r"mail": "the Mail page",
    r"mark \S+ applied": f"{_JOB_PAGE} to mark it applied",
    r"mark": _JOB_PAGE,
    r"restore|import": "the “Your data” page in Settings",
    r"retry": "“Try again”",
    r"review": "the Review page",
    r"run(?! .*--every)": "“Start a run”",
    r"schedule": "the Schedule page in Settings",
    r"searches|watch": "the Sources page",
    r"track": "the job's Tracking tab",
}


def place_of(command: str) -> str | None:
    """For "appliedin finish 3" it is “Finish by hand”. None for what only a terminal can do."""
    if command == "not-sent":
        return "not sent"
    return next(
        (place for start, place in _PLACES.items() if re.match(f"appliedin (?:{start})", command)), None
    )
