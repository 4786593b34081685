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

LOOPBACK = "127.0.0.1"
_LAST_PORT = "web port"


class _Quiet(WSGIRequestHandler):
    def log(self, type: str, message: str, *args: object) -> None:
        """Addresses hold the token and the words searched for."""


class InboxServer:
    def __init__(self, store: Store, port: int = 0) -> None:
        with _listen(port) if port else _listen_as_before(store) as listener:
            port = listener.getsockname()[1]
            self.inbox = Inbox(store, Access(port))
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
        self.inbox.close()

    def wait(self) -> None:
        # In short waits, because Ctrl-C does not interrupt a long one on Windows.
        while self._thread.is_alive():
            self._thread.join(0.5)


def _listen_as_before(store: Store) -> socket.socket:
    """Tries the last port first, since a browser keeps by port what was typed while the inbox was down."""
    try:
        listener = _listen(int(store.last_seen(_LAST_PORT) or 0))
    except AppliedInError:
        return _listen(0)
    store.see(_LAST_PORT, str(listener.getsockname()[1]))
    return listener


def _listen(port: int) -> socket.socket:
    # Bound here because Werkzeug answers a busy port by printing and exiting.
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise AppliedInError(
            f"Cannot listen on port {port}: it is in use, or not yours to use. "
            "Choose another with --port, or leave that out for a free one."
        ) from error
