"""A new game, dealt at random."""

from random import Random

from colt_leaflet.games.colt_express.rules import Rules
from colt_leaflet.games.colt_express.state import Bandit, Happening, Space, State


def new_game(rules: Rules, players: int, rng: Random) -> State:
    """Seats are counted from the first player, so drawing the bandits also picks who starts."""
    purses = list(rules.purses)
    bandits = []
    for seat, name in enumerate(rng.sample(sorted(rules.characters), players)):
        purses.remove(rules.starting_purse)
        start = Space(players - seat % 2, False)
        bandits.append(Bandit(name, start, (rules.starting_purse,), deck=rules.deck))
    rng.shuffle(purses)
    floor = [(Space(0, False), rules.strongbox)]
    for car, (purse_count, gems) in enumerate(rng.sample(rules.cars, players), 1):
        stocked = [purses.pop() for _ in range(purse_count)] + [rules.gem] * gems
        floor += [(Space(car, False), loot) for loot in stocked]
    cards = rng.sample(rules.round_cards[players], rules.rounds - 1)
    return State(
        cars=players,
        marshal=0,
        neutral_bullets=rules.neutral_bullets,
        bandits=tuple(bandits),
        floor=tuple(floor),
        phase="deal",
        round_cards=(*cards, rng.choice(rules.stations[players])),
        seed=rng.getrandbits(64),
        stock=tuple(sorted([loot for _, loot in floor] + [rules.starting_purse] * players)),
        happened=tuple(Happening("starts", bandit.id, end=bandit.at) for bandit in bandits),
    )
