"""A game with its variants and language chosen, and everything in it run."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from colt_leaflet.editions.language import Language
from colt_leaflet.formulas.calculation import Calculation
from colt_leaflet.model.game import Game
from colt_leaflet.play.protocol import GameEngine, Played

if TYPE_CHECKING:
    from colt_leaflet.play.boards.rules import BoardRules


@dataclass(frozen=True)
class Edition:
    game: Game
    language: Language
    original: Game  # as it was written
    engine: GameEngine[Any, Any] | None
    calculations: Mapping[str, Calculation]
    played: Mapping[str, Played]
    boards: Mapping[str, "BoardRules"]

    @property
    def is_translated(self) -> bool:
        return self.game is not self.original

    @property
    def variant_names(self) -> list[str]:
        """Of those that it is the rules for. A marked aid is for the plain game too."""
        return [] if self.game.edits.is_marked else [str(one.name) for one in self.game.variants]
