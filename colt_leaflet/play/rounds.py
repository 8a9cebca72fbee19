"""Works out an example's rounds: the totals, whether the game is over, and who wins."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from colt_leaflet.diagnostics import Problem, counted
from colt_leaflet.diagrams.lettering import Lettering
from colt_leaflet.diagrams.tally import Row, TableTally
from colt_leaflet.formulas.calculation import Calculation
from colt_leaflet.formulas.operands import Kind
from colt_leaflet.formulas.scoring import OVER, WINNER
from colt_leaflet.formulas.tree import Op, Stretch
from colt_leaflet.model import values
from colt_leaflet.model.values import Phrase, Value
from colt_leaflet.play.expectations import Results
from colt_leaflet.play.procedures import ProcedureEngine, for_each_seat
from colt_leaflet.play.protocol import Diagram, View
from colt_leaflet.play.tally import grids
from colt_leaflet.play.worksheet import Worksheet, as_value, by_seat, results
from colt_leaflet.source.nodes import Items, Node, listed


class WorkedOut(NamedTuple):
    views: Sequence[View]
    draw: Callable[[Lettering], Diagram]
    results: Results
    sheets: list[Worksheet]  # on its way, if it is of one round alone


class _Round(NamedTuple):
    """`sheets` and `views` are the stops on its way. `after` has the new totals."""

    sheets: list[Worksheet]
    views: list[View]
    after: Worksheet
    is_over: bool
    winners: list[int]


def work_out(engine: ProcedureEngine, given: Node) -> WorkedOut:
    """For a procedure with totals, `given` may be a list of rounds."""
    calculation = engine.calculation
    totals = calculation.scoring.totals
    is_several = bool(totals and given) and isinstance(given, Items)
    rounds: list[_Round] = []
    for node in listed(given) if is_several else [given]:
        if rounds and rounds[-1].is_over:
            message = f"the game is over after {counted(len(rounds), 'round')}, but this is another"
            raise Problem(node.place, "illegal-move", message, "take it out, or change `until`")
        rounds.append(_play(engine, engine.start(node, rounds[-1].after if rounds else None)))
    first, last = rounds[0].sheets[0], rounds[-1]
    kinds = engine.kinds_as_given(last.after)
    currencies = "".join(kind.symbol for kind in kinds.values()) or values.SYMBOLS
    found = _found(calculation, last, kinds)
    outcome = Results(found, True, currencies)
    starts_midway = any(first.given.key(name) for name in totals)
    has_working = calculation.inputs or calculation.shown_steps
    if is_several or starts_midway or not has_working:
        views = [rounds[0].views[0], *(_summed_up(calculation, one) for one in rounds)]
        return WorkedOut(views, partial(_table, calculation, rounds, starts_midway), outcome, [])
    ended = replace(last.views[-1], values=_summed_up(calculation, last).values)
    views = [*last.views[:-1], ended]
    return WorkedOut(views, partial(engine.draw, last.sheets), outcome, last.sheets)


def _play(engine: ProcedureEngine, sheet: Worksheet) -> _Round:
    calculation, scoring = engine.calculation, engine.calculation.scoring
    sheets, views = [sheet], [engine.view(sheet)]
    while steps := engine.moves(sheet):
        sheet = engine.apply(sheet, steps[0])
        # A step that the reader never sees is no stop on the way.
        if steps[0] in calculation.shown_steps:
            sheets.append(sheet)
            views.append(engine.view(sheet))
    sheets[-1], views[-1] = sheet, replace(engine.view(sheet), narration=views[-1].narration)

    seats = [dict(seat) for seat in sheet.seats]
    for name, total in scoring.totals.items():
        formula = calculation.procedure.totals[name]
        added = Op("+", (Op("var", (name,)), total.adds.op), Stretch(formula, 0, len(formula)))
        for seat, value in zip(seats, for_each_seat(added, sheet)[0], strict=True):
            seat[name] = value
    after = sheet._replace(seats=tuple(seats))

    def each(op: Op) -> list[Any]:
        return for_each_seat(op, after)[0]

    is_over = any(each(scoring.until)) if scoring.until else False
    is_decided = is_over or not scoring.until
    winners = scoring.winner.seats(each) if scoring.winner and is_decided else []
    return _Round(sheets, views, after, is_over, winners)


def _found(calculation: Calculation, played: _Round, kinds: Mapping[str, Kind]) -> dict[str, Value]:
    """A total that the table shares is one number, however many seats there are."""
    shared = {
        name: as_value(played.after.seats[0][name], kinds[name])
        for name in calculation.shared.intersection(calculation.scoring.totals)
    }
    return _ending(calculation, played) | results(calculation, played.after, kinds) | shared


def _ending(calculation: Calculation, played: _Round) -> dict[str, Value]:
    found: dict[str, Value] = {OVER: played.is_over} if calculation.scoring.until else {}
    if calculation.scoring.winner:
        found[WINNER] = tuple(calculation.seat_name(seat + 1) for seat in played.winners)
    return found


def _summed_up(calculation: Calculation, played: _Round) -> View:
    found = _found(calculation, played, calculation.kinds)
    said = (
        Phrase("step", {"label": calculation.label(name), "value": found[name]})
        for name in calculation.scoring.totals
    )
    return replace(played.views[-1], values=found, narration=tuple(said))


def _table(
    calculation: Calculation, rounds: Sequence[_Round], starts_midway: bool, lettering: Lettering
) -> TableTally:
    """A row for what each round adds to the first total, and then the totals."""
    totals = list(calculation.scoring.totals)
    start = rounds[0].sheets[0]
    has_columns = calculation.per_player and not calculation.shared.issuperset(totals)
    seats = range(len(start.seats) if has_columns else 1)

    def row(label: Value, name: str, numbers: Sequence[int], since: int) -> Row:
        cells = (lettering.text(as_value(numbers[seat], calculation.kinds[name])) for seat in seats)
        return Row(lettering.text(label), tuple(cells), since)

    first = totals[0]
    rows = [row(Phrase("pad-so-far"), first, by_seat(start, first), 0)] if starts_midway else []
    for since, played in enumerate(rounds, 1):
        pairs = zip(by_seat(played.sheets[0], first), by_seat(played.after, first), strict=True)
        nth = Phrase("pad-numbered", {"name": calculation.round_name, "n": played.after.number})
        rows.append(row(nth, first, [after - before for before, after in pairs], since))
    for name in totals:
        label = calculation.label(name)
        *running, final = (row(label, name, by_seat(r.after, name), len(rounds)) for r in rounds)
        rows.append(final._replace(earlier=tuple(zip(*(r.cells for r in running), strict=True))))
    heads = [lettering.text(calculation.seat_name(seat + 1)) for seat in seats]
    return TableTally(grids(heads if has_columns else [], rows, lettering))
