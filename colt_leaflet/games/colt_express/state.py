"""A position, a move, and what happened on the way. All immutable."""

from typing import Literal, NamedTuple, TypeAlias, get_args

Action: TypeAlias = Literal["move", "climb", "shoot", "rob", "punch", "move-marshal"]
Verb: TypeAlias = Literal[Action, "deal", "lay", "hide", "draw", "event", "pick"]
# An example with no round card is `free`. A game goes through the next four for each round card.
Phase: TypeAlias = Literal["free", "deal", "schemin", "stealin", "event", "over"]

ACTIONS: tuple[Action, ...] = get_args(Action)
BULLET, MARSHAL = "bullet", "marshal"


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
    id: str
    at: Space
    loot: tuple[Loot, ...] = ()
    shots: int = 0
    wounds: int = 0
    hand: tuple[str, ...] = ()
    deck: tuple[str, ...] = ()  # top card first
    may_hide: bool = False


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
    face_down: bool


class Laid(NamedTuple):
    seat: int
    action: Action
    face_down: bool


class Move(NamedTuple):
    verb: Verb
    who: str = ""
    target: str = ""  # a bandit, a card or an event
    car: int | None = None
    loot: Loot | None = None
    keeps: bool = False

    def __str__(self) -> str:
        who, target, car, loot = self.who, self.target, self.car, self.loot
        match self.verb:
            case "deal":
                return "deal"
            case "lay" | "hide" as verb:
                return f"{who} {verb}s {target}"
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
    cards: int = 0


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

    def seat_of(self, name: str) -> int:
        return [bandit.id for bandit in self.bandits].index(name)

    def loot_at(self, space: Space) -> list[Loot]:
        return [loot for place, loot in self.floor if place == space]
