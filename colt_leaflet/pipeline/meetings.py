"""Finds the variants that meet: those that alter what one text, formula or example reads.

Together they may do what none does alone or in a pair, as to `3 if gold + silver == 9 else 0`.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from colt_leaflet.editions.mixes import Mix
from colt_leaflet.model.address import Address
from colt_leaflet.model.game import Game
from colt_leaflet.model.lookups import quotations
from colt_leaflet.model.schema import Procedure
from colt_leaflet.play.departures import Editions
from colt_leaflet.play.edition import Edition
from colt_leaflet.source.joined import parts_of
from colt_leaflet.source.nodes import Text, canonical


def meetings(plain: Edition, alone: Mapping[str, Edition]) -> set[Mix]:
    """`alone` has each variant's game, with only what it needs."""
    editions = Editions({"": plain, **alone})
    found = defaultdict[tuple[str, Address], dict[str, object]](dict)
    for name, edition in editions.items():
        for key, value in _values(edition):
            found[key][name] = value
    altered = defaultdict[tuple[str, Address], set[str]](set)
    for key, readings in found.items():
        for name, own, inherited in editions.beside_inherited(readings):
            if any(old != own for old in inherited):  # even if it only undoes what it needs
                altered[key].add(name)

    def altering(kind: str, names: set[str] | None = None) -> set[str]:
        keys = (key for key in altered if key[0] == kind and (names is None or key[1].key in names))
        return {name for key in keys for name in altered[key]}

    groups = defaultdict[object, set[str]](
        set, {k: v for k, v in altered.items() if k[0] == "fact"}
    )
    for game in (edition.game for edition in editions.values()):
        for (_, text, *_), address in quotations(game):
            facts = (("fact", Address(*address.names[:count])) for count in (1, 2))
            group = groups[text.span, address]
            group.update([text.span.source.variant], *(altered.get(f, ()) for f in facts))
        for name, procedure in game.book.procedures.items():
            read = {word for part in _formulas(procedure) for word in _words(part)}
            groups["procedure", name] |= altering("fact", read) | altering("children", read)
        for rule in (check.rule for check in game.book.checks):
            groups["check", rule] |= altering("fact", _words(rule))
        for name, example in game.examples.items():
            groups["example", name] |= altering(f"example {name}") | {
                example.id.span.source.variant
            }
            if not example.procedure and (example.board or game.book.engine):
                groups["example", name] |= altering("fact") | altering("board")
    # A formula that leaves an example as it was may not do so once others have altered that.
    for game in (edition.game for edition in editions.values()):
        for name, example in game.examples.items():
            if example.procedure:
                group = groups["example", name]
                group |= groups["procedure", example.procedure]
                group.update(_reading_others(game, example.procedure) if any(group) else ())
    return {Mix(filter(None, group)) for group in groups.values()}


def _values(edition: Edition) -> Iterator[tuple[tuple[str, Address], object]]:
    """All that can be read, by its kind."""
    game = edition.game
    yield from ((("fact", address), fact) for address, fact in game.facts())
    yield from ((("board", Address(name)), one.node) for name, one in game.book.boards.items())
    for name, entry in game.entries.items():
        yield ("children", Address(name)), list(entry.entries)
        yield ("board", Address(name, "can")), entry.node.pairs("can")
    for name, played in edition.played.items():
        example, kind = game.examples[name], f"example {name}"
        yield (kind, Address()), (example.given, example.play)
        yield from (((kind, Address(key)), value) for key, value in played.run.after.items())


def _formulas(procedure: Procedure) -> Iterator[Text]:
    """Each variant's part apart."""
    tests = [*(one.rule for one in procedure.requires), *(one.when for one in procedure.outcomes)]
    named = (
        text
        for one in (procedure.steps, procedure.totals, procedure.start)
        for text in one.values()
    )
    for formula in filter(
        None, (*tests, *named, procedure.until, procedure.winner, procedure.teams)
    ):
        yield from (part.text for part in parts_of(formula))


def _reading_others(game: Game, name: str) -> Iterable[str]:
    """The variants whose formulas name anything but the inputs and steps that they bring."""
    procedure = game.book.procedures[name]
    rows = (*procedure.inputs.items(), *procedure.steps.items())
    bringers = {str(key): key.span.source.variant for key, _ in rows}
    for part in _formulas(procedure):
        if any(bringers.get(word) != part.span.source.variant for word in _words(part)):
            yield part.span.source.variant


def _words(formula: Text) -> set[str]:
    return set(map(canonical, re.findall(r"[^\W\d]\w*", formula)))
