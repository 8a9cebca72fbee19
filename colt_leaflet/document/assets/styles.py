"""Makes a game's style.css safe to embed: its pictures inlined, and nothing fetched."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from colt_leaflet.diagnostics import Problem, Report
from colt_leaflet.document.assets.embedding import at_own_size, paper_url, web_url
from colt_leaflet.document.assets.pictures import Picture, load_picture
from colt_leaflet.document.assets.svg.reading import every_token, loads_otherwise, urls_in
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.source.nodes import Source

_BLACK = "#000000"  # `currentColor`, to a picture in CSS


@dataclass(frozen=True)
class OwnStyle:
    """`css` serves anywhere, and keeps the file's line numbers. `web_css` has lighter pictures."""

    source: Source
    css: str
    web_css: str


def read_style(files: GameFiles, report: Report) -> OwnStyle | None:
    path = files.folder / "style.css"
    if not files.workspace.has_file(path):
        return None
    import tinycss2

    source = files.read(path, report)
    text = "\n".join(source.lines)
    try:
        tokens = tinycss2.parse_component_value_list(text)
        pictures: list[tuple[Any, Picture]] = []
        for token in every_token(tokens):
            with report.catching():
                pictures += _pictures_in(token, files, source, report)
        if report.failed():
            return OwnStyle(source, "", "")
        css = _inlined(tokens, pictures, lambda picture: paper_url(picture, _BLACK, False))
        web_css = _inlined(tokens, pictures, lambda picture: web_url(picture, _BLACK))
    except RecursionError:
        raise Problem(
            source.place(0, 0), "limit", "this is nested too deeply", "flatten it"
        ) from None
    return OwnStyle(source, css, web_css)


def _inlined(
    tokens: list[Any], pictures: list[tuple[Any, Picture]], url_of: Callable[[Picture], str]
) -> str:
    import tinycss2

    for target, picture in pictures:
        quoted = f'"{at_own_size(picture, url_of(picture))}"'
        target.representation = f"url({quoted})" if target.type == "url" else quoted
    # In a string this is the same character; anywhere else `</` was never CSS.
    return re.sub("</", r"<\\/", tinycss2.serialize(tokens))


def _pictures_in(
    token: Any, files: GameFiles, source: Source, report: Report
) -> Iterator[tuple[Any, Picture]]:
    """Each with the token that names it. Any other way to load a file is refused."""
    place = source.place(token.source_line - 1, token.source_column - 1)
    if token.type == "error":
        raise Problem(place, "bad-style", "this is not CSS", "close each quote and bracket")
    if loads_otherwise(token, ("import", "font-face")):
        hint = "put the rules in style.css itself, pictures in `url(…)`, and fonts under `theme`"
        raise Problem(place, "outside-folder", "style.css may not load other files this way", hint)
    for target in urls_in(token):
        yield target, load_picture(files, target.value, place, "background", report)
