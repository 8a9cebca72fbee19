"""A number means what it does in the game's language, or what its workbook stores."""

import pytest

import colt_leaflet

from helpers import write


def check(total):
    return f"checks:\n  - rule: sum(cards.cost) == {total}\n"


@pytest.mark.parametrize(
    ("language", "typed", "shown"),
    [
        ("fr", "0,750 €", "0,750 €"),
        ("en", "0,750 €", "0,750 €"),
        ("fr", "1,250 €", "1,250 €"),
        ("de", "1.250 €", "1.250 €"),
        ("de", "$1,250", "1.250 $"),
        ("en", "1,250 €", "€1,250"),
    ],
)
def test_an_amount_keeps_its_size(language, typed, shown, deck):
    more = f"  tip: {{name: Tip, text: '{{{{ fee }}}}'}}\nlanguage: {language}\n"
    deck.save("Name\nMill\n", more=f"{more}allow: missing-translation\nfacts:\n  fee: {typed}\n")
    write(deck.folder / "variants/dear.yaml", f"name: Dear\nchange:\n  fee: {typed}\n")
    for variants in ((), "dear"):
        assert shown in deck.entries(variants=variants)["tip"].text.replace("\xa0", " ")


@pytest.mark.parametrize(
    ("language", "sheet", "typed"),
    [
        ("de", "Name;Cost\nA;1,250\nB;2\n", "1,250"),
        ("de", 'Name,Cost\nA,"1,250"\nB,"1,750"\n', "1,250"),
        ("en", "Name;Cost\nA;1,250\nB;2\n", "1,250"),
        ("en", "Name,Cost\nA,0.5\nB,2\n", "0.5"),
    ],
)
def test_a_formula_refuses_a_fraction_at_its_cell(language, sheet, typed, deck):
    deck.save(sheet, more=f"language: {language}\nallow: missing-translation\n{check(1252)}")
    (found,) = deck.problems()
    assert f"only whole numbers, and `{typed}`" in found.message and found.place.cell == "B2"


@pytest.mark.parametrize(("language", "typed"), [("de", "1.250"), ("en", '"1,250"')])
def test_thousands_are_read_as_the_language_marks_them(language, typed, deck):
    more = f"language: {language}\nallow: missing-translation\n{check(1252)}"
    assert deck.save(f"Name,Cost\nA,{typed}\nB,2\n", more=more).problems() == []


def test_a_workbooks_number_is_its_stored_value_and_prints_as_shown(deck):
    cases = [(12000, '0,"K"'), (-4, "0;(0)"), (5, '"$"0.00'), (0, '0;0;"nil"'), (1250, "#,##0.0")]

    def formatted(book):
        for row, (_, code) in enumerate(cases, 2):
            book["Deck"].cell(row, 2).number_format = code

    book = deck.xlsx(formatted, Deck=[["Name", "Cost"], *(["A", value] for value, _ in cases)])
    paper = deck.save(book, "deck.xlsx", more=check(13251)).printed()
    assert "A 12K A (4) A $5.00 A nil A 1,250.0" in paper
    german = f"language: de\nallow: missing-translation\n{check(13251)}"
    assert "A $5,00 A nil A 1.250,0" in deck.save(book, "deck.xlsx", more=german).printed()


def test_an_open_documents_number_is_its_stored_value(deck):
    def row(name, shown, stored=""):
        kind = f'office:value-type="float" office:value="{stored}"' if stored else ""
        cells = (("", name), (kind, shown))
        xml = (f"<table:table-cell {a}><text:p>{b}</text:p></table:table-cell>" for a, b in cells)
        return f"<table:table-row>{''.join(xml)}</table:table-row>"

    rows = row("Name", "Cost") + row("Quay", "1.000", "1000")
    assert deck.save(deck.ods(rows), "a.ods", more=check(1000)).problems() == []
    deck.save(deck.ods(rows + row("Inn", "3", "2.5")), "a.ods", more=check(1003))
    assert "only whole numbers" in colt_leaflet.check(deck.folder, quick=True)[0].message
