"""From the first go of a round to the last card laid. Ghost's power lives here."""

from colt_leaflet.games.colt_express import hands
from colt_leaflet.games.colt_express.state import ACTIONS, BULLET, Go, Laid, Move, State
from colt_leaflet.games.colt_express.tabletop import Tabletop, without


def begin(table: Tabletop, from_turn: int = 1) -> None:
    state, goes = table.state, []
    first, *others = state.holders_from_first()
    for number, turn in list(enumerate(state.round_cards[0].turns, 1))[from_turn - 1 :]:
        order = [first, *(others if turn.clockwise else reversed(others))]
        opening, *rest = (Go(seat, turn) for seat in order for _ in range(turn.goes))
        goes += [opening._replace(opens=number), *rest]
    for seat, bandit in enumerate(table.bandits):
        if from_turn == 1 and table.rules.has(bandit.id, "hide-a-card"):
            table.change(seat, may_hide=True)
    if from_turn == 1:
        hands.shed_bullets(table)
    table.set(goes=tuple(goes))
    table.enter("schemin")


def schemes(state: State) -> list[Move]:
    go = state.goes[0]
    holder = state.bandits[go.seat]
    lays = _lays(state, go, holder.hand)
    hides = [
        move._replace(verb="hide")
        for move in lays
        if _may_hide(state, move) and not go.turn.face_down
    ]
    return [*lays, *hides, Move("lay" if go.shooters else "draw", holder.id)]


def scheme(table: Tabletop, move: Move) -> None:
    go, *later = table.state.goes
    cover = None
    if move.verb == "draw":
        hands.draw(table, go.seat)
    elif not move.target:
        table.tell("no-cover", move.who)
    else:
        _lay(table, go, move)
        cover = _cover(table, go, move)
    if not cover:
        _end_go(table, go, has_drawn=move.verb == "draw")
    table.set(goes=(cover, *later) if cover else tuple(later))
    if not table.state.goes:
        hands.put_back_unplayed(table)
        end_if_done(table)


def end_if_done(table: Tabletop) -> None:
    if table.state.phase == "schemin" and not table.state.choosers:
        table.enter("stealin")
        if table.state.pile:
            table.tell("stealin-begins")


def _lays(state: State, go: Go, hand: tuple[str, ...]) -> list[Move]:
    cards = (state.read_card(go.seat, card) for card in sorted(set(hand) - {BULLET}))
    return [
        Move("lay", who, action)
        for who, action in cards
        if not go.shooters or (who != go.shooters[-1] and action != "move-marshal")
    ]


def _may_hide(state: State, move: Move) -> bool:
    """A team's Marshal card is neither bandit's own."""
    is_shared = state.teams and move.target == "move-marshal"
    return state.bandits[state.seat_of(move.who)].may_hide and not is_shared


def _lay(table: Tabletop, go: Go, move: Move) -> None:
    state, seat = table.state, table.state.seat_of(move.who)
    face_down = go.turn.face_down or move.verb == "hide"
    card = state.card(move.who, move.target)
    table.change(go.seat, hand=without(table.bandits[go.seat].hand, card))
    if _may_hide(state, move):
        table.change(seat, may_hide=False)
    table.set(pile=(*state.pile, Laid(seat, ACTIONS[ACTIONS.index(move.target)], face_down)))
    if go.shooters:
        table.tell("covered", move.who)
    # That a card is face up goes without saying, but for someone who can hide one.
    face_up = "lays-face-up" if table.rules.has(move.who, "hide-a-card") else "lays"
    table.tell("lays-face-down" if face_down else face_up, move.who, move.target)
    if move.verb == "hide":
        table.exercised.append(move.who)


def _cover(table: Tabletop, go: Go, move: Move) -> Go | None:
    """The extra go that a team's shot earns, if the hand has a card for it."""
    teams = table.rules.teams
    if not teams or not table.state.teams or len(go.shooters) >= teams.cover_cards:
        return None
    if move.target not in teams.cover_after or go.turn.id not in teams.cover_turns:
        return None
    cover = Go(go.seat, go.turn, shooters=(*go.shooters, move.who))
    return cover if _lays(table.state, cover, table.bandits[go.seat].hand) else None


def _end_go(table: Tabletop, go: Go, has_drawn: bool) -> None:
    for seat in table.state.team_of(go.seat):
        bandit = table.bandits[seat]
        if bandit.may_hide and not table.rules.characters[bandit.id].hides_first_card:
            table.change(seat, may_hide=False)
            if has_drawn:
                table.tell("misses-chance", bandit.id)
