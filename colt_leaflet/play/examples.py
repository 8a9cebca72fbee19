"""Runs a game's examples. A wrong expectation or an illegal move is an error at its line."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from colt_leaflet.diagnostics import AlreadyReported, Problem, Report, quoted
from colt_leaflet.formulas.calculation import Calculation
from colt_leaflet.formulas.operands import PLAYERS
from colt_leaflet.model import values
from colt_leaflet.model.game import Game
from colt_leaflet.model.schema import Example
from colt_leaflet.play.cards import examples as cards
from colt_leaflet.play.expectations import Results, check_expectations
from colt_leaflet.play.procedures import ProcedureEngine
from colt_leaflet.play.protocol import GameEngine, Move, Played, State, Trial, View
from colt_leaflet.play.rounds import work_out
from colt_leaflet.play.seats import check_seats
from colt_leaflet.source.nodes import Node

if TYPE_CHECKING:
    from colt_leaflet.play.boards.rules import BoardRules

_ONLY_ON_A_BOARD = ("arrows", "labels", "crop")


def play_examples(
    game: Game,
    engine: GameEngine[Any, Any] | None,
    calculations: Mapping[str, Calculation],
    boards: Mapping[str, "BoardRules"],
    report: Report,
) -> dict[str, Played]:
    played = {}
    procedures = {name: ProcedureEngine(found) for name, found in calculations.items()}
    for example in report.until_full(game.examples.values()):
        with report.catching():
            if example.broken:
                continue
            if example.board is not None:
                from colt_leaflet.play.boards.examples import play_on_a_board

                played[str(example.id)] = play_on_a_board(example, boards, game, report)
                continue
            is_played = game.book.engine and not (example.procedure or cards.has_cards(example))
            refused = _ONLY_ON_A_BOARD if is_played else (*_ONLY_ON_A_BOARD, "legend")
            for key in filter(None, map(example.node.key, refused)):
                message = f"`{key}` is for an example on a board"
                raise Problem(key.place, "unknown-key", message, "add `board:`, or take it out")
            if example.procedure is None and cards.has_cards(example):
                quoted_cards, draw = cards.plain_picture(example, game)
                played[str(example.id)] = Played((View(quoted_cards, (), frozenset()),), draw)
                continue
            if example.procedure is not None:
                run, outcome = _work_out(example, game, procedures)
            else:
                run, outcome = _play(example, game, engine, report)
            played[str(example.id)] = run
            check_expectations(example, outcome, game, report)
    if engine and len(played) == len(game.examples):
        used = {name for run in played.values() for view in run.views for name in view.exercised}
        for name in engine.to_exercise:
            if name not in used:
                hint = "add an example in which it makes a difference, or `allow: no-example`"
                place = game.entries[name].id.place
                report.warning(place, "no-example", f"no example exercises `{name}`", hint)
    return played


def _work_out(
    example: Example, game: Game, procedures: Mapping[str, ProcedureEngine]
) -> tuple[Played, Results]:
    name = example.procedure
    assert name is not None
    if name not in game.book.procedures:
        message = f"there is no procedure `{name}`"
        raise game.unknown(name, name.place, "unknown-id", message, game.book.procedures)
    if moves := example.play + example.refused:
        hint = "take out either the moves or `procedure`"
        raise Problem(moves[0].place, "unknown-key", "a procedure has no moves to play", hint)
    if name not in procedures:
        # It has a mistake of its own, but the count of players can be judged without it.
        stated = values.as_pairs(example.given).find(PLAYERS)
        if stated is not None and PLAYERS not in game.book.procedures[name].inputs:
            check_seats(values.as_number(stated), stated, game)
        raise AlreadyReported
    views, draw, outcome, sheets = work_out(procedures[name], example.given)
    as_cards = cards.from_a_run(example, procedures[name].calculation, sheets)
    return Played(tuple(views), as_cards or draw), outcome


def _play(
    example: Example, game: Game, engine: GameEngine[State, Move] | None, report: Report
) -> tuple[Played, Results]:
    if game.book.engine is None and "engine" not in game.lost:
        message = f"`{example.id}` names no `procedure`, and the game has no `engine` to play it"
        hint = "add `procedure:`" + "".join(
            f", or `board: {b}`" for b in list(game.book.boards)[:1]
        )
        raise Problem(example.id.place, "missing-key", message, hint)
    if engine is None:
        raise AlreadyReported
    reads = engine.reads, id(example.given), example.play, example.refused
    states, views, _ = game.files.workspace.compiled(reads, partial(_run, example, engine), report)
    outcome = Results(views[-1].values, lists_are_in_order=False)
    opening = [engine.read_move(states[0], typed) for typed in example.play[:1]]
    position = engine.on_track(states[0], next(iter(opening), None))
    trial = position and Trial("tracks", str(position))
    asks_for_key = example.node.key("legend") and example.legend == "whole"
    draw = engine.draw_with_key if asks_for_key else engine.draw
    return Played(views, partial(draw, states), trial), outcome


def _run(
    example: Example, engine: GameEngine[State, Move], report: Report
) -> tuple[list[State], tuple[View, ...], Node]:
    states = [engine.start(example.given)]
    for typed in example.play:
        move, legal = engine.read_move(states[-1], typed), engine.moves(states[-1])
        if move not in legal:
            message = f"`{typed}` is not a legal move here"
            raise Problem(typed.place, "illegal-move", message, _instead(move, legal, engine.mover))
        states.append(engine.apply(states[-1], move))
    for typed in example.refused:
        with report.catching():
            if engine.read_move(states[-1], typed) in engine.moves(states[-1]):
                hint = "take it out of `refused`, or change the position"
                raise Problem(typed.place, "not-refused", f"`{typed}` is legal here", hint)
    return states, tuple(map(engine.view, states)), example.given


def _instead(move: Move, legal: Sequence[Move], mover: Callable[[Move], str]) -> str:
    """The legal moves: those by the same player, where there are any."""
    offered = [other for other in legal if mover(other) == mover(move)] or legal
    return f"the legal moves are {quoted(map(str, offered), 40)}" if legal else "the game is over"
