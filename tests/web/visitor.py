"""The inbox as a person reaches it: in a browser, or by its forms alone as with JavaScript off."""

import time
from contextlib import contextmanager

import httpx
from playwright.sync_api import expect, sync_playwright
from selectolax.lexbor import LexborHTMLParser

from appliedin.browser.launch import launch

PATIENCE = 120


def words(node):
    return " ".join(node.text().split())


class Visitor:
    def __init__(self, server):
        self.server = server
        self.http = httpx.Client(follow_redirects=True, trust_env=False, timeout=PATIENCE)
        self.http.get(server.inbox.access.address)
        self.origin = server.inbox.access.address.partition("/?")[0]
        self.root = self.origin + self.prefix

    def open(self, path):
        return self._arrive(
            self.http.get(self.origin + path if path.startswith(self.prefix) else self.root + path)
        )

    @property
    def prefix(self):
        return self.server.inbox.access.prefix

    def form(self, button, near=""):
        """The address and the values that pressing it would send."""
        for form in self.page.css("form[method=post]"):
            place = form.parent.parent if form.parent.attributes.get("class") == "edit" else form.parent
            place = place.parent if place.attributes.get("class") == "removing" else place
            for found in form.css("button"):
                if words(found).startswith(button) and near in words(place):
                    given = [*form.css("input[type=hidden], input[checked]"), found]
                    named = [each.attributes for each in given if each.attributes.get("name")]
                    action = found.attributes.get("formaction") or form.attributes["action"]
                    return self.origin + action, {each["name"]: each.get("value") or "" for each in named}
        raise AssertionError(f"no button {button!r} near {near!r} in: {self.text}")

    def press(self, button, near="", files=None, **typed):
        address, values = self.form(button, near)
        return self.post(address, values | typed, files)

    def post(self, address, values, files=None):
        return self._arrive(
            self.http.post(address, data=values, files=files, headers={"Origin": self.origin})
        )

    def until(self, happened):
        deadline = time.monotonic() + PATIENCE
        while not happened():
            assert time.monotonic() < deadline
            time.sleep(0.05)

    def until_idle(self):
        self.until(lambda: not self.server.inbox.under_way())

    def link(self, text):
        found = next(each for each in self.page.css("a") if words(each).startswith(text))
        return self.http.get(self.origin + found.attributes["href"])

    def _arrive(self, reply):
        self.reply, self.page = reply, LexborHTMLParser(reply.text)
        self.text = words(self.page.body)
        assert "Unexpected" not in self.text, self.text
        return self.text


def button(page, name):
    return page.get_by_role("button", name=name)


def submit(page, pressed):
    with page.expect_navigation():
        (button(page, pressed) if isinstance(pressed, str) else pressed).click()


@contextmanager
def browsing(server, **options):
    """Fails on any script error, and on anything that the content security policy had to stop."""
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        page, faults = launch(playwright, visible=False).new_context(**options).new_page(), []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.goto(server.inbox.access.address)
        yield page
        assert faults == []
