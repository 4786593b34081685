"""The messages that PHP prints into a page. Most are harmless, and some report a step that failed."""

import re

_MESSAGE = re.compile(
    r"(?:PHP )?(?:Warning|Notice|Deprecated|Strict Standards|(?:Fatal|Parse) error): .*\bon line \d+"
)
_LOST_STEP = re.compile(
    r"\b(?:Fatal|Parse) error: |\bWarning: (?:.*\bContent-Length\b|(?:mail|move_uploaded_file|copy|rename"
    r"|file_put_contents|fwrite|fputcsv|fsockopen|(?:stream_socket|mysqli?|pg)_\w+|\w+::\w+)\()"
)


def is_harmless(line: str) -> bool:
    """For example, "Notice: Undefined index: fax in /www/apply.php on line 9"."""
    return bool(_MESSAGE.fullmatch(line.strip())) and not reports_lost_step(line)


def reports_lost_step(line: str) -> bool:
    """The script died, or could not mail or store something: "Warning: mail(): Failed to connect ..."."""
    return bool(_LOST_STEP.search(line))
