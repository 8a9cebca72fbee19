"""Player counts with gaps, in words, and with advice."""

import pytest

import colt_leaflet

from helpers import text_of, write

GAME = """\
title: Partners
players: {players}
facts:
  hand: {{2 players: 9, 4 players: 7, 6 players: 5}}
rules:
  deal: {{name: Deal, text: "Deal {{{{ hand }}}} cards."}}
  dummy: {{name: Dummy, players: 2 or 6, text: Deal a spare hand.}}
procedures:
  score: {{about: deal, inputs: {{tricks: number for each player}}, steps: {{total: tricks * 2}}}}
"""


def stating(tmp_path, players, more=""):
    game = f"title: T\nplayers: {players}\nrules: {{a: {{name: A, text: Play.}}}}\n{more}"
    return write(tmp_path / "t.yaml", game)


def built(game, out, **options):
    colt_leaflet.build(game, out, layout="sheet", strict=True, **options)
    (pdf,) = out.glob("*/leaflet*.pdf")
    return text_of(pdf).lower()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "more", "printed"),
    [
        ("4 or 6", "", "4 or 6 players"),
        ("2, 3, or 5 Players", "", "2, 3 or 5 players"),
        ("6, 2-4", "", "2\u20134 or 6 players"),
        ("Two to four", "", "2\u20134 players"),
        ("three or more", "", "3+ players"),
        ("2-4 (best with 3)", "", "2\u20134 players (best with 3)"),
        ("2 or 4, best at four", "language: fr", "2 ou 4 joueurs (idéal à 4)"),
    ],
)
def test_they_print_with_their_meaning(tmp_path, players, more, printed):
    assert printed in built(stating(tmp_path, players, more), tmp_path)


@pytest.mark.parametrize(
    "players", ["4 or", "6-2", "0 or 2", "2-4 (5 with the expansion)", "2-4 (best with 5)", "2/4"]
)
def test_what_cannot_be_understood_is_refused_at_its_place(tmp_path, players):
    (found,) = colt_leaflet.check(stating(tmp_path, players), quick=True)
    assert (found.code, found.line) == ("wrong-type", 2)


def test_facts_need_only_the_counts_that_are_named_and_examples_keep_to_them(tmp_path):
    def mistakes(players):
        game = write(tmp_path / "p.yaml", GAME.format(players=players))
        return [found.message for found in colt_leaflet.check(game, quick=True)]

    assert mistakes("2, 4 or 6") == []
    assert mistakes("2, 3 or 6") == ["nothing is given for 3 players"]
    example = "examples: {e: {procedure: score, given: {tricks: [1, 1, 1]}, expect: {total: [2]}}}"
    edited = GAME.format(players="2, 4 or 6").replace("* 2", "* players") + example
    (refused,) = colt_leaflet.check(write(tmp_path / "p.yaml", edited), quick=True)
    assert refused.code == "player-counts" and "not for 3" in refused.message


@pytest.mark.slow
def test_the_phone_offers_no_count_that_is_left_out(tmp_path, visit):
    game = write(tmp_path / "p/game.yaml", GAME.format(players="2, 4 or 6")).parent
    write(game / "variants/crowd.yaml", "name: Crowd\nopen_to: 3+\n")
    assert "4 or 6 players" in built(game, tmp_path / "crowd", variants="crowd")
    assert "dummy 2 or 6 players" in built(game, tmp_path / "out")
    for players, applies in ((4, False), (6, True)):
        page = visit(tmp_path / "out/p/index.html", f"?players={players}")
        assert page.get_by_text("Deal a spare hand.").is_visible() == applies
    values = "inputs => inputs.map(input => input.value).filter(Boolean)"
    for name in ("players", "_players"):
        assert page.locator(f"input[name={name}]").evaluate_all(values) == ["2", "4", "6"]
