import gc
import os
import re
import shutil
import sys
from contextlib import closing

import pytest
from filelock import FileLock
from hypothesis import settings

from helpers import run
from tabs import HAS_WEBKIT, ChromiumTab, WebKitTab, webkit_driver

gc.set_threshold(200_000, 20, 20)  # laying out pages makes a great many objects
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The shell is the same engine, and opens a page in a third of the time.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
CHROMIUM = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
_AS_ON_A_PHONE = ["--font-render-hinting=none"]  # the shell would round each letter's width
NO_CHROMIUM = (
    "The browser tests were left out: there is no Chromium on PATH. Install it "
    "(`apt install chromium-headless-shell`), or set CHROMIUM to the path of Chrome or Chromium."
)
NO_WEBKIT = "There is no WebKit to test in: `apt install webkit2gtk-driver xvfb xauth`."


def pytest_terminal_summary(terminalreporter):
    if not CHROMIUM:
        files = {report.location[0] for report in terminalreporter.stats.get("skipped", [])}
        terminalreporter.write_line(f"{NO_CHROMIUM} They are in: {', '.join(sorted(files))}")


@pytest.fixture(scope="session", autouse=True)
def no_saved_settings(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        name = {"darwin": "HOME", "win32": "APPDATA"}.get(sys.platform, "XDG_CONFIG_HOME")
        patch.setenv(name, str(tmp_path_factory.mktemp("settings")))
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The output of a plain `build`: every bundled game. Not to be written to."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    out, done = shared / "built", shared / "built.done"
    with FileLock(shared / "built.lock"):
        if not done.exists():
            result = run("build", "--strict", "--out", out, cwd=shared)
            assert result.returncode == 0, result.stderr
            done.touch()
    return out


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=CHROMIUM, args=_AS_ON_A_PHONE)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser):
    """Opens a file or an address. Any console error, or any request by a file, fails the test."""
    contexts, faults = [], []

    def open_page(target, suffix="", width=360, **options):
        url = target if isinstance(target, str) else target.as_uri()
        contexts.append(browser.new_context(viewport={"width": width, "height": 740}, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(error))
        if url.startswith("file:"):
            page.on("console", lambda note: note.type == "error" and faults.append(note.text))
            # The shelf alone has pictures beside it.
            own = re.compile(rf"data:|{re.escape(url)}|file:.*/cover[^/]*\.png$")
            page.on("request", lambda r: own.match(r.url) or faults.append(r.url))
        page.goto(url + suffix)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def webkit_port(tmp_path_factory):
    if not HAS_WEBKIT:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_WEBKIT)
    with webkit_driver(tmp_path_factory.mktemp("webkit")) as port:
        yield port


@pytest.fixture(params=["chromium", pytest.param("webkit", marks=pytest.mark.slow)])
def tab(request):
    """An empty one, with nothing stored, in each engine."""
    if request.param == "chromium":
        yield ChromiumTab(request.getfixturevalue("visit")("about:blank", width=390))
    else:
        with closing(WebKitTab(request.getfixturevalue("webkit_port"))) as opened:
            yield opened
