"""Whether each approved file really left, and whether the site took it."""

import re
from base64 import b64encode, urlsafe_b64encode
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.traffic import Request
from appliedin.forms import Field

# A resume parser that fails takes nothing away: the file still goes with the form.
_PARSER = re.compile(r"(?i)pars(?:e|ing)|autofill|extract")
_SAMPLE = 30  # Bytes. A multiple of three, as is its offset, so that it reads the same inside base64.
_LATEST_OFFSET = 3000  # An uploader that sends pieces has this in its first.


@dataclass
class TrackedFile:
    name: str
    step: int
    signs: list[bytes]
    tries: list[Exchange] = field(default_factory=list)

    def is_in(self, request: Request) -> bool:
        return request.has_unseen_part or any(sign in request.body for sign in self.signs)

    @property
    def has_arrived(self) -> bool:
        return any(one.accepted for one in self.tries)


class UploadLog:
    def __init__(self, fields: list[Field]) -> None:
        self._files: dict[str, TrackedFile] = {}
        for one in fields:
            with suppress(OSError):
                if one.file and isinstance(one.answer, str):
                    signs = _signs(one.answer, Path(one.file.path).read_bytes())
                    self._files[one.id] = TrackedFile(one.answer, one.step, signs)

    def note(self, exchange: Exchange) -> None:
        for file in self._files.values():
            if file.is_in(exchange.request):
                file.tries.append(exchange)

    def forget_before(self, step: int) -> None:
        """An earlier visit sent those pages."""
        self._files = {key: file for key, file in self._files.items() if file.step >= step}

    def refusal(self) -> str:
        """Why the site has not taken a file that the page tried to upload."""
        for file in self._files.values():
            tries = [one for one in file.tries if not _PARSER.search(one.request.address)]
            if tries and tries[-1].done and not file.has_arrived:
                reply = tries[-1].reply
                return (
                    f"The site did not take {file.name} ({f'error {reply.status}' if reply else 'no reply'})"
                )
        return ""

    def missing(self) -> list[str]:
        """The names of the files that no accepted request has carried."""
        arrived = {file.name for file in self._files.values() if file.has_arrived}
        return sorted({file.name for file in self._files.values()} - arrived)


def _signs(name: str, content: bytes) -> list[bytes]:
    """The file as a part of a form, or a sample of its bytes in each way that scripts encode them."""
    start = min(len(content) // 6 * 3, _LATEST_OFFSET)
    sample = content[start : start + _SAMPLE]
    whole_groups = sample[: len(sample) // 3 * 3]
    encoded = b64encode(whole_groups)
    signs = [
        f'; filename="{name}"'.encode(),
        sample,
        encoded,
        quote(encoded, safe="").encode(),
        encoded.replace(b"/", b"\\/"),
        urlsafe_b64encode(whole_groups),
        sample.hex().encode(),
        ",".join(map(str, sample)).encode(),
    ]
    return [sign for sign in signs if sign]
