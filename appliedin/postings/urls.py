"""One spelling for the many addresses of a page, and what an address says about the page."""

import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urljoin, urlsplit

from appliedin.phrases import pattern

MAX_URL = 8000

_TRACKING = re.compile(
    r"(utm|mtm|pk|mc|hsa|li)_.*|_hs.*|__hs.*|_ga|_gl|.*clid|[gw]braid|gad_.*|igshid|mkt_tok|gh_src|lever-.*"
    r"|trk.*|trid|tracking_?id|referr?er|referral|campaign|medium|iisn?|oga|jobpipeline|feedid|[jp]?sessionid"
    r"|phpsessid|lang|language|locale|hl|embed|in_iframe|source_?type|ccuid|rx_.*"
)
# These usually name a referrer, but on some sites `ref` is the vacancy's reference.
_DOUBTFUL = frozenset({"ref", "refid", "source", "src", "from", "via", "origin"})
_LANGUAGE = re.compile(
    r"(ar|bg|cs|da|de|el|en|es|et|fi|fr|he|hu|it|ja|ko|lt|lv|nb|nl|no|pl|pt|ro|ru|sk|sl|sv|th|tr|vi|zh)"
    r"([-_]([a-z]{2}|hans|hant|419))?",
    re.I,
)
_APPLY = re.compile(
    r"/(apply(/(applymanually|autofillwithresume|usemylastapplication))?|apply-now|application|applications/new"
    r"|c/new|bewerben|postuler|index\.(html?|php))$",
    re.I,
)
_JOB_WORDS = pattern("urls.job_words")
_BOARD = re.compile(
    rf"((all|open|current|our|search)[-_]?)?({_JOB_WORDS})([-_]?(search|board|list|listings?|openings))?"
    r"|search([-_]?results)?|home|join([-_]?us)?|work[-_](with|for)[-_]us|hiring|not[-_]?found|expired",
    re.I,
)
_GENERAL = re.compile(pattern("urls.general"), re.I)
_JOB_PATH = re.compile(rf"(?<![a-z])({_JOB_WORDS}).*(/\d+(/|$)|\d{{3}})", re.I)
_PAGE_SUFFIX = re.compile(r"\.(html?|php|aspx?|jsp|cfm)$", re.I)


class ParsedUrl(NamedTuple):
    """An address without the parts that never change which job it shows."""

    host: str
    path: str
    query: str
    route: str

    def __str__(self) -> str:
        return f"{self.host}{self.path}?{self.query}#{self.route}".rstrip("?#")

    @property
    def is_board(self) -> bool:
        """A home page or a list of jobs."""
        return not self.query and not self.route and _is_board_path(self.path)

    @property
    def is_general(self) -> bool:
        """A page that many jobs may share."""
        return not self.query and not self.route and _is_general_path(self.path)

    @property
    def has_job_id(self) -> bool:
        if re.search(r"(^|&)(job|req|vacancy|posting|position)\w*=[^&]*\d", self.query, re.I):
            return True
        path = re.sub(r"/page/\d+|(?<=[-/_])20[23]\d(?![\w-])", "", self.path)
        return bool(_JOB_PATH.search(path)) and not _is_general_path(path)


@lru_cache(maxsize=256)
def web_url(text: str, base: str = "") -> str:
    """`text` as an absolute http(s) address, or "" where it is none."""
    text = text.strip()
    if not text or len(text) > MAX_URL or re.search(r"[\x00-\x1f\x7f\\]", text):
        return ""
    try:
        url = urljoin(base, text) if base else text
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return ""
    return url.replace(" ", "%20") if usable and " " not in parts.netloc else ""


def typed_url(text: str) -> str:
    """Like `web_url`, but forgiving what people leave out or put around an address."""
    text = text.strip().strip("<>\"'")
    if re.match(r"([a-z0-9-]+\.)+[a-z]{2,}(:\d+)?/|www\.[a-z0-9-]+\.", text, re.I):
        text = f"https://{text}"
    return web_url(text)


def origin(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}"


@lru_cache(maxsize=256)
def hostname(url: str) -> str:
    return (urlsplit(url).hostname or "").rstrip(".").removeprefix("www.") if web_url(url) else ""


def without_apply(url: str) -> str:
    """The address of the posting whose form is at `url`."""
    parts = urlsplit(url)
    path = _APPLY.sub("", parts.path.rstrip("/"))
    return url if path == parts.path.rstrip("/") else parts._replace(path=path).geturl()


@lru_cache(maxsize=256)
def link_of(url: str) -> ParsedUrl:
    if not web_url(url):
        return ParsedUrl("", url.strip(), "", "")
    parts = urlsplit(url.strip())
    port = "" if parts.port in (None, 80, 443) else f":{parts.port}"
    path = _path(parts.path)
    return ParsedUrl(hostname(url) + port, path, _query(parts.query, path), _route(parts.fragment, path))


def _path(path: str) -> str:
    path = re.sub(r";jsessionid=[^/]*", "", unquote(path), flags=re.I)
    segments = [segment for segment in path.split("/") if segment]
    has_id = bool(re.search(r"\d", path))
    kept = [segment for at, segment in enumerate(segments) if not _is_language(segment, at == 0 or has_id)]
    return _APPLY.sub("", "".join(f"/{segment}" for segment in kept))


def _is_language(segment: str, first_or_beside_id: bool) -> bool:
    # Elsewhere, the "it" of /jobs/it/manager is more likely a department than Italian.
    return bool(_LANGUAGE.fullmatch(segment)) and (first_or_beside_id or len(segment) > 2 or segment == "en")


def _query(query: str, path: str) -> str:
    pairs = [pair for pair in parse_qsl(query, keep_blank_values=True) if not _is_noise(*pair, path)]
    return "&".join(f"{name}={value}" for name, value in sorted(set(pairs)))


def _is_noise(name: str, value: str, path: str) -> bool:
    name = name.lower().removeprefix("amp;")
    if name not in _DOUBTFUL:
        return bool(_TRACKING.fullmatch(name)) or (name, value.lower()) in (
            ("mode", "apply"),
            ("apply", "true"),
        )
    may_be_id = name.startswith("ref") and bool(re.search(r"\d", value) or value.isupper())
    return not may_be_id or bool(re.search(r"\d[^/]*$|/\d+/", path))


def _route(fragment: str, path: str) -> str:
    route, _, query = fragment.lstrip("!").partition("?")
    if "/" in route:
        return f"{_path(route)}?{_query(query, route)}".rstrip("?")
    if "=" in fragment:
        return _query(fragment.lstrip("!?"), path)
    if re.fullmatch(r"app|apply.*|application.*|top|main|content|form", route, re.I) or _BOARD.fullmatch(
        route
    ):
        return ""
    names_one = _is_general_path(path) or re.fullmatch(rf"({_JOB_WORDS})?[-_]?\d+", route, re.I)
    return route if names_one and not re.search(r"\d", path) else ""


def _is_board_path(path: str) -> bool:
    return not path or bool(_BOARD.fullmatch(_last(path)) and not re.search(r"/\d+/", path))


def _is_general_path(path: str) -> bool:
    return _is_board_path(path) or bool(_GENERAL.fullmatch(_last(path)) and not re.search(r"\d", path))


def _last(path: str) -> str:
    return _PAGE_SUFFIX.sub("", path.rpartition("/")[2])
