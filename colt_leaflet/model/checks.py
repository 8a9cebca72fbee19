"""The checks on a game that need more than one key: facts, and the ids that are named."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import get_args

from colt_leaflet.diagnostics import Problem, Report, counted, suggest
from colt_leaflet.diagnostics.codes import Code, WarningCode
from colt_leaflet.diagnostics.report import MOST_ERRORS
from colt_leaflet.model import values
from colt_leaflet.model.deck import check_deck
from colt_leaflet.model.game import Game
from colt_leaflet.model.references import references
from colt_leaflet.model.schema import RESERVED_KEYS, Entry, Example, Rulebook
from colt_leaflet.model.text_checks import check_texts
from colt_leaflet.source.cells import has_markup, is_from_a_sheet
from colt_leaflet.source.nodes import Items, Node, Pairs, Text, is_blank, is_explained, scalars


def check_consistency(game: Game, report: Report) -> None:
    book = game.book
    for entry in (None, *game.entries.values()):
        _check_facts(game, entry, report)
    _check_siblings(game.chapters, report)
    for entry in game.entries.values():
        _check_siblings(tuple(entry.entries.values()), report)
        _check_columns(game, entry, report)
    for name in report.until_full(_named_entries(game)):
        with report.catching():
            game.entry(name, name.place)
    for variant in game.variants:
        with report.catching():
            for name in (name for name in variant.about if name not in game.edits.removed):
                game.entry(name, name.place)
    with report.catching():
        _check_characters_each(game)
    if book.url and not values.is_web_address(book.url):
        message, hint = f"`{book.url}` is not a web address", "start it with https://"
        report.error(book.url.place, "bad-link", message, hint)
    if not game.entries and not book.broken and not game.lost:
        hint = "add `rules:`, and under it an entry with a `name` and a `text`"
        report.error(book.title.place, "missing-key", "the game has no rules", hint)
    check_deck(game, report)
    _check_allowed_codes(game, report)
    check_texts(game, report)


def _named_entries(game: Game) -> Iterator[Text]:
    removed = game.edits.removed
    yield from (name for name in game.book.phone if name not in removed)
    yield from (name for entry in game.entries.values() for name in entry.changes)
    yield from (item.about for item in game.examples.values() if item.about)
    yield from (item.about for item in game.book.procedures.values() if item.about)


def _check_characters_each(game: Game) -> None:
    each, counts, have = game.book.characters_each, game.book.players, len(game.book.characters)
    if each is None or game.lost:
        return
    if not have:
        hint = "add `characters:`, or delete this line"
        raise Problem(each.place, "missing-key", "the game has no characters to share out", hint)
    if game.all_characters_play:
        return
    cases = values.by_players(each)
    if cases and not counts:
        message = "this depends on the number of players, which the game does not give"
        raise Problem(each.place, "missing-key", message, "add `players:`, such as `2-4`")
    for case in cases.values() if cases else [each]:
        if not isinstance(case, Text) or values.parse_number(case) is None:
            hint = "write how many each player has, such as `2`"
            raise values.expected(case, "a whole number" + ("" if cases else ", or `all`"), hint)
    _check_player_counts(each, counts)
    for players in counts or (1,):
        # With one each, two players may well share a character.
        if (own := game.characters_each(players)) > 1 and own * players > have:
            message = f"{counted(players, 'player')} cannot have {own} each of {have} characters"
            hint = "lower it, or give a number for each count: `2 players: 2`, `3-4 players: 1`"
            raise Problem(values.for_players(each, players).place, "out-of-range", message, hint)


def _check_allowed_codes(game: Game, report: Report) -> None:
    warnings = get_args(WarningCode)
    owners: list[Rulebook | Entry | Example] = [*game.fact_holders, *game.examples.values()]
    codes = (code for owner in owners for code in owner.allow if code and code not in warnings)
    for code in islice(codes, MOST_ERRORS):
        if code in get_args(Code):
            message, hint = f"`{code}` is an error, so it cannot be allowed", "delete this code"
        else:
            message = f"no warning has the code `{code}`"
            hint = suggest(code, warnings, otherwise="copy the code from the warning's brackets")
        report.warning(code.place, "unknown-code", message, hint)


def _check_facts(game: Game, entry: Entry | None, report: Report) -> None:
    for name, fact in (entry or game.book).facts.items():
        if entry and name in RESERVED_KEYS and not is_from_a_sheet(name):
            message = f"a fact cannot be called `{name}`, which is a key of every entry"
            hint = "give the fact another name; or, if the key is meant, indent it like `facts:`"
            report.error(name.place, "reserved-name", message, hint)
        if is_blank(fact) and not is_explained(fact):
            hint = "give it one, or write `unknown`"
            report.error(name.place, "missing-key", f"the fact `{name}` has no value", hint)
        for text in report.until_full(scalars(fact)):
            if not (is_from_a_sheet(text) or has_markup(name)) and (found := references(text)):
                hint = "a fact is a plain value; put the sentence under `summary` or `text`"
                report.error(found[0].place, "bad-reference", "a fact holds a reference", hint)
        with report.catching():
            _check_player_counts(fact, _player_counts(game, entry))


def _player_counts(game: Game, entry: Entry | None) -> Sequence[int] | None:
    """Those at which an entry applies: its own, or else the game's that its holders allow."""
    if entry and entry.players:
        return entry.players
    counts: Sequence[int] | None = game.book.players
    for holder in game.lineage(entry) if entry else ():
        if counts and (own := holder.players):
            counts = [count for count in counts if count in own]
    return counts


def _check_player_counts(fact: Node, allowed: Sequence[int] | None) -> None:
    if isinstance(fact, Text):
        return
    for inner in fact.values() if isinstance(fact, Pairs) else fact:
        _check_player_counts(inner, allowed)
    if isinstance(fact, Items):
        values.repeated(fact)
    if not isinstance(fact, Pairs) or not any(map(values.names_players, fact)):
        return
    if any(map(_depends_on_players, fact.values())):
        message = "one of these cases depends on the number of players again"
        raise Problem(fact.place, "player-counts", message, "list every case side by side")
    covered: dict[int, Text] = {}
    for key in fact:
        if not values.names_players(key):
            raise values.expected(key, "a number of players", "write it as `2-4 players`")
        for count in values.as_players(key):
            if covered.setdefault(count, key) is not key:
                message = f"`{key}` and `{covered[count]}` both cover {count} players"
                raise Problem(key.place, "player-counts", message, "make the ranges meet")
    for count in allowed or range(min(covered), max(covered)):
        if count not in covered:
            raise values.no_case_for(count, fact)


def _depends_on_players(node: Node) -> bool:
    if isinstance(node, Pairs):
        return any(map(values.names_players, node)) or any(map(_depends_on_players, node.values()))
    return isinstance(node, Items) and any(map(_depends_on_players, node))


def _check_siblings(siblings: tuple[Entry, ...], report: Report) -> None:
    seen: dict[str, Entry] = {}
    # A deck may well hold two cards of one name.
    for entry in (entry for entry in siblings if not is_from_a_sheet(entry.id)):
        first = seen.setdefault(entry.name.casefold(), entry)
        if first is not entry and entry.name:
            message = f"`{entry.id}` and `{first.id}` are both called “{entry.name}”"
            hint = "rename one; if it is meant, add `allow: same-name`"
            report.warning(entry.name.place, "same-name", message, hint)


def _check_columns(game: Game, entry: Entry, report: Report) -> None:
    known = {name for child in entry.entries.values() for name in child.facts}
    labels = (label for label in entry.labels if label != "name" and not is_from_a_sheet(label))
    for name in report.until_full((*entry.columns, *entry.pips, *labels)):
        if name and name not in known and name not in game.lost and not game.edits.removed:
            message = f"no child of `{entry.id}` has a fact `{name}`"
            report.error(name.place, "unknown-fact", message, suggest(name, sorted(known)))
