"""Hands the studio to its owner's browser, and to nobody else.

Every address begins with this run's secret. A page that is made from an author's files could read
its own address, so that begins with the `ticket` instead, which opens only such pages.
"""

import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import lru_cache, partial
from http import HTTPStatus
from typing import Any
from urllib.parse import unquote

from pydantic import ValidationError, validate_call

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.model.looks import LOOKS
from colt_leaflet.paper.job import BadOption
from colt_leaflet.serve.controls import NotOffered
from colt_leaflet.serve.faults import surviving
from colt_leaflet.serve.listening import LOOPBACK, LocalHandler, listening
from colt_leaflet.serve.preview import as_shown
from colt_leaflet.serve.server import asked_of
from colt_leaflet.serve.studio.library import listing
from colt_leaflet.serve.studio.open_game import OpenGame
from colt_leaflet.serve.studio.studio import Studio
from colt_leaflet.source import limits
from colt_leaflet.templating import render

_USUAL_PORT = 8000
_MOST_DROPPED = 100_000_000  # bytes at once
_OF_THE_STUDIO = ("new", "icons", "reveal", "sides")
_OF_A_GAME = (
    *("choose", "reader", "files", "text", "save"),
    *("edit", "outline", "add", "make", "outdated"),
)
_OUR_PAGE = (  # It evaluates no string itself, but a browser that is driven by a test does.
    "default-src 'self' data: blob:; style-src 'unsafe-inline'; "
    "script-src 'nonce-{}' 'unsafe-eval'; frame-ancestors 'none'; "
    "base-uri 'none'; form-action 'none'"
)
_THEIR_PICTURE = "sandbox; default-src data: 'unsafe-inline'; script-src 'none'"
_THEIR_PAGE = (
    "sandbox allow-scripts allow-downloads allow-popups allow-popups-to-escape-sandbox; "
    "default-src data: 'unsafe-inline'"
)
_checked: Callable[[Any], Any] = lru_cache(64)(validate_call)


class _Handler(LocalHandler):
    def __init__(self, studio: Studio, *arguments: Any) -> None:
        self.studio = studio
        super().__init__(*arguments)

    def do_GET(self) -> None:
        studio, (path, _, query) = self.studio, self.path.partition("?")
        first, key, name, *_ = map(unquote, (*path.removeprefix("/").split("/", 2), "", ""))
        is_made = self.command == "GET" and _is_same(first, studio.ticket)
        if not self.is_from_our_page() or not (is_made or _is_same(first, studio.secret)):
            self.body(65536)  # or the refusal may be cut off
            return self._send("shut.html", render("serve/studio/shut.html"), HTTPStatus.FORBIDDEN)
        report = Report()
        with surviving(None, report):
            if is_made:
                return self._send_made(studio.game(key), name)
            if self.command == "POST":
                return self._do(key, name)
            if key:
                return self._send_of_game(key, name, unquote(query))
            own, bundled = studio.library.own(), studio.library.bundled()
            return self._send_page("start", own=[*map(listing, own)], bundled=map(listing, bundled))
        refusal = next((json.dumps(as_shown(found)) for found in report), None)
        return self._send("problem.json", refusal, HTTPStatus.UNPROCESSABLE_ENTITY)

    def do_POST(self) -> None:
        self.do_GET()

    def _do(self, key: str, name: str) -> None:
        """A request names a method, and has its arguments in JSON."""
        if (body := self.body(_MOST_DROPPED * 3 // 2)) is None:
            raise limits.exceeded(Place(""), "bytes at once", _MOST_DROPPED, "drop fewer files")
        if not name and key in _OF_THE_STUDIO:
            method = getattr(self.studio, key)
        elif name in _OF_A_GAME and (game := self.studio.game(key)):
            method = getattr(game, name)
        else:
            return self.send_error(HTTPStatus.NOT_FOUND)
        try:
            given, call = json.loads(body), _checked(method)
            answer = call(*given) if isinstance(given, list) else call(**given)
        except BadOption as error:
            raise Problem(Place(""), "bad-settings", str(error), "choose again") from None
        except (NotOffered, ValidationError, json.JSONDecodeError):
            return self.send_error(HTTPStatus.BAD_REQUEST)
        return self._send("answer.json", json.dumps(answer))

    def _send_of_game(self, key: str, name: str, query: str) -> None:
        if (game := self.studio.game(key)) is None or name.endswith(".html"):
            self.send_error(HTTPStatus.NOT_FOUND)
        elif not name:
            if not game.is_bundled:
                self.studio.library.remember(game.path)
            self._send_page("studio", game=game, key=key, looks=LOOKS)
        elif name == "picture":
            self._send(query, game.picture(query), policy=_THEIR_PICTURE)
        elif name == "look.jpg":
            self._send(name, game.in_look(query) if query in LOOKS else None)
        else:
            self._send(name, asked_of(game.preview, name, query))

    def _send_made(self, game: OpenGame | None, name: str) -> None:
        body, is_page = game.made.get(name) if game else None, name.endswith(".html")
        if game and is_page and not body:
            body = asked_of(game.preview, name, "")
        self._send(name, body, policy=_THEIR_PAGE * is_page)

    def _send_page(self, name: str, **context: Any) -> None:
        nonce = secrets.token_hex(12)
        context |= {"studio": self.studio, "most": (limits.ASSET_BYTES, _MOST_DROPPED)}
        page = render(f"serve/studio/{name}.html", nonce=nonce, **context)
        self._send("index.html", page, policy=_OUR_PAGE.format(nonce))

    def _send(
        self,
        name: str,
        body: str | bytes | None,
        status: HTTPStatus = HTTPStatus.OK,
        policy: str = "",
    ) -> None:
        if body is None:
            return self.send_error(HTTPStatus.NOT_FOUND)
        headers = {"Referrer-Policy": "strict-origin"}  # which leaves the secret out
        headers |= {"Content-Security-Policy": policy} if policy else {}
        data = body.encode(errors="replace") if isinstance(body, str) else body
        return self.answer(status, name, data, headers)


def _is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


@contextmanager
def serving(studio: Studio, port: int | None) -> Iterator[str]:
    """Gives the address. With no `port`, it takes the usual one if that is free."""
    with closing(studio), ExitStack() as held:
        listen = partial(listening, partial(_Handler, studio))
        try:
            bound = held.enter_context(listen(_USUAL_PORT if port is None else port))
        except Problem:
            if port is not None:
                raise
            bound = held.enter_context(listen(0))
        yield f"http://{LOOPBACK}:{bound}/{studio.secret}/"
