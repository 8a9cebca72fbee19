"""The numbers and cards that the engine plays by."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from colt_leaflet.games.colt_express.state import ACTIONS, SHARED_CARDS, Loot, RoundCard, State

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
class Teams:
    cars: Mapping[int, int]  # for each player count that plays in teams
    size: int
    copies: int  # of each action, for each bandit
    marshal_cards: int
    chosen: int
    cover_cards: int
    cover_after: frozenset[str]
    cover_turns: frozenset[str]
    are_experts: bool

    @property
    def own_cards(self) -> tuple[str, ...]:
        return tuple(action for action in ACTIONS if action not in SHARED_CARDS) * self.copies


@dataclass(frozen=True)
class Expert:
    is_played: bool
    bullets_on_top: bool
    keeps_early: bool  # says what to keep before Stealin', rather than after
    sheds_bullets: bool  # discards those in hand as Schemin' starts


@dataclass(frozen=True)
class Rules:
    players: Sequence[int]
    characters: Mapping[str, Character]
    deck: tuple[str, ...]
    rounds: int
    draw: int
    bullets: int
    neutral_bullets: int
    bullets_on_top: bool
    short_pile_leaves: bool  # the game, once it cannot give everyone a neutral bullet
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
    teams: Teams | None
    expert: Expert | None

    def is_expert(self, in_teams: bool) -> bool:
        if in_teams:
            return self.teams is not None and self.teams.are_experts
        return self.expert is not None and self.expert.is_played

    def deck_of(self, state: State, seat: int) -> tuple[str, ...]:
        """The action cards of whoever plays this seat."""
        if not (state.teams and self.teams):
            return self.deck
        names = [state.bandits[member].id for member in state.team_of(seat)]
        own = (state.card(name, action) for name in names for action in self.teams.own_cards)
        return (*own, *["move-marshal"] * self.teams.marshal_cards)

    def has(self, bandit: str, power: str) -> bool:
        return power in self.characters[bandit].powers
