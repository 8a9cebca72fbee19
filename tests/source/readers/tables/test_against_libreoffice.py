"""Seeded workbooks, in each form that LibreOffice saves, read as LibreOffice shows them."""

import csv
import os
import re
from random import Random

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

import colt_leaflet

from helpers import write
from libreoffice import converted

pytestmark = pytest.mark.slow

SEEDS = range(int(os.environ.get("SHEET_SEEDS", "3")))
FORMS = ["original", "xlsx", "ods", "csv"]
AS_SHOWN = "csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,false,true,true"
DIGITS = [
    *("0", "#", "000", "0.0", "0.00", "#.00", "0.0#", "0.##", "#,##0", "#,##0.00", "??0.0?"),
    *("0%", "0.0%", "#,##0,", "0.0,,", "00\\-00", '0"d"0', "General"),
]
# LibreOffice parts from Excel over a fraction of nothing, and over these beside other sections.
ALONE = ["# ?/?", "# ??/??", "?/?", "?/6", "# ?/8", "0 ??/100", "0.00E+00", "##0.0E+0"]
BEFORE = ["", "", "", '"$"', "\\+", '"Lv "', "[Red]", "_("]
AFTER = ["", "", "", '" VP"', "\\K", '\\ "€"', '" a;b"', "_)"]
WHOLE = [
    '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)',
    '_(* #,##0_);_(* \\(#,##0\\);_(* "-"_);_(@_)',
    "[$£-809]#,##0.00;[Red]\\-[$£-809]#,##0.00",
    *(";;;", "0;;0", "0;-0;;@", '+0;-0;"nil"', '"yes";"yes";"no"', '@" clan"', '0;0;0;"<"@">"'),
]
TIMES = [
    *('[m]" min"', "[h]:mm", "[hh]:mm:ss", "[s]", "[mm]:ss", "mm:ss", "mm:ss.0", "h:mm AM/PM"),
    *("hh:mm:ss", 'h"h "m"m"'),
]
DATES = ["yyyy-mm-dd", "d/m/yy", "d mmm yyyy", "dddd, mmmm d", "ddd dd.mm.", "mmm-yy h:mm"]
WORDS = ["draw", "two", "cards", "*each*", "turn", "<b>", "3", "12", "[[x]]", "&amp;", "é"]
LOOKS = [{}, {}, {"b": True}, {"i": True}, {"b": True, "i": True}, {"strike": True}]
SHIFTS = {"superscript": "²", "subscript": "₂"}


def formatted_value(rng):
    def section():
        return rng.choice(BEFORE) + rng.choice(DIGITS) + rng.choice(AFTER)

    size = rng.choice([0, 1, 2, rng.randrange(100), rng.randrange(10**7), rng.randrange(9999) / 8])
    number = size * rng.choice([1, 1, -1])
    condition = f"[{rng.choice(['=', '>', '>=', '<', '<>'])}{rng.choice([1, 2, 50])}]"
    return rng.choice(
        [
            (number, section()),
            (
                (size // 1 + rng.choice([0.2, 1 / 3, 0.5, 0.74])) * rng.choice([1, -1]),
                rng.choice(ALONE),
            ),
            (number, ";".join(section() for _ in range(rng.randint(2, 3)))),
            (size, f"{condition}{section()};{section()}"),
            (size, f"[>=1000]{section()};{condition}{section()};{section()}"),
            (rng.choice([number, "Elf"]), rng.choice(WHOLE)),
            (rng.randrange(200_000) / 86_400, rng.choice(TIMES)),
            (rng.randrange(20_000 * 32, 50_000 * 32) / 32, rng.choice(DATES)),
        ]
    )


def rich_text(rng):
    """Its words, each with the keys of its font."""
    words = [(f"{word} ", rng.choice(LOOKS)) for word in rng.sample(WORDS, rng.randint(1, 5))]
    shifted = [("2", {"vertAlign": rng.choice(list(SHIFTS))})] * rng.randrange(2)
    return [("Then ", {}), *words, ("x", {}), *shifted]


class Workbook:
    """Each row has a name, a number, an age that may be merged, a rich text and a secret."""

    def __init__(self, seed, path):
        rng, book = Random(seed), openpyxl.Workbook()
        sheet = book.active
        sheet.append(["Name", "Value", "Age", "Effect", "Text", "Secret"])
        sheet.column_dimensions["F"].hidden = True
        sheet.column_dimensions["B"].width = 40
        self.texts, self.struck, self.hidden, self.codes = {}, set(), [], {}
        end = 202 if seed else 18  # the first is printed
        for row in range(2, end):
            value, code = self.codes[row] = formatted_value(rng)
            self.texts[row] = runs = rich_text(rng)
            rich = CellRichText([TextBlock(InlineFont(**font), text) for text, font in runs])
            sheet.append([f"r{row}", value, f"age {row}", rich, rich, "hush"])
            sheet.cell(row, 2).number_format = code
            if rng.random() < 0.03:
                self.struck.add(row)
                sheet.cell(row, 1).font = Font(strike=True)
            elif rng.random() < 0.02 and len(self.hidden) < 6:
                self.hidden.append(row)
                sheet.row_dimensions[row].hidden = True
        self.ages = {row: f"age {row}" for row in self.texts}
        for top in rng.sample(range(2, end - 4, 4), end // 16):
            sheet.merge_cells(f"C{top}:C{top + 2}")
            self.ages |= dict.fromkeys(range(top, top + 3), f"age {top}")
        self.path = path
        book.save(path)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """For each seed: the workbook, and its file in each form."""
    folder = tmp_path_factory.mktemp("workbooks")
    books = [Workbook(seed, folder / f"{seed}.xlsx") for seed in SEEDS]
    paths = [book.path for book in books]
    copies = [converted(paths, kind, folder / "saved") for kind in ("xlsx", "ods", AS_SHOWN)]
    files = (dict(zip(FORMS, forms, strict=True)) for forms in zip(paths, *copies, strict=True))
    return list(zip(books, files, strict=True))


def game_of(file, folder):
    (folder / file.name).write_bytes(file.read_bytes())
    cards = f"{{name: Cards, show: table, from: {file.name}}}"
    return write(folder / "game.yaml", f"title: T\nrules:\n  cards: {cards}\n")


def unspaced(text):
    """How much room a format makes is the column's affair."""
    return "".join(text.split())


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("seed", SEEDS)
def test_each_number_reads_as_it_is_shown(saved, seed, form, tmp_path):
    book, files = saved[seed]
    with files["csv"].open(encoding="utf-8", newline="") as lines:
        shown = {int(cells[0][1:]): cells[1] for cells in list(csv.reader(lines))[1:]}
    entries = colt_leaflet.load(game_of(files[form], tmp_path)).entries
    read = {row: entries[f"r{row}"].facts.get("value", "") for row in shown.keys() - book.struck}
    wrong = [row for row in read if unspaced(read[row]) != unspaced(shown[row])]
    assert not wrong, "\n".join(
        f"{book.codes[row]}: {read[row]}, not {shown[row]}" for row in wrong
    )


@pytest.mark.parametrize("form", FORMS[:3])
@pytest.mark.parametrize("seed", SEEDS)
def test_struck_merged_and_hidden_cells_read_as_they_look(saved, seed, form, tmp_path):
    book, files = saved[seed]
    game = game_of(files[form], tmp_path)
    entries = colt_leaflet.load(game).entries
    rows = [row for row in book.texts if row not in book.struck]
    assert entries["cards"].children == tuple(f"r{row}" for row in rows)
    for row in rows:
        kept = ((text, font) for text, font in book.texts[row] if "strike" not in font)
        effect = "".join(SHIFTS.get(font.get("vertAlign"), text) for text, font in kept)
        facts = entries[f"r{row}"].facts
        assert (facts["effect"], facts["age"], facts["secret"]) == (effect, book.ages[row], "hush")
    found = colt_leaflet.check(game, quick=True, notes=True)
    assert {one.severity for one in found} == {"note"}
    hidden = " ".join(one.message for one in found if "hidden rows" in one.message)
    assert re.findall(r"`r(\d+)`", hidden) == list(map(str, book.hidden))


_LOOKS_ON_THE_PAGE = """cells => cells.map(cell => {
  const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT), found = [];
  for (let text; (text = texts.nextNode()); ) {
    const tags = ["strong", "em", "sup", "sub"].filter(tag => text.parentElement.closest(tag));
    found.push(...[...text.data.replace(/\\s/g, "")].map(letter => [letter, ...tags]));
  }
  return found;
})"""


@pytest.mark.parametrize("form", FORMS[:3])
def test_each_letter_keeps_its_look_on_the_page(saved, form, tmp_path, visit):
    book, files = saved[0]
    colt_leaflet.build(game_of(files[form], tmp_path), tmp_path / "out", layout="sheet")
    page = visit(tmp_path / "out/game/index.html")
    tags = {"b": "strong", "i": "em"}
    expected = [
        [
            [letter, *(tags.get(key) or value[:3] for key, value in font.items())]
            for text, font in runs
            for letter in unspaced(text)
            if "strike" not in font
        ]
        for row, runs in book.texts.items()
        if row not in book.struck
    ]
    for cells in ("#cards td[data-label=Effect]", "#cards tbody .text"):
        seen = page.locator(cells).evaluate_all(_LOOKS_ON_THE_PAGE)
        for letters, wanted in zip(seen, expected, strict=True):
            assert letters == wanted
    assert page.content().count("hush") == 0
