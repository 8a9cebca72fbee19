"""A built folder on a web site of the test's own: on the loopback address, under a sub-path."""

import threading
import time
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler
from socketserver import ThreadingTCPServer


class Site:
    """`trouble` is how it answers now: "" (properly), "down", "slow", or an HTTP status."""

    def __init__(self, folder, path):
        self.folder, self.path = folder, path
        self.url, self.trouble, self.asked = "", "", []
        self.spared = set()  # paths that a slow host does answer
        self.moved = {}  # a path on the site, and the one that it redirects to

    def go_down(self):
        """Playwright's own offline switch does not reach a service worker."""
        self.trouble = "down"

    def come_back(self):
        self.trouble = ""


class _Host(SimpleHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def send_head(self):
        site = self.server.site
        site.asked.append(self.path)
        while site.trouble == "slow" and self.path not in site.spared:
            time.sleep(0.05)
        if site.trouble == "down":
            return None
        if site.trouble not in ("", "slow") or not self.path.startswith(site.path):
            return self.send_error(site.trouble or 404)
        if self.path in site.moved:
            self.send_response(308)
            self.send_header("Location", site.moved[self.path])
            return self.end_headers()
        del self.headers["If-Modified-Since"]  # a test can build twice in one second
        return super().send_head()

    def translate_path(self, path):
        self.directory = str(self.server.site.folder)
        return super().translate_path("/" + path.removeprefix(self.server.site.path))

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder, path="/our%20club/"):
    with ThreadingTCPServer(("127.0.0.1", 0), _Host) as server:
        server.site, server.daemon_threads = Site(folder, path), True
        server.site.url = f"http://127.0.0.1:{server.server_address[1]}{path}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.site
        finally:
            server.site.go_down()
            server.shutdown()


def wait_until_kept(page):
    """Until the shelf's worker has all its files, and answers for this page."""
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
