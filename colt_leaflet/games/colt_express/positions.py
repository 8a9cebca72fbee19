"""Reads an example's `given`. A position need not be reachable, but must make sense."""

import re
from functools import partial
from typing import Any

from colt_leaflet.diagnostics import Problem, every, suggest
from colt_leaflet.games.colt_express.notation import check_currency
from colt_leaflet.games.colt_express.position_cards import (
    CARD_KEYS,
    in_round,
    read_cards,
    read_expert,
    read_teams,
)
from colt_leaflet.games.colt_express.rules import Rules
from colt_leaflet.games.colt_express.state import Bandit, Loot, Space, State
from colt_leaflet.model import values
from colt_leaflet.source import nodes
from colt_leaflet.source.nodes import Node, Text, canonical

_MOST_CARS, _MOST = 20, 999


def read_position(rules: Rules, node: Node) -> State:
    train = ("cars", "marshal", "neutral_bullets", "bandits", "loot")
    given = _with_keys(node, (*train, "teams", "expert", "round", "first", "turn"))
    cars = values.as_number(_required(given, "cars"), 1, _MOST_CARS)
    marshal = _count(given, "marshal", 0, cars)
    seats = values.as_pairs(_required(given, "bandits"))
    if not seats:
        raise values.expected(seats, "at least one bandit", "write `doc: inside 2`")
    for name, what in (("first", "a first player"), ("turn", "turns")):
        if (key := given.key(name)) and not given.key("round"):
            hint = "add `round:`, or take this out"
            raise Problem(key.place, "missing-key", f"only a round has {what}", hint)
    teams, is_expert = read_teams(rules, given), read_expert(rules, given)
    named = tuple(Bandit(canonical(key), Space(0, True)) for key in seats)
    blank = State(cars, marshal, 0, named, (), teams=teams, is_expert=is_expert)
    piles = values.as_pairs(given.find("loot") or given.pairs("loot"))
    parts: list[Any] = every(
        [
            partial(_count, given, "neutral_bullets", rules.neutral_bullets, _MOST),
            partial(every, [partial(_bandit, rules, *seat, blank) for seat in seats.items()]),
            partial(read_cards, blank, seats),
            partial(every, [partial(_pile, rules, *pile, cars) for pile in piles.items()]),
        ]
    )
    neutral_bullets, bandits, cards, heaps = parts
    state = blank._replace(
        neutral_bullets=neutral_bullets,
        bandits=tuple(one._replace(**held) for one, held in zip(bandits, cards, strict=True)),
        floor=tuple(piece for heap in heaps for piece in heap),
        first=blank.players[0][0],
    )
    return in_round(rules, state, given) if given.key("round") else state


def _with_keys(node: Node, keys: tuple[str, ...]) -> nodes.Pairs:
    table = values.as_pairs(node)
    for key in table:
        if canonical(key) not in map(canonical, keys):
            raise Problem(
                key.place, "unknown-key", f"there is no key `{key}` here", suggest(key, keys)
            )
    return table


def _required(table: nodes.Pairs, key: str) -> Node:
    if (node := table.find(key)) is None:
        raise Problem(table.place, "missing-key", f"`{key}` is not given", f"add `{key}:`")
    return node


def _count(table: nodes.Pairs, key: str, default: int, most: int) -> int:
    node = table.find(key)
    return default if node is None else values.as_number(node, 0, most)


def _space(node: Node, cars: int) -> Space:
    match = re.fullmatch(r"(inside|roof) +(-?\d{1,9})", values.as_text(node).strip().lower())
    if match is None:
        raise values.expected(node, "a space", "write `inside 2` or `roof 2`")
    if not 0 <= int(match[2]) <= cars:
        hint = f"its cars run from 0, the locomotive, to {cars}"
        raise Problem(node.place, "bad-position", f"`{node}` is off the train", hint)
    return Space(int(match[2]), match[1] == "roof")


def _pile(rules: Rules, key: Text, node: Node, cars: int) -> list[tuple[Space, Loot]]:
    space = _space(key, cars)
    return [(space, loot) for loot in _loot(rules, node)]


def _loot(rules: Rules, node: Node | None) -> tuple[Loot, ...]:
    pieces = []
    for item in values.repeated(node):
        kind, _, worth = values.as_text(item).strip().lower().partition(" ")
        value = values.parse_number(worth)
        if kind == "purse" and value is not None and values.magnitude(value) >= 0:
            check_currency(rules, values.as_text(item))
            pieces.append(Loot(kind, values.magnitude(value)))
        elif kind in ("gem", "strongbox") and not worth:
            pieces.append(rules.gem if kind == "gem" else rules.strongbox)
        else:
            raise values.expected(item, "loot", "write `gem`, `strongbox` or `purse 300`")
    return tuple(pieces)


def _bandit(rules: Rules, key: Text, node: Node, state: State) -> Bandit:
    cars, marshal = state.cars, state.marshal
    name = values.as_choice(key, tuple(rules.characters), "a bandit")
    if isinstance(node, Text):
        node = nodes.Pairs(node.span, [(node.rewritten("at"), node)])
    seat = _with_keys(node, ("at", "loot", "shots", "own_shots", "wounds", *CARD_KEYS))
    at = _required(seat, "at")
    if _space(at, cars) == (marshal, False):
        hint = "put them on that roof, or move him with `marshal:`"
        raise Problem(at.place, "bad-position", f"`{name}` is inside with the Marshal", hint)
    shots = _count(seat, "shots", 0, _MOST)
    if (own := seat.key("own_shots")) and not state.teams:
        hint = "add `teams:`, or take this out"
        raise Problem(own.place, "missing-key", f"`{name}` has no partner to have shot", hint)
    return Bandit(
        name,
        _space(at, cars),
        _loot(rules, seat.find("loot")),
        shots=shots,
        own_shots=_count(seat, "own_shots", 0, shots),
        wounds=_count(seat, "wounds", 0, _MOST),
    )
