"""Hands a built folder to the phones on a network, read-only."""

import hashlib
import os
from contextlib import AbstractContextManager, suppress
from functools import partial
from http import HTTPStatus
from ipaddress import ip_address
from typing import Any
from urllib.parse import quote, unquote

from colt_leaflet.output.names import SHELF
from colt_leaflet.serve.built_folder import BuiltFolder
from colt_leaflet.serve.listening import Handler, listening
from colt_leaflet.serve.network import Address
from colt_leaflet.templating import render


class _Handler(Handler):
    def __init__(self, folder: BuiltFolder, *arguments: Any) -> None:
        self.folder = folder
        super().__init__(*arguments)

    def do_GET(self) -> None:
        if not _is_own_name(self.headers.get("Host", "localhost")):
            return self.send_error(HTTPStatus.FORBIDDEN)
        path, mark, query = self.path.partition("?")
        name = unquote(path, errors="surrogateescape").removeprefix("/")
        if not name:
            name = self.folder.front_page or SHELF
        elif name.endswith("/"):
            name += SHELF
        if body := self.folder.file(name):
            tag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
            if self.headers.get("If-None-Match") == tag:
                return self.answer(HTTPStatus.NOT_MODIFIED, headers={"ETag": tag})
            return self.answer(HTTPStatus.OK, name, body, {"ETag": tag})
        if self.folder.file(f"{name}/{SHELF}"):
            target = f"/{quote(os.fsencode(name))}/{mark}{query}"
            return self.answer(HTTPStatus.FOUND, SHELF, headers={"Location": target})
        editions = self.folder.editions
        has_shelf = any("/" in page for page in editions)
        page = render("web/shelf/not-found.html", editions=editions, has_shelf=has_shelf)
        return self.answer(HTTPStatus.NOT_FOUND, SHELF, page.encode(errors="replace"))

    do_HEAD = do_GET


def _is_own_name(header: str) -> bool:
    """A web site can point its own name at this machine, and so read from it; but not these."""
    host = header[1:].partition("]")[0] if header.startswith("[") else header.partition(":")[0]
    with suppress(ValueError):
        return ip_address(host) is not None
    return host.lower() == "localhost" or host.lower().endswith(".local")


def sharing(folder: BuiltFolder, host: Address, port: int) -> AbstractContextManager[int]:
    return listening(partial(_Handler, folder), port, host)
