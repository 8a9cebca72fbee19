"""The other ways to play, as their facts set them."""

import shutil
from random import Random

from colt_positions import Position, engine_for

from colt_leaflet.play.simulation import simulate

from helpers import copy_of, edit, write

POSSE = """\
name: Posse
change:
  team-game.bandits: 3
  team-game.cars: 5
  team-game.copies: 2
  team-game.marshal_cards: 3
  team-game.deck: 33
  team-game.chosen: 2
  team-game.cover_cards: 2
  team-game.cover_after: punch
  team-game.cover_turns: tunnel
  expert-game.bullets_go_to: bottom
remove: [cover-me, friendly-fire]
"""


def test_a_variant_can_change_every_number(tmp_path):
    game = copy_of("colt-express", tmp_path)
    write(game / "variants/posse.yaml", POSSE)
    engine = engine_for(game, "posse")
    state = engine.deal(2, Random(0))
    assert (len(state.bandits), state.cars, len(state.choosers)) == (6, 5, 4)
    assert (len(state.bandits[0].deck), state.bandits[0].deck.count("move-marshal")) == (33, 3)
    assert simulate(engine, range(2, 3), seed=0, numbers=range(5)).faults == []

    names = ("doc", "tuco", "belle", "ghost", "django", "cheyenne")
    seats = ", ".join(f"{name}: {{at: roof 0, hand: punch}}" for name in names)
    extra = "teams: [[doc, tuco, belle], [ghost, django, cheyenne]], round: tunnel-card, turn: 2"
    punches = [f"{name} lays punch" for name in names[:3]]
    chain = Position(engine, seats, *punches, extra=extra)
    assert (chain["face-down"], chain["next"]) == ("3", "ghost")

    seats = "doc: {at: roof 0, deck: move}, tuco: roof 1"
    assert Position(engine, seats, "tuco shoots doc", extra="expert: yes")["doc.deck"] == (
        "[move, bullet]"
    )


def test_a_game_saved_without_the_newer_readings_keeps_its_own(tmp_path):
    game = copy_of("colt-express", tmp_path)
    for fact in ("too_few: leave", "keep_after: schemin", "dealt_bullets: discarded"):
        edit(game / "rules.yaml", fact, "")
    edit(game / "rules.yaml", "hands: shuffled", "")
    edit(game / "examples-actions.yaml", "neutral_bullets: 0", "neutral_bullets: 1")
    write(game / "variants/expert.yaml", "name: Expert\nchange: {expert-game.played: yes}\n")
    edit(game / "examples-actions.yaml", "      tuco.cards: 0\n", "")
    seats = "doc: {at: roof 0, hand: [climb, rob], deck: [bullet, move]}"
    moves = ("doc lays climb", "doc climbs", "doc keeps rob", "deal")
    extra = "marshal: 2, round: [bridge, bridge], turn: 3"
    position = Position(engine_for(game, "expert"), seats, *moves, extra=extra)
    assert position.cards("doc.hand") == ["bullet", "climb", "move", "rob"]


def test_the_2014_game_for_two_has_four_cars_the_expert_rules_and_no_extras():
    engine = engine_for("colt-express", "two-in-2014")
    state = engine.deal(2, Random(0))
    assert (list(engine.players), state.cars, state.is_expert) == ([2], 4, True)
    assert [bandit.at for bandit in state.bandits] == [(4, False), (3, False)] * 2
    assert (len(state.bandits[0].deck), list(map(str, engine.moves(state)))) == (11, ["deal"])
    assert simulate(engine, [2], seed=0, numbers=range(8)).faults == []

    seats = (
        "doc: {at: roof 0, shots: 3, hand: [shoot, move-marshal, tuco move]}, tuco: roof 1, "
        "belle: {at: roof 2, hand: rob}, ghost: roof 3"
    )
    extra = "teams: [[doc, tuco], [belle, ghost]], round: [bridge, bridge], turn: 3"
    shot = Position(engine, seats, "doc lays shoot", extra=extra)
    assert (shot["next"], shot["doc.score"]) == ("belle", "$0")
    moves = ("doc lays shoot", "belle lays rob", "tuco keeps move and move-marshal")
    assert Position(engine, seats, *moves, extra=extra).cards("doc.hand") == [
        "move-marshal",
        "tuco move",
    ]


def test_a_game_without_the_switches_seats_two_single_bandits(tmp_path):
    game = copy_of("colt-express", tmp_path)
    shutil.rmtree(game / "variants")
    (game / "examples-teams.yaml").unlink()
    edit(game / "rules.yaml", "          played_by: 2\n", "")
    edit(game / "rules.yaml", "          played: no\n", "")
    state = engine_for(game).deal(2, Random(0))
    assert [(bandit.at, len(bandit.deck)) for bandit in state.bandits] == [
        ((2, False), 10),
        ((1, False), 10),
    ]
