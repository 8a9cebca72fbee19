"""Hands a built folder to the phones on a network, read-only."""

import errno
import hashlib
import os
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from ipaddress import ip_address
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import quote, unquote

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.output.names import SHELF
from colt_leaflet.serve.built_folder import BuiltFolder
from colt_leaflet.serve.network import Address
from colt_leaflet.templating import render

# Not `mimetypes`, whose answers on Windows come from whatever is in the registry.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".pdf": "application/pdf",
    ".png": "image/png",
}


class _Server(ThreadingTCPServer):
    """Not `HTTPServer`, which asks a name server what its own address is called."""

    allow_reuse_address = os.name != "nt"  # on Windows it would let two servers share a port
    daemon_threads = True
    request_queue_size = 64  # a table of phones, each asking for every cover

    def __init__(self, host: Address, port: int, folder: BuiltFolder) -> None:
        self.address_family = socket.AF_INET if host.version == 4 else socket.AF_INET6
        super().__init__((str(host), port), partial(_Handler, folder))


class _Handler(BaseHTTPRequestHandler):
    timeout = 30  # seconds; a phone that has gone to sleep keeps no thread

    def __init__(self, folder: BuiltFolder, *arguments: Any) -> None:
        self.folder = folder
        with suppress(ConnectionError):
            super().__init__(*arguments)

    def do_GET(self) -> None:
        self.wfile.write(self._answer())

    def do_HEAD(self) -> None:
        self._answer()

    def _answer(self) -> bytes:
        """Sends the head, and gives the body."""
        if not _is_own_name(self.headers.get("Host", "localhost")):
            return self._refuse(HTTPStatus.FORBIDDEN)
        path, mark, query = self.path.partition("?")
        name = unquote(path, errors="surrogateescape").removeprefix("/")
        if not name:
            name = self.folder.front_page or SHELF
        elif name.endswith("/"):
            name += SHELF
        if body := self.folder.file(name):
            return self._send(body, Path(name).suffix)
        if self.folder.file(f"{name}/{SHELF}"):
            target = f"/{quote(os.fsencode(name))}/{mark}{query}"
            self._head(HTTPStatus.FOUND, {"Location": target, "Content-Length": "0"})
            return b""
        return self._offer_games()

    def _offer_games(self) -> bytes:
        editions = self.folder.editions
        has_shelf = any("/" in page for page in editions)
        page = render("web/shelf/not-found.html", editions=editions, has_shelf=has_shelf)
        body = page.encode(errors="replace")
        headers = {"Content-Type": _TYPES[".html"], "Content-Length": str(len(body))}
        self._head(HTTPStatus.NOT_FOUND, headers)
        return body

    def _send(self, body: bytes, suffix: str) -> bytes:
        tag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
        if self.headers.get("If-None-Match") == tag:
            self._head(HTTPStatus.NOT_MODIFIED, {"ETag": tag})
            return b""
        kind = _TYPES.get(suffix, "application/octet-stream")
        headers = {"ETag": tag, "Content-Type": kind, "Content-Length": str(len(body))}
        self._head(HTTPStatus.OK, headers)
        return body

    def _refuse(self, status: HTTPStatus) -> bytes:
        self.send_error(status)
        return b""

    def _head(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        self.send_response(status)
        always = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}
        for name, value in (always | headers).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, format: str, *arguments: Any) -> None:
        """It would scroll the QR code away."""


def _is_own_name(header: str) -> bool:
    """A web site can point its own name at this machine, and so read from it; but not these."""
    host = header[1:].partition("]")[0] if header.startswith("[") else header.partition(":")[0]
    with suppress(ValueError):
        return ip_address(host) is not None
    return host.lower() == "localhost" or host.lower().endswith(".local")


@contextmanager
def sharing(folder: BuiltFolder, host: Address, port: int) -> Iterator[int]:
    """Gives the port, which is a free one if `port` is 0."""
    try:
        server = _Server(host, port, folder)
    except OSError as error:
        raise _cannot_listen(host, port, error) from None
    with server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


def _cannot_listen(host: Address, port: int, error: OSError) -> Problem:
    message = f"cannot listen on port {port} of {host}: {error.strerror}"
    hint = "choose another --port, above 1023; 0 picks a free one"
    if error.errno == errno.EADDRINUSE:
        message = f"port {port} is taken by another program"
        hint = "stop that one, or choose another --port; 0 picks a free one"
    elif error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
        message = f"{host} is not one of this computer's addresses"
        hint = "leave --host out, and the address on the Wi-Fi is found"
    return Problem(Place("colt-leaflet"), "cannot-serve", message, hint)
