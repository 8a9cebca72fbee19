"""In a marked aid, what each variant makes of the game's values, names, scores and examples."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from colt_leaflet.diagnostics import AlreadyReported, Problem
from colt_leaflet.document.inlines import Badge, Inline, Inlines, Styled
from colt_leaflet.document.wording import words_of
from colt_leaflet.document.workings import SIGNS, difference, whole_working, working_of
from colt_leaflet.model.columns import columns_of
from colt_leaflet.play.edition import Edition
from colt_leaflet.source.nodes import Text, canonical, texts_in, title_from

_SHORT = 12  # characters
_T = TypeVar("_T")


@dataclass(frozen=True)
class Differences:
    """`editions` has the game with each variant alone; the plain game is under the empty id."""

    editions: Mapping[str, Edition]
    badges: Mapping[str, Badge]
    # Each of these is by `Passage.address`.
    homes: Mapping[str, str]  # the variant that wrote it, if one did
    dropped: Mapping[str, list[str]]  # the variants that do without it
    replacements: frozenset[str]  # those that stand in place of the text that they follow

    def home_of(self, name: str) -> str:
        """The variant that brings this entry or example, if one does."""
        games = ((key, edition.game) for key, edition in self.editions.items())
        return next(
            (key for key, game in games if name in game.entries or name in game.examples), ""
        )

    def both_ways(self, home: str, shown: Callable[[Edition], Inline]) -> Inline:
        """A value as its own text has it, and then as each variant that alters it does."""
        language, values = self.editions[""].language, {home: shown(self.editions[home])}
        for name, edition in self.editions.items():
            with suppress(Problem, AlreadyReported):  # what it names is another variant's
                values[name] = shown(edition)
        words = {name: words_of((value,), language) for name, value in values.items()}
        others = [
            part
            for name in filter(None, values)
            if words[name] not in (words.get(one) for one in (home, "", *self._needs(name)))
            for part in self._beside(name, values[name] or language.say("none"))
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

        if home := self._first_with(called):
            yield self.badges[home]
        yield from self._tags(called, home)

    def row_tags(self, name: str, row: str) -> Iterator[Badge]:
        """Each variant that renames a grid's row, does without it, or works it out otherwise."""

        def label(edition: Edition) -> str | None:
            found = edition.calculations.get(name)
            return None if found is None else found.label(row) if row in found.kinds else ""

        def working(edition: Edition) -> object:
            return working_of(edition.calculations[name], row) if label(edition) else None

        own = self.editions[home := self._first_with(label)]
        yield from self._tags(label, home)
        for variant, _ in self._departures(working):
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

        own = called(self.editions[self._first_with(called)]) or ""
        others = [self._saying_value(one, new) for one, new in self._departures(called) if new]
        return " ".join([own, *(f"({badge.entry.name})" for badge in others)]).strip()

    def not_with(self, variant: str) -> Badge:
        return self._saying(
            variant, self.editions[""].language.say("not-with", names=self._name(variant))
        )

    def instead(self, variant: str) -> Badge:
        return self._saying(
            variant, self.editions[""].language.say("instead", name=self._name(variant))
        )

    def terms(self, name: str) -> str:
        """For the key: when this variant is on, what with, and which scores it changes."""
        language = self.editions[""].language
        variants = {key: one.game.variants[-1] for key, one in self.editions.items() if key}
        own = variants[name]
        rivals = [
            key for key, one in variants.items() if key in own.excludes or name in one.excludes
        ]
        needs, apart = (tuple(str(self._name(key)) for key in ids) for ids in (own.needs, rivals))
        edition, changed = self.editions[name], language.say("changed")
        counts = edition.game.book.players
        is_limited = counts not in (self.editions[""].game.book.players, own.rule_at)
        found = [
            is_limited and counts and language.players(counts),
            own.rule_at and language.say("rule-at", players=language.players(own.rule_at)),
            needs and language.say("needs", names=needs),
            apart and language.say("not-with", names=apart),
            *(
                language.say("pair", key=calculation.name, value=changed)
                for key, calculation in edition.calculations.items()
                if name in dict(self._departures(partial(_working, key)))
            ),
        ]
        return language.capitalised(" · ".join(term for term in found if term))

    def printed(self) -> Iterator[Text]:
        """What the variants may put on the page that the marked game itself does not hold."""
        for game in (edition.game for name, edition in self.editions.items() if name):
            yield from (p.text for p in game.passages if not (p.is_prose or p.is_word_list))
            if game.book.procedures:
                yield game.book.title.rewritten("".join(SIGNS.values()))
            yield from (text for text in game.fact_scalars() if text.span.source.variant)

    def _needs(self, variant: str) -> list[str]:
        return [one.id for one in self.editions[variant].game.variants if one.id != variant]

    def _first_with(self, read: Callable[[Edition], object]) -> str:
        return next((name for name, edition in self.editions.items() if read(edition)), "")

    def _departures(
        self, read: Callable[[Edition], _T | None], home: str | None = None
    ) -> Iterator[tuple[str, _T]]:
        """Each variant in which something reads otherwise than in all that it builds on.

        `read` gives None where the thing does not arise. Editions below its `home` do not count.
        """
        found = {name: read(edition) for name, edition in self.editions.items()}
        for variant, value in found.items():
            below = ["", *self._needs(variant)]
            if home:
                below = below[below.index(home) :] if home in below else []
            inherited = [found[one] for one in below if found[one] is not None]
            if variant and value is not None and inherited and value not in inherited:
                yield variant, value

    def _tags(self, read: Callable[[Edition], str | None], home: str = "") -> Iterator[Badge]:
        for variant, words in self._departures(read, home):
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
        language = self.editions[""].language
        return self._saying(variant, language.say("pair", key=self._name(variant), value=value))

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
