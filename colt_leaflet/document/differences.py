"""In a marked aid, what each variant makes of the game's values, names, scores and examples."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial

from colt_leaflet.diagnostics import AlreadyReported, Problem
from colt_leaflet.document.badges import terms_of
from colt_leaflet.document.inlines import Badge, Inline, Inlines, Styled
from colt_leaflet.document.wording import words_of
from colt_leaflet.document.workings import SIGNS, difference, whole_working, working_of
from colt_leaflet.editions.language import Language
from colt_leaflet.model.columns import columns_of
from colt_leaflet.model.game import Game
from colt_leaflet.play.departures import Editions, undoes
from colt_leaflet.play.edition import Edition
from colt_leaflet.source.nodes import Text, canonical, texts_in, title_from

_SHORT = 12  # characters


@dataclass(frozen=True)
class Differences:
    editions: Editions
    written: Game  # the marked game, before any translation
    badges: Mapping[str, Badge]

    def home_of(self, name: str) -> str:
        """The variant that brings this entry or example, if one does."""
        return self.editions.first_with(lambda e: name in e.game.entries or name in e.game.examples)

    @cached_property
    def homes(self) -> Mapping[str, str]:
        """By `Passage.address`: the variant that wrote it, if one did."""
        return {one.address: one.text.span.source.variant for one in self.written.passages}

    @cached_property
    def replacements(self) -> frozenset[str]:
        """The addresses of those that stand in place of the text that they follow."""
        own = {p.address for edition in self.editions.values() for p in edition.original.passages}
        added = (p.address for p in self.written.passages if p.appender and p.address not in own)
        return frozenset(address for address in added if address.by("") in self.homes)

    def text_tags(self, address: str) -> Iterator[Badge]:
        """Each variant that takes away one of the base game's texts, though it keeps the entry."""
        found = {name: address in dropped for name, dropped in self._dropped.items()}
        return (self.not_with(variant) for variant, _ in self.editions.departures(found))

    def both_ways(self, home: str, shown: Callable[[Edition], Inline]) -> Inline:
        """A value as its own text has it, and then as each variant that alters it does."""
        values = {home: shown(self.editions[home])}
        for name, edition in self.editions.items():
            with suppress(Problem, AlreadyReported):  # what it names is another variant's
                values[name] = shown(edition)
        words = {name: words_of((value,), self._language) for name, value in values.items()}
        others = [
            part
            for name, own, inherited in self.editions.beside_inherited(words)
            if own not in (words[home], *inherited) or (name != home and undoes(own, inherited))
            for part in self._beside(name, values[name] or self._language.say("none"))
        ]
        return Styled("span", (values[home], *others)) if others else values[home]

    def tags(self, name: str, parent: str = "") -> Iterator[Badge]:
        """For an entry or an example: each variant that renames, limits or does without it."""
        home = self.home_of(name)
        yield from self._tags(lambda edition: self._fate(name, parent, home, edition), home)
        yield from self._tags(partial(_players, name))

    def grid_tags(self, name: str) -> Iterator[Badge]:
        """For a score grid's heading: each variant that brings, renames or does without it."""

        def called(edition: Edition) -> str:
            return edition.calculations[name].name if name in edition.calculations else ""

        if home := self.editions.first_with(called):
            yield self.badges[home]
        yield from self._tags(called, home)

    def row_tags(self, name: str, row: str) -> Iterator[Badge]:
        """Each variant that renames a grid's row, does without it, or works it out otherwise."""

        def label(edition: Edition) -> str | None:
            found = edition.calculations.get(name)
            return None if found is None else found.label(row) if row in found.kinds else ""

        def working(edition: Edition) -> object:
            return working_of(edition.calculations[name], row) if label(edition) else None

        own = self.editions[home := self.editions.first_with(label)]
        yield from self._tags(label, home)
        for variant, _ in self.editions.departures(self.editions.each(working)):
            new = self.editions[variant]
            words = difference(own.calculations[name], new.calculations[name], row, new.language)
            yield self._saying_value(variant, words)

    def label(self, parent: str, key: str) -> str:
        """A column's heading, with what each variant calls it in brackets."""

        def called(edition: Edition) -> str | None:
            entry = edition.game.entries.get(parent)
            if entry is None or key not in ("name", *columns_of(entry)):
                return None
            return entry.labels.get(key) or ("" if key == "name" else title_from(key))

        own = called(self.editions[self.editions.first_with(called)]) or ""
        renamed = self.editions.departures(self.editions.each(called))
        others = [self._saying_value(one, new) for one, new in renamed if new]
        return " ".join([own, *(f"({badge.entry.name})" for badge in others)]).strip()

    def not_with(self, variant: str) -> Badge:
        return self._saying(variant, self._language.say("not-with", names=self._name(variant)))

    def instead(self, variant: str) -> Badge:
        return self._saying(variant, self._language.say("instead", name=self._name(variant)))

    def terms(self, name: str) -> str:
        """For the key: when this variant is on, what with, and which scores it changes."""
        language, edition = self._language, self.editions[name]
        variants, own = self.written.variants, edition.game.variants[-1]
        rivals = [one.id for one in variants if one.id in own.excludes or name in one.excludes]
        needs, apart = ([self._name(key) for key in ids] for ids in (own.needs, rivals))
        counts = edition.game.book.players
        is_limited = counts not in (self.editions[""].game.book.players, own.rule_at)
        found = terms_of(own, counts if is_limited else None, needs, apart, language)
        changed = language.say("changed")
        for key, calculation in edition.calculations.items():
            if name in dict(self.editions.departures(self.editions.each(partial(_working, key)))):
                found.append(language.say("pair", key=calculation.name, value=changed))
        return language.capitalised(" · ".join(found))

    def printed(self) -> Iterator[Text]:
        """What the variants may put on the page that the marked game itself does not hold."""
        for game in (edition.game for name, edition in self.editions.items() if name):
            yield from (p.text for p in game.passages if not (p.is_prose or p.is_word_list))
            if game.book.procedures:
                yield game.book.title.rewritten("".join(SIGNS.values()))
            yield from (text for text in game.fact_scalars() if text.span.source.variant)

    @property
    def _language(self) -> Language:
        return self.editions[""].language

    @cached_property
    def _dropped(self) -> Mapping[str, set[str]]:
        def dropped_by(game: Game) -> Iterator[str]:
            kept = {(passage.owner.id, passage.text) for passage in game.passages}
            for address, text, owner, *_ in self.editions[""].original.passages:
                is_reworded = any(address.by(one.id) in self.replacements for one in game.variants)
                is_gone = (owner.id, text) not in kept and not is_reworded
                has_owner = owner.id in game.entries or owner.id in game.book.procedures
                if is_gone and has_owner and address.key != "a":
                    yield address

        return self.editions.each(lambda edition: set(dropped_by(edition.original)))

    def _tags(self, read: Callable[[Edition], str | None], home: str = "") -> Iterator[Badge]:
        for variant, words in self.editions.departures(self.editions.each(read), home):
            yield self._saying_value(variant, words) if words else self.not_with(variant)

    def _fate(self, name: str, parent: str, home: str, edition: Edition) -> str:
        """What a variant calls it; nothing, if it goes without, though it keeps the parent."""
        own = self.editions[home]
        is_moot = bool(parent) and parent not in edition.game.entries
        if name in own.played:
            return name if is_moot or _ends_alike(name, own, edition) else ""
        holder = own if is_moot else edition
        return (
            holder.language.name(holder.game.entries[name]) if name in holder.game.entries else ""
        )

    def _beside(self, variant: str, value: Inline) -> Inlines:
        """A short value goes inside its badge."""
        if isinstance(value, str) and len(value) <= _SHORT:
            return " ", self._saying_value(variant, value)
        return " (", self.badges[variant], " ", value, ")"

    def _saying_value(self, variant: str, value: str) -> Badge:
        words = self._language.say("pair", key=self._name(variant), value=value)
        return self._saying(variant, words)

    def _name(self, variant: str) -> Text:
        return self.badges[variant].entry.name

    def _saying(self, variant: str, words: str) -> Badge:
        name = self._name(variant).rewritten(words)
        return Badge(self.badges[variant].entry.model_copy(update={"name": name}))


def _players(name: str, edition: Edition) -> str | None:
    """The counts at which an entry applies. They are worded even where it gives none."""
    entry, language = edition.game.entries.get(name), edition.language
    if entry is None:
        return None
    anyone = language.say("pair", key=language.say("player-count"), value=language.say("any"))
    return language.players(entry.players) if entry.players else anyone


def _working(procedure: str, edition: Edition) -> object:
    found = edition.calculations.get(procedure)
    return found and whole_working(found)


def _ends_alike(example: str, one: Edition, other: Edition) -> bool:
    if example not in other.played:
        return False
    first, second = (edition.played[example].run.after for edition in (one, other))
    written, names = one.game.examples[example], list(first)
    if one.engine and not (written.procedure or written.board):
        # An engine knows far more than an example shows, such as everyone's score.
        told, retold = ([v.narration for v in e.played[example].views] for e in (one, other))
        if told != retold:
            return False
        words = canonical(" ".join(texts_in(written.node)))
        names = [name for name in names if name.rpartition(".")[2] in words]
    return all(second.get(name) == first.get(name) for name in names)  # a board may have no answer
