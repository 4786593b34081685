"""Which hiring system, employer and job an address names."""

import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from appliedin.network import off_limits_site
from appliedin.postings.urls import hostname, web_url


class Address(NamedTuple):
    system: str
    account: str = ""  # Empty in an embed, which names only the job.
    job: str = ""  # Empty for the board itself.
    site: str = ""  # Workday and Oracle have several boards for one account.
    host: str = ""


_ACCOUNT = r"(?P<account>[\w.%~ -]+)"
_SUBDOMAIN = r"(?!(?:www|app|api|cdn|assets|static|scripts|support|docs|tt)\.)(?P<account>[\w-]+)"
_LOCALE = r"(?:[a-z]{2}-[a-z]{2}/)?"
_WORKDAY_JOB = r"(?P<site>[\w-]+)(?:/(?:job|details)/(?:[^/]+/)??(?P<job>[^/]*_[^/]+))?"
_ORACLE_JOB = r"sites/(?P<site>[\w-]+)(?:/(?:job|\w+/preview)/(?P<job>[\w-]+))?"
# Each is matched against the host and path together, and the first match wins.
_PATTERNS = (
    ("greenhouse", r"(?:job-)?boards(?:\.eu)?\.greenhouse\.io/embed/"),
    ("greenhouse", rf"(?:boards-)?api(?:\.eu)?\.greenhouse\.io/v1/boards/{_ACCOUNT}(?:/jobs/(?P<job>\d+))?"),
    ("greenhouse", rf"(?:job-)?boards(?:\.eu)?\.greenhouse\.io/{_ACCOUNT}(?:/jobs/(?P<job>\d+))?"),
    ("lever", rf"(?:jobs|api)(?:\.eu)?\.lever\.co/(?:v0/postings/)?{_ACCOUNT}(?:/(?P<job>[\w-]+))?"),
    ("ashby", rf"api\.ashbyhq\.com/posting-api/job-board/{_ACCOUNT}"),
    ("ashby", rf"jobs\.ashbyhq\.com/{_ACCOUNT}(?:/(?!embed)(?P<job>[\w-]+))?"),
    ("workday", rf"{_SUBDOMAIN}\.wd\d+\.myworkdayjobs\.com/(?:wday/cxs/[\w-]+/)?{_LOCALE}{_WORKDAY_JOB}"),
    ("workday", rf"wd\d+\.myworkdaysite\.com/{_LOCALE}(?:recruiting|wday/cxs)/{_ACCOUNT}/{_WORKDAY_JOB}"),
    ("smartrecruiters", rf"api\.smartrecruiters\.com/v1/companies/{_ACCOUNT}(?:/postings/(?P<job>\d+))?"),
    ("smartrecruiters", rf"jobs\.smartrecruiters\.com/oneclick-ui/company/{_ACCOUNT}/\w+/(?P<job>[\w-]+)"),
    ("smartrecruiters", rf"(?:jobs\.|careers\.)smartrecruiters\.com/{_ACCOUNT}(?:/(?P<job>\d+))?"),
    ("workable", r"apply\.workable\.com/j/(?P<job>\w+)"),
    ("workable", rf"(?:apply\.)?workable\.com/api/(?:v\d/)?(?:widget/)?accounts/{_ACCOUNT}"),
    ("workable", rf"apply\.workable\.com/{_ACCOUNT}(?:/j/(?P<job>\w+))?"),
    ("workable", rf"(?!apply\.|jobs\.|resources\.){_SUBDOMAIN}\.workable\.com/(?:j(?:obs)?/(?P<job>\w+))?"),
    ("personio", rf"{_SUBDOMAIN}\.jobs\.personio\.(?:com|de)/(?:job/(?P<job>\d+))?"),
    ("recruitee", rf"{_SUBDOMAIN}\.recruitee\.com/(?:(?:l/\w+/)?o/(?P<job>[\w-]+))?"),
    ("teamtailor", rf"{_SUBDOMAIN}(?:\.na)?\.teamtailor\.com/(?:(?:[\w-]+/)?jobs/(?P<job>\d+))?"),
    ("bamboohr", rf"{_SUBDOMAIN}\.bamboohr\.com/(?:$|jobs|js/embed|careers(?:/(?P<job>\d+))?)"),
    ("breezy", rf"{_SUBDOMAIN}\.breezy\.hr/(?:p/(?P<job>[0-9a-f]+))?"),
    ("rippling", rf"api\.rippling\.com/platform/api/ats/v1/board/{_ACCOUNT}(?:/jobs/(?P<job>[\w-]+))?"),
    ("rippling", rf"ats\.rippling\.com/{_LOCALE}(?:embed/)?{_ACCOUNT}(?:/jobs/(?P<job>[\w-]+))?"),
    ("pinpoint", rf"{_SUBDOMAIN}\.pinpointhq\.com/(?:(?:[\w-]+/)?postings/(?P<job>[\w-]+))?"),
    ("oracle", rf"(?P<account>[\w.-]+)\.oraclecloud\.com/hcmUI/CandidateExperience/[\w-]+/{_ORACLE_JOB}"),
    ("icims", rf"{_SUBDOMAIN}\.icims\.com/jobs/(?P<job>\d+)"),
    ("linkedin", r"(?:[\w-]+\.)?(?:linkedin\.com|lnkd\.in)/(?:(?:comm/)?jobs/view/(?:[^/]*-)?(?P<job>\d+))?"),
    ("indeed", r"(?:[\w-]+\.)?indeed\.(?:com|[a-z]{2}|com?\.[a-z]{2})/"),
)
_KNOWN_HOST = re.compile("|".join({system for system, _ in _PATTERNS} | {"lnkd"}))
_EMBEDS = {"gh_jid": "greenhouse", "ashby_jid": "ashby"}
_JOB_PARAMETERS = {
    "greenhouse": ("gh_jid", "token"),
    "ashby": ("ashby_jid",),
    "bamboohr": ("id",),
    "linkedin": ("currentJobId",),
    "indeed": ("jk", "vjk"),
}


@lru_cache(maxsize=256)
def address_of(url: str) -> Address | None:
    if not web_url(url):
        return None
    parts, host = urlsplit(url.strip()), hostname(url)
    query = dict(parse_qsl(parts.query) + parse_qsl(parts.fragment.partition("?")[2]))
    if _KNOWN_HOST.search(host):
        for system, pattern in _PATTERNS:
            if match := re.match(pattern, host + (parts.path or "/"), re.I):
                return _address(system, match.groupdict(""), query, host)
    for name, system in _EMBEDS.items():
        if job := _token(query.get(name, "")):
            return Address(system, job=job)
    return None


def aggregator(url: str) -> str | None:
    """The name of the job site at `url`, if it is one whose terms forbid automated visits."""
    return off_limits_site(hostname(url))


def _address(system: str, found: dict[str, str], query: dict[str, str], host: str) -> Address:
    in_query = (_token(query.get(name, "")) for name in _JOB_PARAMETERS.get(system, ()))
    job = found.get("job") or next(filter(None, in_query), "")
    account = unquote(found.get("account", "")) or _token(query.get("for", ""))
    return Address(system, account, job, found.get("site", ""), host)


def _token(value: str) -> str:
    match = re.match(r"[\w-]+", value)
    return match[0] if match and match[0] not in ("undefined", "null") else ""
