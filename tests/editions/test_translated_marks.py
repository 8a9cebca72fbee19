"""A translation of prose that has call-outs, numbered icons and small tables."""

import polib
import pytest

import colt_leaflet

from helpers import run, write

GAME = """\
title: Toll
facts:
  purse: {2 players: 5, 3 players: 4}
rules:
  coin:
    name: Coin
    icon: coin.svg
    text: |
      > [!WARNING] Dues
      > Pay {{ coin(3) }} from {{ purse | table }}
"""
FRENCH = "> [!WARNING] Taxe\n> Payez {{ coin( 3 ) }} sur {{ purse | table }}\n"


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    game = write(tmp_path_factory.mktemp("toll") / "game.yaml", GAME).parent
    write(game / "icons/coin.svg", '<svg viewBox="0 0 2 2"><circle r="1"/></svg>')
    assert run("translate", game, "fr").returncode == 0
    po = polib.pofile(game / "translations/fr.po")
    entry = next(entry for entry in po if entry.msgctxt == "coin.text")
    assert "Do not translate: [!WARNING]" in entry.comment.replace("\n", " ")

    def text_of(translation):
        entry.msgstr = translation
        po.save()
        return colt_leaflet.load(game, lang="fr").entries["coin"].text.replace("\xa0", " ")

    return text_of


def test_the_tools_own_words_follow_the_language(translated):
    assert translated(FRENCH).endswith(" : Taxe Payez 3 Coin sur 2 joueurs : 5; 3 joueurs : 4")
    assert "Warning" not in translated(FRENCH)


@pytest.mark.parametrize(("old", "new"), [("( 3 )", "(4)"), ("( 3 )", ".icon"), ("| table", "")])
def test_a_translation_keeps_an_icons_number_and_a_table(translated, old, new):
    with pytest.raises(colt_leaflet.GameError) as refusal:
        translated(FRENCH.replace(old, new))
    assert "translation-differs" in [found.code for found in refusal.value.diagnostics]


def test_a_translation_of_a_markdown_file_reads_html_and_keeps_a_long_row(tmp_path):
    write(tmp_path / "row.md", "Row <b>hard</b>.\n")
    rules = "rules:\n  row: {name: Row, from: row.md}\n  sail: {name: Sail, text: Sail.}\n"
    game = write(tmp_path / "game.yaml", f"title: T\nallow: missing-translation\n{rules}").parent
    assert run("translate", game, "fr").returncode == 0
    po = polib.pofile(game / "translations/fr.po")
    french = {"row.text": "<b>Ramez</b>\n| A |\n|-|\n| a | *b* |\n", "sail.text": "<b>Voguez</b>"}
    for entry in po:
        entry.msgstr = french.get(entry.msgctxt, entry.msgstr)
    po.save()
    entries = colt_leaflet.load(game, lang="fr").entries
    assert (entries["row"].text, entries["sail"].text) == ("Ramez A a | b", "<b>Voguez</b>")
    found = colt_leaflet.check(game, quick=True)
    assert ("warning", "bad-table") in [(one.severity, one.code) for one in found]
