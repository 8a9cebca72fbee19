"""Hands a preview to a browser, on this machine only."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from http import HTTPStatus
from typing import Any
from urllib.parse import unquote

from colt_leaflet.diagnostics import Problem
from colt_leaflet.serve.controls import NotOffered
from colt_leaflet.serve.listening import LOOPBACK, LocalHandler, listening
from colt_leaflet.serve.preview import Preview
from colt_leaflet.templating import render

_LONGEST_REQUEST = 4096  # bytes


class _Handler(LocalHandler):
    def __init__(self, preview: Preview, *arguments: Any) -> None:
        self.preview = preview
        super().__init__(*arguments)

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        name = path.removeprefix("/") or "index.html"
        if not self.is_from_our_page():
            self.send_error(HTTPStatus.FORBIDDEN)
        elif name == "index.html":
            self.answer(HTTPStatus.OK, name, render("serve/preview.html").encode())
        elif body := asked_of(self.preview, name, unquote(query)):
            self.answer(HTTPStatus.OK, name, body)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        """`/choose` takes a control's name and value, as a JSON array."""
        body = self.body(_LONGEST_REQUEST)
        if not self.is_from_our_page():
            self.send_error(HTTPStatus.FORBIDDEN)
        elif self.path != "/choose":
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            try:
                self.preview.choose(*_name_and_value(body or b""))
            except NotOffered:
                self.send_error(HTTPStatus.BAD_REQUEST, explain="The game has no such choice")
            else:
                self.answer(HTTPStatus.NO_CONTENT)


def asked_of(preview: Preview, name: str, query: str) -> bytes | None:
    if name == "state.json":
        return json.dumps(preview.state_after(query)).encode()
    if name == "source.json":
        return json.dumps(preview.source(query)).encode()
    with suppress(Problem):
        return preview.file(name)
    return None


def _name_and_value(body: bytes) -> tuple[object, object]:
    with suppress(ValueError, RecursionError):
        match json.loads(body):
            case [name, value]:
                return name, value
    raise NotOffered


@contextmanager
def serving(preview: Preview, port: int) -> Iterator[str]:
    """Gives the address."""
    with closing(preview), listening(partial(_Handler, preview), port) as bound:
        yield f"http://{LOOPBACK}:{bound}/"
