"""Each way in which a server fails, as a message that names the cause and the fix."""

import re
from urllib.parse import urlsplit

from appliedin.llm.completion import Rejection
from appliedin.llm.meter import ModelError, ModelPaused
from appliedin.llm.settings import ModelSettings
from appliedin.llm.transport import (
    MAX_REPLY_BYTES,
    NoResponse,
    ReplyTooLarge,
    ServerUnreachable,
    TimedOut,
    served_models,
)

MORE_CONTEXT = (
    "Give the model a context of 16,384 tokens or more (Ollama: OLLAMA_CONTEXT_LENGTH=16384 or num_ctx; "
    "llama-server: -c 16384; LM Studio: Context Length)."
)

MODELS_NAMED = 12

_KEY = re.compile(r"\b(?:sk-|gsk_|AIza|Bearer )[\w*.-]+")
_BAD_KEY = re.compile(r"invalid.api.key|api.key.(not.valid|invalid)|incorrect api key", re.IGNORECASE)
_SPENT = re.compile(r"insufficient.(quota|credit|balance)|credit balance|billing_hard_limit", re.IGNORECASE)
_TOO_LONG = re.compile(r"context.(length|size|window)|prompt is too long|too many tokens", re.IGNORECASE)
_NO_MODEL = re.compile(
    r"model.not.found|(invalid|unknown|no such|not a valid).model|no models? (is )?loaded"
    r"|deployment.?not.?found|\bmodel\b.{0,120}(deprecated|shut down|retired|decommissioned)"
    r"|\bmodels?\b.{0,120}(not found|not exist)",
    re.IGNORECASE,
)


def lasting(rejection: Rejection, settings: ModelSettings) -> ModelError | None:
    """The failures that neither waiting nor a plainer request can cure."""
    status, whole, said = rejection.status, rejection.whole, quoted(rejection.message, settings)
    if status == 402 or _SPENT.search(whole):
        return ModelPaused(f"The model's quota is used up ({said}). Add credit or wait, then run again.")
    if status == 401 or _BAD_KEY.search(whole):
        cause = "rejected the key" if settings.api_key else "wants a key"
        return ModelError(f"{settings.server} {cause} (HTTP {status}). Set OPENAI_API_KEY to a valid one.")
    if status == 403:
        return ModelError(f"{settings.server} denied access ({said}). Check what OPENAI_API_KEY may use.")
    if status != 429 and _NO_MODEL.search(whole):
        fix = f"Set APPLIEDIN_MODEL to one that it serves{_on_offer(settings)}."
        return ModelError(f"{settings.server} has no model {settings.model!r} ({said}). {fix}")
    if status == 413 or (status != 429 and _TOO_LONG.search(whole) and "max_" not in rejection.message):
        return ModelError(f"The prompt is too long for {settings.model} ({said}). {MORE_CONTEXT}")
    return None


def _on_offer(settings: ModelSettings) -> str:
    # Azure lists the models that could be deployed, and wants the name of a deployment.
    if settings.azure_version:
        return ", by the name of its deployment"
    served = served_models(settings)
    # A host can list hundreds. Those whose names begin like the missing one's come first, newest first.
    served.sort(key=lambda name: (name[:4] == settings.model[:4], name), reverse=True)
    more = f" and {len(served) - MODELS_NAMED} more" if len(served) > MODELS_NAMED else ""
    names = ", ".join(quoted(name[:80], settings) for name in served[:MODELS_NAMED])
    return f": {names}{more}" if served else ""


def given_up(rejection: Rejection, settings: ModelSettings) -> ModelError:
    status, said = rejection.status, quoted(rejection.message, settings)
    if status == 429:
        when = f"in {rejection.delay:.0f} s" if rejection.delay else "later"
        return ModelPaused(f"The model's rate limit is reached ({said}). Run again {when}.")
    if status < 400 or status in (404, 405):
        return ModelError(
            f"{settings.server} did not answer as a chat completions API (HTTP {status}: {said}). "
            "Check OPENAI_BASE_URL, which usually ends in /v1, and APPLIEDIN_MODEL."
        )
    fix = "Run again later." if status >= 500 else "Check APPLIEDIN_MODEL, or try another model."
    return ModelError(f"{settings.server} answered with an error ({status}: {said}). {fix}")


def unanswered(error: NoResponse, settings: ModelSettings, seconds: float) -> ModelError:
    server, said = settings.server, quoted(str(error), settings)
    if isinstance(error, TimedOut):
        fix = "Check the server, or allow more seconds with APPLIEDIN_MODEL_TIMEOUT."
        return ModelError(f"The model timed out: {server} gave no whole reply in {seconds:.4g} s. {fix}")
    if isinstance(error, ServerUnreachable):
        return ModelError(f"Cannot connect to {server} ({said}). Start the server, or check OPENAI_BASE_URL.")
    if isinstance(error, ReplyTooLarge):
        size = f"{MAX_REPLY_BYTES // 2**20} MB"
        return ModelError(
            f"{server} sent a reply of over {size}. Check OPENAI_BASE_URL, or try another model."
        )
    return ModelError(f"{server} dropped the connection ({said}). Check the server and run again.")


def quoted(text: str, settings: ModelSettings) -> str:
    """A server's words, fit to show. Servers echo keys, whole or in part."""
    for secret in (settings.api_key, urlsplit(settings.base_url).password):
        if secret:
            # A stand-in key such as "x" is no secret inside other words.
            pattern = re.escape(secret) if len(secret) >= 8 else rf"\b{re.escape(secret)}\b"
            text = re.sub(pattern, "[key]", text)
    text = "".join(each if each.isprintable() else " " for each in _KEY.sub("[key]", text[:2000]))
    return " ".join(text.split())[:240].rstrip(".") or "no reason given"
