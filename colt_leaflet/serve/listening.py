"""What the servers of `serve`, `studio` and `share` have in common."""

import errno
import os
import socket
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from ipaddress import IPv4Address
from pathlib import PurePath
from socketserver import ThreadingTCPServer
from typing import Any

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.serve.network import Address

LOOPBACK = IPv4Address("127.0.0.1")
# Not `mimetypes`, whose answers on Windows come from whatever is in the registry.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".pdf": "application/pdf",
    ".svg": "image/svg+xml",
    ".jpg": "image/jpeg",
    **{f".{kind}": f"image/{kind}" for kind in ("png", "jpeg", "gif", "webp")},
}


class _Server(ThreadingTCPServer):
    """Not `HTTPServer`, which asks a name server what its own address is called."""

    allow_reuse_address = os.name != "nt"  # on Windows it would let two servers share a port
    daemon_threads = True
    request_queue_size = 64  # a table of phones, each asking for every cover

    def __init__(self, host: Address, port: int, handler: Callable[..., "Handler"]) -> None:
        self.address_family = socket.AF_INET if host.version == 4 else socket.AF_INET6
        super().__init__((str(host), port), handler)


class Handler(BaseHTTPRequestHandler):
    timeout = 30  # seconds; a phone that has gone to sleep keeps no thread
    caching = "no-cache"

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def answer(
        self,
        status: HTTPStatus,
        name: str = "",
        body: bytes = b"",
        headers: Mapping[str, str] | None = None,
    ) -> None:
        """`name` gives the body's type."""
        self.send_response(status)
        every = {"Cache-Control": self.caching, "X-Content-Type-Options": "nosniff"}
        if name:
            kind = _TYPES.get(PurePath(name).suffix.lower(), "application/octet-stream")
            every |= {"Content-Type": kind, "Content-Length": str(len(body))}
        for header, value in {**every, **(headers or {})}.items():
            self.send_header(header, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *arguments: Any) -> None:
        """Requests are of no interest to an author, and would scroll a QR code away."""


class LocalHandler(Handler):
    """For a page on this machine."""

    caching = "no-store"

    def is_from_our_page(self) -> bool:
        """Another site can point its own name at this address, but cannot make it one of ours.
        And it can post here, but the browser says which site did."""
        host, origin = self.headers.get("Host", ""), self.headers.get("Origin")
        is_ours = origin == f"http://{host}" or (origin is None and self.command == "GET")
        return is_ours and host.rsplit(":", 1)[0].lower() in (str(LOOPBACK), "localhost")

    def body(self, longest: int) -> bytes | None:
        """Nothing, if it is longer than that."""
        length = self.headers.get("Content-Length", "")
        is_short = length.isdecimal() and len(length) < 12 and int(length) <= longest
        return self.rfile.read(int(length)) if is_short else None


@contextmanager
def listening(
    handler: Callable[..., Handler], port: int, host: Address = LOOPBACK
) -> Iterator[int]:
    """Gives the port, which is a free one if `port` is 0."""
    try:
        server = _Server(host, port, handler)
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
