"""Hands a preview to a browser, on this machine only."""

import json
import mimetypes
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote, urlsplit

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.serve.controls import NotOffered
from colt_leaflet.serve.preview import Preview
from colt_leaflet.templating import render

_HOST = "127.0.0.1"
_LONGEST_REQUEST = 4096  # bytes


class _Server(ThreadingHTTPServer):
    # Elsewhere this frees a port at once for a restart. On Windows it lets two servers share one.
    allow_reuse_address = os.name != "nt"
    allow_reuse_port = False


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, preview: Preview, *arguments: Any) -> None:
        self.preview = preview
        with suppress(ConnectionError):
            super().__init__(*arguments)

    def do_GET(self) -> None:
        if not self._is_for_us():
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        address = urlsplit(self.path)
        name, body = address.path.removeprefix("/") or "index.html", None
        if name == "index.html":
            body = render("serve/preview.html").encode()
        elif name == "state.json":
            body = json.dumps(self.preview.state_after(address.query)).encode()
        elif name == "source.json":
            body = json.dumps(self.preview.source(unquote(address.query))).encode()
        else:
            with suppress(Problem):
                body = self.preview.file(name)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self) -> None:
        """`/choose` takes a control's name and value, as a JSON array."""
        length = self.headers.get("Content-Length", "")
        is_short = length.isdecimal() and len(length) < 9 and int(length) <= _LONGEST_REQUEST
        body = self.rfile.read(int(length)) if is_short else b""
        # Any site can post to this address, but the browser says which one did.
        if not self._is_for_us() or self.headers["Origin"] != f"http://{self.headers['Host']}":
            self.send_error(HTTPStatus.FORBIDDEN)
        elif self.path != "/choose":
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            try:
                self.preview.choose(*_name_and_value(body))
            except NotOffered:
                self.send_error(HTTPStatus.BAD_REQUEST, explain="The game has no such choice")
            else:
                self.send_response(HTTPStatus.NO_CONTENT)
                self.end_headers()

    def _is_for_us(self) -> bool:
        """Another site can point its own name at this address, but cannot make it one of these."""
        return self.headers.get("Host", "").rsplit(":", 1)[0].lower() in (_HOST, "localhost")

    def log_message(self, format: str, *arguments: Any) -> None:
        """Requests are of no interest to an author."""


def _name_and_value(body: bytes) -> tuple[object, object]:
    with suppress(ValueError, RecursionError):
        match json.loads(body):
            case [name, value]:
                return name, value
    raise NotOffered


@contextmanager
def serving(preview: Preview, port: int) -> Iterator[str]:
    """Gives the address."""
    try:
        server = _Server((_HOST, port), partial(_Handler, preview))
    except OSError as error:
        message, hint = f"cannot listen on port {port}: {error.strerror}", "choose another --port"
        raise Problem(Place("colt-leaflet"), "cannot-serve", message, hint) from None
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{_HOST}:{server.server_port}/"
        finally:
            server.shutdown()
            preview.close()
