"""`share`, always on the loopback address. An address is chosen only among made-up adapters."""

import errno
import os
import pty
import re
import shutil
import signal
import socket
import subprocess
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
import pytest
import zxingcpp
from PIL import Image

import colt_leaflet
from colt_leaflet.diagnostics import Problem
from colt_leaflet.serve.built_folder import BuiltFolder
from colt_leaflet.serve.invitation import advice, reach_of, what_is_exposed
from colt_leaflet.serve.sharing import sharing

from helpers import COMMAND, PIG, edit, files_in, run, write

LOOPBACK = ip_address("127.0.0.1")
HERE = ("--host", "127.0.0.1")


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    folder = tmp_path_factory.mktemp("earlier")
    colt_leaflet.build(write(folder / "épic pig.yaml", PIG), folder / "out")
    return folder


@pytest.fixture
def out(earlier, tmp_path):
    shutil.copytree(earlier, tmp_path, dirs_exist_ok=True)
    return tmp_path / "out"


@contextmanager
def shared(folder):
    """Gives a function that asks for a path, and gives the response with its `body`."""

    def ask(path, method="GET", **headers):
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            connection.request(method, path, headers=headers)
            response = connection.getresponse()
            response.body = response.read()
            return response

    with sharing(BuiltFolder(folder), LOOPBACK, 0) as port:
        ask.url = f"http://127.0.0.1:{port}/"
        yield ask


GAME = "/%C3%A9pic%20pig"


def test_it_serves_what_was_built_as_what_it_is(out):
    kinds = {
        "/": ("index.html", "text/html; charset=utf-8"),
        f"{GAME}/?players=4": ("épic pig/index.html", "text/html; charset=utf-8"),
        f"{GAME}/leaflet.pdf": ("épic pig/leaflet.pdf", "application/pdf"),
        "/shelf.webmanifest": ("shelf.webmanifest", "application/manifest+json"),
    }
    with shared(out) as ask:
        for path, (name, kind) in kinds.items():
            answer = ask(path)
            assert (answer.body, answer.headers["Content-Type"]) == (
                (out / name).read_bytes(),
                kind,
            )
        assert ask(f"{GAME}?players=4").headers["Location"] == f"{GAME}/?players=4"
        assert (ask("/", "HEAD").status, ask("/", "HEAD").body) == (200, b"")


def test_a_new_build_is_served_at_once_and_an_unchanged_file_is_not_sent_again(out):
    with shared(out) as ask:
        held = {"If-None-Match": ask(f"{GAME}/").headers["ETag"]}
        assert ask(f"{GAME}/", **held).status == 304
        edit(out.parent / "épic pig.yaml", "100", "50")
        colt_leaflet.build(out.parent / "épic pig.yaml", out)
        assert b"bank 50 points" in ask(f"{GAME}/", **held).body


def test_it_serves_nothing_else(out):
    secret = write(out.parent / "secret.txt", "secret")
    for name in ("notes.txt", ".env", ".git/config", "épic pig/mine.html", "photos/index.html"):
        write(out / name, "secret")
    write(out / "épic pig/cover.png", "a secret, saved over what was built")
    (out / "épic pig/leaflet.pdf").unlink()
    (out / "épic pig/leaflet.pdf").symlink_to(secret)
    (out / "linked").symlink_to(shutil.copytree(out / "épic pig", out.parent / "elsewhere"))
    shutil.copytree(out / "épic pig", out / ".hidden")
    paths = [
        *("/notes.txt", "/.env", "/%2eenv", "/.git/config", "/.shelf.json", "/photos/", "/photos"),
        *(f"{GAME}/{name}" for name in ("mine.html", "leaflet.pdf", "cover.png", ".shelf.json")),
        *("/linked/", "/linked", "/linked/cover.png", "/.hidden/index.html"),
        *("/../secret.txt", "/%2e%2e/secret.txt", "/..%2fsecret.txt", "/..\\secret.txt"),
        *("/../elsewhere/index.html", f"/{secret}", f"/%2f{secret}"),
        *("/%00", "/%ff", "/" + "a" * 999),
    ]  # fmt: skip
    with shared(out) as ask:
        assert {path: ask(path).status for path in paths} == dict.fromkeys(paths, 404)
    assert BuiltFolder(out).titles == ["Pig"]


def test_it_changes_nothing_and_answers_to_no_other_sites_name(out):
    before = files_in(out)
    with shared(out) as ask:
        assert {ask("/index.html", way).status for way in ("PUT", "POST", "DELETE")} == {501}
        names = ("games.example", "127.0.0.1.example:80", "laptop.local:8100", "[::1]:8100")
        assert [ask("/", Host=name).status for name in names] == [403, 403, 200, 200]
    assert files_in(out) == before


def test_a_phone_goes_from_the_shelf_to_a_rule_and_back(out, visit):
    with shared(out) as ask:
        page = visit(ask.url)
        page.get_by_role("link", name="Quick reference").click()
        page.get_by_role("combobox").fill("bank")
        assert "Winning" in page.get_by_role("option").first.inner_text()
        page.get_by_role("link", name="All games").click()
        page.get_by_role("heading", name="Player aids").wait_for()


@pytest.mark.parametrize("folder", ["", "épic pig"])
def test_a_mistyped_address_leads_to_the_games(out, visit, folder):
    with shared(out / folder) as ask:
        page = visit(f"{ask.url}epic/pg")
        assert "Nothing is at this address" in page.get_by_role("heading").inner_text()
        assert page.get_by_role("link", name="All games").count() == (not folder)
        page.get_by_role("link", name="Pig").click()
        assert "bank 100 points" in page.locator("#winning").inner_text()


def test_one_games_folder_can_be_shared(out):
    with shared(out / "épic pig") as ask:
        assert b"bank 100 points" in ask("/").body
        assert (ask("/leaflet.pdf").status, ask("/../index.html").status) == (200, 404)


def said_by_share(out, is_terminal, **environment):
    command = [*COMMAND, "share", out, *HERE, "--port", "0"]
    reader, writer = pty.openpty() if is_terminal else os.pipe()
    environment = {**os.environ, "NO_COLOR": "", "PYTHONIOENCODING": "utf-8", **environment}
    with (
        subprocess.Popen(command, stdout=writer, env=environment) as server,
        os.fdopen(reader, encoding="utf-8") as screen,
    ):
        os.close(writer)
        lines = []
        for line in screen:
            lines.append(line.rstrip("\n"))
            if "Ctrl-C" in line:
                break
        server.send_signal(signal.SIGINT)
        assert (screen.readline(), server.wait()) == ("Stopped.\n", 0)
    return lines


def scanned(lines, ink, ground):
    """What a camera reads, if it takes only dark on light, from a terminal of these colours."""
    picture = Image.new("L", (100, 2 * len(lines) + 4), ground)
    for row, line in enumerate(lines, 1):
        for column, (front, back, letter) in enumerate(
            re.findall(r"(?:\x1b\[38;5;(\d+);48;5;(\d+)m)?(.)", line.removesuffix("\x1b[0m")), 2
        ):
            shades = {"16": 0, "231": 255}
            front, back = shades.get(front, ink), shades.get(back, ground)
            picture.putpixel((column, 2 * row), front if letter in "▀█" else back)
            picture.putpixel((column, 2 * row + 1), front if letter in "▄█" else back)
    picture = picture.resize((picture.width * 6, picture.height * 6), Image.Resampling.NEAREST)
    return [code.text for code in zxingcpp.read_barcodes(picture, try_invert=False)]


@pytest.mark.parametrize(
    ("is_terminal", "no_colour"), [(True, ""), (True, "1"), (False, "")], ids=str
)
def test_it_says_what_it_exposes_and_its_code_scans_on_light_and_dark(out, is_terminal, no_colour):
    first, second, *code, last = said_by_share(out, is_terminal, NO_COLOR=no_colour)
    count = sum(not path.name.startswith(".") for path in files_in(out))
    assert first == f"Sharing Pig: the {count} files that builds wrote in {out}, read-only."
    assert second.startswith("Only this computer")
    url = re.search(r"http://\S+", last)[0]
    assert urlsplit(url).hostname == "127.0.0.1"
    assert scanned(code, ink=20, ground=250) == scanned(code, ink=220, ground=25) == [url]
    assert ("\x1b" in code[0]) == (is_terminal and not no_colour)


def test_a_terminal_that_cannot_draw_the_code_gets_the_address(out):
    *_, code, last = said_by_share(out, False, PYTHONIOENCODING="ascii")
    assert code.startswith("(No QR code") and "http://127.0.0.1:" in last


def test_no_build_a_taken_port_and_a_mistyped_address_are_explained(out, tmp_path):
    result = run("share", *HERE, cwd=tmp_path)
    assert result.returncode == 1
    assert "build: error[cannot-serve]: there is no such folder" in result.stderr
    write(tmp_path / "mine/index.html", "mine")
    result = run("share", "mine", *HERE, cwd=tmp_path)
    assert "nothing has been built here" in result.stderr and "colt-leaflet build" in result.stderr
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = run("share", out, *HERE, "--port", port)
    assert result.returncode == 1 and f"port {port} is taken" in result.stderr
    result = run("share", out, "--host", "127.0.0.1:8100")
    assert result.returncode == 2 and "with no port" in result.stderr


def test_an_address_that_the_machine_lacks_is_explained(out, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")

    monkeypatch.setattr(socket.socket, "bind", refuse)
    with pytest.raises(Problem) as raised, shared(out):
        pass
    assert raised.value.diagnostic.message == "127.0.0.1 is not one of this computer's addresses"


@pytest.fixture
def machine(monkeypatch):
    """Takes each adapter's name and address. No socket can be made meanwhile."""

    def having(adapters):
        made = [
            ifaddr.Adapter(name, name, [ifaddr.IP((ip, 0, 0) if ":" in ip else ip, 24, name)])
            for name, ip in {"lo": "127.0.0.1", "en9": "169.254.3.4", **adapters}.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)
        monkeypatch.setattr(socket, "socket", None)

    return having


@pytest.mark.parametrize(
    "adapters",
    [
        {"docker0": "172.17.0.1", "tun0": "10.8.0.2", "eth1": "fe80::1", "wlp3s0": "192.168.1.20"},
        {"utun3": "10.8.0.2", "en5": "10.0.0.4", "en0": "192.168.1.20"},
        {"Hyper-V Virtual Ethernet Adapter": "172.20.0.1", "Intel(R) Wi-Fi 6": "192.168.1.20"},
        {"wlan0": "203.0.113.5", "br-5f2a": "172.18.0.1", "eth0": "192.168.1.20"},
    ],
    ids=["Linux", "macOS", "Windows", "by cable"],
)
def test_it_listens_on_the_wi_fi_alone(machine, adapters):
    machine(adapters)
    reach = reach_of(None)
    assert (str(reach.listening), reach.url(8100)) == ("192.168.1.20", "http://192.168.1.20:8100/")


def test_it_says_who_can_read_and_what_plain_http_cannot_do(machine, out):
    machine({"eth0": "10.0.0.4", "wlan0": "192.168.1.20"})
    folder, reach = BuiltFolder(out), reach_of(None)
    said = " ".join([*what_is_exposed(folder, reach), *advice(reach)])
    for words in ("Anyone on this network", "cannot install", "offline", "--host 10.0.0.4 (eth0)"):
        assert words in said
    everywhere = reach_of(ip_address("0.0.0.0"))
    assert everywhere.url(80) == "http://192.168.1.20:80/"
    assert "perhaps from the internet" in " ".join(what_is_exposed(folder, everywhere))
    assert reach_of(ip_address("::1")).url(80) == "http://[::1]:80/"


@pytest.mark.parametrize("adapters", [{}, {"eth0": "203.0.113.5"}, {"docker0": "172.17.0.1"}])
def test_with_no_local_network_it_chooses_no_other(machine, adapters):
    machine(adapters)
    with pytest.raises(Problem) as raised:
        reach_of(None)
    found = raised.value.diagnostic
    assert found.code == "cannot-serve" and "no local network" in found.message
    assert all(address in found.hint for address in adapters.values())
