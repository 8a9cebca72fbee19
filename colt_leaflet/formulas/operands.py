"""The types in a formula, and a game's facts as its operands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from colt_leaflet.diagnostics import AlreadyReported, Problem, Report
from colt_leaflet.formulas.evaluate import key_of
from colt_leaflet.formulas.ranges import Range, check_ranges, in_order_of_trial, range_of
from colt_leaflet.formulas.tree import Op, Stretch
from colt_leaflet.model import values
from colt_leaflet.model.game import Game
from colt_leaflet.model.playing_cards import DECK
from colt_leaflet.model.schema import Entry
from colt_leaflet.source import limits
from colt_leaflet.source.cells import is_from_a_sheet
from colt_leaflet.source.nodes import Items, Node, Pairs, Text, canonical, is_blank

PLAYERS = "players"


@dataclass(frozen=True)
class Kind:
    """What a formula gives: a `number`, `boolean`, `text` or `table`, or a list of one of them."""

    base: Literal["number", "boolean", "text", "table"]
    is_list: bool = False
    currencies: tuple[str, ...] = ()  # the symbols of the money that it may be, or hold
    entries: tuple[str, ...] = ()  # that a text may be the id of
    cell: "Kind | None" = None  # of a table
    cells: Mapping[str, "Kind"] = field(default_factory=dict, compare=False)  # by their keys
    ranged: tuple[Pairs, ...] = field(default=(), compare=False)  # its tables with ranges as keys
    face: Literal["card", "suit", "die"] | None = None  # of those in playing.py
    fraction: Text | None = field(default=None, compare=False)  # such as `0.5`, which is a word

    @property
    def symbol(self) -> str:
        return self.currencies[0] if self.currencies else ""

    @property
    def is_numeric(self) -> bool:
        return self.base in ("number", "boolean")

    def refuse_fraction(self) -> None:
        """Where a number is wanted, the fault is the fact's and not the formula's."""
        if self.fraction:
            message = f"formulas take only whole numbers, and `{self.fraction}` is not one"
            raise Problem(self.fraction.place, "formula-type", message, values.WHOLE_NUMBERS)

    def __str__(self) -> str:
        one = {"boolean": "yes or no", "text": "a word or an id"}.get(self.base, f"a {self.base}")
        return "a list" if self.is_list else "a playing card" if self.face == "card" else one


NUMBER, BOOLEAN = Kind("number"), Kind("boolean")


class Typed(NamedTuple):
    op: Op
    kind: Kind


def common(kinds: Sequence[Kind], at: Stretch) -> Kind:
    """The one kind that covers them all."""
    bases = {kind.base for kind in kinds}
    if len(bases) > 1 and bases != {"number", "boolean"}:
        for kind in kinds:
            kind.refuse_fraction()
        message = f"this mixes {' and '.join(sorted({str(Kind(base)) for base in bases}))}"
        raise Problem(at.place, "formula-type", message, "make the values all of one kind")
    faces = {kind.face for kind in kinds}
    cells = [kind.cell for kind in kinds if kind.cell]
    by_key: dict[str, list[Kind]] = {}
    for key, cell in (pair for kind in kinds for pair in kind.cells.items()):
        by_key.setdefault(key, []).append(cell)
    return Kind(
        bases.pop() if len(bases) == 1 else "number",
        any(kind.is_list for kind in kinds),
        tuple(dict.fromkeys(symbol for kind in kinds for symbol in kind.currencies)),
        tuple(dict.fromkeys(name for kind in kinds for name in kind.entries)),
        common(cells, at) if cells else None,
        {key: common(alike, at) for key, alike in by_key.items()},
        tuple({id(table): table for kind in kinds for table in kind.ranged}.values()),
        faces.pop() if len(faces) == 1 else None,
        next((kind.fraction for kind in kinds if kind.fraction), None),
    )


def one_currency(kinds: Sequence[Kind], at: Stretch) -> tuple[str, ...]:
    """The currency that they share, if they are money. A plain number goes with any."""
    currencies = tuple(dict.fromkeys(symbol for kind in kinds for symbol in kind.currencies))
    if len(currencies) > 1:
        message = f"this mixes amounts in {' and '.join(currencies)}"
        hint = "write them in one currency, or keep each in a step of its own"
        raise Problem(at.place, "formula-type", message, hint)
    return currencies


class Facts:
    """Turns facts into operands, and remembers which it was asked for."""

    def __init__(
        self, game: Game, symbols: Mapping[str, str] | None = None, report: Report | None = None
    ) -> None:
        """`symbols` gives the currencies of `unknown` facts by address. `report` takes warnings."""
        self.game, self._symbols = game, symbols or {}
        self._report = Report() if report is None else report
        self.used: dict[str, Node] = {}
        self._operands = 0

    def of_game(self, name: str, at: Stretch) -> Typed:
        self.used[name] = self.game.book.facts[name]
        return self._operand(self.used[name], name, at)

    def of_entry(self, entry: Entry, name: str, at: Stretch) -> Typed:
        """Its own fact, or else the list of its children's."""
        if name in entry.facts or not _holds(entry, name):
            address = f"{entry.id}.{name}"
            if name not in entry.facts and entry.entries:
                known = {fact for child in entry.entries.values() for fact in child.facts}
                message = f"neither `{entry.id}` nor its children have a fact `{name}`"
                raise self.game.unknown(name, at.place, "unknown-fact", message, sorted(known))
            self.used[address] = entry.facts.get(name) or self.game.fact(entry, name, at.place)
            return self._operand(self.used[address], address, at)
        # A blank cell is passed over, as a spreadsheet's own sum does.
        children = (
            c for c in entry.entries.values() if _holds(c, name) or not is_from_a_sheet(c.id)
        )
        return self.listing([self.of_entry(child, name, at) for child in children], at)

    def listing(self, items: list[Typed], at: Stretch) -> Typed:
        kind = replace(common(kinds_of(items), at), is_list=True)
        return Typed(Op("list", tuple(item.op for item in items), at), kind)

    def table(self, cells: dict[str, Typed], at: Stretch) -> Typed:
        kind = common(kinds_of(list(cells.values())), at)
        ops = {
            key: self.listing([cell], at).op if kind.is_list else cell.op
            for key, cell in cells.items()
        }
        kinds = {key: cell.kind for key, cell in cells.items()}
        whole = Kind("table", currencies=kind.currencies, cell=kind, cells=kinds)
        return Typed(Op("table", (ops,)), whole)

    def word(self, name: str) -> Typed:
        if name in self.game.entries:
            return Typed(Op("const", (values.EntryId(name),)), Kind("text", entries=(name,)))
        return Typed(Op("const", (name,)), Kind("text", face="card" if name in DECK else None))

    @cached_property
    def words(self) -> frozenset[str]:
        """Those that facts hold, such as `red` in `suit: red`."""
        texts = (text for text in self.game.fact_scalars() if not values.is_unknown(text))
        return frozenset(map(canonical, texts))

    def ranges(self, table: Kind) -> list[Range]:
        """Of a table in which a number is looked up. To any other, `2+` is just a word."""
        for keys in table.ranged:
            check_ranges(keys, self._report)
        return in_order_of_trial(table.cells) if table.ranged else []

    def _operand(self, node: Node, address: str, at: Stretch) -> Typed:
        self._operands += 1
        if self._operands > limits.OPERANDS + 1:
            raise AlreadyReported
        if self._operands > limits.OPERANDS:
            raise limits.exceeded(at.place, "values read by formulas", limits.OPERANDS, "use fewer")
        if cases := values.by_players(node):
            typed = {counts: self._operand(case, address, at) for counts, case in cases.items()}
            table = self.table({str(n): typed[counts] for counts in typed for n in counts}, at)
            op = Op("get", (table.op, Op("var", (PLAYERS,)), None), at)
            return Typed(op, table.kind.cell or NUMBER)
        if isinstance(node, Pairs):
            cells = {_key(k): self._operand(v, f"{address}.{_key(k)}", at) for k, v in node.items()}
            op, kind = self.table(cells, at)
            return Typed(op, replace(kind, ranged=(node,) if any(map(range_of, node)) else ()))
        if isinstance(node, Items):
            items = enumerate(values.repeated(node), 1)
            return self.listing(
                [self._operand(item, f"{address}.{n}", at) for n, item in items], at
            )
        if is_blank(node) and node is self.used.get(address):
            raise AlreadyReported
        if values.is_unknown(node):
            kind = Kind("number", currencies=tuple(self._symbols.get(address, "")))
            return Typed(Op("unknown", (address,)), kind)
        if (number := values.parse_number(node)) is not None:
            currencies = (number.symbol,) if isinstance(number, values.Amount) else ()
            size = values.as_number(node, -limits.NUMBER, limits.NUMBER)
            return Typed(Op("const", (size,)), Kind("number", currencies=currencies))
        if (boolean := values.parse_boolean(node)) is not None:
            return Typed(Op("const", (boolean,)), BOOLEAN)
        op, kind = self.word(canonical(node))
        return Typed(op, replace(kind, fraction=node) if values.is_fraction(node) else kind)


def kinds_of(items: Sequence[Typed]) -> list[Kind]:
    """An empty list is a list of whatever the others hold."""
    kinds = [item.kind for item in items if item.op.name != "list" or item.op.arguments]
    if kinds and len(kinds) < len(items):
        return [replace(kind, is_list=True) for kind in kinds]
    return [item.kind for item in items]


def _holds(entry: Entry, name: str) -> bool:
    return name in entry.facts or any(_holds(child, name) for child in entry.entries.values())


def _key(key: Text) -> str:
    if (number := values.parse_number(key)) is not None:
        return str(values.magnitude(number))
    boolean = values.parse_boolean(key)
    return canonical(key) if boolean is None else key_of(boolean)
