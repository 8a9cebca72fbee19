"""Playing cards and dice, as inputs and in formulas. No game has to define them."""

from dataclasses import replace

from colt_leaflet.diagnostics import Problem, suggest
from colt_leaflet.formulas.operands import NUMBER, Facts, Kind, Typed
from colt_leaflet.formulas.tree import Op, Stretch
from colt_leaflet.model import values
from colt_leaflet.model.game import Game
from colt_leaflet.model.playing_cards import (
    DECK,
    DIE_FACES,
    HOW_TO_WRITE,
    SUITS,
    playing_card,
    rank_of,
    suit_of,
)
from colt_leaflet.source.nodes import Node

CARD, SUIT, DIE = Kind("text", face="card"), Kind("text", face="suit"), Kind("number", face="die")
INPUT_KINDS = {
    "one playing card": CARD,
    "list of playing cards": replace(CARD, is_list=True),
    "one die": DIE,
    "list of dice": replace(DIE, is_list=True),
}


def input_kind(words: str, game: Game) -> Kind | None:
    """A game's own `dice`, with faces as its children, come before the plain ones."""
    if words == "list of dice" and "dice" in game.entries and game.entries["dice"].entries:
        return None
    return INPUT_KINDS.get(words)


def read_face(node: Node, kind: Kind) -> str | int:
    if kind.face == "die":
        return values.as_number(node, 1, DIE_FACES)
    if (card := playing_card(values.as_text(node))) is None:
        raise values.expected(node, "a playing card", HOW_TO_WRITE)
    return card


def suit(name: str) -> Typed:
    return Typed(Op("const", (name,)), SUIT)


def literal(at: Stretch) -> Typed:
    """`Q♠`, or `♠` for the suit."""
    typed = at.formula[at.start : at.end]
    if typed[0] in SUITS and not typed[1:].strip("\ufe0e\ufe0f"):
        return suit(SUITS[typed[0]])
    if (card := playing_card(typed)) is None:
        hint = "write its rank and then its suit, as in `Q♠` and `10♥`"
        raise Problem(at.place, "bad-formula", f"`{typed}` is not a playing card", hint)
    return Typed(Op("const", (card,)), CARD)


def fact_of(cards: Typed, name: str, facts: Facts, at: Stretch) -> Typed:
    if name == "suit":
        cells = {card: suit(suit_of(card)) for card in DECK}
    elif name == "rank":
        cells = {card: Typed(Op("const", (rank_of(card),)), NUMBER) for card in DECK}
    else:
        message = f"a playing card has no fact `{name}`"
        raise Problem(at.place, "unknown-fact", message, suggest(name, ("rank", "suit")))
    op = Op("get", (facts.table(cells, at).op, cards.op, None), at)
    return Typed(op, replace(cells[DECK[0]].kind, is_list=cards.kind.is_list))
