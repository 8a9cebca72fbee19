"""Makes the manuscript of one aid that serves with or without some variants.

The variants are never run together: each one's values and examples come from its own game.
"""

from dataclasses import replace

from colt_leaflet.diagnostics import Problem, Report
from colt_leaflet.document.badges import badges_of
from colt_leaflet.document.differences import Differences
from colt_leaflet.document.manuscript import Manuscript, prepare
from colt_leaflet.editions.variant_files import VariantFiles
from colt_leaflet.editions.variants import MarkedOverlay
from colt_leaflet.formulas.calculation import Calculation
from colt_leaflet.model.game import Game, make_game
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.pipeline.stages import manuscript_of, unless_allowed
from colt_leaflet.play.departures import Editions
from colt_leaflet.play.edition import Edition
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.source.nodes import Pairs, Span, Text


def marked_manuscript(
    files: GameFiles, tree: Pairs, choice: EditionChoice, report: Report
) -> Manuscript:
    """With the variants that are chosen, or else with all."""
    known = VariantFiles(files)
    if not known.ids:
        message = "this game has no variants to mark"
        raise Problem(files.place, "unknown-variant", message, "write one in variants/")
    if "marked" in known.ids:
        message = "a variant is called `marked`, so its output and this would share a name"
        raise Problem(files.place, "reserved-name", message, "rename that file")
    variants = known.with_needs(choice.variants or known.ids, report)
    plain = manuscript_of(files, tree, EditionChoice((), choice.lang), report)
    editions = Editions({"": plain.edition})
    with report.stage() as alone:
        for variant in variants:
            with alone.catching():
                own = EditionChoice((variant.id,), choice.lang)
                editions[variant.id] = manuscript_of(files, tree, own, alone).edition
    with report.stage(unless_allowed(plain.edition.game, choice)) as marking:
        with marking.stage() as laying:
            overlay = MarkedOverlay(files, tree, variants, laying)
            overlay.lay()
        overlay.edits.asked = tuple(dict.fromkeys(map(str.lower, choice.variants)))
        game = make_game(files, overlay.tree, variants, overlay.edits, marking)
        edition = _edition(game, editions)
        marks = Differences(editions, game, badges_of(edition.game))
        return replace(prepare(edition, marking, marks), unmarked=plain)


def _edition(written: Game, editions: Editions) -> Edition:
    """Nothing in it is run: it takes what each variant's own game came to."""
    plain = editions[""]
    game = _translated(written, editions) if plain.is_translated else written
    facts = {old: new for one in editions.values() for old, new in one.language.facts.items()}
    return replace(
        plain,
        game=game,
        original=written,
        language=replace(plain.language, facts=facts, entries=game.entries),
        calculations={name: _with_every_row(name, game, editions) for name in game.book.procedures},
        played={
            name: run for one in [*editions.values()][::-1] for name, run in one.played.items()
        },
    )


def _translated(game: Game, editions: Editions) -> Game:
    """Each text is known by where it was written."""
    found: dict[tuple[Span, Text], Text] = {}
    for edition in editions.values():
        texts = {passage.address: passage.text for passage in edition.game.passages}
        found |= {(old.span, old): texts.get(at, old) for at, old, *_ in edition.original.passages}
    return game.translated({at: found.get((old.span, old), old) for at, old, *_ in game.passages})


def _with_every_row(name: str, game: Game, editions: Editions) -> Calculation:
    """For a blank score sheet, which needs only the names of the inputs and steps."""
    found = [one.calculations[name] for one in editions.values() if name in one.calculations]
    labels, known = dict(found[0].procedure.labels), set(found[0].kinds)
    for one in found[1:]:  # a row keeps the label of whoever brings it
        labels |= {k: v for k, v in one.procedure.labels.items() if k in one.kinds.keys() - known}
        known |= one.kinds.keys()
    procedure = game.book.procedures[name].model_copy(update={"labels": labels})
    inputs = {key: value for one in found[::-1] for key, value in one.inputs.items()}
    steps = {key: value for one in found[::-1] for key, value in one.steps.items()}
    return replace(
        found[0],
        procedure=procedure,
        inputs={key: inputs[key] for key in procedure.inputs if key in inputs},
        steps={key: steps[key] for key in procedure.steps if key in steps},
    )
