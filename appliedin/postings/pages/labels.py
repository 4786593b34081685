"""What a posting in plain text or Markdown plainly says about itself."""

import re

from appliedin.phrases import matcher
from appliedin.postings.posting import Posting
from appliedin.postings.urls import web_url
from appliedin.postings.values import day, line

HEAD_LINES = 40
MAX_TITLE = 120

_LABELS = ("title", "company", "location", "requisition", "posted", "url")
_URL = re.compile(r"https?://[^\s<>\"\])]+")


def posting_from_text(text: str) -> Posting:
    lines = [plain for raw in text.splitlines() if (plain := _unmarked(raw))]
    stated = labelled(lines)
    title, company = _heading(lines[0]) if lines else ("", "")
    byline_company, place = _byline(lines[1]) if title and len(lines) > 1 else ("", "")
    url, apply_url = _first_url(stated.get("url", "")), _apply_url(lines)
    url = url or next((web_url(row) for row in lines[:3] if _URL.fullmatch(row)), "")
    return Posting(
        title=stated.get("title", title),
        company=stated.get("company") or company or byline_company or _about(lines),
        location=stated.get("location", place),
        description=text.strip(),
        url=url or apply_url,
        apply_url=apply_url if url and url != apply_url else "",
        requisition=stated.get("requisition", ""),
        posted=day(stated.get("posted")),
    )


def labelled(lines: list[str]) -> dict[str, str]:
    """The values of the first lines that read like "Location: Leeds"."""
    found: dict[str, str] = {}
    for part in (part for row in lines[:HEAD_LINES] for part in re.split(r" [|·•] (?=[\w ]+:)", row)):
        label, _, value = (side.strip(" \"'|") for side in part.removeprefix("- ").partition(":"))
        for name in _LABELS:
            fits = name == "url" or len(value) <= MAX_TITLE
            if value and fits and matcher(f"posting_labels.{name}").fullmatch(label.replace("_", " ")):
                found.setdefault(name, value)
    return found


def _unmarked(raw: str) -> str:
    text = re.sub(r"\*\*|__|`", "", line(raw))
    return re.sub(r"^([#>*•]+ ?|[-=]{3,}$)", "", text).strip()


def _heading(first: str) -> tuple[str, str]:
    """The title, and the company where the line reads "Title at Company"."""
    is_label = bool(labelled([first])) or first.endswith(":") or "://" in first
    is_sentence = first.endswith((".", "!", "?")) and not first.endswith(("Inc.", "Ltd.", "Co."))
    if len(first) > MAX_TITLE or is_label or is_sentence or matcher("posting_labels.section").match(first):
        return "", ""
    if match := re.fullmatch(r"(.+) is hiring:? (?:an? )?(.+)", first):
        return match[2], match[1]
    match = re.fullmatch(r"(.+?) (?:at|@|bei|chez) ([A-Z0-9].*)", first)
    return (match[1], match[2]) if match and match[2] != "Scale" else (first, "")


def _byline(second: str) -> tuple[str, str]:
    """The company and the place in a line like "Acme · Leeds, UK"."""
    parts = re.split(r" [·•|—–-] ", second)
    if len(parts) < 2 or len(second) > MAX_TITLE or ":" in second or second.endswith("."):
        return "", ""
    is_place = re.search(r"^[^,\d]+, [A-Z]|\b[Rr]emote\b", parts[1])
    is_term = re.search(
        r"(?i)\b(time|contract|permanent|remote|hybrid|engineering|sales|marketing)$", parts[0]
    )
    return ("" if is_term else parts[0], parts[1]) if is_place else ("", "")


def _about(lines: list[str]) -> str:
    names = (match[1] for row in lines if (match := re.fullmatch(r"About ([A-Z][^:?!]{1,40}):?", row)))
    return next(
        (
            name
            for name in names
            if not matcher("posting_labels.not_a_name").match(name) and len(name.split()) <= 4
        ),
        "",
    )


def _apply_url(lines: list[str]) -> str:
    for row, following in zip(lines, [*lines[1:], ""], strict=False):
        if not (
            match := matcher("posting_labels.apply").search(_URL.sub(lambda url: " " * len(url[0]), row))
        ):
            continue
        rest = row[match.end() :]
        if re.search(r"privacy|policy|accommodat|terms", row, re.I):
            continue
        if url := _first_url(rest if "://" in rest[:60] else following if _URL.match(following) else ""):
            return url
    return ""


def _first_url(text: str) -> str:
    match = _URL.search(text)
    return web_url(match[0].rstrip(".,;:!?'")) if match else ""
