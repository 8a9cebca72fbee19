"""However a sheet was saved, it reads as it looked."""

import re
from datetime import date, datetime, time
from io import BytesIO
from zipfile import ZipFile

import pytest
from openpyxl.styles.numbers import BUILTIN_FORMATS

PLAIN = 'Name,Cost,Effect\nMill,2,"Draw, then pass"\nCafé,10,Rest\n'
ROWS = [
    ("Mill", {"cost": "2", "effect": "Draw, then pass"}),
    ("Café", {"cost": "10", "effect": "Rest"}),
]
CELLS = [["Name", "Cost", "Effect"], ["Mill", 2, "Draw, then pass"], ["Café", 10.0, "Rest"]]
SEMICOLONS = "Name;Cost;Effect\nMill;2;Draw, then pass\nCafé;10;Rest\n"
FORMS = {
    "plain": PLAIN,
    "windows": PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": PLAIN.replace("\n", "\r"),
    "cp1252": PLAIN.encode("cp1252"),
    "semicolons": SEMICOLONS,
    "unicode text": SEMICOLONS.replace(";", "\t").encode("utf-16"),
    "bars": SEMICOLONS.replace(";", "|"),
    "sep comma": "sep=,\n" + PLAIN,
    "sep semicolon": "sep=;\n" + SEMICOLONS,
    "sep tab": "sep=\t\n" + SEMICOLONS.replace(";", "\t"),
    "spaced": 'Name , Cost, Effect\nMill, 2, "Draw, then pass"\n Café, 10, Rest',
    "titled": "Our cards, 2nd edition\n\n" + SEMICOLONS,
    "padded title": "Our cards,,\n,,\n" + PLAIN,
    "two titles": "Version,3\n" + PLAIN.replace("Name", "Card"),
    "gaps": ',,,,\n,Name,,Cost,Effect,\n,Mill,,2,"Draw, then pass",\n\n,Café,,10,Rest,\n,,,,,\n',
    "headings again": PLAIN.replace("Café", "Name,Cost,Effect\nCafé"),
    "total": PLAIN + "Total,12,\n",
    "floats": PLAIN.replace(",2,", ",2.0,").replace("10", "10.0"),
    "fenced": f"```csv\n{PLAIN}```\n",
    "reversed": 'Effect,Cost,NAME\n"Draw, then pass",2,Mill\nRest,10,Café\n',
}


@pytest.mark.parametrize("form", FORMS)
def test_a_csv_file_reads_alike_in_every_form(form, deck):
    assert deck.save(FORMS[form]).rows() == ROWS


def test_what_only_looks_like_a_number_stays_as_typed(deck):
    typed = ["007", "1/2", "1,5", "1.10", "2.0", "25%", "3-4", "1e3", "#N/A", "=1+1", "03/04/2024"]
    deck.save("Name;Value\n" + "".join(f"c{n};{text}\n" for n, text in enumerate(typed)))
    assert [facts["value"] for _, facts in deck.rows()] == typed


def test_a_quote_may_be_a_tab_separated_cells_own(deck):
    deck.save('Name\tCry\t\n"Big" Bob\t"Halt\t1\nAnn\tGo\t2\n', "cards.tsv")
    assert deck.rows()[0] == ('"Big" Bob', {"cry": '"Halt', "column_c": "1"})


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Card\nMill; old\nInn\n", [("Mill; old", {}), ("Inn", {})]),
        ("Card,A,B\nMill,1\n", [("Mill", {"a": "1"})]),
        (
            "Card,A\nx,1\ny,1\nTotal,5\n",
            [("x", {"a": "1"}), ("y", {"a": "1"}), ("Total", {"a": "5"})],
        ),
        ("Card,Mass\n,kg\nOx,5\n", [("Ox", {"mass_kg": "5"})]),
        ("Card,A,B\n,1,2\nOx\n", [("–", {"a": "1", "b": "2"}), ("Ox", {})]),
        (
            "Ox,Beast,5\nYak,Beast,6\n",
            [(n, {"column_b": "Beast", "column_c": c}) for n, c in (("Ox", "5"), ("Yak", "6"))],
        ),
    ],
)
def test_an_odd_shape_loses_no_row(text, rows, deck):
    assert deck.save(text).rows() == rows


def test_a_workbook_gives_its_first_table_or_the_sheet_that_is_named(deck):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    other = [["Name", "Cost"], ["Inn", 1]]
    book = deck.xlsx(hide, Notes=[["Read me"], ["Twice"]], Old=other, Deck=CELLS, More=other)
    assert deck.save(book, "deck.xlsx").rows() == ROWS
    assert deck.save(book, "deck.xlsx", keys="sheet: more").rows() == [("Inn", {"cost": "1"})]
    assert deck.save(book, "misnamed.csv").rows() == ROWS


def test_excel_cells_read_as_their_formats_show_them(deck):
    cases = [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (12345678901234, "General", "12345678901234"),
        ("007", "@", "007"),
        (7, "000", "007"),
        (0.25, "0%", "25%"),
        (0.125, "0.0%", "12.5%"),
        (2.5, "0.00", "2.50"),
        (2.5, "0", "3"),
        (0.5, "# ?/?", "1/2"),
        (1.5, "# ?/?", "1 1/2"),
        (1250, '"$"#,##0', "$1,250"),
        (5, "#,##0\\ [$€-407]", "5 €"),
        (-4, "#,##0_);[Red]\\(#,##0\\)", "(4)"),
        (2, "+0;-0;0", "+2"),
        (-2, '0" VP"', "-2 VP"),
        (True, "General", "TRUE"),
        ("#DIV/0!", "General", "#DIV/0!"),
        (date(2024, 3, 1), "mm-dd-yy", "2024-03-01"),
        (date(2024, 3, 1), "d mmm yyyy", "1 Mar 2024"),
        (date(2024, 1, 2), "m/d", "1/2"),
        (datetime(2024, 3, 1, 14, 5), "dd/mm/yy h:mm AM/PM", "01/03/24 2:05 PM"),
        (time(0, 1, 30), "mm:ss", "01:30"),
        (45 / 1440, '[m]" min"', "45 min"),
        (1.5, "[h]:mm", "36:00"),
        (12000, "#,##0,\\K", "12K"),
        (2500000, "0.0,,\\M", "2.5M"),
        (1, '[=1]0" coin";0" coins"', "1 coin"),
        (2, '[=1]0" coin";0" coins"', "2 coins"),
        (1 / 3, "?/6", "2/6"),
        (3, "0.00", "3.00"),
        (-3, BUILTIN_FORMATS[44], "$(3.00)"),
        (0, BUILTIN_FORMATS[44], "$-"),
        ("Elf", '@" clan"', "Elf clan"),
        (date(2024, 3, 1), "[$-407]d. mmmm", "1. März"),
        ("One_x000D_\nTwo", "General", "One\nTwo"),
    ]

    def formatted(book):
        for row, (_, code, _) in enumerate(cases, 2):
            book["Deck"].cell(row, 2).number_format = code

    rows = [["Name", "Value"], *(["Card", value] for value, _, _ in cases)]
    deck.save(deck.xlsx(formatted, Deck=rows), "deck.xlsx")
    assert [facts["value"] for _, facts in deck.rows()] == [shown for _, _, shown in cases]


def test_a_formula_gives_its_result_and_a_claimed_size_is_ignored(deck):
    changes = ('<c r="B2" t="n"><v>2', '<c r="B2"><f>1+1</f><v>2'), ("A1:C3", "A1:XFD1048576")
    assert deck.save(deck.patched(deck.xlsx(Deck=CELLS), *changes), "deck.xlsx").rows() == ROWS


def test_a_far_off_empty_row_costs_nothing(deck):
    far = "</sheetData>", '<row r="999999999"/></sheetData>'
    assert deck.save(deck.patched(deck.xlsx(Deck=CELLS), far), "deck.xlsx").rows() == ROWS


def test_strict_open_xml_is_read(deck):
    with ZipFile(BytesIO(deck.xlsx(Deck=CELLS))) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    usual = r"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006"
    strict = {name: re.sub(usual, r"purl.oclc.org/ooxml/\1", xml) for name, xml in parts.items()}
    assert deck.save(deck.zipped(strict), "deck.xlsx").rows() == ROWS


def test_a_merged_cell_is_in_each_row_and_column_that_it_covers(deck):
    def merge(book):
        for area in ("A1:D1", "A2:A3", "B2:B3", "C2:D2", "B4:B5", "C5:D5"):
            book["Deck"].merge_cells(area)

    rows = [["Our cards"], ["Name", "Age", "Cost"], [None, None, "Ore", "Wood"]]
    rows += [["Mill", 1, 2, 3], ["Inn", None, 4]]
    assert deck.save(deck.xlsx(merge, Deck=rows), "deck.xlsx").rows() == [
        ("Mill", {"age": "1", "ore": "2", "wood": "3"}),
        ("Inn", {"age": "1", "ore": "4", "wood": "4"}),
    ]


def test_an_open_document_sheet_reads_as_it_is_shown(deck):
    def cell(text, more=""):
        lines = "".join(f"<text:p>{line}</text:p>" for line in text.split("\n"))
        return f"<table:table-cell {more}>{lines}</table:table-cell>"

    def row(*cells, times=1):
        rest = '<table:table-cell table:number-columns-repeated="16000"/>'
        opening = f'<table:table-row table:number-rows-repeated="{times}">'
        return f"{opening}{''.join(cells)}{rest}</table:table-row>"

    note = "<office:annotation><text:p>Check this</text:p></office:annotation><text:p>"
    rows = [
        row(*map(cell, ("Name", "Odds", "A", "B"))),
        row(
            cell("Old<text:s/><text:span>mill</text:span>").replace("<text:p>", note),
            cell("12,5 %", 'office:value="0.125" table:number-rows-spanned="2"'),
            cell("1", 'table:number-columns-repeated="2"'),
        ),
        row(cell("Inn"), "<table:covered-table-cell/>", cell("Eat\nSleep")),
        row(times=1_048_000),
    ]
    assert deck.save(deck.ods("".join(rows)), "deck.ods").rows() == [
        ("Old mill", {"odds": "12,5 %", "a": "1", "b": "1"}),
        ("Inn", {"odds": "12,5 %", "a": "Eat\nSleep"}),
    ]
