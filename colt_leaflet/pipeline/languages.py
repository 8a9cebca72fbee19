"""Puts a game into a language, and keeps its PO file up to date."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.diagnostics.system import as_argument
from colt_leaflet.editions.board_words import BOARD_WORDS, TRYING_WORDS
from colt_leaflet.editions.language import Language, known_language
from colt_leaflet.editions.translations import (
    Translation,
    game_originals,
    translate_game,
    translate_words,
    word_originals,
)
from colt_leaflet.editions.words import WORDS, Words
from colt_leaflet.games import ENGINES
from colt_leaflet.model.game import Game
from colt_leaflet.resources import TEMPLATES
from colt_leaflet.source import limits
from colt_leaflet.source.files import read_source, shown
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.source.readers import po
from colt_leaflet.source.readers.po import Translated
from colt_leaflet.source.workspace import Workspace


def english() -> Language:
    return Language("en", translate_words(WORDS, [], None, Report()), {}, {})


def in_language(game: Game, lang: str | None, report: Report) -> tuple[Game, Language]:
    """The game itself, unless this takes a translation."""
    files, source = game.files, _source_language(game, report)
    code = known_language(lang, files.place) if lang else source
    path = files.translations().get(code)
    if code != source and path is None:
        hint = f"start one with `colt-leaflet translate {as_argument(shown(files.path))} {code}`"
        raise Problem(
            files.place, "unknown-language", f"there is no translation into `{code}`", hint
        )
    own = _own_catalogue(files, path, code, report) if path else {}
    place = Place(shown(path)) if path else (game.book.language or game.book.title).place
    found = Translation()
    if code != source:
        found = translate_game(game, own, code, place, report)
        game = game.translated(found.texts)
    gaps_at = None if code.split("-")[0] == "en" else place
    words = translate_words(_words(game), [own, _ready_made(game, code)], gaps_at, report)
    # A Markdown file is often built as it was found, in whatever language that is.
    is_assumed = not game.book.language and code == source and _has_markdown(game)
    return game, Language(code, words, found.facts, game.entries, is_assumed)


def updated_po(editions: list[Game], lang: str, report: Report) -> tuple[Path, bytes]:
    """For the plain game and each variant. In the game's own language, only the tool's words."""
    game = editions[0]
    files = game.files
    code = known_language(lang, files.place)
    path = files.translations().get(code)
    games = editions if code != _source_language(game, report) else []
    originals = [found for edition in games for found in game_originals(edition)]
    words = {key: word for edition in editions for key, word in _words(edition).items()}
    unique = {found.context: found for found in (*originals, *word_originals(words))}
    old = files.read(path, report) if path else None
    data = po.updated_catalogue(
        old, unique.values(), _ready_made(game, code), code, game.book.title
    )
    return path or files.folder / "translations" / f"{code}.po", data


def _own_catalogue(
    files: GameFiles, path: Path, code: str, report: Report
) -> Mapping[str, Translated]:
    """Every variant asks for it."""
    source = files.read(path, report)
    file = files.workspace.read(path, limits.FILE_BYTES, files.place)
    purpose = f"catalogue {source.name}, in Markdown: {source.is_markdown}"
    return files.workspace.made_from(file, purpose, lambda: po.read_catalogue(source, code))


def _source_language(game: Game, report: Report) -> str:
    with report.catching():
        if game.book.language:
            return known_language(game.book.language, game.book.language.place)
    return "en"


def _has_markdown(game: Game) -> bool:
    return any(passage.text.span.source.is_markdown for passage in game.passages)


def _words(game: Game) -> Words:
    engine = ENGINES.get(game.book.engine or "")
    trying = TRYING_WORDS if engine or game.book.boards else {}
    boards = BOARD_WORDS if game.book.boards else {}
    return {**WORDS, **trying, **boards, **(engine.words if engine else {})}


def _ready_made(game: Game, code: str) -> Mapping[str, Translated]:
    """The tool's own words, and the engine's, in the languages that come with them."""
    workspace, engine = game.files.workspace, ENGINES.get(game.book.engine or "")
    folders = [
        TEMPLATES / "words",
        TEMPLATES / "words/boards",
        *([engine.translations] if engine else []),
    ]
    found: dict[str, Translated] = {}
    for folder in folders:
        if workspace.has_file(path := folder / f"{code.split('-')[0]}.po"):
            found |= _bundled_catalogue(path, code)
    return found


@cache
def _bundled_catalogue(path: Path, code: str) -> dict[str, Translated]:
    return po.read_catalogue(read_source(Workspace(), path, Report()), code)
