import re

import pytest
from babel.messages.pofile import read_po, write_po

import colt_leaflet

from helpers import CONTENT, PIG, ROOT, copy_of, edit, line_of, pages_of, run, write

FRENCH = {
    "title": "Cochon",
    "your-turn.name": "Votre tour",
    "your-turn.text": "Lancez tant que vous osez. Un **1** annule le tour.",
    "winning.name": "Victoire",
    "winning.text": "Marquez {{ target | words }} points à [[your-turn|votre tour]].",
}


def messages(po):
    with po.open("rb") as file:
        return read_po(file)


def fill(po, strings):
    catalogue = messages(po)
    for message in catalogue:
        if message.context in strings:
            message.string, message.user_comments = strings[message.context], ["my note"]
    with po.open("wb") as file:
        write_po(file, catalogue)


@pytest.fixture
def pig(tmp_path):
    game = write(tmp_path / "pig/game.yaml", PIG).parent
    assert run("translate", game, "fr").returncode == 0
    fill(game / "translations/fr.po", FRENCH)
    return game


def winning(game):
    return colt_leaflet.load(game, lang="fr").entries["winning"].text


def test_a_translation_prints_with_the_tools_own_words(pig, tmp_path):
    colt_leaflet.build(pig, tmp_path / "out", lang="fr", strict=True)
    pages = pages_of(tmp_path / "out/pig/leaflet-fr.pdf")
    assert "AIDE DE JEU Cochon" in pages[0] and "Marquez cent points à votre tour." in pages[0]
    assert "non officielle" in pages[3]


def test_a_stale_string_is_reported_and_never_printed(pig):
    edit(pig / "game.yaml", "Be first to bank", "Be last to bank")
    for _ in ("before `translate`", "after it, while still fuzzy"):
        (found,) = colt_leaflet.check(pig, quick=True)
        assert (found.severity, found.code) == ("warning", "stale-translation")
        assert found.file.endswith("fr.po") and winning(pig).startswith("Be last")
        assert run("check", pig, "--quick", "--strict").returncode == 1
        run("translate", pig, "fr")


def test_wrapping_a_line_differently_is_no_change(pig):
    edit(pig / "game.yaml", "Be first to bank", "Be first\n      to bank")
    assert colt_leaflet.check(pig, quick=True) == []


def test_translate_loses_none_of_a_translators_work(pig):
    po = pig / "translations/fr.po"
    edit(pig / "game.yaml", "Be first to bank", "Be last to bank")
    edit(
        pig / "game.yaml",
        "    name: Your turn\n    text: |\n      Roll",
        "    name: Your turn\n    summary: |\n      Now roll",
    )
    run("translate", pig, "fr")
    once = po.read_bytes()
    assert all(text.encode() in re.sub(rb'"\n(#~ )?"', b"", once) for text in FRENCH.values())
    assert once.count(b"# my note") == 5 and b'#| msgid "Be first' in once
    run("translate", pig, "fr")
    assert po.read_bytes() == once
    write(pig / "game.yaml", PIG)
    run("translate", pig, "fr")
    assert colt_leaflet.load(pig, lang="fr").entries["your-turn"].text.startswith("Lancez")


@pytest.mark.parametrize(
    "text",
    [
        "Marquez 50 points à [[your-turn]].",
        "Marquez {{ target }} points.",
        "Marquez {{ target }} points à [[your-turn]], voir [[winning]].",
        "Marquez {{ target }} points, ou 50, à [[your-turn]].",
    ],
)
def test_a_translation_keeps_its_references_and_alters_no_fact(pig, text):
    fill(pig / "translations/fr.po", {"winning.text": text})
    (found,) = colt_leaflet.check(pig, quick=True)
    assert (found.severity, found.code) == ("error", "translation-differs")
    assert "Marquez" in line_of(found)


def test_a_missing_string_prints_in_the_source_language(pig):
    fill(pig / "translations/fr.po", {"winning.text": ""})
    assert [found.code for found in colt_leaflet.check(pig, quick=True)] == ["missing-translation"]
    assert winning(pig).startswith("Be first")


def test_a_broken_po_file_is_reported_and_left_alone(pig):
    po = pig / "translations/fr.po"
    line = edit(po, '"Cochon"', '"Cochon')
    before = po.read_bytes()
    assert [(f.code, f.line) for f in colt_leaflet.check(pig, quick=True)] == [
        ("bad-translation", line)
    ]
    assert run("translate", pig, "fr").returncode == 1 and po.read_bytes() == before


def test_plurals_and_money_follow_the_language(tmp_path):
    text = "{{ a | plural(очко, очка, очков) }}, {{ b | plural(очко, очка, очков) }}, {{ cost }}"
    game = "title: X\nlanguage: ru\nfacts: {a: 22, b: 5, cost: $12000}\n"
    game += f"rules:\n  r:\n    name: R\n    text: |\n      {text}\n"
    loaded = colt_leaflet.load(write(tmp_path / "x.yaml", game))
    assert loaded.entries["r"].text.replace("\xa0", " ") == "22 очка, 5 очков, 12 000 $"


def test_the_french_colt_express_is_whole_and_up_to_date(tmp_path):
    game = copy_of("colt-express", tmp_path)
    assert "0 to translate, 0 to revise" in run("translate", game, "fr").stdout
    po = "translations/fr.po"
    assert (game / po).read_bytes() == (CONTENT / "colt-express" / po).read_bytes()
    assert colt_leaflet.load(game, lang="fr").entries["gem"].summary.startswith("500\xa0$")
    ready_made = {m.context: m.string for m in messages(ROOT / "templates/words/fr.po") if m.id}
    assert ready_made.items() <= {m.context: m.string for m in messages(game / po)}.items()


def test_an_untranslated_phrase_takes_english_plurals(tmp_path):
    game = write(tmp_path / "x.yaml", f"{PIG}language: vi\nplayers: 2-6\n")
    colt_leaflet.build(game, tmp_path)
    assert "2–6 PLAYERS" in pages_of(tmp_path / "x/leaflet.pdf")[0]


def translated(tmp_path, original, translation, lang, allow=""):
    """What `check` says of one text, as severities and codes."""
    entry = f"{{name: A, text: '{original}', allow: [{allow}]}}"
    write(tmp_path / "game.yaml", f"title: T\nfacts: {{x2: 1}}\nrules:\n  a: {entry}\n")
    strings = [("title", "T", "T"), ("a.name", "A", "A"), ("a.text", original, translation)]
    po = "".join(f'msgctxt "{at}"\nmsgid "{old}"\nmsgstr "{new}"\n\n' for at, old, new in strings)
    write(tmp_path / f"translations/{lang}.po", po)
    found = colt_leaflet.check(tmp_path, lang=lang, quick=True, notes=True)
    return [f"{one.severity} {one.code}" for one in found if "tool's own" not in one.message]


@pytest.mark.parametrize(
    ("original", "lang", "translation", "said"),
    [
        ("Pay 3 coins.", "fr", "Payez.", "warning"),
        ("Pay 3 coins.", "fr", "Payez quatre pièces.", "warning"),
        ("Pay 3 coins.", "it", "Paga il treno.", "warning"),
        ("Draw 5, keep 2.", "de", "Ziehe 5 und behalte sie.", "warning"),
        ("See [[a|the 3 ways]].", "es", "Consulta [[a|las formas]].", "warning"),
        ("Pay 3 coins.", "fr", "Payez trois pièces.", ""),
        ("Pay 1,000.", "fr", "Payez 1 000.", ""),
        ("Roll 2 times.", "de", "Würfle zweimal.", ""),
        ("Draw 1 card.", "de", "Ziehe eine Karte.", ""),
        ("Draw 1 card.", "es", "Roba una carta.", ""),
        ("In round 2.", "es", "En la segunda ronda.", ""),
        ("In round 2.", "fr", "À la seconde manche.", ""),
        ("Take 2 cards.", "it", "Due carte a testa.", ""),
        ("Take {{ x2 }}.", "fr", "Prenez {{ x2 }}.", ""),
        ("[Help](https://example.org/v2)", "fr", "[Aide](https://example.org/fr)", ""),
        ("Pay 3 coins.", "ar", "ادفع ٣ عملات.", ""),
        ("Draw 1 card.", "fr", "Piochez.", "note"),
        ("Take 2 cards.", "pl", "Weź obie karty.", "note"),
    ],
)
def test_a_number_that_a_translation_drops_is_pointed_out(
    tmp_path, original, lang, translation, said
):
    found = translated(tmp_path, original, translation, lang)
    assert found == ([f"{said} number-dropped"] if said else [])


def test_a_dropped_number_can_be_meant(tmp_path):
    assert translated(tmp_path, "Pay 3 coins.", "Payez.", "fr", "number-dropped") == []


@pytest.mark.parametrize(
    ("language", "number", "said"),
    [
        *(("fil", 2, "2"), ("kok", 2, "2"), ("ceb", 2, "2"), ("sr-Cyrl", 2, "2")),
        *(("pl", -2, "\u22122"), ("fi", 2, "kaksi"), ("de-AT", 2, "zwei")),
        ("fr-BE", 70, "septante"),
    ],
)
def test_a_number_is_spelt_in_the_games_language_or_not_at_all(tmp_path, language, number, said):
    game = f"title: T\nlanguage: {language}\nfacts: {{n: {number}}}\n"
    game += "rules: {a: {name: A, text: 'X {{ n | words }}'}}"
    assert colt_leaflet.load(write(tmp_path / "x.yaml", game)).entries["a"].text == f"X {said}"


def test_words_that_the_tool_has_gained_fail_no_translation_and_no_language(tmp_path):
    assert translated(tmp_path, "Pay.", "Betaal.", "nl") == []
    own = write(tmp_path / "own/x.yaml", f"{PIG}language: nl\n")
    for game in (tmp_path, own):
        result = run("check", game, "--quick", "--strict")
        assert result.returncode == 0 and "note[missing-translation]" in result.stderr
