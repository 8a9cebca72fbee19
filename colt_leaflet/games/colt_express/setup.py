"""A new game, dealt at random."""

from random import Random

from colt_leaflet.games.colt_express import hands
from colt_leaflet.games.colt_express.rules import Rules
from colt_leaflet.games.colt_express.state import Bandit, Space, State
from colt_leaflet.games.colt_express.tabletop import Tabletop


def new_game(rules: Rules, players: int, rng: Random) -> State:
    """Seats are counted from the first player, so drawing the bandits also picks who starts."""
    teams = rules.teams if rules.teams and players in rules.teams.cars else None
    size, cars = (teams.size, teams.cars[players]) if teams else (1, players)
    purses = list(rules.purses)
    bandits = []
    for seat, name in enumerate(rng.sample(sorted(rules.characters), players * size)):
        purses.remove(rules.starting_purse)
        start = Space(cars - (seat % size if teams else seat) % 2, False)
        bandits.append(Bandit(name, start, (rules.starting_purse,)))
    rng.shuffle(purses)
    floor = [(Space(0, False), rules.strongbox)]
    for car, (purse_count, gems) in enumerate(rng.sample(rules.cars, cars), 1):
        stocked = [purses.pop() for _ in range(purse_count)] + [rules.gem] * gems
        floor += [(Space(car, False), loot) for loot in stocked]
    cards = rng.sample(rules.round_cards[players], rules.rounds - 1)
    seats = tuple(tuple(range(first, first + size)) for first in range(0, len(bandits), size))
    state = State(
        cars=cars,
        marshal=0,
        neutral_bullets=rules.neutral_bullets,
        bandits=tuple(bandits),
        floor=tuple(floor),
        teams=seats if teams else (),
        is_expert=rules.is_expert(bool(teams)),
        round_cards=(*cards, rng.choice(rules.stations[players])),
        seed=rng.getrandbits(64),
        stock=tuple(sorted([loot for _, loot in floor] + [rules.starting_purse] * len(bandits))),
    )
    table = Tabletop(rules, state)
    for seat, *_ in state.players:
        deck = rules.deck_of(state, seat)
        # An expert's deck is shuffled now, since no round begins with a shuffle.
        table.change(seat, deck=tuple(rng.sample(deck, len(deck))) if state.is_expert else deck)
    hands.await_deal(table)
    return table.finished()
