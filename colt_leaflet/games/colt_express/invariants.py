"""What must be true after every move of a real game."""

from colt_leaflet.games.colt_express.rules import Rules
from colt_leaflet.games.colt_express.state import BULLET, State


def faults(rules: Rules, state: State) -> list[str]:
    found = []
    loot = [piece for _, piece in state.floor]
    loot += state.lost
    fired, received = rules.neutral_bullets - state.neutral_bullets, 0
    for seat, bandit in enumerate(state.bandits):
        loot += bandit.loot
        fired, received = fired + bandit.shots, received + bandit.wounds
        cards: list[str] = [laid.action for laid in state.pile if laid.seat == seat]
        cards += bandit.hand + bandit.deck
        if sorted(cards) != sorted(rules.deck + (BULLET,) * bandit.wounds):
            found.append(f"{bandit.id}'s cards are not one deck and the bullets received")
        if not 0 <= bandit.shots <= rules.bullets:
            found.append(f"{bandit.id} has fired {bandit.shots} bullets")
        if not 0 <= bandit.at.car <= state.cars:
            found.append(f"{bandit.id} is off the train")
        if bandit.at == (state.marshal, False):
            found.append(f"{bandit.id} is inside with the Marshal")
    if tuple(sorted(loot)) != state.stock or state.stock.count(rules.strongbox) > rules.strongboxes:
        found.append("loot has appeared or vanished")
    if fired != received or state.neutral_bullets < 0:
        found.append("bullets have appeared or vanished")
    if not 0 <= state.marshal <= state.cars:
        found.append("the Marshal is off the train")
    return found
