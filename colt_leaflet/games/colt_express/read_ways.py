"""The facts of the other ways to play. A game that lacks a way's switch does not have that way."""

from collections.abc import Sequence
from functools import partial

from colt_leaflet.games.colt_express.facts import FactReader
from colt_leaflet.games.colt_express.rules import Expert, Teams
from colt_leaflet.games.colt_express.state import ACTIONS
from colt_leaflet.model import values


def read_teams(read: FactReader, players: Sequence[int], turns: tuple[str, ...]) -> Teams | None:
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
    )


def read_expert(read: FactReader) -> Expert | None:
    if not read.has("expert-game.played"):
        return None
    return Expert(
        is_played=read.attempt(lambda: values.as_boolean(read.node("expert-game.played")), False),
        bullets_on_top=read.is_second("expert-game.bullets-go-to", "bottom", "top"),
    )
