"""One HTTP request to the model's server, with a deadline for the whole reply."""

import math
import queue
import threading
import time
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

import openai

from appliedin.llm.completion import Completion, Rejection, from_body, from_error
from appliedin.llm.settings import ModelSettings

MAX_REPLY_BYTES = 2 * 1024 * 1024
CONNECT_SECONDS = 15.0


class NoResponse(Exception):
    """The request ended without a whole reply."""


class TimedOut(NoResponse):
    pass


class ServerUnreachable(NoResponse):
    pass


class ReplyTooLarge(NoResponse):
    pass


def post(settings: ModelSettings, body: dict[str, Any], seconds: float) -> Completion | Rejection:
    """The library times each read alone, so a trickling server would hold it for ever: wait from outside."""
    client = _client(settings)
    outcome: queue.SimpleQueue[Completion | Rejection | Exception] = queue.SimpleQueue()

    def request() -> None:
        try:
            outcome.put(_request(client, body, seconds))
        except Exception as error:
            outcome.put(error)

    threading.Thread(target=request, name="model request", daemon=True).start()
    try:
        result = outcome.get(timeout=seconds)
    except queue.Empty:
        raise TimedOut from None
    if isinstance(result, Exception):
        raise _explained(result) from None
    return result


def _request(client: openai.OpenAI, body: dict[str, Any], seconds: float) -> Completion | Rejection:
    deadline = time.monotonic() + seconds
    timeout = openai.Timeout(math.ceil(seconds) + 1, connect=CONNECT_SECONDS)
    data = bytearray()
    try:
        with client.chat.completions.with_streaming_response.create(**body, timeout=timeout) as response:
            for chunk in response.iter_bytes():
                data += chunk
                if len(data) > MAX_REPLY_BYTES:
                    raise ReplyTooLarge
                if time.monotonic() > deadline:
                    raise TimedOut
    except openai.APIStatusError as error:
        return from_error(error)
    return from_body(data.decode("utf-8-sig", errors="replace"))


def served_models(settings: ModelSettings) -> list[str]:
    """The names that the server lists. Empty if it has no list, since this only improves a message."""
    try:
        return sorted(str(model.id) for model in _client(settings).models.list(timeout=CONNECT_SECONDS).data)
    except (openai.OpenAIError, AttributeError, TypeError, ValueError):
        return []


def _explained(error: Exception) -> NoResponse:
    if isinstance(error, NoResponse):
        return error
    # The library wraps its HTTP client's errors until the headers are in, and not after.
    cause = error.__cause__ if isinstance(error, openai.APIConnectionError) and error.__cause__ else error
    kind = type(cause).__name__
    if kind in ("ConnectError", "ConnectTimeout", "ProxyError"):
        return ServerUnreachable(str(cause) or "no answer")
    return TimedOut() if "Timeout" in kind else NoResponse(str(cause) or kind)


@lru_cache(maxsize=4)
def _client(settings: ModelSettings) -> openai.OpenAI:
    local = urlsplit(settings.base_url).hostname in ("localhost", "127.0.0.1", "::1")
    options: dict[str, Any] = {
        "base_url": settings.base_url,
        # Local servers take any key, and the library will not start without one.
        "api_key": settings.api_key or "none",
        "default_query": dict(settings.query),
        # A retry or a redirect inside the library would be a request that the meter never saw.
        "max_retries": 0,
        # A model on this computer must not be reached through the proxy in HTTP_PROXY.
        "http_client": openai.DefaultHttpxClient(follow_redirects=False, trust_env=not local),
    }
    if settings.azure_version:
        return openai.AzureOpenAI(api_version=settings.azure_version, **options)
    return openai.OpenAI(**options)
