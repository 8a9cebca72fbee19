"""Reads a move as an author writes it: the reverse of `str(move)`."""

import re
from collections.abc import Callable, Sequence

from colt_leaflet.diagnostics import Problem, quoted, suggest
from colt_leaflet.games.colt_express.rules import EVENTS, Rules
from colt_leaflet.games.colt_express.state import (
    ACTIONS,
    BULLET,
    MARSHAL,
    SHARED_CARDS,
    Loot,
    Move,
    State,
    Verb,
)
from colt_leaflet.model.values import SYMBOLS
from colt_leaflet.source.nodes import Text, canonical

_WHO, _CAR = r"(?P<who>\S+)", r"(?P<car>-?\d{1,9})"
_LOOT = r"(?P<loot>gem|strongbox|purse \d{1,30})"
_FACE = "|".join((*ACTIONS, BULLET))
_CARD = f"(?P<target>{_FACE})"
_OWNER = rf"(?:(?!(?:and|{_FACE}) )\S+ )?"  # of a card in a team's hand
_FORMS: dict[Verb, str] = {
    "deal": "deal",
    "event": f"event (?P<target>{'|'.join(EVENTS)})",
    "lay": f"{_WHO} lays (?:nothing|{_CARD})",
    "hide": f"{_WHO} hides {_CARD}",
    "choose": f"{_WHO} chooses {_CARD}",
    "keep": f"{_WHO} keeps(?: nothing|(?P<cards>(?: (?:and )?{_OWNER}(?:{_FACE}))+))",
    "draw": f"{_WHO} draws",
    "move": f"{_WHO} moves to {_CAR}",
    "climb": f"{_WHO} climbs",
    "move-marshal": f"{_WHO} sends marshal to {_CAR}",
    "shoot": rf"{_WHO} shoots (?:nobody|(?P<victim>\S+))",
    "rob": f"{_WHO} robs (?:nothing|{_LOOT})",
    "pick": f"{_WHO} picks (?:nothing|{_LOOT})",
    "punch": (
        rf"{_WHO} punches (?:nobody|(?P<victim>\S+) to {_CAR}"
        f"(?: (?P<how>dropping|taking) {_LOOT})?)"
    ),
}


def read_move(
    rules: Rules, state: State, typed: Text, legal: Callable[[State], Sequence[Move]]
) -> Move:
    check_currency(rules, typed)
    words = canonical(typed).replace(rules.symbol, "").replace(",", "").split()
    for verb, form in _FORMS.items():
        if match := re.fullmatch(form, " ".join(words)):
            parts = match.groupdict()
            for name in filter(None, (parts.get("who"), parts.get("victim"))):
                _check_seated(name, state, typed)
            held = re.findall(rf" (?:and )?({_OWNER})({_FACE})(?= |$)", parts.get("cards") or "")
            kept = sorted(state.card(who.strip() or parts["who"], face) for who, face in held)
            move = Move(
                verb,
                parts.get("who", ""),
                parts.get("victim") or parts.get("target") or ", ".join(kept),
                int(parts["car"]) if parts.get("car") else None,
                _loot(rules, parts["loot"]) if parts.get("loot") else None,
                keeps=parts.get("how") == "taking",
            )
            return _by_holder(state, move)
    hint = "write it like `doc shoots belle`, `doc moves to 3` or `doc punches belle to 3`"
    moves = legal(state)
    if offered := [move for move in moves if [move.who] == words[:1]] or moves:
        hint = f"the legal moves are {quoted(offered, 40)}"
    raise Problem(typed.place, "illegal-move", f"`{typed}` is not a move at all", hint)


def _by_holder(state: State, move: Move) -> Move:
    """What a team does as one may be written with either bandit's name."""
    with_cards = move.verb in ("lay", "hide", "choose") and move.target in ("", *SHARED_CARDS)
    if move.who != MARSHAL and (with_cards or move.verb in ("draw", "keep", "move-marshal")):
        return move._replace(who=state.bandits[state.holder(state.seat_of(move.who))].id)
    return move


def check_currency(rules: Rules, typed: Text) -> None:
    for symbol in SYMBOLS:
        if symbol in typed and symbol != rules.symbol:
            message = f"`{typed}` is in {symbol}, but this game's money is in {rules.symbol}"
            raise Problem(typed.place, "wrong-type", message, f"write {rules.symbol}, or no symbol")


def _check_seated(name: str, state: State, typed: Text) -> None:
    seated = [bandit.id for bandit in state.bandits]
    if name not in (*seated, MARSHAL):
        message = f"`{name}` is not in this example"
        raise Problem(typed.place, "illegal-move", message, suggest(name, seated))


def _loot(rules: Rules, words: str) -> Loot:
    kind, _, worth = words.partition(" ")
    return Loot(kind, int(worth)) if worth else rules.gem if kind == "gem" else rules.strongbox
