"""Pauses the browser's requests, whichever page, frame or worker makes them."""

import base64
from asyncio import CancelledError
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from playwright.sync_api import Browser, Error

from appliedin.browser.network.traffic import Reply, Request

MAX_REPLY = 2_000_000  # Bytes of a reply that are searched for errors.


class PausedRequest:
    """A request that waits for our word, either before it leaves or as its reply starts."""

    def __init__(self, send: Callable[[str, dict[str, Any]], Any], event: dict[str, Any]) -> None:
        self.id: str = event["requestId"]
        self.redirected_from: str | None = event.get("redirectedRequestId")
        self.failed = "responseErrorReason" in event
        self.status: int | None = event.get("responseStatusCode")
        self.reply_headers = {one["name"].lower(): one["value"] for one in event.get("responseHeaders", [])}
        self._send = send
        self._event = event

    def request(self) -> Request:
        sent = self._event["request"]
        parts = sent.get("postDataEntries", [])
        body = b"".join(base64.b64decode(part.get("bytes", "")) for part in parts)
        is_partial = bool(sent.get("hasPostData")) and not (parts and all("bytes" in part for part in parts))
        headers = {name.lower(): value for name, value in sent["headers"].items()}
        return Request(sent["method"], sent["url"], self._event["resourceType"], headers, body, is_partial)

    def reply_body(self) -> bytes:
        got = self._command("getResponseBody") or {"body": ""}
        return (base64.b64decode(got["body"]) if got.get("base64Encoded") else got["body"].encode())[
            :MAX_REPLY
        ]

    def release(self, *, see_reply: bool = False) -> None:
        self._command("continueRequest", interceptResponse=see_reply)

    def refuse(self) -> None:
        # Any other reason replaces the form with an error page.
        self._command("failRequest", errorReason="Aborted")

    def answer(self, reply: Reply) -> None:
        unpacked = ("content-encoding", "content-length", "transfer-encoding")
        headers = [
            {"name": name, "value": value} for name, value in reply.headers.items() if name not in unpacked
        ]
        body = base64.b64encode(reply.body).decode()
        self._command("fulfillRequest", responseCode=reply.status, responseHeaders=headers, body=body)

    def _command(self, name: str, **arguments: Any) -> Any:
        # The page may have cancelled the request meanwhile.
        with suppress(Error):
            return self._send(f"Fetch.{name}", {"requestId": self.id, **arguments})
        return None


class Interceptor:
    def __init__(self, browser: Browser) -> None:
        self.refused = 0
        self._cdp = browser.new_browser_cdp_session()
        self._handler: Callable[[PausedRequest], None] = PausedRequest.refuse
        self._cdp.on("Fetch.requestPaused", lambda event: self._dispatch(event))
        # Only frames made after this can be intercepted later. A pattern that matches nothing costs nothing.
        self._cdp.send("Fetch.enable", {"patterns": [{"urlPattern": "none:"}]})

    def refuse_all(self) -> None:
        def refuse(paused: PausedRequest) -> None:
            self.refused += 1
            paused.refuse()

        self.intercept(refuse)

    def intercept(self, handler: Callable[[PausedRequest], None]) -> None:
        self._handler = handler
        self._cdp.send("Fetch.enable", {"patterns": [{"urlPattern": "http*"}]})

    def _dispatch(self, event: dict[str, Any]) -> None:
        # A handler that is still waiting when the browser closes is cancelled.
        with suppress(CancelledError):
            self._handler(PausedRequest(self._cdp.send, event))

    def browser_pid(self) -> int:
        processes = self._cdp.send("SystemInfo.getProcessInfo")["processInfo"]
        return int(next(process["id"] for process in processes if process["type"] == "browser"))
