"""Reads the engine's `Rules` from a game's facts."""

from collections.abc import Mapping, Sequence
from functools import partial

from colt_leaflet.diagnostics import AlreadyReported, Report
from colt_leaflet.games.colt_express.consistency import check_facts_agree
from colt_leaflet.games.colt_express.facts import FactReader
from colt_leaflet.games.colt_express.rules import EVENTS, POWERS, Character, Expert, Rules, Teams
from colt_leaflet.games.colt_express.state import ACTIONS, Loot, RoundCard, Turn
from colt_leaflet.model import values
from colt_leaflet.model.game import Game
from colt_leaflet.model.schema import Entry


def read_rules(game: Game, report: Report) -> Rules:
    assert game.book.engine is not None
    with report.stage() as own:
        read = FactReader(game, game.book.engine, own)
        rules = _rules(read)
        for address in ("deck-size", "gem.supply", "round-cards.supply", "stations.supply"):
            read.number(address, 0)
        if not read.sound:
            raise AlreadyReported
        check_facts_agree(read, rules)
    return rules


def _rules(read: FactReader) -> Rules:
    players = read.game.book.players or range(2, 7)
    for name in (*EVENTS, "marshal"):
        read.attempt(partial(read.entry, name), None)
    turns = {str(entry.id): _turn(read, entry.id) for entry in read.children("turns")}
    return Rules(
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
        short_pile_leaves=read.is_stated("bullets.too-few", "stay", "leave"),
        inside_reach=read.number("move.inside-reach"),
        roof_reach=read.number("move.roof-reach"),
        inside_range=read.number("shoot.inside-range"),
        knock=read.number("punch.knock"),
        marshal_steps=read.number("move-marshal.steps"),
        slide=read.number("braking.slide"),
        revenge_takes_most=read.is_second("marshals-revenge.takes", "least", "most"),
        gem=Loot("gem", read.money("gem.value")),
        strongbox=Loot("strongbox", read.money("strongbox.value")),
        strongboxes=read.number("strongbox.supply"),
        purses=read.attempt(lambda: _purses(read), ()),
        starting_purse=Loot("purse", read.money("starting-purse")),
        ransom=Loot("purse", read.money("hostage.ransom")),
        bonus=read.money("gunslinger.bonus"),
        symbol=read.currency(),  # once every amount is read
        cars=tuple(
            (read.number(f"{car.id}.purses", 0), read.number(f"{car.id}.gems", 0))
            for car in read.children("cars")
        ),
        round_cards={count: _round_cards(read, turns, count) for count in players},
        stations={count: _stations(read, turns, count) for count in players},
        teams=_teams(read, players, tuple(turns)),
        expert=_expert(read),
    )


def _turn(read: FactReader, name: str) -> Turn:
    return Turn(
        str(name),
        read.number(f"{name}.goes", most=10),
        read.is_second(f"{name}.face", "up", "down"),
        read.is_second(f"{name}.order", "anticlockwise", "clockwise"),
    )


def _character(read: FactReader, entry: Entry) -> Character:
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


def _purses(read: FactReader) -> tuple[Loot, ...]:
    items = values.repeated(read.node("purse.values"))
    return tuple(Loot("purse", read.amount(item)) for item in items)


def _turns(
    read: FactReader, turns: Mapping[str, Turn], name: str, players: int
) -> tuple[Turn, ...]:
    names = read.names(f"{name}.turns", tuple(turns), "a kind of turn", players)
    return tuple(turns[turn] for turn in names)


def _round_cards(
    read: FactReader, turns: Mapping[str, Turn], players: int
) -> tuple[RoundCard, ...]:
    cards = []
    for entry in read.children("round-cards"):
        if entry.id != "stations":
            has_event = "event" in entry.facts
            events = read.names(f"{entry.id}.event", EVENTS, "an event") if has_event else []
            card_turns = _turns(read, turns, entry.id, players)
            cards.append(RoundCard(str(entry.id), card_turns, next(iter(events), None)))
    return tuple(cards)


def _stations(read: FactReader, turns: Mapping[str, Turn], players: int) -> tuple[RoundCard, ...]:
    """One card for each event, which gives the card its id."""
    events = read.names("stations.event", EVENTS, "an event")
    card_turns = _turns(read, turns, "stations", players)
    return tuple(RoundCard(event, card_turns, event) for event in events)


def _teams(read: FactReader, players: Sequence[int], turns: tuple[str, ...]) -> Teams | None:
    """A game that lacks the switch of a way to play does not have that way."""
    if not read.has("team-game.played-by"):
        return None

    def cars(count: int) -> int:
        # With fewer than two, somebody would start beside the Marshal.
        return values.as_number(values.for_players(read.node("team-game.cars"), count), 2, 100)

    nobody = values.PlayerCounts()
    counts = read.attempt(lambda: values.as_players(read.node("team-game.played-by")), nobody)
    read.number("team-game.deck", 0)
    return Teams(
        cars={count: read.attempt(partial(cars, count), 2) for count in players if count in counts},
        size=read.number("team-game.bandits", 2),
        copies=read.number("team-game.copies", 0),
        marshal_cards=read.number("team-game.marshal-cards", 0),
        chosen=read.number("team-game.chosen", 0),
        cover_cards=read.number("team-game.cover-cards", 0),
        cover_after=frozenset(read.names("team-game.cover-after", ACTIONS, "an action")),
        cover_turns=frozenset(read.names("team-game.cover-turns", turns, "a kind of turn")),
        are_experts=read.is_stated("team-game.hands", "shuffled", "expert"),
    )


def _expert(read: FactReader) -> Expert | None:
    if not read.has("expert-game.played"):
        return None
    return Expert(
        is_played=read.attempt(lambda: values.as_boolean(read.node("expert-game.played")), False),
        bullets_on_top=read.is_second("expert-game.bullets-go-to", "bottom", "top"),
        keeps_early=read.is_stated("expert-game.keep-after", "stealin", "schemin"),
        sheds_bullets=read.is_stated("expert-game.dealt-bullets", "held", "discarded"),
    )
