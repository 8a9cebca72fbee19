"""Facts that each make sense, but are at odds with one another."""

from collections import Counter

from colt_leaflet.diagnostics import suggest
from colt_leaflet.games.colt_express.facts import FactReader
from colt_leaflet.games.colt_express.rules import Rules, Teams
from colt_leaflet.games.colt_express.state import ACTIONS


def check_facts_agree(read: FactReader, rules: Rules) -> None:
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
    has_enough_loot = _check_loot(read, rules, most, most, f"{most} players")
    if rules.teams:
        _check_teams(read, rules, rules.teams, has_enough_loot)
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


def _check_loot(
    read: FactReader, rules: Rules, cars: int, bandits: int, who: str, *causes: str
) -> bool:
    """Whether the box can stock the richest train of this length, and every bandit."""
    ids, is_enough = [car.id for car in read.children("cars")], True
    for index, kind, extra, supply, fact in (
        (0, "purses", bandits, len(rules.purses), "purse.values"),
        (1, "gems", 0, read.number("gem.supply", 0), "gem.supply"),
    ):
        needed = sum(sorted(car[index] for car in rules.cars)[-cars:]) + extra
        if needed > supply:
            message, is_enough = f"{who} can need {needed} {kind}, but there are {supply}", False
            hint = f"add {kind} here, or put fewer in the cars"
            read.mismatch([fact, *(f"{car}.{kind}" for car in ids), *causes], message, hint)
    if (count := rules.purses.count(rules.starting_purse)) < bandits:
        message = f"{who} each start with this purse, but there are {count} of that value"
        hint, is_enough = "add more to `purse.values`", False
        read.mismatch(["starting-purse", "purse.values", *causes], message, hint)
    return is_enough


def _check_teams(read: FactReader, rules: Rules, teams: Teams, has_enough_loot: bool) -> None:
    size, bandits, cars = "team-game.deck", "team-game.bandits", "team-game.cars"
    cards = teams.size * len(teams.own_cards) + teams.marshal_cards
    if cards != (stated := read.number(size, 0)):
        message = f"a team's cards add up to {cards}, but `deck` is {stated}"
        hint = f"each bandit brings {len(teams.own_cards)}, and the Marshal {teams.marshal_cards}"
        read.mismatch([size, bandits, "team-game.copies", "team-game.marshal-cards"], message, hint)
    elif teams.are_experts and (teams.chosen or not rules.expert):
        message = "a team plays by the expert rules only if there are some, and it chooses no card"
        hint = "give the game `expert-game.played`, and the team `chosen: 0`"
        read.mismatch(["team-game.hands", "team-game.chosen"], message, hint)
    elif teams.chosen > cards:
        message = f"a team chooses {teams.chosen} cards, but has only {cards}"
        read.mismatch(["team-game.chosen", size], message, "choose fewer")
    for players, length in sorted(teams.cars.items(), reverse=True):
        needed = players * teams.size
        if needed > len(rules.characters):
            message = (
                f"{players} teams need {needed} bandits, but there are {len(rules.characters)}"
            )
            hint = "add characters, or play in teams at fewer counts"
            read.mismatch([bandits, "team-game.played-by"], message, hint)
        elif length > len(rules.cars):
            message = f"{players} teams need {length} cars, but there are {len(rules.cars)}"
            read.mismatch([cars], message, "add cars, or use fewer")
        elif not has_enough_loot:
            continue  # the same shortage has been reported for single bandits
        else:
            who = f"{needed} bandits on {length} cars"
            has_enough_loot = _check_loot(read, rules, length, needed, who, cars, bandits)
