"""Reads an example's `given` as the worksheet that a procedure starts from."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from colt_leaflet.diagnostics import Problem, counted, every, suggest
from colt_leaflet.formulas.calculation import Calculation, player_counts
from colt_leaflet.formulas.evaluate import Read, Scope, evaluate
from colt_leaflet.formulas.inputs import Input
from colt_leaflet.formulas.operands import NUMBER, PLAYERS, Kind
from colt_leaflet.formulas.scoring import ROUND
from colt_leaflet.model import values
from colt_leaflet.model.address import Address
from colt_leaflet.model.playing_cards import in_words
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
    number: int = 1  # of the round


def read_worksheet(
    calculation: Calculation, node: Node, before: Worksheet | None = None
) -> Worksheet:
    """`before` is the last round, with its totals."""
    given, inputs = values.as_pairs(node), calculation.inputs
    known = (*inputs, PLAYERS, *calculation.unknowns, *calculation.carried)
    for key in given:
        if before and canonical(key) in {PLAYERS, *calculation.carried} - inputs.keys():
            message = f"`{key}` comes from the round before"
            raise Problem(key.place, "unknown-key", message, "give it in the first round only")
        if "." not in key and canonical(key) not in known:
            message = f"`{calculation.procedure.id}` has no input `{key}`"
            hint = suggest(key, [name.replace("-", "_") for name in inputs])
            raise Problem(key.place, "unknown-key", message, hint)
    number, seats = _carried(calculation, before) if before else _opening(calculation, given)
    every(partial(_read_input, calculation, name, given, seats) for name in inputs)
    facts = _unknown_facts(calculation, given, seats)
    supplied = {address: values.as_number(fact) for address, fact in facts.items()}
    numbers = {name: given.find(name) for name, one in inputs.items() if one.kind.base == "number"}
    money = {name: found for name, n in (numbers | facts).items() if (found := _money_in(n))}
    return Worksheet(given, tuple(seats), supplied, money, {}, number)


def results(
    calculation: Calculation, sheet: Worksheet, kinds: Mapping[str, Kind] | None = None
) -> dict[str, Value]:
    """Each input and step so far. With a seat for each player, `name.2` is the second's."""
    kinds, found = kinds or calculation.kinds, dict[str, Value]()
    for name in (*calculation.carried, *calculation.inputs, *sheet.reads):
        each = tuple(as_value(value, kinds[name]) for value in by_seat(sheet, name))
        found[name] = each if calculation.per_player else each[0]
        if calculation.per_player:
            for number, value in enumerate(each, 1):
                found.setdefault(f"{name}.{number}", value)
    if calculation.counts_rounds:
        found[ROUND] = sheet.number
    return found


def by_seat(sheet: Worksheet, name: str) -> list[Any]:
    return [seat[name] for seat in sheet.seats]


def as_value(worked_out: Any, kind: Kind | None = None) -> Value:
    """What `evaluate` gave, as its kind is shown."""
    if isinstance(worked_out, list):
        return tuple(as_value(item, kind) for item in worked_out)
    if kind and kind.base == "number":
        return Amount(int(worked_out), kind.symbol) if kind.symbol else int(worked_out)
    if kind and kind.face:
        return in_words(worked_out)
    assert isinstance(worked_out, int | str)
    return worked_out


def _opening(calculation: Calculation, given: Pairs) -> tuple[int, list[dict[str, Any]]]:
    """The first round's number and seats. An example may start in the middle of a game."""
    players = _players(calculation, given)
    seats: list[dict[str, Any]] = [{PLAYERS: players} for _ in range(calculation.seats(players))]
    stated = given.find(ROUND) if calculation.counts_rounds else None
    number = 1 if stated is None else values.as_number(stated, 1)
    for name, total in calculation.scoring.totals.items():
        if (node := given.find(name)) is None:
            each = [evaluate(total.start, Scope(seats))] * len(seats)
        else:
            is_one = not calculation.per_player or (
                name in calculation.shared and isinstance(node, Text)
            )
            as_input = Input(NUMBER, "once" if is_one else "each", calculation.seat_word)
            each = as_input.read(node, seats, calculation.game)
        for seat, value in zip(seats, each, strict=True):
            seat[name] = value
    return number, [({ROUND: number} if calculation.counts_rounds else {}) | seat for seat in seats]


def _carried(calculation: Calculation, before: Worksheet) -> tuple[int, list[dict[str, Any]]]:
    number = before.number + 1
    seats = [
        {name: seat[name] for name in (PLAYERS, *calculation.carried)} for seat in before.seats
    ]
    return number, [seat | ({ROUND: number} if calculation.counts_rounds else {}) for seat in seats]


def _players_in(teams: int, node: Node, calculation: Calculation) -> int:
    """The fewest players that make so many teams."""
    for players in player_counts(calculation.game):
        if calculation.seats(players) == teams:
            return players
    message = f"this makes {counted(teams, 'team')}, which the game never has"
    raise Problem(node.place, "player-counts", message, "give one value for each team")


def _players(calculation: Calculation, given: Pairs) -> int:
    game, own = calculation.game, calculation.inputs.get(PLAYERS)
    is_count = own is None or (own.given == "once" and own.kind == Kind("number"))
    if is_count and (stated := given.find(PLAYERS)) is not None:
        seats_them = own is None or calculation.per_player
        count = (
            values.as_number(stated, 1, limits.PLAYERS) if seats_them else values.as_number(stated)
        )
        check_seats(count, stated, game)
        if calculation.scoring.teams and not 1 <= calculation.seats(count) <= count:
            message = f"{counted(count, 'player')} cannot make teams"
            raise Problem(stated.place, "player-counts", message, "change it, or `teams`")
        return count
    each = [name for name, declared in calculation.inputs.items() if declared.given == "each"]
    for name in each:
        if (node := given.find(name)) is not None:
            count = len(values.repeated(node))
            if calculation.scoring.teams:
                return _players_in(count, node, calculation)
            if count:
                check_seats(count, node, game, may_leave_some_out=calculation.seats_stand_alone)
            return min(max(count, 1), limits.PLAYERS)
    counts = player_counts(game)
    if calculation.scoring.teams and (each or len({*map(calculation.seats, counts)}) == 1):
        return counts[0]
    if calculation.needs_players and not each:
        if len(game.book.players or ()) == 1:
            return counts[0]
        message = "the number of players is not given"
        raise Problem(given.place, "missing-key", message, "add `players: 4`")
    return 1


def _read_input(
    calculation: Calculation, name: str, given: Pairs, seats: list[dict[str, Any]]
) -> None:
    declared, game = calculation.inputs[name], calculation.game
    [key] = (key for key in calculation.procedure.inputs if key == name)
    if (node := given.find(name)) is not None:
        each = declared.read(node, seats, game)
    elif game.edits.appender(key) and declared.nothing is not None:
        each = [declared.nothing] * len(seats)
    else:
        typed = name.replace("-", "_")
        raise Problem(given.place, "missing-key", f"`{typed}` is not given", f"add `{typed}:`")
    for seat, value in zip(seats, each, strict=True):
        seat[name] = value


def _unknown_facts(
    calculation: Calculation, given: Pairs, seats: Iterable[Mapping[str, Any]]
) -> dict[str, Node]:
    """`battlefield.defence: 2` supplies the fact of whichever battlefield was chosen."""
    facts: dict[str, Node] = {}
    for key, node in given.items():
        if canonical(key) in (*calculation.inputs, PLAYERS, *calculation.carried):
            continue
        at = Address.typed(key)
        chosen = [seat[at.owner] for seat in seats if at.owner in seat]
        chosen = [item for c in chosen for item in (c if isinstance(c, list) else [c])]
        addresses = {Address(str(item), *at.inner) for item in chosen} | {canonical(key)}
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
