"""What Try it needs of an engine's track, as scripts/tracks/types.js has it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from colt_leaflet.editions.language import PLACEHOLDER, Language
from colt_leaflet.formulas.compiler import compile_formula
from colt_leaflet.formulas.operands import NUMBER, Facts, Kind
from colt_leaflet.model.game import Game
from colt_leaflet.model.schema import Entry
from colt_leaflet.model.values import Phrase
from colt_leaflet.play.tracks import Question, Ruling, Track

_NUMBERS = replace(NUMBER, is_list=True)
# play/tracks.py says what each is.
_NAMES = {
    **dict.fromkeys(("at", "present", "ticked", "left"), _NUMBERS),
    **dict.fromkeys(("last", "me", "it"), NUMBER),
}


def track_as_data(
    track: Track, game: Game, language: Language, icon: Callable[[Entry], str]
) -> dict[str, Any]:
    """All but its `facts`."""
    facts = Facts(game)
    shared = _NAMES | {
        name: _NUMBERS if isinstance(fact, list) else NUMBER for name, fact in track.facts.items()
    }

    def formula(text: str, names: dict[str, Kind], step: str = "") -> list[Any]:
        typed = compile_formula(game.book.title.rewritten(text), facts, names)
        if step:
            names[step] = typed.kind
        return typed.op.as_json()

    def sentence(phrase: Phrase) -> str:
        """With the gaps that only the page can fill left in it."""
        gaps = {gap: f"{{{gap}}}" for gap in PLACEHOLDER.findall(language.words[phrase.key][-1])}
        return language.say(phrase.key, **{**gaps, **phrase.parts})

    def rulings(some: Sequence[Ruling], names: dict[str, Kind]) -> list[dict[str, Any]]:
        return [
            {
                key: sentence(part) if isinstance(part, Phrase) else formula(part, names)
                for key, part in one._asdict().items()
                if part
            }
            for one in some
        ]

    def question(asked: Question) -> dict[str, Any]:
        names = dict(shared)
        return {
            "id": asked.id,
            "name": language.text(asked.name),
            "askedBy": asked.asked_by,
            "about": asked.about,
            "obstacles": rulings(asked.obstacles, names),
            "steps": [[name, formula(text, names, name)] for name, text in asked.steps.items()],
            "refusals": rulings(asked.refusals, names),
            "remarks": rulings(asked.remarks, names),
        }

    return {
        "levels": track.levels,
        "spaces": list(map(language.text, track.spaces)),
        "stops": track.stops,
        "length": language.text(track.length),
        "pieces": [
            {
                "id": piece.id,
                "name": language.text(piece.name),
                "icon": icon(game.entries[piece.id]),
                "box": piece.box and language.text(piece.box),
                "isAlwaysThere": piece.is_always_there,
            }
            for piece in track.pieces
        ],
        "questions": list(map(question, track.questions)),
        "upsets": rulings(track.upsets, dict(shared)),
    }
