"""Amounts in different currencies never meet, and an id never passes for a number or a truth."""

import pytest

import colt_leaflet

from helpers import line_of, text_of, write

GAME = """\
title: Customs
players: 2-3
facts:
  fee: $5
  toll: 3 €
  purse: [$1, 2 €]
  fares: {bus: $2, tram: 4 €, walk: 0}
  zones: {near: {bus: $1, tram: 2 €}, far: {bus: $3, tram: 6 €}}
  duty: {2 players: $1, 3 players: 1 €}
  rounds: 2
  open: yes
rules:
  rides:
    name: Rides
    entries:
      bus: {name: Bus, facts: {price: $2}}
      tram: {name: Tram, facts: {price: 4 €}}
  answers:
    name: Answers
    entries:
      2: {name: Deuce, facts: {pips: 2}}
      yes: {name: Aye, facts: {pips: yes}}
procedures:
  pay:
    inputs: {ride: one of rides, answer: one of answers, late: yes or no}
    steps:
      result: %s
examples:
  one:
    about: rides
    procedure: pay
    given: {ride: tram, answer: yes, late: yes}
    expect:
      result: %s
    text: It comes to {{ after.result }}.
"""


def found_with(tmp_path, formula, result="0", more=""):
    game = write(tmp_path / "g.yaml", GAME % (formula, result) + more)
    return [(one.code, line_of(one).strip()) for one in colt_leaflet.check(game, quick=True)]


@pytest.mark.parametrize(
    "formula",
    [
        *(f"fee {sign} toll" for sign in ("+", "-", "*", "//", "%", "<", "==")),
        "0 < fee * 2 < -toll",
        "min(fee, 1, toll)",
        "max(purse)",
        "sum(purse)",
        "sum(rides.price)",
        "count(purse, fee)",
        "fee if late else toll",
        "purse",
        "duty",
        "ride.price",
        "fares[ride]",
        "fares.tram + fee",
        "zones.far[ride]",
    ],
)
def test_a_formula_that_mixes_currencies_is_an_error_at_its_line(tmp_path, formula):
    assert found_with(tmp_path, formula) == [("formula-type", f"result: {formula}")]


def test_so_is_a_check(tmp_path):
    found = found_with(tmp_path, "0", more="checks:\n  - rule: fee > toll\n")
    assert found == [("formula-type", "- rule: fee > toll")]


@pytest.mark.parametrize(
    ("formula", "result"),
    [
        ("fee + 3", "$8"),
        ("fares.tram + toll", "7 €"),
        ("fares[bus] + fares.walk + fee", "$7"),
        ("zones.far.tram - toll", "€3"),
        ("count(purse)", "2"),
        ("fares.tram // toll * fee", "$5"),
        ("fee if toll > 2 else 0", "$5"),
    ],
)
def test_a_game_may_have_two_currencies_that_it_keeps_apart(tmp_path, formula, result):
    assert found_with(tmp_path, formula, result) == []


@pytest.mark.parametrize(
    ("formula", "result"),
    [("rounds + 1", "3"), ("open and late", "yes"), ("late == yes", "yes"), ("yes + 1", "2")],
)
def test_an_entry_does_not_take_over_a_number_or_a_truth(tmp_path, formula, result):
    assert found_with(tmp_path, formula, result) == []


def test_only_an_entry_prints_as_its_name(tmp_path):
    steps = "answer\n      a: rounds\n      b: open\n      c: answer == yes"
    text = GAME.replace(
        "after.result }}", "after.result }}/{{ after.a }}/{{ after.b }}/{{ after.c }}"
    )
    colt_leaflet.build(write(tmp_path / "g.yaml", text % (steps, "yes")), tmp_path)
    assert "It comes to Aye/2/yes/yes." in text_of(tmp_path / "g/leaflet.pdf")
