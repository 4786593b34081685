"""A page's own "Are you sure?" box."""

import re

from playwright.sync_api import Page

from appliedin.browser.sending.wording import asks_to_submit

_BOXES = "dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true]"
_YES = re.compile(r"^\W*(?:yes|confirm|submit|send|ok|ja|oui|sí)\b", re.IGNORECASE)


def say_yes(page: Page) -> bool:
    """Only to a box that asks whether to submit, and asks nothing else."""
    for frame in (one for one in page.frames if one.url):
        for box in frame.locator(_BOXES).filter(visible=True).all():
            buttons = box.get_by_role("button", name=_YES)
            has_questions = box.locator("input:not([type=hidden]), select, textarea").count()
            words = " ".join([box.inner_text(), *buttons.all_inner_texts()])
            if buttons.count() == 1 and not has_questions and asks_to_submit(words):
                buttons.click(no_wait_after=True)
                return True
    return False
