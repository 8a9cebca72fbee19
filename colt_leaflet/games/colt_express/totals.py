"""Facts that each make sense, but are at odds with one another."""

from collections import Counter

from colt_leaflet.diagnostics import suggest
from colt_leaflet.games.colt_express.facts import FactReader
from colt_leaflet.games.colt_express.rules import Rules
from colt_leaflet.games.colt_express.state import ACTIONS


def check_totals(read: FactReader, rules: Rules) -> None:
    most = rules.players[-1]
    for action in read.children("actions"):
        if action.id not in ACTIONS and "copies" in action.facts:
            message = f"the engine has no action `{action.id}` to put in a deck"
            read.report.error(
                action.id.place, "unknown-value", message, suggest(action.id, ACTIONS)
            )
    if len(rules.deck) != (size := read.number("deck-size", 0)):
        copies = [f"{name}.copies" for name in ACTIONS]
        hint = ", ".join(f"`{name}` has {n}" for name, n in Counter(rules.deck).items())
        message = f"the actions' copies add up to {len(rules.deck)}, but `deck_size` is {size}"
        read.mismatch(["deck-size", *copies], message, hint)
    cars = [car.id for car in read.children("cars")]
    for index, kind, extra, supply, fact in (
        (0, "purses", most, len(rules.purses), "purse.values"),
        (1, "gems", 0, read.number("gem.supply", 0), "gem.supply"),
    ):
        needed = sum(sorted(car[index] for car in rules.cars)[-most:]) + extra
        if needed > supply:
            message = f"{most} players can need {needed} {kind}, but there are {supply}"
            hint = f"add {kind} here, or put fewer in the cars"
            read.mismatch([fact, *(f"{car}.{kind}" for car in cars)], message, hint)
    if (count := rules.purses.count(rules.starting_purse)) < most:
        message = f"{most} players each start with this purse, but there are {count} of that value"
        read.mismatch(["starting-purse", "purse.values"], message, "add more to `purse.values`")
    for name, cards in (("round-cards", rules.round_cards), ("stations", rules.stations)):
        if len(cards[most]) != (supply := read.number(f"{name}.supply", 0)) or not cards[most]:
            message = f"`{name}` should come to {supply or 'some'} cards, not {len(cards[most])}"
            read.mismatch([f"{name}.supply"], message, "add the missing card, or change this")
    if rules.rounds - 1 > len(rules.round_cards[most]):
        message = f"{rules.rounds} rounds need more round cards than there are"
        read.mismatch(["rounds"], message, "play fewer rounds, or add cards")
    all_cards = (*rules.round_cards[most], *rules.stations[most])
    if rules.strongboxes < (boxes := 1 + sum(card.event == "take-it-all" for card in all_cards)):
        read.mismatch(["strongbox.supply"], f"a game can need {boxes} strongboxes", "add one")
    if rules.players[0] < 2 or most > min(len(rules.cars), len(rules.characters)):
        place = (read.game.book.node.find("players") or read.engine).place
        message = "the engine seats two or more, and needs a car and a bandit for each"
        read.report.error(place, "does-not-add-up", message, "change `players`, or add them")
