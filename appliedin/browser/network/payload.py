"""Whether a request says what the form showed. A script can change a value between the click and the send."""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from appliedin.browser.network.traffic import Request

_DEPTH = 6
_PART = re.compile(rb'; name="([^"]*)"\r\n(?:[^\r\n]+\r\n)*\r\n(.*?)\r\n--', re.DOTALL)
_NOTHING = ("", "null", "undefined", "none", "false", "0")


@dataclass
class PayloadEntry:
    """What the controls of one name held when the page was last read back."""

    name: str
    label: str
    kind: str
    held: list[str]
    passed_over: list[str]  # The values of the options that were not chosen.

    def is_kept_by(self, sent: list[str]) -> bool:
        """Sites recode choices as they like, so only the value of another option is a change."""
        if self.kind == "choice":
            return not {one.casefold() for one in sent} & {one.casefold() for one in self.passed_over}
        if not self.held:
            return all(_letters(one) in _NOTHING or re.fullmatch(r"\+\d{1,3}\W*", one) for one in sent)
        return all(any(self._means(held, one) for one in sent) for held in self.held)

    def _means(self, held: str, sent: str) -> bool:
        if self.kind == "phone":
            return _letters(held)[-7:] == _letters(sent)[-7:]
        return _letters(held) == _letters(sent) or sorted(_words(held)) == sorted(_words(sent))


def altered_in(request: Request, entries: list[PayloadEntry]) -> str:
    """The label of a question for which the request carries another answer, or nothing."""
    sent: dict[str, list[str]] = defaultdict(list)
    for name, value in pairs_of(request) if request.method == "GET" else _body_pairs(request):
        sent[name].append(value)
    named = [(one, one.is_kept_by(sent[one.name])) for one in entries if one.name in sent]
    # With no answer under its own name, a shared name such as "name" is a coincidence.
    if not any(is_kept and one.held for one, is_kept in named):
        return ""
    return next((one.label for one, is_kept in named if not is_kept), "")


def pairs_of(request: Request) -> list[tuple[str, str]]:
    """The names and values in the query and the body, however they are encoded. Files are left out."""
    return parse_qsl(urlsplit(request.url).query, keep_blank_values=True) + _body_pairs(request)


def _body_pairs(request: Request) -> list[tuple[str, str]]:
    if "boundary=" in request.headers.get("content-type", ""):
        parts = _PART.findall(request.body)
        return [(name.decode(errors="replace"), value.decode(errors="replace")) for name, value in parts]
    try:
        return list(_leaves("", json.loads(request.body), _DEPTH))
    except (ValueError, RecursionError):
        return parse_qsl(request.body.decode(errors="replace"), keep_blank_values=True)


def _leaves(name: str, data: Any, depth: int) -> Iterator[tuple[str, str]]:
    if not isinstance(data, dict | list):
        yield name, data if isinstance(data, str) else json.dumps(data)
    elif depth:
        for key, value in data.items() if isinstance(data, dict) else ((name, one) for one in data):
            yield from _leaves(key, value, depth - 1)


def _words(text: str) -> list[str]:
    """Without what sites add or drop in good faith. A page in an old encoding garbles all but ASCII."""
    plain = re.sub(r"</?\w+/?>|&#?\w+;|https?://(?:www\.)?|\bwww\.|[.,]00?$", " ", text)
    return re.findall(r"[a-z0-9]+", unicodedata.normalize("NFC", plain).lower())


def _letters(text: str) -> str:
    return "".join(_words(text))
