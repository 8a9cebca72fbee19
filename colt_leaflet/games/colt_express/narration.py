"""A state's `View`: what can be expected of it, and the story of the last move."""

from collections import UserDict
from collections.abc import Iterable
from functools import cached_property

from colt_leaflet.games.colt_express import actions, scoring
from colt_leaflet.games.colt_express.rules import Rules
from colt_leaflet.games.colt_express.state import BULLET, Happening, Loot, Space, State
from colt_leaflet.model.values import Amount, EntryId, Phrase, Value
from colt_leaflet.play.protocol import View

# What a player does, rather than one bandit.
_BY_PLAYERS = (
    *("round", "draws", "draws-nothing", "reshuffles"),
    *("chooses", "keeps", "discards", "no-cover"),
)


class _Values(UserDict[str, Value]):
    """Worked out when first read: of most states, they never are."""

    def __init__(self, rules: Rules, state: State) -> None:
        self._rules, self._state = rules, state

    @cached_property
    def data(self) -> dict[str, Value]:  # type: ignore[override]
        return _values(self._rules, self._state)


def view(rules: Rules, state: State) -> View:
    def sentence(happening: Happening) -> Phrase:
        what, who, target, _, end, loot, number, faces = happening
        is_players = what in _BY_PLAYERS or target == "move-marshal"
        parts: dict[str, Value] = {
            "who": _player(state, who) if is_players else EntryId(who),
            "target": _player(state, target) if what == "sends-marshal" else EntryId(target),
            "n": number,
            "cards": _cards(faces),
            "loot": _pieces(rules, [loot] if loot else []),
        }
        return Phrase(what, parts | ({"place": in_words(end)} if end else {}))

    values, seats = _Values(rules, state), tuple(EntryId(bandit.id) for bandit in state.bandits)
    teams = (tuple(seats[seat] for seat in team) for team in state.teams)
    story = [sentence(happening) for happening in state.happened]
    if not story:
        story = [Phrase("partners", {"who": team}) for team in teams]
        story += [sentence(Happening("starts", b.id, end=b.at)) for b in state.bandits]
        story.append(sentence(Happening("marshal-is", end=Space(state.marshal, False))))
    if state.goes and (go := state.goes[0]).opens:
        story.append(Phrase("turn-opens", {"number": go.opens, "target": EntryId(go.turn.id)}))
    if state.phase == "over" and state.stock:
        holders = [seats[team[0]] for team in state.players]
        winners = tuple(map(EntryId, scoring.winners(rules, state)))
        story += [
            Phrase("scores", {"who": _player(state, name), "value": values[f"{name}.score"]})
            for name in holders
        ]
        first, *level = (name for name in holders if name in winners)
        who = winners if level else _player(state, first)
        story.append(Phrase("wins", {"who": who, "n": len(winners) if level else 1}))
    return View(values, tuple(story), frozenset(state.exercised))


def _values(rules: Rules, state: State) -> dict[str, Value]:
    seats = tuple(EntryId(bandit.id) for bandit in state.bandits)
    scores = scoring.scores(rules, state)
    winners = tuple(map(EntryId, scoring.winners(rules, state)))
    teams = tuple(tuple(seats[seat] for seat in team) for team in state.teams)
    due = [*state.pickers, *state.choosers, *(go.seat for go in state.goes)]
    due += [laid.seat for laid in state.pile]
    values: dict[str, Value] = {
        "seats": teams or seats,
        "winners": winners,
        "gunslingers": tuple(map(EntryId, scoring.gunslingers(state))),
        "marshal.at": state.marshal,
        "neutral-bullets": state.neutral_bullets,
        "first": seats[state.first],
        "next": seats[due[0]] if due else Phrase("none", notation="nobody"),
        "pile": len(state.pile),
        "face-down": sum(laid.face_down for laid in state.pile),
    }
    for seat, bandit in enumerate(state.bandits):
        holder = state.bandits[state.holder(seat)]
        own: dict[str, Value] = {
            "at": in_words(bandit.at),
            "loot": _pieces(rules, bandit.loot),
            "money": Amount(scoring.money(bandit), rules.symbol),
            "wounds": bandit.wounds,
            "shots": bandit.shots,
            "own-shots": bandit.own_shots,
            "targets": tuple(
                EntryId(target.id) for target in actions.targets(rules, state, bandit)
            ),
            "score": Amount(scores[bandit.id], rules.symbol),
            "hand": _cards(holder.hand),
            "cards": len(holder.hand),
            "deck": _cards(holder.deck),
            "top-card": _cards(holder.deck[:1]),
            "discards": _cards(holder.discards),
        }
        values |= {f"{bandit.id}.{name}": value for name, value in own.items()}
    for space in (Space(car, roof) for car in range(state.cars + 1) for roof in (False, True)):
        values[f"loot.{space}"] = _pieces(rules, state.loot_at(space))
    return values


def _pieces(rules: Rules, loot: Iterable[Loot]) -> tuple[Phrase, ...]:
    return tuple(
        Phrase(f"a-{p.kind}", {"value": Amount(p.value, rules.symbol)}, str(p)) for p in loot
    )


def _player(state: State, name: str) -> Value:
    """A bandit, or the team that they are in."""
    team = tuple(EntryId(state.bandits[seat].id) for seat in state.team_of(state.seat_of(name)))
    return Phrase("bandit-team", {"who": team}) if state.teams else team[0]


def in_words(space: Space) -> Phrase:
    key = ("roof" if space.on_roof else "inside") + ("" if space.car else "-locomotive")
    return Phrase(key, {"car": space.car}, str(space))


def _cards(cards: tuple[str, ...]) -> tuple[Value, ...]:
    return tuple(map(_card, cards))


def _card(card: str) -> Value:
    who, _, face = card.rpartition(" ")
    if who:
        return Phrase("team-card", {"who": EntryId(who), "target": EntryId(face)}, card)
    return Phrase("a-bullet", notation=BULLET) if card == BULLET else EntryId(card)
