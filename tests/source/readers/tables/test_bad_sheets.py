"""A sheet that cannot be read gets one clear error, at its cell or at the key that names it."""

from pathlib import Path

import pytest

from colt_leaflet.source import limits

from helpers import line_of, problems_as_json, run

CELLS = [["Name", "Cost"], ["Mill", 2]]
CONTAINER = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
LINK = "  setup:\n    name: Setup\n    text: Take the [[mill]].\n"
UNWORKED = '<table:table-row><table:table-cell table:formula="of:=1+1"/></table:table-row>'


def formatted(deck, code, value=2):
    def change(book):
        book["Deck"]["B2"].number_format = code

    return deck.xlsx(change, Deck=[CELLS[0], ["Mill", value]])


def only(deck, code):
    (found,) = deck.problems()
    assert found.code == code
    return found


@pytest.mark.parametrize(
    ("name", "make", "words"),
    [
        ("a.xlsx", lambda deck: deck.xlsx(Deck=CELLS)[:900], "damaged"),
        ("a.xlsx", lambda deck: deck.patched(deck.xlsx(D=CELLS), ("</sheetData>", "")), "damaged"),
        ("a.xlsx", lambda deck: deck.zipped({"word/document.xml": ""}), "not a workbook"),
        ("a.xlsx", lambda _: "Name,Cost\n", "not a workbook"),
        ("a.ods", lambda deck: deck.ods("<table:table-row>"), "damaged"),
        ("a.xlsx", lambda _: CONTAINER + "EncryptedPackage".encode("utf-16-le"), "password"),
        ("a.ods", lambda deck: deck.ods("", "<manifest:encryption-data/>"), "password"),
        ("a.xls", lambda _: CONTAINER, ".xls"),
        ("a.xlsx", lambda _: CONTAINER, ".xls"),
        ("a.xlsx", lambda deck: deck.xlsx(D=[CELLS[0], ["Mill", "=1+1"]]), "without its result"),
        ("a.ods", lambda deck: deck.ods(UNWORKED), "without its result"),
        ("a.xlsx", lambda deck: formatted(deck, "[DBNum1]0"), "`[DBNum1]0`"),
        ("a.xlsx", lambda deck: formatted(deck, "0 days"), "number format"),
        ("a.xlsx", lambda deck: formatted(deck, "[$-1070000]d/m/yyyy"), "number format"),
        ("a.xlsx", lambda deck: formatted(deck, "d/m/yyyy", 10**12), "number format"),
        ("a.csv", lambda _: "Card,Effect\nHut,Draw, discard, pass\n", "under 2 headings"),
        ("a.csv", lambda _: "", "empty"),
        ("a.csv", lambda _: "Name,Cost\n", "no rows"),
    ],
)
def test_the_cause_is_named_and_nothing_else_is_blamed(name, make, words, deck):
    assert words in only(deck.save(make(deck), name, more=LINK), "bad-spreadsheet").message


@pytest.mark.parametrize(
    ("keys", "code", "hint"),
    [
        ("sheet: Dek", "bad-spreadsheet", "`Deck`"),
        ("text: Cots", "bad-spreadsheet", "`Cost`"),
        ("group_by: Zzz", "bad-spreadsheet", "`Name`, `Cost`"),
        ("heading_row: 9", "bad-spreadsheet", "from 1"),
        ("heading_row: first", "wrong-type", "`none`"),
        ("heading_row: 1-9999999", "wrong-type", "up to 5"),
        ("shete: Deck", "unknown-key", "`sheet`"),
        ("name: [Name]", "wrong-type", "one line"),
    ],
)
def test_a_wrong_name_is_reported_where_it_is_written(keys, code, hint, deck):
    found = only(deck.save(deck.xlsx(Deck=CELLS), "deck.xlsx", keys=keys), code)
    assert keys in line_of(found) and hint in found.hint


@pytest.mark.parametrize(
    ("name", "code"), [("../cards.csv", "outside-folder"), ("cards.txt", "unknown-value")]
)
def test_only_a_sheet_in_the_games_folder_is_read(name, code, deck):
    assert name in line_of(only(deck.save("Name\nMill\n", name), code))


def test_each_ragged_row_is_reported_at_its_first_stray_cell(deck):
    deck.save('Name,Effect\nMill,"Two\nlines"\nInn,Eat, sleep\nWell,Drink\nGate,Shut,,bar\n')
    assert [(Path(f.file).name, f.code, f.line, f.column) for f in deck.problems()] == [
        ("cards.csv", "bad-spreadsheet", 3, 3),
        ("cards.csv", "bad-spreadsheet", 5, 4),
    ]


def test_an_open_quote_does_not_swallow_the_rows_below_it(deck):
    found = only(deck.save('Name,Effect\nMill,"Grind\nInn,Eat\n'), "bad-spreadsheet")
    assert (found.line, found.column) == (2, 2)


def test_an_old_encoding_is_warned_of_at_a_cell(deck):
    found = only(deck.save("Name,Effect\nMill,Go to the café\n".encode("cp1252")), "encoding")
    assert (found.line, found.column) == (2, 2)


def test_a_later_mistake_names_the_sheet_and_marks_the_cell(deck):
    rows = [["Our leaders"], [], ["Name", "Cost", "Hue"], ["Ada", 2, "red"], ["Bo", 3, "reed"]]
    deck.save(deck.xlsx(Leaders=rows), "deck.xlsx", keys="colour: Hue")
    title, found = problems_as_json(deck.folder, "--quick")
    assert title["code"] == "left-out"
    assert (found["line"], found["column"]) == (5, 3)
    assert found["message"].endswith("(sheet `Leaders`, cell C5)")
    assert "5 | Bo | 3 | reed\n  |          ^^^^\n" in run("check", deck.folder, "--quick").stderr


def repeated(deck, rows, columns):
    return deck.ods(
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}"><text:p>x</text:p>'
        "</table:table-cell></table:table-row>"
    )


def with_rows(deck, rows):
    return deck.patched(deck.xlsx(Deck=CELLS), ("</sheetData>", rows + "</sheetData>"))


@pytest.mark.parametrize(
    ("name", "make", "limit"),
    [
        ("a.csv", lambda _: "Name\n" + "x\n" * limits.SHEET_ROWS, limits.SHEET_ROWS),
        ("a.csv", lambda _: "x," * 300, limits.SHEET_COLUMNS),
        ("a.csv", lambda _: "Name\n" + "x" * 200_000, limits.TEXT_CHARACTERS),
        ("a.ods", lambda deck: repeated(deck, 10**9, 1), limits.SHEET_ROWS),
        ("a.ods", lambda deck: repeated(deck, 10**9, 100), limits.CELLS),
        ("a.xlsx", lambda deck: with_rows(deck, "<row/>" * 10**6), limits.STORED_CELLS),
        ("a.xlsx", lambda deck: deck.zipped({"a": bytes(61_000_000)}), limits.UNPACKED_BYTES),
    ],
)
def test_a_sheet_past_a_limit_is_refused(name, make, limit, deck):
    assert f"more than {limit:,} " in only(deck.save(make(deck), name), "limit").message
