"""Each cell is printed with its meaning, or is named in a note."""

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.chart import BarChart
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font

import colt_leaflet

from helpers import run, write

CELLS = [["Name", "Cost"], ["Mill", 2], ["Inn", 3]]
DRAW = "Place one wood at each of your sawmills."


def rich(*parts):
    """Each is a text, or a text and its font."""
    return CellRichText(
        [one if isinstance(one, str) else TextBlock(InlineFont(**one[1]), one[0]) for one in parts]
    )


def styled(font, *cells):
    def change(book):
        for cell in cells:
            book["Deck"][cell].font = Font(**font)

    return change


def test_struck_text_and_struck_rows_are_left_out_and_named(deck):
    rows = [["Name", "Effect"], ["Pike", rich("Deal ", ("3", {"strike": True}), "2 damage")]]
    rows += [["Catapult", "Smash"], ["Ram", "Knock"], ["Sling", "Hurl"]]
    change = styled({"strike": True}, "A3", "B3", "A4", "B5")
    deck.save(deck.xlsx(change, Deck=rows), "deck.xlsx")
    assert deck.rows() == [("Pike", {"effect": "Deal 2 damage"}), ("Sling", {})]
    for named in ("`3` (B2), `Hurl` (B5)", "`Catapult` (A3), `Ram` (A4)"):
        assert named in deck.notes()
    assert "Deal 2 damage" in deck.printed()


@pytest.mark.parametrize("heading", ["Effect", "Summary", "Text"])
def test_a_cells_formatting_reaches_the_page_and_a_name_stays_plain(heading, deck, visit):
    two = ("2", {"vertAlign": "superscript"})
    effect = rich(("Once:\nNow ", {"b": True}), "*gain* 10", two, (" <or> less", {"i": True}))
    book = deck.xlsx(styled({"b": True}, "A2"), Deck=[["Name", heading], [rich("X", two), effect]])
    deck.save(book, "deck.xlsx")
    assert "Once: Now *gain* 10" in deck.printed() and deck.rows()[0][0] == "X²"
    cards = visit(deck.folder.parent / "out/deck/index.html").locator("#cards")
    looks = [cards.locator(tag).all_inner_texts() for tag in ("strong", "sup", "em")]
    assert looks == [["Once:", "Now"], ["2"], ["<or> less"]]


def test_a_bold_cell_is_still_a_number_or_an_id(deck):
    rows = [["Name", "Cost", "Needs"], ["Mill", 2, "inn"], ["Inn", 3, "mill"]]
    tip = "  tip: {name: Tip, text: 'Pay {{ mill.cost | words }}, or {{ inn.cost }}.'}\n"
    book = deck.xlsx(styled({"b": True}, "B2", "B3", "C2"), Deck=rows)
    paper = deck.save(
        book, "deck.xlsx", more=f"{tip}checks: {{rule: sum(cards.cost) == 5}}"
    ).printed()
    assert "Mill 2 Inn" in paper and "Pay two, or 3." in paper


@pytest.mark.parametrize(
    ("text", "names", "named"),
    [
        ("Part,Meaning\nName,What it is called\nCost,What you pay\n", ["Name", "Cost"], ""),
        ("Part,Value\nName,Hut\nCost,2\nPoints,3\n", ["Name", "Cost", "Points"], ""),
        (",Cost,Effect\nHut,X,Draw\nInn,2,Rest\nMill,3,Grind\n", ["Hut", "Inn", "Mill"], ""),
        ("Pass,,\nHut,1,2\nWall,2,3\nMill,3,3\n", ["Wall", "Mill"], "`Pass`"),
        ("Pass,,\nHut,1,2\nWall,2,3\nMill,3,3\n", ["Wall", "Mill"], "with numbers in it"),
        (
            "List,x,\n\nno,Beast,Kind,,,,\n1,Rat,a,b,c,d,e\n2,Ox,a,b,c,d,e\n",
            ["Rat", "Ox"],
            "`List`",
        ),
        ("Cow,1,1\nOx,3,5\nYak,5,9\n", ["Cow", "Ox", "Yak"], "headings"),
        ("Name,Cost\nMill,2\nName,Cost\nInn,3\n", ["Mill", "Inn"], "repeated"),
        ("Name,Cost\nMill,2\nInn,3\nTotal,5\n", ["Mill", "Inn"], "`Total`"),
        ("Name,Marks (a, b),Notes\nMill,a,Old\n", ["Mill"], "`Notes`"),
        ("ID,Name\n017,Mill\n", ["Mill"], "`ID`"),
        ("Name,Cost\nMill,#REF!\n", ["Mill"], "`#REF!`"),
    ],
)
def test_no_row_is_lost_in_silence(text, names, named, deck):
    assert [name for name, _ in deck.save(text).rows()] == names
    assert named in deck.notes() and bool(named) == bool(deck.notes())


@pytest.mark.parametrize(
    ("row", "names"), [("none", ["Pass", "Hut", "Wall"]), ("1", ["Hut", "Wall"]), ("1-2", ["Wall"])]
)
def test_the_author_may_say_which_rows_are_headings(row, names, deck):
    deck.save("Pass,,\nHut,1,2\nWall,2,3\n", keys=f"heading_row: {row}")
    assert [name for name, _ in deck.rows()] == names and deck.notes() == ""


@pytest.mark.parametrize(
    ("first", "second", "merges"),
    [("Card", None, ["A1:A2"]), ("Card", None, []), (None, "Card", [])],
)
@pytest.mark.parametrize("under", [["Early", "Late"], [2, 3]])
def test_two_rows_of_headings_join(first, second, merges, under, deck):
    def merge(book):
        for area in ("B1:C1", "D1:E1", *merges):
            book["Deck"].merge_cells(area)

    rows = [[first, "Cost", None, "Points"], [second, "Wood", "Stone", *under]]
    deck.save(deck.xlsx(merge, Deck=[*rows, ["Hut", 1, 0, 1, 2], ["Wall", 0, 2, 3, 4]]), "a.xlsx")
    assert "not printed" not in deck.notes() and deck.rows()[0][1]["wood"] == "1"
    headings = "Card Cost: Wood Cost: Stone Points: {} Points: {}".format(*under)
    assert f"{headings} Hut 1 0 1 2" in deck.printed()


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("count,title,price\n3,Club,1\n3,Bow,2\n", "Club"),
        ("no,cost,title\n1,$3,Club\n2,$4,Bow\n", "Club"),
        ("kind,art,title\nTool,a.png,Club\nTool,b.png,Bow\n", "Club"),
        ("title,effect\nClub,Hit 1\nClub,Hit 2\n", "Club"),
        ("Number,Color,Special\n7,red,No\n7,green,Yes\n", "red"),
        (f"qty,effect,title\n1,{DRAW},Club\n1,{DRAW},Bow\n", "Club"),
        (f"qty,effect\n1,{DRAW}\n1,{DRAW}\n", DRAW),
        (f"Roll,Result\n1,{DRAW}\n2,{DRAW}\n", "1"),
    ],
)
def test_a_row_is_named_by_words(text, name, deck):
    assert deck.save(text).rows()[0][0] == name


def test_one_of_several_columns_of_sentences_keeps_its_heading(deck):
    paper = deck.save(f"Faction,Birdsong,Evening\nCats,{DRAW},Draw one.\n").printed()
    assert "Birdsong" in paper and "Evening" in paper


def test_a_hidden_column_is_a_fact_that_prints_only_when_named(deck):
    def hide(book):
        book["Deck"].column_dimensions.group("A", "B", hidden=True)
        book["Deck"].row_dimensions[3].hidden = True

    rows = [["Designer's notes", "Text", "Card", "Cost"], ["weak", "old", "Mill", 2]]
    book = deck.xlsx(hide, Deck=[*rows, ["strong", "older", "Inn", 3]])
    paper = deck.save(book, "deck.xlsx").printed()
    assert "Mill 2 Inn 3" in paper and "weak" not in paper and "old" not in paper
    assert "`Designer's notes` (A1), `Text` (B1)" in deck.notes() and "`Inn`" in deck.notes()
    paper = deck.save(book, "deck.xlsx", entry="columns: [Designer's notes]").printed()
    assert "Designer's notes Mill weak" in paper.replace("’", "'")


def hide_value(sheet):
    sheet["B2"].number_format = ";;;"


def strike_by_rule(sheet):
    sheet.conditional_formatting.add("A2:B3", FormulaRule(["$B2=2"], font=Font(strike=True)))


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (hide_value, "format hides"),
        (strike_by_rule, "conditional format"),
        (lambda sheet: sheet.add_chart(BarChart(), "E5"), "cell E5"),
        (lambda sheet: sheet.cell(2, 3, '=IMAGE("mill.png")'), "pictures"),
        (lambda sheet: sheet.parent.create_sheet("Tools").append(["Net"]), "`Tools`"),
    ],
)
def test_what_else_a_workbook_holds_is_named(change, named, deck):
    book = deck.xlsx(lambda book: change(book["Deck"]), Deck=CELLS, Empty=[])
    assert named in deck.save(book, "deck.xlsx").notes() and "Empty" not in deck.notes()


def test_new_writes_its_choices_and_gives_each_sheet_a_table(deck, tmp_path):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    tools = [["Our tools"], [], ["Qty", None, "Text"], [2, "Net", "Catch."], [2, "Spear", "Wound."]]
    (tmp_path / "a.xlsx").write_bytes(deck.xlsx(hide, Beasts=CELLS, Old=CELLS, Tools=tools))
    said = run("new", tmp_path / "g", "--from", tmp_path / "a.xlsx").stderr
    written = " ".join((tmp_path / "g/game.yaml").read_text("utf-8").split())
    assert "sheet: Beasts heading_row: 1 name: Name" in written
    assert "sheet: Tools heading_row: 3 name: column B text: Text" in written
    names = [entry.name for entry in colt_leaflet.load(tmp_path / "g").entries.values()]
    assert names == ["Beasts", "Mill", "Inn", "Tools", "Net", "Spear"]
    assert "not read: `Old`;" in said and "`Our tools`" in said


def test_a_formatted_cell_can_be_translated_with_its_tags(deck):
    rows = [["Name", "Text"], ["Mill", rich("Grind ", ("all", {"b": True}))]]
    deck.save(deck.xlsx(Deck=rows), "deck.xlsx", more="allow: missing-translation\n")
    entry = 'msgctxt "mill.text"\nmsgid "Grind <b>all</b>"\nmsgstr "Moudre <b>tout</b>"\n'
    write(deck.folder / "translations/fr.po", entry)
    assert deck.entries(lang="fr")["mill"].text == "Moudre tout"
