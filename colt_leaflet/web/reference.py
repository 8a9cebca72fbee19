"""A manuscript in, the quick reference out: one HTML file that asks for nothing else."""

import html
import string
import unicodedata
from collections import Counter
from functools import cached_property
from itertools import groupby
from typing import Any

from markupsafe import Markup, escape

from colt_leaflet.document.assets import colours
from colt_leaflet.document.assets.embedding import web_url
from colt_leaflet.document.assets.pictures import Picture
from colt_leaflet.document.figures import drawn
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.document.plan import Block, flowing
from colt_leaflet.document.prose import Illustration
from colt_leaflet.document.writer import Writer
from colt_leaflet.editions.words import SCRIPT_WORDS
from colt_leaflet.model.schema import Entry
from colt_leaflet.play.procedures import Calculation, humanised
from colt_leaflet.templating import macros, render

_MOST_TILES = 12


class ReferenceWriter(Writer):
    ink = colours.INK

    @cached_property
    def chapters(self) -> list[Block]:
        return flowing(self.game, "web")

    @cached_property
    def entries(self) -> list[Entry]:
        return [block.entry for chapter in self.chapters for block in chapter.walk()]

    @cached_property
    def icon_classes(self) -> dict[Picture, str]:
        return {
            icon: f"i{n}" for n, icon in enumerate(dict.fromkeys(self.manuscript.icons.values()))
        }

    @property
    def first_screen(self) -> list[tuple[Entry, list[Entry]]]:
        """Each panel's entry and tiles. By default: the first list of steps, and the actions."""
        named = [self.game.entries.get(name) for name in self.game.book.phone]
        steps = [entry for entry in self.entries if entry.show == "steps"][:1]
        chosen = named or [*steps, self.game.entries.get("actions")]
        panels = [
            (entry, [child for child in entry.entries.values() if self.game.shows(child, "web")])
            for entry in chosen
            if entry and self.game.shows(entry, "web")
        ]
        return [(entry, tiles[:_MOST_TILES]) for entry, tiles in panels]

    @property
    def index(self) -> list[tuple[str, list[tuple[str, str, Entry]]]]:
        """By initial: each term, what tells it apart, and its entry."""
        uses, parents = Counter(map(self.name, self.entries)), self.game.parents
        terms = []
        for entry in self.entries:
            name, parent = self.name(entry), parents.get(entry.id)
            if len(name) > 1 or not name.isascii():
                terms.append(
                    (name, f"({self.name(parent)})" if parent and uses[name] > 1 else "", entry)
                )
            terms += [
                (self.language.capitalised(alias), f"› {name}", entry) for alias in entry.aliases
            ]
        terms.sort(key=lambda term: _sort_key(term[0]))
        initials = groupby(
            terms, lambda t: c.upper() if (c := _sort_key(t[0])[:1]).isalpha() else "#"
        )
        return [(letter, list(group)) for letter, group in initials]

    @property
    def icon_key(self) -> list[Entry]:
        """Each icon once, under the most particular entry that has it."""
        icons = self.manuscript.icons
        owners: dict[Picture, Entry] = {}
        for entry in sorted(self.entries, key=lambda e: (bool(e.entries), not e.summary)):
            if entry.id in icons:
                owners.setdefault(icons[entry.id], entry)
        return list(owners.values())

    def notes_on(self, entry: Entry) -> list[Entry]:
        """The characters who change this entry."""
        return [character for character in self.characters if entry.id in character.changes]

    def calculators(self, entry: Entry | None) -> list[Calculation]:
        """Those about an entry; with none, those that have no place among the rules."""

        def home(calculation: Calculation) -> Entry | None:
            about = self.game.entries.get(calculation.procedure.about or "")
            return about if about and self.game.shows(about, "web") else None

        return [found for found in self.edition.calculations.values() if home(found) is entry]

    def icon(self, entry: Entry, alt: bool = False) -> Markup:
        picture = self.manuscript.icons.get(entry.id)
        if picture is None:
            return Markup()
        name = self.name(entry) if alt else ""
        return Markup(macros("web/inline.html").icon(self.icon_classes[picture], name))

    def link(self, entry: Entry, label: str) -> Markup:
        if not self.game.shows(entry, "web"):
            return escape(label)
        return Markup(macros("web/inline.html").link(entry.id, label))

    def url(self, picture: Picture) -> str:
        return web_url(picture, self.ink)

    def picture_url(self, illustration: Illustration) -> str:
        return self.url(illustration.picture)

    def diagram(self, figure: Any) -> Markup:
        return drawn(figure, None, self.icon)

    @property
    def script_data(self) -> dict[str, Any]:
        language, players = self.language, self.game.book.players
        return {
            "words": {key: language.words[key][-1] for key in SCRIPT_WORDS.split()},
            "money": language.money_pattern,
            "thousands": language.group_separator,
            "players": [players[0], min(players[-1], 12)] if players else [2, 8],
            "calculators": {
                name: self._as_data(c) for name, c in self.edition.calculations.items()
            },
        }

    def _as_data(self, calculation: Calculation) -> dict[str, Any]:
        kinds = [declared.kind for declared in calculation.inputs.values()]
        kinds += [step.kind for step in calculation.steps.values()]
        choices = {name: self.game.entries[name] for kind in kinds for name in kind.entries}
        return {
            "perPlayer": calculation.per_player,
            "needsPlayers": calculation.needs_players,
            "names": {name: self.name(entry) for name, entry in choices.items()},
            "icons": {name: self.icon(entry) for name, entry in choices.items()},
            "unknowns": {address: self._unknown_label(address) for address in calculation.unknowns},
            "inputs": [
                {
                    "name": name,
                    "label": calculation.label(name),
                    "given": declared.given,
                    "base": declared.kind.base,
                    "isList": declared.kind.is_list,
                    "choices": declared.kind.entries,
                }
                for name, declared in calculation.inputs.items()
            ],
            "requires": [
                [op.as_json(), self.plain(check.message) or self.say("no-result")]
                for op, check in calculation.requires
            ],
            "steps": [
                {
                    "name": name,
                    "label": calculation.label(name),
                    "shown": name in calculation.shown_steps,
                    "base": step.kind.base,
                    "symbol": step.kind.symbol,
                    "formula": step.op.as_json(),
                }
                for name, step in calculation.steps.items()
            ],
            "outcomes": [[op.as_json(), self.plain(o.text)] for op, o in calculation.outcomes],
        }

    def _unknown_label(self, address: str) -> str:
        owner, _, fact = address.partition(".")
        if owner not in self.game.entries or not fact:
            return humanised(address)
        parent = self.game.parents.get(owner)
        label = (parent.labels.get(fact) if parent else None) or humanised(fact)
        return f"{label} ({self.name(self.game.entries[owner])})"


def _sort_key(term: str) -> str:
    letters = unicodedata.normalize("NFKD", term.casefold())
    return "".join(c for c in letters if c.isalnum() or c == " ")


def reference_page(manuscript: Manuscript) -> str:
    writer = ReferenceWriter(manuscript)
    body = render("web/body.html", w=writer)
    # Whatever is typed into the search box or worked out by a calculator needs glyphs too.
    text = html.unescape(body) + str(writer.script_data) + string.printable + "−…"
    faces = manuscript.fonts.embedded(text + text.upper())
    return render("web/page.html", w=writer, body=body, faces=faces, colours=colours)
