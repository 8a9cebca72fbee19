"""A procedure once it is compiled: what examples and calculators both run."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from colt_leaflet.formulas.inputs import Input
from colt_leaflet.formulas.operands import PLAYERS, Kind, Typed
from colt_leaflet.formulas.tree import Op, names_in, walk
from colt_leaflet.model.game import Game
from colt_leaflet.model.schema import Check, Outcome, Procedure


def humanised(name: str) -> str:
    return name.replace("-", " ").capitalize()


@dataclass(frozen=True)
class Calculation:
    game: Game
    procedure: Procedure
    inputs: Mapping[str, Input]
    requires: tuple[tuple[Op, Check], ...]
    steps: Mapping[str, Typed]
    outcomes: tuple[tuple[Op, Outcome], ...]

    @property
    def name(self) -> str:
        return self.procedure.name or humanised(self.procedure.id)

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        """Of every input and step."""
        kinds = {name: declared.kind for name, declared in self.inputs.items()}
        return kinds | {name: step.kind for name, step in self.steps.items()}

    @cached_property
    def per_player(self) -> bool:
        return any(declared.given != "once" for declared in self.inputs.values())

    @property
    def needs_players(self) -> bool:
        return self.per_player or self._reads_player_count

    @cached_property
    def seats_stand_alone(self) -> bool:
        """Would each player's results be the same with the other players left out?"""
        return not self._reads_player_count and not any(
            inner.name == "everyone" for op in self._formulas() for inner in walk(op)
        )

    @cached_property
    def shown_steps(self) -> list[str]:
        return [name for name in self.steps if name in (self.procedure.show or self.steps)]

    @cached_property
    def unknowns(self) -> list[str]:
        """The addresses of the `unknown` facts that it may need."""
        ops = (inner for op in self._formulas() for inner in walk(op))
        return list(dict.fromkeys(op.arguments[0] for op in ops if op.name == "unknown"))

    def label(self, name: str) -> str:
        return self.procedure.labels.get(name) or humanised(name)

    @cached_property
    def _reads_player_count(self) -> bool:
        """An input called `players` hides the count, and so does a step, from there on."""
        formulas = self._formulas()
        if PLAYERS in self.steps:
            steps = list(self.steps.values())[: list(self.steps).index(PLAYERS) + 1]
            formulas = [*(op for op, _ in self.requires), *(step.op for step in steps)]
        return PLAYERS not in self.inputs and any(PLAYERS in names_in(op) for op in formulas)

    def _formulas(self) -> list[Op]:
        conditions = [op for op, _ in (*self.requires, *self.outcomes)]
        return [*conditions, *(step.op for step in self.steps.values())]
