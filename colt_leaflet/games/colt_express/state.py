"""A position, a move, and what happened on the way. All immutable."""

from typing import Literal, NamedTuple, TypeAlias, get_args

Action: TypeAlias = Literal["move", "climb", "shoot", "rob", "punch", "move-marshal"]
Verb: TypeAlias = Literal[Action, "deal", "lay", "hide", "draw", "event", "pick", "choose", "keep"]
# An example with no round card is `free`. A game goes through the next four for each round card.
Phase: TypeAlias = Literal["free", "deal", "schemin", "stealin", "event", "over"]

ACTIONS: tuple[Action, ...] = get_args(Action)
BULLET, MARSHAL = "bullet", "marshal"
SHARED_CARDS = ("move-marshal", BULLET)  # a team's, rather than one of its bandits'


class Space(NamedTuple):
    car: int  # 0 is the locomotive
    on_roof: bool

    def __str__(self) -> str:
        return f"{'roof' if self.on_roof else 'inside'} {self.car}"

    @property
    def other_level(self) -> "Space":
        return Space(self.car, not self.on_roof)


class Loot(NamedTuple):
    kind: str
    value: int

    def __str__(self) -> str:
        return f"purse {self.value}" if self.kind == "purse" else self.kind


class Bandit(NamedTuple):
    """The first bandit of a team holds all its cards."""

    id: str
    at: Space
    loot: tuple[Loot, ...] = ()
    shots: int = 0
    wounds: int = 0
    hand: tuple[str, ...] = ()
    deck: tuple[str, ...] = ()  # top card first
    may_hide: bool = False
    own_shots: int = 0  # those of `shots` that hit a partner
    discards: tuple[str, ...] = ()


class Turn(NamedTuple):
    id: str
    goes: int
    face_down: bool
    clockwise: bool


class RoundCard(NamedTuple):
    id: str
    turns: tuple[Turn, ...]
    event: str | None


class Go(NamedTuple):
    seat: int
    turn: Turn
    opens: int = 0  # the turn's number, if this is its first go
    shooters: tuple[str, ...] = ()  # if it is for a covering card: who has laid in this go so far


class Laid(NamedTuple):
    seat: int
    action: Action
    face_down: bool


class Move(NamedTuple):
    verb: Verb
    who: str = ""
    target: str = ""  # a bandit, an event, a card, or cards with commas between
    car: int | None = None
    loot: Loot | None = None
    keeps: bool = False

    def __str__(self) -> str:
        who, target, car, loot = self.who, self.target, self.car, self.loot
        match self.verb:
            case "deal":
                return "deal"
            case "lay" | "hide" | "choose" | "keep" as verb:
                return f"{who} {verb}s {target or 'nothing'}"
            case "draw" | "climb" as verb:
                return f"{who} {verb}s"
            case "move":
                return f"{who} moves to {car}"
            case "move-marshal":
                return f"{who} sends marshal to {car}"
            case "shoot":
                return f"{who} shoots {target or 'nobody'}"
            case "rob" | "pick" as verb:
                return f"{who} {verb}s {loot or 'nothing'}"
            case "punch":
                blow = f"{target} to {car}" if target else "nobody"
                spoils = f" {'taking' if self.keeps else 'dropping'} {loot}" if loot else ""
                return f"{who} punches {blow}{spoils}"
            case "event":
                return f"event {target}"


class Happening(NamedTuple):
    """One sentence of the story. `what` is a key of `words.WORDS`."""

    what: str
    who: str = ""
    target: str = ""
    start: Space | None = None
    end: Space | None = None
    loot: Loot | None = None
    number: int = 0
    faces: tuple[str, ...] = ()  # cards


class State(NamedTuple):
    cars: int  # behind the locomotive, and so the number of the rear car
    marshal: int
    neutral_bullets: int
    bandits: tuple[Bandit, ...]
    floor: tuple[tuple[Space, Loot], ...]
    phase: Phase = "free"
    round_cards: tuple[RoundCard, ...] = ()  # this round's first
    first: int = 0
    goes: tuple[Go, ...] = ()
    pile: tuple[Laid, ...] = ()
    pickers: tuple[int, ...] = ()
    seed: int = 0
    stock: tuple[Loot, ...] = ()  # all that has come into the game, sorted
    lost: tuple[Loot, ...] = ()
    happened: tuple[Happening, ...] = ()
    exercised: tuple[str, ...] = ()
    teams: tuple[tuple[int, ...], ...] = ()  # each player's seats, if they have more than one
    is_expert: bool = False
    choosers: tuple[int, ...] = ()  # who must choose or keep cards, before play goes on
    boxed_bullets: int = 0  # neutral ones that have left the game

    @property
    def players(self) -> tuple[tuple[int, ...], ...]:
        return self.teams or tuple((seat,) for seat in range(len(self.bandits)))

    def team_of(self, seat: int) -> tuple[int, ...]:
        return next((team for team in self.teams if seat in team), (seat,))

    def holder(self, seat: int) -> int:
        return self.team_of(seat)[0]

    def holders_from_first(self) -> list[int]:
        """One seat for each player, clockwise from the first player."""
        holders = [team[0] for team in self.players]
        start = holders.index(self.first)
        return holders[start:] + holders[:start]

    def card(self, who: str, face: str) -> str:
        """In a team's deck a card says whose it is: `doc shoot`."""
        return f"{who} {face}" if self.teams and face not in SHARED_CARDS else face

    def read_card(self, holder: int, card: str) -> tuple[str, str]:
        """Who plays it, and its face."""
        who, _, face = card.rpartition(" ")
        return who or self.bandits[holder].id, face

    def seat_of(self, name: str) -> int:
        return [bandit.id for bandit in self.bandits].index(name)

    def loot_at(self, space: Space) -> list[Loot]:
        return [loot for place, loot in self.floor if place == space]
