"""web: the inbox in a browser."""

from __future__ import annotations

import os
import threading
from typing import TYPE_CHECKING, Annotated

import typer

from appliedin.cli.options import DECIDE, examples, open_store
from appliedin.cli.output import has_terminal, warn

if TYPE_CHECKING:
    from appliedin.store.store import Store

app = typer.Typer()


@app.command(rich_help_panel=DECIDE, epilog=examples("web", "web --port 8765 --no-open"))
def web(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port on 127.0.0.1; 0 picks a free one.")
    ] = 0,
    no_open: Annotated[bool, typer.Option("--no-open", help="Only print the address.")] = False,
) -> None:
    """Do the whole search in your browser: set up, find jobs, review, send and track."""
    serve(open_store(), port, no_open)


def serve(store: Store, port: int, no_open: bool, is_demo: bool = False) -> None:
    """Until Ctrl-C."""
    from appliedin.web.server import InboxServer

    with InboxServer(store, port) as server:
        server.inbox.is_demo = is_demo
        try:
            print(server.inbox.access.address, flush=True)
            warn("Your inbox is at that address, which is for you alone. Ctrl-C stops it.", "dim")
            if not no_open and has_terminal():
                _open_browser(server.inbox.access.single_use_address())
            server.wait()
        except KeyboardInterrupt:
            if server.inbox.under_way():
                warn("\nFinishing what is under way. Ctrl-C again stops at once.")


def _open_browser(address: str) -> None:
    import webbrowser

    from appliedin.browser.launch import has_display

    # With no display, webbrowser would take the terminal over with a text browser.
    if has_display() or os.environ.get("BROWSER"):
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
