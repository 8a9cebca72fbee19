"""A scratch copy of a state, on which one move is carried out."""

from collections.abc import Sequence
from typing import Any

from colt_leaflet.games.colt_express.rules import Rules
from colt_leaflet.games.colt_express.state import (
    BULLET,
    MARSHAL,
    Bandit,
    Happening,
    Loot,
    Phase,
    Space,
    State,
)


def without(items: tuple[Any, ...], item: object) -> tuple[Any, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]


class Tabletop:
    def __init__(self, rules: Rules, state: State) -> None:
        self.rules, self.state = rules, state
        self.bandits = list(state.bandits)
        self.happened: list[Happening] = []
        self.exercised: list[str] = []

    def finished(self) -> State:
        return self.state._replace(
            bandits=tuple(self.bandits),
            happened=tuple(self.happened),
            exercised=tuple(self.exercised),
        )

    def set(self, **changes: Any) -> None:
        self.state = self.state._replace(**changes)

    def enter(self, phase: Phase) -> None:
        self.state = self.state._replace(phase=phase)

    def change(self, seat: int, **changes: Any) -> Bandit:
        self.bandits[seat] = self.bandits[seat]._replace(**changes)
        return self.bandits[seat]

    def tell(self, what: str, who: str = "", target: str = "", **details: Any) -> None:
        self.happened.append(Happening(what, who, target, **details))

    def seats_at(self, space: Space) -> list[int]:
        return [seat for seat, bandit in enumerate(self.bandits) if bandit.at == space]

    def shift(self, seat: int, to: Space, how: str) -> None:
        bandit = self.bandits[seat]
        if to != bandit.at:
            self.tell(how, bandit.id, start=bandit.at, end=to)
            self.change(seat, at=to)

    def push(self, seat: int, cars: int, how: str) -> None:
        """Towards the rear by this many, but never off the train."""
        bandit = self.bandits[seat]
        car = min(max(bandit.at.car + cars, 0), self.state.cars)
        if car == bandit.at.car:
            self.tell("holds-on", bandit.id)
        self.shift(seat, bandit.at._replace(car=car), how)

    def move_marshal(self, car: int, sender: str = "") -> None:
        start, end = Space(self.state.marshal, False), Space(car, False)
        self.tell(
            "sends-marshal" if sender else "marshal-moves", MARSHAL, sender, start=start, end=end
        )
        self.set(marshal=car)

    def wound(self, seat: int) -> None:
        self.change(seat, wounds=self.bandits[seat].wounds + 1)
        holder = self.state.holder(seat)
        deck, expert = self.bandits[holder].deck, self.state.is_expert and self.rules.expert
        on_top = (expert or self.rules).bullets_on_top
        self.change(holder, deck=(BULLET, *deck) if on_top else (*deck, BULLET))

    def fire_neutral(self, seats: Sequence[int]) -> None:
        """One bullet each or, if there are too few to go round, none at all."""
        if len(seats) > (left := self.state.neutral_bullets):
            self.tell("too-few-bullets")
            if left and self.rules.short_pile_leaves:
                self.tell("pile-leaves")
                self.set(neutral_bullets=0, boxed_bullets=left)
            return
        self.set(neutral_bullets=self.state.neutral_bullets - len(seats))
        for seat in seats:
            self.wound(seat)
            self.tell("takes-neutral", self.bandits[seat].id, end=self.bandits[seat].at)

    def meet_marshal(self) -> None:
        inside = Space(self.state.marshal, False)
        if seats := self.seats_at(inside):
            self.tell("marshal-fires")
            self.fire_neutral(seats)
            for seat in seats:
                self.shift(seat, inside.other_level, "flees")

    def give(self, seat: int, loot: Loot) -> None:
        self.change(seat, loot=(*self.bandits[seat].loot, loot))

    def take_from(self, seat: int, loot: Loot) -> None:
        self.change(seat, loot=without(self.bandits[seat].loot, loot))

    def pick_up(self, seat: int, loot: Loot) -> None:
        bandit = self.bandits[seat]
        self.set(floor=without(self.state.floor, (bandit.at, loot)))
        self.give(seat, loot)
        self.tell("takes", bandit.id, end=bandit.at, loot=loot)

    def put_down(self, space: Space, loot: Loot) -> None:
        self.set(floor=(*self.state.floor, (space, loot)))

    def from_bank(self, loot: Loot) -> Loot:
        self.set(stock=tuple(sorted((*self.state.stock, loot))))
        return loot
