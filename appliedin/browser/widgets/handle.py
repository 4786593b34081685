"""One widget on a live page."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import Frame, Locator

from appliedin.browser.reading import FillError
from appliedin.browser.script import call, pointed
from appliedin.browser.snapshot import ControlValue, PageQuestion

MAX_NAMED = 8


class Redrawn(Exception):
    """The page replaced the widget, so it has to be found again."""


@dataclass
class Handle:
    frame: Frame
    question: PageQuestion
    offline: bool
    find_again: Callable[[str], PageQuestion | None]

    @property
    def held(self) -> ControlValue:
        return self.question.held

    def act(self, name: str, *args: object) -> Any:
        """Runs one of js/api.js's actions on the widget, and notes what it holds afterwards."""
        reply = call(self.frame, "act", self.question.ref, name, *args)
        if reply is None:
            raise Redrawn
        if reply["held"] is None:
            self.refresh()
        else:
            self.question.held = ControlValue.model_validate(reply["held"])
        return reply["result"]

    def refresh(self) -> None:
        question = self.find_again(self.question.field.id)
        if question is None:
            raise self.error("left the page while it was being filled")
        self.question = question

    def element(self, token: str) -> Locator:
        return pointed(self.frame, token)

    def error(self, problem: str, options: list[str] | None = None) -> FillError:
        named = "; ".join((options or [])[:MAX_NAMED]) + ("; ..." if len(options or []) > MAX_NAMED else "")
        return FillError(
            f'"{self.question.field.label}" {problem}.' + (f" It offers: {named}." if named else "")
        )


def as_list(value: str | list[str] | None) -> list[str]:
    return [value] if isinstance(value, str) and value else list(value or [])
