"""A game's style.css in, CSS that is safe to embed out: its pictures inlined, nothing fetched."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from colt_leaflet.diagnostics import Problem, Report
from colt_leaflet.document.assets.pictures import load_picture
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.source.nodes import Source
from colt_leaflet.templating import data_url


@dataclass(frozen=True)
class OwnStyle:
    """`css` keeps the file's line numbers."""

    source: Source
    css: str


def read_style(files: GameFiles, report: Report) -> OwnStyle | None:
    path = files.folder / "style.css"
    if not files.workspace.has_file(path):
        return None
    import tinycss2

    source = files.read(path, report)
    text = "\n".join(source.lines)
    try:
        tokens = tinycss2.parse_component_value_list(text)
        for token in _walk(tokens):
            with report.catching():
                _confine(token, files, source, report)
        css = "" if report.failed() else tinycss2.serialize(tokens)
    except RecursionError:
        raise Problem(
            source.place(0, 0), "limit", "this is nested too deeply", "flatten it"
        ) from None
    # In a string this is the same character; anywhere else `</` was never CSS.
    return OwnStyle(source, re.sub("</", r"<\\/", css))


def _walk(tokens: list[Any]) -> Iterator[Any]:
    for token in tokens:
        yield token
        yield from _walk(getattr(token, "content", None) or getattr(token, "arguments", None) or [])


def _confine(token: Any, files: GameFiles, source: Source, report: Report) -> None:
    place = source.place(token.source_line - 1, token.source_column - 1)
    if token.type == "error":
        raise Problem(place, "bad-style", "this is not CSS", "close each quote and bracket")
    name = getattr(token, "lower_name", "")
    is_rule = token.type == "at-keyword" and token.lower_value in ("import", "font-face")
    if is_rule or name.endswith(("image-set", "image", "src")):
        hint = "put the rules in style.css itself, pictures in `url(…)`, and fonts under `theme`"
        raise Problem(place, "outside-folder", "style.css may not load other files this way", hint)
    strings = (
        [inner for inner in token.arguments if inner.type == "string"] if name == "url" else []
    )
    for target in [token] if token.type == "url" else strings:
        picture = load_picture(files, target.value, place, "background", report)
        target.value = data_url(picture.data, picture.media_type)
        target.representation = f'url("{target.value}")' if target is token else f'"{target.value}"'
