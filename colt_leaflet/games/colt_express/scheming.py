"""From the shuffle to the last card laid. Two powers live here."""

from random import Random

from colt_leaflet.games.colt_express.state import ACTIONS, BULLET, Go, Laid, Move, State, Verb
from colt_leaflet.games.colt_express.tabletop import Tabletop, without


def deal_hands(table: Tabletop) -> None:
    state = table.state
    rng = Random(state.seed)
    table.tell("round", state.bandits[state.first].id, state.round_cards[0].id)
    for seat, bandit in enumerate(table.bandits):
        cards, size = sorted(bandit.deck), table.rules.characters[bandit.id].hand
        rng.shuffle(cards)
        dealt = table.change(seat, hand=tuple(cards[:size]), deck=tuple(cards[size:]))
        table.tell("draws", bandit.id, cards=len(dealt.hand))
        if table.rules.has(bandit.id, "bigger-hand"):
            table.exercised.append(bandit.id)
    table.set(seed=rng.getrandbits(64))
    begin(table)


def begin(table: Tabletop) -> None:
    state, goes = table.state, []
    count = len(state.bandits)
    for turn in state.round_cards[0].turns:
        for step in range(count):
            seat = (state.first + (step if turn.clockwise else -step)) % count
            goes += [Go(seat, turn.face_down)] * turn.goes
    for seat, bandit in enumerate(table.bandits):
        if table.rules.has(bandit.id, "hide-a-card"):
            table.change(seat, may_hide=True)
    table.set(goes=tuple(goes))
    table.enter("schemin")


def schemes(state: State) -> list[Move]:
    go = state.goes[0]
    bandit = state.bandits[go.seat]
    verbs: tuple[Verb, ...] = ("lay", "hide") if bandit.may_hide and not go.face_down else ("lay",)
    cards = sorted(set(bandit.hand) - {BULLET})
    return [Move(verb, bandit.id, card) for verb in verbs for card in cards] + [
        Move("draw", bandit.id)
    ]


def scheme(table: Tabletop, move: Move) -> None:
    state = table.state
    go, pile = state.goes[0], state.pile
    bandit = table.bandits[go.seat]
    if move.verb == "draw":
        drawn, deck = bandit.deck[: table.rules.draw], bandit.deck[table.rules.draw :]
        may_hide = bandit.may_hide and table.rules.characters[bandit.id].hides_first_card
        table.change(go.seat, hand=bandit.hand + drawn, deck=deck, may_hide=may_hide)
        table.tell("draws", bandit.id, cards=len(drawn))
    else:
        face_down = go.face_down or move.verb == "hide"
        table.change(go.seat, hand=without(bandit.hand, move.target), may_hide=False)
        pile += (Laid(go.seat, ACTIONS[ACTIONS.index(move.target)], face_down),)
        table.tell("lays-face-down" if face_down else "lays", bandit.id, move.target)
        if move.verb == "hide":
            table.exercised.append(bandit.id)
    table.set(goes=state.goes[1:], pile=pile)
    if not table.state.goes:
        for seat, other in enumerate(table.bandits):
            table.change(seat, hand=(), deck=other.deck + other.hand)
        table.enter("stealin")
