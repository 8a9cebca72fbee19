"""Facts by their addresses. One that is missing or senseless is an error at its own line."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from colt_leaflet.diagnostics import AlreadyReported, Problem, Report, nearest
from colt_leaflet.model import values
from colt_leaflet.model.address import Address
from colt_leaflet.model.game import Game
from colt_leaflet.model.schema import Entry
from colt_leaflet.model.values import Amount
from colt_leaflet.source.nodes import Node, Text, canonical, is_blank

_MOST = 100  # of any count: cards, cars, bullets
_T = TypeVar("_T")


class FactReader:
    """Each reading reports its own mistake and gives a stand-in, so that all are found."""

    def __init__(self, game: Game, engine: Text, report: Report) -> None:
        self.game, self.engine, self.report = game, engine, report
        self.sound = True
        self._amounts: list[tuple[str, Node]] = []  # each symbol read, and where

    def attempt(self, read: Callable[[], _T], stand_in: _T) -> _T:
        with self.report.catching():
            return read()
        self.sound = False
        return stand_in

    def entry(self, name: str) -> Entry:
        if name not in self.game.entries:
            message, hint = f"this engine needs an entry `{name}`", f"add one with the id `{name}`"
            raise self.game.unknown(name, self.engine.place, "unknown-id", message, (), "", hint)
        return self.game.entries[name]

    def has(self, address: str) -> bool:
        at = Address.typed(address)
        return at.parent in self.game.entries and at.key in self.game.entries[at.parent].facts

    def node(self, address: str) -> Node:
        at = Address.typed(address)
        owner, name = at.parent, at.key
        entry = self.entry(owner) if owner else None
        facts = (entry or self.game.book).facts
        if name not in facts and name not in self.game.lost:
            typed = name.replace("-", "_")
            message = (
                f"the engine needs the fact `{typed}` of {f'`{owner}`' if owner else 'the game'}"
            )
            if near := nearest(name, facts, cutoff=0.8):
                place = next(key for key in facts if key == near).place
                raise Problem(place, "unknown-fact", message, f"did you mean `{typed}`?")
            place = (entry.id if entry else self.game.book.node.key("facts") or self.engine).place
            raise Problem(place, "unknown-fact", message, f"add `{typed}:` under its `facts:`")
        node = self.game.fact(entry, name, self.engine.place)
        if is_blank(node):
            raise AlreadyReported
        return node

    def number(self, address: str, least: int = 1, most: int = _MOST) -> int:
        return self.attempt(lambda: values.as_number(self.node(address), least, most), least)

    def money(self, address: str) -> int:
        return self.attempt(lambda: self.amount(self.node(address)), 0)

    def amount(self, node: Node) -> int:
        size = values.as_number(node, 0, 10**9)
        if isinstance(number := values.parse_number(str(node)), Amount):
            self._amounts.append((number.symbol, node))
        return size

    def currency(self) -> str:
        """That of most of the facts read so far. An amount in any other is an error."""
        lines = dict.fromkeys(
            (symbol, node.span.source, node.span.line) for symbol, node in self._amounts
        )
        uses = Counter(symbol for symbol, *_ in lines)
        usual = max(uses, key=uses.__getitem__, default="$")
        for symbol, node in self._amounts:
            if symbol != usual:
                message = f"`{node}` is in {symbol}, but the engine's other amounts are in {usual}"
                self.report.error(node.place, "does-not-add-up", message, "use one currency")
        return usual

    def is_second(self, address: str, *choices: str) -> bool:
        what = "something that the engine knows"
        found = self.attempt(lambda: values.as_choice(self.node(address), choices, what), "")
        return found == choices[1]

    def is_stated(self, address: str, *choices: str) -> bool:
        """As `is_second`, for a reading that a game may leave out: it then has the first."""
        return self.has(address) and self.is_second(address, *choices)

    def children(self, name: str) -> list[Entry]:
        return self.attempt(lambda: list(self.entry(name).entries.values()), [])

    def names(
        self, address: str, choices: tuple[str, ...], what: str, players: int = 0
    ) -> list[str]:
        """A fact that lists some of `choices`."""

        def items() -> list[Node]:
            node = self.node(address)
            node = values.for_players(node, players) if players else node
            if not node:
                raise values.expected(node, what, "name at least one")
            return values.repeated(node)

        def name(item: Node) -> str:
            if canonical(str(item)) in self.game.lost or not choices:
                raise AlreadyReported
            return values.as_choice(item, choices, what)

        nodes: list[Node] = self.attempt(items, [])
        return [found for item in nodes if (found := self.attempt(partial(name, item), ""))]

    def mismatch(self, addresses: list[str], message: str, hint: str) -> None:
        """At the first of these facts, unless a variant changed one of the others."""
        nodes = [self.node(address) for address in addresses]
        blamed = next((node for node in nodes if node.span.source.variant), nodes[0])
        self.report.error(blamed.place, "does-not-add-up", message, hint)
