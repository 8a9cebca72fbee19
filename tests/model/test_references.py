"""What `{{ look-ups }}` and `[[links]]` come out as."""

import pytest

import colt_leaflet

from helpers import write

GAME = """\
title: Market
players: 2-6
facts:
  rounds: 5
  one: 1
  hand_size: 6
  purses: [$250, $500, $300]
  cost: [2 grain, ore]
  secret: unknown
  toll(gold): 9
  typed: {scalar}
  deal:
    2-4 players: 7
    5-6 players: 5
rules:
  grain:
    name: Grain
    icon: dot.svg
    facts:
      value: $1,000
  ore:
    name: Ore
    icon: dot.svg
  trade:
    name: Trade
    text: |
      {text}
"""


@pytest.fixture
def printed(tmp_path):
    write(tmp_path / "icons/dot.svg", '<svg viewBox="0 0 2 2"><circle r="1"/></svg>')

    def text_of(text, scalar="x"):
        typed = GAME.format(text=text.replace("\n", "\n      "), scalar=scalar)
        game = colt_leaflet.load(write(tmp_path / "game.yaml", typed))
        return game.entries["trade"].text.replace("\xa0", " ")

    return text_of


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("{{ rounds }}", "5"),
        ("{{ hand-size }} {{ hand_size }}", "6 6"),
        ("{{ grain.value }} {{ grain.name }}", "$1,000 Grain"),
        ("{{ rounds | words }}", "five"),
        ("{{ rounds | words | capital }}", "Five"),
        ("{{ one | plural(die, dice) }}", "1 die"),
        ("{{ rounds | words | plural(die, dice) }}", "five dice"),
        ("{{ purses | min }} to {{ purses | max }}", "$250 to $500"),
        ("{{ purses | sum }}", "$1050"),
        ("{{ purses | count | words }}", "three"),
        ("{{ cost | count }}", "3"),
        ("{{ cost | icons }}", "Grain, Grain, Ore"),
        ("{{ ore.icon }}", "Ore"),
        ("{{ secret }} {{ secret | words }} {{ secret | sum }}", "? ? ?"),
        ("{{ deal | words }}", "2–4 players: seven; 5–6 players: five"),
        ("{{ ore(3) }}, {{ Ore( -12 ) }}, {{ ore(?) }}", "3 Ore, −12 Ore, ? Ore"),
        ("{{ ore(hand_size) }} {{ ore(secret) }} {{ ore(cost) | count }}", "6 Ore ? Ore 3 Ore"),
        ("{{ ore(deal) }}", "2–4 players: 7 Ore; 5–6 players: 5 Ore"),
        ("{{ toll(gold) }}", "9"),
        ("Deal {{ deal | table }} each.", "Deal 2–4 players: 7; 5–6 players: 5 each."),
        ("{{ deal | table | words }}", "2–4 players: seven; 5–6 players: five"),
        ("[[ore]], [[ore|the rock]]", "Ore, the rock"),
        ("{{ rounds\n| words }}", "five"),
        (r"\{{ rounds }} and \[[ore]]", "{{ rounds }} and [[ore]]"),
        ("| A | B |\n|-|-|\n| {{ rounds | words }} | [[ore|rock]] |", "A B five rock"),
        ("| A | B |\n|-|-|\n| {{ rounds \\| words }} | [[ore\\|rock]] |", "A B five rock"),
    ],
)
def test_a_reference_prints_its_value(printed, typed, expected):
    assert printed(typed) == expected


@pytest.mark.parametrize("scalar", ["3:15", ".38", "no", "010", "1.10", "null", "1e3", "a *b* <c>"])
def test_a_scalar_prints_as_typed(printed, scalar):
    assert printed("{{ typed }}", scalar) == scalar


@pytest.mark.parametrize(
    "typed", ["{{ }}", "{{ grain. }}", "{{ . }}", "[[]]", "{{ cost | sum }}", "{{ 7 * 7 }}"]
)
def test_a_reference_never_just_vanishes(printed, typed):
    with pytest.raises(colt_leaflet.GameError):
        printed(typed)


@pytest.mark.parametrize(
    ("typed", "code", "column"),
    [
        ("{{ ore(1000) }}", "bad-reference", 10),
        ("{{ ore() }}", "bad-reference", 10),
        ("{{ ore(grain.value) }}", "wrong-type", 10),
        ("{{ ore(ruonds) }}", "unknown-fact", 14),
        ("{{ oar(3) }}", "unknown-id", 10),
        ("{{ trade(3) }}", "no-icon", 10),
        ("{{ rounds | table }}", "wrong-type", 10),
    ],
)
def test_an_icon_or_a_table_that_cannot_be_shown_is_an_error(printed, typed, code, column):
    with pytest.raises(colt_leaflet.GameError) as refusal:
        printed(typed)
    assert [(found.code, found.column) for found in refusal.value.diagnostics] == [(code, column)]
