"""Seeded games of random legal moves, with every invariant checked after every move."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from typing import Any

from colt_leaflet.model.values import EntryId
from colt_leaflet.play.protocol import GameEngine, View

_MOST_MOVES = 100_000


@dataclass
class WinCounts:
    """Keys are characters' ids, and seats from 1. A shared win is split between seats."""

    games: int = 0
    moves: int = 0
    played: Counter[EntryId | int] = field(default_factory=Counter)
    wins: dict[EntryId | int, Fraction] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    def add(self, other: "WinCounts") -> None:
        self.games += other.games
        self.moves += other.moves
        self.played += other.played
        self.faults += other.faults
        for key, share in other.wins.items():
            self.wins[key] = self.wins.get(key, 0) + share


def simulate(
    engine: GameEngine[Any, Any],
    counts: Sequence[int],
    seed: int,
    numbers: Iterable[int],
    watch: Callable[[View], None] | None = None,
) -> WinCounts:
    """A game depends only on the seed and its number, so games can be shared between workers."""
    total = WinCounts()
    for number in numbers:
        rng = Random(f"{seed}/{number}")
        total.add(_one_game(engine, counts[number % len(counts)], rng, number, watch))
    return total


def _one_game(
    engine: GameEngine[Any, Any],
    players: int,
    rng: Random,
    number: int,
    watch: Callable[[View], None] | None,
) -> WinCounts:
    state, tally, move = engine.deal(players, rng), WinCounts(games=1), "the set-up"
    while True:
        if watch:
            watch(engine.view(state))
        moves = engine.moves(state)
        faults = engine.faults(state)
        if not moves and not engine.is_over(state):
            faults.append("there is no legal move, but the game is not over")
        if tally.moves > _MOST_MOVES:
            faults.append("the game does not end")
        if faults:
            tally.faults = [f"game {number + 1}, after {move}: {fault}" for fault in faults]
            return tally
        if not moves:
            break
        move = rng.choice(moves)
        state, tally.moves = engine.apply(state, move), tally.moves + 1
    results: Any = engine.view(state).values
    seats = [names if isinstance(names, tuple) else (names,) for names in results["seats"]]
    winning = [names for names in seats if names[0] in results["winners"]]
    for seat, names in enumerate(seats, 1):
        tally.played.update((seat, *names))
        tally.wins |= dict.fromkeys((seat, *names), Fraction(names in winning, len(winning)))
    return tally
