"""Variants, translations, `diff`, the shelf and `serve` all follow a sheet."""

import shutil
from itertools import islice
from threading import Event

import polib
import pytest

import colt_leaflet
from colt_leaflet.diagnostics import Report
from colt_leaflet.pipeline.builder import Builder
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.serve.watching import saves
from colt_leaflet.source.folder import locate

from helpers import run, text_of, write

CARDS = "Name,Cost,Players,Text\nMill,2,3+,Grind *all* corn.\nInn,5,2+,Rest.\nInn,6,4+,Feast.\n"


def test_a_variant_changes_removes_and_adds_rows(deck):
    write(deck.save(CARDS).folder / "more.csv", "Name,Cost,Luck (d6)\nMill,9,1\n")
    write(
        deck.folder / "variants/big.yaml",
        """\
        name: Big
        add:
          cards: {from: more.csv}
          rules:
            extras: {name: Extras, from: {file: more.csv, summary: Cost}}
        change: {mill.cost: 3, mill.players: 2+, cards-mill.cost: 8}
        remove: inn-2
        """,
    )
    entries = deck.entries(variants="big")
    assert entries["cards"].children == ("mill", "inn", "cards-mill")
    assert entries["mill"].facts == {"cost": "3", "players": "2+"}
    assert entries["extras-mill"].summary == "9"
    colt_leaflet.build(deck.folder, deck.folder.parent / "out", variants="big", strict=True)
    paper = text_of(deck.folder.parent / "out/deck/leaflet-big.pdf")
    assert "Cost Players Luck (d6)" in paper


def test_a_translation_outlasts_sorting_the_rows(deck):
    run("translate", deck.save(CARDS).folder, "fr")
    catalogue = polib.pofile(deck.folder / "translations/fr.po")
    for entry in catalogue.untranslated_entries():
        entry.msgstr = {"Feast.": "Festoyez.", "Cost": "Coût"}.get(entry.msgid, entry.msgid)
    catalogue.save()
    assert {"inn-2.text", "cards.labels.cost"} <= {entry.msgctxt for entry in catalogue}
    heading, *rows = CARDS.splitlines()
    entries = deck.save("\n".join([heading, *rows[::-1]])).entries(lang="fr")
    assert (entries["inn-2"].text, entries["inn-2"].facts["cost"]) == ("Festoyez.", "6")
    assert entries["mill"].text == "Grind *all* corn."
    assert deck.problems() == []


def test_diff_names_the_changed_cell(deck):
    old = shutil.copytree(deck.save(CARDS).folder, deck.folder.parent / "old")
    deck.save(CARDS.replace("Mill,2", "Mill,4"))
    assert "Mill\n    Cost: [-2-] {+4+}" in run("diff", old, deck.folder).stdout


@pytest.mark.slow
def test_a_changed_cell_makes_older_rules_and_saving_again_does_not(deck):
    out = deck.folder.parent / "out"

    def is_older(cost, author, layout):
        def sign(book):
            book.properties.creator = author

        deck.save(deck.xlsx(sign, Deck=[["Name", "Cost"], ["Mill", cost]]), "deck.xlsx")
        colt_leaflet.build(deck.folder, out, layout=layout)
        return "Older rules" in (out / "index.html").read_text("utf-8")

    assert not is_older(2, "A", "pocket")
    assert not is_older(2, "B", "booklet")
    assert is_older(3, "B", "booklet")


def test_search_finds_a_row_by_a_cell(deck, visit):
    out = deck.folder.parent / "out"
    colt_leaflet.build(deck.save("Name,Effect\nMill,Grinds barley\nInn,Rest\n").folder, out)
    page = visit(out / "deck/index.html")
    page.fill("input[type=search]", "barley")
    assert "Mill" in page.locator("#_results").inner_text()


def test_saving_a_sheet_is_a_save_of_the_game(deck):
    (deck.folder / "data").mkdir()
    files, stop = locate(deck.save(CARDS, "data/cards.csv").folder / "game.yaml"), Event()
    Builder(files).open(EditionChoice(), Report())
    watching = saves(files, stop)
    assert next(watching)
    write(deck.folder / "data/cards.csv", CARDS.replace("Rest", "Sleep"))
    assert any(islice(watching, 600))
    watching.close()
