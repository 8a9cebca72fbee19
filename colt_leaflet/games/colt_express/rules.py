"""The numbers and cards that the engine plays by."""

from collections.abc import Mapping
from dataclasses import dataclass

from colt_leaflet.games.colt_express.state import Loot, RoundCard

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
