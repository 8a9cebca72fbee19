"""How cards reach a hand and leave it: in the usual game, for teams, and for experts."""

from collections import Counter
from itertools import product
from random import Random

from colt_leaflet.games.colt_express.state import BULLET, Move, State
from colt_leaflet.games.colt_express.tabletop import Tabletop, without


def await_deal(table: Tabletop) -> None:
    """Before it, a team chooses from its deck, and an expert who has yet to says what to keep."""
    state, teams = table.state, table.rules.teams
    if state.is_expert and not _keeps_early(table):
        _ask_what_to_keep(table)
    elif state.teams and teams:
        decks = ((seat, table.bandits[seat].deck) for seat in state.holders_from_first())
        table.set(choosers=tuple(seat for seat, deck in decks for _ in deck[: teams.chosen]))
    table.enter("deal")


def _keeps_early(table: Tabletop) -> bool:
    return table.rules.expert is not None and table.rules.expert.keeps_early


def _ask_what_to_keep(table: Tabletop) -> None:
    holders = table.state.holders_from_first()
    table.set(choosers=tuple(seat for seat in holders if table.bandits[seat].hand))


def choices(state: State) -> list[Move]:
    seat = state.choosers[0]
    holder = state.bandits[seat]
    if not state.is_expert:
        cards = (state.read_card(seat, card) for card in sorted(set(holder.deck)))
        return [Move("choose", who, face) for who, face in cards]
    held = Counter(sorted(card for card in holder.hand if card != BULLET))
    kept = product(*([[card] * n for n in range(copies + 1)] for card, copies in held.items()))
    return [
        Move("keep", holder.id, ", ".join(card for same in some for card in same)) for some in kept
    ]


def choose(table: Tabletop, move: Move) -> None:
    seat, *waiting = table.state.choosers
    table.set(choosers=tuple(waiting))
    holder = table.bandits[seat]
    if move.verb == "choose":
        card = table.state.card(move.who, move.target)
        table.change(seat, hand=(*holder.hand, card), deck=without(holder.deck, card))
        table.tell("chooses", holder.id, faces=(card,))
        return
    kept, rest = tuple(filter(None, move.target.split(", "))), holder.hand
    for card in kept:
        rest = without(rest, card)
    table.change(seat, hand=kept, discards=holder.discards + rest)
    if kept:
        table.tell("keeps", holder.id, faces=kept)
    if rest:
        table.tell("discards", holder.id, faces=rest)


def deal(table: Tabletop) -> None:
    state, rules = table.state, table.rules
    rng = Random(state.seed)
    table.tell("round", state.bandits[state.first].id, state.round_cards[0].id)
    for team in state.players:
        names = [state.bandits[seat].id for seat in team]
        size = max(rules.characters[name].hand for name in names)
        table.exercised += [name for name in names if rules.has(name, "bigger-hand")]
        holder = table.bandits[team[0]]
        if state.is_expert:
            size -= len(holder.hand)
        else:
            table.change(team[0], deck=_shuffled(holder.deck, rng))
        if size > 0:
            _draw(table, team[0], size, rng)
    table.set(seed=rng.getrandbits(64))


def draw(table: Tabletop, seat: int) -> None:
    """In place of laying a card."""
    rng = Random(table.state.seed)
    if _draw(table, seat, table.rules.draw, rng):
        table.set(seed=rng.getrandbits(64))


def shed_bullets(table: Tabletop) -> None:
    """An expert draws nothing in their place."""
    if table.state.is_expert and table.rules.expert and table.rules.expert.sheds_bullets:
        for seat in table.state.holders_from_first():
            holder = table.bandits[seat]
            if bullets := (BULLET,) * holder.hand.count(BULLET):
                hand = tuple(card for card in holder.hand if card != BULLET)
                table.change(seat, hand=hand, discards=holder.discards + bullets)
                table.tell("discards", holder.id, faces=bullets)


def put_back_unplayed(table: Tabletop) -> None:
    """An expert may keep some, if there is another round to keep them for."""
    if not table.state.is_expert:
        for seat, bandit in enumerate(table.bandits):
            table.change(seat, hand=(), deck=bandit.deck + bandit.hand)
    elif _keeps_early(table) and table.state.round_cards[1:]:
        _ask_what_to_keep(table)


def put_back_played(table: Tabletop) -> None:
    state = table.state
    laid, seat = state.pile[0], state.holder(state.pile[0].seat)
    holder, card = table.bandits[seat], state.card(state.bandits[laid.seat].id, laid.action)
    if state.is_expert:
        table.change(seat, discards=(*holder.discards, card))
    else:
        table.change(seat, deck=(*holder.deck, card))
    table.set(pile=state.pile[1:])


def _draw(table: Tabletop, seat: int, count: int, rng: Random) -> bool:
    """Whether it took a reshuffle. Only an expert ever has discards."""
    holder = table.bandits[seat]
    deck, discards = holder.deck, holder.discards
    if reshuffles := len(deck) < count and bool(discards):
        deck, discards = deck + _shuffled(discards, rng), ()
    drawn = deck[:count]
    table.change(seat, hand=holder.hand + drawn, deck=deck[count:], discards=discards)
    if not drawn:
        table.tell("draws-nothing", holder.id)
    elif reshuffles:
        if holder.deck:
            table.tell("draws", holder.id, number=len(holder.deck))
        table.tell("reshuffles", holder.id, number=len(drawn) - len(holder.deck))
    else:
        table.tell("draws", holder.id, number=len(drawn))
    return reshuffles


def _shuffled(cards: tuple[str, ...], rng: Random) -> tuple[str, ...]:
    pile = sorted(cards)
    rng.shuffle(pile)
    return tuple(pile)
