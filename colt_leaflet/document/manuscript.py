"""An edition in, all that both the leaflet and the web page are made from out.

Every mistake that can be found without laying out a page is found here.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from colt_leaflet.diagnostics import Report
from colt_leaflet.document.assets import colours
from colt_leaflet.document.assets.fonts import Fonts, choose_fonts
from colt_leaflet.document.assets.pictures import Picture, load_picture
from colt_leaflet.document.assets.styles import OwnStyle, read_style
from colt_leaflet.document.plan import PlannedPage, planned_pages
from colt_leaflet.document.prose import Prose, compile_prose
from colt_leaflet.model.checks import scalars
from colt_leaflet.model.game import Game
from colt_leaflet.model.lookups import Run
from colt_leaflet.model.references import Lookup, references
from colt_leaflet.model.schema import Entry, Example
from colt_leaflet.play.edition import Edition
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Text

_ACCENT = "#1d5c63"


@dataclass(frozen=True)
class Manuscript:
    edition: Edition
    plan: list[PlannedPage]
    compiled: Mapping[int, Prose]  # by the `id()` of the text
    icons: Mapping[str, Picture]  # by entry
    cover: Picture | None
    accent: str
    fonts: Fonts
    style: OwnStyle | None
    changed: frozenset[str]  # entries that read differently because of a variant

    def prose(self, text: Text) -> Prose:
        return self.compiled.get(id(text), Prose("", ()))

    def plain(self, address: str) -> str:
        """The words of the prose at a `Passage.address`; none if there is no such prose."""
        found = (p.text for p in self.edition.game.passages if p.address == address)
        text = next(found, None)
        return self.prose(text).plain(self.edition.language) if text else ""


def prepare(edition: Edition, report: Report) -> Manuscript:
    game, theme = edition.game, edition.game.book.theme
    compiled: dict[int, Prose] = {}
    with report.catching():
        compiled = dict(_compiled(edition, report))
    pictures: dict[str, Picture] = {}  # many entries may share one
    icons, cover, style = {}, None, None
    for entry in report.until_full(game.entries.values()):
        with report.catching():
            if entry.icon:
                pictures[entry.icon] = pictures.get(entry.icon) or _icon(game, entry.icon, report)
                icons[str(entry.id)] = pictures[entry.icon]
    with report.catching():
        if theme and theme.cover:
            cover = load_picture(game.files, theme.cover, theme.cover.place, "cover", report)
    with report.catching():
        style = read_style(game.files, report)
    headings = "".join(edition.language.name(entry) for entry in game.entries.values())
    fonts = choose_fonts(game, headings + edition.language.say("notes"), report)
    fonts.check(_printed(edition), report)
    return Manuscript(
        edition=edition,
        plan=planned_pages(game, report),
        compiled=compiled,
        icons=icons,
        cover=cover,
        accent=colours.readable((theme and theme.colour) or _ACCENT, colours.WHITE),
        fonts=fonts,
        style=style,
        changed=frozenset(_changed(game)),
    )


def _compiled(edition: Edition, report: Report) -> Iterator[tuple[int, Prose]]:
    room = limits.GAME_CHARACTERS
    for passage in report.until_full(edition.game.passages):
        if passage.is_prose:
            played = edition.played.get(passage.owner.id)
            run = (played.run if played else Run()) if isinstance(passage.owner, Example) else None
            prose = compile_prose(passage.text, edition, run, room, report)
            room -= prose.size
            yield id(passage.text), prose


def _icon(game: Game, name: Text, report: Report) -> Picture:
    inside = name if name.startswith(("icons/", "/")) or ":" in name else f"icons/{name}"
    return load_picture(game.files, inside, name.place, "icon", report)


def _printed(edition: Edition) -> Iterator[Text]:
    game = edition.game
    for passage in game.passages:
        owner = passage.owner
        is_printed = not isinstance(owner, Entry | Example) or game.shows(owner, "paper")
        if is_printed and not passage.address.endswith(".aliases"):
            yield passage.text
    for holder in game.fact_holders:
        if not isinstance(holder, Entry) or game.shows(holder, "paper"):
            yield from (text for fact in holder.facts.values() for text in scalars(fact))
    yield from filter(None, (game.book.version, game.book.url))
    words = [form for forms in edition.language.words.values() for form in forms]
    yield from (t for t in (*words, *edition.language.facts.values()) if isinstance(t, Text))


def _changed(game: Game) -> Iterator[str]:
    changed = game.edits.changed
    yield from changed
    for passage in game.passages if changed else ():
        for found in references(passage.text) if passage.is_prose else ():
            if isinstance(found, Lookup) and ".".join(found.path) in changed:
                yield passage.owner.id
