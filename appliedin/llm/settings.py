"""Which model to use, from the environment. Importing this starts no client library."""

import math
import os
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlsplit

from appliedin.errors import BadInput

DEFAULT_MODEL = "gpt-6.1-terra"
# OpenAI's list prices for it, in US dollars for a million tokens in and out.
DEFAULT_PRICES = (1.0, 5.0)
DEFAULT_BASE_URL = "https://api.openai.com/v1"
DEFAULT_TIMEOUT = 120.0
MAX_TIMEOUT = 86_400.0


@dataclass(frozen=True)
class ModelSettings:
    model: str = DEFAULT_MODEL
    base_url: str = DEFAULT_BASE_URL
    api_key: str = field(default="", repr=False)
    timeout: float = DEFAULT_TIMEOUT  # Seconds for one whole reply.
    query: tuple[tuple[str, str], ...] = field(default=(), repr=False)  # As in Azure's "?api-version=".

    @classmethod
    def from_env(cls) -> "ModelSettings | None":
        """None means the built-in lane."""
        key, url = _variable("OPENAI_API_KEY"), _variable("OPENAI_BASE_URL")
        if not key and not url:
            return None
        return cls(
            model=_variable("APPLIEDIN_MODEL") or DEFAULT_MODEL,
            base_url=_base_url(url or DEFAULT_BASE_URL),
            api_key=_key(key),
            timeout=_timeout(_variable("APPLIEDIN_MODEL_TIMEOUT")),
            query=tuple(parse_qsl(urlsplit(url).query)),
        )

    @property
    def azure_version(self) -> str | None:
        """Set for Azure's dated API. Its newer "/v1" address takes the same requests as OpenAI's."""
        return None if self.base_url.endswith("/v1") else dict(self.query).get("api-version")

    @property
    def prices(self) -> tuple[float, float] | None:
        """Known only for the default model at OpenAI."""
        return DEFAULT_PRICES if (self.model, self.base_url) == (DEFAULT_MODEL, DEFAULT_BASE_URL) else None

    @property
    def server(self) -> str:
        """The server's address without any credentials, safe to show."""
        parts = urlsplit(self.base_url)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def _variable(name: str) -> str:
    # Windows' `set NAME="value"` keeps the quotes.
    return os.environ.get(name, "").strip().strip("\"'")


def _base_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not url.isprintable() or " " in url:
        raise BadInput("OPENAI_BASE_URL is not a web address. Write it like http://localhost:11434/v1.")
    path = parts.path.rstrip("/").removesuffix("/chat/completions").removesuffix("/responses")
    if not path and "api-version=" in parts.query:
        path = "/openai"
    return f"{parts.scheme}://{parts.netloc}{path}"


def _key(key: str) -> str:
    if not (key.isascii() and key.isprintable()):
        raise BadInput("OPENAI_API_KEY holds a character that no key has. Copy the key again.")
    return key


def _timeout(text: str) -> float:
    try:
        seconds = float(text or DEFAULT_TIMEOUT)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= MAX_TIMEOUT:
        raise BadInput(
            f"APPLIEDIN_MODEL_TIMEOUT is {text!r}. Give seconds, up to {MAX_TIMEOUT:g}, such as 300."
        )
    return seconds
