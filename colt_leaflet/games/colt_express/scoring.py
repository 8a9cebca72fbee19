"""Who has what, and who would win if the game ended now."""

from colt_leaflet.games.colt_express.rules import Rules
from colt_leaflet.games.colt_express.state import Bandit, State


def money(bandit: Bandit) -> int:
    return sum(loot.value for loot in bandit.loot)


def score(rules: Rules, state: State, bandit: Bandit) -> int:
    is_gunslinger = bandit.shots == max(other.shots for other in state.bandits)
    return money(bandit) + rules.bonus * is_gunslinger


def winners(rules: Rules, state: State) -> tuple[str, ...]:
    ranks = {bandit.id: (score(rules, state, bandit), -bandit.wounds) for bandit in state.bandits}
    return tuple(name for name, rank in ranks.items() if rank == max(ranks.values()))
