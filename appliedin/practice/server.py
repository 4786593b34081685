"""A threaded HTTP server on loopback that hands each request to one function."""

import socket
import ssl
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from appliedin.practice.wire import HttpRequest, HttpResponse


class PracticeServer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128

    def __init__(
        self, answer: Callable[[HttpRequest], HttpResponse], tls: ssl.SSLContext | None, port: int = 0
    ) -> None:
        self.allow_reuse_address = bool(port)
        super().__init__(("127.0.0.1", port), _Handler)
        self.answer = answer
        self.tls = tls
        self.connections: set[socket.socket] = set()

    def start(self) -> None:
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def get_request(self) -> tuple[socket.socket, Any]:
        connection, address = self.socket.accept()
        if self.tls:
            connection = self.tls.wrap_socket(connection, server_side=True, do_handshake_on_connect=False)
        self.connections.add(connection)
        return connection, address

    def close_request(self, request: Any) -> None:
        self.connections.discard(request)
        request.close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        # Browsers hang up at any moment; only a route's own fault is worth a traceback.
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: PracticeServer

    def _serve(self) -> None:
        headers = {name.lower(): value for name, value in self.headers.items()}
        length = int(headers.get("content-length", 0))
        body = self.rfile.read(length)
        reply = (
            self.server.answer(HttpRequest(self.command, self.path, headers, body))
            if len(body) == length
            else None
        )
        if reply is None or reply.drop:
            self.close_connection = True
        else:
            self._write(reply)

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = _serve

    def _write(self, reply: HttpResponse) -> None:
        body = reply.body.encode() if isinstance(reply.body, str) else reply.body
        usual = {"Content-Type": reply.kind, "Content-Length": str(len(body)), "Cache-Control": "no-store"}
        self.send_response(reply.status)
        for name, value in (usual | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are kept in a list, not printed."""
