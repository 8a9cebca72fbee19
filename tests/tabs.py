"""A browser's tab, worked in the same way in Chromium and in WebKit, which is Safari's engine.

Playwright drives only a WebKit of its own, so Debian's is driven by WebDriver.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

PATIENCE = 120  # seconds, before a wait fails. None is waited out when all is well.
HAS_WEBKIT = all(map(shutil.which, ("WebKitWebDriver", "xvfb-run")))
_KEYS = {"Enter": "\ue007", "Tab": "\ue004", "Escape": "\ue00c"}
_SHOWN = """(selector, words) => [...document.querySelectorAll(selector)].filter(one =>
    one.checkVisibility() && (words === null || one.textContent.trim() === words))"""
# Where a thumb can land on it. It is scrolled to only if it is out of sight or covered.
_POINT = f"""(selector, words) => {{
    const [one] = ({_SHOWN})(selector, words);
    const point = () => {{
        const box = one.getClientRects()[0];
        const at = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        const hit = document.elementFromPoint(...at);
        return one.contains(hit) || hit?.closest("label")?.control === one ? at : null;
    }};
    return one && (point() ?? (one.scrollIntoView({{block: "center", inline: "center"}}), null));
}}"""
_FRAMES = """async () => {
    for (const next of [requestAnimationFrame, requestAnimationFrame, setTimeout]) {
        await new Promise(done => next(done));
    }
}"""


def wait_for(look, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"still waiting for {what}"
        time.sleep(0.02)
    return found


class Tab:
    """Each kind has `load`, `reload`, `run`, `click` and `press`."""

    def open(self, address):
        self.load("about:blank")  # or another fragment of the same page would not load it
        self.load(address)
        self.settle()

    def settle(self):
        self.run("() => document.fonts.ready.then(() => null)")
        self.run(_FRAMES)

    def until(self, script, *arguments):
        return wait_for(lambda: self.run(script, *arguments), f"{script} {arguments}")

    def tap(self, selector, words=None):
        point = self.until(_POINT, selector, words)
        self.run("() => { window.tapped = new Promise(done => (onpointerup = done)) }")
        self.click(*point)
        self.run("() => tapped.then(() => null)")
        self.settle()

    def follow(self, selector):
        """A link to another page."""
        self.load(self.run("selector => document.querySelector(selector).href", selector))
        self.settle()

    def look_up(self, words):
        self.tap("#_search")
        self.run("() => document.querySelector('#_search').select()")
        for key in words:
            self.press(key)
        self.until("words => document.querySelector('#_search').value === words", words)

    def go(self, steps):
        """Back or forward, within the page."""
        self.run("n => new Promise(done => { onpopstate = () => done(); history.go(n) })", steps)
        self.settle()

    def texts(self, selector):
        script = f"selector => ({_SHOWN})(selector, null).map(one => one.textContent)"
        return [" ".join(text.split()) for text in self.run(script, selector)]

    @property
    def address(self):
        return self.run("() => location.href")


class ChromiumTab(Tab):
    def __init__(self, page):
        self.page = page
        self.load, self.reload = page.goto, page.reload
        self.click, self.press = page.mouse.click, page.keyboard.press

    def run(self, script, *arguments):
        return self.page.evaluate(f"all => ({script})(...all)", list(arguments))


class WebKitTab(Tab):
    def __init__(self, port):
        self.port, self.session = port, ""
        timeouts = {"script": PATIENCE * 1000}
        opened = self.send("", capabilities={"alwaysMatch": {"timeouts": timeouts}})
        self.session = f"/{opened['sessionId']}"
        self.send("/window/rect", width=390, height=780)  # its toolbar keeps it some 450 wide

    def send(self, command, method="POST", **fields):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=2 * PATIENCE)) as driver:
            driver.request(method, f"/session{self.session}{command}", json.dumps(fields))
            answer = driver.getresponse()
            value = json.load(answer)["value"]
        assert answer.status == 200, value
        return value

    def close(self):
        self.send("", "DELETE")

    def load(self, address):
        self.send("/url", url=address)

    def reload(self):
        self.send("/refresh")

    def run(self, script, *arguments):
        return self.send("/execute/sync", script=f"return ({script})(...arguments)", args=arguments)

    def click(self, x, y):
        buttons = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        moves = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}, *buttons]
        self.send("/actions", actions=[{"type": "pointer", "id": "thumb", "actions": moves}])

    def press(self, key):
        moves = [{"type": kind, "value": _KEYS.get(key, key)} for kind in ("keyDown", "keyUp")]
        self.send("/actions", actions=[{"type": "key", "id": "keys", "actions": moves}])


@contextmanager
def webkit_driver(home):
    """On a screen of its own, keeping its files in `home`. Gives its port."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CACHE", "CONFIG", "DATA")}
    plain = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "GDK_BACKEND": "x11"}
    driver = subprocess.Popen(
        ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"],
        env=os.environ | folders | plain | {"TMPDIR": str(home)},
        start_new_session=True,
    )

    def is_listening():
        assert driver.poll() is None, "WebKitWebDriver did not start"
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    try:
        wait_for(is_listening, "WebKitWebDriver")
        yield port
    finally:
        with suppress(ProcessLookupError):
            os.killpg(driver.pid, signal.SIGTERM)  # with its screen and its browser
        driver.wait()
