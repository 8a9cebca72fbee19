"""An example passes only for the right reason."""

import pytest

import colt_leaflet

from helpers import line_of, write

GAME = """\
title: Ferry
players: 2-4
facts:
  fare: $5
rules:
  cargo:
    name: Cargo
    entries:
      goat: {name: Goat, facts: {toll: unknown}}
      wolf: {name: Wolf, facts: {toll: $2}}
procedures:
  cross:
    inputs: {tip: number, stakes: list of numbers, load: one of cargo, spare: list of cargo}
    steps:
      cost: fare + tip + load.toll
      pot: players * 2
      staked: sum(stakes)
      rich: cost > 0
      one: 1
  share:
    inputs: {catch: number for each player}
    steps: {lead: catch == max(everyone.catch)}
  double:
    inputs: {catch: number for each player}
    steps: {twice: catch * 2}
  deal:
    inputs: {players: number, catch: number for each player}
    steps: {each: catch * players}
  count:
    inputs: {aboard: number}
    steps: {oars: players * 2, players: aboard}
examples:
  crossing:
    procedure: cross
    given:
      players: 3
      tip: 1
      stakes: [4, 6]
      load: goat
      spare: []
      goat.toll: 2
    expect:
      cost: $8
      pot: 6
      staked: 10
      rich: yes
      one: 1
      stakes: [4, 6]
      spare: []
  sharing:
    procedure: share
    given:
      catch: [1, 3]
    expect: {lead.1: no}
  doubling:
    procedure: double
    given:
      catch: [7, 8]
    expect: {twice.1: 14}
  dealing:
    procedure: deal
    given:
      players: 2
      catch: [5, 5]
    expect: {each.1: 10}
  counting:
    procedure: count
    given: {aboard: 1, players: 4}
    expect: {oars: 8}
"""


def found_after(tmp_path, *edits):
    text = GAME
    for old, new in edits:
        head, there, tail = text.rpartition(old)
        assert there
        text = head + new + tail
    found = colt_leaflet.check(write(tmp_path / "game.yaml", text), quick=True)
    return [(one.code, line_of(one).strip()) for one in found]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("cost: $8", "cost: £8", "wrong-result"),
        ("cost: $8", "cost: 8 €", "wrong-result"),
        ("pot: 6", "pot: £6", "wrong-result"),
        ("tip: 1", "tip: £1", "wrong-type"),
        ("goat.toll: 2", "goat.toll: 2 €", "wrong-type"),
        ("stakes: [4, 6]\n      load", "stakes: [$4, £6]\n      load", "wrong-type"),
        ("players: 3", "players: 9", "player-counts"),
        ("players: 3", "players: 1", "player-counts"),
        ("players: 2\n", "players: 5\n", "player-counts"),
        ("catch: [1, 3]", "catch: [1, 3, 0, 0, 0]", "player-counts"),
        ("catch: [1, 3]", "catch: [1]", "player-counts"),
        ("catch: [7, 8]", "catch: [5 $7]", "player-counts"),
        ("catch: [5, 5]", "catch: [5, 5, 5]", "player-counts"),
        ("given: {aboard: 1, players: 4}", "given: {aboard: 1}", "missing-key"),
        ("stakes: [4, 6]", "stakes: [6, 4]", "wrong-result"),
        ("stakes: [4, 6]", "stakes: [4, 6, 6]", "wrong-result"),
        ("rich: yes", "rich: 1", "wrong-result"),
        ("one: 1", "one: yes", "wrong-result"),
        ("spare: []", "spare:", "missing-key"),
        ("spare: []", "spare: ''", "missing-key"),
        ("spare: []", "spare: {}", "wrong-result"),
        ("goat.toll: 2", "load.toll: 9\n      goat.toll: 2", "duplicate"),
    ],
)
def test_a_slip_is_an_error_at_its_line(tmp_path, old, new, code):
    [(found, line)] = found_after(tmp_path, (old, new))
    assert found == code
    assert line in map(str.strip, new.split("\n"))


@pytest.mark.parametrize(
    "edits",
    [
        [("cost: $8", "cost: 8")],
        [("cost: $8", "cost: 8 $")],
        [("pot: 6", "pot: $6")],
        [("tip: 1", "tip: $1"), ("goat.toll: 2", "goat.toll: $2")],
        [
            ("stakes: [4, 6]\n      load", "stakes: [£4, 6]\n      load"),
            ("staked: 10", "staked: £10"),
        ],
        [("catch: [7, 8]", "catch: [7]")],
        [("goat.toll: 2", "load.toll: 2\n      goat.toll: 2")],
    ],
)
def test_what_is_right_still_passes(tmp_path, edits):
    assert found_after(tmp_path, *edits) == []


def test_a_result_is_in_the_currency_that_its_inputs_were_given_in(tmp_path):
    given = ("stakes: [4, 6]\n      load", "stakes: [£4, £6]\n      load")
    found = found_after(tmp_path, given, ("staked: 10", "staked: $10"))
    assert found == [("wrong-result", "staked: $10")]


def test_too_many_players_are_reported_beside_a_mistake_in_the_procedure(tmp_path):
    found = found_after(tmp_path, ("fare + tip", "fare + top"), ("players: 3", "players: 9"))
    assert [code for code, _ in found] == ["unknown-name", "player-counts"]


def test_a_variant_for_fewer_players_keeps_the_games_examples_but_not_a_wrong_one(tmp_path):
    write(tmp_path / "game.yaml", GAME)
    variant = "name: Duet\nchange:\n  players: 2\n"
    write(tmp_path / "variants/duet.yaml", variant)
    assert colt_leaflet.check(tmp_path, quick=True) == []
    write(tmp_path / "variants/duet.yaml", f"{variant}  sharing.given.catch: [1, 3, 2]\n")
    [found] = colt_leaflet.check(tmp_path, quick=True)
    assert (found.code, found.line) == ("player-counts", 4)
