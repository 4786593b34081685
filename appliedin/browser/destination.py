"""Where a form lives and where it posts, without the parts that differ on every visit."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from appliedin.browser.network.traffic import address_of
from appliedin.browser.reading import Reading

_JOB_KEY = re.compile(
    r"(?i)(?:.*[_-])?(?:j?id|job|job_?id|req(?:uisition)?(?:_?id)?|position|posting|for|token)"
)
_VISIT_KEY = re.compile(r"(?i)sess|csrf|nonce|visit|track|request_|client")
_RANDOM = re.compile(r"(?i)[0-9a-f-]{16,}|(?=[a-z_]*\d)\w{16,}|.*;jsessionid=.*")


def destination_of(reading: Reading, start: str) -> str:
    page, action = _stable(reading.url, start), _stable(reading.action, start) if reading.action else ""
    if not action or f"{address_of(action)}/".startswith(f"{address_of(page)}/"):
        return page
    return f"{page}#sends-to={action}"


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
