"""A procedure's run in, its diagram out: each side's cards and total, or a column per player."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from colt_leaflet.model.values import Phrase
from colt_leaflet.play.protocol import Drawing, Pen, View

if TYPE_CHECKING:
    from colt_leaflet.play.procedures import Calculation


def draw_tally(calculation: "Calculation", views: Sequence[View], pen: Pen) -> Drawing:
    last = views[-1]
    # The step of the example at which each value is first known.
    since = {name: n for n, view in reversed(list(enumerate(views))) for name in view.values}

    def row(name: str) -> dict[str, Any]:
        value = last.values[name]
        cells = value if calculation.per_player and isinstance(value, tuple) else (value,)
        return {
            "label": calculation.label(name),
            "cells": ["–" if cell is False and cells[1:] else pen.text(cell) for cell in cells],
            "since": since[name],
            "is_step": name in calculation.steps,
        }

    reads, steps = last.scene.reads, calculation.shown_steps
    sides = [] if calculation.per_player else [name for name in steps if reads[name]]
    context: dict[str, Any] = {"sides": [], "sign": None, "players": []}
    for name in sides:
        cards = [
            {"entry": read.entry, "value": pen.text(_plain(read.value))} for read in reads[name]
        ]
        context["sides"].append({**row(name), "cards": cards})
    if len(sides) == 2 and _are_compared(calculation, sides):
        left, right = (last.scene.seats[0][name] for name in sides)
        sign = ">" if left > right else "<" if left < right else "="
        context["sign"] = {"text": sign, "since": max(since[name] for name in sides)}
    if calculation.per_player:
        seats = range(1, len(last.scene.seats) + 1)
        context["players"] = [pen.text(Phrase("player", {"n": seat})) for seat in seats]
    inputs = [
        name
        for name, declared in calculation.inputs.items()
        if not sides or not (declared.kind.entries or last.values[name] is False)
    ]
    context["rows"] = [row(name) for name in (*inputs, *steps) if name not in sides]
    return Drawing("shared/tally.html", context)


def _plain(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def _are_compared(calculation: "Calculation", sides: list[str]) -> bool:
    return any(
        step.op.name in ("<", "<=", ">", ">=")
        and {side.arguments[0] for side in step.op.arguments if side.name == "var"} == set(sides)
        for step in calculation.steps.values()
    )
