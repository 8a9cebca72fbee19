"""The tool's own words, in each language that comes with it."""

import polib
import pytest

import colt_leaflet
from colt_leaflet.editions.board_words import BOARD_WORDS, TRYING_WORDS
from colt_leaflet.editions.language import PLACEHOLDER
from colt_leaflet.editions.words import WORDS

from helpers import PIG, ROOT, text_of, write

FOLDER = ROOT / "templates/words"


@pytest.mark.parametrize("language", sorted(file.stem for file in FOLDER.glob("*.po")))
def test_every_shipped_language_is_complete(language):
    files = [polib.pofile(folder / f"{language}.po") for folder in (FOLDER, FOLDER / "boards")]
    found = {entry.msgctxt.removeprefix("colt-leaflet:"): entry for f in files for entry in f}
    english = {
        key: (e.msgid, e.msgid_plural) if e.msgid_plural else e.msgid for key, e in found.items()
    }
    assert english == {**WORDS, **TRYING_WORDS, **BOARD_WORDS}
    for entry in found.values():
        assert entry.translated(), entry.msgctxt
        for form in entry.msgstr_plural.values() or [entry.msgstr]:
            assert set(PLACEHOLDER.findall(form)) == set(PLACEHOLDER.findall(entry.msgid)), form
    assert all("model-made" in file.header for file in files)
    assert (FOLDER / f"search/{language}.toml").is_file()


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de-AT", "spielhilfe · 2 oder 4 spieler"),
        ("es", "ayuda de juego · 2 o 4 jugadores"),
        ("it", "scheda di aiuto · 2 o 4 giocatori"),
    ],
)
def test_a_game_in_one_of_them_needs_no_file_of_words(tmp_path, language, words):
    game = write(tmp_path / "pig.yaml", f"{PIG}language: {language}\nplayers: 2 or 4\n")
    assert colt_leaflet.check(game, quick=True, notes=True) == []
    colt_leaflet.build(game, tmp_path, layout="sheet", strict=True)
    assert words in text_of(tmp_path / "pig/leaflet-sheet.pdf").lower()
