"""The form engine's Playwright driver: puts the engine into a frame, and is its mouse and keyboard.

The engine is evaluated rather than fetched, so it runs under any Content Security Policy and with the network
cut. A call comes back with its result, or with a request such as a click; engine/driver/remote.js is the
other half.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from playwright.sync_api import ElementHandle, Error, FilePayload, Frame, Page
from playwright.sync_api import TimeoutError as TimedOut

from appliedin.browser.protocol import MAX_FRAMES, FrameSnapshot, best_of, engine_phrases, may_hold_form
from appliedin.engine.linker import script

CHOOSER_MS = 5000
FRAME_CLICK_MS = 1500

_REMOTE = "window[Symbol.for('appliedin')]"
# Playwright's own serialiser takes far longer than JSON over a form with thousands of options.
_SEND = f"async ([how, text]) => {_REMOTE} && JSON.stringify(await {_REMOTE}[how](...JSON.parse(text)))"


class EngineError(Error):
    """The engine threw. It is a browser error, so that callers deal with it as with a page that broke."""


def call(frame: Frame, name: str, *args: object, files: Mapping[str, bytes] | None = None) -> Any:
    """Calls a function of the engine. `files` holds what it may attach, by SHA-256."""
    message = _send(frame, "call", name, args)
    if message is None:
        frame.evaluate(_installer())
        message = _send(frame, "call", name, args)
    while message and (request := message.get("request")):
        if request.get("last"):
            _click(frame, request, only_once=True)
            return "pressed"
        try:
            reply = {"value": _carry_out(frame, request, files or {})}
        except Error as error:
            reply = {"error": error.message.splitlines()[0]}
        message = _send(frame, "resume", reply)
    if message is None:
        raise Error("The page navigated while the engine was at work.")
    if "error" in message:
        raise EngineError(message["error"])
    return message["result"]


def look(page: Page, baseline: object = None) -> tuple[Frame, FrameSnapshot]:
    """The frame that holds the form, or failing that the one with most to say."""
    main = FrameSnapshot.model_validate(call(page.main_frame, "read", baseline))
    frames = [] if main.outranks_frames else [one for one in page.frames[1:] if may_hold_form(one.url)]
    inner = []
    for frame in sorted(frames, key=lambda one: one.url == "about:blank")[:MAX_FRAMES]:
        with suppress(Error):  # Advertising frames come and go.
            if frame.frame_element().is_visible():
                inner.append((frame, FrameSnapshot.model_validate(call(frame, "read", baseline))))
    best = best_of(main, [snapshot for _, snapshot in inner])
    return next((frame for frame, snapshot in inner if snapshot is best), page.main_frame), best


@cache
def _installer() -> str:
    phrases = json.dumps(engine_phrases())
    return f"() => {{ {_REMOTE} ??= {script('driver/remote.js')}.createRemote({phrases}); }}"


def _send(frame: Frame, how: str, *args: object) -> dict[str, Any] | None:
    """None if the document has no engine."""
    reply = frame.evaluate(_SEND, [how, json.dumps(args)])
    return json.loads(reply) if reply else None


def _carry_out(frame: Frame, request: dict[str, Any], files: Mapping[str, bytes]) -> object:
    match request:
        case {"do": "click"}:
            return _click(frame, request)
        case {"do": "press", "key": key}:
            frame.page.keyboard.press(key)
        case {"do": "type", "text": text}:
            frame.page.keyboard.type(text)
        case {"do": "attach", "file": file}:
            _target(frame).set_input_files(_payload(file, files))
        case {"do": "choose", "file": file}:
            with frame.page.expect_file_chooser(timeout=CHOOSER_MS) as opening:
                frame.evaluate(f"{_REMOTE}.tap()")
            opening.value.set_files(_payload(file, files))
        case {"do": "pickPlace", "wanted": wanted, "options": options}:
            from appliedin.places.match import pick_place

            return pick_place(wanted, options)
    return None


def _click(frame: Frame, request: dict[str, Any], only_once: bool = False) -> bool:
    """False if the real mouse cannot reach it. A frame cannot see what the page round it has laid on top."""
    if frame.parent_frame is None:
        frame.page.mouse.click(request["x"], request["y"])
        return True
    target = _target(frame)
    try:
        target.hover(timeout=FRAME_CLICK_MS)
    except TimedOut:
        if only_once:
            frame.evaluate(f"{_REMOTE}.tap()")
        return False
    frame.page.mouse.down()
    frame.page.mouse.up()
    return True


def _target(frame: Frame) -> ElementHandle:
    element = frame.evaluate_handle(f"{_REMOTE}.target()").as_element()
    if element is None:
        raise Error("The element has left the page.")
    return element


def _payload(file: dict[str, str], files: Mapping[str, bytes]) -> FilePayload:
    return {"name": file["name"], "mimeType": file["type"], "buffer": files[file["sha256"]]}
