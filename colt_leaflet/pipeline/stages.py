"""Read, overlay, validate, run, prepare. `printing` goes on from there, and `output` writes."""

from dataclasses import dataclass, replace

from colt_leaflet.diagnostics import AlreadyReported, Diagnostic, Report, suggest
from colt_leaflet.document.manuscript import Manuscript, prepare
from colt_leaflet.editions.variants import apply_variants, read_variant
from colt_leaflet.formulas.checks import run_checks
from colt_leaflet.games import ENGINES
from colt_leaflet.model.checks import check_consistency
from colt_leaflet.model.game import Game, check_format, make_game
from colt_leaflet.pipeline.languages import in_language
from colt_leaflet.play.edition import Edition
from colt_leaflet.play.examples import play_examples
from colt_leaflet.play.procedures import compile_procedure
from colt_leaflet.source.folder import GameFiles, read_tree
from colt_leaflet.source.nodes import Pairs


@dataclass(frozen=True)
class EditionChoice:
    """Which edition."""

    variants: tuple[str, ...] = ()
    lang: str | None = None

    def __str__(self) -> str:
        parts = [f"variant {name}" for name in self.variants]
        return ", ".join(parts + [f"language {self.lang}"] * bool(self.lang))


def read(files: GameFiles, report: Report) -> Pairs:
    tree, is_whole = read_tree(files, report)
    if tree is None:
        raise AlreadyReported
    check_format(tree)
    if not is_whole:
        # With a file unread, whatever seems to be missing may be in it: check only the keys.
        shape = Report()
        validate(files, tree, (), shape)
        report.extend(found for found in shape if found.code != "missing-key")
        raise AlreadyReported
    return tree


def validate(files: GameFiles, tree: Pairs, names: tuple[str, ...], report: Report) -> Game:
    own = Report()
    try:
        variants = tuple(read_variant(files, name, own) for name in dict.fromkeys(names))
        tree, edits = apply_variants(tree, variants, own)
    finally:
        report.extend(own)
    if own.failed():
        raise AlreadyReported
    return make_game(files, tree, variants, edits, report)


def run(game: Game, lang: str | None, report: Report) -> Edition:
    game, language, is_translated = in_language(game, lang, report)
    check_consistency(game, report)
    run_checks(game, report)
    engine, calculations = None, {}
    if name := game.book.engine:
        if name not in ENGINES:
            hint = suggest(name, ENGINES) + " (a game of your own needs none: use `procedures`)"
            report.error(name.place, "unknown-value", f"there is no engine `{name}`", hint)
        else:
            with report.catching():
                engine = ENGINES[name].make(game, report)
    for key, procedure in game.book.procedures.items():
        with report.catching():
            calculations[key] = compile_procedure(procedure, game, report)
    played = play_examples(game, engine, calculations, report)
    return Edition(game, language, is_translated, engine, calculations, played)


def manuscript_of(
    files: GameFiles, tree: Pairs, choice: EditionChoice, report: Report
) -> Manuscript:
    """Raises `AlreadyReported` if this edition has errors."""
    own, game = Report(), None
    with own.catching():
        game = validate(files, tree, choice.variants, own)
        manuscript = prepare(run(game, choice.lang, own), own)
    report.extend(without_allowed(list(own), game, str(choice)))
    if own.failed():
        raise AlreadyReported
    return manuscript


def open_edition(files: GameFiles, choice: EditionChoice, report: Report) -> Manuscript:
    """Raises `AlreadyReported` or `Problem` if there are errors."""
    own = Report()
    try:
        manuscript = manuscript_of(files, read(files, own), choice, own)
    finally:
        report.extend(own)
    if own.failed():
        raise AlreadyReported
    return manuscript


def without_allowed(found: list[Diagnostic], game: Game | None, context: str) -> list[Diagnostic]:
    """Less the warnings that the author allows, and saying in which edition they showed."""
    return [replace(one, context=context) for one in found if not (game and game.allows(one))]
