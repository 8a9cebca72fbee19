"""The checks on an author's texts: links that lead nowhere, and slips that would print as typed."""

import re
from collections.abc import Mapping
from itertools import islice

from colt_leaflet.diagnostics import Report, quoted
from colt_leaflet.diagnostics.report import MOST_ALIKE
from colt_leaflet.model import values
from colt_leaflet.model.address import Address
from colt_leaflet.model.game import Game, Passage
from colt_leaflet.model.lookups import whole_fact
from colt_leaflet.model.references import Link, Lookup, references, scan
from colt_leaflet.model.schema import RESERVED_KEYS, Entry
from colt_leaflet.source.cells import has_markup, is_from_a_sheet
from colt_leaflet.source.nodes import Text
from colt_leaflet.source.readers.mermaid import without_chart_syntax

_AMOUNT = re.compile(
    rf"[{values.SYMBOLS}](?:{values.DIGITS})(?![.,]?\d)"
    rf"|(?<![\d.,])(?:{values.DIGITS})\s?[{values.SYMBOLS}](?!\d)"
)
_SINGLE_BRACES = re.compile(r"(?<!\{)\{ ?([\w.-]{1,160}) ?\}")


def check_texts(game: Game, report: Report) -> None:
    amounts = _amounts(game)
    for passage in report.until_full(game.passages):
        if is_from_a_sheet(passage.text):
            if has_markup(passage.text):
                _check_prose(game, passage, report)
            continue
        if passage.is_prose:
            _check_prose(game, passage, report)
            _check_wording(game, passage.text, amounts, report)
        else:
            _check_plain(game, passage.text, report)


def _amounts(game: Game) -> Mapping[values.Amount, list[str]]:
    found: dict[values.Amount, list[str]] = {}
    for address, fact in game.facts():
        # Among so many cells, one is bound to match by chance.
        is_named = not is_from_a_sheet(fact)
        if is_named and isinstance(fact, Text) and (amount := values.parse_amount(fact)):
            found.setdefault(amount, []).append(f"{{{{ {address} }}}}")
    return found


def _check_prose(game: Game, passage: Passage, report: Report) -> None:
    """Look-ups are checked where they are rendered, once the examples have run."""
    text, owner = passage.text, passage.owner
    for part in report.until_full(scan(text, report)):
        if isinstance(part, Link) and part.target not in game.entries:
            with report.catching():
                game.entry(part.target, part.place, "unknown-link")
        elif isinstance(part, Lookup) and isinstance(owner, Entry):
            name = part.path[0]
            if len(part.path) == 1 and name in owner.facts and name in game.book.facts:
                message = f"this is the game's `{name}`, though `{owner.id}` has its own"
                hint = f"for its own, write `{owner.id}.{name}`; or add `allow: shadowed-fact`"
                report.warning(part.place, "shadowed-fact", message, hint)


def _check_wording(
    game: Game, text: Text, amounts: Mapping[values.Amount, list[str]], report: Report
) -> None:
    """What will print as typed, though it looks meant for something else."""
    typed = ((match, values.parse_number(match[0])) for match in _AMOUNT.finditer(text))
    known = ((m, amounts[n]) for m, n in typed if isinstance(n, values.Amount) and n in amounts)
    for match, candidates in islice(known, MOST_ALIKE):
        message = f"`{match[0]}` is typed out, and will not follow a change to the fact"
        hint = f"if it is the same thing, write {quoted(candidates)}"
        report.warning(text.place_of(*match.span()), "typed-fact", message, hint)
    for match in islice(_SINGLE_BRACES.finditer(without_chart_syntax(text)), MOST_ALIKE):
        if whole_fact(Address.typed(match[1]).names, game) is not None:
            message, hint = "single braces print as typed", f"write `{{{{ {match[1]} }}}}`"
            report.warning(text.place_of(*match.span()), "single-braces", message, hint)
    text.span.check_for_keys(text, RESERVED_KEYS, report)


def _check_plain(game: Game, text: Text, report: Report) -> None:
    for found in references(text)[:MOST_ALIKE]:
        if isinstance(found, Lookup) and whole_fact(found.path, game) is not None:
            message = "a name or label prints as typed, so this is not filled in"
            hint = "put it under `summary` or `text`"
            report.warning(found.place, "bad-reference", message, hint)
