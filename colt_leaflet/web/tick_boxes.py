"""Writes the web page whose tick-boxes switch between mixes of variants."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from colt_leaflet.diagnostics import Report
from colt_leaflet.diagrams import colours
from colt_leaflet.document.assets.font_choice import choose_fonts
from colt_leaflet.document.assets.fonts import Fonts
from colt_leaflet.document.badges import terms_of
from colt_leaflet.document.elements import joined
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.editions.mixes import PLAIN, Mix, Mixes, by_size
from colt_leaflet.templating import render, slot
from colt_leaflet.web.reference import MOST_COUNTS, ReferenceWriter, whole_page
from colt_leaflet.web.slots import Slots, as_markup

# What the tick-boxes say is known only once every mix has been tried.
_PLACE_FOR_SWITCHES = Markup("<x-switches></x-switches>")


class TickBoxPage:
    def __init__(self, plain: Manuscript, alone: Mapping[str, Manuscript], mixes: Mixes) -> None:
        """`alone` has each variant's game, with only what it needs."""
        self._mixes = mixes
        self._plain = ReferenceWriter(plain)
        self._alone = {name: self._writer(one) for name, one in alone.items()}
        self._writers = [self._plain, *self._alone.values()]
        self._counts = sorted({n for one in self._writers for n in one.counts})[:MOST_COUNTS]
        self._own_style = set(_style(self._plain))
        self._bodies: dict[Mix, str] = {}
        self._data: dict[Mix, dict[str, Any]] = {}
        self.add(PLAIN, plain)

    def add(self, mix: Mix, manuscript: Manuscript) -> None:
        writer = self._writer(manuscript)
        rules = (rule for rule in _style(writer) if rule not in self._own_style)
        body = render("web/body.html", w=writer, switches=_PLACE_FOR_SWITCHES, counts=self._counts)
        styles = (slot(f"<style>{rule}</style>", rule.partition("{")[0]) for rule in rules)
        self._bodies[mix], self._data[mix] = str(body + joined(styles)), writer.script_data

    def merge(self) -> set[Mix]:
        """Merges the mixes that were added, and gives the groups of variants that meet in them."""
        given = sorted(filter(self._mixes.allows, self._bodies), key=by_size)
        data, plain = {mix: self._data[mix] for mix in given}, self._data[PLAIN]
        keys = dict.fromkeys(key for one in data.values() for key in one)
        varying = [k for k in keys if any(one.get(k) != plain.get(k) for one in data.values())]
        self._slots = Slots({name: self._mixes.alone[name] for name in self._alone})
        self._body = self._slots.merged({mix: self._bodies[mix] for mix in given})
        self._varying_data = self._slots.merged(
            {
                m: "".join(as_markup(one[k], k) for k in varying if k in one)
                for m, one in data.items()
            }
        )
        return self._slots.groups

    def html(self) -> str:
        """As it was last merged."""
        names, mixes = list(self._alone), self._mixes
        switches = joined(map(self._switch, names))
        switching = {
            "variants": list(map(self._as_data, names)),
            "limits": [
                [sorted(among), most] for among, most in mixes.limits if among <= Mix(names)
            ],
            "counts": self._plain.counts,
            "slots": self._slots.shipped,
            "data": self._varying_data,
        }
        body = Markup(self._body.replace(_PLACE_FOR_SWITCHES, switches, 1))
        data = self._data[PLAIN] | {"switching": switching}
        return whole_page(self._writers, body, self._fonts(), data)

    def _writer(self, manuscript: Manuscript) -> ReferenceWriter:
        """They share their icons' classes, so that every mix calls each alike."""
        return ReferenceWriter(manuscript, self._plain.icon_classes)

    def _switch(self, name: str) -> Markup:
        writer, mixes, own = self._alone[name], self._mixes, self._mixes.alone[name]
        names = {key: one.manuscript.badges[key].entry.name for key, one in self._alone.items()}
        needs = [names[key] for key in sorted(own - {name})]
        rivals = [names[key] for key in names if not mixes.allows(own | mixes.alone[key])]
        counts, badge = self._own_counts(name), writer.manuscript.badges[name]
        terms = terms_of(mixes.variants[name], counts, needs, rivals, writer.language)
        return render("web/tick-box.html", w=writer, id=name, badge=badge, terms=terms)

    def _own_counts(self, name: str) -> list[int]:
        """None, for one that goes with whatever count the game has."""
        counts, stated = self._alone[name].counts, self._mixes.variants[name].counts
        if stated:
            return [count for count in counts if count in stated]
        return counts if counts != self._plain.counts else []

    def _as_data(self, name: str) -> dict[str, Any]:
        return {
            "id": name,
            "brings": sorted(self._mixes.alone[name]),
            "counts": self._own_counts(name),
            "ruleAt": list(self._mixes.variants[name].rule_at)[:MOST_COUNTS],
        }

    def _fonts(self) -> Fonts:
        """The plain game's, with the symbols and the fixed-width face that any variant needs."""
        plain, *others = (writer.manuscript for writer in self._writers)
        games = [one.edition.game for one in others]
        texts = [passage.text for game in games for passage in game.passages]
        texts += [text for game in games for text in game.fact_scalars()]
        fixed = next((one.fonts.fixed for one in (plain, *others) if one.fonts.fixed), ())
        if not any(one.fonts.symbols for one in others):
            return replace(plain.fonts, fixed=fixed)
        game, code = plain.edition.game, plain.edition.language.code
        widest = choose_fonts(game, code, "", list(dict.fromkeys(texts)), bool(fixed), Report())
        return replace(plain.fonts, fixed=fixed, symbols=widest.symbols)


def _style(writer: ReferenceWriter) -> list[str]:
    """The rules that a variant can change, one to a line."""
    css = render("web/colours.css", w=writer, colours=colours)
    return str(css).splitlines()
