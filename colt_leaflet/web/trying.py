"""What Try it adds to a page. A page with nothing to try gets none of it."""

from collections.abc import Callable
from typing import Any

from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.editions.board_words import BOARD_WORDS, TRYING_WORDS
from colt_leaflet.model.schema import Entry
from colt_leaflet.play.edition import Edition
from colt_leaflet.web.tracks import track_as_data


def kinds_of_trial(edition: Edition) -> list[str]:
    game = edition.game
    runs = (edition.played[one.id] for one in game.examples.values() if game.shows(one, "web"))
    return sorted({run.trial.kind for run in runs if run.trial})


def trying_words(edition: Edition) -> dict[str, str]:
    words = edition.language.words
    keys = (*TRYING_WORDS, *BOARD_WORDS) if kinds_of_trial(edition) else ()
    return {key: words[key][-1] for key in keys if key in words}


def trying_data(manuscript: Manuscript, icon: Callable[[Entry], str]) -> dict[str, Any]:
    edition, found = manuscript.edition, dict[str, Any]()
    kinds = kinds_of_trial(edition)
    if "tracks" in kinds and edition.engine:
        track = edition.engine.track()
        found["track"] = track_as_data(track, edition.game, edition.language, icon)
        # Apart, so that a variant that changes only a power does not ship the whole track again.
        found["trackFacts"] = track.facts
    if "boards" in kinds:
        from colt_leaflet.web.boards import boards_as_data

        found["boards"] = boards_as_data(manuscript)
    return found
