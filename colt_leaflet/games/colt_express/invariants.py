"""What must be true after every move of a real game."""

from collections.abc import Iterator

from colt_leaflet.games.colt_express.rules import Rules
from colt_leaflet.games.colt_express.state import BULLET, State


def faults(rules: Rules, state: State) -> list[str]:
    found = [fault for team in state.players for fault in _card_faults(rules, state, team)]
    loot = [piece for _, piece in state.floor]
    loot += state.lost
    fired, received = rules.neutral_bullets - state.neutral_bullets - state.boxed_bullets, 0
    for bandit in state.bandits:
        loot += bandit.loot
        fired, received = fired + bandit.shots, received + bandit.wounds
        if not 0 <= bandit.shots <= rules.bullets:
            found.append(f"{bandit.id} has fired {bandit.shots} bullets")
        if not 0 <= bandit.own_shots <= (bandit.shots if state.teams else 0):
            found.append(f"{bandit.id} has shot a partner {bandit.own_shots} times")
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


def _card_faults(rules: Rules, state: State, team: tuple[int, ...]) -> Iterator[str]:
    holder, *partners = members = [state.bandits[seat] for seat in team]
    cards = [state.card(state.bandits[c.seat].id, c.action) for c in state.pile if c.seat in team]
    cards += holder.hand + holder.deck + holder.discards
    bullets = (BULLET,) * sum(bandit.wounds for bandit in members)
    if sorted(cards) != sorted(rules.deck_of(state, team[0]) + bullets):
        yield f"{holder.id}'s cards are not one deck and the bullets received"
    if any(partner.hand or partner.deck or partner.discards for partner in partners):
        yield f"{holder.id}'s team has a second deck"
    if holder.discards and not state.is_expert:
        yield f"{holder.id} has discards, outside the expert game"
    has_chosen = state.phase == "deal" and team[0] not in state.choosers
    picks = rules.teams if state.teams and not state.is_expert else None
    if has_chosen and state.is_expert and BULLET in holder.hand:
        yield f"{holder.id} has kept a bullet"
    if has_chosen and picks and len(holder.hand) != picks.chosen:
        yield f"{holder.id}'s team has chosen {len(holder.hand)} cards"
