"""What `diff` says of two versions, and the pages that it writes."""

import random
import re

import pikepdf
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image

from colt_leaflet.cli.changes import Teller
from colt_leaflet.diagnostics import Report
from colt_leaflet.document.changes.revisions import revisions
from colt_leaflet.document.changes.words import marked, split
from colt_leaflet.document.inlines import Styled
from colt_leaflet.document.wording import words_of
from colt_leaflet.pipeline.builder import Builder
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.pipeline.comparing import Comparison
from colt_leaflet.pipeline.languages import english
from colt_leaflet.source.folder import locate

import verapdf
from helpers import files_in, run, text_of, write

GAME = """\
title: Ferry
version: "1"
facts: {toll: 2}
rules:
  turn:
    name: Your turn
    show: steps
    entries:
      load: {name: Load, summary: "Pay {{ toll }} coins for each cart."}
      cross: {name: Cross, summary: Row to the far bank.}
      unload: {name: Unload, summary: Score every cart aboard.}
  flood:
    name: Floods
    text: |
      **High water.** The river rises whenever a six is rolled, and stays up until the round ends.
      Nobody may swim while it is up, however well they say that they can, or however often
      they have done it. Lose 1 cart.

      | Roll | Water | Loss |
      |---|---|---|
      | 5 | Choppy | 0 |
      | 6 | Wild | 1 |

      When it falls:

      1. Dry off.
      2. Count up:
         - your carts
         - your oars
    faq:
      - {q: "Can I wait?", a: "Yes, for one round."}
  boats:
    name: Boats
    from: boats.csv
"""
BOATS = "Name,Seats,Cost\nPunt,2,1\nBarge,6,4\nSkiff,3,2\n"


def versions(folder, *edits, files=None):
    """Each edit is some words, and what they become."""
    for name, text in (files or {"game.yaml": GAME, "boats.csv": BOATS}).items():
        write(folder / "old" / name, text)
        for old, new in edits:
            text = text.replace(old, new)
        write(folder / "new" / name, text)
    return folder / "old", folder / "new"


def told(old, new, has_colour=False):
    """What the terminal says of the rules, with no page laid out."""
    old, new = (Builder(locate(game)).open(EditionChoice(), Report()) for game in (old, new))
    lines = Teller(Comparison(old, new, revisions(old, new), [], []), has_colour).lines()
    return [line.strip() for line in lines if line]


QUESTION = [
    "Unchanged, though their rule changed: are they still true?",
    "Floods",
    "Can I wait? Yes, for one round.",
]
CASES = {
    "a quoted value": (
        [("toll: 2", "toll: 3")],
        [
            "The game",
            "Toll: [-2-] {+3+}",
            "Your turn: Load",
            "Pay [-2-] {+3+} coins for each cart.",
        ],
    ),
    "the end of a long paragraph": (
        [("Lose 1 cart", "Lose 2 carts")],
        ["Floods", "High water. … Lose [-1 cart-] {+2 carts+}.", *QUESTION],
    ),
    "a sentence cut in two": (
        [("rolled, and stays", "rolled. It stays")],
        [
            "Floods",
            "High water. The river rises whenever a six is [-rolled, and-] {+rolled. It+} "
            "stays up until the round ends.",
            *QUESTION,
        ],
    ),
    "a cell and a row": (
        [("Wild | 1 |", "Wild | 2 |\n      | 7 | Mad | 3 |")],
        [
            "Floods",
            "Roll | Water | Loss",
            "6 | Wild | [-1-] {+2+}",
            "{+7+} | {+Mad+} | {+3+}",
            *QUESTION,
        ],
    ),
    "a column": (
        [("| Water ", ""), ("|---|---|---|", "|---|---|"), ("| Choppy ", ""), ("| Wild ", "")],
        ["Floods", "Roll | [-Water-] | Loss", "5 | [-Choppy-] | 0", "6 | [-Wild-] | 1", *QUESTION],
    ),
    "an item, which renumbers the rest": (
        [("1. Dry", "1. Bail.\n      2. Dry"), ("2. Count", "3. Count")],
        ["Floods", "When it falls:", "1. {+Bail.+}", *QUESTION],
    ),
    "an inner item": (
        [("your oars", "your spare oars")],
        ["Floods", "When it falls:", "2. Count up:", "- your {+spare+} oars", *QUESTION],
    ),
    "an answer": (
        [("one round", "two rounds")],
        ["Floods", "Can I wait?", "Yes, for [-one round-] {+two rounds+}."],
    ),
    "a name": ([("name: Cross", "name: Sail")], ["Your turn: Sail", "Was called “Cross”."]),
    "an order": (
        [
            ("      cross: {name: Cross, summary: Row to the far bank.}\n", ""),
            (
                "      load:",
                "      cross: {name: Cross, summary: Row to the far bank.}\n      load:",
            ),
        ],
        ["Your turn: Cross", "Now comes first."],
    ),
    "a spreadsheet's rows": (
        [("Barge,6,4", "Barge,6,5"), ("Punt,2,1", "Raft,9,9"), ("Skiff", "Skiffs")],
        [
            *("Boats: Barge", "Cost: [-4-] {+5+}", "Boats: Skiffs", "Was called “Skiff”."),
            *("Added", "Boats: Raft", "Seats: 9 · Cost: 9", "Removed", "Boats: Punt"),
        ],
    ),
    "a spreadsheet's heading": ([("Cost", "Price")], ["Boats", "Seats · [-Cost-] {+Price+}"]),
}


@pytest.mark.parametrize(("edits", "lines"), CASES.values(), ids=CASES)
def test_a_change_is_told_under_its_rules_name_and_nothing_else_is(tmp_path, edits, lines):
    assert told(*versions(tmp_path, *edits)) == ["Changed", *lines]


def test_wrapping_emphasis_ids_and_sorting_change_no_rule(tmp_path):
    edits = [("ends.\n      Nobody", "ends. *Nobody*"), ("  flood:", "  floods:")]
    edits.append(("Punt,2,1\nBarge,6,4", "Barge,6,4\nPunt,2,1"))
    assert told(*versions(tmp_path, *edits)) == ["No fact or entry changed."]


def test_a_heading_that_is_renamed_moved_or_renumbered_is_the_same_rule(tmp_path):
    rules = "# Ferry\n\n## 1. Play\n\nTake turns.\n\n"
    rules += "### Tolls\n\nPay two coins at each bank.\n\n## 2. End\n\nStop.\n"
    edits = [("### Tolls", "## 2. Fares"), ("two", "three"), ("2. End", "3. End")]
    old, new = versions(tmp_path, *edits, files={"rules.md": rules})
    assert told(old / "rules.md", new / "rules.md")[2:] == [
        "Was called “Tolls”. Moved here from “1. Play”.",
        "Pay [-two-] {+three+} coins at each bank.",
    ]


def test_a_picture_that_is_drawn_again_is_a_change(tmp_path):
    old, new = versions(tmp_path, files={"rules.md": "# Ferry\n\n## Map\n\n![The river](a.png)\n"})
    for folder, colour in ((old, "red"), (new, "blue")):
        Image.new("RGB", (9, 9), colour).save(folder / "a.png")
    assert told(old / "rules.md", new / "rules.md")[:3] == [
        "Changed",
        "Map",
        "{+Picture: The river+}",
    ]


def test_colour_is_added_to_the_signs(tmp_path):
    games = versions(tmp_path, ("far", "near"))
    coloured = told(*games, has_colour=True)
    assert re.search(r"\x1b\[31m.*\[-far-\].*\x1b\[32m.*\{\+near\+\}", coloured[2])
    assert [re.sub(r"\x1b\[\d+m", "", line) for line in coloured] == told(*games)


def test_either_wording_can_be_read_back_from_the_marks():
    dice, language = random.Random(1), english()
    words = ["pay", "2", "coins,", "or", "draw.", "(twice)", "$1,000", "you’re", "ボード", "—"]
    for _ in range(500):
        old = dice.choices(words, k=dice.randint(0, 12))
        new = [
            word for one in old for word in dice.choice([[one]] * 4 + [[], dice.sample(words, 2)])
        ]
        both = marked(*(split((" ".join(text),), language) for text in (old, new)))
        for text, other in ((old, "ins"), (new, "del")):
            kept = [one for one in both if not (isinstance(one, Styled) and one.style == other)]
            assert words_of(tuple(kept), language).replace(" ", "") == "".join(text)


EDITS = [
    ("toll: 2", "toll: 3"),
    ('version: "1"', 'version: "2"'),
    ("far bank", "<b>near</b> bank"),
    ("Punt,2,1", "Raft,9,9"),
    ("Wild | 1", "Wild | 2"),
    ("  boats:", "  fog: {name: Fog, text: 'As in [[flood]].'}\n  boats:"),
]


@pytest.fixture(scope="module")
def handed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("changes")
    assert run("diff", *versions(folder, *EDITS), "--out", folder / "out").returncode == 0
    return folder / "out"


@pytest.mark.slow
def test_the_sheet_has_the_changes_then_the_rest_in_order(handed):
    parts = (
        *("Ferry", "Since version 1", "Your turn", "Load", "Pay 2 3 coins for each cart."),
        *("Row to the far <b>near</b> bank.", "Floods", "6 Wild 1 2", "Added", "Boats: Raft"),
        *("Removed", "Boats: Punt", "To reprint", "Reprint it all (Booklet, A4).", "Version 2"),
    )
    text = text_of(handed / "changes.pdf")
    assert re.search(".*".join(map(re.escape, parts)), text), text
    assert "Unload" not in text and "Toll" not in text


@pytest.mark.slow
def test_a_screen_reader_is_told_which_words_are_which_on_paper(handed):
    with pikepdf.open(handed / "changes.pdf") as pdf:
        said = {str(one.get("/Alt")) for one in pdf.objects if isinstance(one, pikepdf.Dictionary)}
    assert {"(Struck out: 2.)", "(New: 3.)"} <= said
    assert verapdf.failures([handed / "changes.pdf"]) == {}


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_web_page_marks_them_by_lines_and_in_words(visit, handed, scheme):
    page = visit(handed / "changes.html", width=320, color_scheme=scheme)
    sentence = page.locator("p", has_text="coins for each cart")
    assert " ".join(sentence.text_content().split()) == (
        "Pay (Struck out: 2 .) (New: 3 .) coins for each cart."
    )
    line = "one => getComputedStyle(one).textDecorationLine"
    assert sentence.locator("del").evaluate(line) == "line-through"
    assert sentence.locator("ins").evaluate(line) == "underline"
    assert page.get_by_text("As in Floods.").get_by_role("link").count() == 0  # it has no target
    assert page.get_by_text("<b>near</b>").is_visible()
    assert Axe().run(page).response["violations"] == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.slow
def test_the_pages_are_in_the_games_language_and_the_terminal_in_english(tmp_path):
    files = {"game.yaml": f"language: de\n{GAME}", "boats.csv": BOATS}
    games = versions(tmp_path, ("name: Cross", "name: Sail"), files=files)
    said = run("diff", *games, "--out", tmp_path / "out", "--ink", "low").stdout
    assert "Was called “Cross”." in said
    assert "Hieß bisher „Cross“. Neu zu drucken" in text_of(tmp_path / "out/changes.pdf")


@pytest.mark.slow
def test_its_own_files_are_replaced_and_nobody_elses(tmp_path):
    (old, new), out = versions(tmp_path, *EDITS), tmp_path / "out"
    run("diff", old, new, "--out", out)
    assert run("diff", old, old, "--out", out).returncode == 0
    assert "No rule has changed." in text_of(out / "changes.pdf")
    write(out / "changes.html", "My own notes.")
    before = files_in(out)
    refused = run("diff", old, new, "--out", out)
    assert refused.returncode == 1 and "cannot-write" in refused.stderr
    assert files_in(out) == before


@pytest.mark.slow
def test_a_card_that_has_only_moved_along_is_not_reprinted(tmp_path):
    game = "title: Ferry\nrules: {boats: {name: Boats, from: boats.csv}}\n"
    game += "leaflet: {cards: {each: boats}}"
    boats = BOATS + "".join(f"Boat {n},{n},1\n" for n in range(10))
    games = versions(
        tmp_path, ("Barge,", "Raft,1,1\nBarge,"), files={"game.yaml": game, "boats.csv": boats}
    )
    said = run("diff", *games, "--layout", "cards").stdout
    assert said.endswith("Reprint 1 of 2 sheets (Cards, A4).\n  Sheet 1, for Raft\n")
