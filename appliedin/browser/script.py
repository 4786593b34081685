"""Runs the reader in js/ inside a frame."""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playwright.sync_api import Frame, Locator

# Each file may use the constants of those before it.
ORDER = (
    "hints words phrases tree text controls bare traps groups parts labels nearby required sections values "
    "uploads describe entries forms buttons cookies state read waiting actions pointing lists picking api"
)
_HOME = "window[Symbol.for('appliedin')]"
_CALL = f"async (name, args) => {_HOME} ? [await {_HOME}[name](...JSON.parse(args))] : null"


@cache
def source() -> str:
    """The reader as one expression, whose value is the `api` of js/api.js."""
    folder = files("appliedin.browser") / "js"
    parts = [(folder / f"{name}.js").read_text("utf-8") for name in ORDER.split()]
    return "(() => {\n'use strict';\n" + "\n".join(parts) + "\nreturn api;\n})()"


def call(frame: Frame, name: str, *args: object) -> Any:
    """Calls a function of the reader, which is put into each document on first use."""
    # Playwright's own serialiser takes far longer than JSON over a form with thousands of options.
    run = f"JSON.stringify(await ({_CALL})(...call))"
    arguments = [name, json.dumps(args)]
    reply = json.loads(frame.evaluate(f"async (call) => {run}", arguments))
    if reply is None:
        reply = json.loads(frame.evaluate(f"async (call) => ({_HOME} ??= {source()}, {run})", arguments))
    return reply[0]


def pointed(frame: Frame, token: str) -> Locator:
    """The element that the reader marked for the real mouse or keyboard."""
    return frame.locator(f'[data-appliedin="{token}"]')
