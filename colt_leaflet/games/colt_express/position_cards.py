"""The part of an example's `given` that is not on the train: teams, cards, and the round."""

from functools import partial

from colt_leaflet.diagnostics import Problem, every
from colt_leaflet.games.colt_express import hands, scheming
from colt_leaflet.games.colt_express.rules import Rules
from colt_leaflet.games.colt_express.state import ACTIONS, BULLET, State
from colt_leaflet.games.colt_express.tabletop import Tabletop
from colt_leaflet.model import values
from colt_leaflet.source.nodes import Items, Node, Pairs, Text, canonical, listed

CARD_KEYS = ("hand", "deck", "discards")
_TEAMS_HINT = "write `teams: [[doc, tuco], [ghost, belle]]`"


def read_teams(rules: Rules, given: Pairs) -> tuple[tuple[int, ...], ...]:
    if (node := given.find("teams")) is None:
        return ()
    if rules.teams is None:
        raise _not_in_this_game(node, "teams", "team-game.played_by")
    seated = tuple(map(canonical, given.pairs("bandits")))
    teams, free = [], list(seated)
    for team in listed(node):
        if not isinstance(team, Items):
            raise values.expected(team, "a list of bandits", _TEAMS_HINT)
        names = [values.as_choice(item, seated, "in this example") for item in team]
        for name, item in zip(names, team, strict=True):
            if name not in free:
                raise Problem(item.place, "bad-position", f"`{name}` is named twice", _TEAMS_HINT)
            free.remove(name)
        if len(names) != rules.teams.size:
            message = f"a team has {rules.teams.size} bandits, not {len(names)}"
            raise Problem(team.place, "bad-position", message, _TEAMS_HINT)
        teams.append(tuple(map(seated.index, names)))
    if free:
        raise Problem(node.place, "bad-position", f"`{free[0]}` is in no team", _TEAMS_HINT)
    return tuple(teams)


def read_expert(rules: Rules, given: Pairs) -> bool:
    if (node := given.find("expert")) is None:
        return rules.is_expert(bool(given.key("teams")))
    if not values.as_boolean(node):
        return False
    if rules.expert is None:
        raise _not_in_this_game(node, "expert play", "expert-game.played")
    if given.key("teams") and not rules.is_expert(in_teams=True):
        message, hint = "teams do not play the expert game", "take out `expert` or `teams`"
        raise Problem(node.place, "bad-position", message, hint)
    return True


def read_cards(state: State, seats: Pairs) -> list[dict[str, tuple[str, ...]]]:
    """Each seat's piles. Partners' cards are put together, in the order of their team."""
    nodes = list(seats.values())
    piles = [(seat, key) for team in state.players for seat in team for key in CARD_KEYS]
    found = every([partial(_pile, state, seat, nodes[seat], key) for seat, key in piles])
    held: list[dict[str, tuple[str, ...]]] = [dict.fromkeys(CARD_KEYS, ()) for _ in nodes]
    for (seat, key), cards in zip(piles, found, strict=True):
        held[state.holder(seat)][key] += cards
    return held


def in_round(rules: Rules, state: State, given: Pairs) -> State:
    """With hands or a `turn` given, schemin' starts at once. With neither, a deal comes first."""
    players = min(max(len(state.players), rules.players[0]), rules.players[-1])
    known = {card.id: card for card in (*rules.round_cards[players], *rules.stations[players])}
    node = given.find("round")
    assert node is not None
    names = [values.as_choice(one, tuple(known), "a round card") for one in listed(node) or [node]]
    table = Tabletop(rules, state._replace(round_cards=tuple(known[name] for name in names)))
    if first := given.find("first"):
        name = values.as_choice(first, tuple(b.id for b in state.bandits), "in this example")
        table.set(first=state.holder(state.seat_of(name)))
    turn = given.find("turn")
    if turn is not None or any(bandit.hand for bandit in state.bandits):
        last = len(known[names[0]].turns)
        scheming.begin(table, 1 if turn is None else values.as_number(turn, 1, last))
        return table.finished()
    for team in state.players:
        holder = state.bandits[team[0]]
        if not holder.deck and not holder.discards:
            bullets = (BULLET,) * sum(state.bandits[seat].wounds for seat in team)
            table.change(team[0], deck=rules.deck_of(state, team[0]) + bullets)
    hands.await_deal(table)
    return table.finished()


def _pile(state: State, seat: int, bandit: Node, key: str) -> tuple[str, ...]:
    node = bandit.find(key) if isinstance(bandit, Pairs) else None
    if node and key == "discards" and not state.is_expert:
        hint = "add `expert: yes`, or take this out"
        raise Problem(node.place, "bad-position", "only the expert game has discards", hint)
    return tuple(_card(state, seat, values.as_text(item)) for item in values.repeated(node))


def _card(state: State, seat: int, typed: Text) -> str:
    """A card is the bandit's own, unless it names their partner: `tuco move`."""
    who, (*name, face) = state.bandits[seat].id, typed.split() or [""]
    if name and state.teams:
        team = tuple(state.bandits[member].id for member in state.team_of(seat))
        who = values.as_choice(typed.rewritten(" ".join(name)), team, "in this team")
        typed = typed.rewritten(face)
    return state.card(who, values.as_choice(typed, (*ACTIONS, BULLET), "a card"))


def _not_in_this_game(node: Node, what: str, fact: str) -> Problem:
    hint = f"take this out, or give the game the fact `{fact}` and those that go with it"
    return Problem(node.place, "unknown-fact", f"this game has no rules for {what}", hint)
