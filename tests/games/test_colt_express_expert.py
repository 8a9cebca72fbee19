"""Expert play. Every expectation is worked out from the rules, not from the engine."""

from random import Random

import pytest
from colt_positions import Position, engine_for

from colt_leaflet.play.simulation import simulate
from colt_leaflet.source.nodes import Source, Span, Text

LAST_TURN = "round: [bridge, tunnel-card], turn: 3"
TABLE = (
    "tuco: {at: roof 0, hand: [shoot, rob, rob, bullet], deck: [punch, 2 move, 2 climb, shoot]}, "
    "doc: {at: roof 1, hand: [climb, punch], deck: [2 move, 2 rob, 2 shoot, climb]}"
)
SCHEMIN = ("tuco lays shoot", "doc lays climb")
STEALIN = ("tuco shoots doc", "doc climbs")
ROUND = (*SCHEMIN, "tuco keeps rob and rob", "doc keeps punch", *STEALIN)


@pytest.fixture(scope="module")
def engine():
    return engine_for("colt-express", "expert")


def test_played_cards_are_discarded_and_those_kept_stay_in_hand(engine):
    position = Position(engine, TABLE, *ROUND, extra=LAST_TURN)
    assert (position["tuco.discards"], position["doc.discards"]) == ("[bullet, shoot]", "[climb]")
    assert position.cards("tuco.hand") == ["rob", "rob"]


def test_any_action_cards_may_be_kept_before_stealin_but_no_bullet(engine):
    position = Position(engine, TABLE, *SCHEMIN, extra=LAST_TURN)
    assert position.legal() == {"tuco keeps nothing", "tuco keeps rob", "tuco keeps rob, rob"}


def test_a_hand_is_refilled_from_the_top_of_an_unshuffled_deck(engine):
    position = Position(engine, TABLE, *ROUND, "deal", extra=LAST_TURN)
    assert position["tuco.hand"] == "[rob, rob, punch, move, move, climb]"
    assert position.cards("tuco.discards") == ["bullet", "shoot"]
    # Doc fills up to seven, and the new bullet is the first card that he draws. It is not replaced.
    assert position["doc.hand"] == "[punch, move, move, rob, rob, shoot]"
    assert position["doc.discards"] == "[climb, bullet]"


def test_a_bullet_drawn_during_schemin_stays_in_hand(engine):
    seats = "tuco: {at: roof 0, deck: [bullet, 2 move]}, doc: roof 1"
    position = Position(engine, seats, "tuco draws", extra="round: bridge, turn: 1")
    assert position["tuco.hand"] == "[bullet, move, move]"


def test_whoever_keeps_more_than_a_hand_draws_nothing(engine):
    seats = (
        "tuco: {at: roof 0, hand: [2 move, 2 rob, 2 shoot, punch, climb], deck: [climb, bullet]}"
    )
    keep = "tuco keeps move, move, rob, rob, shoot, shoot, punch"
    moves = ("tuco lays climb", keep, "tuco climbs", "deal")
    assert Position(engine, seats, *moves, extra=f"marshal: 2, {LAST_TURN}")["tuco.cards"] == "7"


@pytest.mark.parametrize(
    ("deck", "hand", "discards", "left"),
    [("[3 punch]", ["punch"] * 3, 4, 0), ("[punch]", ["move", "move", "punch"], 0, 2)],
)
def test_discards_are_shuffled_only_when_a_card_is_wanted_from_an_empty_deck(
    engine, deck, hand, discards, left
):
    seats = f"tuco: {{at: roof 0, deck: {deck}, discards: [4 move]}}, doc: roof 1"
    position = Position(engine, seats, "tuco draws", extra="round: bridge, turn: 1")
    assert position.cards("tuco.hand") == hand
    assert (len(position.cards("tuco.discards")), len(position.cards("tuco.deck"))) == (
        discards,
        left,
    )


def test_decks_are_shuffled_at_the_start_and_on_each_reshuffle(engine):
    state = engine.deal(6, Random(0))
    assert len({bandit.deck for bandit in state.bandits}) == 6
    seats = "tuco: {at: roof 0, discards: [move, climb, shoot, rob, punch]}"
    start = Position(engine, seats, extra="round: bridge, turn: 1").state
    [draw] = engine.moves(start)
    assert len({engine.apply(start._replace(seed=n), draw).bandits[0].hand for n in range(9)}) > 1


def test_new_bullets_go_on_top_even_with_the_fan_leaflet():
    both = engine_for("colt-express", "expert", "fan-leaflet")
    shot = Position(both, "doc: {at: roof 0, deck: move}, tuco: roof 1", "tuco shoots doc")
    assert shot["doc.deck"] == "[bullet, move]"


def test_random_games_break_no_invariant(engine):
    assert list(engine.players) == [3, 4, 5, 6]
    assert simulate(engine, engine.players, seed=3, numbers=range(24)).faults == []


def test_each_invariant_can_fail(engine):
    state = engine.deal(3, Random(0))
    first, *others = state.bandits
    shot = first._replace(wounds=1, hand=("bullet",))
    [found] = engine.faults(state._replace(bandits=(shot, *others), neutral_bullets=12))
    assert "kept a bullet" in found
    spent = first._replace(deck=(), discards=first.deck)
    [found] = engine.faults(state._replace(bandits=(spent, *others), is_expert=False))
    assert "outside the expert game" in found


def test_every_way_to_keep_cards_reads_back_as_itself(engine):
    span, rng, kept = Span(Source("play", ("",)), 0, 0, 0), Random(3), 0
    state = engine.deal(3, rng)
    while moves := engine.moves(state):
        assert [engine.read_move(state, Text(str(move), span)) for move in moves] == moves
        kept += moves[0].verb == "keep"
        state = engine.apply(state, rng.choice(moves))
    assert 0 < kept <= 3 * 4  # between rounds, and not after the last
