"""Lays out an example's cards, and picks some out. A mistake is an error at its line."""

from collections.abc import Callable, Iterator
from functools import partial

from colt_leaflet.diagnostics import AlreadyReported, Problem, every, suggest
from colt_leaflet.diagrams.lettering import Lettering
from colt_leaflet.diagrams.rows import Rows
from colt_leaflet.formulas.calculation import Calculation
from colt_leaflet.model import values
from colt_leaflet.model.game import Game
from colt_leaflet.model.schema import Example
from colt_leaflet.model.values import Value
from colt_leaflet.play.cards.drawing import Tableau, draw, spoken
from colt_leaflet.play.cards.runs import Run
from colt_leaflet.play.cards.table import Card, Pile, are_dice, read_card
from colt_leaflet.play.worksheet import Worksheet
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Text, canonical, is_blank, texts_in

_FOR_A_RUN = ("given", "expect", "play", "refused", "board")


def has_cards(example: Example) -> bool:
    typed = example.node.find("cards")
    return typed is not None and not is_blank(typed) and _switch(example) is not False


def names_on_cards(game: Game) -> Iterator[Text]:
    """Paper needs their letters, even where the entries themselves are only on the web page."""
    for example in game.examples.values():
        if has_cards(example) and game.shows(example, "paper"):
            typed = (text.split() for text in texts_in(example.node))
            ids = dict.fromkeys(canonical(word) for words in typed for word in words)
            yield from (game.entries[name].name for name in ids if name in game.entries)


def _switch(example: Example) -> bool | None:
    typed = example.node.find("cards")
    return values.parse_boolean(typed) if isinstance(typed, Text) else None


def plain_picture(
    example: Example, game: Game
) -> tuple[dict[str, Value], Callable[[Lettering], Rows]]:
    """Of an example that runs nothing: what its caption can quote, and how to draw it."""
    for name in _FOR_A_RUN:
        if (key := example.node.key(name)) and not is_blank(example.node[key]):
            message = f"`{example.id}` has `cards` and no `procedure`, so it cannot have `{key}`"
            hint = "name the `procedure` that it runs, or take this out"
            raise Problem(key.place, "unknown-key", message, hint)
    if not example.cards and _switch(example) is None and example.node.find("cards"):
        raise AlreadyReported
    if not example.cards:
        message, hint = "there is no run to take the cards from", "list them, or add `procedure:`"
        raise Problem(_place(example).place, "missing-key", message, hint)
    tableau = _marked(example, game, _written(example, game, None), None)
    quoted: dict[str, Value] = {
        "-".join(pile.id.split()): tuple(map(spoken, pile.cards)) for pile in tableau.piles
    }
    return quoted, partial(draw, tableau, game)


def from_a_run(
    example: Example, calculation: Calculation, sheets: list[Worksheet]
) -> Callable[[Lettering], Rows] | None:
    """None for a run that is better shown as a tally. One that keeps totals has no `sheets`."""
    game, run, is_asked_for = calculation.game, Run(calculation, sheets), has_cards(example)
    if is_asked_for and not sheets:
        message = "an example that adds to running totals is drawn as a table"
        raise Problem(_place(example).place, "unknown-key", message, "take this out")
    has_faces = sheets and any(declared.kind.face for declared in calculation.inputs.values())
    if not is_asked_for and (_switch(example) is False or not has_faces):
        if example.mark:
            hint = "add `cards: yes`, or take this out"
            raise Problem(example.mark[0].place, "unknown-key", "no cards are drawn to mark", hint)
        return None
    if not example.cards and not run.card_inputs:
        message = f"`{calculation.procedure.id}` has no input that is cards, dice or entries"
        raise Problem(_place(example).place, "wrong-type", message, "take this out")
    piles = _written(example, game, run) if example.cards else run.piles()
    if not is_asked_for and not example.mark and _is_too_many(piles):
        return None
    return partial(draw, _marked(example, game, piles, run), game)


def _place(example: Example) -> Text:
    return example.node.key("cards") or example.id


def _is_too_many(piles: list[Pile]) -> bool:
    return sum(max(len(pile.cards), 1) for pile in piles) > limits.CARDS_DRAWN


def _written(example: Example, game: Game, run: Run | None) -> list[Pile]:
    """In a run, the name of an input or a step stands for its cards."""
    rows = [[*map(values.as_text, values.repeated(row.items))] for row in example.cards]
    dice = are_dice([item for row in rows for item in row])

    def cards(item: Text) -> list[Card]:
        if run and canonical(item) in run.calculation.kinds:
            return run.cards(canonical(item))
        return [read_card(item, game, dice)]

    def pile(label: Text, name: Text, items: list[Text]) -> Pile:
        found = every(partial(cards, item) for item in items)
        return Pile(canonical(name), str(label), [card for some in found for card in some])

    pairs = zip(example.cards, rows, strict=True)
    return every(partial(pile, row.label, row.id, items) for row, items in pairs)


def _marked(example: Example, game: Game, piles: list[Pile], run: Run | None) -> Tableau:
    if _is_too_many(piles):
        what, hint = "cards in one picture", "split it, or write `cards: no`"
        raise limits.exceeded(_place(example).place, what, limits.CARDS_DRAWN, hint)
    if example.mark:
        steps = every(partial(_mark, typed, game, piles, run) for typed in example.mark)
        return Tableau(piles, run, tuple(filter(None, steps)))
    # Left to itself, it picks out the answer: the last step that gives cards.
    shown = reversed(run.calculation.shown_steps) if run else ()
    last = next((n for n in shown if run and run.can_pick(n) and run.pick(n, piles)), None)
    return Tableau(piles, run, (last,) if last else ())


def _mark(typed: Text, game: Game, piles: list[Pile], run: Run | None) -> str | None:
    """Picks out a card, a row, the second card of a row, or a step's cards. Gives the step."""
    name = canonical(typed)
    if run and name in run.calculation.steps:
        if not run.can_pick(name):
            message = f"`{typed}` is {run.calculation.kinds[name]}, so it picks out no card"
            raise Problem(typed.place, "wrong-type", message, "name a step that gives cards")
        if not run.pick(name, piles):
            message, hint = f"`{typed}` gives a card that is not drawn", "add it under `cards`"
            raise Problem(typed.place, "unknown-id", message, hint)
        return name
    for card in _named(typed, game, piles):
        card.is_picked = True
    return None


def _named(typed: Text, game: Game, piles: list[Pile]) -> list[Card]:
    name, rows = canonical(typed), {pile.id: pile.cards for pile in piles}
    label, _, position = name.rpartition(".")
    if label in rows and position.isdecimal():
        return [rows[label][values.as_number(typed.rewritten(position), 1, len(rows[label])) - 1]]
    drawn = [card for pile in piles for card in pile.cards]
    if name in rows and not any(card.name == name for card in drawn):
        return rows[name]
    try:
        is_die = any(card.is_like(Card("die", name)) for card in drawn)
        wanted = read_card(typed, game, is_die)
    except Problem:
        wanted = Card("entry")
    alike = [card for card in drawn if card.is_like(wanted)]
    if free := [card for card in alike if not card.is_picked]:
        return free[:1]
    message = f"`{typed}` is {'marked more often than it is' if alike else 'not'} among the cards"
    names = [card.name.upper() if card.kind == "playing" else card.name for card in drawn]
    hint = suggest(typed, [*filter(None, dict.fromkeys([*names, *rows]))])
    raise Problem(typed.place, "unknown-id", message, "take one out" if alike else hint)
