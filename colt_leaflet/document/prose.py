"""An author's prose in; HTML with a numbered gap for each link, value and picture out.

The gaps are filled differently on paper and on the web page, so prose is compiled only once.
"""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias
from urllib.parse import unquote

from markupsafe import Markup

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.document.assets.pictures import Picture, load_picture
from colt_leaflet.document.markup import overfull_row, to_html
from colt_leaflet.document.shown import Cases, Icons, Shown, show
from colt_leaflet.editions.language import Language
from colt_leaflet.model.checks import is_web_address
from colt_leaflet.model.lookups import Run
from colt_leaflet.model.references import Link, Plain, scan
from colt_leaflet.model.schema import Entry
from colt_leaflet.play.edition import Edition
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Text

_GAP = re.compile("\ufdd0(\\d+)\ufdd1")
_TAG = re.compile(r"<(img|a) ([^>]*)>")


class CrossReference(NamedTuple):
    entry: Entry
    label: str


class Illustration(NamedTuple):
    picture: Picture
    alt: str


Piece: TypeAlias = Shown | CrossReference | Illustration


@dataclass(frozen=True)
class Prose:
    html: str
    pieces: tuple[Piece, ...]
    size: int = 0  # of what fills the gaps, in characters

    def filled(self, fill: Callable[[Piece], str]) -> Markup:
        return Markup(_GAP.sub(lambda gap: fill(self.pieces[int(gap[1])]), self.html))

    def plain(self, language: Language, name_pictures: bool = True) -> str:
        text = html.unescape(
            re.sub(r"</?(?:strong|em|code|a)\b[^>]*>", "", self.html).replace("&lt;", "\ufdd3")
        )
        text = re.sub(r"<[^>]*>", " ", text).replace("\ufdd3", "<")
        text = _GAP.sub(
            lambda gap: in_words(self.pieces[int(gap[1])], language, name_pictures), text
        )
        return re.sub(r"[ \n\t]+", " ", text).strip()


def in_words(piece: Piece, language: Language, name_pictures: bool = True) -> str:
    if isinstance(piece, Cases):
        return "; ".join(
            language.say(
                "pair", key=language.players(counts), value=in_words(case, language, name_pictures)
            )
            for counts, case in piece.cases.items()
        )
    if isinstance(piece, Icons):
        return ", ".join(map(language.name, piece.entries)) if name_pictures else " "
    if isinstance(piece, Illustration):
        return piece.alt if name_pictures else " "
    return piece.label if isinstance(piece, CrossReference) else piece


def compile_prose(
    text: Text, edition: Edition, run: Run | None, room: int, report: Report
) -> Prose:
    """`room` is how many more characters the game's references may come to."""
    game, language = edition.game, edition.language
    pieces: list[Piece] = []

    size = 0

    def gap(piece: Piece) -> str:
        nonlocal size
        size += len(in_words(piece, language))
        pieces.append(piece)
        return f"\ufdd0{len(pieces) - 1}\ufdd1"

    def tag(match: re.Match[str]) -> str:
        found = {k: html.unescape(v) for k, v in re.findall(r'(\w+)="([^"]*)"', match[2])}
        with report.catching():
            if match[1] == "img":
                name = found.get("src", "")
                picture = load_picture(
                    game.files, unquote(name), _place_of(text, name), "illustration", report
                )
                alt = _GAP.sub(
                    lambda g: in_words(pieces[int(g[1])], language), found.get("alt", "")
                )
                return gap(Illustration(picture, alt or name))
            _check_link(found.get("href", ""), match[2], text)
        return match[0] if match[1] == "a" else ""

    source = []
    for part in report.until_full(scan(text, report)):
        if size > room:
            break
        with report.catching():
            if isinstance(part, Plain):
                source.append(part.text)
            elif not isinstance(part, Link):
                source.append(gap(show(part, game, language, run)))
            elif entry := game.entries.get(part.target):
                source.append(gap(CrossReference(entry, part.label or language.name(entry))))
    if size > room:
        what, hint = "characters filled in by references", "quote long facts less often"
        raise limits.exceeded(text.place, what, limits.GAME_CHARACTERS, hint)
    with report.catching():
        converted = _TAG.sub(tag, _converted("".join(source), text))
        return Prose(converted, tuple(pieces), size)
    return Prose("", ())


def _converted(source: str, text: Text) -> str:
    # Python-Markdown's time grows with the square of the marks, and its stack with the nesting.
    too_many = max(len(re.findall(r"[\[(`*_<]", block)) for block in source.split("\n\n"))
    if too_many > limits.MARKDOWN_MARKS:
        what, hint = "Markdown marks in one paragraph", "break it up with blank lines"
        raise limits.exceeded(text.place, what, limits.MARKDOWN_MARKS, hint)
    if re.search(r"(?m)^(?: *(?:>|[-*+•] |\d+[.)] )){12}|^ {48,}[-*+•\d]", source):
        raise limits.exceeded(text.place, "levels of list or quotation", 11, "flatten it")
    if row := overfull_row(source):
        place = _place_of(text, max(_GAP.split(row)[::2], key=len))
        hint = "add a column to the heading, or write `\\|` for a bar inside a cell"
        raise Problem(place, "bad-table", "this row has more cells than the table's heading", hint)
    return to_html(source)


def _check_link(address: str, attributes: str, text: Text) -> None:
    if _GAP.search(attributes) or not (is_web_address(address) or address.startswith("mailto:")):
        message = f"`{_GAP.sub('…', address)[:60]}` is not a web address"
        hint = "start it with https://; to link to an entry, write `[[its-id]]`"
        raise Problem(_place_of(text, address), "bad-link", message, hint)


def _place_of(text: Text, part: str) -> Place:
    start = text.find(part)
    return text.place_of(start, start + len(part)) if start >= 0 else text.place
