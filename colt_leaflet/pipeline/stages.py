"""The stages that make one edition's manuscript: read, overlay, validate, run and prepare."""

from collections.abc import Callable
from dataclasses import replace

from colt_leaflet.diagnostics import AlreadyReported, Diagnostic, Problem, Report, suggest
from colt_leaflet.document.manuscript import Manuscript, prepare
from colt_leaflet.editions.variant_files import VariantFiles, clashes
from colt_leaflet.editions.variants import apply_variants
from colt_leaflet.formulas.checks import run_checks
from colt_leaflet.formulas.procedures import compile_procedure
from colt_leaflet.games import ENGINES
from colt_leaflet.model.checks import check_consistency
from colt_leaflet.model.game import Game, check_format, make_game
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.pipeline.languages import in_language
from colt_leaflet.play.edition import Edition
from colt_leaflet.play.examples import play_examples
from colt_leaflet.source.folder import GameFiles, read_tree
from colt_leaflet.source.importing import with_origins_read
from colt_leaflet.source.nodes import Pairs, canonical, listed
from colt_leaflet.source.numerals import notation_in, with_figures


def editions_to_check(files: GameFiles, choice: EditionChoice) -> list[EditionChoice]:
    """The one chosen; or else the plain game and each variant, in each language."""
    if choice != EditionChoice():
        return [choice]
    variants = [(), *((name,) for name in files.variants())]
    return [
        EditionChoice(names, lang) for lang in (None, *files.translations()) for names in variants
    ]


def read(files: GameFiles, report: Report) -> Pairs:
    """No entry exists yet, so only the game's own `allow` can silence what reading finds."""
    found, allowed = Report(), set[str]()
    try:
        tree = _read(files, found)
        allowed = {canonical(str(code)) for code in listed(tree.find("allow"))}
        return tree
    finally:
        report.extend(one for one in found if one.severity == "error" or one.code not in allowed)


def _read(files: GameFiles, report: Report) -> Pairs:
    if not files.rule_files():  # it had one when it was found
        raise Problem(files.place, "no-game", "this folder holds no .yaml file", "add a game.yaml")
    tree, is_whole = read_tree(files, report)
    if tree is None:
        raise AlreadyReported
    check_format(tree)
    tree = with_origins_read(files, with_figures(tree, notation_in(tree)), report)
    if not is_whole:
        # With a file unread, whatever seems to be missing may be in it: check only the keys.
        with report.stage(lambda found: None if found.code == "missing-key" else found) as shape:
            validate(files, tree, (), shape)
        raise AlreadyReported
    return tree


def validate(files: GameFiles, tree: Pairs, names: tuple[str, ...], report: Report) -> Game:
    with report.stage() as reading:
        variants = VariantFiles(files).with_needs(names, reading)
        reading.extend(problem.diagnostic for problem in clashes(variants))
    with report.stage() as overlay:
        tree, edits = apply_variants(files, tree, variants, overlay)
    edits.asked = tuple(dict.fromkeys(map(str.lower, names)))
    return make_game(files, tree, variants, edits, report)


def run(original: Game, lang: str | None, report: Report) -> Edition:
    game, language = in_language(original, lang, report)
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
    boards = {}
    if game.book.boards or any(entry.can for entry in game.entries.values()):
        from colt_leaflet.play.boards.rules import read_boards

        boards = read_boards(game, report)
    played = play_examples(game, engine, calculations, boards, report)
    return Edition(game, language, original, engine, calculations, played, boards)


def manuscript_of(
    files: GameFiles, tree: Pairs, choice: EditionChoice, report: Report
) -> Manuscript:
    """Raises `AlreadyReported` if this edition has errors."""
    game = None
    with report.stage(lambda found: unless_allowed(game, choice)(found)) as edition:
        game = validate(files, tree, choice.variants, edition)
        ran = run(game, choice.lang, edition)
        game = ran.game  # `allow` covers a translation's words too
        return prepare(ran, edition)


def open_edition(files: GameFiles, choice: EditionChoice, report: Report) -> Manuscript:
    """Raises `AlreadyReported` if there are errors."""
    with report.stage() as opening:
        return manuscript_of(files, read(files, opening), choice, opening)


def unless_allowed(
    game: Game | None, choice: EditionChoice
) -> Callable[[Diagnostic], Diagnostic | None]:
    """For `Report.stage`: drops the warnings that the author allows, and names the edition."""
    return lambda found: (
        None if game and game.allows(found) else replace(found, context=str(choice))
    )
