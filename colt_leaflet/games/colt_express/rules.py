"""A `Game` in, the numbers and cards that the engine plays by out.

A fact that is missing, senseless, or at odds with another is an error at its own line.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from colt_leaflet.diagnostics import AlreadyReported, Problem, Report, nearest, suggest
from colt_leaflet.games.colt_express.state import Loot, RoundCard, Turn
from colt_leaflet.model import values
from colt_leaflet.model.game import Game
from colt_leaflet.model.schema import Entry
from colt_leaflet.source.nodes import Node, Text, canonical, is_blank

ACTIONS = ("move", "climb", "shoot", "rob", "punch", "move-marshal")
EVENTS = (
    "angry-marshal",
    "swivel-arm",
    "braking",
    "take-it-all",
    "rebellion",
    "pickpocketing",
    "marshals-revenge",
    "hostage",
)
POWERS = ("hide-a-card", "bigger-hand", "shoot-through-roof", "throw", "catch-purse", "spared")
_MOST = 100  # of any count: cards, cars, bullets
_T = TypeVar("_T")


@dataclass(frozen=True)
class Character:
    powers: frozenset[str]
    hand: int
    throw: int
    hides_first_card: bool  # rather than on the first turn
    must_catch: bool


@dataclass(frozen=True)
class Rules:
    players: range
    characters: Mapping[str, Character]
    deck: tuple[str, ...]
    rounds: int
    draw: int
    bullets: int
    neutral_bullets: int
    bullets_on_top: bool
    inside_reach: int
    roof_reach: int
    inside_range: int
    knock: int
    marshal_steps: int
    slide: int
    revenge_takes_most: bool
    symbol: str
    gem: Loot
    strongbox: Loot
    strongboxes: int
    purses: tuple[Loot, ...]
    starting_purse: Loot
    ransom: Loot
    bonus: int
    cars: tuple[tuple[int, int], ...]  # purses and gems
    round_cards: Mapping[int, tuple[RoundCard, ...]]  # by player count
    stations: Mapping[int, tuple[RoundCard, ...]]

    def has(self, bandit: str, power: str) -> bool:
        return power in self.characters[bandit].powers


class _Reader:
    """Each reading reports its own mistake and gives a stand-in, so that all are found."""

    def __init__(self, game: Game, engine: Text) -> None:
        self.game, self.engine, self.report = game, engine, Report()
        self.sound = True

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

    def node(self, address: str) -> Node:
        owner, _, name = address.rpartition(".")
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
        return self.number(address, 0, 10**9)

    def is_second(self, address: str, *choices: str) -> bool:
        what = "something that the engine knows"
        found = self.attempt(lambda: values.as_choice(self.node(address), choices, what), "")
        return found == choices[1]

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


def read_rules(game: Game, report: Report) -> Rules:
    assert game.book.engine is not None
    read = _Reader(game, game.book.engine)
    players = game.book.players or range(2, 7)
    for name in (*EVENTS, "marshal"):
        read.attempt(partial(read.entry, name), None)
    gem_value = read.attempt(lambda: values.parse_number(str(read.node("gem.value"))), None)
    turns = {str(entry.id): _turn(read, entry.id) for entry in read.children("turns")}
    rules = Rules(
        players=players,
        characters={
            str(entry.id): _character(read, entry) for entry in read.children("characters")
        },
        deck=tuple(name for name in ACTIONS for _ in range(read.number(f"{name}.copies", 0))),
        rounds=read.number("rounds"),
        draw=read.number("draw"),
        bullets=read.number("bullets.each", 0),
        neutral_bullets=read.number("bullets.neutral", 0),
        bullets_on_top=read.is_second("bullets.go-to", "bottom", "top"),
        inside_reach=read.number("move.inside-reach"),
        roof_reach=read.number("move.roof-reach"),
        inside_range=read.number("shoot.inside-range"),
        knock=read.number("punch.knock"),
        marshal_steps=read.number("move-marshal.steps"),
        slide=read.number("braking.slide"),
        revenge_takes_most=read.is_second("marshals-revenge.takes", "least", "most"),
        symbol=gem_value.symbol if isinstance(gem_value, values.Amount) else "$",
        gem=Loot("gem", read.money("gem.value")),
        strongbox=Loot("strongbox", read.money("strongbox.value")),
        strongboxes=read.number("strongbox.supply"),
        purses=read.attempt(lambda: _purses(read), ()),
        starting_purse=Loot("purse", read.money("starting-purse")),
        ransom=Loot("purse", read.money("hostage.ransom")),
        bonus=read.money("gunslinger.bonus"),
        cars=tuple(
            (read.number(f"{car.id}.purses", 0), read.number(f"{car.id}.gems", 0))
            for car in read.children("cars")
        ),
        round_cards={count: _round_cards(read, turns, count) for count in players},
        stations={count: _stations(read, turns, count) for count in players},
    )
    for address in ("deck-size", "gem.supply", "round-cards.supply", "stations.supply"):
        read.number(address, 0)
    if read.sound:
        _check_totals(read, rules)
    report.extend(read.report)
    if not read.sound:
        raise AlreadyReported
    return rules


def _turn(read: _Reader, name: str) -> Turn:
    return Turn(
        str(name),
        read.number(f"{name}.goes", most=10),
        read.is_second(f"{name}.face", "up", "down"),
        read.is_second(f"{name}.order", "anticlockwise", "clockwise"),
    )


def _character(read: _Reader, entry: Entry) -> Character:
    name, what = entry.id, "a power that the engine has"
    powers = read.names(f"{name}.power", (*POWERS, "none"), what)
    return Character(
        frozenset(powers) - {"none"},
        hand=read.number(f"{name}.hand" if "bigger-hand" in powers else "hand-size"),
        throw=read.number(f"{name}.throw") if "throw" in powers else 0,
        hides_first_card="hide-a-card" in powers
        and read.is_second(f"{name}.hides", "first-turn", "first-card"),
        must_catch="catch-purse" in powers and read.is_second(f"{name}.catches", "may", "must"),
    )


def _purses(read: _Reader) -> tuple[Loot, ...]:
    items = values.repeated(read.node("purse.values"))
    return tuple(Loot("purse", values.as_number(item, 0, 10**9)) for item in items)


def _turns(read: _Reader, turns: Mapping[str, Turn], name: str, players: int) -> tuple[Turn, ...]:
    names = read.names(f"{name}.turns", tuple(turns), "a kind of turn", players)
    return tuple(turns[turn] for turn in names)


def _round_cards(read: _Reader, turns: Mapping[str, Turn], players: int) -> tuple[RoundCard, ...]:
    cards = []
    for entry in read.children("round-cards"):
        if entry.id != "stations":
            has_event = "event" in entry.facts
            events = read.names(f"{entry.id}.event", EVENTS, "an event") if has_event else []
            card_turns = _turns(read, turns, entry.id, players)
            cards.append(RoundCard(str(entry.id), card_turns, next(iter(events), None)))
    return tuple(cards)


def _stations(read: _Reader, turns: Mapping[str, Turn], players: int) -> tuple[RoundCard, ...]:
    """One card for each event, which gives the card its id."""
    events = read.names("stations.event", EVENTS, "an event")
    card_turns = _turns(read, turns, "stations", players)
    return tuple(RoundCard(event, card_turns, event) for event in events)


def _check_totals(read: _Reader, rules: Rules) -> None:
    most = rules.players[-1]
    for action in read.children("actions"):
        if action.id not in ACTIONS and "copies" in action.facts:
            message = f"the engine has no action `{action.id}` to put in a deck"
            read.report.error(
                action.id.place, "unknown-value", message, suggest(action.id, ACTIONS)
            )
    if len(rules.deck) != (size := read.number("deck-size", 0)):
        copies = [f"{name}.copies" for name in ACTIONS]
        hint = ", ".join(f"`{name}` has {n}" for name, n in Counter(rules.deck).items())
        message = f"the actions' copies add up to {len(rules.deck)}, but `deck_size` is {size}"
        read.mismatch(["deck-size", *copies], message, hint)
    cars = [car.id for car in read.children("cars")]
    for index, kind, extra, supply, fact in (
        (0, "purses", most, len(rules.purses), "purse.values"),
        (1, "gems", 0, read.number("gem.supply", 0), "gem.supply"),
    ):
        needed = sum(sorted(car[index] for car in rules.cars)[-most:]) + extra
        if needed > supply:
            message = f"{most} players can need {needed} {kind}, but there are {supply}"
            hint = f"add {kind} here, or put fewer in the cars"
            read.mismatch([fact, *(f"{car}.{kind}" for car in cars)], message, hint)
    if (count := rules.purses.count(rules.starting_purse)) < most:
        message = f"{most} players each start with this purse, but there are {count} of that value"
        read.mismatch(["starting-purse", "purse.values"], message, "add more to `purse.values`")
    for name, cards in (("round-cards", rules.round_cards), ("stations", rules.stations)):
        if len(cards[most]) != (supply := read.number(f"{name}.supply", 0)) or not cards[most]:
            message = f"`{name}` should come to {supply or 'some'} cards, not {len(cards[most])}"
            read.mismatch([f"{name}.supply"], message, "add the missing card, or change this")
    if rules.rounds - 1 > len(rules.round_cards[most]):
        message = f"{rules.rounds} rounds need more round cards than there are"
        read.mismatch(["rounds"], message, "play fewer rounds, or add cards")
    all_cards = (*rules.round_cards[most], *rules.stations[most])
    if rules.strongboxes < (boxes := 1 + sum(card.event == "take-it-all" for card in all_cards)):
        read.mismatch(["strongbox.supply"], f"a game can need {boxes} strongboxes", "add one")
    if rules.players[0] < 2 or most > min(len(rules.cars), len(rules.characters)):
        place = (read.game.book.node.find("players") or read.engine).place
        message = "the engine seats two or more, and needs a car and a bandit for each"
        read.report.error(place, "does-not-add-up", message, "change `players`, or add them")
