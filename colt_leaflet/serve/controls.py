"""What can be switched in the browser: what is chosen, and what the game has to choose from."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Self, get_args

from colt_leaflet.diagnostics import AlreadyReported, Report
from colt_leaflet.editions.variant_files import VariantFiles, clashes
from colt_leaflet.model.game import Game
from colt_leaflet.model.overlay import Variant
from colt_leaflet.paper.forms import IN_CARD_SIZES, ON_A5, USUAL
from colt_leaflet.paper.forms.cards import CARDS
from colt_leaflet.paper.job import Detail, Layout, PrintJob
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.source.folder import GameFiles, language_code

_LAYOUTS = {name: name.capitalize() for name in get_args(Layout)} | {"trifold": "Tri-fold"}


class NotOffered(ValueError):
    """A change that no control could have asked for."""


@dataclass(frozen=True)
class Choices:
    """With no `layout`, `detail` or `lang`, the game's own."""

    layout: str
    paper: str
    card: str
    detail: str
    lang: str
    variants: tuple[str, ...]
    marked: bool

    @classmethod
    def of(cls, choice: EditionChoice, job: PrintJob) -> Self:
        layout = "" if job.layout_gives_way else job.layout
        lang, variants = language_code(choice.lang or ""), tuple(map(str.lower, choice.variants))
        return cls(layout, job.paper, job.card, job.detail or "", lang, variants, choice.is_marked)

    @property
    def edition(self) -> EditionChoice:
        return EditionChoice(self.variants, self.lang or None, self.marked)

    def job(self, flags: PrintJob) -> PrintJob:
        """With the flags that have no control. Raises `BadOption`."""
        chosen: dict[str, Any] = {
            "layout": self.layout or USUAL,
            "paper": self.paper,
            "card": self.card,
            "detail": self.detail or None,
        }
        return replace(flags, **chosen, layout_gives_way=not self.layout)


@dataclass(frozen=True)
class Offer:
    """What the game had when it was last read.

    Whatever is chosen is offered too, even once its file has gone, so that it can be switched off.
    """

    own_layout: str = ""
    own_language: str = ""
    languages: tuple[str, ...] = ()
    # Each with all that it needs; or with nothing, if its file has errors.
    variants: Mapping[str, tuple[Variant, ...]] = field(default_factory=dict)

    def with_files(self, files: GameFiles) -> Self:
        known = VariantFiles(files)
        variants: dict[str, tuple[Variant, ...]] = dict.fromkeys(known.ids, ())
        for name in known.ids:
            with suppress(AlreadyReported):  # it is reported when it is ticked
                variants[name] = known.with_needs([name], Report())
        return replace(self, languages=tuple(files.translations()), variants=variants)

    def with_game(self, game: Game) -> Self:
        leaflet, language = game.book.leaflet, language_code(game.book.language or "en")
        layout = str((leaflet and leaflet.layout) or USUAL)
        return replace(self, own_layout=layout, own_language=language)

    def controls(self, chosen: Choices) -> dict[str, Any]:
        """The `Controls` of templates/serve/types.js."""
        values = {"card": chosen.card or "poker", "lang": self._lang(chosen)}
        menus = [
            {
                "name": name,
                "value": values.get(name, getattr(chosen, name)),
                "options": list(options.items()),
            }
            for name, options in self._menus(chosen).items()
            if len(options) > 1
        ]
        on = self._with_needs(chosen.variants)
        variants = [
            {"id": name, "name": self._name(name), "isOn": name in on, "note": self._note(name)}
            for name in sorted({*self.variants, *on})
        ]
        marked = chosen.marked if variants or chosen.marked else None
        return {"menus": menus, "variants": variants, "marked": marked}

    def describe(self, chosen: Choices) -> str:
        parts = [
            _LAYOUTS.get(chosen.layout or self.own_layout),
            chosen.card,
            chosen.paper.capitalize(),
            chosen.detail and f"{chosen.detail} detail",
            self._lang(chosen),
            *map(self._name, chosen.variants),
            chosen.marked and "marked",
        ]
        return ", ".join(part for part in parts if part)

    def changed(self, chosen: Choices, name: object, value: object) -> Choices:
        """After one control is used, with the others giving way to it. Raises `NotOffered`."""
        menus, on = self._menus(chosen), self._with_needs(chosen.variants)
        if name == "marked" and isinstance(value, bool) and (self.variants or not value):
            return self._with_variants(replace(chosen, marked=value), on)
        if not isinstance(name, str) or not isinstance(value, str):
            raise NotOffered
        if name == "tick" and value in self.variants:
            return self._with_variants(chosen, [value, *on])
        if name == "untick" and value in (*self.variants, *on):
            kept = (other for other in on if value not in self._with_needs([other]))
            return replace(chosen, variants=tuple(kept))
        if value not in menus.get(name, ()):
            raise NotOffered
        new: dict[str, Any] = {name: value}
        if name == "layout":
            new["paper"] = "a4" if chosen.paper == "a5" and value != ON_A5 else chosen.paper
            new["card"] = chosen.card if (value or self.own_layout) == IN_CARD_SIZES else ""
        elif name == "paper" and value == "a5":
            new["layout"] = ON_A5
        return replace(chosen, **new)

    def _menus(self, chosen: Choices) -> dict[str, dict[str, str]]:
        """Each one's values, and their labels. The browser names a language from its code."""
        layout = chosen.layout or self.own_layout
        own = "The game's own" + (f" ({_LAYOUTS[self.own_layout]})" if self.own_layout else "")
        papers = ["a4", "letter", *(["a5"] if layout == ON_A5 else [])]
        cards = [*CARDS, chosen.card or "poker"] if layout == IN_CARD_SIZES else []
        codes = [c for c in (*self.languages, chosen.lang) if c not in ("", self.own_language)]
        return {
            "layout": {"": own, **_LAYOUTS},
            "paper": {paper: paper.capitalize() for paper in papers},
            "card": {card: card.capitalize() for card in cards},
            "detail": {"": "Default", **{one: one.capitalize() for one in get_args(Detail)}},
            "lang": {"": self.own_language, **{code: code for code in codes}},
        }

    def _lang(self, chosen: Choices) -> str:
        return "" if chosen.lang == self.own_language else chosen.lang

    def _with_needs(self, names: Iterable[str]) -> list[str]:
        found = ([name, *(one.id for one in self.variants.get(name, ()))] for name in names)
        return list(dict.fromkeys(name for group in found for name in group))

    def _with_variants(self, chosen: Choices, wanted: Iterable[str]) -> Choices:
        """Each in turn that can be on with those before it. A marked aid holds any."""
        kept: list[str] = []
        for name in wanted:
            if chosen.marked or not kept or not self._clash([*kept, name]):
                kept = self._with_needs([*kept, name])
        return replace(chosen, variants=tuple(sorted(kept)))

    def _clash(self, names: Iterable[str]) -> bool:
        found = {one.id: one for name in names for one in self.variants.get(name, ())}
        return any(clashes(list(found.values())))

    def _name(self, name: str) -> str:
        return next((str(one.name) for one in self.variants.get(name, ()) if one.id == name), name)

    def _note(self, name: str) -> str:
        if not self.variants.get(name):
            return "Its file has errors." if name in self.variants else "Its file is missing."
        needs = self._with_needs([name])[1:]
        rivals = [other for other in self.variants if other != name and self._clash([name, other])]
        notes = (("Needs", needs), ("Not with", rivals))
        return " ".join(f"{say} {', '.join(map(self._name, ids))}." for say, ids in notes if ids)
