"""An example's `given` in, the worksheet that a procedure starts from out."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from colt_leaflet.diagnostics import Problem, every, suggest
from colt_leaflet.formulas.calculation import Calculation
from colt_leaflet.formulas.evaluate import Read
from colt_leaflet.formulas.operands import PLAYERS, Kind
from colt_leaflet.model import values
from colt_leaflet.model.values import Amount, Value
from colt_leaflet.play.seats import check_seats
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Items, Node, Pairs, Text, canonical


class Money(NamedTuple):
    """The currency in which an input or an `unknown` fact is given, and where."""

    symbol: str
    typed: Text


class Worksheet(NamedTuple):
    """Each seat's inputs and the steps worked out so far, with the facts that each step read."""

    given: Pairs
    seats: tuple[Mapping[str, Any], ...]
    supplied: Mapping[str, int]
    money: Mapping[str, Money]
    reads: Mapping[str, tuple[Read, ...]]


def read_worksheet(calculation: Calculation, node: Node) -> Worksheet:
    given, inputs = values.as_pairs(node), calculation.inputs
    for key in given:
        if "." not in key and canonical(key) not in (*inputs, PLAYERS, *calculation.unknowns):
            message = f"`{calculation.procedure.id}` has no input `{key}`"
            hint = suggest(key, [name.replace("-", "_") for name in inputs])
            raise Problem(key.place, "unknown-key", message, hint)
    players = _players(calculation, given)
    seats: list[dict[str, Any]] = [
        {PLAYERS: players} for _ in range(players if calculation.per_player else 1)
    ]
    every(partial(_read_input, calculation, name, given, seats) for name in inputs)
    facts = _unknown_facts(calculation, given, seats)
    supplied = {address: values.as_number(fact) for address, fact in facts.items()}
    numbers = {name: given.find(name) for name, one in inputs.items() if one.kind.base == "number"}
    money = {name: found for name, n in (numbers | facts).items() if (found := _money_in(n))}
    return Worksheet(given, tuple(seats), supplied, money, {})


def results(
    calculation: Calculation, sheet: Worksheet, kinds: Mapping[str, Kind] | None = None
) -> dict[str, Value]:
    """Each input and step so far. With a seat for each player, `name.2` is the second's."""
    kinds, found = kinds or calculation.kinds, dict[str, Value]()
    for name in (*calculation.inputs, *sheet.reads):
        each = tuple(as_value(seat[name], kinds[name]) for seat in sheet.seats)
        found[name] = each if calculation.per_player else each[0]
        if calculation.per_player:
            for number, value in enumerate(each, 1):
                found.setdefault(f"{name}.{number}", value)
    return found


def as_value(worked_out: Any, kind: Kind | None = None) -> Value:
    """What `evaluate` gave, as its kind is shown."""
    if isinstance(worked_out, list):
        return tuple(as_value(item, kind) for item in worked_out)
    if kind and kind.base == "number":
        return Amount(int(worked_out), kind.symbol) if kind.symbol else int(worked_out)
    assert isinstance(worked_out, int | str)
    return worked_out


def _players(calculation: Calculation, given: Pairs) -> int:
    game, own = calculation.game, calculation.inputs.get(PLAYERS)
    is_count = own is None or (own.given == "once" and own.kind == Kind("number"))
    if is_count and (stated := given.find(PLAYERS)) is not None:
        seats_them = own is None or calculation.per_player
        count = (
            values.as_number(stated, 1, limits.PLAYERS) if seats_them else values.as_number(stated)
        )
        check_seats(count, stated, game)
        return count
    each = [name for name, declared in calculation.inputs.items() if declared.given == "each"]
    for name in each:
        if (node := given.find(name)) is not None:
            count = len(values.repeated(node))
            if count:
                check_seats(count, node, game, may_leave_some_out=calculation.seats_stand_alone)
            return min(max(count, 1), limits.PLAYERS)
    if calculation.needs_players and not each:
        message = "the number of players is not given"
        raise Problem(given.place, "missing-key", message, "add `players: 4`")
    return 1


def _read_input(
    calculation: Calculation, name: str, given: Pairs, seats: list[dict[str, Any]]
) -> None:
    if (node := given.find(name)) is None:
        typed = name.replace("-", "_")
        raise Problem(given.place, "missing-key", f"`{typed}` is not given", f"add `{typed}:`")
    each = calculation.inputs[name].read(node, len(seats), calculation.game)
    for seat, value in zip(seats, each, strict=True):
        seat[name] = value


def _unknown_facts(
    calculation: Calculation, given: Pairs, seats: Iterable[Mapping[str, Any]]
) -> dict[str, Node]:
    """`battlefield.defence: 2` supplies the fact of whichever battlefield was chosen."""
    facts: dict[str, Node] = {}
    for key, node in given.items():
        if canonical(key) in (*calculation.inputs, PLAYERS):
            continue
        owner, _, fact = canonical(key).partition(".")
        chosen = [seat[owner] for seat in seats if owner in seat]
        chosen = [item for c in chosen for item in (c if isinstance(c, list) else [c])]
        addresses = {f"{item}.{fact}" for item in chosen} | {canonical(key)}
        if not (wanted := [address for address in calculation.unknowns if address in addresses]):
            message = f"`{key}` is not an `unknown` fact that this procedure reads"
            otherwise = "take it out: the game's value is used"
            hint = suggest(key, calculation.unknowns, otherwise=otherwise)
            raise Problem(key.place, "unknown-key", message, hint)
        for address in wanted:
            earlier = facts.get(address, node)
            if values.as_number(earlier) != values.as_number(node):
                message = f"`{address}` is given twice; the first is at {earlier.place}"
                raise Problem(key.place, "duplicate", message, "take one out")
            facts[address] = node
    return facts


def _money_in(node: Node | None) -> Money | None:
    first = None
    for money in _amounts(node):
        first = first or money
        if money.symbol != first.symbol:
            message = f"this mixes amounts in {first.symbol} and {money.symbol}"
            raise Problem(money.typed.place, "wrong-type", message, "use one currency")
    return first


def _amounts(node: Node | None) -> Iterator[Money]:
    for item in values.repeated(node):
        if isinstance(item, Items):
            yield from _amounts(item)
        elif isinstance(item, Text) and isinstance(number := values.parse_number(item), Amount):
            yield Money(number.symbol, item)
