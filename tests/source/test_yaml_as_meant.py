"""Where YAML would cut or join an author's text, what was plainly meant prints."""

import textwrap

import pytest

import colt_leaflet

from helpers import problems_as_json, run, write


def game_with(folder, lines):
    head = "title: Pig\nrules:\n  turn:\n    name: Turn\n"
    return write(folder / "game.yaml", head + textwrap.indent(lines, "    ") + "\n")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Take the # of cards", "Take the # of cards"),
        ("# of cards times 2", "# of cards times 2"),
        ("Roll the # shown", "Roll the # shown"),
        ("Player #1 beats #2  # was #3", "Player #1 beats #2"),
        ("Rule #1: no peeking", "Rule #1: no peeking"),
        ("#1 fan", "#1 fan"),
        ("Take the # of\n  tile #2, then\n  #3 goes.", "Take the # of tile #2, then #3 goes."),
        ("Draw two.  # TODO", "Draw two."),
        ("Draw two. # TODO", "Draw two."),
        ("Draw two  # or three", "Draw two"),
        ('"Draw #2" #1 of them', "Draw #2"),
        ("Draw\n  # not yet\n  two.", "Draw two."),
    ],
)
def test_a_hash_in_a_sentence_prints_and_a_comment_does_not(tmp_path, typed, meant):
    game = game_with(tmp_path, f"text: {typed}")
    assert colt_leaflet.load(game).entries["turn"].text == meant
    assert colt_leaflet.check(game, quick=True) == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("3  # was 4", "3"),
        ("3 # of coins", "3"),
        ("Free # of charge", "Free"),
        ("Ticket #7", "Ticket #7"),
        ("half the # of cards", "half the # of cards"),
        ("#7", "#7"),
        ("any # of cards", "any # of cards"),
        ("2 each # TODO", "2 each"),
    ],
)
def test_a_fact_is_read_in_the_same_way(tmp_path, typed, meant):
    game = game_with(tmp_path, f"colour: #f00  # red\nfacts: #1 draft\n  cost: {typed}")
    assert colt_leaflet.load(game).entries["turn"].facts["cost"] == meant
    assert colt_leaflet.check(game, quick=True) == []


@pytest.mark.parametrize(
    ("typed", "severity", "said"),
    [
        ("Draw # cards", "note", "`# cards`"),
        ("&Co pays", "note", "`&Co`"),
        ("!!Never peek", "error", "punctuation"),
    ],
)
def test_other_words_that_yaml_takes_for_its_own_are_named(tmp_path, typed, severity, said):
    [found] = problems_as_json(game_with(tmp_path, f"text: {typed}"), "--quick")
    assert (found["severity"], found["line"]) == (severity, 5)
    assert said in found["message"]


TEXTS = [
    "1. Roll.\n2. Choose\n   one\n   a. Bank.\n   b. Go on.",
    "Do this\n- Roll.\n- Bank.",
    "- Roll die #1\n  - twice\n- Gain: two coins\n- Bank.",
    "Roll.\n\nThen bank.",
    "Scores\n| Die | Gain |\n|---|---|\n| 6 | 2 |",
]


@pytest.mark.slow
@pytest.mark.parametrize("style", ["", ">"])
@pytest.mark.parametrize("text", TEXTS)
def test_lines_with_no_bar_are_set_out_as_they_are_with_one(tmp_path, text, style):
    pages = []
    for own in (style, "|"):
        game_with(tmp_path, f"text: {own}\n{textwrap.indent(text, '  ')}")
        assert run("build", "game.yaml", "--strict", "--keep-html", cwd=tmp_path).returncode == 0
        pages.append((tmp_path / "build/game/leaflet.html").read_text(encoding="utf-8"))
    assert pages[0] == pages[1]
