"""Serving the inbox on loopback."""

import socket
import threading
from typing import Self

from werkzeug.serving import WSGIRequestHandler, make_server

from appliedin.errors import AppliedInError
from appliedin.store.store import Store
from appliedin.web.access import Access
from appliedin.web.app import create_app
from appliedin.web.inbox import Inbox
from appliedin.web.outbox import Outbox

LOOPBACK = "127.0.0.1"


class _Quiet(WSGIRequestHandler):
    def log(self, type: str, message: str, *args: object) -> None:
        """Addresses hold the token and the words searched for."""


class InboxServer:
    def __init__(self, store: Store, port: int = 0) -> None:
        # Bound here because Werkzeug answers a busy port by printing and exiting.
        try:
            listener = socket.create_server((LOOPBACK, port))
        except OSError as error:
            raise AppliedInError(
                f"Cannot listen on port {port}: it is in use, or not yours to use. "
                "Choose another with --port, or leave that out for a free one."
            ) from error
        with listener:
            port = listener.getsockname()[1]
            self.inbox = Inbox(store, Access(port), Outbox(store))
            self.app = create_app(self.inbox)
            self._http = make_server(
                LOOPBACK, port, self.app, threaded=True, request_handler=_Quiet, fd=listener.fileno()
            )
        self._thread = threading.Thread(target=self._http.serve_forever, args=(0.05,), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._http.shutdown()
        self._thread.join()
        self.inbox.outbox.close()

    def wait(self) -> None:
        # In short waits, because Ctrl-C does not interrupt a long one on Windows.
        while self._thread.is_alive():
            self._thread.join(0.5)
