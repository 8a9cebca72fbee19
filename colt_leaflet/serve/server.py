"""`serve`: watches a game, and hands its preview to a browser on this machine only."""

import json
import mimetypes
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import urlsplit

import watchfiles

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.pipeline.stages import EditionChoice
from colt_leaflet.serve.preview import Preview
from colt_leaflet.source.folder import locate
from colt_leaflet.templating import render

_HOST = "127.0.0.1"


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, preview: Preview, *arguments: Any) -> None:
        self.preview = preview
        with suppress(ConnectionError):
            super().__init__(*arguments)

    def do_GET(self) -> None:
        # Another site can point its own name at this address, but cannot make it one of these.
        if self.headers.get("Host", "").rsplit(":", 1)[0].lower() not in (_HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        address = urlsplit(self.path)
        name, body = address.path.removeprefix("/") or "index.html", None
        if name == "index.html":
            body = render("serve/preview.html").encode()
        elif name == "state.json":
            version = int(address.query) if address.query[:9].isdecimal() else 0
            body = json.dumps(self.preview.state_after(version)).encode()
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

    def log_message(self, format: str, *arguments: Any) -> None:
        """Requests are of no interest to an author."""


def serve_game(
    game: str,
    variants: tuple[str, ...],
    lang: str | None,
    job: PrintJob,
    port: int,
    show: Callable[[Report], None],
) -> None:
    files = locate(game)
    preview = Preview(files, EditionChoice(variants, lang), job)
    try:
        server = ThreadingHTTPServer((_HOST, port), partial(_Handler, preview))
    except OSError as error:
        message = f"cannot listen on port {port}: {error.strerror}"
        raise Problem(
            Place("colt-leaflet"), "cannot-serve", message, "choose another --port"
        ) from None
    stop = threading.Event()
    for interruption in (signal.SIGINT, signal.SIGTERM):
        signal.signal(interruption, lambda *_: stop.set())
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(f"Previewing at http://{_HOST}:{server.server_port}/ (Ctrl-C to stop)", flush=True)
    folders = [files.folder]
    if not files.path.is_dir():
        # One file may lie in a huge folder, most of which is none of our business.
        folders += [
            p
            for name in ("icons", "variants", "translations")
            if (p := files.folder / name).is_dir()
        ]
    saves = watchfiles.watch(
        *folders,
        step=10,
        stop_event=stop,
        rust_timeout=100,
        yield_on_timeout=True,
        recursive=files.path.is_dir(),
        ignore_permission_denied=True,
    )
    # The first build waits until the watch is running, so that no save is missed.
    for number, changes in enumerate(saves):
        if changes or not number:
            report = preview.rebuild()
            show(report)
            print("Waiting for a repair." if report.failed() else "Up to date.", flush=True)
    server.shutdown()
    server.server_close()
    print("Stopped.")
