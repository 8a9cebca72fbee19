"""Numbers a game's rules: 1, 1.1, 1.1.1."""

from collections.abc import Iterable, Iterator

from colt_leaflet.document.plan import in_planned_order
from colt_leaflet.model.game import Game
from colt_leaflet.model.schema import Entry


def rule_numbers(game: Game) -> dict[str, str]:
    """By id. They count what is only in one medium too, so that paper and phone agree."""
    leaflet = game.book.leaflet
    return dict(_numbered(in_planned_order(game), "")) if leaflet and leaflet.numbered else {}


def _numbered(entries: Iterable[Entry], prefix: str) -> Iterator[tuple[str, str]]:
    for number, entry in enumerate(entries, 1):
        yield str(entry.id), f"{prefix}{number}"
        if entry.show not in ("table", "legend"):  # these list things, not rules
            yield from _numbered(entry.entries.values(), f"{prefix}{number}.")
