"""Where a form lives and where it posts, and whether a later visit has found the same place."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from appliedin.browser.network.traffic import address_of
from appliedin.browser.reading import PageReading

_SENDS_TO = "#sends-to="
_JOB_KEY = re.compile(
    r"(?i)(?:.*[_-])?(?:j?id|job|job_?id|req(?:uisition)?(?:_?id)?|position|posting|for|token)"
)
_VISIT_KEY = re.compile(r"(?i)sess|csrf|nonce|visit|track|request_|validity")
_RANDOM = re.compile(r"(?i)[0-9a-f-]{16,}|(?=[a-z_]*\d)\w{16,}|.*;jsessionid=.*")


def destination_of(reading: PageReading, start: str) -> str:
    parts = urlsplit(reading.url)
    query = "&".join(pair for pair in parts.query.split("&") if not _VISIT_KEY.search(pair.partition("=")[0]))
    route = parts.fragment if parts.fragment.startswith(("/", "!")) else ""
    page = parts._replace(query=query, fragment=route).geturl()
    if not reading.action or f"{address_of(reading.action)}/".startswith(f"{address_of(page)}/"):
        return page
    return f"{page}{_SENDS_TO}{_stable(reading.action, start)}"


def is_same_destination(approved: str, seen: str, start: str) -> bool:
    """Some sites give each visit an address of its own, so random-looking parts are not compared."""
    (page, _, action), (new_page, _, new_action) = approved.partition(_SENDS_TO), seen.partition(_SENDS_TO)
    return action == new_action and _stable(page, start) == _stable(new_page, start)


def _stable(url: str, start: str) -> str:
    """A random-looking part that is in the posting's own address names the job, and stays."""
    parts = urlsplit(url)
    path = "/".join(
        "*" if _RANDOM.fullmatch(part) and part not in start else part for part in parts.path.split("/")
    )
    given = parse_qsl(urlsplit(start).query)
    kept = [pair for pair in parse_qsl(parts.query) if pair in given or _names_job(*pair)]
    route = parts.fragment if parts.fragment.startswith(("/", "!")) and parts.fragment in start else ""
    return parts._replace(path=path, query=urlencode(kept), fragment=route).geturl()


def _names_job(key: str, value: str) -> bool:
    if key == "token" and not value.isdigit():
        return False
    return bool(_JOB_KEY.fullmatch(key)) and not _VISIT_KEY.search(key) and not _RANDOM.fullmatch(value)
