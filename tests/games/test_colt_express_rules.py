"""The rules, position by position. Each expectation is worked out from the published game."""

from random import Random

import pytest
from colt_positions import Position, engine_for

import colt_leaflet
from colt_leaflet.source.nodes import Source, Span, Text

from helpers import copy_of, edit, line_of


@pytest.fixture(scope="module")
def engine():
    return engine_for()


@pytest.mark.parametrize(
    ("at", "cars"),
    [("inside 2", {1, 3}), ("inside 4", {3}), ("roof 4", {1, 2, 3}), ("roof 1", {0, 2, 3, 4})],
)
def test_a_move_is_one_car_inside_and_up_to_three_on_the_roof(engine, at, cars):
    position = Position(engine, f"doc: {at}, tuco: roof 2")
    assert position.legal("doc moves") == {f"doc moves to {car}" for car in cars}


@pytest.mark.parametrize(
    ("bandits", "targets"),
    [
        ("doc: inside 2, ghost: inside 1, tuco: inside 3, django: inside 4", "[ghost, tuco]"),
        ("doc: inside 2, ghost: inside 2, tuco: roof 2, django: roof 3", "[]"),
        ("doc: roof 4, ghost: roof 0, tuco: roof 4", "[ghost]"),
        ("doc: roof 2, ghost: roof 0, tuco: roof 1, django: roof 4", "[tuco, django]"),
        ("doc: roof 0, ghost: roof 3, tuco: roof 3, django: roof 4", "[ghost, tuco]"),
        ("doc: {at: roof 0, shots: 6}, ghost: roof 1", "[]"),
        ("doc: roof 2, belle: roof 1, ghost: roof 3", "[ghost]"),
        ("doc: roof 2, belle: roof 1, ghost: roof 0", "[belle]"),
    ],
)
def test_who_can_be_shot(engine, bandits, targets):
    assert Position(engine, bandits)["doc.targets"] == targets


def test_an_action_can_be_skipped_only_when_it_is_impossible(engine):
    alone = Position(engine, "doc: roof 1")
    assert {"doc shoots nobody", "doc punches nobody", "doc robs nothing"} <= alone.legal()
    busy = Position(engine, "doc: roof 1, tuco: roof 1, ghost: roof 2", extra="loot: {roof 1: gem}")
    assert not any(move.endswith(("nobody", "nothing")) for move in busy.legal("doc"))


def test_a_punch_must_knock_loot_loose_and_stay_on_the_train(engine):
    position = Position(engine, "doc: roof 4, tuco: {at: roof 4, loot: [gem, purse 300]}")
    assert position.legal("doc punches") == {
        "doc punches tuco to 3 dropping gem",
        "doc punches tuco to 3 dropping purse 300",
    }


@pytest.mark.parametrize(
    ("bandits", "move"),
    [
        ("doc: inside 2", "doc moves to 1"),
        ("doc: roof 1", "doc climbs"),
        ("doc: inside 2, tuco: inside 2", "tuco punches doc to 1"),
        ("doc: inside 2, django: inside 3", "django shoots doc"),
    ],
)
def test_meeting_the_marshal_costs_a_bullet_however_it_happens(engine, bandits, move):
    position = Position(engine, bandits, move, extra="marshal: 1")
    assert (position["doc.at"], position["neutral-bullets"]) == ("roof 1", "12")


@pytest.mark.parametrize(("left", "wounds", "after"), [(3, "1", "1"), (2, "1", "0"), (1, "0", "0")])
def test_too_few_neutral_bullets_wound_nobody(engine, left, wounds, after):
    bandits, extra = "doc: inside 1, belle: inside 1", f"neutral_bullets: {left}"
    position = Position(engine, bandits, "doc sends marshal to 1", extra=extra)
    assert (position["doc.wounds"], position["belle.wounds"]) == (wounds, wounds)
    assert (position["neutral-bullets"], position["belle.at"]) == (after, "roof 1")


def test_once_the_pile_has_left_even_a_lone_bandit_is_not_wounded(engine):
    bandits, moves = "doc: inside 1, belle: inside 1", ("doc sends marshal to 1", "doc climbs")
    position = Position(engine, bandits, *moves, extra="neutral_bullets: 1")
    assert (position["doc.wounds"], position["doc.at"]) == ("0", "roof 1")


def test_tuco_shoots_up_and_down_and_that_spares_belle(engine):
    assert Position(engine, "tuco: roof 2, doc: inside 2")["tuco.targets"] == "[doc]"
    assert (
        Position(engine, "tuco: inside 2, doc: roof 2, belle: inside 3")["tuco.targets"] == "[doc]"
    )


@pytest.mark.parametrize(("at", "lands"), [(1, 0), (3, 4), (0, 0), (4, 4)])
def test_django_throws_his_victim_away_from_him(engine, at, lands):
    position = Position(engine, f"django: roof 2, doc: roof {at}", "django shoots doc")
    assert position["doc.at"] == f"roof {lands}"


def test_cheyenne_may_catch_a_purse_and_nothing_else(engine):
    bandits = "cheyenne: roof 0, doc: {at: roof 0, loot: [gem, strongbox, purse 300]}"
    endings = ("dropping gem", "dropping strongbox", "dropping purse 300", "taking purse 300")
    assert Position(engine, bandits).legal("cheyenne punches") == {
        f"cheyenne punches doc to 1 {ending}" for ending in endings
    }
    caught = Position(engine, bandits, "cheyenne punches doc to 1 taking purse 300")
    assert (caught["cheyenne.money"], caught["loot.roof 0"]) == ("$300", "[]")


def test_belle_is_punched_only_when_alone(engine):
    assert Position(engine, "doc: roof 0, belle: roof 0").legal("doc punches") == {
        "doc punches belle to 1"
    }
    crowd = Position(engine, "doc: roof 0, belle: roof 0, tuco: roof 0")
    assert crowd.legal("doc punches") == {"doc punches tuco to 1"}


def test_doc_is_dealt_seven(engine):
    position = Position(engine, "doc: roof 0, tuco: roof 1", "deal", extra="round: bridge")
    assert (position["doc.cards"], position["tuco.cards"]) == ("7", "6")


GHOST = "ghost: {at: roof 0, hand: [move, rob, bullet]}, doc: roof 1"


def test_ghost_may_hide_only_on_his_first_turn(engine):
    start = Position(engine, GHOST, extra="round: braking-card")
    verbs = {f"ghost {verb} {card}" for verb in ("lays", "hides") for card in ("move", "rob")}
    assert start.legal() == verbs | {"ghost draws"}
    for first in ("ghost draws", "ghost lays move"):
        later = Position(engine, GHOST, first, "doc draws", extra="round: braking-card")
        assert later.legal("ghost lays") and not later.legal("ghost hides")


def order_of_goes(engine, card, seats):
    bandits = ", ".join(f"{name}: {{at: roof 0, hand: move}}" for name in seats)
    position, order = Position(engine, bandits, extra=f"round: {card}"), []
    while draws := [move for move in engine.moves(position.state) if move.verb == "draw"]:
        order.append(str(seats.index(draws[0].who) + 1))
        position.state = engine.apply(position.state, draws[0])
    return "".join(order)


def test_the_round_card_sets_the_order_of_goes(engine):
    four = ["doc", "tuco", "belle", "django"]
    assert order_of_goes(engine, "angry-marshal-card", four) == "1234" * 3 + "1432"
    assert order_of_goes(engine, "bridge", four) == "1234" + "11223344" + "1234"
    assert order_of_goes(engine, "bridge", [*four, "ghost"]) == "12345" + "1122334455"


def test_drawing_takes_three_or_what_is_left(engine):
    bandits = "doc: {at: roof 0, hand: rob, deck: [4 move]}, tuco: roof 1"
    assert Position(engine, bandits, "doc draws", extra="round: bridge")["doc.cards"] == "4"
    again = Position(engine, bandits, "doc draws", "tuco draws", "doc draws", extra="round: bridge")
    assert again["doc.cards"] == "5"


def test_the_pile_is_played_in_the_order_it_was_laid_and_then_comes_the_event(engine):
    bandits = "doc: {at: roof 2, hand: [climb, rob]}, tuco: {at: roof 4, hand: climb}"
    moves = ["doc lays rob", "tuco lays climb", "doc lays climb", *["tuco draws", "doc draws"] * 2]
    moves += ["tuco draws"]
    for only in ("doc robs nothing", "tuco climbs", "doc climbs", "event braking"):
        assert Position(engine, bandits, *moves, extra="round: braking-card").legal() == {only}
        moves.append(only)
    assert Position(engine, bandits, *moves, extra="round: braking-card")["first"] == "tuco"


CROWD = (
    "doc: {at: roof 1, loot: [purse 250, purse 450, gem]}, tuco: inside 2, belle: roof 0, "
    "ghost: inside 0"
)


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (
            "angry-marshal",
            {"doc.wounds": "1", "marshal.at": "2", "tuco.at": "roof 2", "belle.wounds": "0"},
        ),
        ("swivel-arm", {"doc.at": "roof 4", "belle.at": "roof 4", "tuco.at": "inside 2"}),
        ("braking", {"doc.at": "roof 0", "belle.at": "roof 0", "tuco.at": "inside 2"}),
        ("take-it-all", {"loot.inside 1": "[strongbox]", "loot.inside 0": "[]"}),
        ("rebellion", {"tuco.wounds": "1", "ghost.wounds": "1", "doc.wounds": "0"}),
        ("marshals-revenge", {"doc.loot": "[purse 450, gem]", "loot.roof 1": "[]"}),
        ("hostage", {"belle.money": "$250", "ghost.money": "$250", "tuco.money": "$0"}),
    ],
)
def test_events(engine, event, expected):
    position = Position(engine, CROWD, f"event {event}", extra="marshal: 1")
    assert {name: position[name] for name in expected} == expected


def test_the_angry_marshal_stops_at_the_rear(engine):
    assert (
        Position(engine, "doc: roof 1", "event angry-marshal", extra="marshal: 4")["marshal.at"]
        == "4"
    )


def test_pickpockets_must_be_alone_and_choose_in_seat_order(engine):
    bandits = "tuco: roof 3, doc: roof 1, belle: roof 2, ghost: roof 2"
    loot = "loot: {roof 1: [purse 300, gem], roof 2: purse 400, roof 3: purse 500}"
    moves = ["event pickpocketing"]
    assert Position(engine, bandits, *moves, extra=loot).legal() == {
        "tuco picks purse 500",
        "tuco picks nothing",
    }
    moves.append("tuco picks nothing")
    assert Position(engine, bandits, *moves, extra=loot).legal() == {
        "doc picks purse 300",
        "doc picks nothing",
    }
    done = Position(engine, bandits, *moves, "doc picks purse 300", extra=loot)
    assert done["doc.money"] == "$300" and not done.legal("belle picks")


@pytest.mark.parametrize(
    ("doc", "tuco", "winners"),
    [
        ("shots: 2", "shots: 1, loot: [gem, purse 450]", "[doc]"),
        ("shots: 2, wounds: 3", "loot: strongbox, wounds: 2", "[tuco]"),
        ("wounds: 1", "wounds: 1", "[doc, tuco]"),
    ],
)
def test_the_richest_wins_and_fewest_wounds_breaks_a_tie(engine, doc, tuco, winners):
    position = Position(engine, f"doc: {{at: roof 0, {doc}}}, tuco: {{at: roof 1, {tuco}}}")
    assert (position["winners"], position["doc.score"]) == (winners, "$1000")


def test_the_fan_leaflet_has_its_four_readings():
    fan = engine_for("colt-express", "fan-leaflet")
    assert (
        Position(fan, CROWD, "event marshals-revenge", extra="marshal: 1")["doc.loot"]
        == "[purse 250, gem]"
    )
    shot = Position(fan, "doc: {at: roof 0, deck: move}, tuco: roof 1", "tuco shoots doc")
    assert shot["doc.deck"] == "[move, bullet]"
    assert Position(fan, GHOST, "ghost draws", "doc draws", extra="round: braking-card").legal(
        "ghost hides"
    )
    punch = Position(fan, "cheyenne: roof 0, doc: {at: roof 0, loot: purse 300}")
    assert punch.legal("cheyenne punches") == {"cheyenne punches doc to 1 taking purse 300"}


@pytest.mark.parametrize(
    ("file", "old", "new", "fails_at"),
    [
        ("rules.yaml", "value: $500", "value: $750", "doc.money: $750"),
        ("actions.yaml", "roof_reach: 3", "roof_reach: 2", "- doc moves to 0"),
        ("characters.yaml", "hand: 7", "hand: 8", "doc.cards: 7"),
        ("characters.yaml", "power: bigger-hand", "power: none", "doc.cards: 7"),
    ],
)
def test_changing_a_fact_changes_the_engine_and_fails_an_example(
    tmp_path, file, old, new, fails_at
):
    game = copy_of("colt-express", tmp_path)
    edit(game / file, old, new)
    assert [line_of(found).strip() for found in colt_leaflet.check(game, quick=True)] == [fails_at]


def test_every_legal_move_reads_back_as_itself(engine):
    span, rng, verbs = Span(Source("play", ("",)), 0, 0, 0), Random(3), set()
    for number in range(30):
        state = engine.deal(2 + number % 5, rng)
        while moves := engine.moves(state):
            assert [engine.read_move(state, Text(str(move), span)) for move in moves] == moves
            verbs.update(move.verb for move in moves)
            state = engine.apply(state, rng.choice(moves))
    assert len(verbs) == 13
