"""Keeping what is entered in a form until it is saved or discarded, and putting it back into the page.

A form takes part by having a key: see the `form` macro. The page's script posts the form as it is typed, and
a save that fails is kept the same way, so an entry outlives other saves, errors and restarts.
"""

import json
from html import escape

from flask import g, request
from selectolax.lexbor import LexborHTMLParser, LexborNode
from werkzeug import Response

from appliedin.store.unsaved_entries import UnsavedEntries, UnsavedEntry
from appliedin.web.access import entered_values
from appliedin.web.inbox import back_address, inbox

_NOT_TYPED = ("hidden", "file", "password", "submit")


def entries() -> UnsavedEntries:
    return UnsavedEntries(inbox().store.sql)


def unsaved_entries() -> dict[str, UnsavedEntry]:
    if "unsaved" not in g:
        g.unsaved = {entry.key: entry for entry in entries().all()}
    found: dict[str, UnsavedEntry] = g.unsaved
    return found


def changed_values() -> dict[str, list[str]]:
    """Without those that are as the form's `was` field says they were shown.

    Saving only these keeps a page that has been open for a while from undoing what was saved since.
    """
    was = json.loads(request.form.get("was", "{}"))
    return {name: values for name, values in entered_values().items() if values != [was.get(name)]}


def keep_entered() -> None:
    if not (key := request.form.get("editor")):
        return
    g.entered_is_kept = True
    name = data = None
    if upload := request.files.get("file"):
        upload.seek(0)
        name, data = upload.filename, upload.read()
    page = back_address().removeprefix(inbox().access.prefix)
    entry = UnsavedEntry(key, page, changed_values(), name)
    entries().keep(entry, request.form.get("of_job"), data)


def settle(reply: Response) -> Response:
    """After each request: a form that was saved is forgotten, and a page gets its unsaved entries back."""
    if request.method == "POST":
        if reply.status_code == 303 and "entered_is_kept" not in g and (key := request.form.get("editor")):
            entries().discard(key)
    elif g.get("unsaved") and reply.mimetype == "text/html":
        reply.set_data(refill(reply.get_data(as_text=True), g.unsaved))
    return reply


def refill(html: str, unsaved: dict[str, UnsavedEntry]) -> str:
    page = LexborHTMLParser(html)
    for form in page.css("form[data-unsaved]"):
        entered = unsaved[form.attributes["data-editor"] or ""].entered
        for control in form.css("input[name], textarea[name], select[name]"):
            _fill(control, entered.get(control.attributes["name"] or ""))
        around = form.parent
        while around is not None:
            if around.tag == "details" and "popup" not in (around.attributes.get("class") or ""):
                around.attrs["open"] = ""
            around = around.parent
    return page.html or html


def _fill(control: LexborNode, values: list[str] | None) -> None:
    kind = control.attributes.get("type")
    if kind in _NOT_TYPED or (values is None and kind != "checkbox"):
        return
    values = values or []
    if kind in ("checkbox", "radio"):
        _flag(control, "checked", control.attributes.get("value", "on") in values)
    elif control.tag == "select":
        for option in control.css("option"):
            _flag(option, "selected", (option.attributes.get("value") or "") in values)
    elif control.tag == "textarea":
        # A browser drops the first line break of a textarea.
        control.inner_html = escape("\n" + "".join(values))
    else:
        control.attrs["value"] = "".join(values)


def _flag(node: LexborNode, name: str, on: bool) -> None:
    if on:
        node.attrs[name] = ""
    elif name in node.attributes:
        del node.attrs[name]
