"""Rows are entries like any others."""

import csv
import io
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import colt_leaflet
from colt_leaflet.source.readers.tables.runs import as_literal_prose

from helpers import text_of, write

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v7z"/></svg>'
GOODS = "  ore: {name: Ore, icon: a.svg}\n  wood: {name: Wood, icon: a.svg}\n"
AGES = "Card,Age,Cost (£),Note\nMill,1,2,\nInn,2,5,Warm\nWell,1,3,\nGate,,4,\n"
MARKUP = [
    *("*a* _b_ **c** `d` ~~e~~", "<b>f</b> &amp; <br>", "{{ title }} {{", "[[cards]] [[", "# 1"),
    *("1. g", "- 1", "+ 2", "> 3", "[h](https://example.org/a b)", "[i]{.red} [^1]", "\\*", "---"),
]


def as_csv(rows):
    saved = io.StringIO()
    csv.writer(saved).writerows(rows)
    return saved.getvalue()


def built(deck, visit):
    out = deck.folder.parent / "out"
    colt_leaflet.build(deck.folder, out, strict=True)
    return visit(out / "deck/index.html"), text_of(out / "deck/leaflet.pdf")


def headings(page, entry):
    return [text.strip() for text in page.locator(f"#{entry} thead th").all_text_contents()]


def test_every_other_column_is_a_fact_under_its_own_heading(deck, visit):
    deck.save(
        "Card,Players,Show,Cost (£),,Cost (£),From,#,set_name\nMill,,b,1,d,2,f,g,h\nInn,2-4\n"
    )
    page, paper = built(deck, visit)
    shown = ["Card", "Players", "Show", "Cost (£)", "", "Cost (£)", "From", "#", "Set name"]
    assert headings(page, "cards") == shown
    assert "Mill b 1 d 2 f g h" in paper and "Inn 2-4" in paper
    assert " ".join(deck.rows()[0][1]) == "show cost column_e cost_2 from column_h set_name"


def test_headings_and_names_may_be_in_any_script(deck):
    deck.save(
        "名前,攻撃\n竜,5\n",
        entry="only: web",
        more="  tip: {name: Tip, only: web, text: 'Roll {{ 竜.攻撃 }}.'}\n",
    )
    assert deck.entries()["tip"].text == "Roll 5."


def test_columns_fill_keys_by_their_headings_or_as_chosen(deck):
    sheet = "ID,Title,Summary,Effect,Text\nM_1,Mill,Grinds,Take flour,Creaks\n"
    mill = deck.save(sheet).entries()["m-1"]
    assert (mill.name, mill.summary, mill.text) == ("Mill", "Grinds", "Creaks")
    mill = deck.save(sheet, keys="name: id, id: Title, text: effect").entries()["mill"]
    assert (mill.name, mill.text, mill.facts) == ("M_1", "Take flour", {"text": "Creaks"})


def test_a_column_of_other_things_than_colours_or_icons_is_a_fact(deck):
    write(deck.folder / "icons/a.svg", SVG)
    deck.save("Name,Color,Icon\nMill,#c0322b,a.svg\n")
    assert deck.rows() == [("Mill", {})]
    deck.save("Name,Color,Icon\nMill,red,sword\nInn,multi,gone.png\n")
    assert deck.rows()[1] == ("Inn", {"color": "multi", "icon": "gone.png"})
    assert deck.problems() == []


def test_a_colour_keeps_its_word_unless_it_was_chosen_as_the_swatch(deck, visit):
    sheet = "Name,Colour,Cost\nMill,Red,2\n"
    page, paper = built(deck.save(sheet), visit)
    assert "Mill Red 2" in paper and headings(page, "cards") == ["Colour", "Cost"]
    assert deck.save(sheet, keys="colour: Colour").rows() == [("Mill", {"cost": "2"})]


def test_shared_names_get_ids_that_sorting_does_not_change(deck):
    rows = ["Loom,10", "Loom,2", "Loom 2,3", "Setup,4", "Actions,5", "?,6", "From,7"]
    for order in (rows, rows[::-1]):
        deck.save("\n".join(["Name,N", *order]), more="  setup: {name: Setup}\n")
        assert {key: e.facts["n"] for key, e in deck.entries().items() if e.facts} == {
            "loom": "2",
            "loom-3": "10",
            "loom-2": "3",
            "cards-setup": "4",
            "cards-actions": "5",
            "cards-row": "6",
            "from": "7",
        }
        assert deck.problems() == []


def test_a_cell_prints_as_it_is_seen(deck, visit):
    rows = [[text, text, text] for text in MARKUP]
    deck.save(as_csv([["Name", "Fact", "Text"], *rows, ["Inn", "x", "- Eat\n• Drink\n2. Sleep"]]))
    page, paper = built(deck, visit)
    seen = " ".join(page.locator("#cards").inner_text().split())
    for text in MARKUP:
        assert f"{text} {text} {text}" in seen
        assert text.replace(" ", "") * 3 in paper.replace(" ", "")
    assert page.locator("#inn .text").inner_text() == "- Eat\n•\xa0Drink\n2. Sleep"


PIECES = [
    *string.punctuation,
    *MARKUP,
    "a",
    "i.",
    "a.",
    "b)",
    "2)",
    "```",
    ":::",
    " ",
    "\n",
    "\n\n",
]


@settings(max_examples=5)
@given(
    st.lists(st.lists(st.sampled_from(PIECES), max_size=8).map("".join), min_size=80, max_size=80)
)
def test_no_text_is_taken_for_markup(tmp_path_factory, texts):
    folder = tmp_path_factory.mktemp("deck")
    write(
        folder / "a.csv", as_csv([["Name", "Text"], *([f"c{n}", t] for n, t in enumerate(texts))])
    )
    game = write(folder / "game.yaml", "title: T\nrules:\n  cards: {name: C, from: a.csv}\n")
    entries = colt_leaflet.load(game).entries
    assert [entries[f"c{n}"].text.split() for n in range(80)] == [text.split() for text in texts]


def test_a_translator_meets_no_needless_backslash():
    sentence = "Draw 2 (or 3), then pass: it's +1 & more!"
    assert as_literal_prose(sentence) == sentence


def test_a_column_of_ids_is_lists_for_icons_and_formulas(deck, visit):
    write(deck.folder / "icons/a.svg", SVG)
    rules = ["count(mill.cost, ore) == 2", "count(inn.cost) == 0", "mill.gives == wood"]
    deck.save(
        'Name,Cost,Effect,Gives\nMill,"2 Ore, Wood",1 ore,wood\n'
        "Inn,,Rest,ore\nWell,3 wood,Dig,ore\n",
        more=GOODS + "checks:\n" + "".join(f"  - rule: {rule}\n" for rule in rules),
    )
    assert deck.rows()[0][1] == {"cost": ("2 Ore", "Wood"), "effect": "1 ore", "gives": "wood"}
    page, _ = built(deck, visit)
    assert page.locator("#well .icons > *").count() == 3


def test_checks_and_references_read_rows(deck):
    more = "  tip: {name: Tip, text: 'The [[inn]] costs {{ inn.cost }}.'}\nchecks:\n  - rule: "
    assert deck.save(AGES, more=more + "sum(cards.cost) == 14").entries()["tip"].text == (
        "The Inn costs 5."
    )
    (found,) = deck.save(AGES, more=more + "sum(cards.cost) == 15").problems()
    assert found.code == "check-failed" and "cards.csv:5:3" in found.hint
    (found,) = deck.save(AGES, more=more + "gate.age == 1").problems()
    assert found.code == "unknown-fact" and "row 5" in found.hint


def test_groups_are_each_set_out_as_their_entry_asks(deck, visit):
    entry = "columns: [Cost (£), note]\n    labels: {Cost (£): Price}"
    more = "checks:\n  - rule: sum(cards.cost) == 14 and inn.age == 2\n"
    entries = deck.save(AGES, keys="group_by: Age", entry=entry, more=more).entries()
    assert [(entries[key].name, entries[key].children) for key in entries["cards"].children] == [
        ("Age 1", ("mill", "well")),
        ("Age 2", ("inn",)),
        ("Age –", ("gate",)),
    ]
    page, _ = built(deck, visit)
    assert headings(page, "age-1") == ["Card", "Price"]
    assert headings(page, "age-2") == ["Card", "Price", "Note"]
    (found,) = deck.save(AGES, keys="group_by: Age", entry="columns: [prise]").problems()
    assert found.code == "unknown-fact"


@pytest.mark.parametrize(
    ("entry", "children"),
    [
        ("from: a.csv, entries: {own: {name: Own}}", ("mill", "own")),
        ("entries: {own: {name: Own}}, From: a.csv", ("own", "mill")),
        ("entries: {x: {name: X}, from: a.csv, y: {name: Y}}", ("x", "mill", "y")),
        ("from: , entries: {own: {name: Own}}", ("own",)),
    ],
)
def test_rows_stand_where_from_does_among_the_entrys_own(entry, children, deck):
    write(deck.folder / "a.csv", "Name,Cost\nMill,2\n")
    write(deck.folder / "game.yaml", f"title: T\nrules:\n  cards: {{name: Cards, {entry}}}\n")
    assert deck.entries()["cards"].children == children


def test_characters_and_actions_may_come_from_sheets(deck):
    write(deck.folder / "people.csv", "Name,Summary\nAda,Counts fast.\n")
    write(deck.folder / "moves.csv", "Name,Range\nHop,2\n")
    more = "characters:\n  from: people.csv\nactions:\n  move: {name: Move, from: moves.csv}\n"
    entries = deck.save(AGES, more=more).entries()
    assert (entries["characters"].children, entries["move"].children) == (("ada",), ("hop",))


@pytest.mark.parametrize("file", ["a.csv", "a.md"])
def test_a_file_that_nothing_names_is_not_read(file, deck):
    (deck.folder / file).write_bytes(b'\0"')
    assert deck.save(AGES).problems() == []


def test_a_fact_keeps_its_line_breaks(deck, visit):
    page, paper = built(deck.save('Name,Effect\nInn,"Eat\n\nSleep"\n'), visit)
    assert page.locator("#inn td").inner_text() == "Eat\nSleep" and "Sleep" in paper


@pytest.mark.parametrize(
    "rule", ["sum(cards.coût) == 5", "count(cards.cost, ore) == 2", "count(cards.cost) == 3"]
)
def test_a_formula_reads_any_column_past_its_blanks(rule, deck):
    sheet = 'Name,Coût,Cost\nMill,2,"2 ore, wood"\nInn,,\nWell,3,\n'
    write(deck.folder / "icons/a.svg", SVG)
    assert deck.save(sheet, more=f"{GOODS}checks:\n  - rule: {rule}\n").problems() == []


def test_a_sheet_with_no_headings_gets_no_empty_band(deck, visit):
    page, paper = built(deck.save("Inn,Town,1\nMill,Town,2\nWell,Farm,3\n"), visit)
    assert page.locator("#cards thead").count() == 0 and "Inn Town 1 Mill Town 2" in paper
