"""Only its owner reaches the studio, and only a game's own folder can be reached through it."""

import base64
import json
import re
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from helpers import CONTENT, PIG, files_in, write
from previewing import studio

SVG = '<svg xmlns="http://www.w3.org/2000/svg"><script>document.title = "ran"</script></svg>'


class Client:
    def __init__(self, address, home):
        self.home, self.host, self.page = home, urlsplit(address).netloc, urlsplit(address).path
        self.top = self.page.rsplit("/", 2)[0] + "/"

    def send(self, path, fields=None, **headers):
        """Gives the status and the body. With `fields`, it posts."""
        own = {"Host": self.host, "Origin": None if fields is None else f"http://{self.host}"}
        sent = {name: value for name, value in (own | headers).items() if value}
        with closing(HTTPConnection(self.host, timeout=120)) as connection:
            body = None if fields is None else json.dumps(fields)
            connection.request("POST" if body else "GET", path, body, sent)
            answer = connection.getresponse()
            return answer.status, answer.read().decode(errors="replace")

    def ask(self, name, /, **fields):
        return json.loads(self.send((self.top if name == "new" else self.page) + name, fields)[1])


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    write(home / "diary.yaml", "title: Private\n")
    write(home / "private.svg", SVG)
    game = write(home / "pig/game.yaml", PIG).parent
    write(game / "own.svg", SVG)
    write(game / "notes.txt", "Private")
    (game / "linked.yaml").symlink_to(home / "diary.yaml")
    (game / "linked.svg").symlink_to(home / "private.svg")
    (game / "pictures").symlink_to(home)
    with studio(home, game) as (_, address):
        yield Client(address, home)


@pytest.fixture(autouse=True)
def nothing_is_written(client):
    client.send(client.page)  # which notes it as a recent game
    before = files_in(client.home)
    yield
    after = files_in(client.home)
    assert {name: data for name, data in after.items() if name.parts[0] != ".cache"} == {
        name: data for name, data in before.items() if name.parts[0] != ".cache"
    }


def encoded(text):
    return base64.b64encode(text.encode()).decode()


def test_it_needs_the_secret_and_our_own_host_and_origin(client):
    version = client.ask("text", name="game.yaml")["version"]
    change = {"name": "game.yaml", "text": "title: Taken\n", "version": version}
    key, foreign = client.page.split("/")[2], "elsewhere.invalid"
    ticket = re.search(r'data-made="(.*?)"', client.send(client.page)[1])[1]
    refused = [
        *(client.send(path) for path in ("/", "/state.json", f"/{key}/", f"/{'0' * 32}/{key}/")),
        *(client.send(f"{path}save", change) for path in ("/", f"/{'0' * 32}/{key}/", ticket)),
        client.send(client.page, Host=foreign),
        client.send(f"{client.page}state.json", Origin=f"http://{foreign}"),
        client.send(f"{client.page}save", change, Host=foreign, Origin=f"http://{foreign}"),
        *(
            client.send(f"{client.page}save", change, Origin=origin)
            for origin in (f"http://{foreign}", "http://127.0.0.1:1", "null", None)
        ),
    ]
    assert {status for status, _ in refused} == {403}
    assert not any(client.top[1:-1] in body or "Pig" in body for _, body in refused)
    assert {client.send(ticket + name)[0] for name in ("", "state.json", "picture?own.svg")} == {
        404
    }


def test_no_path_or_link_leads_out_of_the_folder(client):
    assert [file["name"] for file in client.ask("files")] == ["game.yaml"]
    outside = ("../diary.yaml", str(client.home / "diary.yaml"), "linked.yaml", "../new.yaml")
    for name in (*outside, "pictures/diary.yaml", "notes.txt", ".git/config"):
        assert client.ask("text", name=name)["code"] == "outside-folder"
        assert client.ask("save", name=name, text="Taken", version="")["code"] == "outside-folder"
    for name in ("../private.svg", "linked.svg", "pictures/private.svg", "notes.txt"):
        assert client.send(f"{client.page}picture?{name}")[0] in (404, 422)
    for name in ("../a.csv", "/a.csv", "..\\a.csv", "C:a.csv", ".hidden.csv"):
        assert client.ask("add", name=name, data=encoded("A"))["code"] == "outside-folder"
        assert client.ask("new", dropped={name: encoded("A")})["code"] == "outside-folder"
    assert client.ask("add", name="a.svg", data=encoded(SVG))["code"] == "outside-folder"


def test_a_bundled_game_is_never_written_to(client):
    key = re.search(r'href="(\w+)/"><img[^>]*><b>Hearts', client.send(client.top)[1])[1]
    before = files_in(CONTENT / "hearts")
    for name, fields in {
        "save": {"name": "game.yaml", "text": "", "version": ""},
        "add": {"name": "a.csv", "data": encoded("A")},
    }.items():
        status, body = client.send(f"{client.top}{key}/{name}", fields)
        assert status == 422 and "bundled" in body
    assert files_in(CONTENT / "hearts") == before


def test_what_is_too_big_or_no_game_is_refused(client):
    assert client.ask("add", name="a.csv", data=encoded("A" * 20_000_001))["code"] == "limit"
    assert "100,000,000" in client.send(f"{client.top}new", {}, **{"Content-Length": "9" * 10})[1]
    for name, code in {
        "a.pdf": "bad-document",
        "a.docx": "bad-document",
        "a.png": "no-game",
    }.items():
        assert client.ask("new", dropped={name: encoded("A")})["code"] == code
    for name, fields in (("save", {"name": 1}), ("choose", ["layout", "scroll"]), ("close", {})):
        assert client.send(client.page + name, fields)[0] in (400, 404)


@pytest.mark.slow
def test_an_authors_picture_runs_no_script(client, visit):
    page = visit(f"http://{client.host}{client.page}picture?own.svg")
    assert page.locator("svg").count() == 1 and page.title() != "ran"
